//! Constants: which fit an operand, the bits that they become, and their text.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Status};

use super::{Printer, inline};
use crate::isa::{Class, Member, Type};
use crate::model::{Modifiers, Operand, Value};
use crate::syntax::fits;
use crate::target::{Feature, Target};

/// The operand codes that say that a literal follows the instruction.
pub(crate) const LITERAL: u32 = 255;
pub(crate) const LITERAL64: u32 = 254;

impl Type {
    /// The size of one element.
    #[inline]
    fn bits(self) -> u32 {
        match self {
            Type::B64 | Type::F64 => 64,
            Type::B32 | Type::F32 | Type::V2b32 | Type::V2f32 => 32,
            _ => 16,
        }
    }

    #[inline]
    pub fn is_64_bit(self) -> bool {
        self.bits() == 64
    }

    #[inline]
    fn is_16_bit(self) -> bool {
        matches!(self, Type::B16 | Type::F16 | Type::Bf16)
    }

    /// The type of one half of a packed pair, or else the type itself.
    fn element(self) -> Self {
        match self {
            Type::V2b16 => Type::B16,
            Type::V2f16 | Type::Splat => Type::F16,
            Type::V2bf16 => Type::Bf16,
            Type::V2b32 => Type::B32,
            Type::V2f32 => Type::F32,
            other => other,
        }
    }

    /// The bits of a real in an operand of this type.
    fn round(self, real: f64) -> i64 {
        /// How 1/(2π) reads when it is written with the digits of single precision.
        const SHORT_INVERSE_TWO_PI: u64 = 0x3fc4_5f30_6725_feed;
        match self.element() {
            Type::B64 | Type::F64 => real.to_bits() as i64,
            Type::F16 => narrow::<Half>(real).0,
            // The inline constant is truncated, where conversion would round it up.
            Type::Bf16 if real.to_bits() == SHORT_INVERSE_TWO_PI => 0x3e22,
            Type::Bf16 => narrow::<BFloat>(real).0,
            _ => narrow::<Single>(real).0,
        }
    }
}

/// Rounds a real, and says whether it stayed in range. Losing precision is fine.
fn narrow<F: Float>(real: f64) -> (i64, bool)
where
    Double: FloatConvert<F>,
{
    let mut inexact = false;
    let result = Double::from_bits(real.to_bits().into()).convert(&mut inexact);
    let out_of_range = inexact && result.status.intersects(Status::OVERFLOW | Status::UNDERFLOW);
    (result.value.to_bits() as i64, !out_of_range)
}

fn real_fits(real: f64, bits: u32) -> bool {
    match bits {
        16 => narrow::<Half>(real).1,
        32 => narrow::<Single>(real).1,
        _ => true,
    }
}

/// Whether a constant as written is an inline constant.
#[inline]
pub(crate) fn is_inline(operand: &Operand, class: Class, target: &Target) -> bool {
    // LLVM goes by the modifiers of a 16-bit source, not by its type.
    let element = match class.constant {
        Type::F16 if class.has(Member::Sext) && !class.has(Member::Literal) => Type::B16,
        Type::B16 if class.has(Member::Neg) && operand.number().is_some() => Type::F16,
        constant => constant.element(),
    };
    let bits = match operand.value {
        _ if operand.modifiers.has(Modifiers::FORCED_LITERAL) => return false,
        Value::Integer(number) if element.is_16_bit() && fits(number, 16) => {
            i64::from(number as i16)
        }
        Value::Integer(number @ 0xffff_fff0..=0xffff_ffff) if class.constant == Type::Splat => {
            i64::from(number as i32)
        }
        Value::Integer(number) if fits(number, element.bits()) => number,
        Value::Float(real) if real_fits(real, element.bits()) => match element {
            Type::Bf16 => narrow::<BFloat>(real).0,
            _ => element.round(real),
        },
        _ => return false,
    };
    // For a 16-bit integer, LLVM rounds to half precision first, which 1/(2π) does not survive.
    let via_half = element == Type::B16 && !class.has(Member::Neg);
    inline::code(bits, element, target)
        .is_some_and(|code| !via_half || code != inline::INVERSE_TWO_PI)
}

/// Whether a constant as written can be a literal.
#[inline]
pub(crate) fn is_literal(operand: &Operand, class: Class, target: &Target) -> bool {
    let constant = class.constant;

    match (operand.value, constant) {
        // On an integer they would act on the sign of the low half.
        (Value::Integer(_), Type::F64) if operand.modifiers.has(Modifiers::FLOAT) => false,

        (Value::Integer(number), _) if class.has(Member::DwordLiteral) => fits(number, 32),
        (Value::Integer(number), Type::B64 | Type::F64 | Type::V2f32 | Type::V2b32) => {
            target.has(Feature::Has64BitLiterals) || fits(number, 32)
        }
        (Value::Integer(number), _) => fits(number, if constant.is_16_bit() { 16 } else { 32 }),
        (Value::Float(_), Type::B64) => false,
        (Value::Float(_), Type::V2f32) => true,
        (Value::Float(real), Type::V2bf16)
            if !class.has(Member::Neg) && target.has(Feature::PackedBf16RealsFitF16) =>
        {
            real_fits(real, 16)
        }
        (Value::Float(real), Type::V2b16 | Type::V2bf16) => real_fits(real, 32),
        (Value::Float(real), Type::V2f16 | Type::Splat) if class.has(Member::Neg) => {
            real_fits(real, 32)
        }
        (Value::Float(real), _) => real_fits(real, constant.bits()),
        _ => false,
    }
}

/// Replaces a constant as written by its bits. `wide` says that the form can take a 64-bit literal.
/// Gives false if the low half of a double was lost.
#[inline]
pub(crate) fn settle(operand: &mut Operand, class: Class, wide: bool, target: &Target) -> bool {
    let (constant, modifiers) = (class.constant, operand.modifiers);
    let folds = !class.has(Member::Neg) && !class.has(Member::Sext);
    let with_sign = |bits: i64, sign: u32| {
        if folds {
            bits & !(i64::from(modifiers.has(Modifiers::ABS)) << sign)
                ^ i64::from(modifiers.has(Modifiers::NEG)) << sign
        } else {
            bits
        }
    };
    let (mut bits, is_real) = match operand.value {
        Value::Integer(number) if constant.is_16_bit() => (with_sign(number, 15), false),
        Value::Integer(number) => (with_sign(number, constant.bits().max(32) - 1), false),
        Value::Float(real) => {
            let real = f64::from_bits(with_sign(real.to_bits() as i64, 63) as u64);
            // A forced literal is rounded even where the inline constant is truncated.
            let is_forced_bf16 =
                constant.element() == Type::Bf16 && modifiers.has(Modifiers::FORCED_LITERAL);
            (if is_forced_bf16 { narrow::<BFloat>(real).0 } else { constant.round(real) }, true)
        }
        _ => return true,
    };
    let mut exact = true;
    let is_inline = !modifiers.has(Modifiers::FORCED_LITERAL) && !class.has(Member::Mandatory);
    if constant.is_64_bit() && !(is_inline && inline::code(bits, constant, target).is_some()) {
        let short = modifiers.has(Modifiers::LIT) && !class.has(Member::Mandatory);
        let is_cut = if short {
            // For a pair of doubles, LLVM encodes the low half of a real.
            if is_real { class.dwords() == 4 && bits != 0 } else { !fits(bits, 32) }
        } else {
            modifiers.has(Modifiers::LIT64)
                && constant == Type::F64
                && bits != 0
                && !target.has(Feature::Has64BitLiterals)
        };
        operand.modifiers.set(Modifiers::TOO_WIDE, is_cut);
        if constant == Type::B64 {
            if short && fits(bits, 32) || !target.has(Feature::Has64BitLiterals) {
                bits = i64::from(bits as u32);
            }
        } else {
            // A 32-bit literal is the high half of a double.
            if is_real && !wide && bits as u32 != 0 {
                (bits, exact) = (bits & !0xffff_ffff, false);
            } else if !is_real && (short || (fits(bits, 32) && !modifiers.has(Modifiers::LIT64))) {
                bits <<= 32;
            }
            if short {
                bits = (bits as u64 >> 32) as i64;
            } else if is_real && wide && fits(bits, 32) && !modifiers.has(Modifiers::FORCED_LITERAL)
            {
                // Printed bare, it would read back as a high half.
                operand.modifiers.set(Modifiers::LIT64, true);
            }
        }
    }
    if folds {
        operand.modifiers.set(Modifiers::INPUT, false);
    }
    operand.value = Value::Integer(bits);
    exact
}

/// How the bits of a constant are encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoded {
    Inline(u32),
    Literal(u32),
    Literal64(u64),
}

#[inline]
pub(crate) fn encode(
    bits: i64,
    modifiers: Modifiers,
    class: Class,
    wide: bool,
    target: &Target,
) -> Encoded {
    let constant = class.constant;
    let forced = modifiers.has(Modifiers::FORCED_LITERAL);
    let may_be_inline = !forced && !class.has(Member::Mandatory) && !class.has(Member::NoInline);
    if may_be_inline && let Some(code) = inline::code(bits, constant, target) {
        return Encoded::Inline(code);
    }
    let is_short = modifiers.has(Modifiers::LIT)
        && !class.has(Member::Literal64)
        && target.has(Feature::LitIs32Bits);
    let needs_64_bits = match constant {
        _ if is_short => false,
        Type::F64 => forced || bits as u32 != 0 || class.has(Member::Literal64),
        // Whether 32 bits are sign-extended depends on the instruction.
        Type::B64 => forced || !(0..1 << 31).contains(&bits),
        _ => false,
    };
    match constant {
        _ if wide && needs_64_bits => Encoded::Literal64(bits as u64),
        Type::F16 | Type::Bf16 if !class.has(Member::Mandatory) => {
            Encoded::Literal(bits as u32 & 0xffff)
        }
        Type::F64 if !modifiers.has(Modifiers::LIT) => Encoded::Literal((bits >> 32) as u32),
        _ => Encoded::Literal(bits as u32),
    }
}

/// The bits of an encoded constant, and the modifier that keeps its text from being encoded otherwise.
#[inline]
pub(crate) fn decode(encoded: Encoded, class: Class, target: &Target) -> Option<(i64, Modifiers)> {
    let constant = class.constant;
    let keeps_wide = target.has(Feature::DecoderKeepsWideLiterals) && !class.has(Member::Mandatory);
    Some(match encoded {
        // Older releases read these as half precision, although they assemble them from single.
        Encoded::Inline(code)
            if constant == Type::B16 && !target.has(Feature::InlineFloatInI16IsDecoded) =>
        {
            (inline::value(code, Type::F16, target)?, Modifiers::NONE)
        }
        Encoded::Inline(code) => (inline::value(code, constant, target)?, Modifiers::NONE),
        Encoded::Literal64(bits)
            if bits >> 32 == 0
                || keeps_wide && inline::code(bits as i64, Type::F64, target).is_some() =>
        {
            (bits as i64, Modifiers::LIT64)
        }
        Encoded::Literal64(bits) => (bits as i64, Modifiers::NONE),
        Encoded::Literal(literal) => {
            let bits = i64::from(literal) << if constant == Type::F64 { 32 } else { 0 };
            let may_be_inline = !class.has(Member::Mandatory)
                && !class.has(Member::NoInline)
                && (constant != Type::F64 || keeps_wide);
            if may_be_inline && inline::code(bits, constant, target).is_some() {
                (literal.into(), Modifiers::LIT)
            } else {
                (bits, Modifiers::NONE)
            }
        }
    })
}

#[inline]
pub(crate) fn print(bits: i64, modifiers: Modifiers, class: Class, printer: &mut Printer) {
    let constant = class.constant;
    if modifiers.has(Modifiers::FORCED_LITERAL) {
        let name = if modifiers.has(Modifiers::LIT) { "lit(" } else { "lit64(" };
        printer.text(name).hex(bits as u64).text(")");
        return;
    }
    let may_be_inline = !class.has(Member::Mandatory)
        && (!class.has(Member::NoInline)
            || constant == Type::F16
            || (-16..=64).contains(&(bits as i32)));
    if may_be_inline && let Some(code) = inline::code(bits, constant, printer.target) {
        match inline::float_text(code, constant) {
            Some(text) => printer.text(text),
            None => printer.decimal(inline::value(code, constant, printer.target).unwrap_or(bits)),
        };
        return;
    }
    printer.hex(match constant {
        Type::F64 if bits as u32 == 0 => bits as u64 >> 32,
        Type::B64 | Type::F64 => bits as u64,
        Type::Bf16 => bits as u64 & 0xffff_ffff,
        _ if constant.is_16_bit() && (fits(bits, 16) || !class.has(Member::Mandatory)) => {
            bits as u64 & 0xffff
        }
        _ => bits as u64 & 0xffff_ffff,
    });
}
