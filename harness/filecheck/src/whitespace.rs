//! Canonical whitespace: the form in which check files and inputs are compared.

use std::borrow::Cow;

use fearless_simd::{Level, Simd, dispatch};
use memchr::memchr;

use crate::simd::{BATCH, BLOCK, Block, Carry, set_bits};

/// The room that [`append_canonical`] needs past the text, since it stores whole blocks.
pub(crate) const SLACK: usize = BLOCK;

pub(crate) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// Turns CRLF into LF and, unless `strict`, each run of blanks into one space.
pub(crate) fn canonicalize(text: &[u8], strict: bool) -> Cow<'_, [u8]> {
    if strict && memchr(b'\r', text).is_none() {
        return text.into();
    }
    let mut canonical = vec![0; text.len() + SLACK];
    let length = append_canonical(text, strict, &mut canonical, 0);
    canonical.truncate(length);
    canonical.into()
}

/// Takes the next `piece` of a text, cut anywhere, whose earlier pieces have become the first
/// `length` bytes of `output`. Returns the new length.
pub(crate) fn append_canonical(
    piece: &[u8],
    strict: bool,
    output: &mut [u8],
    mut length: usize,
) -> usize {
    dispatch!(Level::new(), simd => {
        for batch in piece.chunks(BATCH * BLOCK) {
            length = append_batch(simd, batch, strict, output, length);
        }
    });
    length
}

#[inline(always)]
fn append_batch(
    simd: impl Simd,
    text: &[u8],
    strict: bool,
    output: &mut [u8],
    mut length: usize,
) -> usize {
    length -= usize::from(output[..length].ends_with(b"\r") && text.starts_with(b"\n"));
    let starts = (0..text.len()).step_by(BLOCK);
    let mut blanks = Carry(output[..length].ends_with(b" "));
    let mut kept = [0; BATCH];
    for (kept, start) in kept.iter_mut().zip(starts.clone()) {
        *kept = kept_in_block(simd, (text, start), strict, &mut blanks);
    }
    let tab = if strict { b'\t' } else { b' ' };
    for (&kept, start) in kept.iter().zip(starts) {
        let block = Block::at(simd, text, start).replace(b'\t', tab);
        output[length..length + BLOCK].copy_from_slice(&block.compress(kept));
        length += kept.count_ones() as usize;
    }
    length
}

/// For each block of `text`, up to the one that holds its end, the bytes that stay.
pub(crate) fn kept_bytes(text: &[u8], strict: bool) -> Vec<u64> {
    let mut kept = vec![0; text.len() / BLOCK + 1];
    dispatch!(Level::new(), simd => {
        let mut blanks = Carry::default();
        for (kept, start) in kept.iter_mut().zip((0..text.len()).step_by(BLOCK)) {
            *kept = kept_in_block(simd, (text, start), strict, &mut blanks);
        }
    });
    kept
}

#[inline(always)]
fn kept_in_block(
    simd: impl Simd,
    (text, start): (&[u8], usize),
    strict: bool,
    blanks: &mut Carry,
) -> u64 {
    let block = Block::at(simd, text, start);
    let blank = if strict { 0 } else { block.equal(b' ') | block.equal(b'\t') };
    let mut dropped = blank & blanks.after(blank);
    for bit in set_bits(block.equal(b'\r')) {
        dropped |= u64::from(text.get(start + bit + 1) == Some(&b'\n')) << bit;
    }
    !dropped & u64::MAX >> (start + BLOCK).saturating_sub(text.len())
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
    fn strict_whitespace_changes_only_line_ends() {
        assert_eq!(*canonicalize(b"a \t b\r\r\n", true), *b"a \t b\r\n");
    }
}
