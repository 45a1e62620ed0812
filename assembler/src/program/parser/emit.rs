//! Hands what has been parsed to the streamer.

use super::Parser;
use crate::instruction::Instruction;
use crate::program::amdgpu::FunctionInfo;
use crate::program::limits;
use crate::program::section::{Section, Selection};
use crate::program::streamer::{
    self, AmdgpuDirective, Context, Data, DebugDirective, LinkerDirective, Streamer,
    SymbolDirective, Trivia,
};
use crate::syntax::{Loc, Result, SymbolId, Value};

impl<'a> Parser<'a> {
    /// The streamer, and the parts of the parser's state that it works on.
    #[inline]
    pub fn streamer(&mut self) -> (&mut dyn Streamer, Context<'_, 'a>) {
        let context = Context {
            settings: self.settings,
            statement: self.cursor.tokens()[0].loc,
            symbols: &mut self.cursor.symbols,
            diagnostics: &mut self.cursor.diagnostics,
            reporter: &mut self.reporter,
            sections: &mut self.sections,
            files: &self.debug.files,
            target_id: &self.amdgpu.target_id,
        };
        (&mut *self.streamer, context)
    }

    #[inline]
    pub fn emit_instruction(&mut self, instruction: &Instruction, loc: Loc) {
        self.emit_target_id();
        let (streamer, mut context) = self.streamer();
        streamer.instruction(instruction, loc, &mut context);
    }

    pub fn emit_trivia(&mut self, trivia: Trivia) {
        let (streamer, mut context) = self.streamer();
        streamer.trivia(trivia, &mut context);
    }

    pub fn emit_data(&mut self, data: Data) {
        let (streamer, mut context) = self.streamer();
        streamer.data(data, &mut context);
    }

    pub fn emit_symbol(&mut self, id: SymbolId, directive: SymbolDirective) -> Result {
        let (streamer, mut context) = self.streamer();
        streamer.symbol(id, directive, &mut context)
    }

    pub fn emit_linker(&mut self, directive: LinkerDirective) -> Result {
        let (streamer, mut context) = self.streamer();
        streamer.linker(directive, &mut context)
    }

    pub fn emit_debug(&mut self, directive: DebugDirective) {
        let (streamer, mut context) = self.streamer();
        streamer.debug(directive, &mut context);
    }

    pub fn emit_amdgpu(&mut self, directive: AmdgpuDirective) {
        let (streamer, mut context) = self.streamer();
        streamer.amdgpu(directive, &mut context);
    }

    /// Names the target, unless that has been done. Until then, `.amdgcn_target` can change it.
    #[inline]
    pub fn emit_target_id(&mut self) {
        if std::mem::take(&mut self.amdgpu.owes_target_id) {
            self.emit_amdgpu(AmdgpuDirective::TargetId);
        }
    }

    pub fn finish_output(&mut self) {
        let (streamer, mut context) = self.streamer();
        streamer.finish(&mut context);
    }

    /// How many records wait for the end of the program.
    pub fn records(&self) -> usize {
        self.streamer.records()
            + self.debug.files.files.len()
            + self.amdgpu.functions.as_ref().map_or(0, FunctionInfo::records)
    }

    /// The value, if it is known now. Only an object knows the distances between labels.
    pub fn absolute(&self, value: Value) -> Option<i64> {
        let evaluated = || self.cursor.symbols.evaluate(value, self.streamer.layout()).ok();
        value.constant().or_else(|| evaluated()?.absolute())
    }

    pub fn define_label(&mut self, id: SymbolId, loc: Loc) {
        let (streamer, mut context) = self.streamer();
        streamer::define_label(streamer, id, loc, &mut context);
    }

    /// Defines the labels that stand for `.` in the expressions just parsed.
    #[inline]
    pub fn place_dots(&mut self) {
        if !self.cursor.symbols.unplaced.is_empty() {
            for id in std::mem::take(&mut self.cursor.symbols.unplaced) {
                self.define_label(id, Loc::UNKNOWN);
            }
        }
    }

    /// The index of the section with this one's key, which is added if there is none.
    pub fn add_section(&mut self, section: Section) -> u32 {
        let (streamer, mut context) = self.streamer();
        streamer::add_section(streamer, section, &mut context)
    }

    /// Selects a section and remembers the one before it for `.previous`.
    pub fn switch_section(&mut self, selection: Selection) -> Result {
        if self.sections.all.len() > limits::SECTIONS {
            let why = format!("the program has more than {} sections", limits::SECTIONS);
            return Err(self.reporter.abort(self.cursor.error(why)));
        }
        self.sections.previous = Some(self.sections.current());
        if !self.sections.is_selected(selection) {
            self.select_section(selection);
        }
        Ok(())
    }

    pub fn select_section(&mut self, selection: Selection) {
        let (streamer, mut context) = self.streamer();
        streamer::select_section(streamer, selection, &mut context);
    }
}
