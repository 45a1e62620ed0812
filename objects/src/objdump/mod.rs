//! `llvm-objdump`.

mod disassembly;
mod labels;
mod line;
mod options;
mod tables;

pub(crate) use options::{FLAGS, Options};

use crate::elf::Elf;
use crate::error::Result;
use crate::output::Output;

/// Shows what the options ask for, in LLVM's order.
pub(crate) fn dump(elf: &Elf, options: &Options, out: &mut Output) -> Result {
    let file = out.file.clone();
    writeln!(out, "\n{file}:\tfile format elf64-amdgpu");
    if options.file_header {
        tables::file_header(elf, out);
    }
    if options.private_headers {
        tables::private_headers(elf, out)?;
    }
    if options.section_headers {
        tables::section_headers(elf, options, out)?;
    }
    if options.symbols {
        tables::symbols(elf, options, false, out)?;
    }
    if options.dynamic_symbols {
        tables::symbols(elf, options, true, out)?;
    }
    if options.relocations && !options.disassemble {
        tables::relocations(elf, options, out)?;
    }
    if options.dynamic_relocations {
        tables::dynamic_relocations(elf, out)?;
    }
    if options.contents {
        tables::contents(elf, options, out)?;
    }
    if options.disassemble {
        disassembly::disassemble(elf, options, out)?;
    }
    Ok(())
}
