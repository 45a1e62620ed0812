//! The instructions of a target, and the forms that each comes in.

use std::collections::BTreeSet;
use std::fmt;

use super::{EncodedInstruction, Error};
use crate::instruction::spelling::Spelling;
use crate::instruction::{Family, Instruction, decode};
use crate::isa::{self, Field, Kind, MNEMONICS, Member, Mnemonic, Named, Slot, Trait, Variant};
use crate::target::{Feature, Target};

/// One way to encode an instruction: its `_e32`, `_e64`, SDWA or DPP variant, its addressing mode,
/// whether it returns a value. Register widths, the length of an address list, the wave size and
/// optional modifiers make no other form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form {
    pub family: Family,
    /// Without a suffix. Of a dual-issue pair, the first.
    pub mnemonic: &'static str,
    /// The mnemonic with its suffix and the operands that cannot be left out, such as
    /// `s_add_u32 sdst, src0, src1`. No two forms of a target share it.
    pub syntax: String,
}

impl Form {
    pub(super) fn of(form: &isa::Form) -> Self {
        let (shape, mnemonic) = (form.shape(), form.mnemonic().name());
        let mut syntax = format!("{mnemonic}{}", shape.suffix());
        let (mut is_first, mut in_list) = (true, false);
        for slot in shape.slots().filter(|slot| !slot.optional) {
            if !in_list {
                syntax += if is_first || slot.modifier { " " } else { ", " };
                syntax += operand_name(form, slot);
            }
            is_first = slot.kind == Kind::Named(Named::Partner);
            in_list ^= matches!(slot.kind, Kind::Named(Named::ListStart | Named::ListEnd));
        }
        // llvm-mc prints all forms of `v_nop` alike.
        if syntax == mnemonic {
            syntax += match form.variant {
                Variant::Vop3 => "_e64",
                Variant::Sdwa | Variant::Sdwa9 => "_sdwa",
                _ => "",
            };
        }
        Self { family: shape.family, mnemonic, syntax }
    }

    /// Bytes say what an instruction is. Text may be only another way to write it.
    fn of_parsed(instruction: &Instruction) -> Self {
        let decoded = decode(instruction.target, instruction.encode().bytes());
        Self::of(decoded.map_or(instruction.form, |decoded| decoded.instruction.form))
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.syntax)
    }
}

pub(super) fn operand_name(form: &isa::Form, slot: &Slot) -> &'static str {
    match (slot.kind, slot.field) {
        (Kind::Named(Named::Then), _) => "::",
        (Kind::Named(Named::Partner), _) => Mnemonic::at(form.partner).name(),
        (Kind::Named(Named::ListStart), _) => "[vaddr, ...]",
        (Kind::Named(Named::BufferTfe), _) => "tfe",
        (Kind::Named(named), _) => named.name(),
        (Kind::Class(_), Some(field)) => field.name(),
        (Kind::Class(class), None) if class.has(Member::Vcc) => "vcc",
        (Kind::Class(class), None) if class.has(Member::Mandatory) => "literal",
        (Kind::Class(class), None) if class.has(Member::Off) => "off",
        (Kind::Class(_), None) => "m0",
    }
}

impl Target {
    /// Every form of every instruction that the target has, by family and mnemonic.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let has_it = |gpu| {
    ///     let forms = Target::named(gpu, "").unwrap().forms();
    ///     forms.iter().any(|form| form.mnemonic == "s_fmaak_f32")
    /// };
    /// assert!(has_it("gfx1150") && !has_it("gfx1100"));
    /// ```
    pub fn forms(&self) -> BTreeSet<Form> {
        let forms = MNEMONICS.iter().flat_map(|name| self.encoded_forms(name));
        forms.map(Form::of).collect()
    }

    /// The form that `text` assembles to. Its operands may name symbols.
    pub fn form_of(&self, text: &str) -> Result<Form, Error> {
        Ok(Form::of_parsed(&self.parse(text)?.0))
    }

    /// The family of a mnemonic as written, whatever its operands. If the target lacks the
    /// instruction, the family that it has on other GPUs.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Family, Target};
    /// let target = Target::named("gfx900", "")?;
    /// assert_eq!(target.family_of("v_mov_b32_e64"), Some(Family::Vop3));
    /// assert_eq!(target.family_of("s_clause"), Some(Family::Sopp));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn family_of(&self, mnemonic: &str) -> Option<Family> {
        let spelling = Spelling::read(mnemonic.as_bytes());
        let mnemonic = Mnemonic::at(Mnemonic::index_of(spelling.stem)?).resolve(self);
        let mut forms = mnemonic.forms_on(self).chain(mnemonic.forms());
        Some(forms.find(|form| spelling.suffix.allows(form.variant))?.shape().family)
    }

    pub(super) fn encoded_forms(
        &self,
        mnemonic: &Mnemonic,
    ) -> impl Iterator<Item = &'static isa::Form> {
        // A GPU may still decode an instruction whose name it has given to another.
        let has_its_name =
            |form: &&isa::Form| std::ptr::eq(form.mnemonic().resolve(self), form.mnemonic());
        let forms = mnemonic.forms_on(self).filter(has_its_name);
        forms.filter(|form| !is_only_spelling(form) && !self.always_refuses(form))
    }

    /// Some forms are there only so that llvm-mc's message about them can be given.
    fn always_refuses(&self, form: &isa::Form) -> bool {
        let shape = form.shape();
        let class = |field| shape.slot(shape.position(field)?).class();
        let has_wide_source = class(Field::Src0).is_some_and(|class| class.dwords() > 1);
        shape.is(Trait::Store) && shape.position(Field::BufferTfe).is_some()
            || shape.is(Trait::NoCoordinates) && shape.position(Field::ListStart).is_some()
            || form.variant == Variant::Dpp && has_wide_source && !self.has(Feature::Dpp64bit)
    }
}

/// Where an image's address is always a list, the decoder shortens the longest one. So one register
/// alone is a form of its own, unless the image is multisampled and needs more.
fn is_only_spelling(form: &isa::Form) -> bool {
    let shape = form.shape();
    let is_lone_address = shape.position(Field::Dim).is_some()
        && shape.position(Field::ListStart).is_none()
        && !shape.is(Trait::Msaa);
    shape.is(Trait::Spelling) && !is_lone_address
}

impl EncodedInstruction<'_> {
    /// Its entry in [`Target::forms`], unless it was decoded and the assembler would refuse it.
    pub fn form(&self) -> Form {
        match self.instruction.loc {
            crate::syntax::Loc::UNKNOWN => Form::of(self.instruction.form),
            _ => Form::of_parsed(&self.instruction),
        }
    }

    /// The family and mnemonic of its [`form`](Self::form), if it was decoded.
    pub fn family_and_mnemonic(&self) -> (Family, &'static str) {
        (self.instruction.shape.family, self.instruction.form.mnemonic().name())
    }

    /// Whether both were decoded by one entry of the tables, and so surely have the same form.
    pub fn is_decoded_like(&self, other: &Self) -> bool {
        std::ptr::eq(self.instruction.form, other.instruction.form)
    }
}
