//! Writes `.eh_frame` and `.debug_frame`.
//!
//! gimli's frame table has no room for `.cfi_escape`, so only its constants and numbers are used.

use gimli::constants::*;
use gimli::leb128::write::Leb128;

use super::FixupKind;
use crate::program::assembler::Assembler;
use crate::program::directives::{Frame, Rule};
use crate::program::section::Section;
use crate::syntax::{Loc, Place, SymbolId};

/// Instructions and stack slots are both counted in dwords.
const FACTOR: i64 = 4;
/// The program counter's number in DWARF.
const RETURN_COLUMN: i64 = 16;
/// The highest register that fits into an operation's own byte.
const MAX_INLINE_REGISTER: i64 = 63;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Table {
    Exceptions,
    Debugging,
}

fn pointer_size(encoding: DwEhPe) -> u8 {
    match DwEhPe(encoding.0 & 7) {
        format if format == DW_EH_PE_udata2 => 2,
        format if format == DW_EH_PE_udata4 => 4,
        _ => 8,
    }
}

impl Assembler<'_> {
    pub(super) fn write_frames(&mut self) {
        let frames = std::mem::take(&mut self.frames.closed);
        let tables = [
            (Table::Exceptions, ".eh_frame", !self.frames.omits_eh_frame),
            (Table::Debugging, ".debug_frame", self.frames.wants_debug_frame),
        ];
        for (table, name, _) in
            tables.into_iter().filter(|&(.., is_wanted)| is_wanted && !frames.is_empty())
        {
            self.in_section(Section::named(name.as_bytes()), |it| it.write_table(table, &frames));
        }
    }

    fn write_table(&mut self, table: Table, frames: &[Frame]) {
        self.object.iter_mut().for_each(|object| object.raise_alignment(8));
        // Frames that agree in these share one common entry.
        let key = |frame: &Frame| {
            let pointers = (frame.personality, frame.language_data.map(|(_, encoding)| encoding));
            (pointers, frame.is_signal_frame, frame.is_simple, frame.return_column)
        };
        let mut frames: Vec<_> = frames.iter().collect();
        frames.sort_by_key(|frame| key(frame));
        let mut remaining = frames.len();
        for sharing in frames.chunk_by(|a, b| table == Table::Debugging || key(a) == key(b)) {
            let common = self.here();
            self.entry(table, false, |it| it.common_information(table, sharing[0]));
            for frame in sharing {
                remaining -= 1;
                self.entry(table, remaining == 0, |it| it.description(table, common, frame));
            }
        }
    }

    fn entry(&mut self, table: Table, is_last: bool, body: impl FnOnce(&mut Self)) {
        let alignment = if table == Table::Exceptions && !is_last { 4 } else { 8 };
        self.with_length(|it| {
            body(it);
            let padding = it.here().offset.wrapping_neg() % alignment;
            it.bytes(&[DW_CFA_nop.0; 8][..padding as usize]);
        });
    }

    fn common_information(&mut self, table: Table, frame: &Frame) {
        let column = frame.return_column.unwrap_or(RETURN_COLUMN);
        if table == Table::Exceptions {
            self.constant(0, 4);
            let (personality, language_data) = (frame.personality, frame.language_data);
            let letters = [
                (b'z', true),
                (b'P', personality.is_some()),
                (b'L', language_data.is_some()),
                (b'R', true),
                (b'S', frame.is_signal_frame),
            ];
            self.bytes(&[1]);
            letters
                .iter()
                .filter(|(_, applies)| *applies)
                .for_each(|&(letter, _)| self.bytes(&[letter]));
            let length = personality.map_or(0, |(_, encoding)| 1 + pointer_size(encoding))
                + u8::from(language_data.is_some())
                + 1;
            self.bytes(&[0, FACTOR as u8, FACTOR as u8, column as u8, length]);
            if let Some((routine, encoding)) = personality {
                self.bytes(&[encoding.0]);
                self.pointer(routine, encoding);
            }
            self.bytes(language_data.map(|(_, encoding)| encoding.0).as_slice());
            self.bytes(&[DW_EH_PE_pcrel.0 | DW_EH_PE_sdata4.0]);
        } else {
            let (version, address_size) = (4, 8);
            self.constant(-1, 4);
            self.bytes(&[version, 0, address_size, 0, FACTOR as u8, FACTOR as u8]);
            self.bytes(Leb128::unsigned(column as u64).bytes());
        }
    }

    fn pointer(&mut self, id: SymbolId, encoding: DwEhPe) {
        let kind = if encoding.0 & DW_EH_PE_pcrel.0 != 0 {
            FixupKind::PcRelative
        } else {
            FixupKind::Data
        };
        let address = self.cursor.symbols.reference(id);
        if let Some(object) = &mut self.object {
            object.symbols.register(id);
            object.reserve(kind(pointer_size(encoding)), address, Loc::UNKNOWN);
        }
    }

    fn description(&mut self, table: Table, common: Place, frame: &Frame) {
        let mut address = self.offset_of(frame.start);
        let length = self.offset_of(frame.end).wrapping_sub(address) as i64;
        if table == Table::Exceptions {
            self.constant((self.here().offset - common.offset) as i64, 4);
            self.address_of(frame.start, FixupKind::PcRelative(4));
            self.constant(length, 4);
            self.bytes(&[frame.language_data.map_or(0, |(_, encoding)| pointer_size(encoding))]);
            frame
                .language_data
                .into_iter()
                .for_each(|(data, encoding)| self.pointer(data, encoding));
        } else {
            self.address_of(common, FixupKind::Data(4));
            self.address_of(frame.start, FixupKind::Data(8));
            self.constant(length, 8);
        }
        let mut program = Program::default();
        for (place, rule) in &frame.rules {
            let next = self.offset_of(*place);
            program.advance(next.saturating_sub(address) / FACTOR as u64);
            program.add(rule);
            address = next;
        }
        self.bytes(&program.bytes);
    }
}

#[derive(Default)]
struct Program {
    bytes: Vec<u8>,
    /// The offset of the canonical frame address from its register.
    offset: i64,
}

impl Program {
    fn advance(&mut self, dwords: u64) {
        let (operation, size) = match dwords {
            0 => return,
            1..0x40 => (DW_CFA_advance_loc.0 | dwords as u8, 0),
            0x40..0x100 => (DW_CFA_advance_loc1.0, 1),
            0x100..0x10000 => (DW_CFA_advance_loc2.0, 2),
            _ => (DW_CFA_advance_loc4.0, 4),
        };
        self.bytes.push(operation);
        self.bytes.extend_from_slice(&dwords.to_le_bytes()[..size]);
    }

    fn add(&mut self, rule: &Rule) {
        match *rule {
            Rule::Plain(operation, ref operands) => self.plain(operation, operands),
            Rule::Adjust(bytes) => {
                self.plain(DW_CFA_def_cfa_offset, &[self.offset.wrapping_add(bytes)])
            }
            Rule::Relative(register, bytes) => {
                self.plain(DW_CFA_offset, &[register, bytes.wrapping_sub(self.offset)])
            }
            Rule::Escape(ref bytes) => self.bytes.extend_from_slice(bytes),
        }
    }

    #[allow(non_upper_case_globals, reason = "DWARF's own names")]
    fn plain(&mut self, operation: DwCfa, operands: &[i64]) {
        match (operation, operands) {
            (DW_CFA_offset | DW_CFA_val_offset, &[register, bytes]) if bytes / FACTOR < 0 => {
                let signed = if operation == DW_CFA_offset {
                    DW_CFA_offset_extended_sf
                } else {
                    DW_CFA_val_offset_sf
                };
                self.write(signed.0, &[register]);
                self.bytes.extend_from_slice(Leb128::signed(bytes / FACTOR).bytes());
            }
            (DW_CFA_offset, &[register @ 0..=MAX_INLINE_REGISTER, bytes]) => {
                self.write(operation.0 | register as u8, &[bytes / FACTOR])
            }
            (DW_CFA_offset, &[register, bytes]) => {
                self.write(DW_CFA_offset_extended.0, &[register, bytes / FACTOR])
            }
            (DW_CFA_val_offset, &[register, bytes]) => {
                self.write(operation.0, &[register, bytes / FACTOR])
            }
            (DW_CFA_restore, &[register @ 0..=MAX_INLINE_REGISTER]) => {
                self.write(operation.0 | register as u8, &[])
            }
            (DW_CFA_restore, _) => self.write(DW_CFA_restore_extended.0, operands),
            (DW_CFA_def_cfa_offset, &[offset])
            | (DW_CFA_def_cfa, &[_, offset])
            | (_, &[_, offset, _]) => {
                self.offset = offset;
                self.write(operation.0, operands);
            }
            _ => self.write(operation.0, operands),
        }
    }

    fn write(&mut self, operation: u8, operands: &[i64]) {
        self.bytes.push(operation);
        for &operand in operands {
            self.bytes.extend_from_slice(Leb128::unsigned(operand as u64).bytes());
        }
    }
}
