//! Builds a relocatable ELF file.

mod amdgpu;
mod debug;
mod symbols;

use object::elf;

use self::debug::DebugTables;
use super::{
    AmdgpuDirective, Context, Data, DebugDirective, LinkerDirective, Streamer, SymbolDirective,
    add_section, emit_in_section,
};
use crate::instruction::{self, Instruction};
use crate::program::object::{FixupKind, Object, Pattern, Tail, Writer, relocation_named};
use crate::program::section::Section;
use crate::program::{Settings, append, limits};
use crate::syntax::{Error, Layout, Loc, Place, Result, SymbolId, Value, fits};
use crate::target::Feature;

pub(super) struct ElfStreamer {
    object: Object,
    debug: DebugTables,
    code_object_version: u32,
    has_identification: bool,
}

impl ElfStreamer {
    pub fn new(settings: &Settings) -> Self {
        Self {
            object: Object::default(),
            debug: DebugTables::default(),
            code_object_version: settings.code_object_version,
            has_identification: false,
        }
    }

    fn absolute(&self, value: Value, cx: &Context) -> Option<i64> {
        value.constant().or_else(|| cx.symbols.evaluate(value, self.layout()).ok()?.absolute())
    }

    fn integer(&mut self, value: Value, size: u8, loc: Loc, cx: &mut Context) {
        self.debug.attach_pending_row(&self.object);
        self.object.register_symbols(value, cx.symbols);
        match self.absolute(value, cx) {
            Some(known) if fits(known, 8 * u32::from(size)) => self.object.integer(known, size),
            Some(known) => {
                let why = format!("value evaluated as {known} is out of range.");
                cx.reporter.error(Error::new(loc, why));
            }
            None => {
                let loc = cx.symbols.loc(value).unwrap_or(loc);
                self.object.reserve(FixupKind::Data(size), value, loc);
            }
        }
    }

    fn fill(&mut self, count: Value, pattern: Pattern, loc: Loc, cx: &mut Context) {
        match self.absolute(count, cx).and_then(|count| u64::try_from(count).ok()) {
            None => self.object.defer(Tail::Fill { count, pattern }, loc),
            Some(count) if self.object.fill(count, pattern) => {}
            Some(_) => {
                let why = limits::exceeded("the object", limits::OUTPUT_BYTES);
                cx.reporter.abort(Error::new(loc, why));
            }
        }
    }

    /// Gives each fragment its offset. It is false if the run has failed.
    fn lay_out(&mut self, cx: &mut Context) -> bool {
        self.object.lay_out(cx.symbols).into_iter().for_each(|error| cx.reporter.error(error));
        !cx.reporter.has_failed()
    }
}

impl Streamer for ElfStreamer {
    fn instruction(&mut self, instruction: &Instruction, loc: Loc, cx: &mut Context) {
        self.debug.attach_pending_row(&self.object);
        let (object, encoding) = (&mut self.object, instruction.encode());
        let mut place = object.here();
        object.bytes(encoding.bytes());
        let Some(fixup) = encoding.fixup else { return };
        let value = Value::Symbolic(fixup.expression);
        let loc = cx.symbols.loc(value).unwrap_or(loc);
        place.offset += fixup.offset as u64;
        object.register_symbols(value, cx.symbols);
        object.fix_up(place, FixupKind::of(fixup, cx.symbols), value, loc);
        let is_branch = fixup.kind == instruction::FixupKind::Branch;
        if is_branch && cx.settings.target.has(Feature::Offset3fBug) {
            object.defer(Tail::BranchPadding { target: value }, loc);
        }
    }

    fn data(&mut self, data: Data, cx: &mut Context) {
        match data {
            Data::Bytes(bytes) => {
                self.debug.attach_pending_row(&self.object);
                self.object.bytes(bytes);
            }
            Data::Integer { value, size, loc } => self.integer(value, size, loc, cx),
            Data::Leb128 { value, is_signed, loc } => {
                let loc = cx.symbols.loc(value).unwrap_or(loc);
                self.object.defer(Tail::Leb128 { value, is_signed }, loc);
            }
            Data::Skip { count, byte, loc } => self.fill(count, Pattern::byte(byte), loc, cx),
            Data::Fill { count, loc, .. } if matches!(self.absolute(count, cx), Some(..0)) => {
                let why = "'.fill' directive with negative repeat count has no effect";
                cx.warn(Error::new(loc, why));
            }
            Data::Fill { count, pattern, loc } => self.fill(count, pattern, loc, cx),
            Data::Align { log2, fill, max_padding, loc } => {
                self.object.raise_alignment(1 << log2);
                self.object.defer(Tail::Align { alignment: 1 << log2, fill, max_padding }, loc);
            }
            Data::PreferredAlign { log2, end, fill } => {
                let tail = Tail::PreferredAlign { most: 1 << log2, end, fill };
                self.object.defer(tail, Loc::UNKNOWN);
            }
            Data::Origin { offset, byte, loc } => {
                self.object.defer(Tail::Origin { offset, byte }, loc);
            }
        }
    }

    fn label(&mut self, id: SymbolId, _: &mut Context) -> Option<Place> {
        self.object.symbols.register(id);
        Some(self.object.here())
    }

    fn symbol(&mut self, id: SymbolId, directive: SymbolDirective, cx: &mut Context) -> Result {
        symbols::apply(self, id, directive, cx)
    }

    fn linker(&mut self, directive: LinkerDirective, cx: &mut Context) -> Result {
        let object = &mut self.object;
        match directive {
            LinkerDirective::Relocation { offset, name, target, loc } => {
                let unknown = || Error::new(name.loc, "unknown relocation name");
                let kind = FixupKind::Explicit(relocation_named(name.text).ok_or_else(unknown)?);
                let target = target.unwrap_or(Value::Constant(0));
                object.register_symbols(target, cx.symbols);
                object.relocate_at(offset, kind, target, loc);
            }
            LinkerDirective::AddressSignificanceTable => object.lists_significant_addresses = true,
            LinkerDirective::SignificantAddress(id) => object.significant_addresses.push(id),
            LinkerDirective::Identification(text) => {
                // The section starts with an empty string.
                let is_first = !std::mem::replace(&mut self.has_identification, true);
                let data = [&[0][..usize::from(is_first)], text, &[0]].map(Data::Bytes);
                emit_in_section(
                    self,
                    Section::new(b".comment", elf::SHT_PROGBITS, "MS"),
                    &data,
                    cx,
                );
            }
        }
        Ok(())
    }

    fn debug(&mut self, directive: DebugDirective, _: &mut Context) {
        self.debug.add(directive, &self.object);
    }

    fn amdgpu(&mut self, directive: AmdgpuDirective, cx: &mut Context) {
        amdgpu::emit(self, directive, cx);
    }

    fn section_added(&mut self, cx: &mut Context) {
        self.object.add_new_sections(cx.sections);
    }

    fn section_selected(&mut self, cx: &mut Context) {
        self.debug.drop_pending_row();
        self.object.select(cx.sections.current());
    }

    fn finish(&mut self, cx: &mut Context) {
        if cx.settings.no_executable_stack {
            add_section(self, Section::new(b".note.GNU-stack", elf::SHT_PROGBITS, ""), cx);
        }
        // Debugging tables hold the distances between labels, and only add to other sections.
        if (self.debug.has_frames() || !cx.files.files.is_empty()) && self.lay_out(cx) {
            let mut out = Writer::new(&mut self.object, cx.sections, cx.symbols);
            self.debug.write(cx.files, cx.settings.target.release(), &mut out);
        }
        if cx.reporter.has_failed() || !self.lay_out(cx) {
            return;
        }
        let header = amdgpu::header(self.code_object_version, cx);
        let header = header.map_err(|why| vec![Error::new(Loc::UNKNOWN, why)]);
        match header.and_then(|header| self.object.write(&header, cx.sections, cx.symbols)) {
            Ok(file) => append(&mut cx.reporter.transcript.output, file),
            Err(errors) => errors.into_iter().for_each(|error| cx.reporter.error(error)),
        }
    }

    fn layout(&self) -> Option<&dyn Layout> {
        Some(&self.object)
    }

    fn records(&self) -> usize {
        self.object.records() + self.debug.records()
    }
}
