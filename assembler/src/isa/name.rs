//! Rows of the tables that give names to numbers.

use super::{Feature, Generation};

/// A name, and the number that it stands for in each generation.
pub(crate) struct Name {
    pub text: &'static str,
    /// How many names with an index it stands for, or 0 for one name without.
    pub count: u32,
    pub cells: [Cell; Generation::ALL.len()],
    /// Features, each with whether the GPU must have it or must not.
    pub needs: &'static [(Feature, bool)],
}

/// A name in one generation.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub value: u32,
    /// The assembler takes the name for the number.
    pub is_parsed: bool,
    /// The number is printed with this name.
    pub is_printed: bool,
}

impl Cell {
    pub(super) const EMPTY: Self = Self::new(0, false, false);

    pub(super) const fn new(value: u32, is_parsed: bool, is_printed: bool) -> Self {
        Self { value, is_parsed, is_printed }
    }
}
