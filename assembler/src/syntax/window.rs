//! Sorts the bytes of a stretch of text all at once. Finding each token's end in the text itself
//! would make it wait for the one before, through a load and a comparison.

use wide::u8x16;

/// A bit for each of 64 bytes.
pub(super) struct Window {
    /// The bytes that may continue an identifier.
    words: u64,
    spaces: u64,
}

impl Window {
    pub const SIZE: usize = 64;

    #[inline(always)]
    pub fn new(text: &[u8; Self::SIZE]) -> Self {
        let mut window = Self { words: 0, spaces: 0 };
        for (index, &block) in text.as_chunks::<16>().0.iter().enumerate() {
            let bytes = u8x16::from(block);
            let is = |byte| bytes.simd_eq(u8x16::splat(byte));
            let is_between = |bytes: u8x16, low: u8, high: u8| {
                let distance = bytes - u8x16::splat(low);
                distance.min(u8x16::splat(high - low)).simd_eq(distance)
            };
            let words = is_between(bytes, b'a', b'z')
                | is_between(bytes, b'?', b'Z')
                | is_between(bytes, b'0', b'9')
                | (is(b'_') | is(b'.') | is(b'$'));
            window.words |= u64::from(words.to_bitmask()) << (16 * index);
            window.spaces |= u64::from(is(b' ').to_bitmask()) << (16 * index);
        }
        window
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
    use super::*;
    use crate::syntax::scan::continues_identifier;

    #[test]
    fn a_word_is_what_continues_an_identifier() {
        for byte in 0..=u8::MAX {
            let length = Window::new(&[byte; Window::SIZE]).word_length(3);
            assert_eq!(length, if continues_identifier(byte) { Window::SIZE - 3 } else { 0 });
        }
    }
}
