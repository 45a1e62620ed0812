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

use std::sync::OnceLock;

use super::{Parser, Printer};
use crate::isa::{Named, Slot, with_syntax};
use crate::model::{Code, Instruction, Modifiers, Operand, Typed, Value};
use crate::syntax::{Loc, Result};
use crate::target::Target;

/// How one kind of named operand is parsed, encoded, decoded and printed.
pub(crate) trait Syntax {
    type Value: Typed;

    /// Parses the operand, or gives `None` and takes nothing if something else is here.
    fn parse(&self, _parser: &mut Parser) -> Result<Option<Self::Value>> {
        Ok(None)
    }

    /// False if `parse` takes nothing that starts with this byte, which spares it the call.
    fn may_start_with(&self, _byte: u8) -> bool {
        true
    }

    /// As `parse`, for a kind that may also give an operand of another kind than `own`.
    fn parse_operand(&self, own: Named, parser: &mut Parser) -> Result<Option<Operand>> {
        let loc = parser.loc();
        Ok(self.parse(parser)?.map(|value| Operand::named(own, value, loc)))
    }

    /// Writes the operand. A modifier writes the space before it, and may write nothing.
    fn print(&self, value: Self::Value, printer: &mut Printer);

    /// Whether an operand as written can fill a slot of this kind, which is `own`.
    fn accepts(&self, own: Named, operand: &Operand) -> bool {
        operand.is(own)
    }

    /// The value of an optional operand that is left out.
    fn default(&self) -> Self::Value {
        Default::default()
    }

    fn encode(&self, value: Self::Value) -> u32 {
        value.code()
    }

    /// The value that the slot's bits stand for, if they are valid.
    fn decode(&self, code: u32, _slot: &Slot, _target: &Target) -> Option<Self::Value> {
        Some(Code::from_code(code))
    }

    /// Acts on the other operands once a form is chosen, before the rules are checked. This and
    /// the next are called only for the kinds that `isa/` declares with `hooks`.
    fn after_match(&self, _instruction: &mut Instruction) {}

    /// Acts on the other operands once all are decoded. False rejects the encoding.
    fn after_decode(&self, _instruction: &mut Instruction) -> bool {
        true
    }
}

/// Each method is that of the kind's static.
impl Named {
    /// A bit for each kind that may start with the byte.
    #[inline]
    pub(crate) fn starting_with(byte: u8) -> u128 {
        static KINDS: [OnceLock<u128>; 256] = [const { OnceLock::new() }; 256];
        const { assert!(Named::ALL.len() <= u128::BITS as usize) };
        *KINDS[usize::from(byte)].get_or_init(|| {
            let may_start = |kind: &Self| with_syntax!(kind, |syntax| syntax.may_start_with(byte));
            Self::ALL.into_iter().filter(may_start).map(|kind| 1 << kind as u32).sum()
        })
    }

    #[inline]
    pub(crate) fn parse(self, parser: &mut Parser) -> Result<Option<Operand>> {
        with_syntax!(self, |syntax| syntax.parse_operand(self, parser))
    }

    #[inline]
    pub(crate) fn print(self, operand: &Operand, printer: &mut Printer) {
        with_syntax!(self, |syntax| syntax.print(operand.get().unwrap_or_default(), printer))
    }

    #[inline]
    pub(crate) fn accepts(self, operand: &Operand) -> bool {
        with_syntax!(self, |syntax| syntax.accepts(self, operand))
    }

    /// The operand that was left out of the instruction at `loc`.
    #[inline]
    pub(crate) fn omitted(self, loc: Loc) -> Operand {
        self.unwritten(with_syntax!(self, |syntax| syntax.default().into_value()), loc)
    }

    /// The code of an operand that was left out.
    pub(crate) fn default_code(self) -> u32 {
        self.encode(&self.omitted(Loc::UNKNOWN))
    }

    /// The operand's code. That of a label is 0 until its place is known.
    #[inline(always)]
    pub(crate) fn encode(self, operand: &Operand) -> u32 {
        with_syntax!(self, |syntax| operand.get().map_or(0, |value| syntax.encode(value)))
    }

    #[inline(always)]
    pub(crate) fn decode(self, code: u32, slot: &Slot, target: &Target) -> Option<Operand> {
        let value = with_syntax!(self, |syntax| syntax.decode(code, slot, target)?.into_value());
        Some(self.unwritten(value, Loc::UNKNOWN))
    }

    #[inline]
    pub(crate) fn after_match(self, instruction: &mut Instruction) {
        with_syntax!(self, |syntax| syntax.after_match(instruction))
    }

    #[inline(always)]
    pub(crate) fn after_decode(self, instruction: &mut Instruction) -> bool {
        with_syntax!(self, |syntax| syntax.after_decode(instruction))
    }

    #[inline]
    fn unwritten(self, value: Value, loc: Loc) -> Operand {
        Operand { kind: Some(self), ..Operand::implied(value, loc) }
    }
}

/// The bits of a constant that has no modifier. Those of a real are a double's.
pub(crate) fn plain_integer(operand: &Operand) -> Option<i64> {
    match operand.value {
        _ if operand.modifiers.has(Modifiers::INPUT) => None,
        Value::Integer(number) => Some(number),
        Value::Float(real) => Some(real.to_bits() as i64),
        _ => None,
    }
}
