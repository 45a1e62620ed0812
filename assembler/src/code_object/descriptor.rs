//! From the bytes of a kernel descriptor back to an `.amdhsa_kernel` block.
//!
//! The fields come from the table that the assembler writes them with. This file adds the order
//! in which LLVM's disassembler shows them, and the bits that have no directive.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use crate::descriptor::{self, BitField, Field, Word};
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
    pub is_xnack_off: bool,
}

/// A descriptor has bits set that no directive can set. Displays as LLVM's message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("kernel descriptor {0}")]
pub struct DescriptorError(String);

type Result = std::result::Result<(), DescriptorError>;

/// Returns the block of directives that gives `bytes`, for the kernel `name`.
pub fn descriptor_text(
    target: &Target,
    name: &str,
    bytes: &[u8; DESCRIPTOR_SIZE],
    settings: ObjectSettings,
) -> std::result::Result<String, DescriptorError> {
    let mut reader = Reader { target, bytes, settings, text: format!(".amdhsa_kernel {name}\n") };
    reader.fields(Field::GroupSegmentFixedSize..=Field::KernargSize);
    reader.reserved(96..=127, "")?;
    reader.reserved(192..=351, "")?;
    reader.resources_3()?;
    reader.resources_1()?;
    reader.resources_2()?;
    reader.properties()?;
    reader.reserved(480..=511, "")?;
    Ok(reader.text + ".end_amdhsa_kernel\n")
}

/// Whether the descriptor is that of a wave64 kernel on a GPU that has a choice.
pub fn asks_for_wave64(target: &Target, bytes: &[u8]) -> bool {
    let reader =
        |bytes| Reader { target, bytes, settings: Default::default(), text: String::new() };
    target.has(Feature::SupportsWave64)
        && target.has(Feature::WaveModes)
        && bytes.first_chunk().is_some_and(|bytes| !reader(bytes).is_wave32())
}

/// One of the three `COMPUTE_PGM_RSRC` registers, by its number.
#[derive(Clone, Copy)]
struct Rsrc(u8);

impl Rsrc {
    fn bits(self, bits: &RangeInclusive<u16>) -> BitField {
        let word = match self.0 {
            1 => Word::at(48, 4),
            2 => Word::at(52, 4),
            _ => Word::at(44, 4),
        };
        word.bits(*bits.start() as u8, bits.len() as u8)
    }
}

struct Reader<'a> {
    target: &'a Target,
    bytes: &'a [u8; DESCRIPTOR_SIZE],
    settings: ObjectSettings,
    text: String,
}

impl Reader<'_> {
    fn resources_3(&mut self) -> Result {
        const R: Rsrc = Rsrc(3);
        if self.has(Field::AccumOffset) {
            self.directive(Field::AccumOffset, (self.value(Field::AccumOffset) + 1) * 4);
            self.field(Field::TgSplit);
            self.zero(R, 6..=15, "", "on gfx90a")?;
            return self.zero(R, 17..=31, "", "on gfx90a");
        }
        if !self.target.has(Feature::WaveModes) {
            let why = "COMPUTE_PGM_RSRC3 must be all zero before gfx9";
            return if self.read(R.bits(&(0..=31))) == 0 {
                Ok(())
            } else {
                Err(DescriptorError(why.into()))
            };
        }
        if !self.has(Field::SharedVgprCount) {
            self.zero(R, 0..=3, "", "on gfx12+")?;
        } else if self.is_wave32() {
            self.comment(R, 0..=3, "SHARED_VGPR_COUNT");
        } else {
            self.field(Field::SharedVgprCount);
        }
        let has_prefetch = self.has(Field::InstPrefSize);
        let has_wide_prefetch = self.target.has(Feature::WideInstructionPrefetch);
        self.field(Field::InstPrefSize);
        if !has_prefetch {
            self.zero(R, 4..=11, "", "on gfx10")?;
        } else if !has_wide_prefetch {
            self.comment(R, 10..=10, "TRAP_ON_START");
            self.comment(R, 11..=11, "TRAP_ON_END");
        }
        self.zero(R, 12..=12, "", "on gfx10+")?;
        if has_wide_prefetch {
            self.comment(R, 13..=13, "GLG_EN");
        } else {
            self.zero(R, 13..=13, "", "on gfx10 or gfx11")?;
        }
        if self.has(Field::NamedBarrierCount) {
            self.field(Field::NamedBarrierCount);
            self.comment(R, 17..=17, "ENABLE_DYNAMIC_VGPR");
            self.comment(R, 18..=20, "TCP_SPLIT");
            self.comment(R, 21..=21, "ENABLE_DIDT_THROTTLE");
        } else {
            self.zero(R, 14..=21, "", "on gfx10+")?;
        }
        self.zero(R, 22..=30, "", "on gfx10+")?;
        if !has_prefetch {
            return self.zero(R, 31..=31, "", "on gfx10");
        }
        self.comment(R, 31..=31, "IMAGE_OP");
        Ok(())
    }

    fn resources_1(&mut self) -> Result {
        const R: Rsrc = Rsrc(1);
        // The descriptor counts registers in blocks, and the SGPRs include the reserved ones. So
        // these are not the numbers that were written, but they give the same bytes.
        let granule = descriptor::vgpr_granule(self.target, self.is_wave32());
        self.directive(Field::NextFreeVgpr, (self.value(Field::NextFreeVgpr) + 1) * granule);
        self.directive(Field::ReserveVcc, 0);
        if !self.target.has(Feature::ArchitectedFlatScratch) {
            self.directive(Field::ReserveFlatScratch, 0);
        }
        self.xnack_mask();
        if self.target.has(Feature::FixedSgprAllocation) {
            self.zero(R, 6..=9, "_GRANULATED_WAVEFRONT_SGPR_COUNT", "on gfx10+")?;
        }
        self.directive(
            Field::NextFreeSgpr,
            (self.value(Field::NextFreeSgpr) + 1) * descriptor::SGPR_GRANULE,
        );
        self.zero(R, 10..=11, "_PRIORITY", "")?;
        self.zero(R, 20..=20, "_PRIV", "")?;
        self.zero(R, 22..=22, "_DEBUG_MODE", "")?;
        self.zero(R, 24..=24, "_BULKY", "")?;
        self.zero(R, 25..=25, "_CDBG_USER", "")?;
        self.fields(Field::FloatRoundMode32..=Field::Fp16Overflow);
        if !self.has(Field::Fp16Overflow) {
            self.zero(R, 26..=26, "", "pre-gfx9")?;
        }
        if self.has(Field::NamedBarrierCount) {
            self.comment(R, 27..=27, "FLAT_SCRATCH_IS_NV");
        } else {
            self.zero(R, 27..=27, "", "")?;
        }
        self.zero(R, 28..=28, "", "")?;
        if !self.target.has(Feature::WaveModes) {
            self.zero(R, 29..=31, "", "")?;
        }
        self.fields(Field::WorkgroupProcessorMode..=Field::ForwardProgress);
        self.field(Field::RoundRobinScheduling);
        Ok(())
    }

    fn xnack_mask(&mut self) {
        let supports_xnack = self.target.has(Feature::XnackSupport);
        if !self.target.has(Feature::ObjdumpXnackMaskFollowsHeader) {
            let is_always_on = supports_xnack && self.has(Field::NamedBarrierCount);
            self.directive(Field::ReserveXnackMask, is_always_on.into());
        } else if supports_xnack {
            self.directive(Field::ReserveXnackMask, (!self.settings.is_xnack_off).into());
        }
    }

    fn resources_2(&mut self) -> Result {
        const R: Rsrc = Rsrc(2);
        self.fields(Field::SystemSgprPrivateSegmentWavefrontOffset..=Field::SystemVgprWorkitemId);
        self.zero(R, 13..=13, "_ENABLE_EXCEPTION_ADDRESS_WATCH", "")?;
        self.zero(R, 14..=14, "_ENABLE_EXCEPTION_MEMORY", "")?;
        self.zero(R, 15..=23, "_GRANULATED_LDS_SIZE", "")?;
        self.fields(Field::ExceptionFpIeeeInvalidOp..=Field::ExceptionIntDivZero);
        self.zero(R, 31..=31, "", "")
    }

    fn properties(&mut self) -> Result {
        self.fields(Field::UserSgprPrivateSegmentBuffer..=Field::UserSgprFlatScratchInit);
        self.field(Field::UserSgprPrivateSegmentSize);
        self.reserved(455..=457, "")?;
        if self.has(Field::Fp16Overflow) && !self.has(Field::WavefrontSize32) {
            self.reserved(458..=458, "on gfx9")?;
        }
        self.field(Field::WavefrontSize32);
        if !self.settings.predates_dynamic_stack {
            self.field(Field::UsesDynamicStack);
        }
        self.reserved(460..=463, "")?;
        for field in [Field::UserSgprKernargPreloadLength, Field::UserSgprKernargPreloadOffset] {
            if self.value(field) != 0 {
                self.directive(field, self.value(field));
            }
        }
        Ok(())
    }

    fn has(&self, field: Field) -> bool {
        field.row(self.target).unsupported(self.target).is_none()
    }

    fn is_wave32(&self) -> bool {
        self.has(Field::WavefrontSize32) && self.value(Field::WavefrontSize32) != 0
    }

    fn read(&self, bits: BitField) -> i64 {
        let word = &self.bytes[bits.word.offset.into()..][..bits.word.size.into()];
        word.iter().rfold(0, |value, &byte| value << 8 | i64::from(byte)) >> bits.shift
            & bits.largest()
    }

    fn value(&self, field: Field) -> i64 {
        field.row(self.target).bits.map_or(0, |bits| self.read(bits))
    }

    fn directive(&mut self, field: Field, value: i64) {
        _ = writeln!(self.text, "\t.amdhsa_{} {value}", field.name());
    }

    /// Shows a field as it is, if the target has it.
    fn field(&mut self, field: Field) {
        if self.has(field) {
            self.directive(field, self.value(field));
        }
    }

    /// Shows a run of the table's rows.
    fn fields(&mut self, run: RangeInclusive<Field>) {
        let run = &Field::ALL[*run.start() as usize..=*run.end() as usize];
        run.iter().for_each(|&field| self.field(field));
    }

    /// Shows bits that mean something to the hardware, but have no directive.
    fn comment(&mut self, register: Rsrc, bits: RangeInclusive<u16>, name: &str) {
        let value = self.read(register.bits(&bits));
        _ = writeln!(self.text, "\t; {name} {value}");
    }

    /// Requires some bits of a register to be zero. `when` says which GPUs reserve them.
    fn zero(&self, register: Rsrc, bits: RangeInclusive<u16>, name: &str, when: &str) -> Result {
        if self.read(register.bits(&bits)) == 0 {
            return Ok(());
        }
        Err(reserved_error(format_args!("COMPUTE_PGM_RSRC{}{name} ", register.0), bits, when))
    }

    /// Requires bits to be zero that are counted from the descriptor's start.
    fn reserved(&self, bits: RangeInclusive<u16>, when: &str) -> Result {
        let is_set = |bit: u16| self.bytes[usize::from(bit / 8)] >> (bit % 8) & 1 == 1;
        if bits.clone().any(is_set) { Err(reserved_error("", bits, when)) } else { Ok(()) }
    }
}

fn reserved_error(
    owner: impl fmt::Display,
    bits: RangeInclusive<u16>,
    when: &str,
) -> DescriptorError {
    let (low, high) = bits.into_inner();
    let bits =
        if low == high { format!("bit ({low})") } else { format!("bits in range ({high}:{low})") };
    let rule = if when.is_empty() { "" } else { ", must be zero " };
    DescriptorError(format!("{owner}reserved {bits} set{rule}{when}"))
}
