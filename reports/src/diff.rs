//! Word diffs of one line against another.

use similar::{Algorithm, capture_diff_slices};

use crate::{Kind, Mismatch};

/// A diff costs the square of the words that differ, so longer lines are marked whole.
const MAX_WORDS: usize = 512;

/// A stretch of both lines, and whether it is where they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch<'a> {
    pub expected: &'a str,
    pub actual: &'a str,
    pub marked: bool,
}

impl<'a> Stretch<'a> {
    fn compared(expected: &'a str, actual: &'a str) -> Self {
        Self { expected, actual, marked: expected != actual }
    }
}

/// Cuts the two sides of a mismatch into stretches. An operand is a word, and so is each byte.
pub fn of(mismatch: &Mismatch) -> Vec<Stretch<'_>> {
    let (expected, actual) = (&*mismatch.expected, &*mismatch.actual);
    match mismatch.kind {
        Kind::Encoding => encoding_diff(expected, actual),
        Kind::Text => text_diff(expected, actual),
        Kind::Diagnostic => word_diff(expected, actual),
        Kind::Other if mismatch.check_line.is_some() && !actual.is_empty() => {
            word_diff(expected, actual)
        }
        _ => vec![Stretch { expected, actual, marked: false }],
    }
}

fn text_diff<'a>(expected: &'a str, actual: &'a str) -> Vec<Stretch<'a>> {
    let unchecked = actual.find(" ; encoding:").filter(|_| !expected.contains("encoding:"));
    let (text, encoding) = actual.split_at(unchecked.unwrap_or(actual.len()));
    let mut stretches = word_diff(expected, text);
    stretches.push(Stretch { expected: "", actual: encoding, marked: false });
    stretches
}

fn encoding_diff<'a>(expected: &'a str, actual: &'a str) -> Vec<Stretch<'a>> {
    // Bytes compare by position: a diff would call a changed byte a shift of its neighbours.
    let (old_text, old_bytes) = split_before_bytes(expected);
    let (new_text, new_bytes) = split_before_bytes(actual);
    let (old_bytes, new_bytes) = (words(old_bytes), words(new_bytes));
    if old_bytes.is_empty() || old_bytes.len() != new_bytes.len() {
        return word_diff(expected, actual);
    }
    let mut stretches = word_diff(old_text, new_text);
    let pairs = old_bytes.into_iter().zip(new_bytes);
    stretches.extend(pairs.map(|(expected, actual)| Stretch::compared(expected, actual)));
    stretches
}

fn split_before_bytes(line: &str) -> (&str, &str) {
    line.split_at(line.rfind("[0x").unwrap_or(line.len()))
}

fn word_diff<'a>(mut expected: &'a str, mut actual: &'a str) -> Vec<Stretch<'a>> {
    let (old, new) = (words(expected), words(actual));
    if old.len().max(new.len()) > MAX_WORDS {
        return vec![Stretch::compared(expected, actual)];
    }
    let take = |line: &mut &'a str, words: &[&str]| {
        let (taken, rest) = line.split_at(words.iter().map(|word| word.len()).sum());
        *line = rest;
        taken
    };
    let mut stretches = Vec::new();
    for op in capture_diff_slices(Algorithm::Myers, &old, &new) {
        stretches.push(Stretch::compared(
            take(&mut expected, &old[op.old_range()]),
            take(&mut actual, &new[op.new_range()]),
        ));
    }
    // A check need not begin where the line does.
    if let Some(first) = stretches.first_mut() {
        first.marked &= !first.expected.is_empty();
    }
    stretches
}

/// Words and the single separators between them, which together make up `line`.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (at, separator) in line.match_indices([' ', '\t', ',', '[', ']']) {
        words.extend([&line[start..at], separator]);
        start = at + 1;
    }
    words.push(&line[start..]);
    words.retain(|word| !word.is_empty());
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes<'a>(expected: &'a str, actual: &'a str) -> Vec<(&'a str, &'a str)> {
        let all = encoding_diff(expected, actual);
        assert_eq!(all.iter().map(|s| s.expected).collect::<String>(), expected);
        assert_eq!(all.iter().map(|s| s.actual).collect::<String>(), actual);
        let changed = all.into_iter().filter(|s| s.marked);
        changed.map(|s| (s.expected, s.actual)).collect()
    }

    #[test]
    fn marks_operands() {
        assert_eq!(changes("v_mov v1.l, v2", "v_mov v1, v2"), [("v1.l", "v1")]);
    }

    #[test]
    fn leaves_what_the_check_does_not_cover() {
        assert_eq!(changes("[0x01]", "s_nop 0 ; encoding: [0x02]"), [("0x01", "0x02")]);
    }

    #[test]
    fn marks_an_added_operand_but_no_unchecked_encoding() {
        let stretches = text_diff("v_a v1", "v_a v1 clamp ; encoding: [0x01]");
        let marked: Vec<_> = stretches.iter().filter(|s| s.marked).map(|s| s.actual).collect();
        assert_eq!(marked, [" clamp"]);
    }

    #[test]
    fn marks_bytes_by_position() {
        assert_eq!(
            changes("a [0x00,0x01,0x00]", "a [0x01,0x00,0x00]"),
            [("0x00", "0x01"), ("0x01", "0x00")]
        );
    }
}
