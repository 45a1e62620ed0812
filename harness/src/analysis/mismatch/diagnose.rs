//! Finds a mismatch's cause in its two sides, leaving out what varies between those that share one.

use std::sync::Arc;

use amdlit_reports::{Diagnosis, Kind, Mismatch, Pool};

use super::operand::{self, EXPRESSION, shape};
use crate::analysis::listing::{self, mnemonic};
use crate::analysis::message::{self, Severity, Topic, gist};
use crate::analysis::statements::Role;

/// Adds what reports need to know of each mismatch's text: where its parts lie, and its cause if
/// it has none yet. Mismatches that are made elsewhere, or read from a file, need this too.
pub fn complete_all(mismatches: &mut [Mismatch]) {
    let mut pool = Pool::default();
    for mismatch in mismatches {
        complete(mismatch);
        pool.compact(mismatch);
    }
}

fn complete(mismatch: &mut Mismatch) {
    let is_diagnostic = matches!(mismatch.kind, Kind::Diagnostic | Kind::UnexpectedError);
    mismatch.spans = [&mismatch.expected, &mismatch.actual].map(|side| {
        let mut spans = listing::spans(side);
        if let Some((start, _)) = Severity::find(side).filter(|_| is_diagnostic) {
            (spans.text, spans.encoding) = (start as u32..side.len() as u32, None);
        }
        Some(spans)
    });
    if mismatch.cause.is_none() {
        mismatch.cause = Some(Arc::new(diagnose(mismatch)));
    }
}

fn diagnose(mismatch: &Mismatch) -> Diagnosis {
    match mismatch.kind {
        Kind::Encoding => wrong_encoding(mismatch),
        Kind::Text => wrong_text(mismatch),
        Kind::Diagnostic => wrong_diagnostic(mismatch),
        Kind::UnexpectedError => refusal(mismatch, gist(&mismatch.actual).into()),
        Kind::MissingError => missing_diagnostic(mismatch),
        // Only a stored mismatch of these kinds lacks a cause, and it does not name the tool.
        Kind::Other if mismatch.check_line.or(mismatch.source_line).is_some() => {
            Diagnosis::UnmatchedCheck { directive: "check".into(), tool: "its RUN line".into() }
        }
        Kind::Crash | Kind::Other => {
            let (tool, status) = mismatch.actual.split_once(' ').unwrap_or((&mismatch.actual, ""));
            let message = gist(&mismatch.explanation).into();
            Diagnosis::CommandFailed { tool: tool.into(), status: status.into(), message }
        }
    }
}

/// The instruction's family if that is known, and else the mnemonic in `line`.
fn subject(mismatch: &Mismatch, line: &str) -> String {
    mismatch.family.as_deref().unwrap_or(mnemonic(line)).into()
}

fn wrong_encoding(mismatch: &Mismatch) -> Diagnosis {
    let subject = subject(mismatch, &mismatch.actual);
    match (mismatch.expected_listing().bytes(), mismatch.actual_listing().bytes()) {
        (Some(expected), Some(actual)) if expected.len() != actual.len() => {
            Diagnosis::WrongLength { subject, expected: expected.len(), actual: actual.len() }
        }
        (Some(expected), Some(actual)) if is_reversed(&expected, &actual) => {
            Diagnosis::WrongByteOrder
        }
        _ => {
            let mut fields: Vec<_> =
                mismatch.wrong_fields().map(|field| field.name.to_string()).collect();
            fields.dedup();
            Diagnosis::WrongBytes { subject, fields }
        }
    }
}

/// Whether `actual` is `expected` backwards, as a whole or within each 32-bit word.
fn is_reversed(expected: &[u8], actual: &[u8]) -> bool {
    let backwards = |size: usize| expected.chunks(size).flat_map(|chunk| chunk.iter().rev());
    [4, expected.len()].into_iter().any(|size| backwards(size).eq(actual))
}

fn wrong_diagnostic(mismatch: &Mismatch) -> Diagnosis {
    let (expected, actual) = (&mismatch.expected, &mismatch.actual);
    let severity = |text: &str| Severity::find(text).map(|(_, severity)| severity);
    if let (Some(old), Some(new)) = (severity(expected), severity(actual))
        && old != new
    {
        let [expected, actual] = [(old, expected), (new, actual)]
            .map(|(severity, text)| format!("{}: {}", severity.name(), gist(text)));
        return Diagnosis::WrongMessage { expected, actual };
    }
    if expected != actual && expected.eq_ignore_ascii_case(actual) {
        return Diagnosis::LetterCase;
    }
    // As for FileCheck, a check may give only the start of the message.
    let is_message_right = message::bare(actual).starts_with(message::bare(expected));
    let is_column_right = mismatch.expected_column == mismatch.actual_column;
    let (expected, actual) = (gist(expected).into(), gist(actual).into());
    match mismatch.actual_column {
        None if is_message_right && !is_column_right => Diagnosis::NoColumn,
        _ if is_message_right && !is_column_right => Diagnosis::WrongColumn { message: actual },
        _ if is_message_right => Diagnosis::WrongPlace,
        _ if expected != actual => Diagnosis::WrongMessage { expected, actual },
        _ => Diagnosis::WrongDetail { message: actual },
    }
}

fn missing_diagnostic(mismatch: &Mismatch) -> Diagnosis {
    let expected = if mismatch.check_line.is_some() { &mismatch.expected } else { "" };
    let message = gist(expected).to_owned();
    // A disassembler refuses bytes with a warning.
    let is_refusal = Topic::of(message.as_bytes()) == Topic::InvalidEncoding;
    match Severity::find(expected) {
        Some((_, Severity::Warning)) if !is_refusal => Diagnosis::NoWarning { message },
        _ => Diagnosis::Accepted { message },
    }
}

/// Names the first word that differs. Later ones tend to have the same cause.
fn wrong_text(mismatch: &Mismatch) -> Diagnosis {
    let (old, new) = (mismatch.expected_listing(), mismatch.actual_listing());
    if new.text.contains(old.text) && old.encoding != new.encoding && old.bytes().is_some() {
        let has_encoding = new.encoding.is_some();
        let no_encoding = Diagnosis::NoEncoding { lacks_option: false };
        return if has_encoding { Diagnosis::EncodingNotation } else { no_encoding };
    }
    let (expected, actual) = (operand::split(old.text), operand::split(new.text));
    let same = expected.iter().zip(&actual).take_while(|(a, b)| a == b).count();
    let (expected, actual) = (&expected[same..], &actual[same..]);
    let word = |old, new| Diagnosis::WrongWord { expected: shape(old), actual: shape(new) };
    match (expected, actual) {
        (_, []) if same == 0 => Diagnosis::NoOutput,
        ([], _) if old.encoding.is_some() && new.encoding.is_none() => {
            Diagnosis::NoEncoding { lacks_option: false }
        }
        ([], []) => Diagnosis::Spacing,
        ([old, rest @ ..], _)
            if actual.first() == rest.first() && expected.len() > actual.len() =>
        {
            word(old, "")
        }
        (_, [new, rest @ ..])
            if expected.first() == rest.first() && actual.len() > expected.len() =>
        {
            word("", new)
        }
        ([old, ..], [new, ..]) if old.eq_ignore_ascii_case(new) => Diagnosis::LetterCase,
        ([old, ..], [new, ..]) if shape(old) == EXPRESSION || shape(new) == EXPRESSION => {
            Diagnosis::WrongExpression
        }
        ([old, ..], [new, ..]) if same == 0 => wrong_mnemonic(old, new),
        ([old, ..], [new, ..]) if shape(old) == shape(new) => Diagnosis::WrongValue {
            subject: subject(mismatch, &mismatch.actual),
            operand: shape(old),
        },
        _ => word(expected.first().unwrap_or(&""), actual.first().unwrap_or(&"")),
    }
}

/// Names only the parts that differ, since one fault tends to rename many mnemonics alike.
fn wrong_mnemonic(expected: &str, actual: &str) -> Diagnosis {
    let (old, new): (Vec<_>, Vec<_>) = (expected.split('_').collect(), actual.split('_').collect());
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    if start == 0 || expected.starts_with('.') {
        return Diagnosis::WrongWord { expected: expected.into(), actual: actual.into() };
    }
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let [expected, actual] = [old, new]
        .map(|parts| parts[..parts.len() - end].iter().flat_map(|part| ["_", part]).collect());
    Diagnosis::WrongMnemonicPart { expected, actual }
}

fn refusal(mismatch: &Mismatch, message: String) -> Diagnosis {
    let statement = mismatch.statement.trim_start();
    if Role::of(statement.as_bytes()) == Role::Bytes {
        return Diagnosis::Undecodable { subject: subject(mismatch, &mismatch.expected), message };
    }
    let column = mismatch.actual_column;
    let from_caret = column.and_then(|column| mismatch.statement.get(column.checked_sub(1)?..));
    let operand = from_caret.filter(|rest| rest.len() < statement.len()).map(operand::first);
    if let Some(operand) = operand.filter(|operand| !operand.is_empty()) {
        Diagnosis::RefusedWord { word: shape(operand), message }
    } else if statement.is_empty() {
        Diagnosis::RefusedStatement { subject: String::new(), message }
    } else if Topic::of(message.as_bytes()) == Topic::Mnemonic {
        Diagnosis::RefusedWord { word: mnemonic(statement).into(), message }
    } else {
        Diagnosis::RefusedStatement { subject: subject(mismatch, statement), message }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(kind: Kind, expected: &str, actual: &str, column: usize) -> Diagnosis {
        let mut mismatch = Mismatch {
            kind,
            statement: " v_a v5.h, v1".into(),
            expected: expected.into(),
            actual: actual.into(),
            actual_column: Some(column),
            ..Mismatch::default()
        };
        complete(&mut mismatch);
        Arc::unwrap_or_clone(mismatch.cause.unwrap())
    }

    #[test]
    fn text_causes_ignore_numbers() {
        let word = |old: &str, new: &str| Diagnosis::WrongWord {
            expected: old.into(),
            actual: new.into(),
        };
        let part = |old: &str, new: &str| Diagnosis::WrongMnemonicPart {
            expected: old.into(),
            actual: new.into(),
        };
        for (expected, actual, diagnosis) in [
            ("v_a v5.l, v1.l", "v_a v5, v1", word("vN.l", "vN")),
            ("v_a v5 op_sel:[1,0] clamp", "v_a v5 clamp", word("op_sel:[N,N]", "")),
            ("v_a v5", "v_a v5 dpp8:[0,1]", word("", "dpp8:[N,N]")),
            ("v_a_b32 v5", "v_a_b64 v5", part("_b32", "_b64")),
            ("v_a v5", "v_a_dpp v5", part("", "_dpp")),
            (
                "s_a 0x10",
                "s_a 0xff",
                Diagnosis::WrongValue { subject: "s_a".into(), operand: "N".into() },
            ),
            ("encoding: [0x00]", "s_a 1", Diagnosis::NoEncoding { lacks_option: false }),
        ] {
            assert_eq!(cause(Kind::Text, expected, actual, 1), diagnosis);
        }
    }

    #[test]
    fn a_refusal_names_what_the_caret_points_at() {
        for (actual, column, word, message) in [
            ("error: invalid operand", 6, "vN.h", "invalid operand"),
            ("error: invalid instruction, did you mean: v_b?", 2, "v_a", "invalid instruction"),
        ] {
            let refused = Diagnosis::RefusedWord { word: word.into(), message: message.into() };
            assert_eq!(cause(Kind::UnexpectedError, "", actual, column), refused);
        }
    }
}
