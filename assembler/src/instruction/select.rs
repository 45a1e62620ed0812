//! Fits the operands as written to a form's slots.

use super::spelling::Suffix;
use crate::diagnostic::OperandError;
use crate::isa::{
    Candidate, Class, Family, Form, Kind, Mnemonic, Named, Shape, Slot, Trait, Type, Variant,
};
use crate::model::{Contents, Half, Instruction, Modifiers, Operand, Partner, Value};
use crate::operand::constant;
use crate::syntax::Cursor;
use crate::target::Target;

#[inline(always)]
fn accepts(form: &Form, slot: &Slot, operand: &Operand, target: &Target) -> bool {
    match slot.kind {
        Kind::Class(class) => {
            class.accepts(operand, target) && !is_unknown_pattern(form, class, operand)
        }
        Kind::Named(Named::Partner) => operand.get() == Some(Partner(Some(form.partner))),
        Kind::Named(named) => named.accepts(operand),
    }
}

/// Under DPP, LLVM knows the inline floats of a 16-bit dot product only as reals, not by their bits.
#[inline(always)]
fn is_unknown_pattern(form: &Form, class: Class, operand: &Operand) -> bool {
    matches!(operand.value, Value::Integer(0x3000..=0xc400))
        && form.variant == Variant::Vop3Dpp
        && form.shape().is(Trait::Dot)
        && !form.shape().is(Trait::PackedMath)
        && class.constant != Type::F16
}

/// The target's forms of a mnemonic that the operands may fit. Of the dozens of pairs that start
/// with it, those are the ones that go on as written. A DPP control fits only its own family.
#[inline]
pub(super) fn candidates<'t>(
    mnemonic: &Mnemonic,
    suffix: Suffix,
    operands: &[Operand],
    target: &'t Target,
) -> impl Iterator<Item = &'static Candidate> + use<'t> {
    let partner = match mnemonic.family {
        Some(Family::Vopd | Family::Vopd3) => {
            operands.iter().find_map(Operand::get).unwrap_or_default()
        }
        _ => Partner(Some(Form::SINGLE)),
    };
    let (all, count) = (mnemonic.candidates_in(target.generation()), operands.len());
    let pairs = all.iter().filter(move |it| Partner(Some(it.partner)) == partner);
    let dpp = operands.iter().rev().find_map(|operand| match operand.kind? {
        Named::DppCtrl => Some(Family::Dpp16),
        Named::Dpp8 => Some(Family::Dpp8),
        _ => None,
    });
    let pairs = pairs.filter(move |it| dpp.is_none_or(|family| it.family == family));
    // One branch, where three would be hard to predict.
    let may_fit = move |it: &&Candidate| {
        target.meets(it.requirement) & suffix.allows(it.variant) & it.takes_operand_count(count)
    };
    pairs.filter(may_fit)
}

/// Gives `take` each slot with its operand, if one is written for it. The error is the index of the
/// first operand that does not fit, or their number if one is missing.
#[inline(always)]
pub(super) fn fit(
    (form, shape): (&Form, &Shape),
    operands: &[Operand],
    target: &Target,
    mut take: impl FnMut(&Slot, Option<&Operand>),
) -> Result<(), usize> {
    let mut next = 0;
    for slot in shape.slots() {
        match operands.get(next) {
            Some(operand) if accepts(form, slot, operand, target) => {
                take(slot, Some(operand));
                next += 1;
            }
            _ if slot.optional => take(slot, None),
            _ => return Err(next),
        }
    }
    if next < operands.len() { Err(next) } else { Ok(()) }
}

impl Instruction<'_> {
    /// Becomes the candidate, if the operands fit it, and supplies those that were left out.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        candidate: &Candidate,
        written: &[Operand],
        cursor: &mut Cursor,
    ) -> bool {
        self.reset(candidate.form(), candidate.shape());
        let mut contents = Contents::NONE;
        let fits = fit((self.form, self.shape), written, self.target, |slot, given| {
            given.inspect(|operand| contents.add(operand));
            self.operands.push(match (given, slot.kind) {
                (Some(operand), _) => *operand,
                (None, Kind::Named(named)) => named.omitted(self.loc),
                (None, Kind::Class(_)) => Operand::implied(Value::Off, self.loc),
            });
        });
        if fits.is_err() {
            return false;
        }
        self.contents = contents;
        if contents.has(Contents::CONSTANT) | contents.has(Contents::HIGH_HALF) {
            self.settle(cursor);
        }
        self.shape.hooks().for_each(|named| named.after_match(self));
        true
    }

    /// Turns constants into the bits of their slots' types, and high halves into modifiers.
    fn settle(&mut self, cursor: &mut Cursor) {
        let wide = self.takes_literal64();
        for (slot, operand) in self.shape.slots().zip(&mut self.operands) {
            match (operand.value, slot.kind) {
                (Value::Register(register), _) => {
                    operand.modifiers.set(Modifiers::HIGH, register.half == Some(Half::High));
                }
                (Value::Integer(_) | Value::Float(_), Kind::Class(class)) => {
                    let is_exact = constant::settle(operand, class, wide, self.target);
                    if !is_exact {
                        cursor.warn(self.loc, OperandError::InexactDouble);
                    }
                }
                (Value::Float(real), _) => operand.value = Value::Integer(real.to_bits() as i64),
                _ => {}
            }
        }
    }
}
