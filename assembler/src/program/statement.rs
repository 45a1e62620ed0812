//! Tells labels, assignments, macro calls, directives and instructions apart.

use super::assembler::Assembler;
use super::directives::{self, Redefinition};
use crate::syntax::{Definition, Error, Lexer, Loc, Result, SymbolId, Token, TokenKind};

impl<'a> Assembler<'a> {
    /// Moves to the next statement of any open buffer. It is false at the end of the program.
    #[inline]
    pub(super) fn next_statement(&mut self) -> bool {
        loop {
            if !self.keeps_comments {
                self.cursor.lexer.skip_comment_lines();
            }
            if self.next_statement_of_buffer() {
                return true;
            }
            if !self.leave_buffer() {
                return false;
            }
        }
    }

    /// Moves to the next statement, for a directive that spans several. It is false at the end of
    /// the file or expansion.
    #[inline]
    pub(super) fn next_statement_of_buffer(&mut self) -> bool {
        self.cursor.next_statement();
        self.statement_ended = false;
        !self.cursor.is_exhausted()
    }

    /// Takes the end of the statement. What a directive leaves untaken is a statement of its own.
    #[inline]
    pub(super) fn end_statement(&mut self) -> Result {
        self.end_statement_or("expected newline")
    }

    #[inline]
    pub(super) fn end_statement_or(&mut self, message: &'static str) -> Result {
        if !self.cursor.at_end() {
            return Err(self.cursor.error(message));
        }
        if self.keeps_comments && !self.statement_ended {
            self.keep_comments();
        }
        self.statement_ended = true;
        Ok(())
    }

    pub(super) fn skip_statement(&mut self) -> Result {
        self.cursor.take_rest();
        self.statement_ended = true;
        Ok(())
    }

    #[inline]
    pub(super) fn statement(&mut self) -> Result {
        let first = self.cursor.token();
        let name = match first.kind {
            TokenKind::Identifier => self.cursor.bump().text,
            TokenKind::EndOfStatement => return self.empty_statement(first),
            _ => self.unusual_name(first)?,
        };
        let is_directive = name.len() > 1 && name[0] == b'.';
        if is_directive && let Some(outcome) = self.conditional(name, first.loc) {
            return outcome;
        }
        if self.conditionals.is_skipping() {
            return self.skip_statement();
        }
        match self.cursor.kind() {
            TokenKind::Colon => return self.label(first, name),
            TokenKind::Equal => {
                self.cursor.bump();
                return self.assignment(name, Redefinition::Allowed).map(drop);
            }
            _ => {}
        }
        if let Some(definition) = self.expansions.macro_named(name) {
            self.call_macro(&definition, first.loc)
        } else if is_directive {
            directives::run(self, name, first.loc)
        } else {
            self.instruction(name, first.loc)
        }
    }

    /// Takes the start of a statement that is not an identifier.
    #[cold]
    fn unusual_name(&mut self, first: Token<'a>) -> Result<&'a [u8]> {
        let name = match first.kind {
            TokenKind::Dot => Some(self.cursor.bump().text),
            TokenKind::Integer if first.value >= 0 && self.cursor.peek(1).is(TokenKind::Colon) => {
                Some(self.cursor.bump().text)
            }
            _ => self.cursor.eat_name(),
        };
        if name.is_none() && !self.conditionals.is_skipping() {
            if let Some(problem) = first.problem() {
                self.cursor.report(Error::new(first.loc, problem));
            }
            return Err(Error::new(first.loc, "unexpected token at start of statement"));
        }
        Ok(name.unwrap_or_default())
    }

    fn empty_statement(&mut self, end: Token<'a>) -> Result {
        match end.text {
            [b'#', ..] if self.line_marker(end) => {
                self.statement_ended = true;
                self.print(&[]);
                return Ok(());
            }
            [] | [b'\n' | b'\r', ..] => self.print(&[]),
            _ => {}
        }
        self.end_statement()
    }

    /// Obeys a comment of the form `# 12 "file"`, if this is one.
    fn line_marker(&mut self, comment: Token<'a>) -> bool {
        let mut lexer = Lexer::new(&comment.text[1..], Loc(0));
        let (number, name) = (lexer.token(), lexer.token());
        let is_marker = number.is(TokenKind::Integer) && name.is(TokenKind::String);
        if is_marker {
            self.sources.mark_line(comment.loc, number.value, name.unquoted());
        }
        is_marker
    }

    fn label(&mut self, first: Token, name: &[u8]) -> Result {
        self.cursor.bump();
        let symbols = &mut self.cursor.symbols;
        let id = match first.kind {
            TokenKind::Dot => {
                return Err(Error::new(first.loc, "invalid use of pseudo-symbol '.' as a label"));
            }
            TokenKind::Integer => symbols.advance_numeric_label(first.value),
            _ => symbols.intern(name),
        };
        if self.cursor.at(TokenKind::Hash) {
            self.cursor.restart_at(self.cursor.loc());
            if self.keeps_comments {
                self.keep_line_comment(self.cursor.token(), false);
            }
            self.statement_ended = true;
        } else if self.cursor.at_end() {
            self.end_statement()?;
        }
        self.define_label(id, first.loc);
        Ok(())
    }

    pub(super) fn define_label(&mut self, id: SymbolId, loc: Loc) {
        match self.cursor.symbols[id].definition {
            Definition::Undefined | Definition::Variable { redefinable: true, .. } => {
                self.place(id)
            }
            _ => {
                let name = self.cursor.symbols[id].display_name();
                self.complain(Error::new(loc, format!("symbol '{name}' is already defined")));
            }
        }
        self.print(&[&id, &":"]);
    }

    /// Defines a symbol as the current position.
    pub(super) fn place(&mut self, id: SymbolId) {
        let place = match &mut self.object {
            Some(object) => object.label(id),
            None => self.sections.start_of_current(),
        };
        self.cursor.symbols[id].definition = Definition::Label(place);
    }

    /// Defines the labels that stand for `.` in the expressions just parsed.
    #[inline]
    pub(super) fn place_dots(&mut self) {
        if !self.cursor.symbols.unplaced.is_empty() {
            for id in std::mem::take(&mut self.cursor.symbols.unplaced) {
                self.define_label(id, Loc::UNKNOWN);
            }
        }
    }

    pub(super) fn check_numeric_labels(&mut self) {
        for (id, loc) in std::mem::take(&mut self.cursor.symbols.forward_references) {
            if !self.cursor.symbols[id].is_defined() {
                self.complain(Error::new(loc, "directional label undefined"));
            }
        }
    }
}
