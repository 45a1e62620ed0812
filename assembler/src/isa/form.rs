//! Forms: the ways in which an instruction is written and encoded.

use super::*;

/// One mnemonic with one list of operands and one encoding.
#[derive(Debug)]
pub(crate) struct Form {
    /// The encoding with every operand's field clear.
    pub bits: u128,
    mnemonic: u16,
    /// That of the mnemonic, which a listing then need not load.
    name: Span,
    /// The second mnemonic of a dual-issue pair, else [`Form::SINGLE`].
    pub partner: u16,
    shape: u16,
    /// An index into `REQUIREMENTS`.
    pub requirement: u16,
    pub variant: Variant,
}

/// The indices are those of its mnemonic, partner, shape and requirement.
pub(super) const fn form(bits: u128, indices: [u16; 4], name: Span, variant: Variant) -> Form {
    let [mnemonic, partner, shape, requirement] = indices;
    Form { bits, mnemonic, name, partner, shape, requirement, variant }
}

/// A form in a mnemonic's list. It repeats what rules most forms out, so that those are never loaded.
pub(crate) struct Candidate {
    form: u16,
    shape: u16,
    pub partner: u16,
    pub requirement: u16,
    pub variant: Variant,
    pub family: Family,
    /// The fewest and the most operands that it can be written with.
    operand_counts: [u8; 2],
}

pub(super) const fn candidate(form: u16, operand_counts: [u8; 2]) -> Candidate {
    let Form { shape, partner, requirement, variant, .. } = FORMS[form as usize];
    let family = SHAPES[shape as usize].family;
    Candidate { form, shape, partner, requirement, variant, family, operand_counts }
}

impl Candidate {
    #[inline]
    pub fn form(&self) -> &'static Form {
        &FORMS[usize::from(self.form)]
    }

    #[inline]
    pub fn shape(&self) -> &'static Shape {
        &SHAPES[usize::from(self.shape)]
    }

    #[inline]
    pub fn takes_operand_count(&self, count: usize) -> bool {
        let [fewest, most] = self.operand_counts.map(usize::from);
        (fewest..=most).contains(&count)
    }
}

impl Form {
    pub const SINGLE: u16 = u16::MAX;

    #[inline]
    pub fn mnemonic(&self) -> &'static Mnemonic {
        &MNEMONICS[usize::from(self.mnemonic)]
    }

    /// A block of fixed size that starts with the name, which is quicker to copy than the name is.
    #[inline]
    pub fn padded_name(&self) -> Option<(&'static [u8; NAME_BLOCK], usize)> {
        let name = self.name.range();
        Some((MNEMONIC_NAMES.as_bytes()[name.start..].first_chunk()?, name.len()))
    }

    #[inline]
    pub fn shape(&self) -> &'static Shape {
        &SHAPES[usize::from(self.shape)]
    }

    pub fn needs(&self, feature: Feature) -> bool {
        REQUIREMENTS[usize::from(self.requirement)].needs().contains(&(feature, true))
    }
}

/// What forms with the same operands and layout have in common.
#[derive(Debug)]
pub(crate) struct Shape {
    pub(super) layout: u8,
    pub family: Family,
    /// In bytes, without a literal.
    pub size: u8,
    pub(super) suffix: u8,
    pub(super) traits: u128,
    /// The bits that the decoder compares with the form's.
    pub mask: u128,
    pub(super) slots: Span,
    pub(super) hooks: Span,
    /// Two bits for each slot: how much of the end of `, ` is printed before its operand.
    pub separators: u64,
    /// An index into `SLOT_POSITIONS`, whose rows give each field's slot, or `u8::MAX`. Many shapes
    /// share a row, which keeps the tables in the processor's caches.
    pub(super) positions: u16,
}

impl Shape {
    pub fn layout(&self) -> &'static Layout {
        &LAYOUTS[usize::from(self.layout)]
    }

    pub fn suffix(&self) -> &'static str {
        let (block, length) = self.padded_suffix();
        str::from_utf8(&block[..length]).unwrap_or_default()
    }

    /// A block of fixed size that starts with the suffix, which is quicker to copy.
    #[inline]
    pub fn padded_suffix(&self) -> (&'static [u8; 8], usize) {
        let (block, length) = &SUFFIXES[usize::from(self.suffix)];
        (block, usize::from(*length))
    }

    #[inline]
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits >> wanted as u32 & 1 == 1
    }

    /// The operands, in the order in which they are written.
    #[inline]
    pub fn slots(&self) -> impl ExactSizeIterator<Item = &'static Slot> + Clone + use<> {
        SLOT_LISTS[self.slots.range()].iter().map(|&slot| &SLOTS[usize::from(slot)])
    }

    #[inline]
    pub fn slot(&self, index: usize) -> &'static Slot {
        &SLOTS[usize::from(SLOT_LISTS[self.slots.range()][index])]
    }

    /// The kinds of its named operands that act on other operands.
    #[inline]
    pub fn hooks(&self) -> impl Iterator<Item = Named> + use<> {
        HOOKS[self.hooks.range()].iter().copied()
    }

    #[inline]
    pub fn position(&self, field: Field) -> Option<usize> {
        let position = SLOT_POSITIONS[usize::from(self.positions)][field as usize];
        (position != u8::MAX).then_some(position.into())
    }
}

pub(crate) struct Layout {
    pub(super) fields: Span,
}

impl Layout {
    /// Every field, those that share bits with others included.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &'static [Piece])> + Clone + use<> {
        LAYOUT_FIELDS[self.fields.range()]
            .iter()
            .map(|(name, pieces)| (LAYOUT_FIELD_NAMES[usize::from(*name)], &PIECES[pieces.range()]))
    }
}

/// The place of one operand in a form.
#[derive(Debug)]
pub(crate) struct Slot {
    /// Its index in `SLOTS`.
    pub id: u16,
    /// Its bits in the first two words of the encoding, if it has no others.
    pub mask: Option<[u64; 2]>,
    pub field: Option<Field>,
    pub kind: Kind,
    pub optional: bool,
    /// A space comes before it, not a comma.
    pub modifier: bool,
    pub(super) pieces: Span,
    /// The bits of the operand's code that the encoding holds.
    pub stored: u32,
    pub(super) inverted: u32,
}

impl Slot {
    #[inline]
    pub fn pieces(&self) -> &'static [Piece] {
        &PIECES[self.pieces.range()]
    }

    #[inline]
    pub fn read(&self, bits: &Bits) -> u32 {
        bits.read(self.pieces()) ^ self.inverted
    }

    #[inline]
    pub fn write(&self, bits: &mut Bits, code: u32) {
        bits.write(self.pieces(), code ^ self.inverted);
    }

    #[inline]
    pub fn class(&self) -> Option<Class> {
        match self.kind {
            Kind::Class(class) => Some(class),
            Kind::Named(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Class(Class),
    Named(Named),
}

/// The registers and constants that an operand may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub(super) members: u32,
    /// Bit `n - 1` is set if a register of `n` dwords fits.
    pub(super) widths: u32,
    pub constant: Type,
}

impl Class {
    /// No register, and a constant of 32 bits.
    pub const WORD: Self = Self { members: 0, widths: 1, constant: Type::B32 };

    #[inline]
    pub fn has(self, member: Member) -> bool {
        self.members >> member as u32 & 1 == 1
    }

    #[inline]
    pub fn has_any<const N: usize>(self, members: [Member; N]) -> bool {
        self.members & members.into_iter().fold(0, |all, member| all | 1 << member as u32) != 0
    }

    #[inline]
    pub fn has_width(self, dwords: u8) -> bool {
        self.widths.checked_shr(u32::from(dwords).wrapping_sub(1)).is_some_and(|bits| bits & 1 == 1)
    }

    /// The size of the smallest register that fits.
    #[inline]
    pub fn dwords(self) -> u8 {
        self.widths.trailing_zeros() as u8 + 1
    }
}

/// What a constant in an operand means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    B16,
    F16,
    Bf16,
    B32,
    F32,
    V2b16,
    V2f16,
    V2bf16,
    /// Two `f16`, where newer GPUs give an inline constant to both.
    Splat,
    B64,
    F64,
    V2b32,
    V2f32,
}
