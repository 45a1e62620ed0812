//! Between an operand and the code in its field.

use crate::isa::{Class, Field, Member, Slot, Special, Type};
use crate::model::{Half, Modifiers, Operand, Register, Value};
use crate::operand::constant::{self, Encoded, LITERAL, LITERAL64};
use crate::syntax::Loc;
use crate::target::{Feature, Target};

/// In a form that reaches only 128 VGPRs, the top bit of the index picks the high half.
const HIGH_HALF: u32 = 0x80;

/// The bit that says that an `or-vcc` field holds a register's code.
const NOT_VCC: u32 = 0x80;

/// The bit that says that a scalar register holds the index of a descriptor, not the descriptor.
const SCALAR_INDEX: u32 = 0x80;

impl Class {
    /// The operand's code. A constant that needs a literal is also left in `literal`.
    #[inline]
    pub fn encode(
        self,
        operand: &Operand,
        wide: bool,
        literal: &mut Option<Encoded>,
        target: &Target,
    ) -> u32 {
        let encoded = match operand.value {
            Value::Register(register) if self.has(Member::OrVcc) => {
                let is_vcc = register.is(Special::Vcc) && register.index == 0;
                return if is_vcc { 0 } else { register.code(target) | NOT_VCC };
            }
            Value::Register(register)
                if self.has(Member::Index) && register.is_resource_index() =>
            {
                return register.code(target) | if register.is_vector() { 0 } else { SCALAR_INDEX };
            }
            // Only a decoded SDWA source can be this, and LLVM does not mark it as scalar again.
            Value::Register(register)
                if register.is(Special::SrcLdsDirect) && self.has(Member::SdwaSource) =>
            {
                return register.code(target) | Register::VECTOR | operand.modifiers.code();
            }
            Value::Register(register) => {
                let in_index = register.half == Some(Half::High) && self.has(Member::Low128);
                return register.code(target)
                    | if in_index { HIGH_HALF } else { 0 }
                    | operand.modifiers.code();
            }
            // Decoded where only a register belongs. LLVM writes back the value, not its code.
            Value::Integer(bits) if !self.takes_constants() => Encoded::Inline(bits as u32 & 0x1ff),
            Value::Integer(bits) => constant::encode(bits, operand.modifiers, self, wide, target),
            Value::Symbolic(_) if wide && self.constant.is_64_bit() => Encoded::Literal64(0),
            Value::Symbolic(_) => Encoded::Literal(0),
            _ => Encoded::Inline(0),
        };
        let code = match encoded {
            Encoded::Inline(code) => return code | operand.modifiers.code(),
            Encoded::Literal(_) => LITERAL,
            Encoded::Literal64(_) => LITERAL64,
        };
        if literal.is_none() || self.has(Member::Mandatory) {
            *literal = Some(encoded);
        }
        code | operand.modifiers.code()
    }

    /// The operand with this code. `literal` reads the literal, of 64 bits if asked to.
    #[inline]
    pub fn decode(
        self,
        slot: &Slot,
        mut code: u32,
        literal: impl FnOnce(bool) -> Option<Encoded>,
        target: &Target,
    ) -> Option<Operand> {
        let mut operand = Operand::implied(Value::Off, Loc::UNKNOWN);
        operand.modifiers = Modifiers::from_code(code);
        if slot.stored == 0 && !self.has(Member::Mandatory) {
            if !self.has(Member::Off) {
                operand.value = Value::Register(self.fixed_register(target));
            }
            return Some(operand);
        }
        if self.has(Member::OrVcc) {
            code = if code & NOT_VCC == 0 { Special::Vcc.code(target) } else { code & !NOT_VCC };
        }
        if self.takes_indices(target) && code >= SCALAR_INDEX {
            let code = if code < Register::VECTOR { code - SCALAR_INDEX } else { code };
            operand.value = Value::Register(Register::from_code(code, 1, target)?);
            return Some(operand);
        }
        let is_only_half = self.has(Member::Half)
            && !self.has(Member::Low128)
            && self.has(Member::Neg)
            && !self.has(Member::Sgpr);
        if is_only_half
            && slot.stored & !code & Register::VECTOR != 0
            && target.has(Feature::DecoderChecksOperands)
        {
            return None;
        }
        if is_only_half
            || slot.stored & Register::VECTOR == 0
                && (self.has(Member::Vgpr) || self.has(Member::Agpr))
        {
            code |= Register::VECTOR;
        }
        if self.has(Member::Agpr) && !self.has(Member::Vgpr) {
            code |= Register::ACCUMULATOR;
        }
        let encoded = match code & 0x1ff {
            _ if self.has(Member::Mandatory) => literal(self.constant.is_64_bit())?,
            LITERAL if self.has(Member::SdwaSource) => return None,
            LITERAL => literal(false)?,
            LITERAL64 if target.has(Feature::Has64BitLiterals) => literal(true)?,
            code @ (128..=208 | 240..=248) => Encoded::Inline(code),
            _ => {
                let register = self.decode_register(code, target)?;

                if slot.field == Some(Field::Vdst)
                    && self.has(Member::Low128)
                    && register.index >= 128
                {
                    return None;
                }
                operand.value = Value::Register(register);
                return Some(operand);
            }
        };
        let class = if self.takes_constants() { self } else { self.with_type(Type::B32) };
        let (bits, forced) = constant::decode(encoded, class, target)?;
        operand.value = Value::Integer(bits);
        operand.modifiers.set(forced, self.takes_constants());
        Some(operand)
    }

    #[inline(always)]
    fn decode_register(self, code: u32, target: &Target) -> Option<Register> {
        let is_vector = code & Register::VECTOR != 0;
        let (code_bits, dwords) = match self.size_on(target) {
            dwords if is_vector => (0x3ff, dwords),
            // Scalars of these sizes are never valid, and this is how LLVM shows them.
            6 => (0xff, 5),
            dwords => (0xff, dwords.min(16)),
        };
        let mut register = Register::from_code(code & code_bits, dwords, target)?;
        if is_vector && self.has(Member::Half) {
            let mut is_high = Modifiers::from_code(code).has(Modifiers::HIGH);
            if self.has(Member::Low128) {
                is_high = code & HIGH_HALF != 0;
                register.index &= !(HIGH_HALF as u16);
            }
            register.half = Some(if is_high { Half::High } else { Half::Low });
        }
        Some(register)
    }
}
