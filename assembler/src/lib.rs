//! An AMDGPU assembler and disassembler that behaves as llvm-mc does.

pub mod instruction;
mod isa;
pub mod mc;
mod operand;
pub mod program;
mod rules;
pub mod syntax;
pub mod target;
