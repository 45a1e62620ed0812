//! Hands an instruction's statement to the instruction set, and puts out what comes back.

use super::assembler::Assembler;
use super::directives::lower_case;
use super::object::{self, Tail};
use super::{Architecture, Settings, listing};
use crate::instruction::{self, Encoding, Fixup, FixupKind, Instruction};
use crate::syntax::{Error, Loc, Result, Symbols, Value};
use crate::target::Feature;

impl Assembler<'_> {
    #[inline]
    pub(super) fn instruction(&mut self, mnemonic: &[u8], loc: Loc) -> Result {
        let settings = self.settings;
        if settings.triple.architecture == Architecture::R600 {
            return Err(Error::new(loc, "r600 instructions are not supported by this assembler"));
        }
        let instruction =
            instruction::parse(&mut self.cursor, &settings.target, &lower_case(mnemonic), loc)?;
        self.place_dots();
        self.count_registers(&instruction)?;
        self.end_statement()?;
        if self.is_listing() {
            let (symbols, out) = (&self.cursor.symbols, &mut self.transcript.output);
            print_line(&instruction, symbols, &mut self.kept_comments, settings, out);
        } else if self.object.is_some() {
            self.add_to_object(&instruction.encode(), loc);
        }
        Ok(())
    }

    fn add_to_object(&mut self, encoding: &Encoding, loc: Loc) {
        self.settle_row();
        let Some(object) = &mut self.object else {
            return;
        };
        let mut place = object.here();
        object.bytes(encoding.bytes());
        let Some(fixup) = encoding.fixup else { return };
        let symbols = &self.cursor.symbols;
        let (kind, value) = (fixup_kind(fixup, symbols), Value::Symbolic(fixup.expression));
        let loc = symbols.loc(value).unwrap_or(loc);
        place.offset += fixup.offset as u64;
        object.mention(value, symbols);
        object.fix_up(place, kind, value, loc);
        if fixup.kind == FixupKind::Branch && self.settings.target.has(Feature::Offset3fBug) {
            object.defer(Tail::BranchPadding { target: value }, loc);
        }
    }
}

fn fixup_kind(fixup: Fixup, symbols: &Symbols) -> object::FixupKind {
    let size = match fixup.kind {
        FixupKind::Branch => return object::FixupKind::Branch,
        FixupKind::Literal32 => 4,
        FixupKind::Literal64 => 8,
    };
    match symbols.is_pc_relative(fixup.expression) {
        true => object::FixupKind::PcRelative(size),
        false => object::FixupKind::Data(size),
    }
}

/// Writes an instruction's line of the listing, followed by the source's `comments`.
#[inline]
pub(super) fn print_line(
    instruction: &Instruction,
    symbols: &Symbols,
    comments: &mut Vec<u8>,
    settings: &Settings,
    out: &mut Vec<u8>,
) {
    out.push(b'\t');
    let start = out.len();
    instruction.print(symbols, out);
    let mut width = out.len() - start;
    if !comments.is_empty() {
        out.append(comments);
        width = listing::line_width(out);
    }
    if settings.show_encoding {
        listing::start_comment(width, settings, out);
        let encoding = instruction.encode();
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

#[inline]
fn print_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    out.extend_from_slice(b"encoding: [");
    for dword in bytes.as_chunks::<4>().0 {
        out.extend_from_slice(dword.map(|byte| BYTE_TEXT[usize::from(byte)]).as_flattened());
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
    let kind = fixup_kind(fixup, symbols);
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
    listing::start_comment(0, settings, out);
    out.extend(format!("  fixup A - offset: {}, value: ", fixup.offset).bytes());
    symbols.print(fixup.expression, out);
    out.extend(format!(", kind: {kind}").bytes());
}
