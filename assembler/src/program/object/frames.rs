//! Writes `.eh_frame` and `.debug_frame`.
//!
//! gimli's frame table has no room for `.cfi_escape`, so only its constants and numbers are used.

use gimli::constants::*;
use gimli::leb128::write::Leb128;

use super::location::saved_location;
use super::{FixupKind, Writer};
use crate::program::dwarf::{CfiEffect, CfiInstruction, FrameSections, Pointer};
use crate::program::section::Section;
use crate::syntax::{Loc, Place, SymbolId};
use crate::target::{Feature, Release};

/// Instructions and stack slots are both counted in dwords.
const FACTOR: i64 = 4;
/// The program counter's number in DWARF.
const RETURN_COLUMN: i64 = 16;
/// The highest register that fits into an operation's own byte.
const MAX_INLINE_REGISTER: i64 = 63;

/// What lies between `.cfi_startproc` and `.cfi_endproc`.
#[derive(Debug, Default)]
pub struct Frame {
    pub start: Place,
    pub end: Place,
    pub instructions: Vec<(Place, CfiInstruction)>,
    pub return_column: Option<i64>,
    pub personality: Option<Pointer>,
    pub language_data: Option<Pointer>,
    pub is_signal_frame: bool,
    pub is_simple: bool,
}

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

pub fn write_frames(out: &mut Writer, frames: &[Frame], sections: FrameSections, release: Release) {
    let tables = [
        (Table::Exceptions, ".eh_frame", sections.eh_frame),
        (Table::Debugging, ".debug_frame", sections.debug_frame),
    ];
    for (table, name, is_wanted) in tables {
        if is_wanted && !frames.is_empty() {
            out.in_section(Section::named(name.as_bytes()), |out| {
                write_table(out, table, frames, release)
            });
        }
    }
}

fn write_table(out: &mut Writer, table: Table, frames: &[Frame], release: Release) {
    out.object.raise_alignment(8);
    let has_own_key = table == Table::Debugging && release.has(Feature::DebugFramesHaveOwnCies);
    // Frames that agree in these share one common entry.
    let key = |frame: &Frame| {
        let column = frame.return_column.unwrap_or(i64::MAX);
        let pointers = (frame.personality, frame.language_data.map(|(_, encoding)| encoding));
        let exceptions = (pointers, frame.is_signal_frame, frame.is_simple);
        ((!has_own_key).then_some(exceptions), column, frame.is_simple)
    };
    let has_one_entry = table == Table::Debugging && !has_own_key;
    let mut frames: Vec<_> = frames.iter().collect();
    frames.sort_by_key(|frame| key(frame));
    let mut remaining = frames.len();
    for sharing in frames.chunk_by(|a, b| has_one_entry || key(a) == key(b)) {
        let common = out.here();
        entry(out, table, false, |out| common_information(out, table, sharing[0]));
        for frame in sharing {
            remaining -= 1;
            entry(out, table, remaining == 0, |out| description(out, table, common, frame));
        }
    }
}

fn entry(out: &mut Writer, table: Table, is_last: bool, body: impl FnOnce(&mut Writer)) {
    let alignment = if table == Table::Exceptions && !is_last { 4 } else { 8 };
    out.with_length(|out| {
        body(out);
        let padding = out.here().offset.wrapping_neg() % alignment;
        out.bytes(&[DW_CFA_nop.0; 8][..padding as usize]);
    });
}

fn common_information(out: &mut Writer, table: Table, frame: &Frame) {
    let column = frame.return_column.unwrap_or(RETURN_COLUMN);
    if table == Table::Exceptions {
        out.constant(0, 4);
        let (personality, language_data) = (frame.personality, frame.language_data);
        let letters = [
            (b'z', true),
            (b'P', personality.is_some()),
            (b'L', language_data.is_some()),
            (b'R', true),
            (b'S', frame.is_signal_frame),
        ];
        out.bytes(&[1]);
        letters
            .iter()
            .filter(|(_, applies)| *applies)
            .for_each(|&(letter, _)| out.bytes(&[letter]));
        let length = personality.map_or(0, |(_, encoding)| 1 + pointer_size(encoding))
            + u8::from(language_data.is_some())
            + 1;
        out.bytes(&[0, FACTOR as u8, FACTOR as u8, column as u8, length]);
        if let Some((routine, encoding)) = personality {
            out.bytes(&[encoding.0]);
            pointer(out, routine, encoding);
        }
        out.bytes(language_data.map(|(_, encoding)| encoding.0).as_slice());
        out.bytes(&[DW_EH_PE_pcrel.0 | DW_EH_PE_sdata4.0]);
    } else {
        let (version, address_size) = (4, 8);
        out.constant(-1, 4);
        out.bytes(&[version, 0, address_size, 0, FACTOR as u8, FACTOR as u8]);
        out.bytes(Leb128::unsigned(column as u64).bytes());
    }
}

fn pointer(out: &mut Writer, id: SymbolId, encoding: DwEhPe) {
    let kind =
        if encoding.0 & DW_EH_PE_pcrel.0 != 0 { FixupKind::PcRelative } else { FixupKind::Data };
    out.object.symbols.register(id);
    out.object.reserve(kind(pointer_size(encoding)), out.symbols.reference(id), Loc::UNKNOWN);
}

fn description(out: &mut Writer, table: Table, common: Place, frame: &Frame) {
    let mut address = out.object.offset(frame.start);
    let length = out.object.offset(frame.end).wrapping_sub(address) as i64;
    if table == Table::Exceptions {
        out.constant((out.here().offset - common.offset) as i64, 4);
        out.address_of(frame.start, FixupKind::PcRelative(4));
        out.constant(length, 4);
        out.bytes(&[frame.language_data.map_or(0, |(_, encoding)| pointer_size(encoding))]);
        frame.language_data.into_iter().for_each(|(data, encoding)| pointer(out, data, encoding));
    } else {
        out.address_of(common, FixupKind::Data(4));
        out.address_of(frame.start, FixupKind::Data(8));
        out.constant(length, 8);
    }
    let mut program = Program::default();
    for (place, instruction) in &frame.instructions {
        let next = out.object.offset(*place);
        program.advance(next.saturating_sub(address) / FACTOR as u64);
        program.add(instruction);
        address = next;
    }
    out.bytes(&program.bytes);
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

    fn add(&mut self, instruction: &CfiInstruction) {
        match (instruction.directive.effect, &instruction.operands[..]) {
            (CfiEffect::Operation(operation), operands) => self.plain(operation, operands),
            (CfiEffect::AdjustOffset, &[bytes]) => {
                self.plain(DW_CFA_def_cfa_offset, &[self.offset.wrapping_add(bytes)])
            }
            (CfiEffect::RelativeOffset, &[register, bytes]) => {
                self.plain(DW_CFA_offset, &[register, bytes.wrapping_sub(self.offset)])
            }
            (CfiEffect::Saved(place), &[register, ref operands @ ..]) => {
                let expression = saved_location(place, register, operands);
                self.write(DW_CFA_expression.0, &[register, expression.len() as i64]);
                self.bytes.extend(expression);
            }
            (_, bytes) => self.bytes.extend(bytes.iter().map(|&byte| byte as u8)),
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
