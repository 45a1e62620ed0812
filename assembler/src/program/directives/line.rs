//! `.file` and `.loc`, which tie instructions to lines of the compiler's source.

use std::collections::BTreeMap;

use indexmap::IndexSet;

use super::{Directive, Mention};
use crate::program::assembler::Assembler;
use crate::program::listing::{self, Quoted};
use crate::syntax::{Error, Place, Result, TokenKind, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::program) struct File {
    pub directory: Vec<u8>,
    pub name: Vec<u8>,
    pub checksum: Option<u128>,
    pub source: Option<Vec<u8>>,
}

/// What a `.loc` says of the next instruction.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::program) struct Row {
    pub file: u32,
    pub line: u32,
    pub column: u32,
    pub isa: u32,
    pub discriminator: u32,
    pub is_not_statement: bool,
    pub starts_block: bool,
    pub ends_prologue: bool,
    pub starts_epilogue: bool,
}

#[derive(Debug, Default)]
pub(in crate::program) struct LineTable {
    pub files: BTreeMap<u32, File>,
    /// Directories other than that of file 0, in order of first use.
    pub directories: IndexSet<Vec<u8>>,
    pub rows: Vec<(Place, Row)>,
    /// The row that waits for an instruction or for data. A change of section drops it.
    pub pending: Option<Row>,
    is_not_statement: bool,
    has_warned_of_checksums: bool,
}

impl LineTable {
    pub fn records(&self) -> usize {
        self.rows.len() + self.files.len()
    }

    /// The number of a file's directory, or 0 for that of the compilation.
    pub fn directory_number(&self, file: &File) -> u64 {
        self.directories.get_index_of(&file.directory).map_or(0, |index| index as u64 + 1)
    }

    /// Moves a file's directory out of its name, and enters it unless it is that of file 0.
    fn enter_directory(&mut self, file: &mut File) {
        if let Some(slash) = memchr::memrchr(b'/', &file.name).filter(|_| file.directory.is_empty())
        {
            let name = file.name.split_off(slash + 1);
            file.directory = std::mem::replace(&mut file.name, name);
            file.directory.truncate(slash.max(1));
        }
        if self.files.get(&0).is_some_and(|root| root.directory == file.directory) {
            file.directory.clear();
        }
        if !file.directory.is_empty() {
            self.directories.insert(file.directory.clone());
        }
    }
}

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".file" => |it, at| it.file(at),
        b".loc" => |it, _| it.location(),
        b".line" => |it, _| {
            it.cursor.eat(TokenKind::Integer);
            it.end_statement()
        },
        _ => return None,
    })
}

impl Assembler<'_> {
    /// Ties a waiting `.loc` to what is laid down next.
    #[inline]
    pub(in crate::program) fn settle_row(&mut self) {
        if let Some(row) = self.lines.pending.take() {
            self.lines.rows.push((self.here(), row));
        }
    }

    fn file(&mut self, at: Mention) -> Result {
        let token = self.cursor.token();
        let number = match self.cursor.eat(TokenKind::Integer) {
            true => Some(
                u32::try_from(token.value)
                    .map_err(|_| self.cursor.error("negative file number"))?,
            ),
            false => None,
        };
        let mut file = self.file_operands(number.is_some())?;
        // Without a number it names the source for the symbol table, which AMDGPU leaves out.
        let Some(number) = number else { return Ok(()) };
        if number != 0 && self.lines.files.contains_key(&number) {
            return Err(at.error("file number already allocated"));
        }
        if number != 0 {
            self.lines.enter_directory(&mut file);
        }
        let directory = Some(Quoted(&file.directory)).filter(|it| !it.0.is_empty());
        let checksum = file.checksum.map(|sum| format!("{sum:032x}"));
        let source = file.source.as_deref().map(Quoted);
        self.print(&[
            &"\t.file\t",
            &number,
            &(" ", directory),
            &" ",
            &Quoted(&file.name),
            &(" md5 0x", checksum),
            &(" source ", source),
        ]);
        let lines = &mut self.lines;
        let first = lines.files.values().next();
        if first.is_some_and(|first| first.checksum.is_some() != file.checksum.is_some())
            && !std::mem::replace(&mut lines.has_warned_of_checksums, true)
        {
            self.cursor.warn(at.loc, "inconsistent use of MD5 checksums");
        }
        lines.files.insert(number, file);
        Ok(())
    }

    fn file_operands(&mut self, is_numbered: bool) -> Result<File> {
        let mut file = File { name: self.cursor.parse_string()?, ..File::default() };
        let needs_number = |it: &Self, what| match is_numbered {
            true => Ok(()),
            false => Err(it.cursor.error(format!("{what} specified, but no file number"))),
        };
        if self.cursor.at(TokenKind::String) {
            needs_number(self, "explicit path")?;
            file.directory = std::mem::replace(&mut file.name, self.cursor.parse_string()?);
        }
        while !self.cursor.at_end() {
            let unexpected = "unexpected token in '.file' directive";
            match self.cursor.expect(TokenKind::Identifier, unexpected)?.text {
                b"md5" => {
                    file.checksum = Some(
                        needs_number(self, "MD5 checksum").and_then(|()| self.wide_integer())?,
                    )
                }
                b"source" => {
                    file.source = Some(
                        needs_number(self, "source").and_then(|()| self.cursor.parse_string())?,
                    )
                }
                _ => return Err(self.cursor.error(unexpected)),
            }
        }
        self.end_statement()?;
        Ok(file)
    }

    fn location(&mut self) -> Result {
        let token = self.cursor.expect(TokenKind::Integer, "expected integer")?;
        let file =
            u32::try_from(token.value).ok().filter(|file| self.lines.files.contains_key(file));
        let file = file.ok_or_else(|| {
            Error::new(
                token.loc,
                match token.value {
                    ..1 => "file number less than one in '.loc' directive",
                    _ => "unassigned file number in '.loc' directive",
                },
            )
        })?;
        let mut number = || match self.cursor.kind() {
            TokenKind::Integer => self.cursor.bump().value as u32,
            _ => 0,
        };
        let is_not_statement = self.lines.is_not_statement;
        let mut row =
            Row { file, line: number(), column: number(), is_not_statement, ..Row::default() };
        while !self.cursor.at_end() {
            self.location_option(&mut row)?;
        }
        self.end_statement()?;
        self.print_location(row);
        self.lines.is_not_statement = row.is_not_statement;
        if self.object.is_some() {
            self.settle_row();
            self.lines.pending = Some(row);
        }
        Ok(())
    }

    fn location_option(&mut self, row: &mut Row) -> Result {
        let loc = self.cursor.loc();
        let name = self.name_or("unexpected token in '.loc' directive")?;
        let value_loc = self.cursor.loc();
        let fail = |why| Err(Error::new(value_loc, why));
        match name {
            b"basic_block" => row.starts_block = true,
            b"prologue_end" => row.ends_prologue = true,
            b"epilogue_begin" => row.starts_epilogue = true,
            b"discriminator" => row.discriminator = self.absolute_expression()? as u32,
            b"is_stmt" => match self.expression()? {
                Value::Constant(flag @ 0..=1) => row.is_not_statement = flag == 0,
                Value::Constant(_) => return fail("is_stmt value not 0 or 1"),
                Value::Symbolic(_) => {
                    return fail("is_stmt value not the constant value of 0 or 1");
                }
            },
            b"isa" => match self.expression()? {
                Value::Constant(..0) => return fail("isa number less than zero"),
                Value::Constant(isa) => row.isa = isa as u32,
                Value::Symbolic(_) => return fail("isa number not a constant value"),
            },
            _ => return Err(Error::new(loc, "unknown sub-directive in '.loc' directive")),
        }
        Ok(())
    }

    fn print_location(&mut self, row: Row) {
        if !self.is_listing() {
            return;
        }
        let flag = |is_set: bool, name| (" ", is_set.then_some(name));
        let nonzero = |number| Some(number).filter(|&number| number != 0u32);
        let is_changed = row.is_not_statement != self.lines.is_not_statement;
        self.write(&[
            &"\t.loc\t",
            &row.file,
            &" ",
            &row.line,
            &" ",
            &row.column,
            &flag(row.starts_block, "basic_block"),
            &flag(row.ends_prologue, "prologue_end"),
            &flag(row.starts_epilogue, "epilogue_begin"),
            &(" is_stmt ", is_changed.then_some(u8::from(!row.is_not_statement))),
            &(" isa ", nonzero(row.isa)),
            &(" discriminator ", nonzero(row.discriminator)),
        ]);
        let out = &mut self.transcript.output;
        listing::start_comment(listing::line_width(out), self.settings, out);
        self.print(&[&":", &row.line, &":", &row.column]);
    }

    pub(in crate::program) fn check_file_numbers(&mut self) {
        const MOST_REPORTED: usize = 100;
        let files = &self.lines.files;
        let numbers = 1..files.keys().next_back().copied().unwrap_or(0);
        let missing: Vec<_> =
            numbers.filter(|number| !files.contains_key(number)).take(MOST_REPORTED).collect();
        for number in missing {
            self.complain(
                self.cursor.error(format!("unassigned file number: {number} for .file directives")),
            );
        }
    }
}
