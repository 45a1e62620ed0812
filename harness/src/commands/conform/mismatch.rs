//! A finding in the terms of a run's reports.

use amdlit_assembler::{Error, Target};
use amdlit_reports::conform::Fault;
use amdlit_reports::text::counted;
use amdlit_reports::{FieldPair, Kind, Mismatch};

use super::outcome::Finding;
use super::tool::{Answer, Message, Output};
use crate::analysis::anatomy::anatomy;
use crate::analysis::cases::{self, Direction, listed};

pub fn of(finding: &Finding) -> Mismatch {
    let Finding { mode, direction, case, answer, wrong } = finding;
    let assembles = *direction == Direction::Assemble;
    let (mut expected, expected_column) = match &wrong.exact {
        Some(exact) => said(finding, exact),
        None => expectation(finding),
    };
    let (mut actual, actual_column) = said(finding, answer);
    let mut explanation = wrong.remark.clone();
    match (answer, &wrong.fault) {
        (Answer::Failure(failure), _) => explanation = failure.transcript.clone(),
        // Only the sizes are compared, or the decoder's own spelling would be marked as wrong.
        (Answer::Instruction(output), &Fault::WrongLength { expected: right, actual: wrong })
            if !assembles =>
        {
            (expected, actual) = (counted(right, "byte"), counted(wrong, "byte"));
            explanation = format!("the instruction: {}", case.text);
            explanation.extend(words(output).map(|it| format!("\nthe decoder says: {it}")));
        }
        _ => {}
    }
    let kind = match wrong.fault {
        Fault::Crash { .. } => Kind::Crash,
        Fault::WrongMeaning if !assembles => Kind::Text,
        Fault::WrongMeaning | Fault::WrongLength { .. } | Fault::InexactBytes => Kind::Encoding,
        Fault::AcceptsIllegal { .. } => Kind::MissingError,
        Fault::RefusesLegal => Kind::UnexpectedError,
        Fault::Unreadable | Fault::InexactText => Kind::Text,
        Fault::InexactMessages { .. } => Kind::Diagnostic,
    };
    let fields = wrong.meant.as_ref().map(|meant| fields(&mode.target, &case.bytes, meant));
    Mismatch {
        kind,
        statement: case.input(*direction),
        expected,
        actual,
        expected_column: expected_column.filter(|_| assembles),
        actual_column: actual_column.filter(|_| assembles),
        family: Some(case.form.family.name().to_uppercase()),
        fields: fields.into_iter().flatten().map(Into::into).collect(),
        explanation,
        ..Mismatch::default()
    }
}

/// What the built-in assembler makes of the case, and the column of its error.
fn expectation(Finding { mode, case, .. }: &Finding) -> (String, Option<usize>) {
    match case.kind {
        cases::Kind::InvalidBytes => ("warning: invalid instruction encoding".into(), None),
        cases::Kind::IllegalText => match mode.target.assemble(&case.text) {
            Err(Error::InvalidText { column, message }) => {
                (format!("error: {message}"), Some(column))
            }
            _ => Default::default(),
        },
        _ => (format!("{} ; encoding: [{}]", case.text, listed(&case.bytes)), None),
    }
}

/// An answer on one line as llvm-mc would give it, and the column of its message.
fn said(finding: &Finding, answer: &Answer) -> (String, Option<usize>) {
    let is_about_messages = matches!(finding.wrong.fault, Fault::InexactMessages { .. });
    match answer {
        Answer::Instruction(output) if is_about_messages => messages(&output.warnings),
        Answer::Instruction(output) => (listing(finding, output), None),
        Answer::Refusal(all) => messages(all),
        Answer::Failure(failure) => (format!("the tool {}", failure.how), None),
        Answer::Unsupported | Answer::Skipped => Default::default(),
    }
}

fn messages(all: &[Message]) -> (String, Option<usize>) {
    let line = |it: &Message| {
        let severity = if it.is_error { "error" } else { "warning" };
        format!("{severity}: {}", amdlit_reports::text::squeezed(&it.text))
    };
    (all.iter().map(line).collect::<Vec<_>>().join("; "), all.first().and_then(|it| it.column))
}

/// A decoder that lists no bytes gets those that it was sent.
fn listing(finding: &Finding, output: &Output) -> String {
    let text = words(output).unwrap_or_default();
    let line = match output.bytes.as_ref().or(output.size.and(Some(&finding.case.bytes))) {
        Some(bytes) => format!("{text} ; encoding: [{}]", listed(bytes)),
        None => text,
    };
    line.trim_start_matches([' ', ';']).into()
}

/// What the tool says that the instruction is.
fn words(output: &Output) -> Option<String> {
    let fields: Vec<_> =
        output.fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let fields = (!fields.is_empty()).then(|| fields.join(" "));
    output.text.clone().or(output.mnemonic.clone()).or(fields)
}

fn fields(target: &Target, expected: &[u8], actual: &[u8]) -> Vec<FieldPair> {
    let [expected, other] =
        [expected, actual].map(|bytes| target.decode(bytes).map(|it| anatomy(&it)));
    let other_fields = other.map(|other| other.fields).unwrap_or_default();
    expected.map(|own| own.compare(actual, &other_fields)).unwrap_or_default()
}
