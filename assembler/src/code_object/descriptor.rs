//! From the bytes of a kernel descriptor back to an `.amdhsa_kernel` block.
//!
//! The fields come from the table that the assembler writes them with, and their order from the
//! listing beside it in `isa/descriptor.isa`.

use std::fmt::Write;
use std::ops::RangeInclusive;

use crate::descriptor::{self, Field, Step};
use crate::target::{Feature, Target};

/// The size of a kernel descriptor in bytes, and its alignment.
pub const DESCRIPTOR_SIZE: usize = descriptor::SIZE;

/// What a descriptor's symbol adds to the name of its kernel.
pub const DESCRIPTOR_SUFFIX: &str = ".kd";

/// What an ELF header says that bears on the text of a descriptor.
#[derive(Clone, Copy, Debug, Default)]
pub struct ObjectSettings {
    /// The code object version is 4, which has no `.amdhsa_uses_dynamic_stack`.
    pub predates_dynamic_stack: bool,
    /// Whether the header lets the code run with XNACK, if it says.
    pub allows_xnack: Option<bool>,
}

/// A descriptor has bits set that no directive can set. Displays as LLVM's message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("kernel descriptor {0}")]
pub struct DescriptorError(&'static str);

/// Returns the block of directives that gives `bytes`, for the kernel `name`.
pub fn descriptor_text(
    target: &Target,
    name: &str,
    bytes: &[u8; DESCRIPTOR_SIZE],
    settings: ObjectSettings,
) -> Result<String, DescriptorError> {
    let (reader, mut text) = (Reader { target, bytes }, format!(".amdhsa_kernel {name}\n"));
    for step in descriptor::listing(target) {
        match *step {
            Step::Zero(ref bits, error) if bits.clone().any(|bit| reader.is_set(bit)) => {
                return Err(DescriptorError(error));
            }
            Step::Zero(..) => {}
            Step::Note(ref bits, name) => {
                _ = writeln!(text, "\t; {name} {}", reader.read(bits.clone()))
            }
            Step::Show { field, is_forced } if !is_forced && !reader.has(field) => {}
            // The assembler refuses this directive in a wave32 kernel.
            Step::Show { field: field @ Field::SharedVgprCount, .. } if reader.is_wave32() => {
                _ = writeln!(text, "\t; SHARED_VGPR_COUNT {}", reader.value(field));
            }
            Step::Show { field, .. } => {
                if let Some(operand) = reader.operand(field, settings) {
                    _ = writeln!(text, "\t.amdhsa_{} {operand}", field.name());
                }
            }
        }
    }
    Ok(text + ".end_amdhsa_kernel\n")
}

/// Whether the descriptor is that of a wave64 kernel on a GPU that has a choice.
pub fn asks_for_wave64(target: &Target, bytes: &[u8]) -> bool {
    target.has(Feature::SupportsWave64)
        && target.has(Feature::WaveModes)
        && bytes.first_chunk().is_some_and(|bytes| !Reader { target, bytes }.is_wave32())
}

struct Reader<'a> {
    target: &'a Target,
    bytes: &'a [u8; DESCRIPTOR_SIZE],
}

impl Reader<'_> {
    /// The operand of a field's directive, or `None` if the directive is left out.
    fn operand(&self, field: Field, settings: ObjectSettings) -> Option<i64> {
        let (target, value) = (self.target, self.value(field));
        Some(match field {
            // The descriptor counts registers in blocks, and the SGPRs include the reserved ones.
            // So these are not the numbers that were written, but they give the same bytes.
            Field::NextFreeVgpr => (value + 1) * descriptor::vgpr_granule(target, self.is_wave32()),
            Field::NextFreeSgpr => (value + 1) * descriptor::SGPR_GRANULE,
            Field::AccumOffset => (value + 1) * 4,
            Field::ReserveXnackMask if target.has(Feature::ObjdumpXnackMaskFollowsHeader) => {
                let is_supported = target.has(Feature::XnackSupport);
                let is_allowed = settings.allows_xnack.unwrap_or(is_supported);
                (is_supported || is_allowed).then_some(is_allowed)?.into()
            }
            // Where there are named barriers, XNACK is always on.
            Field::ReserveXnackMask => {
                (target.has(Feature::XnackSupport) && self.has(Field::NamedBarrierCount)).into()
            }
            Field::UsesDynamicStack if settings.predates_dynamic_stack => return None,
            Field::UserSgprKernargPreloadLength | Field::UserSgprKernargPreloadOffset
                if value == 0 =>
            {
                return None;
            }
            _ => value,
        })
    }

    fn has(&self, field: Field) -> bool {
        field.row(self.target).is_supported(self.target)
    }

    fn is_wave32(&self) -> bool {
        self.has(Field::WavefrontSize32) && self.value(Field::WavefrontSize32) != 0
    }

    fn is_set(&self, bit: usize) -> bool {
        self.bytes[bit / 8] >> (bit % 8) & 1 == 1
    }

    fn read(&self, bits: RangeInclusive<usize>) -> i64 {
        bits.rfold(0, |value, bit| value << 1 | i64::from(self.is_set(bit)))
    }

    fn value(&self, field: Field) -> i64 {
        field.row(self.target).bits.map_or(0, |bits| {
            let low = 8 * usize::from(bits.word.offset) + usize::from(bits.shift);
            self.read(low..=low + usize::from(bits.width) - 1)
        })
    }
}
