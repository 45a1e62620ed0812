//! A binary structure whose fields may hold expressions.

use std::collections::BTreeMap;

use crate::program::assembler::Assembler;
use crate::syntax::{Loc, Value};

/// An integer of `size` bytes at `offset` in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word {
    pub offset: u8,
    pub size: u8,
}

/// Some of the bits of a word.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bits {
    pub word: Word,
    pub shift: u8,
    pub width: u8,
}

impl Word {
    pub const fn at(offset: u8, size: u8) -> Self {
        Self { offset, size }
    }

    pub const fn bits(self, shift: u8, width: u8) -> Bits {
        Bits { word: self, shift, width }
    }

    pub const fn whole(self) -> Bits {
        self.bits(0, self.size * 8)
    }
}

impl Bits {
    pub fn is_whole(self) -> bool {
        self.width == self.word.size * 8
    }

    /// The largest value that the bits hold.
    pub fn largest(self) -> i64 {
        (u64::MAX >> (64 - self.width)) as i64
    }

    pub fn mask(self) -> i64 {
        self.largest() << self.shift
    }
}

/// Words that were never set are zero.
#[derive(Default)]
pub(super) struct Record(BTreeMap<Word, Value>);

impl Record {
    pub fn get(&self, word: Word) -> Value {
        self.0.get(&word).copied().unwrap_or(Value::Constant(0))
    }

    pub fn set(&mut self, word: Word, value: Value) {
        self.0.insert(word, value);
    }
}

impl Assembler<'_> {
    /// Lays a record of `size` bytes down in the object.
    pub(super) fn lay_down(&mut self, record: &Record, size: usize, loc: Loc) {
        let mut end = 0;
        for (word, &value) in &record.0 {
            self.bytes(&vec![0; usize::from(word.offset) - end]);
            self.integer(value, word.size, loc);
            end = usize::from(word.offset + word.size);
        }
        self.bytes(&vec![0; size - end]);
    }
}
