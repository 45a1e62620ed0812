//! The types of the table in `isa/descriptor.isa`.

use std::ops::RangeInclusive;

use super::Feature;
pub(crate) use super::tables::descriptor_fields::{Field, LISTING, ROWS};

/// An integer of `size` bytes at `offset` in a binary structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Word {
    pub offset: u8,
    pub size: u8,
}

impl Word {
    pub const fn at(offset: u8, size: u8) -> Self {
        Self { offset, size }
    }

    pub const fn bits(self, shift: u8, width: u8) -> BitField {
        BitField { word: self, shift, width }
    }

    pub const fn whole(self) -> BitField {
        self.bits(0, self.size * 8)
    }
}

/// Some of the bits of a word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BitField {
    pub word: Word,
    pub shift: u8,
    pub width: u8,
}

impl BitField {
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

/// A feature, and whether a target must have it or must not.
#[derive(Clone, Copy)]
pub(crate) struct Condition(pub Feature, pub bool);

/// The value of a field whose directive is left out.
#[derive(Clone, Copy)]
pub(crate) enum DefaultValue {
    Number(i64),
    /// 1 if the condition holds, and otherwise 0.
    Whether(Condition),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValueKind {
    /// Any expression, which goes into the bits as it is.
    Plain,
    /// The same, but a check depends on it, so it cannot wait for a later symbol.
    Known,
    /// A known switch that makes the hardware load this many user SGPRs.
    UserSgprs(i64),
    /// The bits are worked out from this directive and others.
    Derived,
}

/// What one `.amdhsa_*` directive is on some targets.
pub(crate) struct Row {
    pub field: Field,
    pub bits: Option<BitField>,
    pub default: DefaultValue,
    pub kind: ValueKind,
    /// What the directive requires of a target, each with the end of the error if that is not met.
    pub guards: &'static [(Condition, &'static str)],
    /// On a target that does not meet this, the next row applies.
    pub on: Option<Condition>,
}

/// A step of disassembling a descriptor. Bits are counted from the descriptor's start.
pub(crate) enum Step {
    /// Prints a directive. Unless it is forced, the target must have it.
    Show { field: Field, is_forced: bool },
    /// Prints a comment with this name, for bits that have no directive.
    Note(RangeInclusive<usize>, &'static str),
    /// Fails with this message unless the bits are clear.
    Zero(RangeInclusive<usize>, &'static str),
}
