//! Registers and their operand codes.

use std::ops::Range;

use crate::isa::{self, Special};
use crate::target::{Feature, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum File {
    Sgpr,
    Ttmp,
    Vgpr,
    Agpr,
    Special(Special),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Half {
    Low,
    High,
}

/// A register, a run of registers, or 16 bits of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Register {
    pub file: File,
    /// For a special register, 1 if it is the `_hi` half of a pair.
    pub index: u16,
    pub dwords: u8,
    pub half: Option<Half>,
}

impl File {
    /// How many registers there are to name. A GPU may lack the last few scalar ones.
    pub fn size(self) -> u32 {
        match self {
            File::Sgpr => 106,
            File::Ttmp => 16,
            File::Vgpr | File::Agpr => 256,
            File::Special(_) => 2,
        }
    }

    /// The number that a run's first index must be a multiple of.
    #[inline]
    pub fn alignment(self, dwords: u64) -> u64 {
        match self {
            File::Sgpr | File::Ttmp => dwords.next_power_of_two().min(4),
            _ => 1,
        }
    }

    #[inline]
    pub fn has_runs_of(self, dwords: u64) -> bool {
        match self {
            File::Ttmp => matches!(dwords, 1 | 2 | 4 | 8 | 16),
            File::Sgpr => matches!(dwords, 1..=12 | 16),
            _ => matches!(dwords, 1..=12 | 16 | 32),
        }
    }
}

impl Register {
    /// The bit of an operand code that marks a vector register.
    pub const VECTOR: u32 = 1 << 8;
    /// The bit that makes a vector register an accumulator.
    pub const ACCUMULATOR: u32 = 1 << 9;

    #[inline]
    pub const fn new(file: File, index: u16, dwords: u8) -> Self {
        Self { file, index, dwords, half: None }
    }

    #[inline]
    pub fn is(self, special: Special) -> bool {
        self.file == File::Special(special)
    }

    #[inline]
    pub fn is_vector(self) -> bool {
        matches!(self.file, File::Vgpr | File::Agpr)
    }

    #[inline]
    pub fn is_inline_value(self) -> bool {
        matches!(self.file, File::Special(special) if special.is_inline())
    }

    /// The index after the last register.
    #[inline]
    pub fn end(self) -> u32 {
        u32::from(self.index) + u32::from(self.dwords)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.file == other.file
            && u32::from(self.index) < other.end()
            && u32::from(other.index) < self.end()
    }

    /// Whether it can hold the index of a descriptor.
    #[inline]
    pub fn is_resource_index(self) -> bool {
        matches!(self.file, File::Sgpr | File::Vgpr | File::Special(Special::Vcc))
            && self.dwords == 1
            && self.half.is_none()
    }

    /// Whether the run lies in its file.
    #[inline]
    pub fn is_in_range(self, target: &Target) -> bool {
        let runs_on = self.file == File::Vgpr && target.has(Feature::VgprTuplesRunOn);
        (if runs_on { u32::from(self.index) + 1 } else { self.end() }) <= self.file.size()
    }

    /// A decoded run of VGPRs may go past the last one on every GPU.
    #[inline]
    pub fn is_decodable(self, target: &Target) -> bool {
        self.file == File::Vgpr
            || self.is_in_range(target)
            || self.reaches_vcc() && target.has(Feature::ScalarTuplesReachVcc)
    }

    /// Whether it is a run of SGPRs that goes on into `vcc`, which follows the last of them.
    #[inline]
    pub fn reaches_vcc(self) -> bool {
        self.file == File::Sgpr && (1..=2).contains(&self.end().saturating_sub(self.file.size()))
    }

    #[inline]
    pub fn exists_on(self, target: &Target) -> bool {
        match self.file {
            File::Vgpr | File::Agpr => true,
            File::Sgpr => self.end() <= sgpr_count(target),
            File::Ttmp => self.end() as usize <= ttmp_codes(target).len(),
            File::Special(special) => special.exists_on(target),
        }
    }

    /// The operand code, without the half.
    #[inline]
    pub fn code(self, target: &Target) -> u32 {
        u32::from(self.index)
            + match self.file {
                File::Sgpr => 0,
                File::Ttmp => ttmp_codes(target).start,
                File::Vgpr => Self::VECTOR,
                File::Agpr => Self::VECTOR | Self::ACCUMULATOR,
                File::Special(special) => special.code(target),
            }
    }

    /// The register of this size at an operand code. The hardware ignores the low bits of a
    /// misaligned scalar run, and so does this.
    #[inline(always)]
    pub fn from_code(code: u32, dwords: u8, target: &Target) -> Option<Self> {
        let (file, index) = if code & Self::VECTOR != 0 {
            (if code & Self::ACCUMULATOR != 0 { File::Agpr } else { File::Vgpr }, code & 0xff)
        } else if code < sgpr_count(target) {
            (File::Sgpr, code)
        } else if ttmp_codes(target).contains(&code) {
            (File::Ttmp, code - ttmp_codes(target).start)
        } else {
            return Self::special_from_code(code, dwords, target);
        };
        let index = index & !(file.alignment(dwords.into()) as u32 - 1);
        Some(Self::new(file, index as u16, dwords)).filter(|register| register.is_decodable(target))
    }

    fn special_from_code(code: u32, dwords: u8, target: &Target) -> Option<Self> {
        let (special, index) = Special::from_code(code, target)?;
        let fits = match dwords {
            1 => true,
            2 => index == 0 && !matches!(special, Special::M0 | Special::SrcLdsDirect),
            _ => special == Special::Null,
        };
        let dwords = if special.is_pair() { dwords } else { 1 };
        fits.then(|| Self::new(File::Special(special), index, dwords))
    }
}

#[inline]
fn sgpr_count(target: &Target) -> u32 {
    isa::SGPR_COUNT[target.generation() as usize]
}

/// The operand codes of the trap registers.
#[inline]
fn ttmp_codes(target: &Target) -> Range<u32> {
    isa::FIRST_TRAP_REGISTER[target.generation() as usize]..124
}
