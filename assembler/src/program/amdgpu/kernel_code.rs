//! `amd_kernel_code_t`: the 256 bytes that precede a kernel's code on systems other than HSA.

use super::{Record, simplified};
use crate::descriptor::{BitField, Word};
use crate::program::Settings;
use crate::syntax::BinaryOp::{And, Or, ShiftLeft, ShiftRight};
use crate::syntax::Value::Constant;
use crate::syntax::{Symbols, Value};
use crate::target::Feature;

const RSRC1: Word = Word::at(48, 4);
const RSRC2: Word = Word::at(52, 4);
const PROPERTIES: Word = Word::at(56, 4);

const fn whole(offset: u8, size: u8) -> BitField {
    Word::at(offset, size).whole()
}

/// Each field's name, its other name if it has one, and its bits, in the order of printing.
#[rustfmt::skip]
const FIELDS: &[(&str, &str, BitField)] = &[
    ("amd_code_version_major", "kernel_code_version_major", whole(0, 4)),
    ("amd_code_version_minor", "kernel_code_version_minor", whole(4, 4)),
    ("amd_machine_kind", "machine_kind", whole(8, 2)),
    ("amd_machine_version_major", "machine_version_major", whole(10, 2)),
    ("amd_machine_version_minor", "machine_version_minor", whole(12, 2)),
    ("amd_machine_version_stepping", "machine_version_stepping", whole(14, 2)),
    ("kernel_code_entry_byte_offset", "", whole(16, 8)),
    ("kernel_code_prefetch_byte_size", "", whole(32, 8)),
    ("granulated_workitem_vgpr_count", "compute_pgm_rsrc1_vgprs", RSRC1.bits(0, 6)),
    ("granulated_wavefront_sgpr_count", "compute_pgm_rsrc1_sgprs", RSRC1.bits(6, 4)),
    ("priority", "compute_pgm_rsrc1_priority", RSRC1.bits(10, 2)),
    ("float_mode", "compute_pgm_rsrc1_float_mode", RSRC1.bits(12, 8)),
    ("priv", "compute_pgm_rsrc1_priv", RSRC1.bits(20, 1)),
    ("enable_dx10_clamp", "compute_pgm_rsrc1_dx10_clamp", RSRC1.bits(21, 1)),
    ("debug_mode", "compute_pgm_rsrc1_debug_mode", RSRC1.bits(22, 1)),
    ("enable_ieee_mode", "compute_pgm_rsrc1_ieee_mode", RSRC1.bits(23, 1)),
    ("enable_wgp_mode", "compute_pgm_rsrc1_wgp_mode", RSRC1.bits(29, 1)),
    ("enable_mem_ordered", "compute_pgm_rsrc1_mem_ordered", RSRC1.bits(30, 1)),
    ("enable_fwd_progress", "compute_pgm_rsrc1_fwd_progress", RSRC1.bits(31, 1)),
    ("enable_sgpr_private_segment_wave_byte_offset", "compute_pgm_rsrc2_scratch_en", RSRC2.bits(0, 1)),
    ("user_sgpr_count", "compute_pgm_rsrc2_user_sgpr", RSRC2.bits(1, 5)),
    ("enable_trap_handler", "compute_pgm_rsrc2_trap_handler", RSRC2.bits(6, 1)),
    ("enable_sgpr_workgroup_id_x", "compute_pgm_rsrc2_tgid_x_en", RSRC2.bits(7, 1)),
    ("enable_sgpr_workgroup_id_y", "compute_pgm_rsrc2_tgid_y_en", RSRC2.bits(8, 1)),
    ("enable_sgpr_workgroup_id_z", "compute_pgm_rsrc2_tgid_z_en", RSRC2.bits(9, 1)),
    ("enable_sgpr_workgroup_info", "compute_pgm_rsrc2_tg_size_en", RSRC2.bits(10, 1)),
    ("enable_vgpr_workitem_id", "compute_pgm_rsrc2_tidig_comp_cnt", RSRC2.bits(11, 2)),
    ("enable_exception_msb", "compute_pgm_rsrc2_excp_en_msb", RSRC2.bits(13, 2)),
    ("granulated_lds_size", "compute_pgm_rsrc2_lds_size", RSRC2.bits(15, 9)),
    ("enable_exception", "compute_pgm_rsrc2_excp_en", RSRC2.bits(24, 7)),
    ("enable_sgpr_private_segment_buffer", "", PROPERTIES.bits(0, 1)),
    ("enable_sgpr_dispatch_ptr", "", PROPERTIES.bits(1, 1)),
    ("enable_sgpr_queue_ptr", "", PROPERTIES.bits(2, 1)),
    ("enable_sgpr_kernarg_segment_ptr", "", PROPERTIES.bits(3, 1)),
    ("enable_sgpr_dispatch_id", "", PROPERTIES.bits(4, 1)),
    ("enable_sgpr_flat_scratch_init", "", PROPERTIES.bits(5, 1)),
    ("enable_sgpr_private_segment_size", "", PROPERTIES.bits(6, 1)),
    ("enable_sgpr_grid_workgroup_count_x", "", PROPERTIES.bits(7, 1)),
    ("enable_sgpr_grid_workgroup_count_y", "", PROPERTIES.bits(8, 1)),
    ("enable_sgpr_grid_workgroup_count_z", "", PROPERTIES.bits(9, 1)),
    ("enable_wavefront_size32", "", PROPERTIES.bits(10, 1)),
    ("enable_ordered_append_gds", "", PROPERTIES.bits(16, 1)),
    ("private_element_size", "", PROPERTIES.bits(17, 2)),
    ("is_ptr64", "", PROPERTIES.bits(19, 1)),
    ("is_dynamic_callstack", "", PROPERTIES.bits(20, 1)),
    ("is_debug_enabled", "", PROPERTIES.bits(21, 1)),
    ("is_xnack_enabled", "", PROPERTIES.bits(22, 1)),
    ("workitem_private_segment_byte_size", "", whole(60, 4)),
    ("workgroup_group_segment_byte_size", "", whole(64, 4)),
    ("gds_segment_byte_size", "", whole(68, 4)),
    ("kernarg_segment_byte_size", "", whole(72, 8)),
    ("workgroup_fbarrier_count", "", whole(80, 4)),
    ("wavefront_sgpr_count", "", whole(84, 2)),
    ("workitem_vgpr_count", "", whole(86, 2)),
    ("reserved_vgpr_first", "", whole(88, 2)),
    ("reserved_vgpr_count", "", whole(90, 2)),
    ("reserved_sgpr_first", "", whole(92, 2)),
    ("reserved_sgpr_count", "", whole(94, 2)),
    ("debug_wavefront_private_segment_offset_sgpr", "", whole(96, 2)),
    ("debug_private_segment_buffer_sgpr", "", whole(98, 2)),
    ("kernarg_segment_alignment", "", whole(100, 1)),
    ("group_segment_alignment", "", whole(101, 1)),
    ("private_segment_alignment", "", whole(102, 1)),
    ("wavefront_size", "", whole(103, 1)),
    ("call_convention", "", whole(104, 4)),
    ("runtime_loader_kernel_symbol", "", whole(120, 8)),
];

/// Fields outside the two resource words that may wait for a symbol. They print as written.
const SYMBOLIC: [&str; 4] = [
    "is_dynamic_callstack",
    "workitem_private_segment_byte_size",
    "wavefront_sgpr_count",
    "workitem_vgpr_count",
];

pub struct KernelCodeField {
    pub name: &'static str,
    pub bits: BitField,
}

impl KernelCodeField {
    /// Finds a field by either of its names.
    pub fn named(name: &[u8]) -> Option<Self> {
        let mut fields = FIELDS.iter();
        let found =
            fields.find(|(own, other, _)| [own.as_bytes(), other.as_bytes()].contains(&name));
        found.map(|&(name, _, bits)| Self { name, bits })
    }

    /// Whether the field's value may wait for a symbol that is defined later.
    pub fn may_be_symbolic(&self) -> bool {
        [RSRC1, RSRC2].contains(&self.bits.word) || SYMBOLIC.contains(&self.name)
    }
}

#[derive(Default)]
pub struct KernelCode {
    pub record: Record,
    /// The expression of each field of [`SYMBOLIC`].
    written: [Option<Value>; SYMBOLIC.len()],
}

impl KernelCode {
    pub const SIZE: usize = 256;

    /// The structure with the target's defaults.
    pub fn new(settings: &Settings, symbols: &mut Symbols) -> Self {
        let (version, target) = (settings.isa_version(), &settings.target);
        let has_modes = target.has(Feature::WaveModes);
        let is_wave32 = target.has(Feature::Wavefrontsize32);
        let mut code = Self::default();
        for (name, value) in [
            ("amd_code_version_major", 1),
            ("amd_code_version_minor", 2),
            ("amd_machine_kind", 1),
            ("amd_machine_version_major", version.major.into()),
            ("amd_machine_version_minor", version.minor.into()),
            ("amd_machine_version_stepping", version.stepping.into()),
            ("kernel_code_entry_byte_offset", Self::SIZE as i64),
            ("enable_wgp_mode", (has_modes && !target.has(Feature::Cumode)).into()),
            ("enable_mem_ordered", has_modes.into()),
            ("enable_fwd_progress", has_modes.into()),
            ("enable_wavefront_size32", is_wave32.into()),
            ("kernarg_segment_alignment", 4),
            ("group_segment_alignment", 4),
            ("private_segment_alignment", 4),
            ("wavefront_size", if is_wave32 { 5 } else { 6 }),
            ("call_convention", -1),
        ] {
            code.set(name, Constant(value), symbols);
        }
        if has_modes {
            // A quirk of LLVM: `enable_fwd_progress` is the top bit of its word, and LLVM extends
            // it as a sign into the next word.
            code.record.set(RSRC2, Constant(u32::MAX.into()));
        }
        code
    }

    /// The fields' names, in the order of a listing.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FIELDS.iter().map(|&(name, ..)| name)
    }

    pub fn set(&mut self, name: &str, value: Value, symbols: &mut Symbols) {
        let Some(KernelCodeField { bits, .. }) = KernelCodeField::named(name.as_bytes()) else {
            return;
        };
        let as_written = SYMBOLIC.iter().position(|&known| known == name);
        as_written.into_iter().for_each(|index| self.written[index] = Some(value));
        if bits.is_whole() && as_written.is_some() {
            return self.record.set(bits.word, value);
        }
        let others = Constant(bits.word.whole().mask() & !bits.mask());
        let others = symbols.binary(self.record.get(bits.word), And, others);
        let masked = symbols.binary(value, And, Constant(bits.largest()));
        let shifted = symbols.binary(masked, ShiftLeft, Constant(bits.shift.into()));
        self.record.set(bits.word, symbols.binary(others, Or, shifted));
    }

    pub fn get(&self, name: &str, symbols: &mut Symbols) -> Value {
        let Some(KernelCodeField { bits, .. }) = KernelCodeField::named(name.as_bytes()) else {
            return Constant(0);
        };
        let as_written =
            SYMBOLIC.iter().position(|&known| known == name).and_then(|index| self.written[index]);
        let shifted =
            symbols.binary(self.record.get(bits.word), ShiftRight, Constant(bits.shift.into()));
        let value =
            as_written.unwrap_or_else(|| symbols.binary(shifted, And, Constant(bits.largest())));
        match simplified(value, symbols) {
            Constant(value) if name == "call_convention" => Constant((value as i32).into()),
            value => value,
        }
    }
}
