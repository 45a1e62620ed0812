//! The `.amdhsa_*` directives of a kernel descriptor, and the bits that they set.

use Needs::*;
use Storage::{Derived, Known, UserSgprs};

use crate::program::amdgpu::record::{Bits, Word};

pub(super) const ENTRY_OFFSET: Word = Word::at(16, 8);
pub(super) const RSRC1: Word = Word::at(48, 4);
pub(super) const RSRC2: Word = Word::at(52, 4);
pub(super) const RSRC3: Word = Word::at(44, 4);
const PROPERTIES: Word = Word::at(56, 2);
const PRELOAD: Word = Word::at(58, 2);

/// What a GPU must be to have a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    Gfx(u32),
    Gfx10Or11,
    BeforeGfx12,
    Gfx90a,
    Gfx1250,
    Preloading,
    WorkgroupProcessors,
    ArchitectedScratch,
    ManualScratch,
    ManualScratchSinceGfx7,
}

/// Where a field's value goes.
#[derive(Clone, Copy)]
pub(super) enum Storage {
    Bits(Bits),
    /// A switch that has this many user SGPRs loaded. Its value must be known at once.
    UserSgprs(Bits, i64),
    /// Bits whose value must be known at once, because a check depends on it.
    Known(Bits),
    /// It goes into the computation of other bits.
    Derived,
}

pub(super) struct Field {
    /// Without `.amdhsa_`.
    pub name: &'static str,
    pub storage: Storage,
    pub needs: Needs,
}

impl Field {
    pub fn bits(&self) -> Option<Bits> {
        match self.storage {
            Storage::Bits(bits) | Storage::UserSgprs(bits, _) | Storage::Known(bits) => Some(bits),
            Storage::Derived => None,
        }
    }
}

const fn field(name: &'static str, storage: Storage, needs: Needs) -> Field {
    Field { name, storage, needs }
}

const fn bits(word: Word, shift: u8, width: u8) -> Storage {
    Storage::Bits(word.bits(shift, width))
}

const fn user_sgprs(shift: u8, count: i64) -> Storage {
    Storage::UserSgprs(PROPERTIES.bits(shift, 1), count)
}

/// In the order in which they are printed.
#[rustfmt::skip]
pub(super) const FIELDS: &[Field] = &[
    field("group_segment_fixed_size",           bits(Word::at(0, 4), 0, 32),      Nothing),
    field("private_segment_fixed_size",         bits(Word::at(4, 4), 0, 32),      Nothing),
    field("kernarg_size",                       bits(Word::at(8, 4), 0, 32),      Nothing),
    field("user_sgpr_count",                    Derived,                          Nothing),
    field("user_sgpr_private_segment_buffer",   user_sgprs(0, 4),                 ManualScratch),
    field("user_sgpr_dispatch_ptr",             user_sgprs(1, 2),                 Nothing),
    field("user_sgpr_queue_ptr",                user_sgprs(2, 2),                 Nothing),
    field("user_sgpr_kernarg_segment_ptr",      user_sgprs(3, 2),                 Nothing),
    field("user_sgpr_dispatch_id",              user_sgprs(4, 2),                 Nothing),
    field("user_sgpr_flat_scratch_init",        user_sgprs(5, 2),                 ManualScratch),
    field("user_sgpr_kernarg_preload_length",   UserSgprs(PRELOAD.bits(0, 7), 1), Preloading),
    field("user_sgpr_kernarg_preload_offset",   Known(PRELOAD.bits(7, 9)),        Preloading),
    field("user_sgpr_private_segment_size",     user_sgprs(6, 1),                 Nothing),
    field("wavefront_size32",                   Known(PROPERTIES.bits(10, 1)),    Gfx(10)),
    field("uses_dynamic_stack",                 bits(PROPERTIES, 11, 1),          Nothing),
    field("system_sgpr_private_segment_wavefront_offset", bits(RSRC2, 0, 1),      ManualScratch),
    field("enable_private_segment",             bits(RSRC2, 0, 1),                ArchitectedScratch),
    field("system_sgpr_workgroup_id_x",         bits(RSRC2, 7, 1),                Nothing),
    field("system_sgpr_workgroup_id_y",         bits(RSRC2, 8, 1),                Nothing),
    field("system_sgpr_workgroup_id_z",         bits(RSRC2, 9, 1),                Nothing),
    field("system_sgpr_workgroup_info",         bits(RSRC2, 10, 1),               Nothing),
    field("system_vgpr_workitem_id",            bits(RSRC2, 11, 2),               Nothing),
    field("next_free_vgpr",                     Derived,                          Nothing),
    field("next_free_sgpr",                     Derived,                          Nothing),
    field("accum_offset",                       Derived,                          Gfx90a),
    field("named_barrier_count",                Derived,                          Gfx1250),
    field("reserve_vcc",                        Derived,                          Nothing),
    field("reserve_flat_scratch",               Derived,                          ManualScratchSinceGfx7),
    field("reserve_xnack_mask",                 Derived,                          Gfx(8)),
    field("float_round_mode_32",                bits(RSRC1, 12, 2),               Nothing),
    field("float_round_mode_16_64",             bits(RSRC1, 14, 2),               Nothing),
    field("float_denorm_mode_32",               bits(RSRC1, 16, 2),               Nothing),
    field("float_denorm_mode_16_64",            bits(RSRC1, 18, 2),               Nothing),
    field("dx10_clamp",                         bits(RSRC1, 21, 1),               BeforeGfx12),
    field("ieee_mode",                          bits(RSRC1, 23, 1),               BeforeGfx12),
    field("fp16_overflow",                      bits(RSRC1, 26, 1),               Gfx(9)),
    field("tg_split",                           bits(RSRC3, 16, 1),               Gfx90a),
    field("workgroup_processor_mode",           bits(RSRC1, 29, 1),               WorkgroupProcessors),
    field("memory_ordered",                     bits(RSRC1, 30, 1),               Gfx(10)),
    field("forward_progress",                   bits(RSRC1, 31, 1),               Gfx(10)),
    field("shared_vgpr_count",                  Known(RSRC3.bits(0, 4)),          Gfx10Or11),
    field("inst_pref_size",                     bits(RSRC3, 4, 8),                Gfx(11)),
    field("round_robin_scheduling",             bits(RSRC1, 21, 1),               Gfx(12)),
    field("exception_fp_ieee_invalid_op",       bits(RSRC2, 24, 1),               Nothing),
    field("exception_fp_denorm_src",            bits(RSRC2, 25, 1),               Nothing),
    field("exception_fp_ieee_div_zero",         bits(RSRC2, 26, 1),               Nothing),
    field("exception_fp_ieee_overflow",         bits(RSRC2, 27, 1),               Nothing),
    field("exception_fp_ieee_underflow",        bits(RSRC2, 28, 1),               Nothing),
    field("exception_fp_ieee_inexact",          bits(RSRC2, 29, 1),               Nothing),
    field("exception_int_div_zero",             bits(RSRC2, 30, 1),               Nothing),
];

pub(super) fn named(name: &[u8]) -> Option<&'static Field> {
    FIELDS.iter().find(|field| field.name.as_bytes() == name)
}
