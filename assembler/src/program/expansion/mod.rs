//! Text that a program brings in or multiplies: macros, repetitions and included files.

mod arguments;
mod include;
mod macros;
mod repeat;
mod template;

use std::rc::Rc;

use hashbrown::HashMap;

use self::macros::Macro;
use super::assembler::Assembler;
use super::directives::Directive;
use super::limits;
use crate::syntax::{Error, Lexer, Loc, Result, TokenKind};

/// What opening a buffer costs of the expansion budget, beyond its text.
const BUFFER_COST: usize = 64;

/// What a message or a block of fields costs of it, which take far longer than their text.
const SLOW_WORK_COST: usize = 1024;

/// A buffer that is being read in place of a statement of another.
struct Frame<'a> {
    /// Where the other goes on.
    resume: Lexer<'a>,
    /// The statement that was expanded. An included file has none.
    call_site: Option<Loc>,
    conditional_depth: usize,
}

#[derive(Default)]
pub(super) struct Expansions<'a> {
    frames: Vec<Frame<'a>>,
    macros: HashMap<&'a [u8], Rc<Macro<'a>>>,
    files: HashMap<String, &'a [u8]>,
    /// The value of `\@`.
    macro_calls: usize,
    /// Whether `.altmacro` is in force.
    is_alternate: bool,
    source_bytes: usize,
    expansion_bytes: usize,
    /// Where an expansion is put together.
    scratch: Vec<u8>,
}

impl<'a> Expansions<'a> {
    #[inline]
    pub fn macro_named(&self, name: &[u8]) -> Option<Rc<Macro<'a>>> {
        self.macros.get(name).cloned()
    }

    /// Where each open macro or repetition was asked for, innermost first.
    pub fn call_sites(&self) -> impl Iterator<Item = Loc> {
        self.frames.iter().rev().filter_map(|frame| frame.call_site)
    }

    fn room(&self) -> usize {
        limits::EXPANSION_BYTES.saturating_sub(self.expansion_bytes)
    }
}

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".macro" => |it, at| it.define_macro(at),
        b".endm" | b".endmacro" => |it, at| it.exit_macro(at),
        b".exitm" => |it, at| it.end_statement().and_then(|()| it.exit_macro(at)),
        b".purgem" => |it, at| it.purge_macro(at),
        b".altmacro" | b".noaltmacro" => |it, at| {
            it.end_statement()?;
            it.expansions.is_alternate = at.name == b".altmacro";
            Ok(())
        },
        b".macros_on" => |it, _| it.end_statement(),
        b".rept" | b".rep" => |it, at| it.repeat(at),
        b".irp" | b".irpc" => |it, at| it.repeat_for_each(at),
        b".endr" => |it, _| Err(it.cursor.error("unmatched '.endr' directive")),
        b".include" => |it, _| it.include(),
        b".incbin" => |it, _| it.include_bytes(),
        _ => return None,
    })
}

impl<'a> Assembler<'a> {
    pub(super) fn spend_on_expansion(&mut self, bytes: usize, loc: Loc) -> Result {
        let spent = &mut self.expansions.expansion_bytes;
        *spent = spent.saturating_add(bytes);
        if *spent <= limits::EXPANSION_BYTES {
            return Ok(());
        }
        let why =
            limits::exceeded("the expansion of macros and repetitions", limits::EXPANSION_BYTES);
        let outermost = self.expansions.call_sites().last().unwrap_or(loc);
        Err(self.abort(Error::new(outermost, why)))
    }

    /// Keeps an expansion from repeating something slow as often as it could a plain statement.
    pub(super) fn spend_on_slow_work(&mut self, loc: Loc) -> Result {
        let depth = self.expansions.call_sites().count();
        self.spend_on_expansion(if depth > 0 { SLOW_WORK_COST } else { 0 }, loc)
    }

    /// Goes on with the text that `expand` writes. It may stop once past the length it is given.
    fn enter_expansion(&mut self, loc: Loc, expand: impl FnOnce(&mut Vec<u8>, usize)) -> Result {
        let room = self.expansions.room();
        self.expansions.scratch.clear();
        expand(&mut self.expansions.scratch, room);
        self.spend_on_expansion(self.expansions.scratch.len() + BUFFER_COST, loc)?;
        let text = self.arena.alloc_slice_copy(&self.expansions.scratch);
        let lexer = self.sources.add("<instantiation>", text, None);
        self.enter_buffer(lexer, Some(loc))
    }

    fn enter_buffer(&mut self, lexer: Lexer<'a>, call_site: Option<Loc>) -> Result {
        if self.expansions.frames.len() == limits::NESTING {
            let limit = limits::NESTING;
            let why = format!("includes, macros and repetitions are nested more than {limit} deep");
            return Err(self.abort(Error::new(self.cursor.tokens()[0].loc, why)));
        }
        // Messages about the statement belong to the buffer that it is in.
        self.flush_diagnostics();
        self.end_statement()?;
        self.expansions.frames.push(Frame {
            resume: std::mem::replace(&mut self.cursor.lexer, lexer),
            call_site,
            conditional_depth: self.conditionals.depth(),
        });
        Ok(())
    }

    /// Goes back to the buffer that opened this one. It is false for the main file.
    pub(super) fn leave_buffer(&mut self) -> bool {
        let frame = self.expansions.frames.pop();
        frame.map(|frame| self.cursor.lexer = frame.resume).is_some()
    }

    /// Takes the statements after this one up to the directive among `closers` that matches, and
    /// leaves the cursor after that directive's name.
    fn take_body(&mut self, openers: &[&str], closers: &[&str]) -> Option<&'a [u8]> {
        let mut start = None;
        let mut depth = 0;
        while self.next_statement_of_buffer() {
            let first = self.cursor.token();
            let start = *start.get_or_insert(first.loc);
            let is_among = |names: &[&str]| names.iter().any(|name| first.is_identifier(name));
            if !first.is(TokenKind::Identifier) {
                continue;
            } else if is_among(openers) {
                depth += 1;
            } else if is_among(closers) && depth > 0 {
                depth -= 1;
            } else if is_among(closers) {
                self.cursor.bump();
                return Some(self.cursor.lexer.text_between(start, first.loc));
            }
        }
        None
    }
}
