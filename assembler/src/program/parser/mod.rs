//! The state that directives share, and the way from one statement to the next.

mod comments;
mod conditionals;
mod emit;
mod input;
mod macros;
mod operands;
mod template;

use bumpalo::Bump;

pub(super) use self::conditionals::{Branch, Conditionals};
use self::input::Input;
pub(super) use self::macros::{Macro, Macros};
pub(super) use self::template::{Argument, Parameter, Substitutions, Template};
use super::amdgpu::{FunctionInfo, Prologues, RegisterCounters, TargetId};
use super::dwarf::FileTable;
use super::reporter::Reporter;
use super::section::{Section, Sections};
use super::streamer::{self, Streamer, Trivia};
use super::{FileType, Host, Settings, Source, Transcript, limits};
use crate::diagnostic::ErrorKind;
use crate::instruction::Openings;
use crate::metadata::PalMetadata;
use crate::syntax::{Cursor, Error, Lexer, Loc, Result, Severity};
use crate::target::Feature;

/// What a message or a block of fields costs of the expansion budget. Both take far longer than
/// their text would suggest.
const SLOW_WORK_COST: usize = 1024;

pub(super) struct Parser<'a> {
    pub settings: &'a Settings,
    pub host: &'a dyn Host,
    pub reporter: Reporter<'a>,
    pub cursor: Cursor<'a>,
    /// Whether the statement's end has been taken, so that the next one is due.
    pub statement_ended: bool,
    pub input: Input<'a>,
    pub macros: Macros<'a>,
    pub conditionals: Conditionals,
    pub sections: Sections,
    pub debug: DebugState,
    pub amdgpu: AmdgpuState,
    pub openings: Openings<'a>,
    keeps_comments: bool,
    streamer: Box<dyn Streamer>,
}

/// What the debugging directives have to remember.
#[derive(Default)]
pub(super) struct DebugState {
    pub files: FileTable,
    /// Each `.loc` takes this over from the one before.
    pub is_not_statement: bool,
    pub has_warned_of_checksums: bool,
    pub is_frame_open: bool,
}

/// What the target's directives have to remember.
pub(super) struct AmdgpuState {
    pub target_id: TargetId,
    /// Whether the listing has yet to name the target.
    pub owes_target_id: bool,
    pub registers: RegisterCounters,
    pub functions: Option<FunctionInfo>,
    pub prologues: Prologues,
    /// It is gathered from several directives, and emitted at the end.
    pub pal: PalMetadata,
}

impl<'a> Parser<'a> {
    /// `arena` holds the text of expansions and included files, which tokens and macros borrow.
    pub fn new(
        settings: &'a Settings,
        host: &'a dyn Host,
        arena: &'a Bump,
        transcript: &'a mut Transcript,
    ) -> Self {
        Self {
            settings,
            host,
            reporter: Reporter::new(transcript),
            cursor: Cursor::new(b""),
            statement_ended: true,
            input: Input::new(arena),
            macros: Macros::default(),
            conditionals: Conditionals::default(),
            sections: Sections::default(),
            debug: DebugState::default(),
            amdgpu: AmdgpuState {
                target_id: TargetId::new(settings),
                owes_target_id: false,
                registers: RegisterCounters::new(settings),
                functions: None,
                prologues: Prologues::new(&settings.target),
                pal: PalMetadata::default(),
            },
            openings: Openings::default(),
            keeps_comments: settings.preserve_comments && settings.file_type == FileType::Text,
            streamer: streamer::new(settings),
        }
    }

    /// Starts on the main file, in `.text`.
    pub fn open(&mut self, source: Source<'a>) -> Result<(), String> {
        self.input.count_source(source.text.len())?;
        self.cursor.lexer = self.reporter.sources.add(source.name, source.plain_text()?, None);
        self.add_section(Section::named(b".text"));
        Ok(())
    }

    /// Moves to the next statement of any open buffer. It is false at the end of the program.
    #[inline]
    pub fn next_statement(&mut self) -> bool {
        loop {
            if !self.keeps_comments {
                self.cursor.lexer.skip_comment_lines();
                // An empty line needs none of the work of a statement, and tests are full of them.
                if self.cursor.lexer.eat_line_feed() {
                    self.emit_trivia(Trivia::LineEnd);
                    continue;
                }
            }
            if self.next_statement_of_buffer() {
                return true;
            }
            match self.input.pop() {
                Some(outer) => self.cursor.lexer = outer,
                None => return false,
            }
        }
    }

    /// Moves to the end of the program.
    pub fn skip_all_input(&mut self) {
        loop {
            while self.next_statement_of_buffer() {}
            let Some(outer) = self.input.pop() else { return };
            self.cursor.lexer = outer;
        }
    }

    /// Moves to the next statement, for a directive that spans several. It is false at the end of
    /// the file or expansion.
    #[inline]
    pub fn next_statement_of_buffer(&mut self) -> bool {
        self.cursor.next_statement();
        self.statement_ended = false;
        !self.cursor.is_exhausted()
    }

    /// Takes the end of the statement. What a directive leaves untaken is a statement of its own.
    #[inline]
    pub fn end_statement(&mut self) -> Result {
        self.end_statement_or("expected newline")
    }

    #[inline]
    pub fn end_statement_or(&mut self, message: &'static str) -> Result {
        if !self.cursor.at_end() {
            return Err(self.cursor.error(message));
        }
        if self.keeps_comments && !self.statement_ended {
            self.keep_comments();
        }
        self.statement_ended = true;
        Ok(())
    }

    pub fn skip_statement(&mut self) {
        self.cursor.take_rest();
        if !self.statement_ended && self.settings.target.has(Feature::SkippedCommentsAreKept) {
            self.keep_line_comment(false);
        }
        self.statement_ended = true;
    }

    /// Where llvm-mc puts an error that it finds at this point: on the next token, which is in
    /// the next statement once this one has ended.
    pub fn next_loc(&self) -> Loc {
        let mut lexer = self.cursor.lexer;
        if self.statement_ended { lexer.token().loc } else { self.cursor.loc() }
    }

    /// Ends the statement, and goes on with the text that `expand` writes. `expand` may stop once
    /// it is past the length that it is given.
    pub fn enter_expansion(
        &mut self,
        loc: Loc,
        expand: impl FnOnce(&mut Vec<u8>, usize),
    ) -> Result {
        let text = self.input.expand(loc, expand).map_err(|error| self.reporter.abort(error))?;
        let lexer = self.reporter.sources.add("<instantiation>", text, None);
        self.enter_buffer(lexer, Some(loc))
    }

    /// Ends the statement, and goes on with `lexer`. An included file has no call site.
    pub fn enter_buffer(&mut self, lexer: Lexer<'a>, call_site: Option<Loc>) -> Result {
        if self.input.depth() == limits::NESTING {
            let limit = limits::NESTING;
            let why = format!("includes, macros and repetitions are nested more than {limit} deep");
            return Err(self.reporter.abort(Error::new(self.cursor.tokens()[0].loc, why)));
        }
        // Messages about the statement belong to the buffer that it is in.
        self.flush_diagnostics();
        self.end_statement()?;
        let outer = std::mem::replace(&mut self.cursor.lexer, lexer);
        self.input.push(outer, call_site, self.conditionals.depth());
        Ok(())
    }

    /// Counts work against the budget for expansions, and aborts the run if that is used up.
    pub fn spend_on_expansion(&mut self, bytes: usize, loc: Loc) -> Result {
        self.input.spend(bytes, loc).map_err(|error| self.reporter.abort(error))
    }

    /// Keeps an expansion from repeating something slow as often as it could a plain statement.
    pub fn spend_on_slow_work(&mut self, loc: Loc) -> Result {
        let is_expanding = self.input.call_sites().next().is_some();
        self.spend_on_expansion(if is_expanding { SLOW_WORK_COST } else { 0 }, loc)
    }

    /// Writes the statement's messages: its warnings, and then its errors.
    pub fn flush_diagnostics(&mut self) {
        let mut diagnostics = std::mem::take(&mut self.cursor.diagnostics);
        let is_fatal = self.settings.fatal_warnings;
        diagnostics.sort_by_key(|(severity, _)| is_fatal || *severity != Severity::Warning);
        for (severity, error) in diagnostics.drain(..) {
            if let ErrorKind::Departure(departure) = error.kind {
                let outermost = self.input.call_sites().last().unwrap_or(error.loc);
                let (file, line) = self.reporter.sources.file_and_line(outermost);
                self.host.departed(departure, file, line);
                if !self.settings.show_departures {
                    continue;
                }
            }
            match severity {
                Severity::Warning if self.settings.no_warnings => {}
                Severity::Warning if is_fatal => self.report_with_calls(Severity::Error, &error),
                _ => self.report_with_calls(severity, &error),
            }
        }
        self.cursor.diagnostics = diagnostics;
    }

    fn report_with_calls(&mut self, severity: Severity, error: &Error) {
        self.reporter.report(severity, error);
        for loc in self.input.call_sites() {
            self.reporter.report(Severity::Note, &Error::new(loc, "while in macro instantiation"));
        }
        _ = self.spend_on_slow_work(error.loc);
    }
}
