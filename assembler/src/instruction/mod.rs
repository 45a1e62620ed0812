//! One instruction, between its text and its bytes.

pub(crate) mod api;
mod cache;
mod decode;
mod diagnose;
mod encode;
mod operand_list;
mod parse;
mod print;
mod select;
mod spelling;
#[cfg(test)]
mod tests;
mod unused;

pub use cache::{Decoder, Lister, Openings};
pub use decode::{decode, departure_in};
pub use encode::{Encoding, Fixup, FixupKind};
pub use parse::Opening;

pub use crate::isa::Family;
pub use crate::model::{Instruction, RegisterCounts};
