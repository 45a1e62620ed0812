//! `.amd_kernel_code_t`: the 256 bytes that precede a kernel's code outside HSA.

use super::record::{Bits, Record, Word};
use super::simplify::simplified;
use crate::program::assembler::Assembler;
use crate::syntax::BinaryOp::{And, Or, ShiftLeft, ShiftRight};
use crate::syntax::Value::Constant;
use crate::syntax::{Error, Loc, Result, Symbols, TokenKind, Value};
use crate::target::Feature;

const SIZE: usize = 256;
const RSRC1: Word = Word::at(48, 4);
const RSRC2: Word = Word::at(52, 4);
const PROPERTIES: Word = Word::at(56, 4);

const fn whole(offset: u8, size: u8) -> Bits {
    Word::at(offset, size).whole()
}

/// Each field's name, its other name if it has one, and its bits, in the order of printing.
#[rustfmt::skip]
const FIELDS: &[(&str, &str, Bits)] = &[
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

fn named(name: &[u8]) -> Option<(&'static str, Bits)> {
    let found = FIELDS
        .iter()
        .find(|(first, other, _)| [first.as_bytes(), other.as_bytes()].contains(&name));
    found.map(|&(name, _, bits)| (name, bits))
}

#[derive(Default)]
struct KernelCode {
    record: Record,
    written: [Option<Value>; SYMBOLIC.len()],
}

impl KernelCode {
    fn set(&mut self, name: &str, value: Value, symbols: &mut Symbols) {
        let Some((_, bits)) = named(name.as_bytes()) else {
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

    fn get(&self, name: &str, symbols: &mut Symbols) -> Value {
        let Some((_, bits)) = named(name.as_bytes()) else {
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

impl Assembler<'_> {
    pub(super) fn kernel_code(&mut self) -> Result {
        self.spend_on_slow_work(self.cursor.loc())?;
        let mut code = self.default_kernel_code();
        loop {
            match self.field_name("expected value identifier or .end_amd_kernel_code_t")?.text {
                b".end_amd_kernel_code_t" => break,
                b"max_scratch_backing_memory_byte_size" => _ = self.cursor.take_rest(),
                name => self.kernel_code_field(&mut code, name)?,
            }
        }
        self.check_kernel_modes(&code);
        if self.object.is_some() {
            self.lay_down(&code.record, SIZE, self.cursor.loc());
            return Ok(());
        }
        self.write(&[&"\t.amd_kernel_code_t\n"]);
        for (name, ..) in FIELDS {
            let value = code.get(name, &mut self.cursor.symbols);
            self.write(&[&"\t\t", name, &" = ", &value, &"\n"]);
        }
        self.write(&[&"\t.end_amd_kernel_code_t\n"]);
        Ok(())
    }

    fn default_kernel_code(&mut self) -> KernelCode {
        let version = self.amdgpu.version;
        let is_gfx10 = version.major >= 10;
        let is_wave32 = self.has(Feature::Wavefrontsize32);
        let mut code = KernelCode::default();
        for (name, value) in [
            ("amd_code_version_major", 1),
            ("amd_code_version_minor", 2),
            ("amd_machine_kind", 1),
            ("amd_machine_version_major", version.major.into()),
            ("amd_machine_version_minor", version.minor.into()),
            ("amd_machine_version_stepping", version.stepping.into()),
            ("kernel_code_entry_byte_offset", SIZE as i64),
            ("enable_wgp_mode", (is_gfx10 && !self.has(Feature::Cumode)).into()),
            ("enable_mem_ordered", is_gfx10.into()),
            ("enable_fwd_progress", is_gfx10.into()),
            ("enable_wavefront_size32", is_wave32.into()),
            ("kernarg_segment_alignment", 4),
            ("group_segment_alignment", 4),
            ("private_segment_alignment", 4),
            ("wavefront_size", if is_wave32 { 5 } else { 6 }),
            ("call_convention", -1),
        ] {
            code.set(name, Constant(value), &mut self.cursor.symbols);
        }
        if is_gfx10 {
            // LLVM's default, where the sign of `enable_fwd_progress` runs into the next word.
            code.record.set(RSRC2, Constant(u32::MAX.into()));
        }
        code
    }

    fn kernel_code_field(&mut self, code: &mut KernelCode, written: &[u8]) -> Result {
        let Some((name, bits)) = named(written) else {
            let name = String::from_utf8_lossy(written);
            return Err(self
                .cursor
                .error(format!("unexpected amd_kernel_code_t field name {name}")));
        };
        self.cursor.expect(TokenKind::Equal, "expected '='")?;
        let may_wait = [RSRC1, RSRC2].contains(&bits.word) || SYMBOLIC.contains(&name);
        let value =
            if may_wait { self.expression() } else { self.absolute_expression().map(Constant) };
        let value = value.map_err(|error| {
            self.cursor.report(error);
            self.cursor.error(if may_wait {
                "Could not parse expression"
            } else {
                "integer absolute expression expected"
            })
        })?;
        code.set(name, value, &mut self.cursor.symbols);
        // A field that is written again and again deepens the expression of its word each time.
        self.cursor.symbols.check_height(code.record.get(bits.word), self.cursor.loc())?;
        self.end_statement()?;
        let (setting, is_wave32) = match (name, value.constant().map(|it| it & bits.largest())) {
            ("enable_wavefront_size32", Some(setting)) => (setting, setting == 1),
            ("wavefront_size", Some(setting @ (5 | 6))) => (setting, setting == 5),
            _ => return Ok(()),
        };
        let problem = match is_wave32 {
            true if !self.has(Feature::Gfx10Insts) => "is only allowed on GFX10+",
            true if !self.has(Feature::Wavefrontsize32) => "requires +WavefrontSize32",
            false if !self.has(Feature::Wavefrontsize64) => "requires +WavefrontSize64",
            _ => return Ok(()),
        };
        let error = Error::new(self.next_loc(), format!("{name}={setting} {problem}"));
        Err(error)
    }

    fn check_kernel_modes(&mut self, code: &KernelCode) {
        let removed = self.has(Feature::Gfx12Insts).then_some("is not allowed on GFX12+");
        let added = (!self.has(Feature::Gfx10Insts)).then_some("is only allowed on GFX10+");
        let modes = [
            ("enable_dx10_clamp", removed),
            ("enable_ieee_mode", removed),
            ("enable_wgp_mode", added),
            ("enable_mem_ordered", added),
            ("enable_fwd_progress", added),
        ];
        let symbols = &mut self.cursor.symbols;
        let mut refused = modes.into_iter().filter_map(|(name, problem)| Some((name, problem?)));
        if let Some((name, problem)) =
            refused.find(|(name, _)| code.get(name, symbols) == Constant(1))
        {
            self.complain(Error::new(Loc::UNKNOWN, format!("{name}=1 {problem}")));
        }
    }
}
