//! An AMDGPU assembler and disassembler that behaves as llvm-mc does.

pub mod syntax;
