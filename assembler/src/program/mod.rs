//! Whole programs: statements, directives and the files that they become.
//!
//! The modules stand in layers, and each imports only those listed after it:
//!
//! | Module | Its job |
//! |---|---|
//! | `assemble`, `disassembler` | Run over a file, from start to end. |
//! | `statement` | Tells labels, macro calls, directives and instructions apart. |
//! | `directives` | Parse and check each directive, and hand the result to the streamer. |
//! | `parser` | Holds the tokens, the open files and macros, and the open conditionals. |
//! | `streamer` | Turns what was parsed into text, into an ELF file, or into nothing. |
//! | `object` | Lays sections out, resolves fixups and writes ELF. |
//! | the rest | Plain data: settings, sections, kernel descriptors, DWARF's tables. |

mod amdgpu;
mod assemble;
mod directives;
mod disassembler;
mod dwarf;
mod host;
mod limits;
mod object;
mod parser;
mod reporter;
mod section;
mod settings;
mod statement;
mod streamer;
mod transcript;
mod triple;

pub(crate) use amdgpu::Mode;
pub use assemble::assemble;
pub use disassembler::{ByteSyntax, disassemble};
pub use host::Host;
pub use settings::{FileType, Settings, Source};
pub use transcript::Transcript;
pub(crate) use transcript::append;
pub use triple::{Architecture, Os, Triple};
