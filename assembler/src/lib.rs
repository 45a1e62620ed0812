//! An AMDGPU assembler and disassembler that behaves as llvm-mc does, for gfx600 to gfx1310.
//!
//! ```
//! use amdlit_assembler::Target;
//!
//! let target = Target::named("gfx90a", "")?;
//! let instruction = target.assemble("s_add_u32 s0, s1, s2")?;
//! assert_eq!(instruction.bytes(), [0x01, 0x02, 0x00, 0x80]);
//!
//! let decoded = target.decode(&[0x01, 0xc1, 0x00, 0x80]).unwrap();
//! assert_eq!(decoded.to_string(), "s_add_u32 s0, s1, -1");
//! # Ok::<(), amdlit_assembler::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | convert instructions | [`Target::assemble`], [`Target::decode`], [`Target::disassemble`] |
//! | name the bits of an encoding | [`EncodedInstruction::fields`] |
//! | list what a GPU has | [`Target::forms`], [`Target::sample`], [`Target::examples`] |
//! | assemble programs, as llvm-mc does | [`mc::run`] |
//!
//! Nothing here prints, exits, reads the environment or keeps global state.

pub mod code_object;
mod descriptor;
mod diagnostic;
mod instruction;
mod isa;
pub mod mc;
mod metadata;
mod model;
mod operand;
mod program;
mod rules;
mod syntax;
pub mod target;

pub use diagnostic::Departure;
pub use instruction::Family;
pub use instruction::api::{
    EncodedInstruction, Error, Example, Field, Form, FormExamples, OperandSyntax,
};
pub use target::{Release, Target};
