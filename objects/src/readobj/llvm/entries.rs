//! The header and single entries of the tables, as `llvm-readobj` shows them.

use object::read::elf::FileHeader;
use object::{LittleEndian as LE, elf};

use super::writer::Writer;
use crate::elf::{Elf, Note, Relocation, Section, Segment, Symbol, names};
use crate::error::Result;
use crate::output::Hex;
use crate::readobj::notes;

pub(super) fn file_header(elf: &Elf, w: &mut Writer) {
    let (header, ident) = (elf.header, &elf.header.e_ident);
    w.open_record("ElfHeader");
    w.open_record("Ident");
    w.field("Magic", format_args!("({:X})", Hex { bytes: &ident.magic, group: 1 }));
    w.named("Class", "64-bit", ident.class.0);
    w.named("DataEncoding", "LittleEndian", ident.data.0);
    w.field("FileVersion", ident.version.0);
    w.choice("OS/ABI", names::OPERATING_SYSTEMS, ident.os_abi.0);
    w.field("ABIVersion", ident.abi_version);
    w.field("Unused", format_args!("({:X})", Hex { bytes: &ident.padding, group: 1 }));
    w.close();
    w.choice("Type", names::FILE_TYPES, header.e_type(LE).0);
    w.named("Machine", "EM_AMDGPU", header.e_machine(LE).0);
    w.field("Version", header.e_version(LE));
    w.hex("Entry", header.e_entry(LE));
    w.hex("ProgramHeaderOffset", header.e_phoff(LE));
    w.hex("SectionHeaderOffset", header.e_shoff(LE));
    let flags = elf.named_flags().into_iter().map(|flag| (flag.llvm_name, flag.value.into()));
    w.flags("Flags", elf.flags().into(), flags);
    w.field("HeaderSize", header.e_ehsize(LE));
    w.field("ProgramHeaderEntrySize", header.e_phentsize(LE));
    w.field("ProgramHeaderCount", header.e_phnum(LE));
    w.field("SectionHeaderEntrySize", header.e_shentsize(LE));
    w.field("SectionHeaderCount", elf.section_count_text());
    w.field("StringTableSectionIndex", elf.string_table_index_text());
    w.close();
}

/// Writes the fields of a section's header into a record that is open.
pub(super) fn section_fields(section: &Section, w: &mut Writer) {
    w.field("Index", section.index);
    w.indexed("Name", &section.name, section.name_offset);
    let kind =
        names::section_type(section.kind).map_or("Unknown".into(), |name| format!("SHT_{name}"));
    w.named("Type", kind, section.kind.0);
    let flags = names::SECTION_FLAGS.iter().filter(|(bit, ..)| section.flags & bit != 0);
    w.flags("Flags", section.flags, flags.map(|(bit, name, _)| (format!("SHF_{name}"), *bit)));
    w.hex("Address", section.address);
    w.hex("Offset", section.offset);
    w.field("Size", section.size);
    w.field("Link", section.link);
    w.field("Info", section.info);
    w.field("AddressAlignment", section.alignment);
    w.field("EntrySize", section.entry_size);
}

pub(super) fn segment(segment: &Segment, w: &mut Writer) -> Result {
    w.open_record("ProgramHeader");
    let kind =
        names::segment_type(segment.kind).map_or("Unknown".into(), |name| format!("PT_{name}"));
    w.named("Type", kind, segment.kind.0);
    w.hex("Offset", segment.offset);
    w.hex("VirtualAddress", segment.address);
    w.hex("PhysicalAddress", segment.physical_address);
    w.field("FileSize", segment.file_size);
    w.field("MemSize", segment.memory_size);
    let value = segment.flags.into();
    let flags =
        [("PF_X", 1), ("PF_W", 2), ("PF_R", 4)].into_iter().filter(|(_, bit)| value & bit != 0);
    w.flags("Flags", value, flags.map(|(name, bit)| (name.into(), bit)));
    w.field("Alignment", segment.alignment);
    w.close_item()
}

pub(super) fn symbol(elf: &Elf, symbol: &Symbol, w: &mut Writer) -> Result {
    w.open_record("Symbol");
    w.indexed("Name", &symbol.name, symbol.name_offset);
    w.hex("Value", symbol.value);
    w.field("Size", symbol.size);
    w.choice("Binding", names::BINDINGS, symbol.binding.0);
    w.choice("Type", names::SYMBOL_TYPES, symbol.kind.0);
    if symbol.other == 0 {
        w.field("Other", 0);
    } else {
        let visibility = Some(symbol.other & 3).filter(|&visibility| visibility != 0);
        let named =
            |value: u8| (format!("STV_{}", names::VISIBILITIES[usize::from(value)]), value.into());
        w.flags("Other", symbol.other.into(), visibility.map(named));
    }
    let place = match (symbol.section, symbol.place) {
        (Some(index), _) => &elf.sections[index].name,
        (_, elf::SHN_UNDEF) => "Undefined",
        (_, elf::SHN_ABS) => "Absolute",
        (_, elf::SHN_COMMON) => "Common",
        (_, elf::SymbolSection(0xff00..=0xff1f)) => "Processor Specific",
        (_, elf::SymbolSection(0xff20..=0xff3f)) => "Operating System Specific",
        _ => "Reserved",
    };
    w.named("Section", place, symbol.section.map_or(symbol.place.0.into(), |index| index as u64));
    w.close_item()
}

pub(super) fn relocation(
    relocation: &Relocation,
    symbol: Option<&Symbol>,
    is_expanded: bool,
    w: &mut Writer,
) -> Result {
    let kind = names::relocation_type(relocation.kind);
    let name =
        symbol.map_or("-", |symbol| if symbol.name.is_empty() { "<null>" } else { &symbol.name });
    if !is_expanded {
        let addend = relocation.addend.map(|addend| format!(" {addend:#X}")).unwrap_or_default();
        w.line(format_args!("{:#X} {kind} {name}{addend}", relocation.offset));
        return w.out.checkpoint();
    }
    w.open_record("Relocation");
    w.hex("Offset", relocation.offset);
    w.indexed("Type", &kind, relocation.kind);
    w.indexed("Symbol", name, relocation.symbol);
    if let Some(addend) = relocation.addend {
        w.hex("Addend", addend as u64);
    }
    w.close_item()
}

pub(super) fn note(note: &Note, w: &mut Writer) -> Result {
    w.open('{', '}');
    w.field("Owner", &note.owner);
    w.hex("Data size", note.data.len() as u64);
    match notes::type_name(note) {
        Some(name) => w.field("Type", name),
        None => w.field("Type", format_args!("Unknown ({:#010x})", note.kind)),
    }
    match notes::describe(note) {
        Some(description) => w.field(description.title, description.text),
        None if note.data.is_empty() => {}
        None => w.bytes("Description data", note.data)?,
    }
    w.close_item()
}
