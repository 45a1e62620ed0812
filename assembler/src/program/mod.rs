//! Whole programs: statements, directives and the files that they become.
//!
//! [`assemble`] reads statements one at a time. Each directive has one function that parses it,
//! prints it to the listing if the output is text, and hands it to the object if there is one.

mod amdgpu;
mod assembler;
mod comments;
mod directives;
mod disassembler;
mod expansion;
mod host;
mod instruction;
mod limits;
mod listing;
mod object;
mod reporting;
mod section;
mod settings;
mod statement;
mod transcript;
mod triple;

pub use assembler::assemble;
pub use disassembler::{ByteSyntax, disassemble};
pub use host::Host;
pub use settings::{FileType, Settings, Source};
pub use transcript::Transcript;
pub(crate) use transcript::append;
pub use triple::{Architecture, Os, Triple};
