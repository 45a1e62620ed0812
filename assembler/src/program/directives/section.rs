//! Directives that choose a section.

use object::elf::{self, SectionFlags, SectionType};

use super::{Directive, Handler};
use crate::program::parser::Parser;
use crate::program::section::{FLAG_LETTERS, Section, Selection, TYPE_NAMES, flags_from_letters};
use crate::program::streamer::{Note, emit_note};
use crate::syntax::{Definition, Error, Loc, Result, TokenKind, parse_unsigned};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".text" | b".data" | b".bss" | b".rodata" | b".tdata" | b".tbss" => |parser, directive| {
            let section = parser.add_section(Section::named(directive.name));
            switch_to_subsection(parser, section)
        },
        b".subsection" => {
            |parser, _| switch_to_subsection(parser, parser.sections.current().section)
        }
        b".section" => section_directive,
        b".pushsection" => |parser, directive| {
            let saved = (parser.sections.current(), parser.sections.previous);
            section_directive(parser, directive)?;
            parser.sections.stack.push(saved);
            Ok(())
        },
        b".popsection" => |parser, _| {
            let unmatched =
                || parser.cursor.error(".popsection without corresponding .pushsection");
            let (current, previous) = parser.sections.stack.pop().ok_or_else(unmatched)?;
            parser.sections.previous = previous;
            parser.select_section(current);
            Ok(())
        },
        b".previous" => |parser, _| match parser.sections.previous {
            Some(previous) => parser.switch_section(previous),
            None => Err(parser.cursor.error(".previous without corresponding .section")),
        },
        b".version" => |parser, _| {
            const NT_VERSION: u32 = 1;
            let name = parser.cursor.expect(TokenKind::String, "expected string")?.unquoted();
            let note = Note { name, kind: NT_VERSION, body: &[] };
            let (streamer, mut context) = parser.streamer();
            emit_note(streamer, Section::named(b".note"), note, &mut context);
            Ok(())
        },
        _ => return None,
    })
}

/// Which properties a `.section` directive spells out. They must agree with an earlier one's.
#[derive(Default)]
struct Stated {
    kind: bool,
    flags: bool,
}

fn switch_to_subsection(parser: &mut Parser, section: u32) -> Result {
    let subsection = if parser.cursor.at_end() { 0 } else { subsection_number(parser)? };
    parser.end_statement_or("expected end of directive")?;
    parser.switch_section(Selection { section, subsection })
}

fn subsection_number(parser: &mut Parser) -> Result<u32> {
    let loc = parser.cursor.loc();
    let number = parser.expression()?;
    let loc = parser.cursor.symbols.loc(number).unwrap_or(loc);
    match parser.absolute(number) {
        Some(number @ 0..=0x7fff_ffff) => Ok(number as u32),
        Some(number) => Err(Error::new(
            Loc::UNKNOWN,
            format!("subsection number {number} is not within [0,2147483647]"),
        )),
        None => Err(Error::new(loc, "cannot evaluate subsection number")),
    }
}

fn section_directive(parser: &mut Parser, directive: Directive) -> Result {
    let mut wanted = Section::named(section_name(parser)?);
    let (mut stated, mut subsection) = (Stated::default(), 0);
    let mut has_more = parser.cursor.eat(TokenKind::Comma);
    if has_more && directive.name == b".pushsection" && !parser.cursor.at(TokenKind::String) {
        subsection = subsection_number(parser)?;
        has_more = parser.cursor.eat(TokenKind::Comma);
    }
    if has_more {
        stated = section_properties(parser, &mut wanted)?;
    }
    parser.end_statement_or("expected end of directive")?;
    let section = parser.add_section(wanted.clone());
    parser.switch_section(Selection { section, subsection })?;
    let known = parser.sections.get(section);
    let is_checked = stated.kind || stated.flags;
    let changes = [
        (stated.kind && known.kind != wanted.kind, "type", format!("0x{:X}", known.kind.0)),
        (is_checked && known.flags != wanted.flags, "flags", format!("0x{:X}", known.flags.0)),
        (
            is_checked && known.entry_size != wanted.entry_size,
            "entsize",
            known.entry_size.to_string(),
        ),
    ];
    for (_, what, expected) in changes.iter().filter(|(is_changed, ..)| *is_changed) {
        let name = wanted.display_name();
        parser.cursor.report(
            directive.error(format!("changed section {what} for {name}, expected: {expected}")),
        );
    }
    Ok(())
}

/// A string, or tokens with no space between them, such as `.note.GNU-stack`.
fn section_name<'a>(parser: &mut Parser<'a>) -> Result<&'a [u8]> {
    let first = parser.cursor.token();
    if parser.cursor.eat(TokenKind::String) {
        return Ok(first.unquoted());
    }
    let mut end = first.loc;
    while parser.cursor.loc() == end
        && !parser.cursor.at_end()
        && !parser.cursor.at(TokenKind::Comma)
    {
        let token = parser.cursor.bump();
        if token.is(TokenKind::Error) {
            return Err(Error::new(token.loc, token.problem().unwrap_or_default()));
        }
        end = token.end();
    }
    match parser.cursor.lexer.text_between(first.loc, end) {
        [] => Err(parser.cursor.error("expected identifier")),
        name => Ok(name),
    }
}

/// Parses `"flags", @type, entry size, linked symbol, group, comdat, unique, id`.
fn section_properties(parser: &mut Parser, section: &mut Section) -> Result<Stated> {
    let (flags, joins_last_group) = section_flags(parser)?;
    section.flags.0 |= flags.0;
    let kind = section_type(parser)?;
    if kind.is_none() {
        let needing = [(elf::SHF_MERGE, "Mergeable"), (elf::SHF_GROUP, "Group")];
        if let Some((_, sort)) = needing.iter().find(|(flag, _)| flags.0 & flag.0 != 0) {
            return Err(parser.cursor.error(format!("{sort} section must specify the type")));
        }
        parser.end_statement_or("expected end of directive")?;
    }
    section.kind = kind.unwrap_or(section.kind);
    if flags.0 & elf::SHF_MERGE.0 != 0 {
        parser.cursor.expect(TokenKind::Comma, "expected the entry size")?;
        section.entry_size = match parser.absolute_expression()? {
            size @ 1.. => size as u64,
            _ => return Err(parser.cursor.error("entry size must be positive")),
        };
    }
    if section.has(elf::SHF_LINK_ORDER) {
        linked_symbol(parser, section)?;
    }
    if section.has(elf::SHF_GROUP) {
        section_group(parser, section)?;
    } else if joins_last_group && parser.sections.current_section().key.group.is_some() {
        let last = parser.sections.current_section();
        (section.key.group, section.is_comdat) = (last.key.group, last.is_comdat);
        section.flags.0 |= elf::SHF_GROUP.0;
    }
    section.key.unique = unique_id(parser)?;
    Ok(Stated { kind: kind.is_some(), flags: flags.0 != 0 })
}

/// The flags, and whether `?` is among them.
fn section_flags(parser: &mut Parser) -> Result<(SectionFlags, bool)> {
    let mut letters = Vec::new();
    if parser.cursor.at(TokenKind::Hash) {
        while parser.cursor.eat(TokenKind::Hash) {
            letters.push(match parser.cursor.token().text {
                b"alloc" => b'a',
                b"execinstr" => b'x',
                b"write" => b'w',
                b"tls" => b'T',
                _ => return Err(parser.cursor.error("unknown flag")),
            });
            parser.cursor.bump();
            if !parser.cursor.eat(TokenKind::Comma) {
                break;
            }
        }
    } else {
        letters.extend(parser.cursor.expect(TokenKind::String, "expected string")?.unquoted());
    }
    if let Some(number) = parse_unsigned(&letters).and_then(|it| u32::try_from(it).ok()) {
        return Ok((SectionFlags(number.into()), false));
    }
    let is_known = |letter: &u8| *letter == b'?' || FLAG_LETTERS.iter().any(|(it, _)| it == letter);
    if !letters.iter().all(is_known) {
        return Err(parser.cursor.error("unknown flag"));
    }
    if letters.contains(&b'?') && letters.contains(&b'G') {
        let why =
            "Section cannot specifiy a group name while also acting as a member of the last group";
        return Err(parser.cursor.error(why));
    }
    Ok((flags_from_letters(&letters), letters.contains(&b'?')))
}

fn section_type(parser: &mut Parser) -> Result<Option<SectionType>> {
    if !parser.cursor.eat(TokenKind::Comma) {
        return Ok(None);
    }
    if !parser.cursor.at(TokenKind::String) && !parser.cursor.eat(TokenKind::At) {
        let why = "expected '@<type>', '%<type>' or \"<type>\"";
        parser.cursor.expect(TokenKind::Percent, why)?;
    }
    let name = match parser.cursor.kind() {
        TokenKind::Integer => parser.cursor.bump().text,
        _ => parser.name_or("expected identifier")?,
    };
    let named = TYPE_NAMES.iter().find(|(known, _)| known.as_bytes() == name);
    let numbered = || u32::try_from(parse_unsigned(name)?).ok().map(SectionType);
    let kind = named.map(|&(_, kind)| kind).or_else(numbered);
    kind.map(Some).ok_or_else(|| {
        parser.statement_ended = parser.cursor.at_end();
        Error::new(parser.next_loc(), "unknown section type")
    })
}

fn linked_symbol(parser: &mut Parser, section: &mut Section) -> Result {
    parser.cursor.expect(TokenKind::Comma, "expected linked-to symbol")?;
    let token = parser.cursor.token();
    if token.text == b"0" {
        parser.cursor.bump();
        return Ok(());
    }
    let name = parser.name_or("invalid linked-to symbol")?;
    let symbols = &parser.cursor.symbols;
    let is_label = |&id: &_| matches!(symbols[id].definition, Definition::Label(_));
    let id = symbols.lookup(name).filter(is_label).ok_or_else(|| {
        let name = String::from_utf8_lossy(name);
        Error::new(token.loc, format!("linked-to symbol is not in a section: {name}"))
    })?;
    section.key.linked_to = Some(id);
    Ok(())
}

fn section_group(parser: &mut Parser, section: &mut Section) -> Result {
    parser.cursor.expect(TokenKind::Comma, "expected group name")?;
    let name = match parser.cursor.kind() {
        TokenKind::Integer => parser.cursor.bump().text,
        _ => parser.name_or("invalid group name")?,
    };
    section.key.group = Some(parser.cursor.symbols.intern(name));
    if !parser.cursor.peek(1).is_identifier("unique") && parser.cursor.eat(TokenKind::Comma) {
        section.is_comdat = parser.name_or("invalid linkage")? == b"comdat";
        if !section.is_comdat {
            return Err(parser.cursor.error("Linkage must be 'comdat'"));
        }
    }
    Ok(())
}

fn unique_id(parser: &mut Parser) -> Result<Option<u32>> {
    if !parser.cursor.eat(TokenKind::Comma) {
        return Ok(None);
    }
    if parser.name_or("expected identifier")? != b"unique" {
        return Err(parser.cursor.error("expected 'unique'"));
    }
    parser.cursor.expect(TokenKind::Comma, "expected commma")?;
    match parser.absolute_expression()? {
        ..0 => Err(parser.cursor.error("unique id must be positive")),
        id @ ..0xffff_ffff => Ok(Some(id as u32)),
        _ => Err(parser.cursor.error("unique id is too large")),
    }
}
