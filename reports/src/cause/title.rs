//! Words a finding's cause, leaving out what varies between findings that share one.

use crate::finding::Finding;
use crate::text::{clipped, first_line};
use crate::{Code, Kind, Listing, Mismatch};

pub fn title(finding: &Finding) -> String {
    let title = match (finding.mismatch(), finding.test.code) {
        (Some(mismatch), _) => mismatch_title(mismatch),
        (None, Code::XPass) => "passes, but is marked XFAIL".into(),
        (None, Code::Timeout) => "timed out".into(),
        (None, code) => {
            format!("{}: {}", code.label().to_lowercase(), first_line(&finding.test.output))
        }
    };
    clipped(&title, 200).into_owned()
}

fn mismatch_title(mismatch: &Mismatch) -> String {
    let (expected, actual) = (message(&mismatch.expected), message(&mismatch.actual));
    match mismatch.kind {
        Kind::Encoding => encoding_title(mismatch),
        Kind::Text => text_title(mismatch),
        Kind::Diagnostic if expected == actual => format!("\"{actual}\" points at another column"),
        Kind::Diagnostic => format!("says \"{actual}\" in place of \"{expected}\""),
        Kind::UnexpectedError => refusal_title(mismatch),
        Kind::MissingError if mismatch.check_line.is_none() => {
            "accepts a file that should fail".into()
        }
        Kind::MissingError => format!("accepts what should fail with \"{expected}\""),

        Kind::Other if mismatch.check_line.or(mismatch.source_line).is_some() => {
            let said = first_line(&mismatch.explanation);
            format!("FileCheck: {}", said.rsplit(": ").next().unwrap_or(said))
        }
        Kind::Crash | Kind::Other => match first_line(&mismatch.explanation) {
            "" => actual.into(),
            // What comes before the severity is a place, which varies with the test.
            said => {
                format!("{actual}: {}", said.split_once("error: ").map_or(said, |(_, rest)| rest))
            }
        },
    }
}

/// A diagnostic without its severity, and without suggestions, which vary with the statement.
fn message(diagnostic: &str) -> &str {
    let text = first_line(diagnostic);
    let text = text.strip_prefix("error: ").or(text.strip_prefix("warning: ")).unwrap_or(text);
    text.split(", did you mean").next().unwrap_or(text)
}

/// The instruction's family if that is known, and else the mnemonic in `listing`.
fn subject<'a>(mismatch: &'a Mismatch, listing: &'a str) -> &'a str {
    mismatch.family.as_deref().unwrap_or(Listing::parse(listing).mnemonic())
}

fn encoding_title(mismatch: &Mismatch) -> String {
    let (expected, actual) = (Listing::parse(&mismatch.expected), Listing::parse(&mismatch.actual));
    let subject = subject(mismatch, &mismatch.actual);
    let mut fields: Vec<_> = mismatch.wrong_fields().map(|field| field.name.as_str()).collect();
    fields.dedup();
    match (expected.bytes(), actual.bytes()) {
        (Some(expected), Some(actual)) if expected.len() != actual.len() => {
            format!("{subject}: {} bytes in place of {}", actual.len(), expected.len())
        }
        _ if fields.is_empty() => format!("{subject}: wrong bytes"),
        _ => format!("{subject}: wrong {}", fields.join(", ")),
    }
}

/// Names the first word that differs. Later ones tend to have the same cause.
fn text_title(mismatch: &Mismatch) -> String {
    fn words(line: &str) -> Vec<&str> {
        let words = Listing::parse(line).text.split_whitespace();
        words.map(|word| word.trim_end_matches(',')).collect()
    }
    let (expected, actual) = (words(&mismatch.expected), words(&mismatch.actual));
    let same = expected.iter().zip(&actual).take_while(|(a, b)| a == b).count();
    let (expected, actual) = (&expected[same..], &actual[same..]);
    match (expected, actual) {
        ([], []) => "prints other blanks or punctuation".into(),
        (_, []) if same == 0 => "prints nothing for the statement".into(),
        ([old, rest @ ..], _)
            if actual.first() == rest.first() && expected.len() > actual.len() =>
        {
            format!("omits `{}`", shape(old))
        }
        (_, [new, rest @ ..])
            if expected.first() == rest.first() && actual.len() > expected.len() =>
        {
            format!("adds `{}`", shape(new))
        }
        ([old, ..], [new, ..]) if same == 0 => mnemonic_title(old, new),
        ([old, ..], [new, ..]) if shape(old) == shape(new) => {
            format!(
                "{}: prints another value for `{}`",
                subject(mismatch, &mismatch.actual),
                shape(old)
            )
        }
        ([old, ..], [new, ..]) => format!("prints `{}` in place of `{}`", shape(new), shape(old)),
        ([old, ..], []) => format!("omits `{}`", shape(old)),
        ([], [new, ..]) => format!("adds `{}`", shape(new)),
    }
}

/// Names only the parts that differ, since one fault tends to rename many mnemonics alike.
fn mnemonic_title(expected: &str, actual: &str) -> String {
    let (old, new): (Vec<_>, Vec<_>) = (expected.split('_').collect(), actual.split('_').collect());
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let [old, new] = [old, new].map(|parts| parts[..parts.len() - end].join("_"));
    match (old.as_str(), new.as_str()) {
        _ if start == 0 => format!("prints `{actual}` in place of `{expected}`"),
        ("", new) => format!("adds `_{new}` to the mnemonic"),
        (old, "") => format!("omits `_{old}` from the mnemonic"),
        (old, new) => format!("prints `_{new}` in place of `_{old}` in the mnemonic"),
    }
}

fn refusal_title(mismatch: &Mismatch) -> String {
    let message = message(&mismatch.actual);
    let statement = mismatch.statement.trim_start();
    let mnemonic = Listing::parse(statement).mnemonic();
    if mnemonic.starts_with(|c: char| c.is_ascii_digit() || c == '[') {
        return match subject(mismatch, &mismatch.expected) {
            "" => format!("cannot decode some bytes: \"{message}\""),
            subject => format!("cannot decode {subject}: \"{message}\""),
        };
    }
    let at_caret =
        mismatch.actual_column.and_then(|column| mismatch.statement.get(column.checked_sub(1)?..));
    match at_caret.and_then(|rest| Some((rest, rest.split_whitespace().next()?))) {
        Some((rest, operand)) if rest.len() < statement.len() => {
            format!("refuses `{}`: \"{message}\"", shape(operand.trim_end_matches(',')))
        }
        _ if mnemonic.is_empty() => format!("fails with \"{message}\""),
        _ if is_about_mnemonic(message) => format!("refuses `{mnemonic}`: \"{message}\""),
        _ => format!("refuses {}: \"{message}\"", subject(mismatch, statement)),
    }
}

fn is_about_mnemonic(message: &str) -> bool {
    ["invalid instruction", "instruction not supported", "unknown directive"]
        .iter()
        .any(|start| message.starts_with(start))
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

    fn title_of(
        kind: Kind,
        statement: &str,
        expected: &str,
        actual: &str,
        column: usize,
    ) -> String {
        mismatch_title(&Mismatch {
            kind,
            check_line: Some(1),
            statement: statement.into(),
            expected: expected.into(),
            actual: actual.into(),
            actual_column: Some(column),
            ..Mismatch::default()
        })
    }

    #[test]
    fn text_causes_ignore_numbers() {
        let text = |expected, actual| title_of(Kind::Text, "", expected, actual, 1);
        assert_eq!(text("v_a v5.l, v1.l", "v_a v5, v1"), "prints `vN` in place of `vN.l`");
        assert_eq!(text("v_a v5 op_sel:[1,0] clamp", "v_a v5 clamp"), "omits `op_sel:[N,N]`");
        assert_eq!(text("v_a v5", "v_a v5 dpp8:[0,1]"), "adds `dpp8:[N,N]`");
        assert_eq!(
            text("v_a_b32 v5", "v_a_b64 v5"),
            "prints `_b64` in place of `_b32` in the mnemonic"
        );
        assert_eq!(text("v_a v5", "v_a_dpp v5"), "adds `_dpp` to the mnemonic");
        assert_eq!(text("s_a 0x10", "s_a 0xff"), "s_a: prints another value for `N`");
    }

    #[test]
    fn a_refusal_names_what_the_caret_points_at() {
        let refusal =
            |actual, column| title_of(Kind::UnexpectedError, " v_a v5.h, v1", "", actual, column);
        assert_eq!(refusal("error: invalid operand", 6), "refuses `vN.h`: \"invalid operand\"");
        assert_eq!(
            refusal("error: invalid instruction, did you mean: v_b?", 2),
            "refuses `v_a`: \"invalid instruction\""
        );
    }
}
