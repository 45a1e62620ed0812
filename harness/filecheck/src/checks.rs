//! The checks that one set of options enables in a file.

use std::collections::BTreeSet;

use memchr::{memchr, memmem};

use crate::check_file::CheckFile;
use crate::cursor::{Cursor, is_word_byte, offset_in};
use crate::defines;
use crate::directive::{Check, Head, Kind, Prefixes};
use crate::error::{Diagnostic, Error, Parsed};
use crate::message::Source;
use crate::options::Options;
use crate::pattern::{Patterns, Piece};
use crate::scan::{Candidate, Scan};
use crate::variables::Values;

/// The checks that one set of options enables in a file.
pub struct Checks<'a> {
    pub(crate) options: &'a Options,
    pub(crate) text: &'a [u8],
    /// Where the last directive or comment ends.
    end: usize,
    checks: Vec<Check<'a>>,
    used_prefixes: BTreeSet<&'a str>,
    pub(crate) implicit_nots: Vec<Check<'a>>,
    pub(crate) patterns: Patterns<'a>,
    /// The values of the variables that `-D` defined.
    pub(crate) initial_values: Values,
}

impl<'a> Checks<'a> {
    pub fn parse(file: &'a CheckFile<'_>, options: &'a Options) -> Result<Self, Error> {
        Self::parse_draft(file, options)?.require_prefixes()
    }

    /// Like [`Checks::parse`], but accepts a file that lacks checks for some or all prefixes.
    pub fn parse_draft(file: &'a CheckFile<'_>, options: &'a Options) -> Result<Self, Error> {
        options.validate()?;
        let (text, scan) = file.scan(options);
        let mut this = Self::new(text, options)?;
        this.add_scan(scan, &Prefixes::new(options), (0, 0))?;
        Ok(this)
    }

    /// Parses a canonical text that no other run shares. It is scanned a piece at a time, because
    /// for a large file fresh memory costs more than the scan.
    pub(crate) fn parse_once(text: &'a [u8], options: &'a Options) -> Result<Self, Error> {
        const PIECE: usize = 64 << 10;
        let (mut this, prefixes) = (Self::new(text, options)?, Prefixes::new(options));
        let (mut start, mut lines) = (0, 0);
        while start < text.len() {
            let least = text.len().min(start + PIECE);
            let end = memchr(b'\n', &text[least..]).map_or(text.len(), |at| least + at + 1);
            let scan = Scan::new(&text[start..end], options);
            this.add_scan(&scan, &prefixes, (start, lines))?;
            (start, lines) = (end, lines + scan.newlines);
        }
        this.require_prefixes()
    }

    fn new(text: &'a [u8], options: &'a Options) -> Result<Self, Error> {
        let mut patterns = Patterns::new(options);
        let initial_values = defines::evaluate(options, &mut patterns.variables)?;
        let mut this = Self {
            options,
            text,
            end: 0,
            checks: Vec::new(),
            used_prefixes: BTreeSet::new(),
            implicit_nots: Vec::new(),
            patterns,
            initial_values,
        };
        this.add_implicit_nots()?;
        Ok(this)
    }

    /// Adds the checks in the piece of the text that begins after `offset` bytes and `lines` lines.
    fn add_scan(
        &mut self,
        scan: &Scan,
        prefixes: &Prefixes<'a>,
        (offset, lines): (usize, usize),
    ) -> Result<(), Error> {
        let text = &self.text[offset..];
        let heads = scan.heads.iter().map(|head| Head::parse(&text[head.clone()], prefixes));
        let heads: Vec<_> = heads.collect();
        let mut is_used = vec![false; heads.len()];
        self.checks.reserve(scan.candidates.len());
        for &Candidate { ref span, line, head, is_plain } in &scan.candidates {
            let index = head as usize;
            let written = &scan.heads[index];
            let added = match &heads[index] {
                Ok(None) => continue,
                // This candidate is part of an earlier directive's pattern, or of a comment.
                _ if offset + span.start < self.end => continue,
                Ok(Some(head)) => {
                    self.add(&text[span.clone()], (*head, written.len()), lines + line, is_plain)
                }
                Err(error) => {
                    let at = span.start + (offset_in(text, error.at) - written.start);
                    Err(Diagnostic::new(&text[at..], &error.message))
                }
            };
            added.map_err(|error| {
                let at = offset_in(self.text, error.at);
                self.source().error(at, &error, self.options.has_color())
            })?;
            is_used[index] = true;
            self.end = offset + span.end;
        }

        self.used_prefixes.extend(heads.iter().zip(is_used).filter_map(|head| match head {
            (Ok(Some(Head::Check { prefix, .. })), true) => Some(*prefix),
            _ => None,
        }));
        Ok(())
    }

    /// The checks, in the file's order. Other methods name a check by its index here.
    pub fn as_slice(&self) -> &[Check<'a>] {
        &self.checks
    }

    /// The place that messages about the end of the check file point to. FileCheck puts it after
    /// the last word that contains a prefix, where its scan for directives stopped.
    pub(crate) fn end(&self) -> &'a [u8] {
        let tail = &self.text[self.end..];
        let last_prefix = self
            .options
            .prefixes()
            .filter_map(|prefix| memmem::rfind(tail, prefix.as_bytes()))
            .max();
        let Some(start) = last_prefix else {
            return tail;
        };
        let mut cursor = Cursor::new(&tail[start..]);
        cursor.take_while(is_word_byte);
        cursor.rest
    }

    pub(crate) fn source(&self) -> Source<'a> {
        Source::file(self.options.check_file.as_deref(), self.text)
    }

    fn add_implicit_nots(&mut self) -> Result<(), Error> {
        for argument in &self.options.implicit_check_not {
            let mut pattern = Cursor::new(argument.as_bytes());
            if !self.options.keeps_pattern_margins() {
                pattern.trim_end();
            }
            let pattern = pattern.rest;
            let mut check = Check {
                line: 0,
                prefix: "IMPLICIT-CHECK",
                kind: Kind::Not,
                pattern,
                is_literal: false,
                pieces: 0..0,
            };
            check.pieces = self.patterns.parse(&check).map_err(|error| {
                let (source, start) = Source::implicit_check_not(argument);
                source.error(start + offset_in(pattern, error.at), &error, self.options.has_color())
            })?;
            self.implicit_nots.push(check);
        }
        Ok(())
    }

    #[inline(always)]
    fn add(
        &mut self,
        directive: &'a [u8],
        (head, head_length): (Head<'a>, usize),
        line: usize,
        is_plain: bool,
    ) -> Parsed<'a, ()> {
        let Head::Check { prefix, kind, is_literal } = head else {
            return Ok(());
        };
        let mut pattern = Cursor::new(&directive[head_length..]);
        if !self.options.keeps_pattern_margins() {
            pattern.skip_blanks().trim_end();
        }
        let pattern = pattern.rest;
        let check = |pieces| Check { line, prefix, kind, pattern, is_literal, pieces };
        let is_text = is_plain && !pattern.is_empty() && self.patterns.takes_as_text(kind);
        let pieces = if is_text { 0..0 } else { self.patterns.parse(&check(0..0))? };

        if kind == Kind::Label
            && self.patterns.pieces(&check(pieces.clone())).iter().any(Piece::is_variable)
        {
            let message = format!("found '{prefix}-LABEL:' with variable definition or use");
            return Err(Diagnostic::new(directive, message));
        }
        let is_ordered = |check: &Check<'_>| !matches!(check.kind, Kind::Not | Kind::Dag);
        if kind.line_distance().is_some() && !self.checks.iter().rev().any(is_ordered) {
            let suffix = kind.suffix();
            let message = format!("found '{prefix}{suffix}' without previous '{prefix}: line");
            return Err(Diagnostic::new(directive, message));
        }
        self.checks.extend(std::iter::once(pieces).map(check));
        Ok(())
    }

    /// Refuses a prefix that nothing uses, which is most likely a typing error.
    fn require_prefixes(self) -> Result<Self, Error> {
        let (options, used) = (self.options, &self.used_prefixes);
        let prefixes = options.check_prefixes.iter().map(String::as_str);
        let unused: BTreeSet<_> = prefixes.filter(|prefix| !used.contains(prefix)).collect();
        if unused.is_empty()
            || options.allow_unused_prefixes && !used.is_empty()
            || options.has_default_prefix && !self.implicit_nots.is_empty()
        {
            return Ok(self);
        }
        let names: Vec<_> = unused.iter().map(|prefix| format!("'{prefix}:'")).collect();
        let plural = if names.len() > 1 { "es" } else { "" };
        let hint = match self.text {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                "\nnote: the check file is UTF-16; save it as UTF-8"
            }
            text if text.contains(&0) => {
                "\nnote: the check file has NUL bytes; is it binary, or UTF-16?"
            }
            _ => "",
        };
        let names = names.join(", ");
        Err(Error::new(format!("error: no check strings found with prefix{plural} {names}{hint}")))
    }
}
