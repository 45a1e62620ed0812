//! Prints a program in canonical form.

mod amdgpu;
mod debug;
mod instruction;
mod line;
mod piece;

pub use self::instruction::print_instruction;
use self::line::Listing;
use self::piece::{Hex, Quoted};
use super::{
    AmdgpuDirective, Context, Data, DebugDirective, LinkerDirective, Streamer, SymbolAttribute,
    SymbolDirective, Trivia,
};
use crate::instruction::{Instruction, Lister};
use crate::program::Settings;
use crate::program::object::Pattern;
use crate::syntax::{Loc, Place, Result, SymbolId, Value};

pub(super) struct TextStreamer {
    /// Comments of the source that wait for the end of the next line.
    comments: Vec<u8>,
    /// That of the last `.loc`. The flag is printed only when it changes.
    is_not_statement: bool,
    code_object_version: u32,
    lister: Lister,
}

impl TextStreamer {
    pub fn new(settings: &Settings) -> Self {
        let code_object_version = settings.code_object_version;
        Self {
            comments: Vec::new(),
            is_not_statement: false,
            code_object_version,
            lister: Lister::default(),
        }
    }

    fn listing<'l>(&'l mut self, cx: &'l mut Context) -> Listing<'l> {
        let out = &mut cx.reporter.transcript.output;
        Listing { out, symbols: cx.symbols, comments: &mut self.comments }
    }
}

impl Streamer for TextStreamer {
    fn instruction(&mut self, instruction: &Instruction, _: Loc, cx: &mut Context) {
        let out = &mut cx.reporter.transcript.output;
        let list = |out: &mut _| self.lister.list(instruction, cx.symbols, out);
        print_instruction(list, cx.symbols, &mut self.comments, cx.settings, out);
    }

    fn trivia(&mut self, trivia: Trivia, cx: &mut Context) {
        let Trivia::Comment(text) = trivia else {
            return self.listing(cx).line(&[]);
        };
        for (index, line) in text.split(|&byte| byte == b'\n').enumerate() {
            self.comments.extend((index > 0).then_some(b'\n'));
            self.comments.extend(b"\t;".iter().chain(line.strip_suffix(b"\r").unwrap_or(line)));
        }
    }

    fn data(&mut self, data: Data, cx: &mut Context) {
        let mut out = self.listing(cx);
        match data {
            Data::Bytes([]) | Data::Skip { count: Value::Constant(0), .. } => {}
            Data::Bytes([byte]) => out.line(&[&"\t.byte\t", byte]),
            Data::Bytes([text @ .., 0]) => out.line(&[&"\t.asciz\t", &Quoted(text)]),
            Data::Bytes(text) => out.line(&[&"\t.ascii\t", &Quoted(text)]),
            Data::Integer { value, size, .. } => {
                let names = ["\t.byte\t", "\t.short\t", "\t.long\t", "\t.quad\t"];
                out.line(&[&names[size.ilog2() as usize], &value]);
            }
            Data::Leb128 { value, is_signed, .. } => {
                out.line(&[if is_signed { &"\t.sleb128 " } else { &"\t.uleb128 " }, &value]);
            }
            Data::Skip { count, byte, .. } => {
                let byte = (byte != 0).then_some(i64::from(byte as i32));
                out.line(&[&"\t.zero\t", &count, &(",", byte)]);
            }
            Data::Fill { count, pattern: Pattern { value, size }, .. } => {
                out.line(&[&"\t.fill\t", &count, &", ", &size, &", ", &Hex(value as u64)]);
            }
            Data::Align { log2, fill, max_padding, .. } => {
                let name = match fill.map_or(1, |fill| fill.size) {
                    1 => "\t.p2align\t",
                    2 => ".p2alignw ",
                    _ => ".p2alignl ",
                };
                let value = fill.map(|it| Hex(it.value as u64 & u64::MAX >> (64 - 8 * it.size)));
                let gap = (fill.is_none() && max_padding.is_some()).then_some("");
                out.line(&[&name, &log2, &(", ", value), &(", ", gap), &(", ", max_padding)]);
            }
            Data::PreferredAlign { log2, end, fill } => {
                let fill = fill.map_or("nop".into(), |fill| fill.value.to_string());
                out.line(&[&"\t.prefalign\t", &log2, &", ", &end, &", ", &fill]);
            }
            Data::Origin { offset, byte, .. } => out.line(&[&".org ", &offset, &", ", &byte]),
        }
    }

    fn label(&mut self, id: SymbolId, cx: &mut Context) -> Option<Place> {
        self.listing(cx).line(&[&id, &":"]);
        None
    }

    fn symbol(&mut self, id: SymbolId, directive: SymbolDirective, cx: &mut Context) -> Result {
        use SymbolDirective::*;
        let mut out = self.listing(cx);
        match directive {
            Assignment { value, .. } => out.line(&[&".set ", &id, &", ", &value]),
            Attribute(attribute) => out.line(&[&"\t", &attribute_name(attribute), &"\t", &id]),
            Type(kind) => out.line(&[&"\t.type\t", &id, &",@", &kind.name()]),
            Size(size) => out.line(&[&"\t.size\t", &id, &", ", &size]),
            Common { size, log2_alignment, .. } => {
                out.line(&[&"\t.comm\t", &id, &",", &size, &",", &log2_alignment]);
            }
            LocalCommon { size, .. } => out.line(&[&"\t.lcomm\t", &id, &",", &size]),
            Lds { size, alignment, .. } => {
                let name = out.symbols[id].name.clone();
                out.write(&[&"\t.amdgpu_lds ", &&*name, &", ", &size, &", ", &alignment, &"\n"]);
            }
            WeakReference { target, .. } => out.line(&[&".weakref ", &id, &", ", &target]),
            Version { name, removes_original } => {
                // `@@@` says by itself that the original name goes.
                let remove = (removes_original && !name.contains("@@@")).then_some("remove");
                out.line(&[&".symver ", &id, &", ", &name, &(", ", remove)]);
            }
        }
        Ok(())
    }

    fn linker(&mut self, directive: LinkerDirective, cx: &mut Context) -> Result {
        let mut out = self.listing(cx);
        match directive {
            LinkerDirective::Relocation { offset, name, target, .. } => {
                out.line(&[&"\t.reloc ", &offset, &", ", &name.text, &(", ", target)]);
            }
            LinkerDirective::AddressSignificanceTable => out.line(&[&"\t.addrsig"]),
            LinkerDirective::SignificantAddress(id) => out.line(&[&"\t.addrsig_sym ", &id]),
            LinkerDirective::Identification(text) => out.line(&[&"\t.ident\t", &Quoted(text)]),
        }
        Ok(())
    }

    fn debug(&mut self, directive: DebugDirective, cx: &mut Context) {
        let (was_not_statement, settings) = (self.is_not_statement, cx.settings);
        if let DebugDirective::Location(row) = directive {
            self.is_not_statement = row.is_not_statement;
        }
        debug::print(directive, was_not_statement, settings, &mut self.listing(cx));
    }

    fn amdgpu(&mut self, directive: AmdgpuDirective, cx: &mut Context) {
        if let AmdgpuDirective::CodeObjectVersion(version) = directive {
            self.code_object_version = version;
        }
        let (version, target_id, settings) = (self.code_object_version, cx.target_id, cx.settings);
        amdgpu::print(directive, version, target_id, &settings.target, &mut self.listing(cx));
    }

    fn section_selected(&mut self, cx: &mut Context) {
        let section = cx.sections.current_section().clone();
        let subsection = Some(cx.sections.current().subsection).filter(|&number| number != 0);
        let mut out = self.listing(cx);
        if section.has_own_directive() {
            out.write(&[&"\t", &&*section.key.name, &("\t", subsection), &"\n"]);
        } else {
            out.write(&[&"\t.section\t", &section, &("\n\t.subsection\t", subsection), &"\n"]);
        }
    }
}

fn attribute_name(attribute: SymbolAttribute) -> &'static str {
    match attribute {
        SymbolAttribute::Global => ".globl",
        SymbolAttribute::Local => ".local",
        SymbolAttribute::Weak => ".weak",
        SymbolAttribute::Hidden => ".hidden",
        SymbolAttribute::Internal => ".internal",
        SymbolAttribute::Protected => ".protected",
        SymbolAttribute::NoDeadStrip => ".no_dead_strip",
    }
}
