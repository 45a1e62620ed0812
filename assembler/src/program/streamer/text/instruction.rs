//! Prints an instruction, with its encoding and fixup.

use super::line::{line_width, start_comment};
use crate::instruction::{Encoding, Fixup};
use crate::program::Settings;
use crate::program::object::FixupKind;
use crate::syntax::Symbols;

/// Writes an instruction's line of the listing, followed by the source's `comments`. `list` appends
/// the instruction's text, and gives its encoding.
#[inline(always)]
pub fn print_instruction(
    list: impl FnOnce(&mut Vec<u8>) -> Encoding,
    symbols: &Symbols,
    comments: &mut Vec<u8>,
    settings: &Settings,
    out: &mut Vec<u8>,
) {
    out.push(b'\t');
    let start = out.len();
    let encoding = list(out);
    let mut width = out.len() - start;
    if !comments.is_empty() {
        out.append(comments);
        width = line_width(out);
    }
    if settings.show_encoding {
        start_comment(width, settings, out);
        match encoding.fixup {
            None => print_bytes(encoding.bytes(), out),
            Some(fixup) => print_with_fixup(encoding.bytes(), fixup, symbols, settings, out),
        }
    }
    out.push(b'\n');
}

/// `0x00,` to `0xff,`
static BYTE_TEXT: [[u8; 5]; 256] = {
    const DIGITS: &[u8] = b"0123456789abcdef";
    let mut table = [*b"0x00,"; 256];
    let mut byte = 0;
    while byte < 256 {
        (table[byte][2], table[byte][3]) = (DIGITS[byte >> 4], DIGITS[byte & 15]);
        byte += 1;
    }
    table
};

#[inline(always)]
fn print_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    out.extend_from_slice(b"encoding: [");
    for dword in bytes.as_chunks::<4>().0 {
        out.extend_from_slice(b"0x00,0x00,0x00,0x00,");
        let start = out.len() - 20;
        for (text, &byte) in out[start..].as_chunks_mut::<5>().0.iter_mut().zip(dword) {
            text[2..4].copy_from_slice(&BYTE_TEXT[usize::from(byte)][2..4]);
        }
    }
    out.pop();
    out.push(b']');
}

fn print_with_fixup(
    bytes: &[u8],
    fixup: Fixup,
    symbols: &Symbols,
    settings: &Settings,
    out: &mut Vec<u8>,
) {
    let kind = FixupKind::of(fixup, symbols);
    let unknown = fixup.offset..fixup.offset + usize::from(kind.size());
    out.extend_from_slice(b"encoding: [");
    for (index, &byte) in bytes.iter().enumerate() {
        out.extend_from_slice(if unknown.contains(&index) {
            b"A,"
        } else {
            &BYTE_TEXT[usize::from(byte)]
        });
    }
    out.pop();
    out.extend_from_slice(b"]\n");
    start_comment(0, settings, out);
    out.extend(format!("  fixup A - offset: {}, value: ", fixup.offset).bytes());
    symbols.print(fixup.expression, out);
    out.extend(format!(", kind: {kind}").bytes());
}
