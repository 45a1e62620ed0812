//! The checks that one set of options enables in a file.

use std::collections::BTreeSet;

use memchr::memmem;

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
        Self::from_scan(text, scan, options)
    }

    pub(crate) fn from_scan(
        text: &'a [u8],
        scan: &Scan,
        options: &'a Options,
    ) -> Result<Self, Error> {
        let mut patterns = Patterns::new(options);
        let initial_values = defines::evaluate(options, &mut patterns.variables)?;
        let mut this = Self {
            options,
            text,
            end: 0,
            checks: Vec::with_capacity(scan.candidates.len()),
            used_prefixes: BTreeSet::new(),
            implicit_nots: Vec::new(),
            patterns,
            initial_values,
        };
        this.add_implicit_nots()?;

        let prefixes = Prefixes::new(options);
        let heads = scan.heads.iter().map(|head| Head::parse(&text[head.clone()], &prefixes));
        let heads: Vec<_> = heads.collect();
        let mut is_used = vec![false; heads.len()];
        for candidate in &scan.candidates {
            let index = candidate.head as usize;
            let written = &scan.heads[index];
            let added = match &heads[index] {
                Ok(None) => continue,
                // This candidate is part of an earlier directive's pattern, or of a comment.
                _ if candidate.span.start < this.end => continue,
                Ok(Some(head)) => this.add(candidate, *head, written.len()),
                Err(error) => {
                    let at = candidate.span.start + (offset_in(text, error.at) - written.start);
                    Err(Diagnostic::new(&text[at..], &error.message))
                }
            };
            added.map_err(|error| {
                this.source().error(offset_in(text, error.at), &error, options.has_color())
            })?;
            is_used[index] = true;
            this.end = candidate.span.end;
        }

        let used = heads.iter().zip(is_used).filter_map(|head| match head {
            (Ok(Some(Head::Check { prefix, .. })), true) => Some(*prefix),
            _ => None,
        });
        this.used_prefixes = used.collect();
        Ok(this)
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
            let pattern = argument.as_bytes();
            let mut check = Check {
                line: 0,
                prefix: "IMPLICIT-CHECK",
                kind: Kind::Not,
                pattern,
                is_literal: false,
                pieces: 0..0,
            };
            self.patterns.parse(&mut check, false).map_err(|error| {
                let (source, start) = Source::implicit_check_not(argument);
                source.error(start + offset_in(pattern, error.at), &error, self.options.has_color())
            })?;
            self.implicit_nots.push(check);
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, candidate: &Candidate, head: Head<'a>, head_length: usize) -> Parsed<'a, ()> {
        let Head::Check { prefix, kind, is_literal } = head else {
            return Ok(());
        };
        let directive = &self.text[candidate.span.clone()];
        let mut pattern = Cursor::new(&directive[head_length..]);
        if !self.options.keeps_pattern_margins() {
            pattern.skip_blanks();
        }
        let (line, pattern) = (candidate.line, pattern.rest);
        let mut check = Check { line, prefix, kind, pattern, is_literal, pieces: 0..0 };
        self.patterns.parse(&mut check, candidate.is_plain)?;

        if kind == Kind::Label && self.patterns.pieces(&check).iter().any(Piece::is_variable) {
            let message = format!("found '{prefix}-LABEL:' with variable definition or use");
            return Err(Diagnostic::new(directive, message));
        }
        let is_ordered = |check: &Check<'_>| !matches!(check.kind, Kind::Not | Kind::Dag);
        if kind.line_distance().is_some() && !self.checks.iter().rev().any(is_ordered) {
            let suffix = kind.suffix();
            let message = format!("found '{prefix}{suffix}' without previous '{prefix}: line");
            return Err(Diagnostic::new(directive, message));
        }
        self.checks.push(check);
        Ok(())
    }

    /// Refuses a prefix that nothing uses, which is most likely a typing error.
    pub(crate) fn require_prefixes(self) -> Result<Self, Error> {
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
