//! Byte searches with SIMD.
//!
//! Most searches here end within a line or two, which is too soon to repay the time that a library
//! searcher takes to set up.
//!
//! `dispatch!` compiles its body for each instruction set, and takes the best that the processor
//! has. Only inlined code is compiled that way, hence the many `#[inline(always)]`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x16, u8x64};
use memchr::memmem;

pub(crate) const BLOCK: usize = 64;
/// How many blocks get their masks before any is used. A loop that has no branch and no store that
/// depends on the text lets the processor work on many blocks at once.
pub(crate) const BATCH: usize = 32;

/// Sixty-four bytes of a text. Its masks have one bit for each of them.
#[derive(Clone, Copy)]
pub(crate) struct Block<S: Simd>(u8x64<S>);

impl<S: Simd> Block<S> {
    /// The bytes from `start` on, and zeros past the end of `text`.
    #[inline(always)]
    pub fn at(simd: S, text: &[u8], start: usize) -> Self {
        let rest = &text[start..];
        if let Some(&bytes) = rest.first_chunk() {
            return Self(u8x64::simd_from(simd, bytes));
        }
        let mut bytes = [0; BLOCK];
        bytes[..rest.len()].copy_from_slice(rest);
        Self(u8x64::simd_from(simd, bytes))
    }

    #[inline(always)]
    pub fn equal(self, byte: u8) -> u64 {
        self.0.simd_eq(byte).to_bitmask()
    }

    #[inline(always)]
    pub fn between(self, low: u8, high: u8) -> u64 {
        (self.0 - low).simd_le(high - low).to_bitmask()
    }

    #[inline(always)]
    pub fn replace(self, old: u8, new: u8) -> Self {
        Self(self.0.simd_eq(old).select(u8x64::splat(self.0.simd, new), self.0))
    }

    /// The bytes that `mask` selects, moved to the front.
    #[inline(always)]
    pub fn compress(self, mask: u64) -> [u8; BLOCK] {
        self.0.compress(mask8x64::from_bitmask(self.0.simd, mask)).into()
    }
}

/// Carries what one mask knows from one block to the next.
#[derive(Default)]
pub(crate) struct Carry(pub bool);

impl Carry {
    /// Selects the bytes that follow those of `mask`.
    #[inline(always)]
    pub fn after(&mut self, mask: u64) -> u64 {
        mask << 1 | u64::from(std::mem::replace(&mut self.0, mask >> (BLOCK - 1) != 0))
    }

    /// Selects the byte after each of the `runs` that has one of the `marks`.
    #[inline(always)]
    pub fn after_marked(&mut self, runs: u64, marks: u64) -> u64 {
        // Adding a mark to a run of ones carries to the end of that run.
        let sum;
        (sum, self.0) = runs.carrying_add(marks & runs, self.0);
        sum & !runs
    }
}

#[inline]
pub(crate) fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Where each line starts, including an empty one after the last line end.
pub(crate) fn line_starts(text: &[u8]) -> Vec<usize> {
    dispatch!(Level::new(), simd => {
        let mut starts = vec![0];
        for start in (0..text.len()).step_by(BLOCK) {
            for bit in set_bits(Block::at(simd, text, start).equal(b'\n')) {
                starts.push(start + bit + 1);
            }
        }
        starts
    })
}

/// Finds `needle`, without building a searcher if it is near the start, as it mostly is.
#[inline]
pub(crate) fn find(text: &[u8], needle: &[u8]) -> Option<usize> {
    // A search is too short to repay asking for a better instruction set.
    dispatch!(Level::baseline(), simd => find_with(simd, text, needle))
}

#[inline(always)]
fn find_with(simd: impl Simd, text: &[u8], needle: &[u8]) -> Option<usize> {
    const NEAR: usize = 512;
    const LANES: usize = 16;
    let (Some(&first), Some(&last)) = (needle.first(), needle.last()) else {
        return Some(0);
    };
    let starts = (text.len() + 1).saturating_sub(needle.len());
    let is_at = |&start: &usize| text[start..].starts_with(needle);
    let Some(last_lanes) = starts.checked_sub(LANES) else {
        return (0..starts).find(|start| text[*start] == first && is_at(start));
    };
    let lanes_equal = |at: usize, byte: u8| {
        u8x16::from_slice(simd, &text[at..at + LANES]).simd_eq(byte).to_bitmask()
    };
    for at in (0..starts.min(NEAR)).step_by(LANES).map(|at| at.min(last_lanes)) {
        let lanes = set_bits(lanes_equal(at, first) & lanes_equal(at + needle.len() - 1, last));
        if let Some(start) = lanes.map(|lane| at + lane).find(is_at) {
            return Some(start);
        }
    }
    (starts > NEAR).then(|| Some(NEAR + memmem::find(&text[NEAR..], needle)?))?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_needle_is_found_at_any_distance_from_either_end() {
        for before in 0..600 {
            for after in [0, 1, 15, 16, 40] {
                let text = format!("{}a-bb{}", &"ab".repeat(300)[..before], "b".repeat(after));
                assert_eq!(find(text.as_bytes(), b"a-bb"), Some(before));
                assert_eq!(find(text.as_bytes(), b"a+bb"), None);
            }
        }
    }
}
