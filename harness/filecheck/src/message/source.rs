//! Messages that quote a line of text, in LLVM's layout.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::{Range, RangeInclusive};

use memchr::{memchr2, memrchr2};

use super::paint::{Color, Painter};
use crate::error::{Diagnostic, Error};
use crate::simd;

const TAB_STOP: usize = 8;

#[derive(Clone, Copy)]
pub(crate) enum Severity {
    Error,
    Remark,
    Note,
}

/// A named text that messages point into.
pub(crate) struct Source<'a> {
    name: &'a str,
    pub text: Cow<'a, [u8]>,
    line_starts: OnceCell<Vec<usize>>,
}

impl<'a> Source<'a> {
    pub fn new(name: &'a str, text: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { name, text: text.into(), line_starts: OnceCell::new() }
    }

    pub fn file(path: Option<&'a str>, text: &'a [u8]) -> Self {
        Self::new(path.filter(|&path| path != "-").unwrap_or("<stdin>"), text)
    }

    /// Returns the option as a text of its own, and where `pattern` starts in it.
    pub fn implicit_check_not(pattern: &str) -> (Self, usize) {
        const LEAD: &str = "-implicit-check-not='";
        (Self::new("command line", format!("{LEAD}{pattern}'").into_bytes()), LEAD.len())
    }

    pub fn name(&self) -> &str {
        self.name
    }

    /// The start of every line, including an empty one after the last line end.
    pub fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| simd::line_starts(&self.text))
    }

    /// The line that holds `offset`, counted from 0.
    pub fn line_index(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset) - 1
    }

    /// The lines that `range` touches, counted from 0. An empty range is on the line of its start.
    pub fn lines_of(&self, range: &Range<usize>) -> RangeInclusive<usize> {
        let last = range.end.saturating_sub(1).max(range.start);
        self.line_index(range.start)..=self.line_index(last)
    }

    pub fn error(&self, offset: usize, error: &Diagnostic<'_>, has_color: bool) -> Error {
        let mut text = Vec::new();
        let painter = &mut Painter::new(&mut text, has_color);
        self.message(painter, Severity::Error, offset..offset, error.message.as_bytes());
        text.extend(error.ends_with_blank_line.then_some(b'\n'));
        Error { text, kind: error.kind }
    }

    /// Writes `message` and the line where `range` starts, with the range underlined.
    pub fn message(
        &self,
        painter: &mut Painter<'_>,
        severity: Severity,
        range: Range<usize>,
        message: &[u8],
    ) {
        if painter.is_full() {
            return;
        }
        let (before, after) = self.text.split_at(range.start);
        let start = memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1);
        let end = range.start + memchr2(b'\n', b'\r', after).unwrap_or(after.len());
        let (line, column) = (&self.text[start..end], range.start - start);

        let (color, label) = match severity {
            Severity::Error => (Color::Red, "error: "),
            Severity::Remark => (Color::Blue, "remark: "),
            Severity::Note => (Color::Black, "note: "),
        };
        let number = self.line_index(range.start) + 1;
        painter.paint(Color::Bold, format!("{}:{number}:{}: ", self.name, column + 1));
        painter.paint(color, label);
        painter.paint(Color::Bold, [message, b"\n"].concat());
        painter.write(expand_tabs(line, line));
        // Like LLVM, draw no caret if the width of some character is unknown.
        if line.is_ascii() {
            let mut marks = vec![b' '; column];
            marks.push(b'^');
            marks.resize(marks.len().max(range.end.min(end) - start), b'~');
            painter.paint(Color::Green, expand_tabs(&marks, line));
        }
    }
}

/// Makes a line of `row`, widened wherever `line` has a tab.
fn expand_tabs(row: &[u8], line: &[u8]) -> Vec<u8> {
    let mut expanded = Vec::with_capacity(row.len() + 1);
    for (index, &byte) in row.iter().enumerate() {
        let is_tab = line.get(index) == Some(&b'\t');
        let width = if is_tab { TAB_STOP - expanded.len() % TAB_STOP } else { 1 };
        expanded.extend(std::iter::repeat_n(if byte == b'\t' { b' ' } else { byte }, width));
    }
    expanded.push(b'\n');
    expanded
}
