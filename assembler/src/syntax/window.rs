//! Sorts the bytes of a stretch of text all at once. Finding each token's end in the text itself
//! would make it wait for the one before, through a load and a comparison.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

/// A bit for each of 64 bytes.
pub(super) struct Window {
    /// The bytes that may continue an identifier.
    words: u64,
    spaces: u64,
}

impl Window {
    pub const SIZE: usize = 64;

    #[inline(always)]
    pub fn new(simd: impl Simd, text: &[u8; Self::SIZE]) -> Self {
        let bytes = u8x64::simd_from(simd, *text);
        let words = (bytes - b'a').simd_le(b'z' - b'a')
            | (bytes - b'?').simd_le(b'Z' - b'?')
            | (bytes - b'0').simd_le(9)
            | bytes.simd_eq(b'_')
            | bytes.simd_eq(b'.')
            | bytes.simd_eq(b'$');
        Self { words: words.to_bitmask(), spaces: bytes.simd_eq(b' ').to_bitmask() }
    }

    /// A bit for each byte at which a token starts, if all are words and single signs.
    #[inline(always)]
    pub fn starts(&self) -> u64 {
        !self.spaces & !(self.words & self.words << 1)
    }

    /// How many bytes from `index` on may continue an identifier.
    #[inline(always)]
    pub fn word_length(&self, index: usize) -> usize {
        (self.words >> index).trailing_ones() as usize
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::syntax::scan::continues_identifier;

    #[test]
    fn a_word_is_what_continues_an_identifier() {
        for byte in 0..=u8::MAX {
            let window = dispatch!(Level::new(), simd => Window::new(simd, &[byte; Window::SIZE]));
            let length = window.word_length(3);
            assert_eq!(length, if continues_identifier(byte) { Window::SIZE - 3 } else { 0 });
        }
    }
}
