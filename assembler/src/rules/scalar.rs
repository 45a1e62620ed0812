//! Rules of scalar instructions.

use crate::instruction::Instruction;
use crate::isa::{Field, Trait};
use crate::operand::{Special, Value};
use crate::syntax::{Error, Result};

/// Only one literal follows an instruction, so all sources that need one must agree on it.
pub(super) fn one_literal(instruction: &Instruction) -> Result {
    let (target, wide) = (instruction.target, instruction.takes_literal64());
    let mut first = None;
    for (slot, operand) in instruction.slots() {
        let mut literal = None;
        if let (Some(class), None) = (slot.class(), operand.register()) {
            class.encode(operand, wide, &mut literal, target);
        }
        let Some(literal) = literal else { continue };
        // Nothing says that a symbol will turn out to equal another value.
        let known = Some(literal).filter(|_| !matches!(operand.value, Value::Symbolic(_)));
        if first.is_some_and(|first| known.is_none() || first != known) {
            let message = "only one unique literal operand is allowed";
            return Err(Error::new(operand.loc, message));
        }
        first = Some(known);
    }
    Ok(())
}

/// gfx11 can no longer add a register to the count that it waits for.
pub(super) fn null_only(instruction: &Instruction) -> Result {
    match instruction.register(Field::Sdst) {
        Some(register) if instruction.is(Trait::NullOnly) && !register.is(Special::Null) => {
            instruction.fail(Field::Sdst, "src0 must be null")
        }
        _ => Ok(()),
    }
}
