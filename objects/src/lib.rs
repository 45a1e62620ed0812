//! Reads AMDGPU code objects: ELF files, relocatable or linked.
//!
//! [`CodeObject`] lists a file's kernels and their instructions:
//!
//! ```no_run
//! use amdlit_assembler::Release;
//! use amdlit_objects::CodeObject;
//!
//! let bytes = std::fs::read("saxpy.hsaco")?;
//! let object = CodeObject::parse(&bytes, Release::Llvm23)?;
//! for kernel in object.kernels() {
//!     println!("{}:", kernel.name);
//!     for instruction in object.instructions(&kernel) {
//!         println!("{:x} {instruction} {:x?}", instruction.address, instruction.branch_target);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Reader`] is the whole of `llvm-objdump`, `llvm-readelf` or `llvm-readobj`.
//!
//! Nothing here prints, exits, reads the environment or keeps global state.

mod arguments;
mod code_object;
mod elf;
mod error;
mod objdump;
mod output;
mod reader;
mod readobj;

pub use code_object::{CodeObject, Function, Instruction};
pub use error::Error;
pub use output::Host;
pub use reader::Reader;
