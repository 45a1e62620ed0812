//! `.include` and `.incbin`.

use super::Handler;
use crate::program::Source;
use crate::program::parser::Parser;
use crate::program::streamer::{Data, Trivia};
use crate::syntax::{Error, Loc, Result, TokenKind};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".include" => |parser, _| include(parser),
        b".incbin" => |parser, _| include_bytes(parser),
        _ => return None,
    })
}

fn include(parser: &mut Parser) -> Result {
    let loc = parser.cursor.loc();
    let name = file_name(parser, "expected string in '.include' directive")?;
    if !parser.cursor.at_end() {
        return Err(parser.cursor.error("unexpected token in '.include' directive"));
    }
    let source = find_file(parser, &name, "include", loc)?;
    let text = source.plain_text().map_err(|why| Error::new(loc, why))?;
    let lexer = parser.reporter.sources.add(source.name, text, Some(loc));
    // llvm-mc reads the end of the directive's line as an empty statement, both before the file
    // and after it.
    let end = parser.cursor.loc();
    parser.cursor.lexer.seek(end);
    parser.enter_buffer(lexer, None)?;
    if matches!(parser.cursor.token().text, [] | [b'\n' | b'\r', ..]) {
        parser.emit_trivia(Trivia::LineEnd);
    }
    Ok(())
}

fn include_bytes(parser: &mut Parser) -> Result {
    let loc = parser.cursor.loc();
    let name = file_name(parser, "expected string in '.incbin' directive")?;
    let [skip, count] = parser.two_further_operands()?;
    parser.end_statement()?;
    if let Some((loc, ..0)) = skip {
        return Err(Error::new(loc, "skip is negative"));
    }
    let bytes = find_file(parser, &name, "incbin", loc)?.text;
    let skipped = skip.map_or(0, |(_, skip)| skip as usize);
    let bytes = bytes.get(skipped..).unwrap_or_default();
    match count {
        Some((loc, ..0)) => parser.cursor.warn(loc, "negative count has no effect"),
        Some((_, count)) => {
            parser.emit_data(Data::Bytes(&bytes[..bytes.len().min(count as usize)]))
        }
        None => parser.emit_data(Data::Bytes(bytes)),
    }
    Ok(())
}

fn file_name(parser: &mut Parser, missing: &'static str) -> Result<String> {
    if !parser.cursor.at(TokenKind::String) {
        return Err(parser.cursor.error(missing));
    }
    Ok(String::from_utf8_lossy(&parser.cursor.parse_string()?).into_owned())
}

/// Looks for a file as it is named, and then in each include directory.
fn find_file<'a>(
    parser: &mut Parser<'a>,
    name: &str,
    directive: &str,
    loc: Loc,
) -> Result<Source<'a>> {
    let directories = parser.settings.include_directories.iter();
    let in_directories = directories.map(|it| format!("{}/{name}", it.trim_end_matches('/')));
    for path in [name.to_owned()].into_iter().chain(in_directories) {
        let found = parser.input.read(&path, parser.host, loc);
        if let Some(source) = found.map_err(|error| parser.reporter.abort(error))? {
            return Ok(source);
        }
    }
    Err(Error::new(loc, format!("Could not find {directive} file '{name}'")))
}
