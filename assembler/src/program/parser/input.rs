//! The stack of open buffers, which are included files and the expansions of macros and
//! repetitions, and the limits on their size.
//!
//! An [`Error`] from here means that a limit is passed, and must abort the run.

use std::borrow::Cow;
use std::io::ErrorKind;

use bumpalo::Bump;
use hashbrown::HashMap;

use crate::program::{Host, Source, limits};
use crate::syntax::{Error, Lexer, Loc, Result};

/// What opening a buffer costs of the expansion budget, beyond its text.
const BUFFER_COST: usize = 64;

/// A buffer that is being read in place of a statement of another.
struct Frame<'a> {
    /// Where the other buffer goes on.
    resume: Lexer<'a>,
    /// The statement that was expanded. An included file has none.
    call_site: Option<Loc>,
    /// How many conditionals were open at that statement.
    conditional_depth: usize,
}

pub struct Input<'a> {
    arena: &'a Bump,
    frames: Vec<Frame<'a>>,
    /// The files that have been read, by their paths.
    files: HashMap<&'a str, &'a [u8]>,
    source_bytes: usize,
    expansion_bytes: usize,
    /// Where an expansion is put together.
    scratch: Vec<u8>,
}

impl<'a> Input<'a> {
    pub(super) fn new(arena: &'a Bump) -> Self {
        Self {
            arena,
            frames: Vec::new(),
            files: HashMap::new(),
            source_bytes: 0,
            expansion_bytes: 0,
            scratch: Vec::new(),
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.frames.len()
    }

    /// Where each open macro or repetition was asked for, innermost first.
    pub fn call_sites(&self) -> impl Iterator<Item = Loc> {
        self.frames.iter().rev().filter_map(|frame| frame.call_site)
    }

    pub(super) fn push(&mut self, resume: Lexer<'a>, call_site: Option<Loc>, conditionals: usize) {
        self.frames.push(Frame { resume, call_site, conditional_depth: conditionals });
    }

    /// Closes the innermost buffer, and gives the position in the one that opened it.
    pub(super) fn pop(&mut self) -> Option<Lexer<'a>> {
        self.frames.pop().map(|frame| frame.resume)
    }

    /// Closes the innermost expansion and the files that it has included. Gives the position
    /// after its call, and how many conditionals were open there.
    pub fn pop_expansion(&mut self) -> Option<(Lexer<'a>, usize)> {
        let index = self.frames.iter().rposition(|frame| frame.call_site.is_some())?;
        self.frames.drain(index..).next().map(|frame| (frame.resume, frame.conditional_depth))
    }

    pub(super) fn count_source(&mut self, bytes: usize) -> Result<(), String> {
        self.source_bytes += bytes;
        if self.source_bytes > limits::SOURCE_BYTES {
            return Err(limits::exceeded("the input", limits::SOURCE_BYTES));
        }
        Ok(())
    }

    pub(super) fn spend(&mut self, bytes: usize, loc: Loc) -> Result {
        self.expansion_bytes = self.expansion_bytes.saturating_add(bytes);
        if self.expansion_bytes <= limits::EXPANSION_BYTES {
            return Ok(());
        }
        let why =
            limits::exceeded("the expansion of macros and repetitions", limits::EXPANSION_BYTES);
        Err(Error::new(self.call_sites().last().unwrap_or(loc), why))
    }

    /// Keeps the text that `write` makes. It is told how much room there is.
    pub(super) fn expand(
        &mut self,
        loc: Loc,
        write: impl FnOnce(&mut Vec<u8>, usize),
    ) -> Result<&'a [u8]> {
        self.scratch.clear();
        write(&mut self.scratch, limits::EXPANSION_BYTES.saturating_sub(self.expansion_bytes));
        self.spend(self.scratch.len() + BUFFER_COST, loc)?;
        Ok(self.arena.alloc_slice_copy(&self.scratch))
    }

    /// Reads a file once, and counts each later use as an expansion. As in llvm-mc, a file that
    /// cannot be read counts as missing.
    pub fn read(&mut self, path: &str, host: &'a dyn Host, loc: Loc) -> Result<Option<Source<'a>>> {
        if let Some((&name, &text)) = self.files.get_key_value(path) {
            self.spend(text.len() + BUFFER_COST, loc)?;
            return Ok(Some(Source { name, text }));
        }
        let text = match host.read(path) {
            Ok(Cow::Borrowed(text)) => text,
            Ok(Cow::Owned(text)) => self.arena.alloc_slice_copy(&text),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                return Err(Error::new(loc, format!("{path}: {error}")));
            }
            Err(_) => return Ok(None),
        };
        self.count_source(text.len()).map_err(|why| Error::new(loc, why))?;
        let name = self.arena.alloc_str(path);
        self.files.insert(name, text);
        Ok(Some(Source { name, text }))
    }
}
