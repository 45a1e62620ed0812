//! Word diffs of one line against another.

use similar::{Algorithm, capture_diff_slices};

use crate::{Kind, Mismatch, Spans};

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
    let [old, new] = &mismatch.spans;
    let bytes_start = |spans: &Option<Spans>| Some(spans.as_ref()?.encoding.as_ref()?.start);
    match mismatch.kind {
        Kind::Encoding => {
            encoding_diff(split(expected, bytes_start(old)), split(actual, bytes_start(new)))
                .unwrap_or_else(|| word_diff(expected, actual))
        }
        Kind::Text => {
            // An encoding that the check leaves out is no difference.
            let is_unchecked = bytes_start(old).is_none() && bytes_start(new).is_some();
            let text_end = new.as_ref().filter(|_| is_unchecked).map(|spans| spans.text.end);
            let (text, encoding) = split(actual, text_end);
            let mut stretches = word_diff(expected, text);
            stretches.push(Stretch { expected: "", actual: encoding, marked: false });
            stretches
        }
        Kind::Diagnostic => word_diff(expected, actual),
        Kind::Other if mismatch.check_line.is_some() && !actual.is_empty() => {
            word_diff(expected, actual)
        }
        _ => vec![Stretch { expected, actual, marked: false }],
    }
}

fn split(line: &str, at: Option<u32>) -> (&str, &str) {
    at.and_then(|at| line.split_at_checked(at as usize)).unwrap_or((line, ""))
}

/// Compares bytes by position, if both sides have as many. A diff would call a changed byte a
/// shift of its neighbours.
fn encoding_diff<'a>(
    (old_text, old_bytes): (&'a str, &'a str),
    (new_text, new_bytes): (&'a str, &'a str),
) -> Option<Vec<Stretch<'a>>> {
    let (old_bytes, new_bytes) = (words(old_bytes), words(new_bytes));
    if old_bytes.is_empty() || old_bytes.len() != new_bytes.len() {
        return None;
    }
    let mut stretches = word_diff(old_text, new_text);
    let pairs = old_bytes.into_iter().zip(new_bytes);
    stretches.extend(pairs.map(|(expected, actual)| Stretch::compared(expected, actual)));
    Some(stretches)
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

    /// The marked stretches of two lines, each a text and then perhaps bytes in brackets.
    fn changes(kind: Kind, expected: &str, actual: &str) -> Vec<String> {
        let spans = |line: &str| {
            let (start, end) = (line.find('[')? as u32, line.len() as u32);
            Some(Spans { text: 0..start.saturating_sub(1), encoding: Some(start + 1..end - 1) })
        };
        let mismatch = Mismatch {
            kind,
            expected: expected.into(),
            actual: actual.into(),
            spans: [spans(expected), spans(actual)],
            ..Mismatch::default()
        };
        let all = of(&mismatch);
        assert_eq!(all.iter().map(|s| s.expected).collect::<String>(), expected);
        assert_eq!(all.iter().map(|s| s.actual).collect::<String>(), actual);
        all.iter().filter(|s| s.marked).map(|s| format!("{}/{}", s.expected, s.actual)).collect()
    }

    #[test]
    fn marks_operands() {
        assert_eq!(changes(Kind::Encoding, "v_mov v1.l, v2", "v_mov v1, v2"), ["v1.l/v1"]);
    }

    #[test]
    fn leaves_what_the_check_does_not_cover() {
        assert_eq!(changes(Kind::Encoding, "[0x01]", "s_nop 0 [0x02]"), ["0x01/0x02"]);
    }

    #[test]
    fn marks_an_added_operand_but_no_unchecked_encoding() {
        assert_eq!(changes(Kind::Text, "v_a v1", "v_a v1 clamp [0x01]"), ["/ clamp"]);
    }

    #[test]
    fn marks_bytes_by_position() {
        assert_eq!(
            changes(Kind::Encoding, "a [0x00,0x01,0x00]", "a [0x01,0x00,0x00]"),
            ["0x00/0x01", "0x01/0x00"]
        );
    }
}
