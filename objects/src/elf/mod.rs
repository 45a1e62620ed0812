//! An ELF file whose tables have all been checked, so that the readers can index them freely.

mod flags;
pub(crate) mod names;
mod parse;

use std::borrow::Cow;

use amdlit_assembler::Release;
use object::LittleEndian;
use object::elf::{
    self, DynamicTag, ProgramType, SectionType, SymbolBind, SymbolSection, SymbolType,
};

pub(crate) use parse::{Note, notes, parse_header};

pub(crate) type Header = elf::FileHeader64<LittleEndian>;

/// The symbol type of a kernel in code object version 2.
pub(crate) const STT_AMDGPU_HSA_KERNEL: SymbolType = SymbolType(10);

pub(crate) struct Elf<'a> {
    /// The release whose names and layout the file is shown with.
    pub release: Release,
    pub header: &'a Header,
    pub sections: Vec<Section<'a>>,
    pub segments: Vec<Segment<'a>>,
    /// Like a file's own tables, these two begin with the null symbol unless they are empty.
    pub symbols: Vec<Symbol<'a>>,
    pub dynamic_symbols: Vec<Symbol<'a>>,
    /// The dynamic table, up to and including its terminator.
    pub dynamic: Vec<DynamicEntry<'a>>,
    pub dynamic_offset: u64,
}

pub(crate) struct Section<'a> {
    pub index: usize,
    pub name: Cow<'a, str>,
    pub name_offset: u32,
    pub kind: SectionType,
    pub flags: u64,
    pub address: u64,
    pub offset: u64,
    pub size: u64,
    pub link: u32,
    pub info: u32,
    pub alignment: u64,
    pub entry_size: u64,
    /// Empty for a section that takes no room in the file.
    pub data: &'a [u8],
    /// The entries of a relocation section.
    pub relocations: Vec<Relocation>,
    /// The indices of the relocation sections that apply to this one.
    pub relocated_by: Vec<usize>,
}

pub(crate) struct Segment<'a> {
    pub kind: ProgramType,
    pub flags: u32,
    pub offset: u64,
    pub address: u64,
    pub physical_address: u64,
    pub file_size: u64,
    pub memory_size: u64,
    pub alignment: u64,
    pub data: &'a [u8],
}

pub(crate) struct Symbol<'a> {
    /// A section's own symbol has the name of that section.
    pub name: Cow<'a, str>,
    pub name_offset: u32,
    pub value: u64,
    /// The value, plus the section's address if the file is relocatable.
    pub address: u64,
    pub size: u64,
    pub kind: SymbolType,
    pub binding: SymbolBind,
    pub other: u8,
    /// The `st_shndx` field, which is a section's index or a special value.
    pub place: SymbolSection,
    pub section: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Relocation {
    pub offset: u64,
    pub kind: u32,
    /// An index into the symbol table that the relocation's section links to, or 0 for none.
    pub symbol: u32,
    pub addend: Option<i64>,
}

pub(crate) struct DynamicEntry<'a> {
    pub tag: DynamicTag,
    pub value: u64,
    /// The string that the value points to, for a tag such as `DT_SONAME`.
    pub text: Option<Cow<'a, str>>,
}

impl<'a> Elf<'a> {
    pub fn is_relocatable(&self) -> bool {
        self.header.e_type.get(LittleEndian) == elf::ET_REL
    }

    /// The header's count of sections. If that overflowed, the true count follows in parentheses.
    pub fn section_count_text(&self) -> String {
        match self.header.e_shnum.get(LittleEndian) {
            0 if !self.sections.is_empty() => format!("0 ({})", self.sections.len()),
            count => count.to_string(),
        }
    }

    /// The header's index of the section names. If that overflowed, the true index follows.
    pub fn string_table_index_text(&self) -> String {
        match (self.header.e_shstrndx.get(LittleEndian), self.sections.first()) {
            (index @ elf::SHN_XINDEX, Some(first)) => format!("{} ({})", index.0, first.link),
            (index, _) => index.0.to_string(),
        }
    }

    pub fn sections_of(&self, kind: SectionType) -> impl Iterator<Item = &Section<'a>> {
        self.sections.iter().filter(move |section| section.kind == kind)
    }

    /// The symbol table that a relocation section or a group refers to.
    pub fn linked_symbols(&self, section: &Section) -> &[Symbol<'a>] {
        match self.sections.get(section.link as usize).map(|table| table.kind) {
            Some(elf::SHT_SYMTAB) => &self.symbols,
            Some(elf::SHT_DYNSYM) => &self.dynamic_symbols,
            _ => &[],
        }
    }

    /// The symbol of one of `section`'s relocations.
    pub fn symbol_of(&self, section: &Section, relocation: &Relocation) -> Option<&Symbol<'a>> {
        self.linked_symbols(section)
            .get(relocation.symbol as usize)
            .filter(|_| relocation.symbol != 0)
    }

    /// The symbols of the static table, or of the dynamic one if the file was stripped.
    pub fn defined_symbols(&self) -> impl Iterator<Item = &Symbol<'a>> {
        let is_defined = |symbol: &&Symbol| symbol.section.is_some() && symbol.is_label();
        let is_stripped = !self.symbols.iter().any(|symbol| is_defined(&symbol));
        (if is_stripped { &self.dynamic_symbols } else { &self.symbols }).iter().filter(is_defined)
    }

    pub fn dynamic_value(&self, tag: DynamicTag) -> Option<u64> {
        self.dynamic.iter().find(|entry| entry.tag == tag).map(|entry| entry.value)
    }

    /// The relocation sections that the loader applies, each with the tag that points to it.
    pub fn dynamic_relocations(&self) -> impl Iterator<Item = (DynamicTag, &Section<'a>)> {
        [elf::DT_RELA, elf::DT_REL, elf::DT_JMPREL].into_iter().filter_map(|tag| {
            let address = self.dynamic_value(tag)?;
            let is_there =
                |section: &&Section| section.has_relocations() && section.address == address;
            Some((tag, self.sections.iter().find(is_there)?))
        })
    }
}

impl Section<'_> {
    pub fn has(&self, flag: elf::SectionFlags) -> bool {
        self.flags & flag.0 != 0
    }

    pub fn has_relocations(&self) -> bool {
        matches!(self.kind, elf::SHT_REL | elf::SHT_RELA)
    }

    /// The section's data as 32-bit words, as groups and hash tables are laid out.
    pub fn words(&self) -> Vec<u32> {
        self.data.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
    }
}

impl Symbol<'_> {
    /// Whether the symbol names a place in the program, and not a file or a whole section.
    pub fn is_label(&self) -> bool {
        !self.name.is_empty() && !matches!(self.kind, elf::STT_SECTION | elf::STT_FILE)
    }
}

impl Relocation {
    /// The `r_info` field.
    pub fn info(&self) -> u64 {
        u64::from(self.symbol) << 32 | u64::from(self.kind)
    }
}
