//! What the tables hold for one target.

use crate::isa::{self, Candidate, Cell, Form, Mnemonic, Name, Special};
use crate::target::{Release, Target};

impl Mnemonic {
    #[inline]
    pub fn forms_on<'t>(
        &self,
        target: &'t Target,
    ) -> impl Iterator<Item = &'static Form> + use<'t> {
        let candidates = self.candidates_in(target.generation()).iter();
        candidates.filter(|it| target.meets(it.requirement)).map(Candidate::form)
    }

    /// The mnemonic that this spelling stands for on the target.
    #[inline]
    pub fn resolve(&'static self, target: &Target) -> &'static Self {
        let alias = self.aliases().iter().find(|(requirement, _)| target.meets(*requirement));
        alias.map_or(self, |&(_, mnemonic)| Self::at(mnemonic))
    }
}

impl Name {
    #[inline]
    fn cell(&self, target: &Target) -> Cell {
        self.cells[target.generation() as usize]
    }

    #[inline]
    fn has_its_needs(&self, target: &Target) -> bool {
        self.needs.iter().all(|&(feature, wanted)| target.has(feature) == wanted)
    }

    /// Whether some GPU of the release may have the name.
    pub fn is_known_to(&self, release: Release) -> bool {
        self.needs.iter().all(|&(feature, wanted)| {
            !Release::differ_in(feature) || release.has(feature) == wanted
        })
    }

    /// The number that the name stands for, if the target's assembler takes it.
    #[inline]
    pub fn value_on(&self, target: &Target) -> Option<i64> {
        let cell = self.cell(target);
        (cell.is_parsed && self.has_its_needs(target)).then_some(cell.value.into())
    }

    /// The row of a table that prints a number, with the index to put after its name.
    pub fn of(table: &'static [Self], value: i64, target: &Target) -> Option<(&'static Self, i64)> {
        table.iter().find_map(|name| {
            let (cell, indices) = (name.cell(target), 0..name.count.max(1).into());
            let index = value - i64::from(cell.value);
            (cell.is_printed && indices.contains(&index) && name.has_its_needs(target))
                .then_some((name, index))
        })
    }

    /// The same, for a table whose names have no indices.
    pub fn text_of(table: &'static [Self], value: i64, target: &Target) -> Option<&'static str> {
        Self::of(table, value, target).map(|(name, _)| name.text)
    }
}

impl Special {
    #[inline]
    fn row(self) -> &'static Name {
        &isa::SPECIAL_REGISTERS[self as usize]
    }

    #[inline]
    pub fn exists_on(self, target: &Target) -> bool {
        self.row().value_on(target).is_some()
    }

    /// The operand code, of the low half for a pair.
    #[inline]
    pub fn code(self, target: &Target) -> u32 {
        self.row().cell(target).value
    }

    /// The register with this code, and for a pair which half the code is.
    pub fn from_code(code: u32, target: &Target) -> Option<(Self, u16)> {
        Self::ALL.into_iter().find_map(|special| {
            let cell = special.row().cell(target);
            let half = code.checked_sub(cell.value)?;
            (cell.is_printed && half <= u32::from(special.is_pair()))
                .then_some((special, half as u16))
        })
    }
}
