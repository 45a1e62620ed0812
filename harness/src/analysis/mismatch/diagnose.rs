//! Finds a mismatch's cause in its two sides, leaving out what varies between those that share one.

use std::sync::Arc;

use amdlit_reports::{Diagnosis, Kind, Mismatch, Pool};

use crate::analysis::listing::{self, mnemonic};
use crate::analysis::message::{Severity, Topic, gist};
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
    let (expected, actual) = (gist(&mismatch.expected).into(), gist(&mismatch.actual).into());
    match mismatch.kind {
        Kind::Encoding => wrong_encoding(mismatch),
        Kind::Text => wrong_text(mismatch),
        Kind::Diagnostic if expected == actual => Diagnosis::WrongColumn { message: actual },
        Kind::Diagnostic => Diagnosis::WrongMessage { expected, actual },
        Kind::UnexpectedError => refusal(mismatch, actual),
        Kind::MissingError => Diagnosis::Accepted {
            message: if mismatch.check_line.is_some() { expected } else { String::new() },
        },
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
        _ => {
            let mut fields: Vec<_> =
                mismatch.wrong_fields().map(|field| field.name.to_string()).collect();
            fields.dedup();
            Diagnosis::WrongBytes { subject, fields }
        }
    }
}

/// Names the first word that differs. Later ones tend to have the same cause.
fn wrong_text(mismatch: &Mismatch) -> Diagnosis {
    fn words(text: &str) -> Vec<&str> {
        text.split_whitespace().map(|word| word.trim_end_matches(',')).collect()
    }
    let (old, new) = (mismatch.expected_listing(), mismatch.actual_listing());
    let (expected, actual) = (words(old.text), words(new.text));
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
    if start == 0 {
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
    let operand = from_caret.filter(|rest| rest.len() < statement.len());
    if let Some(operand) = operand.and_then(|rest| rest.split_whitespace().next()) {
        Diagnosis::RefusedWord { word: shape(operand.trim_end_matches(',')), message }
    } else if statement.is_empty() {
        Diagnosis::RefusedStatement { subject: String::new(), message }
    } else if Topic::of(message.as_bytes()) == Topic::Mnemonic {
        Diagnosis::RefusedWord { word: mnemonic(statement).into(), message }
    } else {
        Diagnosis::RefusedStatement { subject: subject(mismatch, statement), message }
    }
}

/// An operand with `N` for each number and no sign, so that `v1.l` and `-|v255.l|` are alike.
fn shape(operand: &str) -> String {
    let (operand, comment) =
        operand.split_once("/*").map_or((operand, ""), |(code, _)| (code, "/*…*/"));
    let mut shape = String::new();
    for part in operand.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let word = part.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            shape.push('N');
        } else if stem != word && matches!(stem, "v" | "s" | "a" | "ttmp" | "attr") {
            shape.extend([stem, "N"]);
        } else {
            shape.push_str(word);
        }
        shape.push_str(&part[word.len()..]);
    }
    match shape.trim_matches(['-', '|']) {
        "" => shape,
        bare => format!("{bare}{comment}"),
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
