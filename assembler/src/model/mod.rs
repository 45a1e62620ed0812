//! An instruction as data: a form from the tables, and a value for each of its operands.
//!
//! The layers above parse, check, encode, decode and print these types.

mod cache_policy;
mod contents;
mod instruction;
mod lookup;
mod named;
mod operand;
mod register;

pub(crate) use cache_policy::{Access, CachePolicy};
pub(crate) use contents::Contents;
pub(crate) use instruction::SOURCES;
pub use instruction::{Instruction, RegisterCounts};
pub(crate) use named::{
    Attribute, BitList, Code, Dimension, HardwareRegister, Keyword, LanePattern, NamedValue,
    Partner, Typed,
};
pub(crate) use operand::{Modifiers, Operand, Value};
pub(crate) use register::{File, Half, Register};
