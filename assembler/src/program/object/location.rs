//! The DWARF expressions that say where a vector register, or a register in a lane, is saved.

use gimli::constants::*;
use gimli::leb128::write::Leb128;

use crate::program::dwarf::SavedIn;

/// `DW_OP_LLVM_user`, which the operations of LLVM's extension for GPUs follow.
const LLVM_USER: DwOp = DwOp(0xe9);
const OFFSET_UCONST: i64 = 0x05;
const CALL_FRAME_ENTRY_REG: i64 = 0x07;
const SELECT_BIT_PIECE: i64 = 0x0c;

pub(super) fn saved_location(place: SavedIn, saved: i64, operands: &[i64]) -> Vec<u8> {
    let mut out = Expression::default();
    match (place, operands) {
        (SavedIn::RegisterPair, _) => {
            for &[register, bits] in operands.as_chunks().0 {
                out.register(register);
                if bits % 8 == 0 {
                    out.add(DW_OP_piece, &[bits / 8]);
                } else {
                    out.add(DW_OP_bit_piece, &[bits, 0]);
                }
            }
        }
        (SavedIn::Lanes, &[register, lane, bits]) if bits % 8 == 0 => {
            out.register(register);
            out.add(LLVM_USER, &[OFFSET_UCONST, lane.wrapping_mul(bits / 8)]);
        }
        (SavedIn::Lanes, _) => {
            for &[register, lane, bits] in operands.as_chunks().0 {
                out.register(register);
                out.add(DW_OP_bit_piece, &[bits, lane.wrapping_mul(bits)]);
            }
        }
        (SavedIn::MaskedMemory, &[lane_bits, mask, mask_bits, offset]) => {
            out.register(saved);
            // The frame's address is on the stack already.
            out.add(DW_OP_swap, &[]);
            out.add(LLVM_USER, &[OFFSET_UCONST, offset]);
            out.select_lanes(lane_bits, mask, mask_bits);
        }
        (SavedIn::MaskedRegister, &[register, lane_bits, mask, mask_bits]) => {
            out.register(saved);
            out.register(register);
            out.select_lanes(lane_bits, mask, mask_bits);
        }
        _ => unreachable!("the table of directives gives each its operands"),
    }
    out.0
}

#[derive(Default)]
struct Expression(Vec<u8>);

impl Expression {
    fn add(&mut self, operation: DwOp, operands: &[i64]) {
        self.0.push(operation.0);
        for &operand in operands {
            self.0.extend_from_slice(Leb128::unsigned(operand as u64).bytes());
        }
    }

    fn register(&mut self, number: i64) {
        match number {
            0..32 => self.add(DwOp(DW_OP_reg0.0 + number as u8), &[]),
            _ => self.add(DW_OP_regx, &[number]),
        }
    }

    /// Takes the lanes that were active on entry from the last location, and the others from the
    /// one before it.
    fn select_lanes(&mut self, lane_bits: i64, mask: i64, mask_bits: i64) {
        self.add(LLVM_USER, &[CALL_FRAME_ENTRY_REG, mask]);
        self.add(DW_OP_deref_size, &[mask_bits / 8]);
        self.add(LLVM_USER, &[SELECT_BIT_PIECE, lane_bits, mask_bits]);
    }
}
