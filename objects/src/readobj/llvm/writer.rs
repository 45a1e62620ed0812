//! Nested blocks of `Name: value` lines.

use std::fmt::Display;

use crate::elf::names::{self, TwoNames};
use crate::error::Result;
use crate::output::{Hex, Output, printable};

pub(super) struct Writer<'a, 'o> {
    pub out: &'a mut Output<'o>,
    /// The closing bracket of each open block.
    closers: Vec<char>,
}

impl<'a, 'o> Writer<'a, 'o> {
    pub fn new(out: &'a mut Output<'o>) -> Self {
        Self { out, closers: Vec::new() }
    }

    pub fn line(&mut self, text: impl Display) {
        let indent = 2 * self.closers.len();
        writeln!(self.out, "{:indent$}{text}", "");
    }

    /// Starts a block with `title`, which holds its opening bracket.
    pub fn open(&mut self, title: impl Display, closer: char) {
        self.line(title);
        self.closers.push(closer);
    }

    pub fn open_list(&mut self, name: &str) {
        self.open(format_args!("{name} ["), ']');
    }

    pub fn open_record(&mut self, name: &str) {
        self.open(format_args!("{name} {{"), '}');
    }

    pub fn close(&mut self) {
        let closer = self.closers.pop().expect("a block is open");
        self.line(closer);
    }

    /// Closes a block of which a file can have any number.
    pub fn close_item(&mut self) -> Result {
        self.close();
        self.out.checkpoint()
    }

    pub fn field(&mut self, name: &str, value: impl Display) {
        self.line(format_args!("{name}: {value}"));
    }

    pub fn hex(&mut self, name: &str, value: impl Into<u64>) {
        self.field(name, format_args!("{:#X}", value.into()));
    }

    /// Writes a name, and the offset or index that stands for it in the file.
    pub fn indexed(&mut self, name: &str, text: &str, index: impl Display) {
        self.field(name, format_args!("{text} ({index})"));
    }

    pub fn named(&mut self, name: &str, text: impl Display, value: impl Into<u64>) {
        self.field(name, format_args!("{text} ({:#X})", value.into()));
    }

    pub fn choice(&mut self, name: &str, table: &[TwoNames], value: impl Into<u16>) {
        let value = value.into();
        match names::find(table, value) {
            Some((_, text, _)) => self.named(name, text, value),
            None => self.hex(name, value),
        }
    }

    /// Writes `value` and the named parts of it, sorted by name.
    pub fn flags(
        &mut self,
        name: &str,
        value: u64,
        parts: impl IntoIterator<Item = (String, u64)>,
    ) {
        self.open(format_args!("{name} [ ({value:#X})"), ']');
        let mut parts = Vec::from_iter(parts);
        parts.sort();
        parts.iter().for_each(|(name, value)| self.line(format_args!("{name} ({value:#X})")));
        self.close();
    }

    pub fn bytes(&mut self, name: &str, data: &[u8]) -> Result {
        self.open(format_args!("{name} ("), ')');
        let last_offset = data.len() / 16 * 16;
        let width = (last_offset.next_power_of_two().ilog2().div_ceil(4) as usize).max(4);
        for (offset, bytes) in (0usize..).step_by(16).zip(data.chunks(16)) {
            self.line(format_args!(
                "{offset:0width$X}: {:35X}  |{}|",
                Hex { bytes, group: 4 },
                printable(bytes)
            ));
            self.out.checkpoint()?;
        }
        self.close_item()
    }
}
