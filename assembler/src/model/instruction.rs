//! One instruction of one target.

use arrayvec::ArrayVec;

use super::{Access, Contents, File, Operand, Register, Typed};
use crate::diagnostic::ErrorKind;
use crate::isa::{Class, FORMS, Family, Field, Form, MAX_OPERANDS, Named, Shape, Slot, Trait};
use crate::syntax::{Error, Loc, Result};
use crate::target::{Feature, Target};

/// The fields of a vector instruction's sources.
pub(crate) const SOURCES: [Field; 3] = [Field::Src0, Field::Src1, Field::Src2];

/// A form of one target, with a value for each of its operands.
#[derive(Clone, Debug)]
pub struct Instruction<'t> {
    pub(crate) target: &'t Target,
    pub(crate) form: &'static Form,
    pub(crate) shape: &'static Shape,
    /// One for each of the shape's slots.
    pub(crate) operands: ArrayVec<Operand, MAX_OPERANDS>,
    pub(crate) contents: Contents,
    /// Where the mnemonic was written.
    pub(crate) loc: Loc,
}

/// For each register file, one more than the highest index that an instruction names, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterCounts {
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
}

impl<'t> Instruction<'t> {
    #[inline]
    pub(crate) fn new(target: &'t Target, form: &'static Form, loc: Loc) -> Self {
        Self {
            target,
            form,
            shape: form.shape(),
            operands: ArrayVec::new(),
            contents: Contents::ANYTHING,
            loc,
        }
    }

    /// Room to parse or decode into. An instruction is too large to be returned without cost.
    #[inline]
    pub(crate) fn blank(target: &'t Target, loc: Loc) -> Self {
        Self::new(target, &FORMS[0], loc)
    }

    /// Starts over as another form, with no operands.
    #[inline]
    pub(crate) fn reset(&mut self, form: &'static Form, shape: &'static Shape) {
        (self.form, self.shape) = (form, shape);
        self.operands.clear();
    }

    /// The mnemonic, without the suffix of its form.
    pub fn mnemonic(&self) -> &'static str {
        self.form.mnemonic().name()
    }

    pub fn family(&self) -> Family {
        self.shape.family
    }

    pub fn register_counts(&self) -> RegisterCounts {
        let mut counts = RegisterCounts::default();
        for register in self.operands.iter().filter_map(Operand::register) {
            let end_in = |file| if register.file == file { register.end() } else { 0 };
            counts.sgprs = counts.sgprs.max(end_in(File::Sgpr));
            counts.vgprs = counts.vgprs.max(end_in(File::Vgpr));
            counts.agprs = counts.agprs.max(end_in(File::Agpr));
        }
        counts
    }

    #[inline]
    pub(crate) fn is(&self, wanted: Trait) -> bool {
        self.shape.is(wanted)
    }

    #[inline]
    pub(crate) fn slots(&self) -> impl Iterator<Item = (&'static Slot, &Operand)> + Clone {
        self.shape.slots().zip(&self.operands)
    }

    #[inline]
    pub(crate) fn operand(&self, field: Field) -> Option<&Operand> {
        self.operands.get(self.shape.position(field)?)
    }

    #[inline]
    pub(crate) fn operand_mut(&mut self, field: Field) -> Option<&mut Operand> {
        self.operands.get_mut(self.shape.position(field)?)
    }

    #[inline]
    pub(crate) fn class(&self, field: Field) -> Option<Class> {
        self.shape.slot(self.shape.position(field)?).class()
    }

    /// The bits of a field's value that the encoding has room for.
    #[inline]
    pub(crate) fn stored_bits(&self, field: Field) -> u32 {
        let position = self.shape.position(field);
        position.map_or(0, |position| self.shape.slot(position).stored)
    }

    #[inline]
    pub(crate) fn register(&self, field: Field) -> Option<Register> {
        self.operand(field)?.register()
    }

    /// The value in a field, or its type's default if the form has none there.
    #[inline]
    pub(crate) fn value<T: Typed>(&self, field: Field) -> T {
        self.operand(field).and_then(Operand::get).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn number(&self, field: Field) -> i64 {
        self.value(field)
    }

    #[inline]
    pub(crate) fn flag(&self, field: Field) -> bool {
        self.value(field)
    }

    /// Replaces the value of the named operand in a field, if the form has one.
    #[inline]
    pub(crate) fn set(&mut self, field: Field, value: impl Typed) {
        if let Some(operand) = self.operand_mut(field) {
            operand.value = value.into_value();
        }
    }

    /// Fails at a field's operand, or at the mnemonic if that was not written.
    pub(crate) fn fail<T>(&self, field: Field, error: impl Into<ErrorKind>) -> Result<T> {
        Err(Error::new(self.operand(field).map_or(self.loc, |operand| operand.loc), error))
    }

    /// The operand of a named kind, whichever field holds it.
    #[inline]
    pub(crate) fn named(&self, kind: Named) -> Option<&Operand> {
        self.operands.iter().find(|operand| operand.is(kind))
    }

    /// Fails at a named operand, or at the mnemonic if that was not written.
    pub(crate) fn fail_at<T>(&self, kind: Named, error: impl Into<ErrorKind>) -> Result<T> {
        Err(Error::new(self.named(kind).map_or(self.loc, |operand| operand.loc), error))
    }

    pub(crate) fn access(&self) -> Access {
        if self.is(Trait::Atomic) {
            Access::Atomic
        } else if self.is(Trait::Store) {
            Access::Store
        } else {
            Access::Load
        }
    }

    /// Whether a literal may have 64 bits: only after an encoding of one dword.
    #[inline]
    pub(crate) fn takes_literal64(&self) -> bool {
        self.shape.size == 4 && self.target.has(Feature::Has64BitLiterals)
    }
}
