//! Where a reader's input comes from, and where its text goes.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};

use crate::error::{Error, Result, SIZE_LIMIT};

/// A reader's access to the world.
pub trait Host {
    /// Reads the file at `path`, or standard input for `-`.
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>>;

    /// Offers the next part of standard output while the reader is still at work. A host that
    /// takes it returns true, and no limit applies to the size of the output.
    fn take_text(&self, _text: &[u8]) -> bool {
        false
    }

    /// Told of an error where LLVM's reader might have gone on, beside the message for it.
    fn gave_up(&self, _error: &Error) {}

    /// Asked now and then during long work. If true, the run fails at once.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// How much text is gathered before the host is consulted.
const CHUNK: usize = 64 << 10;

/// A reader's two output streams. `write!` goes to standard output, and cannot fail.
pub(crate) struct Output<'a> {
    pub text: &'a mut Vec<u8>,
    messages: &'a mut Vec<u8>,
    host: &'a dyn Host,
    program: &'static str,
    /// The name of the file being read, for messages.
    pub file: String,
    next_check: usize,
}

impl<'a> Output<'a> {
    pub fn new(
        program: &'static str,
        host: &'a dyn Host,
        text: &'a mut Vec<u8>,
        messages: &'a mut Vec<u8>,
    ) -> Self {
        Self { text, messages, host, program, file: String::new(), next_check: CHUNK }
    }

    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.text.write_fmt(arguments).expect("writing to memory succeeds");
    }

    /// Writes a line of columns. Each cell starts at its column, or a space after the cell before.
    pub fn columns(&mut self, cells: &[(usize, &dyn fmt::Display)]) {
        let start = self.text.len();
        for (index, (column, cell)) in cells.iter().enumerate() {
            let width = String::from_utf8_lossy(&self.text[start..]).chars().count();
            let gap = column.saturating_sub(width).max(usize::from(index > 0));
            write!(self, "{:gap$}{cell}", "");
        }
        self.text.push(b'\n');
    }

    /// Hands gathered text to the host, and fails if the run must end. Every loop whose length
    /// the file decides calls this.
    #[inline]
    pub fn checkpoint(&mut self) -> Result {
        if self.text.len() < self.next_check { Ok(()) } else { self.consult_host() }
    }

    pub fn consult_host(&mut self) -> Result {
        if self.host.take_text(self.text) {
            self.text.clear();
        }
        self.next_check = self.text.len() + CHUNK;
        if self.text.len() + self.messages.len() > SIZE_LIMIT {
            return Err(Error::TooLarge("lines of output"));
        }
        if self.host.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Writes a line to standard error as it is.
    pub fn message(&mut self, line: impl fmt::Display) {
        self.messages.extend(format!("{line}\n").bytes());
    }

    pub fn report(&mut self, severity: &str, message: impl fmt::Display) {
        self.message(format!("{}: {severity}: {message}", self.program));
    }

    /// Warns of something in the current file.
    pub fn warn(&mut self, message: impl fmt::Display) {
        self.report("warning", format!("'{}': {message}", self.file));
    }
}

/// Shows bytes as hexadecimal digits, with a space after every `group` of them but the last.
pub(crate) struct Hex<'a> {
    pub bytes: &'a [u8],
    pub group: usize,
}

impl Hex<'_> {
    fn write(&self, formatter: &mut fmt::Formatter<'_>, digits: &[u8; 16]) -> fmt::Result {
        let mut text = String::with_capacity(3 * self.bytes.len());
        for (index, &byte) in self.bytes.iter().enumerate() {
            text.extend((index > 0 && index % self.group == 0).then_some(' '));
            text.extend([byte >> 4, byte & 15].map(|half| char::from(digits[usize::from(half)])));
        }
        formatter.pad(&text)
    }
}

impl fmt::LowerHex for Hex<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(formatter, b"0123456789abcdef")
    }
}

impl fmt::UpperHex for Hex<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(formatter, b"0123456789ABCDEF")
    }
}

/// The bytes as text, with a dot for each that is not printable ASCII.
pub(crate) fn printable(bytes: &[u8]) -> String {
    let shown = |&byte: &u8| if matches!(byte, b' '..=b'~') { char::from(byte) } else { '.' };
    bytes.iter().map(shown).collect()
}
