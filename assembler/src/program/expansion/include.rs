//! `.include` and `.incbin`.

use std::borrow::Cow;
use std::io::ErrorKind;

use super::BUFFER_COST;
use crate::program::assembler::Assembler;
use crate::program::{Source, limits};
use crate::syntax::{Error, Loc, Result, TokenKind};

impl<'a> Assembler<'a> {
    /// The text of a source file, counted against the limit, or why it cannot be read.
    pub(in crate::program) fn admit(&mut self, source: Source<'a>) -> Result<&'a [u8], String> {
        self.count_source(source.text.len())?;
        source.plain_text()
    }

    fn count_source(&mut self, bytes: usize) -> Result<(), String> {
        self.expansions.source_bytes += bytes;
        match self.expansions.source_bytes {
            ..=limits::SOURCE_BYTES => Ok(()),
            _ => Err(limits::exceeded("the input", limits::SOURCE_BYTES)),
        }
    }

    pub(super) fn include(&mut self) -> Result {
        let loc = self.cursor.loc();
        let name = self.file_name("expected string in '.include' directive")?;
        if !self.cursor.at_end() {
            return Err(self.cursor.error("unexpected token in '.include' directive"));
        }
        let source = self.find_file(&name, "include", loc)?;
        let text = source.plain_text().map_err(|why| Error::new(loc, why))?;
        let lexer = self.sources.add(source.name, text, Some(loc));
        self.enter_buffer(lexer, None)?;
        // llvm-mc reads the end of the directive's line as an empty statement.
        if matches!(self.cursor.token().text, [] | [b'\n' | b'\r', ..]) {
            self.print(&[]);
        }
        Ok(())
    }

    pub(super) fn include_bytes(&mut self) -> Result {
        let loc = self.cursor.loc();
        let name = self.file_name("expected string in '.incbin' directive")?;
        let [skip, count] = self.two_further_operands()?;
        self.end_statement()?;
        if let Some((loc, ..0)) = skip {
            return Err(Error::new(loc, "skip is negative"));
        }
        let bytes = self.find_file(&name, "incbin", loc)?.text;
        let skipped = skip.map_or(0, |(_, skip)| skip as usize);
        let bytes = bytes.get(skipped..).unwrap_or_default();
        match count {
            Some((loc, ..0)) => self.cursor.warn(loc, "negative count has no effect"),
            Some((_, count)) => self.bytes(&bytes[..bytes.len().min(count as usize)]),
            None => self.bytes(bytes),
        }
        Ok(())
    }

    fn file_name(&mut self, missing: &'static str) -> Result<String> {
        if !self.cursor.at(TokenKind::String) {
            return Err(self.cursor.error(missing));
        }
        Ok(String::from_utf8_lossy(&self.cursor.parse_string()?).into_owned())
    }

    /// As in llvm-mc, a file that cannot be read counts as missing. One past a limit ends the run.
    fn read_file(&mut self, path: &str, loc: Loc) -> Result<Option<&'a [u8]>> {
        let text = match self.host.read(path) {
            Ok(Cow::Borrowed(text)) => text,
            Ok(Cow::Owned(text)) => self.arena.alloc_slice_copy(&text),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                return Err(self.abort(Error::new(loc, format!("{path}: {error}"))));
            }
            Err(_) => return Ok(None),
        };
        self.count_source(text.len()).map_err(|why| self.abort(Error::new(loc, why)))?;
        Ok(Some(text))
    }

    /// Looks for a file as it is named, and then in each include directory.
    fn find_file(&mut self, name: &str, directive: &str, loc: Loc) -> Result<Source<'a>> {
        let directories = self.settings.include_directories.iter();
        let in_directories = directories.map(|it| format!("{}/{name}", it.trim_end_matches('/')));
        for path in [name.to_owned()].into_iter().chain(in_directories) {
            let text = if let Some(&text) = self.expansions.files.get(&path) {
                self.spend_on_expansion(text.len() + BUFFER_COST, loc)?;
                text
            } else if let Some(text) = self.read_file(&path, loc)? {
                text
            } else {
                continue;
            };
            let name = self.arena.alloc_str(&path);
            self.expansions.files.insert(path, text);
            return Ok(Source { name, text });
        }
        Err(Error::new(loc, format!("Could not find {directive} file '{name}'")))
    }
}
