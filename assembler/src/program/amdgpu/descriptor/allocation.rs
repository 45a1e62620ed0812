//! Works out the registers that a kernel is given, and checks that its fields agree.

use super::{ACCUM_OFFSET, Descriptor, NAMED_BARRIERS, SGPR_BLOCKS, VGPR_BLOCKS, exceeds};
use crate::program::assembler::Assembler;
use crate::syntax::BinaryOp::{Add, Divide, Subtract};
use crate::syntax::Value::Constant;
use crate::syntax::{Function, Node, Result, Symbols, Value};
use crate::target::Feature;

/// How many blocks of `granule` registers are needed, less one, as the hardware counts them.
fn blocks(registers: Value, granule: i64, symbols: &mut Symbols) -> Value {
    let at_least_one = symbols.call(Function::Max, &[registers, Constant(1)]);
    let rounded = symbols.call(Function::AlignTo, &[at_least_one, Constant(granule)]);
    let count = symbols.binary(rounded, Divide, Constant(granule));
    symbols.binary(count, Subtract, Constant(1))
}

impl Assembler<'_> {
    fn required(&self, descriptor: &Descriptor, name: &str) -> Result<Value> {
        let missing = || self.cursor.error(format!(".amdhsa_{name} directive is required"));
        descriptor.given.get(name).map(|(value, _)| *value).ok_or_else(missing)
    }

    fn check(&self, is_broken: bool, why: &'static str) -> Result {
        if is_broken { Err(self.cursor.error(why)) } else { Ok(()) }
    }

    /// Works out the bits that depend on several fields, and checks that the fields agree.
    pub(super) fn complete_descriptor(&mut self, descriptor: &mut Descriptor) -> Result {
        let vgprs = self.required(descriptor, "next_free_vgpr")?;
        let sgprs = self.required(descriptor, "next_free_sgpr")?;
        let user_sgprs = descriptor.value_or("user_sgpr_count", descriptor.implied_user_sgprs);
        let preloaded = descriptor.number("user_sgpr_kernarg_preload_length");
        if preloaded > 0 {
            let sgprs = self.cursor.symbols.call(Function::Max, &[sgprs, user_sgprs]);
            descriptor.given.entry("next_free_sgpr").and_modify(|(value, _)| *value = sgprs);
        }
        let vgpr_blocks = self.allocate_registers(descriptor)?;

        let is_too_few = user_sgprs.constant() < Some(descriptor.implied_user_sgprs);
        self.check(
            is_too_few,
            "amdgpu_user_sgpr_count smaller than than implied by enabled user SGPRs",
        )?;
        self.check(
            exceeds(user_sgprs, self.user_sgpr_bits().largest()),
            "too many user SGPRs enabled",
        )?;
        descriptor.set(self.user_sgpr_bits(), user_sgprs, &mut self.cursor.symbols);

        let kernarg_size = descriptor.value_or("kernarg_size", 0).constant();
        let kernarg_size =
            kernarg_size.ok_or_else(|| self.cursor.error("Kernarg size should be resolvable"))?;
        let preload_end = 4 * (preloaded + descriptor.number("user_sgpr_kernarg_preload_offset"));
        let overruns = preloaded > 0 && kernarg_size > 0 && preload_end > kernarg_size;
        self.check(
            overruns,
            "Kernarg preload length + offset is larger than the kernarg segment size",
        )?;

        if self.has(Feature::Gfx90aInsts) {
            self.place_accumulators(descriptor, vgprs)?;
        }
        if self.has(Feature::Gfx1250Insts) {
            descriptor.set(
                NAMED_BARRIERS,
                descriptor.value_or("named_barrier_count", 0),
                &mut self.cursor.symbols,
            );
        }
        let shared = descriptor.number("shared_vgpr_count");
        let is_wave32 = descriptor.number("wavefront_size32") != 0;
        self.check(
            shared > 0 && is_wave32,
            "shared_vgpr_count directive not valid on wavefront size 32",
        )?;
        let why = "shared_vgpr_count*2 + compute_pgm_rsrc1.GRANULATED_WORKITEM_VGPR_COUNT cannot exceed 63\n";
        self.check(exceeds(vgpr_blocks, 63 - 2 * shared), why)
    }

    /// Sets how many blocks of registers a wave gets, and gives the number for VGPRs.
    fn allocate_registers(&mut self, descriptor: &mut Descriptor) -> Result<Value> {
        let sgprs = self.total_sgprs(descriptor)?;
        let is_wave32 = descriptor
            .value_or("wavefront_size32", self.has(Feature::Wavefrontsize32).into())
            != Constant(0);
        let granule = match self.has(Feature::Gfx90aInsts) {
            true => 8,
            false => {
                4 << u8::from(is_wave32) << u8::from(self.has(Feature::Has1024AddressableVgprs))
            }
        };
        let symbols = &mut self.cursor.symbols;
        let vgpr_blocks = blocks(descriptor.value_or("next_free_vgpr", 0), granule, symbols);
        let sgpr_blocks = blocks(sgprs, 8, symbols);
        for (bits, blocks, name) in [
            (VGPR_BLOCKS, vgpr_blocks, "next_free_vgpr"),
            (SGPR_BLOCKS, sgpr_blocks, "next_free_sgpr"),
        ] {
            if exceeds(blocks, bits.largest()) {
                return Err(descriptor.out_of_range(name));
            }
            descriptor.set(bits, blocks, symbols);
        }
        Ok(vgpr_blocks)
    }

    /// The SGPRs to allocate, the special ones included. From gfx10 on a wave always has all.
    fn total_sgprs(&mut self, descriptor: &Descriptor) -> Result<Value> {
        const WITH_INIT_BUG: i64 = 96;
        let (major, has_bug) = (self.amdgpu.version.major, self.has(Feature::SgprInitBug));
        let xnack = Constant(self.xnack().may_be_on().into());
        let symbols = &mut self.cursor.symbols;
        let own = descriptor.value_or("next_free_sgpr", 0);
        let reserved = [
            descriptor.value_or("reserve_vcc", 1),
            descriptor.value_or("reserve_flat_scratch", 1),
            xnack,
        ];
        let extra = symbols.build(Node::Call(Function::ExtraSgprs, reserved.into()));
        let total = symbols.binary(own, Add, extra);
        let total = symbols.absolute(total).map_or(total, Constant);
        let (is_too_many, allocated) = match major {
            10.. => (false, Constant(0)),
            _ if has_bug => (exceeds(total, WITH_INIT_BUG), Constant(WITH_INIT_BUG)),
            8.. => (exceeds(own, 102), total),
            _ => (exceeds(total, 104), total),
        };
        if is_too_many { Err(descriptor.out_of_range("next_free_sgpr")) } else { Ok(allocated) }
    }

    fn place_accumulators(&mut self, descriptor: &mut Descriptor, vgprs: Value) -> Result {
        let offset = self.required(descriptor, "accum_offset")?;
        if let Constant(offset) = offset {
            let why = "accum_offset should be in range [4..256] in increments of 4";
            self.check(!(4..=256).contains(&offset) || offset % 4 != 0, why)?;
            let is_beyond = vgprs.constant().is_some_and(|vgprs| offset - 4 >= vgprs.max(1));
            self.check(is_beyond, "accum_offset exceeds total VGPR allocation")?;
        }
        let symbols = &mut self.cursor.symbols;
        let quads = symbols.binary(offset, Divide, Constant(4));
        descriptor.set(ACCUM_OFFSET, symbols.binary(quads, Subtract, Constant(1)), symbols);
        Ok(())
    }
}
