//! The `.if` family.

use super::{Directive, lower_case};
use crate::program::parser::{Branch, Parser};
use crate::syntax::{Error, Loc, Result, TokenKind};

/// Parses a condition up to the end of the statement, and says whether it holds.
type Test = fn(&mut Parser, Directive) -> Result<bool>;

fn test(name: &[u8]) -> Option<Test> {
    Some(match name {
        b".if" | b".ifne" => |parser, _| Ok(parser.absolute_expression()? != 0),
        b".ifeq" => |parser, _| Ok(parser.absolute_expression()? == 0),
        b".ifge" => |parser, _| Ok(parser.absolute_expression()? >= 0),
        b".ifgt" => |parser, _| Ok(parser.absolute_expression()? > 0),
        b".ifle" => |parser, _| Ok(parser.absolute_expression()? <= 0),
        b".iflt" => |parser, _| Ok(parser.absolute_expression()? < 0),
        b".ifb" => |parser, _| Ok(parser.cursor.take_rest().is_empty()),
        b".ifnb" => |parser, _| Ok(!parser.cursor.take_rest().is_empty()),
        b".ifc" => |parser, _| texts_are_equal(parser),
        b".ifnc" => |parser, _| Ok(!texts_are_equal(parser)?),
        b".ifeqs" => strings_are_equal,
        b".ifnes" => |parser, directive| Ok(!strings_are_equal(parser, directive)?),
        b".ifdef" => |parser, _| symbol_is_defined(parser),
        b".ifndef" | b".ifnotdef" => |parser, _| Ok(!symbol_is_defined(parser)?),
        _ => return None,
    })
}

/// Carries out the directive if it is a conditional one. Those count even in a skipped branch.
pub fn conditional(parser: &mut Parser, name: &[u8], loc: Loc) -> Option<Result> {
    if !matches!(name[1], b'i' | b'e' | b'I' | b'E') {
        return None;
    }
    let name = &*lower_case(name);
    let directive = Directive { name, loc };
    Some(match name {
        b".elseif" => {
            next_branch(parser, directive, Some(|parser, _| Ok(parser.absolute_expression()? != 0)))
        }
        b".else" => parser.end_statement().and_then(|()| next_branch(parser, directive, None)),
        b".endif" => parser.end_statement().and_then(|()| {
            let why = "Encountered a .endif that doesn't follow an .if or .else";
            parser.conditionals.close().map(drop).ok_or_else(|| directive.error(why))
        }),
        _ => open_branch(parser, directive, Some(test(name)?), parser.conditionals.is_skipping()),
    })
}

fn next_branch(parser: &mut Parser, directive: Directive, test: Option<Test>) -> Result {
    match parser.conditionals.close_unless_else() {
        Some(branch) => open_branch(parser, directive, test, branch.is_decided),
        None if test.is_some() => {
            Err(directive.error("Encountered a .elseif that doesn't follow an .if or  an .elseif"))
        }
        None => {
            Err(directive.error("Encountered a .else that doesn't follow  an .if or an .elseif"))
        }
    }
}

/// Opens a branch, which is an `.else` if it has no test. One whose test is faulty is taken.
fn open_branch(
    parser: &mut Parser,
    directive: Directive,
    test: Option<Test>,
    is_decided: bool,
) -> Result {
    let outcome = match test {
        _ if is_decided => {
            parser.skip_statement();
            Ok(false)
        }
        // These two leave the end of their line to be read as an empty statement.
        Some(test) if matches!(directive.name, b".ifeqs" | b".ifnes") => test(parser, directive),
        Some(test) => {
            test(parser, directive).and_then(|holds| parser.end_statement().map(|()| holds))
        }
        None => Ok(true),
    };
    // After a faulty test, llvm-mc keeps the state of the enclosing `.if`.
    let is_in_chosen = parser.conditionals.is_in_decided_if();
    parser.conditionals.open(Branch {
        is_decided: is_decided || *outcome.as_ref().unwrap_or(&is_in_chosen),
        is_skipped: outcome == Ok(false),
        is_else: test.is_none(),
    });
    outcome.map(drop)
}

fn texts_are_equal(parser: &mut Parser) -> Result<bool> {
    let start = parser.cursor.loc();
    while !parser.cursor.at_end() && !parser.cursor.at(TokenKind::Comma) {
        parser.cursor.bump();
    }
    let first = parser.cursor.lexer.text_between(start, parser.cursor.loc());
    parser.comma()?;
    Ok(first.trim_ascii() == parser.cursor.take_rest().trim_ascii())
}

fn strings_are_equal(parser: &mut Parser, directive: Directive) -> Result<bool> {
    let mut expect = |kind, what| match parser.cursor.bump() {
        token if token.is(kind) => Ok(token.text),
        token => Err(Error::new(token.loc, format!("expected {what} for '{directive}' directive"))),
    };
    let first = expect(TokenKind::String, "string parameter")?;
    expect(TokenKind::Comma, "comma after first string")?;
    Ok(first == expect(TokenKind::String, "string parameter")?)
}

fn symbol_is_defined(parser: &mut Parser) -> Result<bool> {
    let name = parser.name_or("expected identifier after '.ifdef'")?;
    let symbols = &parser.cursor.symbols;
    Ok(symbols.lookup(name).is_some_and(|id| symbols.has_value(id)))
}
