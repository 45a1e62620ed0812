//! The source fields that an instruction does not read. The hardware ignores them, and LLVM's
//! releases disagree on what they hold.

use crate::isa::{Bits, Family, Field, Trait, Variant};
use crate::model::{Instruction, Register, SOURCES};
use crate::target::Feature;

/// The code of the constant 0.
const ZERO: u32 = 0x80;
const SOURCE_BITS: u8 = 9;
/// Where the third source lies in the second dword.
const SRC2: u8 = 2 * SOURCE_BITS;

impl Instruction<'_> {
    /// What the unused sources add to the second dword.
    #[inline]
    pub(super) fn unused_sources(&self) -> u32 {
        let fills = self.target.has(Feature::FillsUnusedSources);
        match self.family() {
            Family::Wmma if self.loads_scales() => {
                (if fills { ZERO } else { Register::VECTOR }) << SRC2
            }
            Family::Vop3 | Family::Vop3p if fills => self.zeros(),
            // Under DPP, LLVM fills only those of `v_cmpx`.
            _ if fills && self.form.variant == Variant::Vop3Dpp && self.is(Trait::WritesExec) => {
                self.zeros()
            }
            _ => 0,
        }
    }

    #[inline]
    fn zeros(&self) -> u32 {
        // An interpolation's attribute takes the first place.
        let interpolates = self.has_field(Field::Attr);
        let fields = if interpolates { [Field::Attr, Field::Src0, Field::Src2] } else { SOURCES };
        let unused = fields.into_iter().zip(0..).filter(|&(field, _)| !self.has_field(field));
        unused.map(|(_, index)| ZERO << (index * SOURCE_BITS)).sum()
    }

    #[inline]
    fn has_field(&self, field: Field) -> bool {
        self.shape.position(field).is_some()
    }

    fn loads_scales(&self) -> bool {
        self.has_field(Field::ScaleSrc0)
    }

    /// Whether the release refuses `bits` for what an unused source holds.
    #[inline]
    pub(super) fn has_stray_source(&self, bits: &Bits) -> bool {
        /// Below this bit, VOPD3 has only sources that are always read, and reserved bits.
        const VOPD3_SOURCES: u32 = 48;
        match self.family() {
            Family::Vopd | Family::Vopd3 | Family::Wmma
                if self.target.has(Feature::UnusedSourcesAreIgnored) =>
            {
                false
            }
            Family::Vopd => self.ignored_bits(bits) != 0,
            Family::Vopd3 => self.ignored_bits(bits) >> VOPD3_SOURCES != 0,
            Family::Wmma => {
                self.loads_scales()
                    && bits.get(32 + SRC2, SOURCE_BITS) != Register::VECTOR
                    && !self.is_split_by_llvm(bits)
            }
            _ => false,
        }
    }

    /// Whether it is a scaled product as newer releases encode it, which this one reads as a
    /// warning and two other instructions.
    #[inline]
    pub(super) fn is_split_by_llvm(&self, bits: &Bits) -> bool {
        self.family() == Family::Wmma
            && self.shape.size == 16
            && self.target.has(Feature::ScaledWmmaIsSplit)
            && bits.get(32 + SRC2, SOURCE_BITS) == ZERO
    }

    /// The set bits that are neither fixed nor part of an operand.
    fn ignored_bits(&self, bits: &Bits) -> u128 {
        let mut operands = Bits::from_fixed(0);
        self.shape.slots().for_each(|slot| operands.write(slot.pieces(), u32::MAX));
        let within = u128::MAX >> (128 - 8 * u32::from(self.shape.size));
        bits.head() & within & !self.shape.mask & !operands.head()
    }
}
