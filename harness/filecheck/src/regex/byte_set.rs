//! A set of bytes, as a bit for each.

use std::ops::{BitOr, Not};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByteSet([u64; 4]);

impl ByteSet {
    pub const ALL: Self = Self([u64::MAX; 4]);

    pub fn of(byte: u8) -> Self {
        let mut set = Self::default();
        set.0[usize::from(byte / 64)] = 1 << (byte % 64);
        set
    }

    #[inline]
    pub fn contains(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 64)] >> (byte % 64) & 1 != 0
    }

    /// The member of a set that has just one.
    pub fn only_member(&self) -> Option<u8> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let first = (word * 64) as u8 + self.0[word].trailing_zeros() as u8;
        (*self == Self::of(first)).then_some(first)
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |&byte| self.contains(byte))
    }

    pub fn in_both_cases(mut self) -> Self {
        // All letters are in one word, a capital 32 bits below its small letter.
        const CAPITALS: u64 = ((1 << 26) - 1) << (b'A' % 64);
        let letters = (self.0[1] | self.0[1] >> 32) & CAPITALS;
        self.0[1] |= letters | letters << 32;
        self
    }
}

impl FromIterator<u8> for ByteSet {
    fn from_iter<I: IntoIterator<Item = u8>>(bytes: I) -> Self {
        bytes.into_iter().map(Self::of).fold(Self::default(), BitOr::bitor)
    }
}

impl BitOr for ByteSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for ByteSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}
