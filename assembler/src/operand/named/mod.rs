//! Operands with a syntax of their own. Each name that `isa/` declares with `operand` or
//! `modifier` is a static here, in capitals.

mod buffer_format;
mod cache_policy;
mod data_share;
mod dpp;
mod dual;
mod export;
mod image;
mod interpolation;
mod matrix;
mod memory;
mod packed;
mod scalar;
mod sdwa;
mod simple;
mod swizzle;
mod vector;

pub(crate) use buffer_format::*;
pub(crate) use cache_policy::*;
pub(crate) use data_share::*;
pub(crate) use dpp::*;
pub(crate) use dual::*;
pub(crate) use export::*;
pub(crate) use image::*;
pub(crate) use interpolation::*;
pub(crate) use matrix::*;
pub(crate) use memory::*;
pub(crate) use packed::*;
pub(crate) use scalar::*;
pub(crate) use sdwa::*;
pub(crate) use swizzle::*;
pub(crate) use vector::*;

use super::{Operand, Parser, Printer, Value};
use crate::instruction::Instruction;
use crate::isa::{Named, Slot, with_syntax};
use crate::syntax::Result;
use crate::target::Target;

/// How one kind of named operand is parsed, encoded, decoded and printed. Its value is a number.
pub(crate) trait Syntax {
    /// Parses the operand, or gives `None` and takes nothing if something else is here.
    fn parse(&self, _parser: &mut Parser) -> Result<Option<i64>> {
        Ok(None)
    }

    /// The same, for a kind that may also give something else than a number.
    fn parse_value(&self, own: Named, parser: &mut Parser) -> Result<Option<Value>> {
        Ok(self.parse(parser)?.map(|number| Value::Named(own, number)))
    }

    /// Writes the operand. A modifier writes the space before it, and may write nothing.
    fn print(&self, value: i64, printer: &mut Printer);

    /// Whether an operand as written can fill a slot of this kind, which is `own`.
    fn accepts(&self, own: Named, operand: &Operand, _target: &Target) -> bool {
        operand.is(own)
    }

    /// The value of an optional operand that is left out.
    fn default(&self, _target: &Target) -> i64 {
        0
    }

    fn encode(&self, value: i64, _target: &Target) -> u32 {
        value as u32
    }

    /// The value that the slot's bits stand for, if they are valid.
    fn decode(&self, code: u32, _slot: &Slot, _target: &Target) -> Option<i64> {
        Some(code.into())
    }

    /// Acts on the other operands once a form is chosen, before the rules are checked.
    fn after_match(&self, _value: i64, _instruction: &mut Instruction) {}

    /// Acts on the other operands once all are decoded. False rejects the encoding.
    fn after_decode(&self, _instruction: &mut Instruction) -> bool {
        true
    }
}

/// Each method is that of the kind's static.
impl Named {
    #[inline]
    pub(crate) fn parse(self, parser: &mut Parser) -> Result<Option<Value>> {
        with_syntax!(self, |syntax| syntax.parse_value(self, parser))
    }

    #[inline]
    pub(crate) fn print(self, value: i64, printer: &mut Printer) {
        with_syntax!(self, |syntax| syntax.print(value, printer))
    }

    #[inline]
    pub(crate) fn accepts(self, operand: &Operand, target: &Target) -> bool {
        with_syntax!(self, |syntax| syntax.accepts(self, operand, target))
    }

    #[inline]
    pub(crate) fn default(self, target: &Target) -> i64 {
        with_syntax!(self, |syntax| syntax.default(target))
    }

    #[inline]
    pub(crate) fn encode(self, value: i64, target: &Target) -> u32 {
        with_syntax!(self, |syntax| syntax.encode(value, target))
    }

    #[inline]
    pub(crate) fn decode(self, code: u32, slot: &Slot, target: &Target) -> Option<i64> {
        with_syntax!(self, |syntax| syntax.decode(code, slot, target))
    }

    #[inline]
    pub(crate) fn after_match(self, value: i64, instruction: &mut Instruction) {
        with_syntax!(self, |syntax| syntax.after_match(value, instruction))
    }

    #[inline]
    pub(crate) fn after_decode(self, instruction: &mut Instruction) -> bool {
        with_syntax!(self, |syntax| syntax.after_decode(instruction))
    }
}

/// The bits of a constant that has no modifier. Those of a real are a double's.
pub(crate) fn plain_integer(operand: &Operand) -> Option<i64> {
    match operand.value {
        _ if operand.modifiers.has(super::Modifiers::INPUT) => None,
        Value::Integer(number) => Some(number),
        Value::Float(real) => Some(real.to_bits() as i64),
        _ => None,
    }
}
