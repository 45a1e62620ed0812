//! The assembler's cache.

use super::listed::Listed;
use super::table::Table;
use crate::instruction::encode::{Encoder, Encoding};
use crate::isa::{Slot, Special};
use crate::model::{File, Instruction, NamedValue, Operand, Value};
use crate::syntax::Symbols;

/// Lists parsed instructions, and knows operands by their values.
#[derive(Default)]
pub struct Lister(Table<u64, Listed>);

impl Lister {
    /// As [`Instruction::print`] and [`Instruction::encode`] together.
    #[inline(always)]
    pub fn list(
        &mut self,
        instruction: &Instruction,
        symbols: &Symbols,
        out: &mut Vec<u8>,
    ) -> Encoding {
        let (mut encoder, mut bits) = (Encoder::new(instruction), [0; 2]);
        instruction.print_with(out, |item, out| {
            let key = key(item.slot, item.operand);
            if let Some((_, listed)) = key.and_then(|key| self.0.find(key)) {
                listed.append(item.separator, &mut bits, out);
            } else if let Some(listed) = Listed::anew(item, symbols, &mut encoder, out)
                && let Some(key) = key
            {
                self.0.insert(key, listed);
            }
        });
        encoder.finish(bits)
    }
}

/// All that the text and the bits of an operand depend on, if its value is of a simple type.
#[inline(always)]
fn key(slot: &Slot, operand: &Operand) -> Option<u64> {
    let (kind, value) = match operand.value {
        Value::Register(register) => {
            const SPECIALS: u8 = Special::ALL.len() as u8;
            let file = match register.file {
                File::Special(special) => special as u8,
                File::Sgpr => SPECIALS,
                File::Ttmp => SPECIALS + 1,
                File::Vgpr => SPECIALS + 2,
                File::Agpr => SPECIALS + 3,
            };
            let half = register.half.map_or(2, |half| half as u8);
            let index = u8::try_from(register.index).ok()?;
            (0, u32::from_le_bytes([index, register.dwords, half, file]))
        }
        Value::Integer(number) => (1, i32::try_from(number).ok()? as u32),
        Value::Named(NamedValue::Number(number)) => (2, i32::try_from(number).ok()? as u32),
        Value::Named(NamedValue::Flag(is_set)) => (3, is_set.into()),
        Value::Named(NamedValue::Keyword(_)) => (4, 0),
        Value::Off => (5, 0),
        _ => return None,
    };
    let how = u16::from_le_bytes([operand.modifiers.bits(), kind << 1 | u8::from(operand.written)]);
    Some(u64::from(how) << 48 | u64::from(value) << 16 | u64::from(slot.id))
}
