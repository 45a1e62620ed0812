//! Builds a relocatable ELF file.
//!
//! Statements add bytes to fragments. At the end the fragments are laid out, fixups are resolved
//! or become relocations, and the file is written.

mod elf_file;
mod frames;
mod layout;
mod lines;
mod location;
mod relocation;
mod symbol_table;
mod writer;

use std::collections::BTreeMap;

use object::elf;

pub(super) use self::elf_file::Header;
pub(super) use self::frames::{Frame, write_frames};
pub(super) use self::lines::write_lines;
pub(super) use self::relocation::{FixupKind, relocation_named};
use self::symbol_table::SymbolTable;
pub(super) use self::symbol_table::{Attribute, Common};
pub(super) use self::writer::Writer;
use super::limits;
use super::section::{Sections, Selection};
use crate::syntax::{Loc, Place, SymbolId, Symbols, Value};

/// A number of `size` bytes, to be repeated.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    pub value: i64,
    pub size: u8,
}

impl Pattern {
    pub fn byte(value: i64) -> Self {
        Self { value, size: 1 }
    }

    /// Appends `length` bytes of repetitions.
    fn repeat(self, length: usize, out: &mut Vec<u8>) {
        let bytes = self.value.to_le_bytes();
        match &bytes[..self.size.into()] {
            [first, rest @ ..] if rest.iter().all(|byte| byte == first) => {
                out.resize(out.len() + length, *first)
            }
            unit => out.extend(unit.iter().cycle().take(length)),
        }
    }
}

/// The end of a fragment, whose size is known only once the object is laid out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tail {
    /// Without a `fill`, the padding is no-ops.
    Align {
        alignment: u64,
        fill: Option<Pattern>,
        max_padding: Option<u64>,
    },
    /// Aligns what follows, up to `end`, to its size rounded up to a power of two, or to `most`.
    PreferredAlign {
        most: u64,
        end: SymbolId,
        fill: Option<Pattern>,
    },
    Fill {
        count: Value,
        pattern: Pattern,
    },
    Origin {
        offset: Value,
        byte: u8,
    },
    Leb128 {
        value: Value,
        is_signed: bool,
    },
    /// A no-op after a branch, if its offset would otherwise be one that the GPU gets wrong.
    BranchPadding {
        target: Value,
    },
}

/// Bytes of a known number, and then perhaps a tail.
#[derive(Debug, Default)]
struct Fragment {
    /// Empty in a section that takes no room in the file.
    bytes: Vec<u8>,
    size: u64,
    tail: Option<(Tail, Loc)>,
    /// What the layout makes of the tail's expression, and of the tail.
    tail_value: i64,
    tail_size: u64,
    /// From the start of the section.
    offset: u64,
}

/// Bytes that wait for the value of an expression.
#[derive(Clone, Copy, Debug)]
struct Fixup {
    place: Place,
    kind: FixupKind,
    value: Value,
    loc: Loc,
}

#[derive(Debug, Default)]
struct Contents {
    fragments: Vec<Fragment>,
    /// The fragments of each subsection, in order.
    subsections: BTreeMap<u32, Vec<u32>>,
    alignment: u64,
    size: u64,
    is_virtual: bool,
    has_nonzero_bytes: bool,
}

#[derive(Debug, Default)]
pub(super) struct Object {
    sections: Vec<Contents>,
    selection: Selection,
    /// The fragment that is being filled.
    fragment: u32,
    fixups: Vec<Fixup>,
    /// Those of `.reloc`, each with the expression that says where it applies.
    explicit_fixups: Vec<(Value, Fixup)>,
    tails: usize,
    stored_bytes: u64,
    is_laid_out: bool,
    pub symbols: SymbolTable,

    pub lists_significant_addresses: bool,
    pub significant_addresses: Vec<SymbolId>,
}

impl Object {
    pub fn records(&self) -> usize {
        self.fixups.len() + self.explicit_fixups.len() + self.tails
    }

    /// Makes room for the sections that have been added since the last call.
    pub fn add_new_sections(&mut self, sections: &Sections) {
        for (section, start) in &sections.all[self.sections.len()..] {
            self.symbols.add_section(*start, section.key.group);
            self.sections.push(Contents {
                fragments: vec![Fragment::default()],
                subsections: [(0, vec![0])].into(),
                // The first section is `.text`, which is aligned for instructions from the start.
                alignment: if self.sections.is_empty() { 4 } else { 1 },
                is_virtual: section.kind == elf::SHT_NOBITS,
                ..Contents::default()
            });
        }
    }

    pub fn select(&mut self, selection: Selection) {
        self.selection = selection;
        match self.contents().subsections.get(&selection.subsection).and_then(|it| it.last()) {
            Some(&last) => self.fragment = last,
            None => self.start_fragment(),
        }
    }

    #[inline]
    fn contents(&mut self) -> &mut Contents {
        &mut self.sections[self.selection.section as usize]
    }

    fn start_fragment(&mut self) {
        let subsection = self.selection.subsection;
        let contents = self.contents();
        let index = contents.fragments.len() as u32;
        contents.fragments.push(Fragment::default());
        contents.subsections.entry(subsection).or_default().push(index);
        self.fragment = index;
        self.tails += 1;
    }

    #[inline]
    pub fn here(&self) -> Place {
        let (section, fragment) = (self.selection.section, self.fragment);
        let offset = self.sections[section as usize].fragments[fragment as usize].size;
        Place { section, fragment, offset }
    }

    /// Enters the symbols that `value` names into the symbol table.
    pub fn register_symbols(&mut self, value: Value, symbols: &Symbols) {
        symbols.each_symbol(value, &mut |id| self.symbols.register(id));
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.stored_bytes += bytes.len() as u64;
        let fragment = self.fragment as usize;
        let contents = self.contents();
        let fragment = &mut contents.fragments[fragment];
        fragment.size = fragment.size.saturating_add(bytes.len() as u64);
        if contents.is_virtual {
            contents.has_nonzero_bytes |= bytes.iter().any(|&byte| byte != 0);
        } else {
            fragment.bytes.extend_from_slice(bytes);
        }
    }

    pub fn integer(&mut self, value: i64, size: u8) {
        self.bytes(&value.to_le_bytes()[..size.into()]);
    }

    /// Repeats a pattern. It is false if that would make the object too large.
    pub fn fill(&mut self, count: u64, pattern: Pattern) -> bool {
        let length = count.saturating_mul(pattern.size.into());
        let contents = &mut self.sections[self.selection.section as usize];
        let fragment = &mut contents.fragments[self.fragment as usize];
        fragment.size = fragment.size.saturating_add(length);
        if contents.is_virtual {
            contents.has_nonzero_bytes |= pattern.value != 0 && length > 0;
            return true;
        }
        self.stored_bytes = self.stored_bytes.saturating_add(length);
        let fits = self.stored_bytes <= limits::OUTPUT_BYTES as u64;
        if fits {
            pattern.repeat(length as usize, &mut fragment.bytes);
        }
        fits
    }

    pub fn defer(&mut self, tail: Tail, loc: Loc) {
        let fragment = self.fragment as usize;
        self.contents().fragments[fragment].tail = Some((tail, loc));
        self.start_fragment();
    }

    pub fn raise_alignment(&mut self, alignment: u64) {
        let contents = self.contents();
        contents.alignment = contents.alignment.max(alignment);
    }

    pub fn fix_up(&mut self, place: Place, kind: FixupKind, value: Value, loc: Loc) {
        self.fixups.push(Fixup { place, kind, value, loc });
    }

    /// Adds zeros for a value that is not known yet.
    pub fn reserve(&mut self, kind: FixupKind, value: Value, loc: Loc) {
        self.fix_up(self.here(), kind, value, loc);
        self.integer(0, kind.size());
    }

    pub fn relocate_at(&mut self, offset: Value, kind: FixupKind, value: Value, loc: Loc) {
        let place = self.here();
        self.explicit_fixups.push((offset, Fixup { place, kind, value, loc }));
    }
}
