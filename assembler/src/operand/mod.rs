//! How each kind of operand is parsed, encoded, decoded and printed.

pub(crate) mod class;
pub(crate) mod constant;
pub(crate) mod image_size;
mod inline;
pub(crate) mod named;
mod parser;
mod printer;
mod register_parser;
mod source_parser;

pub(crate) use parser::{Parser, Written};
pub(crate) use printer::{Printer, append_part};
