//! Directives that choose a section.

use object::elf::{self, SectionFlags, SectionType};

use super::{Directive, Mention};
use crate::program::assembler::Assembler;
use crate::program::object::Pattern;
use crate::program::section::{FLAG_LETTERS, Section, Selection, TYPE_NAMES, flags_from_letters};
use crate::syntax::{Definition, Error, Loc, Result, TokenKind, parse_unsigned};

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".text" | b".data" | b".bss" | b".rodata" | b".tdata" | b".tbss" => |it, at| {
            let section = it.add_section(Section::named(at.name));
            it.switch_to_subsection(section)
        },
        b".subsection" => |it, _| it.switch_to_subsection(it.sections.current.section),
        b".section" => |it, at| it.section_directive(at),
        b".pushsection" => |it, at| {
            let saved = (it.sections.current, it.sections.previous);
            it.section_directive(at)?;
            it.sections.stack.push(saved);
            Ok(())
        },
        b".popsection" => |it, _| {
            let unmatched = || it.cursor.error(".popsection without corresponding .pushsection");
            let (current, previous) = it.sections.stack.pop().ok_or_else(unmatched)?;
            it.sections.previous = previous;
            it.select_section(current);
            Ok(())
        },
        b".previous" => |it, _| match it.sections.previous {
            Some(previous) => it.switch_section(previous),
            None => Err(it.cursor.error(".previous without corresponding .section")),
        },
        b".version" => |it, _| {
            const NT_VERSION: u32 = 1;
            let name = it.cursor.expect(TokenKind::String, "expected string")?.unquoted();
            it.note(Section::named(b".note"), name, NT_VERSION, &[]);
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

impl<'a> Assembler<'a> {
    /// Lays down an ELF note.
    pub(in crate::program) fn note(
        &mut self,
        section: Section,
        name: &[u8],
        kind: u32,
        body: &[u8],
    ) {
        self.in_section(section, |it| {
            for field in [name.len() as i64 + 1, body.len() as i64, kind.into()] {
                it.constant(field, 4);
            }
            let (zero, loc) = (Some(Pattern { value: 0, size: 1 }), it.cursor.loc());
            it.bytes(name);
            it.bytes(&[0]);
            it.align(2, zero, None, loc);
            if !body.is_empty() {
                it.bytes(body);
                it.align(2, zero, None, loc);
            }
        });
    }

    fn switch_to_subsection(&mut self, section: u32) -> Result {
        let subsection = if self.cursor.at_end() { 0 } else { self.subsection()? };
        self.end_statement_or("expected end of directive")?;
        self.switch_section(Selection { section, subsection })
    }

    fn subsection(&mut self) -> Result<u32> {
        let loc = self.cursor.loc();
        let number = self.expression()?;
        let loc = self.cursor.symbols.loc(number).unwrap_or(loc);
        match self.absolute(number) {
            Some(number @ 0..=0x7fff_ffff) => Ok(number as u32),
            Some(number) => Err(Error::new(
                Loc::UNKNOWN,
                format!("subsection number {number} is not within [0,2147483647]"),
            )),
            None => Err(Error::new(loc, "cannot evaluate subsection number")),
        }
    }

    fn section_directive(&mut self, at: Mention) -> Result {
        let mut wanted = Section::named(self.section_name()?);
        let (mut stated, mut subsection) = (Stated::default(), 0);
        let mut has_more = self.cursor.eat(TokenKind::Comma);
        if has_more && at.name == b".pushsection" && !self.cursor.at(TokenKind::String) {
            subsection = self.subsection()?;
            has_more = self.cursor.eat(TokenKind::Comma);
        }
        if has_more {
            stated = self.section_properties(&mut wanted)?;
        }
        self.end_statement_or("expected end of directive")?;
        let section = self.add_section(wanted.clone());
        self.switch_section(Selection { section, subsection })?;
        let known = self.sections.get(section);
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
            self.cursor.report(
                at.error(format!("changed section {what} for {name}, expected: {expected}")),
            );
        }
        Ok(())
    }

    /// A string, or tokens with no space between them, such as `.note.GNU-stack`.
    fn section_name(&mut self) -> Result<&'a [u8]> {
        let first = self.cursor.token();
        if self.cursor.eat(TokenKind::String) {
            return Ok(first.unquoted());
        }
        let mut end = first.loc;
        while self.cursor.loc() == end && !self.cursor.at_end() && !self.cursor.at(TokenKind::Comma)
        {
            let token = self.cursor.bump();
            if token.is(TokenKind::Error) {
                return Err(Error::new(token.loc, token.problem().unwrap_or_default()));
            }
            end = token.end();
        }
        match self.cursor.lexer.text_between(first.loc, end) {
            [] => Err(self.cursor.error("expected identifier")),
            name => Ok(name),
        }
    }

    /// Parses `"flags", @type, entry size, linked symbol, group, comdat, unique, id`.
    fn section_properties(&mut self, section: &mut Section) -> Result<Stated> {
        let (flags, joins_last_group) = self.section_flags()?;
        section.flags.0 |= flags.0;
        let kind = self.section_type()?;
        if kind.is_none() {
            let needing = [(elf::SHF_MERGE, "Mergeable"), (elf::SHF_GROUP, "Group")];
            if let Some((_, sort)) = needing.iter().find(|(flag, _)| flags.0 & flag.0 != 0) {
                return Err(self.cursor.error(format!("{sort} section must specify the type")));
            }
            self.end_statement_or("expected end of directive")?;
        }
        section.kind = kind.unwrap_or(section.kind);
        if flags.0 & elf::SHF_MERGE.0 != 0 {
            self.cursor.expect(TokenKind::Comma, "expected the entry size")?;
            section.entry_size = match self.absolute_expression()? {
                size @ 1.. => size as u64,
                _ => return Err(self.cursor.error("entry size must be positive")),
            };
        }
        if section.has(elf::SHF_LINK_ORDER) {
            self.linked_symbol(section)?;
        }
        if section.has(elf::SHF_GROUP) {
            self.section_group(section)?;
        } else if joins_last_group && self.current_section().key.group.is_some() {
            let last = self.current_section();
            (section.key.group, section.is_comdat) = (last.key.group, last.is_comdat);
            section.flags.0 |= elf::SHF_GROUP.0;
        }
        section.key.unique = self.unique_id()?;
        Ok(Stated { kind: kind.is_some(), flags: flags.0 != 0 })
    }

    /// The flags, and whether `?` is among them.
    fn section_flags(&mut self) -> Result<(SectionFlags, bool)> {
        let mut letters = Vec::new();
        if self.cursor.at(TokenKind::Hash) {
            while self.cursor.eat(TokenKind::Hash) {
                letters.push(match self.cursor.token().text {
                    b"alloc" => b'a',
                    b"execinstr" => b'x',
                    b"write" => b'w',
                    b"tls" => b'T',
                    _ => return Err(self.cursor.error("unknown flag")),
                });
                self.cursor.bump();
                if !self.cursor.eat(TokenKind::Comma) {
                    break;
                }
            }
        } else {
            letters.extend(self.cursor.expect(TokenKind::String, "expected string")?.unquoted());
        }
        if let Some(number) = parse_unsigned(&letters).and_then(|it| u32::try_from(it).ok()) {
            return Ok((SectionFlags(number.into()), false));
        }
        let is_known =
            |letter: &u8| *letter == b'?' || FLAG_LETTERS.iter().any(|(it, _)| it == letter);
        if !letters.iter().all(is_known) {
            return Err(self.cursor.error("unknown flag"));
        }
        if letters.contains(&b'?') && letters.contains(&b'G') {
            let why = "Section cannot specifiy a group name while also acting as a member of the last group";
            return Err(self.cursor.error(why));
        }
        Ok((flags_from_letters(&letters), letters.contains(&b'?')))
    }

    fn section_type(&mut self) -> Result<Option<SectionType>> {
        if !self.cursor.eat(TokenKind::Comma) {
            return Ok(None);
        }
        if !self.cursor.at(TokenKind::String) && !self.cursor.eat(TokenKind::At) {
            let why = "expected '@<type>', '%<type>' or \"<type>\"";
            self.cursor.expect(TokenKind::Percent, why)?;
        }
        let name = match self.cursor.kind() {
            TokenKind::Integer => self.cursor.bump().text,
            _ => self.name_or("expected identifier")?,
        };
        let named = TYPE_NAMES.iter().find(|(known, _)| known.as_bytes() == name);
        let numbered = || u32::try_from(parse_unsigned(name)?).ok().map(SectionType);
        let kind = named.map(|&(_, kind)| kind).or_else(numbered);
        kind.map(Some).ok_or_else(|| {
            self.statement_ended = self.cursor.at_end();
            Error::new(self.next_loc(), "unknown section type")
        })
    }

    fn linked_symbol(&mut self, section: &mut Section) -> Result {
        self.cursor.expect(TokenKind::Comma, "expected linked-to symbol")?;
        let token = self.cursor.token();
        if token.text == b"0" {
            self.cursor.bump();
            return Ok(());
        }
        let name = self.name_or("invalid linked-to symbol")?;
        let symbols = &self.cursor.symbols;
        let is_label = |&id: &_| matches!(symbols[id].definition, Definition::Label(_));
        let id = symbols.lookup(name).filter(is_label).ok_or_else(|| {
            let name = String::from_utf8_lossy(name);
            Error::new(token.loc, format!("linked-to symbol is not in a section: {name}"))
        })?;
        section.key.linked_to = Some(id);
        Ok(())
    }

    fn section_group(&mut self, section: &mut Section) -> Result {
        self.cursor.expect(TokenKind::Comma, "expected group name")?;
        let name = match self.cursor.kind() {
            TokenKind::Integer => self.cursor.bump().text,
            _ => self.name_or("invalid group name")?,
        };
        section.key.group = Some(self.cursor.symbols.intern(name));
        if !self.cursor.peek(1).is_identifier("unique") && self.cursor.eat(TokenKind::Comma) {
            section.is_comdat = self.name_or("invalid linkage")? == b"comdat";
            if !section.is_comdat {
                return Err(self.cursor.error("Linkage must be 'comdat'"));
            }
        }
        Ok(())
    }

    fn unique_id(&mut self) -> Result<Option<u32>> {
        if !self.cursor.eat(TokenKind::Comma) {
            return Ok(None);
        }
        if self.name_or("expected identifier")? != b"unique" {
            return Err(self.cursor.error("expected 'unique'"));
        }
        self.cursor.expect(TokenKind::Comma, "expected commma")?;
        match self.absolute_expression()? {
            ..0 => Err(self.cursor.error("unique id must be positive")),
            id @ ..0xffff_ffff => Ok(Some(id as u32)),
            _ => Err(self.cursor.error("unique id is too large")),
        }
    }
}
