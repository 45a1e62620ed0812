//! `llvm-readelf` and `llvm-readobj`, which are one program with two output styles.

mod contents;
mod gnu;
mod llvm;
mod notes;
mod options;
mod tables;

use object::elf;
pub(crate) use options::{FLAGS, Options, Style};

use crate::elf::Elf;
use crate::error::{Error, Result};
use crate::output::Output;

/// The parts of the output that the two styles lay out differently.
trait Printer {
    fn file_summary(&mut self);
    fn file_header(&mut self);
    fn sections(&mut self) -> Result;
    fn segments(&mut self) -> Result;
    fn section_mapping(&mut self) -> Result;
    fn dynamic_table(&mut self) -> Result;
    fn relocations(&mut self) -> Result;
    fn dynamic_relocations(&mut self) -> Result;
    fn symbols(&mut self) -> Result;
    fn contents(&mut self) -> Result;
    fn versions(&mut self);
    fn groups(&mut self) -> Result;
    fn histograms(&mut self) -> Result;
    fn address_significance(&mut self) -> Result;
    fn notes(&mut self) -> Result;
    fn stack_sizes(&mut self);
}

pub(crate) fn dump(elf: &Elf, options: &Options, out: &mut Output) -> Result {
    refuse_unsupported(elf, options)?;
    match options.style {
        Style::Gnu => dump_with(gnu::Gnu { elf, options, out }, options),
        Style::Llvm => dump_with(llvm::Llvm::new(elf, options, out), options),
    }
}

/// Shows what the options ask for, in LLVM's order.
fn dump_with(mut printer: impl Printer, options: &Options) -> Result {
    let all_of_readobj = options.all && options.style == Style::Llvm;
    printer.file_summary();
    if options.file_header {
        printer.file_header();
    }
    if options.sections {
        printer.sections()?;
    }
    if options.segments {
        printer.segments()?;
    }
    if options.segments || options.section_mapping {
        printer.section_mapping()?;
    }
    if options.dynamic_table {
        printer.dynamic_table()?;
    }
    if options.relocations {
        printer.relocations()?;
    }
    if options.dynamic_relocations {
        printer.dynamic_relocations()?;
    }
    printer.symbols()?;
    printer.contents()?;
    if options.all {
        printer.versions();
    }
    if options.groups {
        printer.groups()?;
    }
    if options.histograms {
        printer.histograms()?;
    }
    if options.address_significance || all_of_readobj {
        printer.address_significance()?;
    }
    if options.notes {
        printer.notes()?;
    }
    if all_of_readobj {
        printer.stack_sizes();
    }
    Ok(())
}

/// Fails if LLVM would decode a section that we cannot, so that no output is silently incomplete.
fn refuse_unsupported(elf: &Elf, options: &Options) -> Result {
    const SHT_CREL: elf::SectionType = elf::SectionType(0x4000_0014);
    let shows_symbols = options.symbols || options.dynamic_symbols;
    let unsupported = elf.sections.iter().find(|section| match section.kind {
        elf::SHT_RELR | SHT_CREL => options.relocations || options.dynamic_relocations,
        elf::SHT_GNU_VERSYM => shows_symbols || options.relocations,
        _ if section.name == ".eh_frame" => options.all,
        _ => section.name == ".stack_sizes" && options.all && options.style == Style::Llvm,
    });
    unsupported.map_or(Ok(()), |section| {
        Err(Error::Unsupported(format!("decoding the section {}", section.name)))
    })
}
