//! Parses and checks directives. Each hands its result to the streamer.

pub(super) mod amdgpu;
mod arguments;
mod assignment;
mod conditional;
mod data;
mod frame;
mod include;
mod line;
mod linking;
mod macros;
mod message;
mod repeat;
mod section;
mod space;
mod symbol;

use std::borrow::Cow;
use std::fmt;

pub(super) use self::assignment::{Redefinition, assignment};
pub(super) use self::conditional::conditional;
pub(super) use self::macros::call_macro;
use super::parser::Parser;
use crate::diagnostic::ErrorKind;
use crate::syntax::{Error, Loc, Result};
use crate::target::Feature;

/// A directive's name, in lower case, and where it is written.
#[derive(Clone, Copy)]
struct Directive<'a> {
    name: &'a [u8],
    loc: Loc,
}

impl Directive<'_> {
    fn error(self, kind: impl Into<ErrorKind>) -> Error {
        Error::new(self.loc, kind)
    }

    /// Refuses the directive in a release that does not have it.
    fn require(self, change: Feature, parser: &Parser) -> Result {
        if parser.settings.target.has(change) {
            Ok(())
        } else {
            Err(self.error("unknown directive"))
        }
    }
}

impl fmt::Display for Directive<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.escape_ascii().fmt(f)
    }
}

/// Parses and carries out a directive. The cursor is after its name.
type Handler = fn(&mut Parser, Directive) -> Result;

/// Finds the handler of a directive among those of one file.
type Lookup = fn(&[u8]) -> Option<Handler>;

const ANY_CASE: [Lookup; 11] = [
    assignment::handler,
    symbol::handler,
    data::handler,
    space::handler,
    macros::handler,
    repeat::handler,
    include::handler,
    line::handler,
    frame::handler,
    linking::handler,
    message::handler,
];

/// As in LLVM, the directives of ELF and of the target must be written in lower case.
const LOWER_CASE_ONLY: [Lookup; 3] = [amdgpu::handler, section::handler, symbol::elf_handler];

pub(super) fn run(parser: &mut Parser, written: &[u8], loc: Loc) -> Result {
    let name = &*lower_case(written);
    let exact = LOWER_CASE_ONLY.iter().filter(|_| name == written);
    match ANY_CASE.iter().chain(exact).find_map(|lookup| lookup(name)) {
        Some(handler) => handler(parser, Directive { name, loc }),
        None => Err(Error::new(loc, "unknown directive")),
    }
}

#[inline]
pub(super) fn lower_case(name: &[u8]) -> Cow<'_, [u8]> {
    if name.iter().fold(false, |found, byte| found | byte.is_ascii_uppercase()) {
        name.to_ascii_lowercase().into()
    } else {
        name.into()
    }
}
