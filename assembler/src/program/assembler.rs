//! The state of one run, from its start to its end.

use bumpalo::Bump;

use super::amdgpu::Amdgpu;
use super::directives::{Conditionals, Frames, LineTable};
use super::expansion::Expansions;
use super::object::Object;
use super::section::Sections;
use super::{FileType, Host, Settings, Source, Transcript, limits};
use crate::syntax::{Cursor, Error, Layout, Loc, Result, Sources, Value};

/// How many tokens pass between two looks at the limits and the clock.
const TOKENS_BETWEEN_CHECKS: usize = 4096;

pub(super) struct Assembler<'a> {
    pub settings: &'a Settings,
    pub host: &'a dyn Host,
    /// Holds the text of expansions and included files, which tokens and macros borrow.
    pub arena: &'a Bump,
    pub transcript: &'a mut Transcript,
    pub sources: Sources<'a>,
    pub cursor: Cursor<'a>,
    /// Whether the statement's end has been taken, so that the next one is due.
    pub statement_ended: bool,
    /// Whether nothing more is to be read.
    pub stopped: bool,
    pub keeps_comments: bool,
    /// Comments of the source that wait for the end of the listing's next line.
    pub kept_comments: Vec<u8>,
    pub conditionals: Conditionals,
    pub expansions: Expansions<'a>,
    pub sections: Sections,
    pub frames: Frames,
    pub lines: LineTable,
    pub amdgpu: Amdgpu,
    pub object: Option<Object>,
}

/// Assembles a program.
pub fn assemble(source: Source, settings: &Settings, host: &dyn Host, transcript: &mut Transcript) {
    let arena = Bump::new();
    let mut assembler = Assembler {
        settings,
        host,
        arena: &arena,
        transcript,
        sources: Sources::default(),
        cursor: Cursor::new(b""),
        statement_ended: true,
        stopped: false,
        keeps_comments: settings.preserve_comments && settings.file_type == FileType::Text,
        kept_comments: Vec::new(),
        conditionals: Conditionals::default(),
        expansions: Expansions::default(),
        sections: Sections::default(),
        frames: Frames::default(),
        lines: LineTable::default(),
        amdgpu: Amdgpu::new(settings),
        object: (settings.file_type == FileType::Object).then(Object::default),
    };
    match assembler.admit(source) {
        Ok(text) => assembler.run(source.name, text),
        Err(why) => assembler.transcript.fail(format_args!("error: {why}")),
    }
}

impl<'a> Assembler<'a> {
    fn run(&mut self, name: &'a str, text: &'a [u8]) {
        self.cursor.lexer = self.sources.add(name, text, None);
        self.start_sections();
        self.start_amdgpu();
        if self.keeps_comments {
            let first = { self.cursor.lexer }.token().loc;
            self.keep_block_comments(self.cursor.lexer.text_between(Loc(0), first));
        }
        let mut tokens = 0;
        while !self.stopped && (!self.statement_ended || self.next_statement()) {
            let start = self.cursor.loc();
            if let Err(error) = self.statement() {
                self.recover(error, start);
            }
            if !self.cursor.diagnostics.is_empty() {
                self.flush_diagnostics();
            }
            tokens += self.cursor.tokens().len();
            if tokens >= TOKENS_BETWEEN_CHECKS
                || self.transcript.output.len() > limits::OUTPUT_BYTES
            {
                tokens = 0;
                self.transcript.offer_output(self.host);
                self.check_limits();
            }
        }
        self.finish();
    }

    fn check_limits(&mut self) {
        let records = self.object.as_ref().map_or(0, Object::records);
        let why = if let Some(why) = limits::reason_to_stop(self.transcript, self.host) {
            why
        } else if self.cursor.symbols.population() > limits::SYMBOLS_AND_TERMS {
            let limit = limits::SYMBOLS_AND_TERMS;
            format!("the program has more than {limit} symbols and terms of expressions")
        } else if self.cursor.symbols.is_exhausted() {
            limits::EVALUATION_EXHAUSTED.to_owned()
        } else if records + self.frames.records() + self.lines.records() > limits::OBJECT_RECORDS {
            let limit = limits::OBJECT_RECORDS;
            format!("the program has more than {limit} alignments, fixups and debugging records")
        } else {
            return;
        };
        self.abort(Error::new(self.cursor.tokens()[0].loc, why));
    }

    fn finish(&mut self) {
        self.check_limits();
        if !(self.stopped && self.transcript.failed) {
            self.check_conditionals_closed();
            self.check_file_numbers();
            self.check_numeric_labels();
            self.flush_diagnostics();
        }
        if !self.transcript.failed {
            self.check_frames_closed();
        }
        if !self.transcript.failed {
            self.finish_pal();
            self.finish_object();
        }
    }

    /// Parses an expression, and places a label for each `.` in it.
    pub fn expression(&mut self) -> Result<Value> {
        let value = self.cursor.parse_expression();
        self.place_dots();
        value
    }

    /// Parses an expression whose value must be known now.
    pub fn absolute_expression(&mut self) -> Result<i64> {
        let loc = self.cursor.loc();
        let value = self.expression()?;
        let known = self.absolute(value);
        known.ok_or_else(|| Error::new(loc, "expected absolute expression"))
    }

    /// The value, if it is known now. Only an object knows the distances between labels.
    pub fn absolute(&self, value: Value) -> Option<i64> {
        let layout = self.object.as_ref().map(|object| object as &dyn Layout);
        self.cursor.symbols.evaluate(value, layout).ok()?.absolute()
    }
}
