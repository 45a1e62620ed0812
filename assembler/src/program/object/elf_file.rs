//! Writes the ELF file, with its parts in LLVM's order and one table for all names.

use gimli::leb128::write::Leb128;
use hashbrown::HashMap;
use object::LittleEndian;
use object::elf::{self, FileFlags, OsAbi, SectionType};
use object::write::StringTable;
use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, Rel, SectionHeader};

use super::Object;
use super::relocation::{Relocation, Resolver, check_virtual_sections, resolve};
use super::symbol_table::TableSymbol;
use crate::program::section::{Section, Sections};
use crate::syntax::{Definition, Error, Loc, SymbolId, Symbols};
use crate::target::{Feature, Release};

const SHT_LLVM_ADDRSIG: SectionType = SectionType(0x6fff_4c03);
const STRING_TABLE: u32 = 1;

/// What the target decides of the file.
pub(in crate::program) struct Header {
    pub release: Release,
    pub is_64_bit: bool,
    pub has_addends: bool,
    pub os_abi: u8,
    pub abi_version: u8,
    pub flags: u32,
}

/// The order of the sections' bytes in the file, which is not that of their headers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Contents,
    Groups,
    Symbols,
    Relocations,
    Addresses,
    Strings,
}

struct Part {
    name: Vec<u8>,
    header: SectionHeader,
    bytes: Vec<u8>,
    stage: Stage,
}

struct File<'a> {
    encoder: Encoder<LittleEndian>,
    symbols: &'a Symbols,
    has_addends: bool,
    /// That of `.init_array` and its like, unless the program gives one.
    array_entry_size: u64,
    /// Section N is part N - 1.
    parts: Vec<Part>,
    /// The number in the file of each of the program's sections, and of each group's.
    numbers: Vec<u32>,
    groups: HashMap<SymbolId, u32>,
    symbol_numbers: HashMap<SymbolId, u32>,
}

impl Object {
    /// The bytes of the file, once the object is laid out. This takes the sections' bytes away.
    pub fn write(
        &mut self,
        header: &Header,
        sections: &Sections,
        symbols: &mut Symbols,
    ) -> Result<Vec<u8>, Vec<Error>> {
        self.symbols.settle(symbols);
        let mut errors = Vec::new();
        let file = write(self, sections, symbols, header, &mut errors);
        if errors.is_empty() { Ok(file) } else { Err(errors) }
    }
}

fn write(
    object: &mut Object,
    sections: &Sections,
    symbols: &Symbols,
    header: &Header,
    errors: &mut Vec<Error>,
) -> Vec<u8> {
    let has_addends = header.has_addends;
    let mut contents: Vec<_> =
        object.sections.iter_mut().map(|it| (it.take_bytes(), Vec::new())).collect();
    let resolver = Resolver { object, sections, symbols, has_addends };
    resolve(&resolver, header.release, &mut contents, errors);
    if !errors.is_empty() && header.release.has(Feature::FixupErrorsEndTheObject) {
        return Vec::new();
    }
    check_virtual_sections(&resolver, &contents, errors);
    let relocations = contents.iter().flat_map(|(_, relocations)| relocations);
    relocations.filter_map(|it| it.symbol).for_each(|id| object.symbols.need(id));
    let mut problems = Vec::new();
    let listed = object.list_symbols(symbols, &mut problems);
    errors.extend(problems.into_iter().map(|why| Error::new(Loc::UNKNOWN, why)));

    let mut file = File {
        encoder: Encoder::new(LittleEndian, header.is_64_bit, elf::EM_AMDGPU),
        symbols,
        has_addends,
        array_entry_size: if header.release.has(Feature::ArraysHaveEntrySizes) {
            4 << u8::from(header.is_64_bit)
        } else {
            0
        },
        parts: Vec::new(),
        numbers: Vec::new(),
        groups: HashMap::new(),
        symbol_numbers: listed.iter().map(|it| it.id).zip(1..).collect(),
    };
    file.add(b".strtab", file.encoder.strtab_section_header(), Vec::new(), Stage::Strings);
    for (((section, _), laid_out), (bytes, relocations)) in
        sections.all.iter().zip(&object.sections).zip(contents)
    {
        file.add_section(section, laid_out.size, laid_out.alignment, bytes, &relocations);
    }
    file.link_ordered_sections(sections);
    if object.lists_significant_addresses {
        file.add_significant_addresses(&object.significant_addresses);
    }
    file.add_symbols_and_names(listed, errors);
    let is_gnu = object.symbols.uses_gnu_extensions()
        || sections.all.iter().any(|(it, _)| it.has(elf::SHF_GNU_RETAIN));
    let os_abi =
        if header.os_abi == 0 && is_gnu { elf::ELFOSABI_GNU } else { OsAbi(header.os_abi) };
    file.finish(
        &FileHeader {
            os_abi,
            abi_version: header.abi_version,
            e_type: elf::ET_REL,
            e_machine: elf::EM_AMDGPU,
            e_entry: 0,
            e_flags: FileFlags(header.flags),
        },
        errors,
    )
}

impl File<'_> {
    /// Adds a section and gives its number.
    fn add(&mut self, name: &[u8], header: SectionHeader, bytes: Vec<u8>, stage: Stage) -> u32 {
        self.parts.push(Part { name: name.to_vec(), header, bytes, stage });
        self.parts.len() as u32
    }

    fn part(&mut self, number: u32) -> &mut Part {
        &mut self.parts[number as usize - 1]
    }

    fn symbol_number(&self, id: Option<SymbolId>) -> u32 {
        id.and_then(|id| self.symbol_numbers.get(&id)).copied().unwrap_or(0)
    }

    fn group(&mut self, signature: SymbolId, is_comdat: bool) -> u32 {
        if let Some(&number) = self.groups.get(&signature) {
            return number;
        }
        let header = SectionHeader {
            sh_info: self.symbol_number(Some(signature)),
            ..self.encoder.comdat_section_header()
        };
        let number =
            self.add(b".group", header, u32::from(is_comdat).to_le_bytes().into(), Stage::Groups);
        self.groups.insert(signature, number);
        number
    }

    fn add_section(
        &mut self,
        section: &Section,
        size: u64,
        alignment: u64,
        bytes: Vec<u8>,
        relocations: &[Relocation],
    ) {
        let group = section.key.group.map(|signature| self.group(signature, section.is_comdat));
        let header = SectionHeader {
            sh_type: section.kind,
            sh_flags: section.flags,
            sh_size: size,
            sh_addralign: alignment,
            sh_entsize: match (section.kind, section.entry_size) {
                (elf::SHT_INIT_ARRAY | elf::SHT_FINI_ARRAY | elf::SHT_PREINIT_ARRAY, 0) => {
                    self.array_entry_size
                }
                (_, size) => size,
            },
            ..SectionHeader::default()
        };
        let number = self.add(&section.key.name, header, bytes, Stage::Contents);
        self.numbers.push(number);
        if !relocations.is_empty() {
            let mut header = SectionHeader {
                sh_info: number,
                ..self.encoder.relocation_section_header(self.has_addends)
            };
            if group.is_some() {
                header.sh_flags = elf::SHF_GROUP;
            }
            let name = [if self.has_addends { &b".rela"[..] } else { b".rel" }, &section.key.name]
                .concat();
            self.add(&name, header, self.encode_relocations(relocations), Stage::Relocations);
        }
        if let Some(group) = group {
            let members = number..=self.parts.len() as u32;
            self.part(group).bytes.extend(members.flat_map(u32::to_le_bytes));
        }
    }

    fn encode_relocations(&self, relocations: &[Relocation]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for relocation in relocations {
            let entry = Rel {
                r_offset: relocation.offset,
                r_sym: self.symbol_number(relocation.symbol),
                r_type: relocation.kind,
                r_addend: relocation.addend,
            };
            self.encoder.relocation(&mut bytes, self.has_addends, &entry);
        }
        bytes
    }

    fn link_ordered_sections(&mut self, sections: &Sections) {
        for (index, (section, _)) in sections.all.iter().enumerate() {
            if let Some(Definition::Label(place)) =
                section.key.linked_to.map(|id| self.symbols[id].definition)
            {
                self.part(self.numbers[index]).header.sh_link =
                    self.numbers[place.section as usize];
            }
        }
    }

    fn add_significant_addresses(&mut self, ids: &[SymbolId]) {
        let mut bytes = Vec::new();
        for &number in ids.iter().filter_map(|id| self.symbol_numbers.get(id)) {
            bytes.extend_from_slice(Leb128::unsigned(number.into()).bytes());
        }
        let header = SectionHeader {
            sh_type: SHT_LLVM_ADDRSIG,
            sh_flags: elf::SHF_EXCLUDE,
            sh_addralign: 1,
            ..SectionHeader::default()
        };
        self.add(b".llvm_addrsig", header, bytes, Stage::Addresses);
    }

    fn add_symbols_and_names(&mut self, listed: Vec<TableSymbol>, errors: &mut Vec<Error>) {
        let locals = listed.partition_point(|it| it.symbol.st_info.st_bind() == elf::STB_LOCAL);
        let header = self.encoder.symtab_section_header(STRING_TABLE, locals as u32 + 1);
        let table = self.add(b".symtab", header, Vec::new(), Stage::Symbols);

        let section_names: Vec<_> =
            self.parts.iter_mut().map(|part| std::mem::take(&mut part.name)).collect();
        let name_of = |it: &TableSymbol| {
            Some(&*self.symbols[it.id].name)
                .filter(|_| it.symbol.st_info.st_type() != elf::STT_SECTION)
        };
        let mut names =
            section_names.iter().map(Vec::as_slice).chain(listed.iter().filter_map(name_of));
        if names.any(|name| name.contains(&0)) {
            return errors.push(Error::new(Loc::UNKNOWN, "a name in the object has a NUL byte"));
        }
        let mut strings = StringTable::new();
        let mut add =
            |name| Some(name).filter(|name: &&[u8]| !name.is_empty()).map(|name| strings.add(name));
        let symbol_names: Vec<_> = listed.iter().map(|it| name_of(it).and_then(&mut add)).collect();
        let section_names: Vec<_> = section_names.iter().map(|name| add(name)).collect();
        let mut text = vec![0];
        if let Err(why) = strings.write(&mut text, 1) {
            return errors.push(Error::new(Loc::UNKNOWN, why.to_string()));
        }

        let mut bytes = Vec::new();
        self.encoder.null_symbol(&mut bytes);
        for (TableSymbol { id, mut symbol, is_bare_signature }, name) in
            listed.into_iter().zip(symbol_names)
        {
            symbol.st_name = strings.maybe_get_offset(name);
            symbol.section = if is_bare_signature {
                self.groups.get(&id).copied()
            } else {
                symbol.section.map(|index| self.numbers[index as usize])
            };
            self.encoder.symbol(&mut bytes, &symbol);
        }
        (self.part(table).bytes, self.part(STRING_TABLE).bytes) = (bytes, text);
        for (part, name) in self.parts.iter_mut().zip(section_names) {
            part.header.sh_name = strings.maybe_get_offset(name);
            if matches!(part.stage, Stage::Groups | Stage::Relocations | Stage::Addresses) {
                part.header.sh_link = table;
            }
        }
    }

    fn finish(mut self, header: &FileHeader, errors: &mut Vec<Error>) -> Vec<u8> {
        let pad = |out: &mut Vec<u8>, alignment: u64| {
            out.resize(out.len().next_multiple_of(alignment as usize), 0)
        };
        let mut out = vec![0; self.encoder.file_header_size() as usize];
        let mut in_order: Vec<_> = self.parts.iter_mut().collect();
        in_order.sort_by_key(|part| part.stage);
        for Part { header, bytes, .. } in in_order {
            // A section that takes no room must not cost a great deal of padding either.
            pad(
                &mut out,
                if header.sh_type == elf::SHT_NOBITS {
                    header.sh_addralign.min(4096)
                } else {
                    header.sh_addralign
                },
            );
            header.sh_offset = out.len() as u64;
            header.sh_size = header.sh_size.max(bytes.len() as u64);
            out.append(bytes);
        }
        pad(&mut out, self.encoder.address_size());
        let layout = FileHeaderLayout {
            e_shoff: out.len() as u64,
            section_num: self.parts.len() as u32 + 1,
            shstrtab_index: STRING_TABLE,
            ..FileHeaderLayout::default()
        };
        self.encoder.null_section_header(&mut out, &layout);
        self.parts.iter().for_each(|part| self.encoder.section_header(&mut out, &part.header));
        let mut start = Vec::new();
        match self.encoder.file_header(&mut start, header, &layout) {
            Ok(()) => out[..start.len()].copy_from_slice(&start),
            Err(why) => errors.push(Error::new(Loc::UNKNOWN, why.to_string())),
        }
        out
    }
}
