//! Tells labels, assignments, macro calls, directives and instructions apart.

use super::Architecture;
use super::directives::{self, Redefinition};
use super::parser::Parser;
use super::streamer::Trivia;
use crate::instruction::Instruction;
use crate::syntax::{Error, Lexer, Loc, Result, Token, TokenKind};

/// Parses and carries out one statement. A label counts as a statement of its own.
#[inline]
pub(super) fn parse(parser: &mut Parser) -> Result {
    let first = parser.cursor.token();
    let name = match first.kind {
        TokenKind::Identifier => parser.cursor.bump().text,
        TokenKind::EndOfStatement => return empty(parser, first),
        _ => unusual_name(parser, first)?,
    };
    let is_directive = name.len() > 1 && name[0] == b'.';
    if is_directive && let Some(outcome) = directives::conditional(parser, name, first.loc) {
        return outcome;
    }
    if parser.conditionals.is_skipping() {
        parser.skip_statement();
        return Ok(());
    }
    match parser.cursor.kind() {
        TokenKind::Colon => return label(parser, first, name),
        TokenKind::Equal => {
            parser.cursor.bump();
            return directives::assignment(parser, name, Redefinition::Allowed).map(drop);
        }
        _ => {}
    }
    if let Some(definition) = parser.macros.get(name) {
        directives::call_macro(parser, &definition, first.loc)
    } else if is_directive {
        directives::run(parser, name, first.loc)
    } else {
        instruction(parser, name, first.loc)
    }
}

#[inline]
fn instruction<'a>(parser: &mut Parser<'a>, mnemonic: &'a [u8], loc: Loc) -> Result {
    let settings = parser.settings;
    if settings.triple.architecture == Architecture::R600 {
        return Err(Error::new(loc, "r600 instructions are not supported by this assembler"));
    }
    let mut instruction = Instruction::blank(&settings.target, loc);
    let opening = parser.openings.find(mnemonic, loc, &settings.target, &mut parser.cursor)?;
    instruction.parse(&mut parser.cursor, opening)?;
    parser.place_dots();
    parser.amdgpu.registers.count(&instruction, &mut parser.cursor)?;
    parser.end_statement()?;
    parser.amdgpu.prologues.add_instruction(&instruction);
    parser.emit_instruction(&instruction, loc);
    Ok(())
}

/// Takes the start of a statement that is not an identifier.
#[cold]
fn unusual_name<'a>(parser: &mut Parser<'a>, first: Token<'a>) -> Result<&'a [u8]> {
    let cursor = &mut parser.cursor;
    let name = match first.kind {
        TokenKind::Dot => Some(cursor.bump().text),
        TokenKind::Integer if first.value >= 0 && cursor.peek(1).is(TokenKind::Colon) => {
            Some(cursor.bump().text)
        }
        _ => cursor.eat_name(),
    };
    if name.is_none() && !parser.conditionals.is_skipping() {
        if let Some(problem) = first.problem() {
            cursor.report(Error::new(first.loc, problem));
        }
        return Err(Error::new(first.loc, "unexpected token at start of statement"));
    }
    Ok(name.unwrap_or_default())
}

fn empty<'a>(parser: &mut Parser<'a>, end: Token<'a>) -> Result {
    match end.text {
        [b'#', ..] if line_marker(parser, end) => {
            parser.statement_ended = true;
            parser.emit_trivia(Trivia::LineEnd);
            return Ok(());
        }
        [] | [b'\n' | b'\r', ..] => parser.emit_trivia(Trivia::LineEnd),
        _ => {}
    }
    parser.end_statement()
}

/// Obeys a comment of the form `# 12 "file"`, which the C preprocessor writes, if this is one.
fn line_marker<'a>(parser: &mut Parser<'a>, comment: Token<'a>) -> bool {
    let mut lexer = Lexer::new(&comment.text[1..], Loc(0));
    let (number, name) = (lexer.token(), lexer.token());
    let is_marker = number.is(TokenKind::Integer) && name.is(TokenKind::String);
    if is_marker {
        parser.reporter.sources.mark_line(comment.loc, number.value, name.unquoted());
    }
    is_marker
}

fn label(parser: &mut Parser, first: Token, name: &[u8]) -> Result {
    parser.cursor.bump();
    let symbols = &mut parser.cursor.symbols;
    let id = match first.kind {
        TokenKind::Dot => {
            return Err(Error::new(first.loc, "invalid use of pseudo-symbol '.' as a label"));
        }
        TokenKind::Integer => symbols.advance_numeric_label(first.value),
        _ => symbols.intern(name),
    };
    // After a label, as at the start of a line, `#` begins a comment.
    if parser.cursor.at(TokenKind::Hash) {
        parser.cursor.restart_at(parser.cursor.loc());
        parser.keep_line_comment(false);
        parser.statement_ended = true;
    } else if parser.cursor.at_end() {
        parser.end_statement()?;
    }
    parser.amdgpu.prologues.add_label(id, first.loc);
    parser.define_label(id, first.loc);
    Ok(())
}
