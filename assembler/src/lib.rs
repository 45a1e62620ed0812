//! An AMDGPU assembler and disassembler that behaves as llvm-mc does.

pub mod mc;
pub mod program;
pub mod syntax;
