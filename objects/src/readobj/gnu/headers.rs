//! The ELF header, the section headers and the program headers, as `llvm-readelf` shows them.

use std::fmt::Display;

use object::read::elf::FileHeader;
use object::{LittleEndian as LE, elf};

use crate::elf::names::{self, TwoNames};
use crate::elf::{Elf, Section, Segment};
use crate::error::Result;
use crate::output::{Hex, Output};

pub(super) fn name_or_number(table: &[TwoNames], number: u16) -> String {
    names::find(table, number).map_or_else(|| format!("{number:x}"), |(_, _, name)| name.into())
}

pub(super) fn file_header(elf: &Elf, out: &mut Output) {
    let (header, ident) = (elf.header, &elf.header.e_ident);
    let bytes = &object::bytes_of(header)[..size_of::<elf::Ident>()];
    writeln!(out, "ELF Header:\n  Magic:   {:x}", Hex { bytes, group: 1 });
    let mut field =
        |name: &str, value: &dyn Display| writeln!(out, "  {:34} {value}", format!("{name}:"));
    field("Class", &"ELF64");
    field("Data", &"2's complement, little endian");
    field("Version", &"1 (current)");
    field("OS/ABI", &name_or_number(names::OPERATING_SYSTEMS, ident.os_abi.0.into()));
    field("ABI Version", &ident.abi_version);
    field("Type", &name_or_number(names::FILE_TYPES, header.e_type(LE).0));
    field("Machine", &"EM_AMDGPU");
    field("Version", &format_args!("{:#x}", header.e_version(LE)));
    field("Entry point address", &format_args!("{:#X}", header.e_entry(LE)));
    field("Start of program headers", &format_args!("{} (bytes into file)", header.e_phoff(LE)));
    field("Start of section headers", &format_args!("{} (bytes into file)", header.e_shoff(LE)));
    let flags: String = elf.named_flags().iter().flat_map(|flag| [", ", &flag.gnu_name]).collect();
    field("Flags", &format_args!("{:#x}{flags}", elf.flags()));
    field("Size of this header", &format_args!("{} (bytes)", header.e_ehsize(LE)));
    field("Size of program headers", &format_args!("{} (bytes)", header.e_phentsize(LE)));
    field("Number of program headers", &header.e_phnum(LE));
    field("Size of section headers", &format_args!("{} (bytes)", header.e_shentsize(LE)));
    field("Number of section headers", &elf.section_count_text());
    field("Section header string table index", &elf.string_table_index_text());
}

pub(super) fn sections(elf: &Elf, out: &mut Output) -> Result {
    if elf.sections.is_empty() {
        writeln!(out, "\nThere are no sections in this file.");
        return Ok(());
    }
    writeln!(
        out,
        "There are {} section headers, starting at offset {:#x}:\n",
        elf.sections.len(),
        elf.header.e_shoff(LE)
    );
    writeln!(out, "Section Headers:");
    writeln!(
        out,
        "  [Nr] Name              Type            Address          Off    Size   ES Flg Lk Inf Al"
    );
    for section in &elf.sections {
        out.columns(&[
            (2, &format_args!("[{:2}]", section.index)),
            (7, &section.name),
            (25, &section_type(section)),
            (41, &format_args!("{:016x}", section.address)),
            (58, &format_args!("{:06x}", section.offset)),
            (65, &format_args!("{:06x}", section.size)),
            (72, &format_args!("{:02x}", section.entry_size)),
            (75, &format_args!("{:>3}", section_flags(section))),
            (79, &format_args!("{:2}", section.link)),
            (82, &format_args!("{:3}", section.info)),
            (86, &format_args!("{:2}", section.alignment)),
        ]);
        out.checkpoint()?;
    }
    writeln!(
        out,
        "Key to Flags:\n  \
         W (write), A (alloc), X (execute), M (merge), S (strings), I (info),\n  \
         L (link order), O (extra OS processing required), G (group), T (TLS),\n  \
         C (compressed), x (unknown), o (OS specific), E (exclude),\n  \
         R (retain), p (processor specific)"
    );
    Ok(())
}

fn section_type(section: &Section) -> String {
    match (names::section_type(section.kind), section.kind.0) {
        _ if section.kind == elf::SHT_SYMTAB_SHNDX => "SYMTAB SECTION INDICES".into(),
        _ if section.kind == elf::SHT_GNU_HASH => "GNU_HASH".into(),
        (Some(name), _) => name.trim_start_matches("GNU_").to_uppercase(),
        (_, number @ 0x6000_0000..0x7000_0000) => format!("LOOS+{:#X}", number - 0x6000_0000),
        (_, number @ 0x7000_0000..0x8000_0000) => format!("LOPROC+{:#X}", number - 0x7000_0000),
        (_, number @ 0x8000_0000..) => format!("LOUSER+{:#X}", number - 0x8000_0000),
        (_, number) => format!("{number:#X}: <unknown>"),
    }
}

fn section_flags(section: &Section) -> String {
    const OS_SPECIFIC: u64 = 0x0ff0_0000;
    const PROCESSOR_SPECIFIC: u64 = 0xf000_0000;
    let mut known: Vec<_> =
        names::SECTION_FLAGS.iter().filter(|(bit, ..)| section.flags & bit != 0).collect();
    known.sort();
    let rest = known.iter().fold(section.flags, |rest, (bit, ..)| rest & !bit);
    let others =
        [(OS_SPECIFIC, 'o'), (PROCESSOR_SPECIFIC, 'p'), (!(OS_SPECIFIC | PROCESSOR_SPECIFIC), 'x')];
    let others = others.into_iter().filter(|(mask, _)| rest & mask != 0).map(|(_, letter)| letter);
    known.iter().map(|(.., letter)| *letter).chain(others).collect()
}

pub(super) fn segments(elf: &Elf, out: &mut Output) -> Result {
    let header = elf.header;
    if elf.segments.is_empty() {
        writeln!(out, "\nThere are no program headers in this file.");
        return Ok(());
    }
    writeln!(out, "\nElf file type is {}", name_or_number(names::FILE_TYPES, header.e_type(LE).0));
    writeln!(out, "Entry point {:#x}", header.e_entry(LE));
    writeln!(
        out,
        "There are {} program headers, starting at offset {}\n",
        elf.segments.len(),
        header.e_phoff(LE)
    );
    writeln!(out, "Program Headers:");
    writeln!(
        out,
        "  Type           Offset   VirtAddr           PhysAddr           FileSiz  MemSiz   Flg Align"
    );
    for segment in &elf.segments {
        let name = names::segment_type(segment.kind)
            .map_or_else(|| format!("<unknown>: {:#x}", segment.kind.0), String::from);
        let flag = |bit, letter| if segment.flags & bit != 0 { letter } else { ' ' };
        out.columns(&[
            (2, &name),
            (17, &format_args!("{:#08x}", segment.offset)),
            (26, &format_args!("{:#018x}", segment.address)),
            (45, &format_args!("{:#018x}", segment.physical_address)),
            (64, &format_args!("{:#08x}", segment.file_size)),
            (73, &format_args!("{:#08x}", segment.memory_size)),
            (82, &format_args!("{}{}{}", flag(4, 'R'), flag(2, 'W'), flag(1, 'E'))),
            (86, &format_args!("{:#x}", segment.alignment)),
        ]);
        out.checkpoint()?;
    }
    Ok(())
}

pub(super) fn section_mapping(elf: &Elf, out: &mut Output) -> Result {
    writeln!(out, "\n Section to Segment mapping:\n  Segment Sections...");
    let mut is_mapped = vec![false; elf.sections.len()];
    let sections = || elf.sections.iter().filter(|section| section.kind != elf::SHT_NULL);
    for (index, segment) in elf.segments.iter().enumerate() {
        write!(out, "   {index:02}     ");
        for section in sections().filter(|section| holds(segment, section)) {
            write!(out, "{} ", section.name);
            is_mapped[section.index] = true;
        }
        writeln!(out);
        out.consult_host()?;
    }
    let unmapped: String =
        sections().filter(|it| !is_mapped[it.index]).flat_map(|it| [&it.name, " "]).collect();
    if !unmapped.is_empty() {
        writeln!(out, "   None   {unmapped}");
    }
    Ok(())
}

/// Whether the section lies within the segment, both in the file and in memory.
fn holds(segment: &Segment, section: &Section) -> bool {
    // An empty section must start before the segment's end, and be strictly inside a dynamic one.
    let least_offset = u64::from(section.size == 0 && segment.kind == elf::PT_DYNAMIC);
    let is_within = |start: u64, segment_start: u64, size: u64| {
        let offset = start.checked_sub(segment_start).filter(|&offset| offset >= least_offset);
        offset.is_some_and(|offset| offset.saturating_add(section.size.max(1)) <= size)
    };
    let is_empty = section.kind == elf::SHT_NOBITS;
    let suits_type = match segment.kind {
        elf::PT_TLS => section.has(elf::SHF_TLS),
        elf::PT_LOAD | elf::PT_GNU_RELRO => !(section.has(elf::SHF_TLS) && is_empty),
        _ => !section.has(elf::SHF_TLS),
    };
    suits_type
        && (is_empty || is_within(section.offset, segment.offset, segment.file_size))
        && (!section.has(elf::SHF_ALLOC)
            || is_within(section.address, segment.address, segment.memory_size))
}
