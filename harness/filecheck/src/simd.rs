//! Byte searches with SIMD.
//!
//! Most searches here end within a line or two, which is too soon to repay the time that a library
//! searcher takes to set up.

use memchr::memmem;
use wide::u8x16;

const LANES: usize = 16;
const BLOCK: usize = 64;

/// Sixty-four bytes of a text. Its masks have one bit for each of them.
pub(crate) struct Block {
    start: usize,
    vectors: [u8x16; BLOCK / LANES],
}

impl Block {
    #[inline]
    fn mask(&self, test: impl Fn(u8x16) -> u8x16) -> u64 {
        let masks = self.vectors.map(|bytes| test(bytes).to_bitmask());
        (masks.iter().rev()).fold(0, |all, &mask| all << LANES | u64::from(mask))
    }

    #[inline]
    pub fn equal(&self, byte: u8) -> u64 {
        self.mask(|bytes| bytes.simd_eq(u8x16::splat(byte)))
    }

    #[inline]
    pub fn either(&self, first: u8, second: u8) -> u64 {
        self.mask(|bytes| bytes.simd_eq(u8x16::splat(first)) | bytes.simd_eq(u8x16::splat(second)))
    }

    #[inline]
    pub fn between(&self, low: u8, high: u8) -> u64 {
        self.mask(|bytes| bytes.max(u8x16::splat(low)).min(u8x16::splat(high)).simd_eq(bytes))
    }

    /// The offsets in the text of the bytes that `mask` selects.
    #[inline]
    pub fn offsets(&self, mask: u64) -> impl Iterator<Item = usize> {
        set_bits(mask).map(|bit| self.start + bit)
    }
}

/// Visits all of `text`, followed by at least one zero byte.
#[inline]
pub(crate) fn for_each_block(text: &[u8], mut visit: impl FnMut(&Block)) {
    let (whole, rest) = text.as_chunks::<BLOCK>();
    let mut last = [0; BLOCK];
    last[..rest.len()].copy_from_slice(rest);
    for index in 0..=whole.len() {
        let (vectors, _) = whole.get(index).unwrap_or(&last).as_chunks();
        visit(&Block {
            start: index * BLOCK,
            vectors: std::array::from_fn(|lane| u8x16::from(vectors[lane])),
        });
    }
}

/// Carries a mask's last bit from one block to the next.
#[derive(Default)]
pub(crate) struct Carry(u64);

impl Carry {
    /// Selects the bytes that follow those of `mask`.
    #[inline]
    pub fn after(&mut self, mask: u64) -> u64 {
        mask << 1 | std::mem::replace(&mut self.0, mask >> (BLOCK - 1))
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

/// Finds `needle`, without building a searcher if it is near the start, as it mostly is.
pub(crate) fn find(text: &[u8], needle: &[u8]) -> Option<usize> {
    const NEAR: usize = 512;
    let (Some(&first), Some(&last)) = (needle.first(), needle.last()) else {
        return Some(0);
    };
    let lanes_equal = |at: usize, byte| {
        let bytes = *text.get(at..)?.first_chunk()?;
        Some(u8x16::from(bytes).simd_eq(u8x16::splat(byte)).to_bitmask())
    };
    let is_at = |&start: &usize| text[start..].starts_with(needle);
    for at in (0..NEAR).step_by(LANES) {
        let Some(ends) = lanes_equal(at + needle.len() - 1, last) else {
            let mut starts = at..(text.len() + 1).saturating_sub(needle.len());
            return starts.find(|start| text[*start] == first && is_at(start));
        };
        let starts = set_bits((lanes_equal(at, first)? & ends).into());
        if let Some(start) = starts.map(|lane| at + lane).find(is_at) {
            return Some(start);
        }
    }
    memmem::find(&text[NEAR..], needle).map(|start| NEAR + start)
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
