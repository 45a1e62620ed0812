//! Mnemonics of all GPUs, with their forms and aliases.

use twox_hash::XxHash3_64;

use super::*;

#[derive(Debug)]
pub(crate) struct Mnemonic {
    pub(super) name: Span,
    pub(super) forms: Span,
    pub(super) aliases: Span,
    /// The family of its first form. An alias has none.
    pub family: Option<Family>,
    /// An index into `VIEWS` for each generation.
    pub(super) views: [u16; Generation::ALL.len()],
}

/// A mnemonic in one generation.
pub(crate) struct View {
    pub(super) forms: Span,
    pub(super) grammars: Span,
}

/// What a mnemonic's forms with one requirement take at each position.
pub(crate) struct Grammar {
    pub requirement: u16,
    pub(super) parsers: Span,
    pub positions: Positions,
}

/// For each syntax, a bit for each position in the operand list at which some form takes it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Positions {
    pub named: u32,
    /// `-x`, `|x|`, `neg(x)` and `abs(x)`.
    pub negated: u32,
    /// The same, where `x` need not be a register.
    pub negated_constant: u32,
    /// `sext(x)`.
    pub extended: u32,
    pub extended_constant: u32,
    pub off: u32,
    /// `rsrcidx(x)`.
    pub index: u32,
}

impl Mnemonic {
    #[inline]
    pub fn index_of(name: &[u8]) -> Option<u16> {
        let mut place = XxHash3_64::oneshot(name) as usize;
        loop {
            let index = MNEMONIC_BY_HASH[place % MNEMONIC_BY_HASH.len()];
            // A free place, which ends the search, holds no mnemonic's index.
            if MNEMONICS.get(usize::from(index))?.name_bytes() == name {
                return Some(index);
            }
            place = place.wrapping_add(1);
        }
    }

    #[inline]
    pub fn at(index: u16) -> &'static Self {
        &MNEMONICS[usize::from(index)]
    }

    #[inline]
    pub fn name(&self) -> &'static str {
        &MNEMONIC_NAMES[self.name.range()]
    }

    #[inline]
    pub fn name_bytes(&self) -> &'static [u8] {
        &MNEMONIC_NAMES.as_bytes()[self.name.range()]
    }

    /// The forms on all GPUs, in the order in which they are tried.
    #[inline]
    pub fn forms(&self) -> &'static [Form] {
        &FORMS[self.forms.range()]
    }

    /// The forms that some GPU of the generation has in some mode.
    #[inline]
    pub fn candidates_in(&self, generation: Generation) -> &'static [Candidate] {
        &CANDIDATES[self.view(generation).forms.range()]
    }

    #[inline]
    fn view(&self, generation: Generation) -> &'static View {
        &VIEWS[usize::from(self.views[generation as usize])]
    }

    /// Whether some GPU of the release has it, and not only as the second half of dual-issue pairs.
    pub fn starts_statements_in(&self, release: Release) -> bool {
        self.forms().iter().any(|form| release.can_meet(form.requirement))
            || self.aliases().iter().any(|&(requirement, _)| release.can_meet(requirement))
    }

    /// The mnemonics that this spelling may stand for, each after the requirement for it.
    #[inline]
    pub fn aliases(&self) -> &'static [(u16, u16)] {
        &ALIASES[self.aliases.range()]
    }

    #[inline]
    pub fn grammars_in(&self, generation: Generation) -> &'static [Grammar] {
        &GRAMMARS[self.view(generation).grammars.range()]
    }
}

impl Grammar {
    /// The named operands that may stand at a position.
    #[inline]
    pub fn named_at(&self, position: u32) -> impl Iterator<Item = Named> + use<> {
        let parsers = PARSERS[self.parsers.range()].iter();
        parsers.filter(move |(_, positions)| positions & position != 0).map(|(named, _)| *named)
    }
}

impl std::ops::BitOr for Positions {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            named: self.named | other.named,
            negated: self.negated | other.negated,
            negated_constant: self.negated_constant | other.negated_constant,
            extended: self.extended | other.extended,
            extended_constant: self.extended_constant | other.extended_constant,
            off: self.off | other.off,
            index: self.index | other.index,
        }
    }
}
