//! Reads a file's tables with the `object` crate, and checks what refers to what.

use std::borrow::Cow;

use amdlit_assembler::Release;
use object::read::elf::{
    Dyn, FileHeader, NoteIterator, ProgramHeader, Rel, Rela, SectionHeader, SectionTable, Sym,
};
use object::{LittleEndian as LE, SectionIndex, elf};

use super::{DynamicEntry, Elf, Header, Relocation, Section, Segment, Symbol};
use crate::error::{Error, Result, SIZE_LIMIT};

/// The first bytes of the other files that AMDGPU toolchains make.
const OTHER_FORMATS: [(&[u8], &str); 5] = [
    (b"!<arch>\n", "an archive"),
    (b"!<thin>\n", "an archive"),
    (b"BC\xc0\xde", "LLVM bitcode"),
    (b"__CLANG_OFFLOAD_BUNDLE__", "an offload bundle, which clang-offload-bundler can unpack"),
    (b"CCOB", "a compressed offload bundle, which clang-offload-bundler can unpack"),
];

impl<'a> Elf<'a> {
    pub fn parse(data: &'a [u8], release: Release) -> Result<Self> {
        let header = parse_header(data)?;
        let mut parser = Parser { data, table: header.sections(LE, data)?, budget: SIZE_LIMIT };
        let mut sections = parser.sections()?;
        link_relocations(&mut sections);
        let is_relocatable = header.e_type(LE) == elf::ET_REL;
        let segments = header.program_headers(LE, data)?;
        let mut file = Self {
            release,
            header,
            symbols: parser.symbols(elf::SHT_SYMTAB, &sections, is_relocatable)?,
            dynamic_symbols: parser.symbols(elf::SHT_DYNSYM, &sections, is_relocatable)?,
            segments: segments
                .iter()
                .map(|segment| parser.segment(segment))
                .collect::<Result<_>>()?,
            sections,
            dynamic: Vec::new(),
            dynamic_offset: 0,
        };
        file.check_relocations()?;
        parser.dynamic_table(&mut file)?;
        Ok(file)
    }

    fn check_relocations(&self) -> Result {
        for section in &self.sections {
            let count = self.linked_symbols(section).len().max(1);
            if let Some(bad) = section.relocations.iter().find(|it| it.symbol as usize >= count) {
                let (name, symbol) = (&section.name, bad.symbol);
                return Err(Error::Damaged(format!(
                    "a relocation in {name} names symbol {symbol}, which does not exist"
                )));
            }
        }
        Ok(())
    }
}

pub(crate) fn parse_header(data: &[u8]) -> Result<&Header> {
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(magic, _)| data.starts_with(magic)) {
        return Err(Error::Foreign((*format).into()));
    }
    match data.strip_prefix(&elf::ELFMAG).ok_or(Error::NotAnObject)? {
        [1, ..] => return Err(Error::Foreign("a 32-bit one".into())),
        [_, 2, ..] => return Err(Error::Foreign("a big-endian one".into())),
        _ => {}
    }
    let header = Header::parse(data)?;
    match header.e_machine(LE) {
        elf::EM_AMDGPU => Ok(header),
        elf::EM_X86_64 => Err(Error::Foreign("one for x86-64".into())),
        elf::EM_AARCH64 => Err(Error::Foreign("one for AArch64".into())),
        other => Err(Error::Foreign(format!("one for machine {}", other.0))),
    }
}

fn link_relocations(sections: &mut [Section]) {
    for index in 0..sections.len() {
        let target = sections[index].info as usize;
        if sections[index].has_relocations()
            && let Some(target) = sections.get_mut(target)
        {
            target.relocated_by.push(index);
        }
    }
}

struct Parser<'a> {
    data: &'a [u8],
    table: SectionTable<'a, Header>,
    /// How many more bytes of names and relocations may be read. Entries can share their bytes, so
    /// the size of the file alone does not bound the work.
    budget: usize,
}

impl<'a> Parser<'a> {
    fn spend(&mut self, bytes: usize) -> Result {
        self.budget =
            self.budget.checked_sub(bytes).ok_or(Error::TooLarge("names and relocations"))?;
        Ok(())
    }

    fn name(&mut self, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
        self.spend(bytes.len())?;
        Ok(String::from_utf8_lossy(bytes))
    }

    fn sections(&mut self) -> Result<Vec<Section<'a>>> {
        let headers = self.table.enumerate();
        headers
            .map(|(SectionIndex(index), header)| {
                self.section(index, header).map_err(|error| match error {
                    Error::Damaged(cause) => Error::Damaged(format!("section {index}: {cause}")),
                    other => other,
                })
            })
            .collect()
    }

    fn section(
        &mut self,
        index: usize,
        header: &'a elf::SectionHeader64<LE>,
    ) -> Result<Section<'a>> {
        let kind = header.sh_type(LE);
        // The null section's size holds the count of sections, if the header has no room for it.
        let data = if kind == elf::SHT_NULL { &[] } else { header.data(LE, self.data)? };
        let mut relocations = Vec::new();
        if let Some((entries, _)) = header.rela(LE, self.data)? {
            self.spend(data.len())?;
            relocations.extend(entries.iter().map(|entry| Relocation {
                offset: entry.r_offset(LE),
                kind: entry.r_type(LE, false).0,
                symbol: entry.r_sym(LE, false),
                addend: Some(entry.r_addend(LE)),
            }));
        } else if let Some((entries, _)) = header.rel(LE, self.data)? {
            self.spend(data.len())?;
            relocations.extend(entries.iter().map(|entry| Relocation {
                offset: Rel::r_offset(entry, LE),
                kind: Rel::r_type(entry, LE).0,
                symbol: Rel::r_sym(entry, LE),
                addend: None,
            }));
        }
        Ok(Section {
            index,
            name: self.name(self.table.section_name(LE, header)?)?,
            name_offset: header.sh_name(LE),
            kind,
            flags: header.sh_flags(LE).0,
            address: header.sh_addr(LE),
            offset: header.sh_offset(LE),
            size: header.sh_size(LE),
            link: header.sh_link(LE),
            info: header.sh_info(LE),
            alignment: header.sh_addralign(LE),
            entry_size: header.sh_entsize(LE),
            data,
            relocations,
            relocated_by: Vec::new(),
        })
    }

    fn segment(&self, header: &elf::ProgramHeader64<LE>) -> Result<Segment<'a>> {
        let past_end = |()| Error::Damaged("a segment goes past the end of the file".into());
        Ok(Segment {
            kind: header.p_type(LE),
            flags: header.p_flags(LE).0,
            offset: header.p_offset(LE),
            address: header.p_vaddr(LE),
            physical_address: header.p_paddr(LE),
            file_size: header.p_filesz(LE),
            memory_size: header.p_memsz(LE),
            alignment: header.p_align(LE),
            data: header.data(LE, self.data).map_err(past_end)?,
        })
    }

    fn symbols(
        &mut self,
        kind: elf::SectionType,
        sections: &[Section<'a>],
        is_relocatable: bool,
    ) -> Result<Vec<Symbol<'a>>> {
        let table = self.table.symbols(LE, self.data, kind)?;
        let mut symbols = Vec::with_capacity(table.len());
        for (index, symbol) in table.enumerate() {
            let section = table.symbol_section(LE, symbol, index)?.map(|SectionIndex(number)| {
                let missing =
                    || format!("symbol {} is in section {number}, which does not exist", index.0);
                sections.get(number).ok_or_else(|| Error::Damaged(missing()))
            });
            let section = section.transpose()?;
            let mut name = self.name(table.symbol_name(LE, symbol)?)?;
            if let Some(section) =
                section.filter(|_| symbol.st_type() == elf::STT_SECTION && name.is_empty())
            {
                self.spend(section.name.len())?;
                name = section.name.clone();
            }
            let base = section.filter(|_| is_relocatable).map_or(0, |section| section.address);
            symbols.push(Symbol {
                name,
                name_offset: symbol.st_name(LE),
                value: symbol.st_value(LE),
                address: symbol.st_value(LE).wrapping_add(base),
                size: symbol.st_size(LE),
                kind: symbol.st_type(),
                binding: symbol.st_bind(),
                other: symbol.st_other().0,
                place: symbol.st_shndx(LE),
                section: section.map(|section| section.index),
            });
        }
        Ok(symbols)
    }

    fn dynamic_table(&mut self, file: &mut Elf<'a>) -> Result {
        let Some((entries, strings)) = self.table.dynamic(LE, self.data)? else {
            return Ok(());
        };
        let strings = self.table.strings(LE, self.data, strings)?;
        let offset = file.sections_of(elf::SHT_DYNAMIC).next().map_or(0, |section| section.offset);
        file.dynamic_offset = offset;
        for entry in entries {
            let text = entry.is_string(LE).then(|| self.name(entry.string(LE, strings)?));
            let tag = entry.d_tag(LE);
            file.dynamic.push(DynamicEntry {
                tag,
                value: entry.d_val(LE),
                text: text.transpose()?,
            });
            if tag == elf::DT_NULL {
                break;
            }
        }
        Ok(())
    }
}

pub(crate) struct Note<'a> {
    pub owner: Cow<'a, str>,
    pub kind: u32,
    pub data: &'a [u8],
}

/// The notes in the data of a section or a segment.
pub(crate) fn notes(data: &[u8], alignment: u64) -> Result<Vec<Note<'_>>> {
    let notes = NoteIterator::<Header>::new(LE, alignment, data)?.map(|note| {
        let note = note?;
        Ok(Note {
            owner: String::from_utf8_lossy(note.name()),
            kind: note.n_type(LE).0,
            data: note.desc(),
        })
    });
    notes.collect()
}
