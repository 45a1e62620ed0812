//! Cuts a pattern into its pieces.

use std::ops::Range;

use memchr::memchr2_iter;

use super::{Definition, Patterns, Piece, Substitution};
use crate::cursor::Cursor;
use crate::directive::{Check, Kind};
use crate::error::{Diagnostic, Parsed};
use crate::numeric::{Block, Syntax};
use crate::variables::{is_pseudo, parse_name};
use crate::whitespace::is_blank;

impl<'a> Patterns<'a> {
    /// Whether a check that has text, and neither `{{` nor `[[` in it, needs no pieces.
    #[inline]
    pub fn takes_as_text(&self, kind: Kind) -> bool {
        kind != Kind::Empty && (!self.options.match_full_lines || kind == Kind::Not)
    }

    /// Cuts the check's pattern into pieces, unless it is plain text, and returns their place.
    pub fn parse(&mut self, check: &Check<'a>) -> Parsed<'a, Range<u32>> {
        let cursor = Cursor::new(check.pattern);
        if cursor.is_empty() != (check.kind == Kind::Empty) {
            let error = if cursor.is_empty() {
                "empty check string"
            } else {
                "non-empty check string for empty check"
            };
            return cursor.fail(format!("found {error} with prefix '{}:'", check.prefix));
        }
        let is_text = self.takes_as_text(check.kind);
        if check.is_literal && check.kind != Kind::Empty
            || is_text && next_opener(cursor.rest, 0).is_none()
        {
            return Ok(0..0);
        }
        let first = self.pieces.len();
        let line = (check.line > 0).then_some(check.line);
        let mut parser =
            Parser { patterns: self, cursor, line, group_count: 0, strings: Vec::new() };
        match check.kind {
            Kind::Empty => parser.empty_line()?,
            _ if is_text => parser.pieces()?,
            _ => parser.full_line()?,
        }
        Ok(first as u32..self.pieces.len() as u32)
    }
}

/// Finds the first `{{` or `[[` at or after `from`.
fn next_opener(text: &[u8], from: usize) -> Option<usize> {
    let mut brackets = memchr2_iter(b'{', b'[', &text[from..]).map(|at| from + at);
    brackets.find(|&at| text.get(at + 1) == Some(&text[at]))
}

struct Parser<'a, 'p> {
    patterns: &'p mut Patterns<'a>,
    cursor: Cursor<'a>,
    line: Option<usize>,
    group_count: usize,
    /// The slots of the string variables defined so far, with their groups.
    strings: Vec<(usize, usize)>,
}

impl<'a> Parser<'a, '_> {
    fn push(&mut self, piece: Piece<'a>) {
        self.group_count += usize::from(matches!(piece, Piece::Open));
        self.patterns.pieces.push(piece);
    }

    /// Adds a regex. If it is invalid, the error points to `at`.
    fn regex(&mut self, regex: &[u8], at: &'a [u8]) -> Parsed<'a, ()> {
        let fragments = &mut self.patterns.fragments;
        let index = (fragments.compile(regex))
            .map_err(|why| Diagnostic::new(at, format!("invalid regex: {why}")))?;
        self.group_count += fragments.get(index).group_count;
        self.push(Piece::Regex(index));
        Ok(())
    }

    fn empty_line(&mut self) -> Parsed<'a, ()> {
        self.push(Piece::Open);
        self.push(Piece::Text(b"\n"));
        self.regex(b"$", self.cursor.rest)?;
        self.push(Piece::Close(None));
        Ok(())
    }

    fn full_line(&mut self) -> Parsed<'a, ()> {
        let is_strict = self.patterns.options.strict_whitespace;
        let (start, end) = if is_strict { ("^", "$") } else { ("^ *", " *$") };
        self.regex(start.as_bytes(), self.cursor.rest)?;
        self.pieces()?;
        self.regex(end.as_bytes(), self.cursor.rest)
    }

    fn pieces(&mut self) -> Parsed<'a, ()> {
        let last_bar =
            memchr::memrchr(b'|', self.cursor.rest).map(|at| self.cursor.rest.len() - at);
        while !self.cursor.is_empty() {
            let start = self.cursor;
            if self.cursor.eat("{{") {
                let Some(regex) = self.cursor.take_until("}}") else {
                    return start.fail("found start of regex string with no end '}}'");
                };
                // LLVM puts the regex in parentheses if a `|` follows anywhere in the pattern. That
                // extra group shifts the numbers of backreferences.
                if last_bar.is_some_and(|from_end| from_end <= start.rest.len()) {
                    self.push(Piece::Open);
                    self.regex(regex, regex)?;
                    self.push(Piece::Close(None));
                } else {
                    self.regex(regex, regex)?;
                }
            } else if !self.cursor.sees("[[[") && self.cursor.eat("[[") {
                let Some(block) = take_block(&mut self.cursor)? else {
                    return start.fail("Invalid substitution block, no ]] found");
                };
                match block {
                    [b'#', numeric @ ..] => self.numeric_block(numeric, Syntax::Numeric)?,
                    _ => self.string_block(block)?,
                }
            } else {
                let text = self.cursor.take(next_opener(start.rest, 1).unwrap_or(start.rest.len()));
                self.push(Piece::Text(text));
            }
        }
        Ok(())
    }

    fn string_block(&mut self, block: &'a [u8]) -> Parsed<'a, ()> {
        if let Some(line) = self.relative_line(block) {
            self.push(Piece::Substitution(Substitution::Line(block, line)));
            return Ok(());
        }
        let mut before_colon = Cursor::new(block);
        before_colon.take_while(|byte| byte != b':' && !is_blank(byte));
        if before_colon.peek().is_some_and(is_blank) {
            return before_colon.fail("unexpected whitespace");
        }
        let mut cursor = Cursor::new(block);
        let name = parse_name(&mut cursor).map_err(Diagnostic::with_blank_line)?;
        if before_colon.sees(":") {
            if is_pseudo(name) || !cursor.eat(":") {
                return Err(Diagnostic::new(name, "invalid name in string variable definition"));
            }
            self.define_string(name, cursor.rest)
        } else if is_pseudo(name) {
            self.numeric_block(block, Syntax::Line)
        } else if cursor.is_empty() {
            self.use_string(name)
        } else {
            Err(Diagnostic::new(name, "invalid name in string variable use"))
        }
    }

    /// The value of a well-formed `@LINE`, `@LINE+n` or `@LINE-n`.
    fn relative_line(&self, block: &[u8]) -> Option<usize> {
        let mut cursor = Cursor::new(block.strip_prefix(b"@LINE")?);
        let line = match cursor.next() {
            None => self.line,
            Some(b'+') => self.line?.checked_add(cursor.number()? as usize),
            Some(b'-') => self.line?.checked_sub(cursor.number()? as usize),
            Some(_) => None,
        };
        line.filter(|_| cursor.is_empty())
    }

    fn define_string(&mut self, name: &'a [u8], regex: &'a [u8]) -> Parsed<'a, ()> {
        let variable = self.patterns.variables.define_string(name)?;
        self.strings.push((variable.slot, self.group_count));
        self.push(Piece::Open);
        if !regex.is_empty() {
            self.regex(regex, regex)?;
        }
        self.push(Piece::Close(Some(Definition { variable, format: None })));
        Ok(())
    }

    fn use_string(&mut self, name: &'a [u8]) -> Parsed<'a, ()> {
        let variable = self.patterns.variables.named(name);
        let limit = self.patterns.fragments.dialect.referable_groups();
        let piece = match self.strings.iter().rfind(|(slot, _)| *slot == variable.slot) {
            None => Piece::Substitution(Substitution::String(variable)),
            Some(&(_, group)) if group < limit => Piece::Backreference(group),
            Some(_) => {
                return Err(Diagnostic::new(
                    name,
                    format!("Can't back-reference more than {limit} variables"),
                ));
            }
        };
        self.push(piece);
        Ok(())
    }

    fn numeric_block(&mut self, text: &'a [u8], syntax: Syntax) -> Parsed<'a, ()> {
        let Block { format, defines, expression } =
            Block::parse(text, syntax, self.line, &mut self.patterns.variables)
                .map_err(Diagnostic::with_blank_line)?;
        if defines.is_some() {
            self.push(Piece::Open);
        }
        match expression {
            Some(expression) => {
                self.push(Piece::Substitution(Substitution::Number(Box::new(expression), format)))
            }
            None => self.regex(format.wildcard().as_bytes(), text)?,
        }
        if let Some(variable) = defines {
            self.push(Piece::Close(Some(Definition { variable, format: Some(format) })));
        }
        Ok(())
    }
}

/// Takes a block's inside and its `]]`, passing over the brackets of a regex in it.
fn take_block<'a>(cursor: &mut Cursor<'a>) -> Parsed<'a, Option<&'a [u8]>> {
    let start = *cursor;
    let mut depth = 0;
    loop {
        let here = *cursor;
        match cursor.next() {
            None => return Ok(None),
            Some(b'\\') => _ = cursor.next(),
            Some(b'[') => depth += 1,
            Some(b']') if depth > 0 => depth -= 1,
            Some(b']') if cursor.eat("]") => return Ok(Some(here.since(start))),
            Some(b']') => return Err(Diagnostic::stray_bracket(here.rest)),
            Some(_) => {}
        }
    }
}
