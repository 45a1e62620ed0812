//! Raw output, prepared once for the searches of many single checks.

use std::borrow::Cow;
use std::ops::Range;

use crate::options::Options;
use crate::regex::Haystack;
use crate::simd::{BLOCK, set_bits};
use crate::whitespace::{canonicalize, kept_bytes};

/// A text in the form in which checks match it. Offsets are still those of the raw text.
pub struct Input<'t> {
    length: usize,
    canonical: Cow<'t, [u8]>,
    /// The canonical text in lower case, under `--ignore-case`.
    folded: Option<Vec<u8>>,
    /// For each block of the raw text, its canonical offset and a mask of the bytes that are kept.
    blocks: Vec<(usize, u64)>,
}

impl<'t> Input<'t> {
    pub(crate) fn new(text: &'t [u8], options: &Options) -> Self {
        let canonical = canonicalize(text, options.strict_whitespace);
        let place = |offset: &mut usize, kept: u64| {
            Some((std::mem::replace(offset, *offset + kept.count_ones() as usize), kept))
        };
        Self {
            length: text.len(),
            folded: options.ignore_case.then(|| canonical.to_ascii_lowercase()),
            canonical,
            blocks: kept_bytes(text, options.strict_whitespace)
                .into_iter()
                .scan(0, place)
                .collect(),
        }
    }

    /// The canonical text of `range`.
    pub(crate) fn haystack(&self, range: &Range<usize>) -> Haystack<'_> {
        let text = &*self.canonical;
        let all = Haystack { text, folded: self.folded.as_deref().unwrap_or(text) };
        all.slice(self.canonical_offset(range.start)..self.canonical_offset(range.end))
    }

    /// Where `found`, a part of the haystack of `range`, is in the raw text.
    pub(crate) fn locate(&self, found: Range<usize>, range: &Range<usize>) -> Range<usize> {
        let base = self.canonical_offset(range.start);
        let raw = |offset: usize| {
            // Bytes are only ever dropped, so the block is no earlier than this one.
            let least = (range.start + offset) / BLOCK;
            let later = &self.blocks[least + 1..];
            let is_passed = |&(start, _): &(usize, u64)| start <= base + offset;
            // It is mostly that one or the next.
            let near = later.iter().take(2).take_while(|block| is_passed(block)).count();
            let index = least + if near < 2 { near } else { later.partition_point(is_passed) };
            let (start, kept) = self.blocks[index];
            let bit = nth_bit(kept, base + offset - start);
            bit.map_or(self.length, |bit| index * BLOCK + bit).min(range.end)
        };
        raw(found.start)..raw(found.end)
    }

    fn canonical_offset(&self, offset: usize) -> usize {
        let (start, kept) = self.blocks[offset / BLOCK];
        start + (kept & ((1 << (offset % BLOCK)) - 1)).count_ones() as usize
    }
}

/// Where the set bit is that has `count` others below it.
fn nth_bit(mask: u64, count: usize) -> Option<usize> {
    // Few bytes are dropped, so stepping over those is quicker than counting the others.
    let mut bit = count;
    for gap in set_bits(!mask) {
        if gap > bit {
            break;
        }
        bit += 1;
    }
    (bit < BLOCK).then_some(bit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_located_from_every_start() {
        let words = (0..150).map(|index| format!("<{index}>{}\r\n", " \t".repeat(index % 90)));
        let text: String = words.collect();
        for strict_whitespace in [false, true] {
            let input =
                Input::new(text.as_bytes(), &Options { strict_whitespace, ..Options::default() });
            for range in (0..text.len()).step_by(97).map(|start| start..text.len()) {
                let canonical = str::from_utf8(input.haystack(&range).text).unwrap();
                let raw = text[range.clone()].match_indices('<').map(|(at, _)| range.start + at);
                for ((at, _), raw) in canonical.match_indices('<').zip(raw) {
                    assert_eq!(input.locate(at..at + 1, &range), raw..raw + 1);
                }
                assert_eq!(input.locate(0..canonical.len(), &range).end, text.len());
            }
        }
    }
}
