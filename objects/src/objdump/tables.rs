//! Everything that `llvm-objdump` shows but the disassembly.

use object::{LittleEndian, elf};

use super::Options;
use crate::elf::{Elf, Relocation, Section, Segment, Symbol, names};
use crate::error::{Error, Result};
use crate::output::{Hex, Output, printable};

pub(super) fn file_header(elf: &Elf, out: &mut Output) {
    writeln!(out, "architecture: {}", elf.architecture());
    writeln!(out, "start address: {:#018x}", elf.header.e_entry.get(LittleEndian));
}

pub(super) fn private_headers(elf: &Elf, out: &mut Output) -> Result {
    writeln!(out, "\nProgram Header:");
    for segment in &elf.segments {
        let name =
            names::segment_type(segment.kind).filter(|&name| !matches!(name, "NULL" | "SHLIB"));
        let name = name.map_or("UNKNOWN", |name| name.trim_start_matches("GNU_"));
        let flag = |bit, letter| if segment.flags & bit != 0 { letter } else { '-' };
        writeln!(
            out,
            "{name:>8} off    {:#018x} vaddr {:#018x} paddr {:#018x} align 2**{}",
            segment.offset,
            segment.address,
            segment.physical_address,
            segment.alignment.trailing_zeros()
        );
        writeln!(
            out,
            "         filesz {:#018x} memsz {:#018x} flags {}{}{}",
            segment.file_size,
            segment.memory_size,
            flag(4, 'r'),
            flag(2, 'w'),
            flag(1, 'x')
        );
        out.checkpoint()?;
    }
    writeln!(out, "\nDynamic Section:");
    let width =
        elf.dynamic.iter().map(|entry| names::dynamic_tag(entry.tag).len()).max().unwrap_or(0);
    for entry in elf.dynamic.iter().filter(|entry| entry.tag != elf::DT_NULL) {
        let value =
            entry.text.as_deref().map_or_else(|| format!("{:#018x}", entry.value), String::from);
        writeln!(out, "  {:width$} {value}", names::dynamic_tag(entry.tag));
        out.checkpoint()?;
    }
    Ok(())
}

pub(super) fn section_headers(elf: &Elf, options: &Options, out: &mut Output) -> Result {
    let sections = || elf.sections.iter().filter(|section| options.selects(section));
    let width = sections().map(|section| section.name.len()).fold(13, usize::max);
    // A width in a format string is limited to 16 bits, and a name is not.
    let padded = |name: &str| name.to_owned() + &" ".repeat(width - name.len());
    let shows_load_address =
        sections().any(|section| load_address(elf, section) != section.address);
    let load_title = if shows_load_address { "LMA              " } else { "" };
    writeln!(out, "\nSections:\nIdx {} Size     VMA              {load_title}Type", padded("Name"));
    for section in sections() {
        write!(
            out,
            "{:3} {} {:08x} {:016x} ",
            section.index,
            padded(&section.name),
            section.size,
            section.address
        );
        if shows_load_address {
            write!(out, "{:016x} ", load_address(elf, section));
        }
        let (is_code, is_loaded) = (section.has(elf::SHF_EXECINSTR), section.has(elf::SHF_ALLOC));
        let is_empty = section.kind == elf::SHT_NOBITS;
        let is_debug =
            [".debug", ".zdebug", ".gdb_index"].iter().any(|start| section.name.starts_with(start));
        let kinds = [
            (is_code, "TEXT"),
            (is_loaded && !is_code && !is_empty, "DATA"),
            (is_empty && (is_loaded || section.has(elf::SHF_WRITE)), "BSS"),
            (is_debug, "DEBUG"),
        ];
        let kinds: Vec<_> =
            kinds.into_iter().filter_map(|(holds, kind)| holds.then_some(kind)).collect();
        writeln!(out, "{}", kinds.join(", "));
        out.checkpoint()?;
    }
    Ok(())
}

/// Where the section is loaded, which a linker script can set apart from where it runs.
fn load_address(elf: &Elf, section: &Section) -> u64 {
    let mut loaded = elf.segments.iter().filter(|segment| segment.kind == elf::PT_LOAD);
    let offset_in = |segment: &Segment| {
        let offset =
            section.address.checked_sub(segment.address).filter(|&it| it < segment.memory_size)?;
        Some(segment.physical_address.wrapping_add(offset))
    };
    loaded.find_map(offset_in).filter(|_| section.has(elf::SHF_ALLOC)).unwrap_or(section.address)
}

pub(super) fn symbols(elf: &Elf, options: &Options, is_dynamic: bool, out: &mut Output) -> Result {
    let (title, symbols) =
        if is_dynamic { ("DYNAMIC ", &elf.dynamic_symbols) } else { ("", &elf.symbols) };
    writeln!(out, "\n{title}SYMBOL TABLE:");
    for symbol in symbols.iter().skip(1) {
        let is_common = symbol.place == elf::SHN_COMMON || symbol.kind == elf::STT_COMMON;
        let address = if symbol.place == elf::SHN_COMMON { symbol.size } else { symbol.address };
        if !options.lists(address) {
            continue;
        }
        let place = match (symbol.place, symbol.section) {
            (elf::SHN_ABS, _) => "*ABS*",
            _ if is_common => "*COM*",
            (_, Some(index)) => &elf.sections[index].name,
            (_, None) => "*UND*",
        };
        let size = if is_common { symbol.value } else { symbol.size };
        let visibility = match symbol.other {
            0 => String::new(),
            other @ 1..=3 => {
                format!(" .{}", names::VISIBILITIES[usize::from(other)].to_lowercase())
            }
            other => format!(" {other:#04x}"),
        };
        let letters = symbol_letters(symbol, is_dynamic);
        writeln!(out, "{address:016x} {letters} {place}\t{size:016x}{visibility} {}", symbol.name);
        out.checkpoint()?;
    }
    Ok(())
}

/// The seven columns of flags that GNU objdump made customary.
fn symbol_letters(symbol: &Symbol, is_dynamic: bool) -> String {
    let is_defined = symbol.section.is_some() || symbol.place == elf::SHN_ABS;
    let scope = match symbol.binding {
        elf::STB_GNU_UNIQUE => 'u',
        binding if binding == elf::STB_WEAK || !is_defined => ' ',
        elf::STB_LOCAL => 'l',
        _ => 'g',
    };
    let weak = if symbol.binding == elf::STB_WEAK { 'w' } else { ' ' };
    let indirect = if symbol.kind == elf::STT_GNU_IFUNC { 'i' } else { ' ' };
    let table = match symbol.kind {
        _ if is_dynamic => 'D',
        elf::STT_SECTION | elf::STT_FILE => 'd',
        _ => ' ',
    };
    let kind = match symbol.kind {
        elf::STT_FILE => 'f',
        elf::STT_FUNC => 'F',
        elf::STT_OBJECT | elf::STT_COMMON => 'O',
        _ => ' ',
    };
    format!("{scope}{weak}  {indirect}{table}{kind}")
}

const RELOCATION_TITLES: &str = "OFFSET           TYPE                     VALUE";

pub(super) fn relocations(elf: &Elf, options: &Options, out: &mut Output) -> Result {
    // The loader's relocations are left to `-R`.
    let is_listed = |section: &&Section| {
        section.has_relocations() && !section.has(elf::SHF_ALLOC) && options.selects(section)
    };
    let mut is_done = vec![false; elf.sections.len()];
    for first in elf.sections.iter().filter(is_listed) {
        let Some(target) = elf.sections.get(first.info as usize) else { continue };
        if std::mem::replace(&mut is_done[target.index], true) {
            continue;
        }
        writeln!(out, "\nRELOCATION RECORDS FOR [{}]:\n{RELOCATION_TITLES}", target.name);
        for section in
            target.relocated_by.iter().map(|&index| &elf.sections[index]).filter(is_listed)
        {
            for relocation in section.relocations.iter().filter(|it| options.lists(it.offset)) {
                relocation_row(elf, section, relocation, out)?;
            }
        }
    }
    Ok(())
}

pub(super) fn dynamic_relocations(elf: &Elf, out: &mut Output) -> Result {
    if elf.dynamic.is_empty() {
        return Err(Error::NotDynamic);
    }
    if elf.dynamic_relocations().next().is_some() {
        writeln!(out, "\nDYNAMIC RELOCATION RECORDS\n{RELOCATION_TITLES}");
    }
    for (_, section) in elf.dynamic_relocations() {
        for relocation in &section.relocations {
            relocation_row(elf, section, relocation, out)?;
        }
    }
    Ok(())
}

fn relocation_row(
    elf: &Elf,
    section: &Section,
    relocation: &Relocation,
    out: &mut Output,
) -> Result {
    let (kind, value) =
        (names::relocation_type(relocation.kind), relocation_value(elf, section, relocation));
    writeln!(out, "{:016x} {kind:24} {value}", relocation.offset);
    out.checkpoint()
}

/// The symbol and the addend, as in `table+0x4`.
pub(super) fn relocation_value(elf: &Elf, section: &Section, relocation: &Relocation) -> String {
    let name = elf.symbol_of(section, relocation).map_or("*ABS*", |symbol| &symbol.name);
    match relocation.addend.unwrap_or(0) {
        0 => name.into(),
        addend @ ..0 => format!("{name}-{:#x}", addend.unsigned_abs()),
        addend => format!("{name}+{addend:#x}"),
    }
}

pub(super) fn contents(elf: &Elf, options: &Options, out: &mut Output) -> Result {
    for section in
        elf.sections.iter().filter(|section| options.selects(section) && section.size > 0)
    {
        writeln!(out, "Contents of section {}:", section.name);
        let start = section.address;
        if section.kind == elf::SHT_NOBITS {
            let end = start.wrapping_add(section.size);
            writeln!(out, "<skipping contents of bss section at [{start:04x}, {end:04x})>");
        }
        for (offset, bytes) in (0..).step_by(16).zip(section.data.chunks(16)) {
            let address = start.wrapping_add(offset);
            writeln!(out, " {address:04x} {:35x}  {}", Hex { bytes, group: 4 }, printable(bytes));
            out.checkpoint()?;
        }
    }
    Ok(())
}
