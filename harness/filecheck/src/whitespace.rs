//! Canonical whitespace: the form in which check files and inputs are compared.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter};

use crate::simd::{Carry, for_each_block};

pub(crate) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// Turns CRLF into LF and, unless `strict`, each run of blanks into one space.
pub(crate) fn canonicalize(text: &[u8], strict: bool) -> Cow<'_, [u8]> {
    match unix_line_ends(text) {
        text if strict => text,
        text => squeeze_blanks(&text).map_or(text, Cow::Owned),
    }
}

/// Like [`canonicalize`], but in place if `text` is owned. For a large file, fresh memory costs
/// more than all the matching.
pub(crate) fn into_canonical(text: Cow<'_, [u8]>, strict: bool) -> Cow<'_, [u8]> {
    const CHUNK: usize = 32 << 10;
    let mut text = match text {
        Cow::Borrowed(text) => return canonicalize(text, strict),
        Cow::Owned(text) => text,
    };
    let (mut read, mut written) = (0, 0);
    while read < text.len() {
        let least = text.len().min(read + CHUNK);
        let end = memchr(b'\n', &text[least..]).map_or(text.len(), |at| least + at + 1);
        let lines = canonicalize(&text[read..end], strict).into_owned();
        text[written..][..lines.len()].copy_from_slice(&lines);
        (read, written) = (end, written + lines.len());
    }
    text.truncate(written);
    Cow::Owned(text)
}

/// The offset in `text` of what is at `offset` in its canonical form.
pub(crate) fn original_offset(text: &[u8], strict: bool, offset: usize) -> usize {
    let is_dropped = |at: usize| {
        text[at..].starts_with(b"\r\n")
            || !strict && at > 0 && is_blank(text[at]) && is_blank(text[at - 1])
    };
    let mut kept = (0..text.len()).filter(|&at| !is_dropped(at));
    kept.nth(offset).unwrap_or(text.len())
}

/// Where each line after a line end starts. A CR and an LF in either order are one line end.
pub(crate) fn line_ends(text: &[u8]) -> impl Iterator<Item = usize> {
    let mut at = 0;
    std::iter::from_fn(move || {
        at += text[at..].iter().position(|byte| matches!(byte, b'\n' | b'\r'))?;
        at += if matches!(text[at..], [b'\n', b'\r', ..] | [b'\r', b'\n', ..]) { 2 } else { 1 };
        Some(at)
    })
}

fn unix_line_ends(text: &[u8]) -> Cow<'_, [u8]> {
    let mut result = Vec::new();
    let mut copied = 0;
    for at in memchr_iter(b'\r', text).filter(|at| text.get(at + 1) == Some(&b'\n')) {
        result.extend_from_slice(&text[copied..at]);
        copied = at + 1;
    }
    if copied == 0 {
        return Cow::Borrowed(text);
    }
    result.extend_from_slice(&text[copied..]);
    Cow::Owned(result)
}

/// Returns `None` if nothing needs to change.
fn squeeze_blanks(text: &[u8]) -> Option<Vec<u8>> {
    let mut result = Vec::with_capacity(text.len());
    let (mut blanks, mut drops) = (Carry::default(), Carry::default());
    // Where the stretch being kept began, or `None` within a stretch being dropped.
    let mut kept_from = Some(0);
    for_each_block(text, |block| {
        let tab = block.equal(b'\t');
        let blank = tab | block.equal(b' ');
        let dropped = tab | blank & blanks.after(blank);
        for edge in block.offsets(dropped ^ drops.after(dropped)) {
            match kept_from.take() {
                Some(start) => {
                    result.extend_from_slice(&text[start..edge]);
                    if edge == 0 || text[edge - 1] != b' ' {
                        result.push(b' ');
                    }
                }
                None => kept_from = Some(edge),
            }
        }
    });
    let tail = kept_from.filter(|&start| start > 0)?;
    result.extend_from_slice(&text[tail..]);
    Some(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_are_squeezed_wherever_blocks_end() {
        for length in 0..140 {
            let word = "x".repeat(length);
            let text = format!("{word}\t a \t\r\nb\rc d{} ", " ".repeat(length));
            let expected = format!("{word} a \nb\rc d ");
            assert_eq!(canonicalize(text.as_bytes(), false), expected.as_bytes());
        }
    }

    #[test]
    fn working_in_place_gives_the_same_text() {
        let text = "a \t b\r\n\tc\r\r\n".repeat(10_000).into_bytes();
        for strict in [false, true] {
            assert_eq!(into_canonical(text.clone().into(), strict), canonicalize(&text, strict));
        }
    }

    #[test]
    fn strict_whitespace_changes_only_line_ends() {
        assert_eq!(*canonicalize(b"a \t b\r\r\n", true), *b"a \t b\r\n");
    }

    #[test]
    fn offsets_map_back_to_the_original() {
        assert_eq!(original_offset(b"a \t b\r\nc", false, 2), 4);
        assert_eq!(original_offset(b"a \t b\r\nc", false, 4), 7);
        assert_eq!(original_offset(b"a \t b\r\nc", true, 99), 8);
    }
}
