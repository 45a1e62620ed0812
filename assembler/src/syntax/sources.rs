//! The buffers of source text, and the file, line and column that a [`Loc`] stands for.

use std::cell::Cell;

use memchr::{memchr_iter, memchr2, memrchr2};

use super::{Error, Lexer, Loc, Severity, snippet};

struct Buffer<'a> {
    name: &'a str,
    text: &'a [u8],
    base: Loc,
    included_from: Option<Loc>,
    /// The offset last asked about and its line, since messages mostly come in order.
    last_line: Cell<(usize, usize)>,
}

impl Buffer<'_> {
    fn offset(&self, loc: Loc) -> usize {
        (loc.0.saturating_sub(self.base.0) as usize).min(self.text.len())
    }

    fn line(&self, loc: Loc) -> usize {
        let (offset, (known, line)) = (self.offset(loc), self.last_line.get());
        let breaks = memchr_iter(b'\n', &self.text[known.min(offset)..known.max(offset)]).count();
        let line = if offset < known { line - breaks } else { line + breaks };
        self.last_line.set((offset, line));
        line
    }
}

/// A C preprocessor's `# 12 "file"`, which renames the lines after it.
struct LineMarker<'a> {
    loc: Loc,
    name: &'a [u8],
    /// What to add to a line's real number.
    shift: i64,
}

/// Files and macro expansions, laid end to end in one space of locations.
#[derive(Default)]
pub struct Sources<'a> {
    buffers: Vec<Buffer<'a>>,
    marker: Option<LineMarker<'a>>,
}

impl<'a> Sources<'a> {
    /// Adds a buffer and gives a lexer at its start. All buffers together must be under 4 GiB.
    pub fn add(&mut self, name: &'a str, text: &'a [u8], included_from: Option<Loc>) -> Lexer<'a> {
        let last = self.buffers.last();
        let base = last.map_or(Loc(0), |last| last.base.after(last.text.len() + 1));
        self.buffers.push(Buffer { name, text, base, included_from, last_line: Cell::new((0, 1)) });
        Lexer::new(text, base)
    }

    /// Calls the line after the one at `loc` line `number` of the file `name`.
    pub fn mark_line(&mut self, loc: Loc, number: i64, name: &'a [u8]) {
        let shift = number.wrapping_sub(self.buffer(loc).line(loc) as i64 + 1);
        self.marker = (number != 0).then_some(LineMarker { loc, name, shift });
    }

    fn buffer(&self, loc: Loc) -> &Buffer<'a> {
        &self.buffers[self.buffers.partition_point(|buffer| buffer.base <= loc) - 1]
    }

    /// The name of the buffer that holds `loc`, and the line in it, counted from 1.
    pub fn file_and_line(&self, loc: Loc) -> (&'a str, usize) {
        let buffer = self.buffer(loc);
        (buffer.name, buffer.line(loc))
    }

    /// Writes a message as llvm-mc does: its place and text, the source line, and a caret.
    pub fn render(&self, severity: Severity, error: &Error, out: &mut Vec<u8>) {
        if error.loc == Loc::UNKNOWN {
            out.extend_from_slice(b"<unknown>:0: ");
            return snippet::headline(severity, &error.kind, out);
        }
        let buffer = self.buffer(error.loc);
        self.render_includes(buffer.included_from, out);
        let (text, offset) = (buffer.text, buffer.offset(error.loc));
        let start = memrchr2(b'\n', b'\r', &text[..offset]).map_or(0, |index| index + 1);
        let end = memchr2(b'\n', b'\r', &text[offset..]).map_or(text.len(), |index| offset + index);
        let (name, shift) = match &self.marker {
            Some(marker) if self.buffer(marker.loc).base == buffer.base => {
                (marker.name, marker.shift)
            }
            _ => (buffer.name.as_bytes(), 0),
        };
        out.extend_from_slice(name);
        let line = shift.wrapping_add(buffer.line(error.loc) as i64);
        for number in [line, (offset - start + 1) as i64] {
            out.push(b':');
            out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
        out.extend_from_slice(b": ");
        snippet::headline(severity, &error.kind, out);
        let column = |loc| buffer.offset(loc).clamp(start, end) - start;
        let underline = column(error.underline.start)..column(error.underline.end);
        snippet::excerpt(&text[start..end], offset - start, underline, out);
    }

    fn render_includes(&self, from: Option<Loc>, out: &mut Vec<u8>) {
        if let Some(loc) = from {
            let buffer = self.buffer(loc);
            self.render_includes(buffer.included_from, out);
            let text = format!("Included from {}:{}:\n", buffer.name, buffer.line(loc));
            out.extend_from_slice(text.as_bytes());
        }
    }
}
