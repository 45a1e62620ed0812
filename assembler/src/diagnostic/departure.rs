//! The faults of LLVM that the assembler does not copy.

use std::fmt;

use crate::isa::Feature;

/// A deliberate difference from LLVM, as `isa/releases.isa` names it. `Display` gives the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Departure(pub(crate) Feature);

impl Departure {
    /// Such as `value-loses-bits`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// A sentence that says what LLVM does wrong.
    pub fn reason(self) -> &'static str {
        let mut lines = include_str!("../../isa/releases.isa").lines();
        let own = lines.find(|line| line.split_whitespace().nth(1) == Some(self.name()));
        own.and_then(|line| line.split_once("# ")).map_or("", |(_, sentence)| sentence)
    }
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
