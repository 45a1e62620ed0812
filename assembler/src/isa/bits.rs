//! Reading and writing fields of an encoding.

/// A run of bits, within one 64-bit word of the encoding, that holds the bits of a value from `shift` up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub at: u8,
    pub width: u8,
    pub shift: u8,
}

/// An encoding, little-endian. The padding lets any field be read as one 64-bit word.
#[derive(Clone, Copy)]
pub(crate) struct Bits([u8; 40]);

impl Bits {
    /// The longest encoding in bytes, its literal included.
    pub const MAX_SIZE: usize = 24;

    #[inline]
    pub fn from_fixed(bits: u128) -> Self {
        let mut padded = [0; 40];
        padded[..16].copy_from_slice(&bits.to_le_bytes());
        Self(padded)
    }

    /// Takes the bytes that may belong to the first instruction.
    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let Some(block) = bytes.first_chunk::<{ Self::MAX_SIZE }>() else {
            return Self::from_few_bytes(bytes);
        };
        let mut padded = [0; 40];
        padded[..Self::MAX_SIZE].copy_from_slice(block);
        Self(padded)
    }

    /// Kept apart, so that the usual copy has a fixed size.
    #[inline(never)]
    fn from_few_bytes(bytes: &[u8]) -> Self {
        let mut padded = [0; 40];
        padded[..bytes.len()].copy_from_slice(bytes);
        Self(padded)
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The first sixteen bytes, which hold all fixed bits.
    #[inline]
    pub fn head(&self) -> u128 {
        u128::from(self.word(0)) | u128::from(self.word(8)) << 64
    }

    /// The eight bytes at `offset`.
    #[inline]
    pub fn word(&self, offset: usize) -> u64 {
        self.0[offset..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
    }

    /// Sets the bits that are set in `word`, in the eight bytes at `offset`.
    #[inline]
    pub fn merge_word(&mut self, offset: usize, word: u64) {
        let merged = self.word(offset) | word;
        self.0[offset..offset + 8].copy_from_slice(&merged.to_le_bytes());
    }

    #[inline]
    pub fn get(&self, at: u8, width: u8) -> u32 {
        (self.word(usize::from(at / 64) * 8) >> (at % 64) & ((1 << width) - 1)) as u32
    }

    #[inline]
    pub fn read(&self, pieces: &[Piece]) -> u32 {
        pieces.iter().fold(0, |value, piece| value | self.get(piece.at, piece.width) << piece.shift)
    }

    /// Writes a value into bits that are clear. What does not fit is dropped.
    #[inline]
    pub fn write(&mut self, pieces: &[Piece], value: u32) {
        for piece in pieces {
            let bits = u64::from(value) >> piece.shift & ((1 << piece.width) - 1);
            self.merge_word(usize::from(piece.at / 64) * 8, bits << (piece.at % 64));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_split_field_keeps_its_bits_in_order() {
        let pieces = [Piece { at: 30, width: 4, shift: 0 }, Piece { at: 150, width: 1, shift: 5 }];
        let mut bits = Bits::from_fixed(1);
        bits.write(&pieces, 0b11_0110);
        assert_eq!(bits.bytes()[..5], [1, 0, 0, 0x80, 1]);
        assert_eq!(bits.bytes()[18], 0x40);
        assert_eq!(bits.read(&pieces), 0b10_0110);
    }
}
