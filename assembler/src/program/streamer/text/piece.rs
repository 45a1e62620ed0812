//! The pieces that a line of the listing is made of.

use std::io::Write;

use object::elf;

use crate::program::section::{FLAG_LETTERS, Section, TYPE_NAMES};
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

/// Writes the operands of the `.section` directive that selects the section.
impl Piece for Section {
    fn write(&self, symbols: &Symbols, out: &mut Vec<u8>) {
        write_name(&self.key.name, out);
        out.extend(b",\"");
        let flags = FLAG_LETTERS.iter().filter(|(_, flag)| self.has(*flag));
        out.extend(flags.map(|(letter, _)| letter));
        out.extend(b"\",@");
        match TYPE_NAMES.iter().find(|(_, kind)| *kind == self.kind) {
            Some((name, _)) => name.write(symbols, out),
            None => Hex(self.kind.0.into()).write(symbols, out),
        }
        (",", (self.entry_size != 0).then_some(self.entry_size)).write(symbols, out);
        for (flag, symbol) in
            [(elf::SHF_LINK_ORDER, self.key.linked_to), (elf::SHF_GROUP, self.key.group)]
        {
            if self.has(flag) {
                out.push(b',');
                write_name(symbol.map_or(b"0", |id| &symbols[id].name), out);
            }
        }
        (",", self.is_comdat.then_some("comdat")).write(symbols, out);
        (",unique,", self.key.unique).write(symbols, out);
    }
}

fn write_name(name: &[u8], out: &mut Vec<u8>) {
    let is_plain = name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(byte));
    let quote = (!is_plain).then_some(&b'"');
    out.extend(quote);
    let mut is_escaped = false;
    for &byte in name {
        out.extend((byte == b'"' && !is_escaped).then_some(b'\\'));
        out.push(byte);
        is_escaped = byte == b'\\' && !is_escaped;
    }
    out.extend(quote);
}
