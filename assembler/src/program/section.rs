//! The sections of a program, and which of them is being filled.

use std::rc::Rc;

use hashbrown::HashMap;
use object::elf::{self, SectionFlags, SectionType};

use crate::syntax::{Definition, Place, SymbolId, Symbols};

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
    pub fn has_own_directive(&self) -> bool {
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
    /// `None` while the program is in `.text` without having said so.
    selected: Option<Selection>,
    /// Where `.previous` goes.
    pub previous: Option<Selection>,
    /// The current and the previous selection at each open `.pushsection`.
    pub stack: Vec<(Selection, Option<Selection>)>,
}

impl Sections {
    pub fn get(&self, index: u32) -> &Section {
        &self.all[index as usize].0
    }

    /// The index of the section with this one's key, and whether it had to be added.
    pub fn add(&mut self, section: Section, symbols: &mut Symbols) -> (u32, bool) {
        if let Some(&index) = self.by_key.get(&section.key) {
            return (index, false);
        }
        let index = self.all.len() as u32;
        let named = symbols.intern(&section.key.name);
        let start = match symbols[named].definition {
            Definition::Undefined => named,
            _ => symbols.unlisted(Rc::clone(&section.key.name)),
        };
        symbols[start].definition = Definition::Label(Place { section: index, ..Place::default() });
        self.by_key.insert(section.key.clone(), index);
        self.all.push((section, start));
        (index, true)
    }

    pub fn select(&mut self, selection: Selection) {
        self.selected = Some(selection);
    }

    pub fn is_selected(&self, selection: Selection) -> bool {
        self.selected == Some(selection)
    }

    pub fn current(&self) -> Selection {
        self.selected.unwrap_or_default()
    }

    pub fn current_section(&self) -> &Section {
        self.get(self.current().section)
    }

    pub fn start_of_current(&self) -> Place {
        Place { section: self.current().section, ..Place::default() }
    }
}
