//! `.file` and `.loc`, which tie instructions to lines of the compiler's source.

use super::data::wide_integer;
use super::{Directive, Handler};
use crate::program::dwarf::{File, Row};
use crate::program::parser::Parser;
use crate::program::streamer::DebugDirective;
use crate::syntax::{Error, Result, TokenKind, Value};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".file" => file,
        b".loc" => |parser, _| location(parser),
        b".line" => |parser, _| {
            parser.cursor.eat(TokenKind::Integer);
            parser.end_statement()
        },
        _ => return None,
    })
}

fn file(parser: &mut Parser, directive: Directive) -> Result {
    let token = parser.cursor.token();
    let number = parser.cursor.eat(TokenKind::Integer).then(|| u32::try_from(token.value));
    let number = number.transpose().map_err(|_| parser.cursor.error("negative file number"))?;
    let mut file = file_operands(parser, number.is_some())?;
    // Without a number it names the source for the symbol table, which AMDGPU leaves out.
    let Some(number) = number else { return Ok(()) };
    if number != 0 && parser.debug.files.files.contains_key(&number) {
        return Err(directive.error("file number already allocated"));
    }
    if number != 0 {
        parser.debug.files.enter_directory(&mut file);
    }
    parser.emit_debug(DebugDirective::File(number, &file));
    let debug = &mut parser.debug;
    let first = debug.files.files.values().next();
    if first.is_some_and(|first| first.checksum.is_some() != file.checksum.is_some())
        && !std::mem::replace(&mut debug.has_warned_of_checksums, true)
    {
        parser.cursor.warn(directive.loc, "inconsistent use of MD5 checksums");
    }
    debug.files.files.insert(number, file);
    Ok(())
}

fn file_operands(parser: &mut Parser, is_numbered: bool) -> Result<File> {
    let mut file = File { name: parser.cursor.parse_string()?, ..File::default() };
    let needs_number = |parser: &Parser, what| {
        if is_numbered {
            return Ok(());
        }
        Err(parser.cursor.error(format!("{what} specified, but no file number")))
    };
    if parser.cursor.at(TokenKind::String) {
        needs_number(parser, "explicit path")?;
        file.directory = std::mem::replace(&mut file.name, parser.cursor.parse_string()?);
    }
    while !parser.cursor.at_end() {
        let unexpected = "unexpected token in '.file' directive";
        match parser.cursor.expect(TokenKind::Identifier, unexpected)?.text {
            b"md5" => {
                file.checksum =
                    Some(needs_number(parser, "MD5 checksum").and_then(|()| wide_integer(parser))?)
            }
            b"source" => {
                file.source = Some(
                    needs_number(parser, "source").and_then(|()| parser.cursor.parse_string())?,
                )
            }
            _ => return Err(parser.cursor.error(unexpected)),
        }
    }
    parser.end_statement()?;
    Ok(file)
}

fn location(parser: &mut Parser) -> Result {
    let token = parser.cursor.expect(TokenKind::Integer, "expected integer")?;
    let file =
        u32::try_from(token.value).ok().filter(|file| parser.debug.files.files.contains_key(file));
    let file = file.ok_or_else(|| {
        Error::new(
            token.loc,
            match token.value {
                ..1 => "file number less than one in '.loc' directive",
                _ => "unassigned file number in '.loc' directive",
            },
        )
    })?;
    let mut number = || match parser.cursor.kind() {
        TokenKind::Integer => parser.cursor.bump().value as u32,
        _ => 0,
    };
    let is_not_statement = parser.debug.is_not_statement;
    let mut row =
        Row { file, line: number(), column: number(), is_not_statement, ..Row::default() };
    while !parser.cursor.at_end() {
        location_option(parser, &mut row)?;
    }
    parser.end_statement()?;
    parser.debug.is_not_statement = row.is_not_statement;
    parser.emit_debug(DebugDirective::Location(row));
    Ok(())
}

fn location_option(parser: &mut Parser, row: &mut Row) -> Result {
    let loc = parser.cursor.loc();
    let name = parser.name_or("unexpected token in '.loc' directive")?;
    let value_loc = parser.cursor.loc();
    let fail = |why| Err(Error::new(value_loc, why));
    match name {
        b"basic_block" => row.starts_block = true,
        b"prologue_end" => row.ends_prologue = true,
        b"epilogue_begin" => row.starts_epilogue = true,
        b"discriminator" => row.discriminator = parser.absolute_expression()? as u32,
        b"is_stmt" => match parser.expression()? {
            Value::Constant(flag @ 0..=1) => row.is_not_statement = flag == 0,
            Value::Constant(_) => return fail("is_stmt value not 0 or 1"),
            Value::Symbolic(_) => {
                return fail("is_stmt value not the constant value of 0 or 1");
            }
        },
        b"isa" => match parser.expression()? {
            Value::Constant(..0) => return fail("isa number less than zero"),
            Value::Constant(isa) => row.isa = isa as u32,
            Value::Symbolic(_) => return fail("isa number not a constant value"),
        },
        _ => return Err(Error::new(loc, "unknown sub-directive in '.loc' directive")),
    }
    Ok(())
}
