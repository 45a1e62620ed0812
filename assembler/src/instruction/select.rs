//! Fits the operands as written to a form's slots.

use crate::diagnostic::OperandError;
use crate::isa::{Class, Form, Kind, Mnemonic, Named, Slot, Trait, Type, Variant};
use crate::model::{Half, Instruction, Modifiers, Operand, Partner, Value};
use crate::operand::constant;
use crate::syntax::Cursor;
use crate::target::Target;

#[inline(always)]
fn accepts(form: &Form, slot: &Slot, operand: &Operand, target: &Target) -> bool {
    match slot.kind {
        Kind::Class(class) => {
            class.accepts(operand, target)
                && !(form.variant == Variant::Vop3Dpp && is_unknown_pattern(form, class, operand))
        }
        Kind::Named(Named::Partner) => operand.get() == Some(Partner(Some(form.partner))),
        Kind::Named(named) => named.accepts(operand),
    }
}

/// Under DPP, LLVM knows the inline floats of a 16-bit dot product only as reals, not by their bits.
fn is_unknown_pattern(form: &Form, class: Class, operand: &Operand) -> bool {
    form.shape().is(Trait::Dot)
        && !form.shape().is(Trait::PackedMath)
        && class.constant != Type::F16
        && matches!(operand.value, Value::Integer(0x3000..=0xc400))
}

/// The target's forms of a mnemonic. Of the dozens of pairs that start with it, only those that go
/// on as written.
#[inline]
pub(super) fn candidates<'t>(
    mnemonic: &Mnemonic,
    operands: &[Operand],
    target: &'t Target,
) -> impl Iterator<Item = &'static Form> + use<'t> {
    let partner = match mnemonic.forms().first() {
        Some(form) if form.partner != Form::SINGLE => {
            operands.iter().find_map(Operand::get).unwrap_or_default()
        }
        _ => Partner(Some(Form::SINGLE)),
    };
    let count = operands.len();
    mnemonic.forms_in(target.generation()).filter(move |form| {
        // One branch, where three would be hard to predict.
        (Partner(Some(form.partner)) == partner)
            & target.meets(form.requirement)
            & form.takes_operand_count(count)
    })
}

/// The index of the first operand that does not fit, or their number if one is missing.
#[inline]
pub(super) fn mismatch(form: &Form, operands: &[Operand], target: &Target) -> Option<usize> {
    let mut next = 0;
    for slot in form.shape().slots() {
        match operands.get(next) {
            Some(operand) if accepts(form, slot, operand, target) => next += 1,
            _ if slot.optional => {}
            _ => return Some(next),
        }
    }
    (next < operands.len()).then_some(next)
}

impl Instruction<'_> {
    /// Takes operands that fit the form, and supplies those that were left out.
    #[inline]
    pub(super) fn fill(&mut self, written: &[Operand], cursor: &mut Cursor) {
        let (target, wide) = (self.target, self.takes_literal64());
        let mut written = written.iter().peekable();
        for slot in self.shape.slots() {
            let given = written
                .next_if(|operand| !slot.optional || accepts(self.form, slot, operand, target));
            let mut operand = match (given, slot.kind) {
                (Some(operand), _) => *operand,
                (None, Kind::Named(named)) => named.omitted(self.loc),
                (None, Kind::Class(_)) => Operand::implied(Value::Off, self.loc),
            };
            match (operand.value, slot.kind) {
                (Value::Register(register), _) => {
                    operand.modifiers.set(Modifiers::HIGH, register.half == Some(Half::High))
                }
                (_, Kind::Class(class)) => {
                    let is_exact = constant::settle(&mut operand, class, wide, target);
                    if !is_exact {
                        cursor.warn(self.loc, OperandError::InexactDouble);
                    }
                }
                (Value::Float(real), _) => operand.value = Value::Integer(real.to_bits() as i64),
                _ => {}
            }
            self.operands.push(operand);
        }
        for slot in self.shape.slots() {
            if let Kind::Named(named) = slot.kind {
                named.after_match(self);
            }
        }
    }
}
