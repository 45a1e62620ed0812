//! Adds tables to an object that has been laid out once, so that its offsets are known.

use super::{FixupKind, Object};
use crate::program::section::{Section, Sections, Selection};
use crate::syntax::{BinaryOp, Loc, Place, Symbols, Value};

pub struct Writer<'a> {
    pub(super) object: &'a mut Object,
    sections: &'a mut Sections,
    pub(super) symbols: &'a mut Symbols,
}

impl<'a> Writer<'a> {
    pub fn new(
        object: &'a mut Object,
        sections: &'a mut Sections,
        symbols: &'a mut Symbols,
    ) -> Self {
        Self { object, sections, symbols }
    }

    /// Runs `fill` in another section, and comes back.
    pub(super) fn in_section<T>(
        &mut self,
        section: Section,
        fill: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.object.selection;
        let (section, _) = self.sections.add(section, self.symbols);
        self.object.add_new_sections(self.sections);
        self.object.select(Selection { section, subsection: 0 });
        let result = fill(self);
        self.object.select(outer);
        result
    }

    pub(super) fn here(&self) -> Place {
        self.object.here()
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.object.bytes(bytes);
    }

    pub(super) fn constant(&mut self, value: i64, size: u8) {
        self.object.integer(value, size);
    }

    /// Writes a reference to `place`, which the linker moves with its section.
    pub(super) fn address_of(&mut self, place: Place, kind: FixupKind) {
        let start = self.symbols.reference(self.sections.all[place.section as usize].1);
        let offset = Value::Constant(self.object.offset(place) as i64);
        self.object.reserve(kind, self.symbols.binary(start, BinaryOp::Add, offset), Loc::UNKNOWN);
    }

    /// Writes what `body` does, after its length in four bytes.
    pub(super) fn with_length(&mut self, body: impl FnOnce(&mut Self)) {
        self.constant(0, 4);
        let start = self.here();
        body(self);
        let length = (self.here().offset - start.offset) as u32;
        let bytes = &mut self.object.contents().fragments[start.fragment as usize].bytes;
        if let Some(field) = bytes.get_mut(start.offset as usize - 4..start.offset as usize) {
            field.copy_from_slice(&length.to_le_bytes());
        }
    }
}
