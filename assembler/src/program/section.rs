//! The sections of a program, and which of them is being filled.

use std::rc::Rc;

use hashbrown::HashMap;
use object::elf::{self, SectionFlags, SectionType};

use super::assembler::Assembler;
use super::limits;
use super::listing::{Hex, Piece};
use crate::syntax::{Definition, Place, Result, SymbolId, Symbols};

/// What tells one section from another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SectionKey {
    pub name: Rc<[u8]>,
    pub group: Option<SymbolId>,
    pub linked_to: Option<SymbolId>,
    pub unique: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Section {
    pub key: SectionKey,
    pub kind: SectionType,
    pub flags: SectionFlags,
    pub entry_size: u64,
    pub is_comdat: bool,
}

/// The letters of a `.section` directive's flags, in the order in which they are printed.
pub(super) const FLAG_LETTERS: [(u8, SectionFlags); 10] = [
    (b'a', elf::SHF_ALLOC),
    (b'e', elf::SHF_EXCLUDE),
    (b'x', elf::SHF_EXECINSTR),
    (b'w', elf::SHF_WRITE),
    (b'M', elf::SHF_MERGE),
    (b'S', elf::SHF_STRINGS),
    (b'T', elf::SHF_TLS),
    (b'o', elf::SHF_LINK_ORDER),
    (b'G', elf::SHF_GROUP),
    (b'R', elf::SHF_GNU_RETAIN),
];

pub(super) const TYPE_NAMES: [(&str, SectionType); 7] = [
    ("progbits", elf::SHT_PROGBITS),
    ("nobits", elf::SHT_NOBITS),
    ("note", elf::SHT_NOTE),
    ("init_array", elf::SHT_INIT_ARRAY),
    ("fini_array", elf::SHT_FINI_ARRAY),
    ("preinit_array", elf::SHT_PREINIT_ARRAY),
    ("unwind", SectionType(0x7000_0001)),
];

pub(super) fn flags_from_letters(letters: &[u8]) -> SectionFlags {
    let named = FLAG_LETTERS.iter().filter(|(letter, _)| letters.contains(letter));
    SectionFlags(named.fold(0, |all, (_, flag)| all | flag.0))
}

impl Section {
    /// A section with the type and flags that its name implies.
    pub fn named(name: &[u8]) -> Self {
        let is = |stem: &str| {
            let rest = name.strip_prefix(stem.as_bytes());
            rest.is_some_and(|rest| matches!(rest, [] | [b'.', ..]))
        };
        let (letters, kind) = match name {
            b".rodata1" | b".eh_frame" => ("a", elf::SHT_PROGBITS),
            b".init" | b".fini" => ("ax", elf::SHT_PROGBITS),
            b".data1" => ("aw", elf::SHT_PROGBITS),
            b".debug_str" | b".debug_line_str" => ("MS", elf::SHT_PROGBITS),
            _ if is(".rodata") => ("a", elf::SHT_PROGBITS),
            _ if is(".text") => ("ax", elf::SHT_PROGBITS),
            _ if is(".data") => ("aw", elf::SHT_PROGBITS),
            _ if is(".bss") => ("aw", elf::SHT_NOBITS),
            _ if is(".tdata") => ("awT", elf::SHT_PROGBITS),
            _ if is(".tbss") => ("awT", elf::SHT_NOBITS),
            _ if is(".init_array") => ("aw", elf::SHT_INIT_ARRAY),
            _ if is(".fini_array") => ("aw", elf::SHT_FINI_ARRAY),
            _ if is(".preinit_array") => ("aw", elf::SHT_PREINIT_ARRAY),
            _ if name.starts_with(b".note") => ("", elf::SHT_NOTE),
            _ => ("", elf::SHT_PROGBITS),
        };
        Self::new(name, kind, letters)
    }

    /// A section of characters if `letters` has `S`.
    pub fn new(name: &[u8], kind: SectionType, letters: &str) -> Self {
        Self {
            key: SectionKey { name: name.into(), ..SectionKey::default() },
            kind,
            flags: flags_from_letters(letters.as_bytes()),
            entry_size: letters.contains('S').into(),
            is_comdat: false,
        }
    }

    pub fn has(&self, flag: SectionFlags) -> bool {
        self.flags.0 & flag.0 != 0
    }

    pub fn display_name(&self) -> String {
        String::from_utf8_lossy(&self.key.name).into_owned()
    }

    /// Whether the section's name is also the directive that selects it.
    fn has_own_directive(&self) -> bool {
        self.key.unique.is_none()
            && matches!(
                &*self.key.name,
                b".text"
                    | b".data"
                    | b".hsatext"
                    | b".hsadata_global_agent"
                    | b".hsadata_global_program"
                    | b".hsarodata_readonly_agent"
            )
    }
}

/// Writes the operands of the `.section` directive that selects the section.
impl Piece for Section {
    fn write(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        write_name(&self.key.name, out);
        out.extend(b",\"");
        let flags = FLAG_LETTERS.iter().filter(|(_, flag)| self.has(*flag));
        out.extend(flags.map(|(letter, _)| letter));
        out.extend(b"\",@");
        match TYPE_NAMES.iter().find(|(_, kind)| *kind == self.kind) {
            Some((name, _)) => name.write(symbols, out),
            None => Hex(self.kind.0.into()).write(symbols, out),
        }
        (",", (self.entry_size != 0).then_some(self.entry_size)).write(symbols, out);
        for (flag, symbol) in
            [(elf::SHF_LINK_ORDER, self.key.linked_to), (elf::SHF_GROUP, self.key.group)]
        {
            if self.has(flag) {
                out.push(b',');
                write_name(symbol.map_or(b"0", |id| &symbols[id].name), out);
            }
        }
        (",", self.is_comdat.then_some("comdat")).write(symbols, out);
        (",unique,", self.key.unique).write(symbols, out);
    }
}

fn write_name(name: &[u8], out: &mut Vec<u8>) {
    let is_plain = name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(byte));
    let quote = (!is_plain).then_some(&b'"');
    out.extend(quote);
    let mut is_escaped = false;
    for &byte in name {
        out.extend((byte == b'"' && !is_escaped).then_some(b'\\'));
        out.push(byte);
        is_escaped = byte == b'\\' && !is_escaped;
    }
    out.extend(quote);
}

/// A section and one of its subsections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Selection {
    pub section: u32,
    pub subsection: u32,
}

#[derive(Debug, Default)]
pub(super) struct Sections {
    /// In order of first use, each with the symbol at its start.
    pub all: Vec<(Section, SymbolId)>,
    by_key: HashMap<SectionKey, u32>,
    pub current: Selection,
    pub previous: Option<Selection>,
    /// What `.pushsection` saved of the two above.
    pub stack: Vec<(Selection, Option<Selection>)>,
    is_any_printed: bool,
}

impl Sections {
    pub fn get(&self, index: u32) -> &Section {
        &self.all[index as usize].0
    }

    pub fn start_of_current(&self) -> Place {
        Place { section: self.current.section, ..Place::default() }
    }
}

impl Assembler<'_> {
    pub(super) fn start_sections(&mut self) {
        self.add_section(Section::named(b".text"));
        if let Some(object) = &mut self.object {
            object.select(Selection::default());
            object.raise_alignment(4);
        }
    }

    /// The index of the section with this one's key, which is added if there is none.
    pub(super) fn add_section(&mut self, section: Section) -> u32 {
        if let Some(&index) = self.sections.by_key.get(&section.key) {
            return index;
        }
        let index = self.sections.all.len() as u32;
        let symbols = &mut self.cursor.symbols;
        let named = symbols.intern(&section.key.name);
        let start = match symbols[named].definition {
            Definition::Undefined => named,
            _ => symbols.unlisted(Rc::clone(&section.key.name)),
        };
        symbols[start].definition = Definition::Label(Place { section: index, ..Place::default() });
        if let Some(object) = &mut self.object {
            object.add_section(&section, start);
        }
        self.sections.by_key.insert(section.key.clone(), index);
        self.sections.all.push((section, start));
        index
    }

    /// Selects a section and remembers the one before it for `.previous`.
    pub(super) fn switch_section(&mut self, selection: Selection) -> Result {
        if self.sections.all.len() > limits::SECTIONS {
            let why = format!("the program has more than {} sections", limits::SECTIONS);
            return Err(self.abort(self.cursor.error(why)));
        }
        self.sections.previous = Some(self.sections.current);
        if selection != self.sections.current || !self.sections.is_any_printed {
            self.select_section(selection);
        }
        Ok(())
    }

    /// Runs `fill` in another section, and comes back.
    pub(super) fn in_section<T>(
        &mut self,
        section: Section,
        fill: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.sections.current;
        let section = self.add_section(section);
        self.select_section(Selection { section, subsection: 0 });
        let result = fill(self);
        self.select_section(outer);
        result
    }

    pub(super) fn select_section(&mut self, selection: Selection) {
        (self.sections.current, self.sections.is_any_printed) = (selection, true);
        self.lines.pending = None;
        if let Some(object) = &mut self.object {
            return object.select(selection);
        }
        let section = self.sections.get(selection.section).clone();
        let subsection = Some(selection.subsection).filter(|&number| number != 0);
        if section.has_own_directive() {
            self.write(&[&"\t", &&*section.key.name, &("\t", subsection), &"\n"]);
        } else {
            self.write(&[&"\t.section\t", &section, &("\n\t.subsection\t", subsection), &"\n"]);
        }
    }

    pub(super) fn current_section(&self) -> &Section {
        self.sections.get(self.sections.current.section)
    }
}
