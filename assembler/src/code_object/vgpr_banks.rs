//! Which 256 VGPRs each operand reaches, on GPUs that have 1024.
//!
//! An encoding has room for `v0` to `v255`. `s_set_vgpr_msb` supplies two more bits for each of the
//! three sources and the destination, and a disassembly shows the result: `v1 /*v257*/`.

use memchr::memmem;

use crate::isa::{Family, Field};
use crate::model::{File, Instruction, Register};
use crate::target::Feature;

/// The instructions after which the next one may be reached from elsewhere, by how they begin.
const BLOCK_ENDS: [&str; 6] =
    ["s_branch", "s_cbranch", "s_endpgm", "s_set_pc", "s_add_pc", "s_rfe"];

/// The number of the hardware register `MODE`, and where it holds the banks.
const MODE_REGISTER: u32 = 1;
const MODE_SHIFT: u32 = 12;

/// The state that `s_set_vgpr_msb` has set in a basic block. The default is that of its start.
#[derive(Clone, Copy, Debug, Default)]
pub struct VgprBanks(u8);

impl VgprBanks {
    /// Adds comments to the instruction's text, which begins at `start`, and takes on its effect.
    #[inline]
    pub(super) fn annotate_and_advance(
        &mut self,
        instruction: &Instruction,
        start: usize,
        text: &mut Vec<u8>,
    ) {
        if !instruction.target.has(Feature::Has1024AddressableVgprs) {
            return;
        }
        if self.0 != 0 {
            self.annotate(instruction, start, text);
        }
        if matches!(instruction.family(), Family::Sopp | Family::Sop1 | Family::Sopk) {
            self.advance(instruction);
        }
    }

    fn annotate(self, instruction: &Instruction, mut from: usize, text: &mut Vec<u8>) {
        let mut name = Vec::new();
        for (slot, operand) in instruction.slots() {
            let Some(register) = operand.register().filter(|register| register.file == File::Vgpr)
            else {
                continue;
            };
            // The registers are in the text in this order, each after a space or a sign.
            name.clear();
            register.print(&mut name);
            let mut places = memmem::find_iter(&text[from..], &name).map(|at| from + at);
            let Some(at) = places.find(|&at| b" -|([,".contains(&text[at - 1])) else { continue };
            from = at + name.len();
            let position = slot.field.and_then(|field| position(instruction.family(), field));
            let bank = position.map_or(0, |position| self.0 >> (2 * position) & 3);
            if bank != 0 {
                let mut comment = b" /*".to_vec();
                Register { index: register.index + 256 * u16::from(bank), ..register }
                    .print(&mut comment);
                comment.extend_from_slice(b"*/");
                text.splice(from..from, comment.iter().copied());
                from += comment.len();
            }
        }
    }

    fn advance(&mut self, instruction: &Instruction) {
        let encoding = instruction.encode();
        let dword = |index: usize| u32::from_le_bytes(encoding.bytes().as_chunks().0[index]);
        match instruction.mnemonic() {
            "s_set_vgpr_msb" => self.0 = dword(0) as u8,
            "s_setreg_imm32_b32"
                if instruction.target.has(Feature::ObjdumpFollowsSetreg)
                    && dword(0) & 0x3f == MODE_REGISTER =>
            {
                // `MODE` has the destination's bits first, and `s_set_vgpr_msb` has them last.
                self.0 = ((dword(1) >> MODE_SHIFT) as u8).rotate_right(2);
            }
            name if BLOCK_ENDS.iter().any(|start| name.starts_with(start)) => self.0 = 0,
            _ => {}
        }
    }
}

/// Which pair of bits applies to a field: 0 to 2 for the sources, and 3 for the destination.
fn position(family: Family, field: Field) -> Option<u8> {
    use Field::*;
    Some(match field {
        Src0 | Src0x | Src0y | Addr | Vaddr => 0,
        Src1 | Src1x | Src1y | Data0 | Vaddr1 => 1,
        Vdata if family == Family::Flat => 1,
        Src2 | Src2x | Src2y | Data1 | Vaddr2 => 2,
        Vdst | Vdstx | Vdsty | Vdata => 3,
        _ => return None,
    })
}
