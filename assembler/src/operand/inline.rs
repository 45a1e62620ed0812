//! Inline constants: the values that an operand code stands for, with no literal.

use crate::isa::Type;
use crate::target::{Feature, Target};

/// The codes from [`FIRST_FLOAT`] on, as text and in each precision.
struct Float {
    text: &'static str,
    f16: u16,
    bf16: u16,
    f32: u32,
    f64: u64,
}

const fn float(text: &'static str, f16: u16, value: f64) -> Float {
    let f32 = (value as f32).to_bits();
    Float { text, f16, bf16: (f32 >> 16) as u16, f32, f64: value.to_bits() }
}

const FIRST_FLOAT: u32 = 240;
/// The code of 1/(2π), which the oldest GPUs do not have.
pub(super) const INVERSE_TWO_PI: u32 = 248;

static FLOATS: [Float; 9] = [
    float("0.5", 0x3800, 0.5),
    float("-0.5", 0xb800, -0.5),
    float("1.0", 0x3c00, 1.0),
    float("-1.0", 0xbc00, -1.0),
    float("2.0", 0x4000, 2.0),
    float("-2.0", 0xc000, -2.0),
    float("4.0", 0x4400, 4.0),
    float("-4.0", 0xc400, -4.0),
    float("0.15915494", 0x3118, f64::from_bits(0x3fc4_5f30_6dc9_c882)),
];

impl Float {
    /// Integer operands of up to 32 bits read a float constant in single precision.
    #[inline]
    fn bits(&self, constant: Type, target: &Target) -> i64 {
        match constant {
            Type::Splat if target.has(Feature::InlineConstantFillsBothHalves) => {
                i64::from(self.f16) * 0x1_0001
            }
            Type::F16 | Type::V2f16 | Type::Splat => self.f16.into(),
            Type::Bf16 | Type::V2bf16 => self.bf16.into(),
            Type::B64 | Type::F64 => self.f64 as i64,
            Type::B16 | Type::B32 | Type::F32 | Type::V2b16 | Type::V2b32 | Type::V2f32 => {
                self.f32.into()
            }
        }
    }
}

/// The code of the inline constant with these bits, if there is one.
#[inline]
pub(super) fn code(bits: i64, constant: Type, target: &Target) -> Option<u32> {
    let (signed, unsigned) = match constant {
        Type::B64 | Type::F64 => (bits, bits),
        Type::F16 | Type::Bf16 => (i64::from(bits as i16), i64::from(bits as u16)),
        _ => (i64::from(bits as i32), i64::from(bits as u32)),
    };
    match signed {
        0..=64 => Some(128 + signed as u32),
        -16..0 => Some(192 + signed.unsigned_abs() as u32),
        _ => {
            let code = FIRST_FLOAT
                + FLOATS.iter().position(|float| float.bits(constant, target) == unsigned)? as u32;
            (code != INVERSE_TWO_PI || target.has(Feature::Inv2piInlineImm)).then_some(code)
        }
    }
}

/// The bits that a code stands for, if it is an inline constant's.
#[inline]
pub(super) fn value(code: u32, constant: Type, target: &Target) -> Option<i64> {
    match code {
        128..=192 => Some(i64::from(code) - 128),
        193..=208 => Some(192 - i64::from(code)),
        FIRST_FLOAT..=INVERSE_TWO_PI => {
            Some(FLOATS[(code - FIRST_FLOAT) as usize].bits(constant, target))
        }
        _ => None,
    }
}

/// The text of an inline float's code.
#[inline]
pub(super) fn float_text(code: u32, constant: Type) -> Option<&'static str> {
    match (code, constant) {
        (INVERSE_TWO_PI, Type::B64 | Type::F64) => Some("0.15915494309189532"),
        _ => Some(FLOATS.get(code.checked_sub(FIRST_FLOAT)? as usize)?.text),
    }
}
