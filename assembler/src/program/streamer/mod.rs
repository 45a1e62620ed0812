//! Receives a program as it is parsed, and makes the output of it.
//!
//! The parser knows nothing of the kind of output. There is one [`Streamer`] for each: text, an
//! ELF file, and none.

mod elf;
mod items;
mod text;

use self::elf::ElfStreamer;
pub(super) use self::items::*;
use self::text::TextStreamer;
pub(super) use self::text::print_instruction;
use super::amdgpu::TargetId;
use super::dwarf::FileTable;
use super::object::Pattern;
use super::reporter::Reporter;
use super::section::{Section, Sections, Selection};
use super::{FileType, Settings};
use crate::instruction::Instruction;
use crate::syntax::{Definition, Error, Layout, Loc, Place, Result, Severity, SymbolId, Symbols};

/// The state of the run that a streamer shares with the parser.
pub(super) struct Context<'c, 'a> {
    pub settings: &'a Settings,
    /// Where the current statement starts.
    pub statement: Loc,
    pub symbols: &'c mut Symbols,
    /// Messages that wait for the end of the statement.
    pub diagnostics: &'c mut Vec<(Severity, Error)>,
    pub reporter: &'c mut Reporter<'a>,
    pub sections: &'c mut Sections,
    pub files: &'c FileTable,
    pub target_id: &'c TargetId,
}

impl Context<'_, '_> {
    fn warn(&mut self, warning: Error) {
        self.diagnostics.push((Severity::Warning, warning));
    }
}

/// By default, each method does nothing.
pub(super) trait Streamer {
    fn instruction(&mut self, _: &Instruction, _: Loc, _: &mut Context) {}

    fn trivia(&mut self, _: Trivia, _: &mut Context) {}

    fn data(&mut self, _: Data, _: &mut Context) {}

    /// Takes a label, and gives its place if the streamer keeps track of places.
    fn label(&mut self, _: SymbolId, _: &mut Context) -> Option<Place> {
        None
    }

    fn symbol(&mut self, _: SymbolId, _: SymbolDirective, _: &mut Context) -> Result {
        Ok(())
    }

    fn linker(&mut self, _: LinkerDirective, _: &mut Context) -> Result {
        Ok(())
    }

    fn debug(&mut self, _: DebugDirective, _: &mut Context) {}

    fn amdgpu(&mut self, _: AmdgpuDirective, _: &mut Context) {}

    /// Called when the context's sections have gained one.
    fn section_added(&mut self, _: &mut Context) {}

    /// Called when the context's current section has been set.
    fn section_selected(&mut self, _: &mut Context) {}

    /// Called at the end of a program that has no errors so far.
    fn finish(&mut self, _: &mut Context) {}

    /// What is known of the distances between labels.
    fn layout(&self) -> Option<&dyn Layout> {
        None
    }

    /// How many fixups, alignments and debugging records wait for the end of the program.
    fn records(&self) -> usize {
        0
    }
}

/// For `-filetype=null`, which only checks the program.
struct NullStreamer;

impl Streamer for NullStreamer {}

pub(super) fn new(settings: &Settings) -> Box<dyn Streamer> {
    match settings.file_type {
        FileType::Text => Box::new(TextStreamer::new(settings)),
        FileType::Object => Box::new(ElfStreamer::new(settings)),
        FileType::Null => Box::new(NullStreamer),
    }
}

/// Defines a symbol as the current position.
pub(super) fn define_label(streamer: &mut dyn Streamer, id: SymbolId, loc: Loc, cx: &mut Context) {
    let is_free = cx.symbols[id].can_be_defined();
    if !is_free {
        let name = cx.symbols[id].display_name();
        cx.reporter.error(Error::new(loc, format!("symbol '{name}' is already defined")));
    }
    let place = streamer.label(id, cx).unwrap_or(cx.sections.start_of_current());
    if is_free {
        cx.symbols[id].definition = Definition::Label(place);
    }
}

/// The index of the section with this one's key, which is added if there is none.
pub(super) fn add_section(streamer: &mut dyn Streamer, section: Section, cx: &mut Context) -> u32 {
    let (index, is_new) = cx.sections.add(section, cx.symbols);
    if is_new {
        streamer.section_added(cx);
    }
    index
}

pub(super) fn select_section(streamer: &mut dyn Streamer, selection: Selection, cx: &mut Context) {
    cx.sections.select(selection);
    streamer.section_selected(cx);
}

/// Emits some data in another section, and comes back.
fn emit_in_section(streamer: &mut dyn Streamer, section: Section, data: &[Data], cx: &mut Context) {
    let outer = cx.sections.current();
    let section = add_section(streamer, section, cx);
    select_section(streamer, Selection { section, subsection: 0 }, cx);
    data.iter().for_each(|&data| streamer.data(data, cx));
    select_section(streamer, outer, cx);
}

/// An ELF note.
pub(super) struct Note<'a> {
    pub name: &'a [u8],
    pub kind: u32,
    pub body: &'a [u8],
}

pub(super) fn emit_note(
    streamer: &mut dyn Streamer,
    section: Section,
    note: Note,
    cx: &mut Context,
) {
    let fill = Some(Pattern::byte(0));
    let padding = Data::Align { log2: 2, fill, max_padding: None, loc: cx.statement };
    let data = [
        Data::constant(note.name.len() as i64 + 1, 4),
        Data::constant(note.body.len() as i64, 4),
        Data::constant(note.kind.into(), 4),
        Data::Bytes(note.name),
        Data::Bytes(&[0]),
        padding,
        Data::Bytes(note.body),
        padding,
    ];
    let length = if note.body.is_empty() { data.len() - 2 } else { data.len() };
    emit_in_section(streamer, section, &data[..length], cx);
}
