//! An instruction in a section of machine code.

use std::io::Write;

use super::VgprBanks;
use crate::instruction::decode;
use crate::isa::{Bits, Named};
use crate::model::{File, Instruction};
use crate::syntax::Symbols;
use crate::target::Target;

/// A decoded instruction that knows where it branches to. Unlike [`crate::EncodedInstruction`], it
/// takes no allocation to decode or print.
pub struct MachineInstruction<'t> {
    instruction: Instruction<'t>,
    size: usize,
}

impl<'t> MachineInstruction<'t> {
    /// Decodes the instruction that `bytes` start with, as llvm-mc does.
    #[inline]
    pub fn decode(target: &'t Target, bytes: &[u8]) -> Option<Self> {
        decode(target, bytes)
            .map(|decoded| Self { instruction: decoded.instruction, size: decoded.verdict.size })
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Where the instruction leads if it stands at `address`, and its last operand is a label.
    #[inline]
    pub fn branch_target(&self, address: u64) -> Option<u64> {
        let label = self.instruction.operands.last().filter(|operand| operand.is(Named::Label))?;
        let dwords = i64::from(label.number()? as i16);
        Some(address.wrapping_add_signed(self.size as i64 + 4 * dwords))
    }

    /// Whether a label is the only operand, as it is not in a call.
    pub fn is_plain_branch(&self) -> bool {
        matches!(&self.instruction.operands[..], [only] if only.is(Named::Label))
    }

    /// Appends the text, with `label` in place of a branch's distance. `banks` follows the code
    /// from one instruction to the next.
    #[inline]
    pub fn print(&self, label: Option<&str>, banks: &mut VgprBanks, out: &mut Vec<u8>) {
        let start = out.len();
        self.instruction.print(&Symbols::default(), out);
        if let Some(label) = label {
            while out.pop_if(|byte| *byte != b' ').is_some() {}
            out.extend_from_slice(label.as_bytes());
        }
        banks.annotate_and_advance(&self.instruction, start, out);
    }

    /// Appends LLVM's comment on each run of scalar registers whose code in `bytes` is misaligned.
    #[inline]
    pub fn print_warnings(&self, bytes: &[u8], out: &mut Vec<u8>) {
        let mut separator = " ; ";
        for (index, operand) in self.instruction.operands.iter().enumerate() {
            let (register, file) = match operand.register() {
                Some(register) if register.dwords == 1 => continue,
                Some(register) if register.file == File::Sgpr => (register, "SGPR"),
                Some(register) if register.file == File::Ttmp => (register, "TTMP"),
                _ => continue,
            };
            let code = self.instruction.shape.slot(index).read(&Bits::from_bytes(bytes));
            let excess = code % register.file.alignment(register.dwords.into()) as u32;
            if excess != 0 {
                let (bits, index) =
                    (32 * u32::from(register.dwords), u32::from(register.index) + excess);
                _ = write!(
                    out,
                    "{separator}Warning: {file}_{bits}: scalar reg isn't aligned {index}"
                );
                separator = "";
            }
        }
    }
}
