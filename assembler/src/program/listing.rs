//! The text form of a program.

use std::io::Write;

use super::assembler::Assembler;
use super::{FileType, Settings};
use crate::syntax::{SymbolId, Symbols, Value};

/// A piece of a line of the listing.
pub(super) trait Piece {
    fn write(&self, symbols: &Symbols, out: &mut Vec<u8>);
}

/// Defines how pieces that need no symbols are written.
macro_rules! plain_pieces {
    ($($($type:ty),+ => |$piece:ident, $out:ident| $write:expr;)*) => {$($(
        impl Piece for $type {
            fn write(&self, _: &Symbols, $out: &mut Vec<u8>) {
                let $piece = self;
                $write;
            }
        }
    )+)*};
}

/// A number written as `0x...`.
pub(super) struct Hex(pub u64);

/// Bytes written as a string literal.
pub(super) struct Quoted<'a>(pub &'a [u8]);

plain_pieces! {
    &str, String, &[u8], Vec<u8> => |text, out| out.extend_from_slice(text.as_ref());
    i64, u64, u32, u8, usize => |number, out| out.extend(itoa::Buffer::new().format(*number).bytes());
    Hex => |number, out| _ = write!(out, "{:#x}", number.0);
    Quoted<'_> => |string, out| quote(string.0, out);
}

impl Piece for SymbolId {
    fn write(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        symbols.print_name(*self, out);
    }
}

impl Piece for Value {
    fn write(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        symbols.print_value(*self, out);
    }
}

/// A piece with its lead-in, both left out when the piece is missing.
impl<T: Piece> Piece for (&str, Option<T>) {
    fn write(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        if let (lead_in, Some(piece)) = self {
            lead_in.write(symbols, out);
            piece.write(symbols, out);
        }
    }
}

fn quote(bytes: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    for &byte in bytes {
        match byte {
            b'"' | b'\\' => out.extend([b'\\', byte]),
            b' '..=b'~' => out.push(byte),
            8 => out.extend(b"\\b"),
            12 => out.extend(b"\\f"),
            b'\n' | b'\r' | b'\t' => out.extend(byte.escape_ascii()),
            _ => _ = write!(out, "\\{byte:03o}"),
        }
    }
    out.push(b'"');
}

/// Starts a comment on a line that is `width` columns wide so far.
#[inline]
pub(super) fn start_comment(width: usize, settings: &Settings, out: &mut Vec<u8>) {
    let padding = settings.comment_column.saturating_sub(width).max(1);
    out.resize(out.len() + padding, b' ');
    out.extend_from_slice(b"; ");
}

/// The width in columns of the unfinished line at the end of `out`. As LLVM counts, a tab that
/// stands on a tab stop has none.
pub(super) fn line_width(out: &[u8]) -> usize {
    let start = memchr::memrchr(b'\n', out).map_or(0, |index| index + 1);
    out[start..].iter().fold(0usize, |width, &byte| match byte {
        b'\t' => width.next_multiple_of(8),
        0x80..0xc0 => width,
        _ => width + 1,
    })
}

impl Assembler<'_> {
    pub(super) fn is_listing(&self) -> bool {
        self.settings.file_type == FileType::Text
    }

    /// Writes part of a line, if the output is text.
    pub(super) fn write(&mut self, pieces: &[&dyn Piece]) {
        if self.is_listing() {
            for piece in pieces {
                piece.write(&self.cursor.symbols, &mut self.transcript.output);
            }
        }
    }

    /// Writes a line, with the source's comments that wait for one.
    pub(super) fn print(&mut self, pieces: &[&dyn Piece]) {
        if self.is_listing() {
            self.write(pieces);
            self.transcript.output.append(&mut self.kept_comments);
            self.transcript.output.push(b'\n');
        }
    }
}
