//! `.amdhsa_kernel`: reads the 64 bytes that tell the hardware how to start a kernel.

use std::ops::Range;

use hashbrown::HashMap;

use super::descriptor_fields::{
    self, ENTRY_OFFSET, FIELDS, Field, Needs, RSRC1, RSRC2, RSRC3, Storage,
};
use super::record::{Bits, Record};
use super::simplify::simplified;
use super::target_id::Setting;
use crate::program::assembler::Assembler;
use crate::program::directives::Mention;
use crate::program::object::Attribute;
use crate::syntax::BinaryOp::{Add, And, Divide, Multiply, Or, ShiftLeft, ShiftRight, Subtract};
use crate::syntax::Value::Constant;
use crate::syntax::{
    Error, Function, Loc, Node, Result, Specifier, Symbols, Token, UnaryOp, Value,
};
use crate::target::Feature;

const SIZE: usize = 64;
const VGPR_BLOCKS: Bits = RSRC1.bits(0, 6);
const SGPR_BLOCKS: Bits = RSRC1.bits(6, 4);
const ACCUM_OFFSET: Bits = RSRC3.bits(0, 6);
const NAMED_BARRIERS: Bits = RSRC3.bits(14, 3);

#[derive(Default)]
struct Descriptor {
    record: Record,
    /// The value of each directive that was written, and where it is.
    given: HashMap<&'static str, (Value, Range<Loc>)>,
    implied_user_sgprs: i64,
}

impl Descriptor {
    fn value_or(&self, name: &str, default: i64) -> Value {
        self.given
            .get(name)
            .map_or(Constant(default), |(value, _)| *value)
    }

    /// The value of a field that must be known when it is written, or 0.
    fn number(&self, name: &str) -> i64 {
        self.value_or(name, 0).constant().unwrap_or(0)
    }

    fn out_of_range(&self, name: &str) -> Error {
        out_of_range(self.given[name].1.clone())
    }

    fn set(&mut self, bits: Bits, value: Value, symbols: &mut Symbols) {
        if bits.is_whole() {
            return self.record.set(bits.word, value);
        }
        let others = match self.record.get(bits.word) {
            Constant(word) => Constant(word & !bits.mask()),
            word => {
                let mask = symbols.build(Node::Unary(UnaryOp::Not, Constant(bits.mask())));
                symbols.binary(word, And, mask)
            }
        };
        let shifted = symbols.binary(value, ShiftLeft, Constant(bits.shift.into()));
        self.record
            .set(bits.word, symbols.binary(others, Or, shifted));
    }

    fn get(&self, bits: Bits, symbols: &mut Symbols) -> Value {
        let word = self.record.get(bits.word);
        if bits.is_whole() {
            return word;
        }
        let masked = symbols.binary(word, And, Constant(bits.mask()));
        symbols.binary(masked, ShiftRight, Constant(bits.shift.into()))
    }
}

fn out_of_range(range: Range<Loc>) -> Error {
    Error::spanning(range, "value out of range")
}

/// How many blocks of `granule` registers are needed, less one, as the hardware counts them.
fn blocks(registers: Value, granule: i64, symbols: &mut Symbols) -> Value {
    let at_least_one = symbols.call(Function::Max, &[registers, Constant(1)]);
    let rounded = symbols.call(Function::AlignTo, &[at_least_one, Constant(granule)]);
    let count = symbols.binary(rounded, Divide, Constant(granule));
    symbols.binary(count, Subtract, Constant(1))
}

fn exceeds(value: Value, largest: i64) -> bool {
    value
        .constant()
        .is_some_and(|value| value as u64 > largest as u64)
}

impl Assembler<'_> {
    pub(super) fn kernel_descriptor(&mut self, at: Mention) -> Result {
        self.require_amdgcn()?;
        let name = self
            .cursor
            .eat_name()
            .ok_or_else(|| at.error("unknown directive"))?;
        let mut descriptor = self.default_descriptor();
        loop {
            let directive = self.field_name("expected .amdhsa_ directive or .end_amdhsa_kernel")?;
            if directive.text == b".end_amdhsa_kernel" {
                break;
            }
            self.descriptor_field(&mut descriptor, directive)?;
        }
        self.complete_descriptor(&mut descriptor)?;
        if self.is_listing() {
            self.print_descriptor(name, &descriptor);
        } else if self.object.is_some() {
            self.lay_down_descriptor(name, descriptor.record, at.loc);
        }
        Ok(())
    }

    fn default_descriptor(&mut self) -> Descriptor {
        let defaults = [
            ("float_denorm_mode_16_64", 3),
            ("dx10_clamp", 1),
            ("ieee_mode", 1),
            ("system_sgpr_workgroup_id_x", 1),
            (
                "wavefront_size32",
                self.has(Feature::Wavefrontsize32).into(),
            ),
            (
                "workgroup_processor_mode",
                (!self.has(Feature::Cumode)).into(),
            ),
            ("memory_ordered", 1),
            ("forward_progress", 1),
            ("tg_split", self.has(Feature::Tgsplit).into()),
        ];
        let mut descriptor = Descriptor::default();
        for (name, value) in defaults {
            let field = descriptor_fields::named(name.as_bytes())
                .filter(|it| self.lack(it.needs).is_none());
            if let Some(bits) = field.and_then(Field::bits) {
                descriptor.set(bits, Constant(value), &mut self.cursor.symbols);
            }
        }
        descriptor
    }

    /// Why the GPU has not what a field needs, if it has not.
    fn lack(&self, needs: Needs) -> Option<String> {
        let major = self.amdgpu.version.major;
        let is_architected = self.has(Feature::ArchitectedFlatScratch);
        let why = match needs {
            Needs::Gfx(since) if major < since => format!("requires gfx{since}+"),
            Needs::ManualScratchSinceGfx7 => {
                return self.lack(Needs::Gfx(7)).or(self.lack(Needs::ManualScratch));
            }
            Needs::Gfx10Or11 if !(10..=11).contains(&major) => "requires gfx10 or gfx11".to_owned(),
            Needs::BeforeGfx12 if major >= 12 => "unsupported on gfx12+".to_owned(),
            Needs::Gfx90a if !self.has(Feature::Gfx90aInsts) => "requires gfx90a+".to_owned(),
            Needs::Preloading if !self.has(Feature::KernargPreload) => {
                "requires gfx90a+".to_owned()
            }
            Needs::Gfx1250 if !self.has(Feature::Gfx1250Insts) => "requires gfx1250+".to_owned(),
            Needs::WorkgroupProcessors if major < 10 || self.has(Feature::Gfx1250Insts) => {
                format!("unsupported on {}", self.settings.target.gpu().name)
            }
            Needs::ArchitectedScratch if !is_architected => {
                "is not supported without architected flat scratch".to_owned()
            }
            Needs::ManualScratch if is_architected => {
                "is not supported with architected flat scratch".to_owned()
            }
            _ => return None,
        };
        Some(format!("directive {why}"))
    }

    /// The bits of a field on this GPU.
    fn bits_of(&self, field: &Field) -> Option<Bits> {
        let is_narrower = field.name == "inst_pref_size" && self.amdgpu.version.major == 11;
        field.bits().map(|bits| {
            if is_narrower {
                Bits { width: 6, ..bits }
            } else {
                bits
            }
        })
    }

    fn descriptor_field(&mut self, descriptor: &mut Descriptor, directive: Token) -> Result {
        let field = directive
            .text
            .strip_prefix(b".amdhsa_")
            .and_then(descriptor_fields::named);
        if field.is_some_and(|field| descriptor.given.contains_key(field.name)) {
            return Err(self.cursor.error(".amdhsa_ directives cannot be repeated"));
        }
        let start = self.cursor.loc();
        let value = self.expression()?;
        let range = start..self.cursor.loc();
        if value.constant().is_some_and(i64::is_negative) {
            return Err(out_of_range(range));
        }
        let fail = |why: String| Err(Error::spanning(directive.loc..directive.end(), why));
        let Some(field) = field else {
            return fail("unknown .amdhsa_kernel directive".into());
        };
        let lacks_scratch = field.needs == Needs::ManualScratch && self.lack(field.needs).is_some();
        let must_be_known = matches!(field.storage, Storage::UserSgprs(..) | Storage::Known(_))
            || field.name == "user_sgpr_count";
        if must_be_known && value.constant().is_none() && !lacks_scratch {
            return fail("directive should have resolvable expression".into());
        }
        if let Some(why) = self.lack(field.needs) {
            return fail(why);
        }
        let bits = self.bits_of(field);
        let largest = match field.name {
            "user_sgpr_kernarg_preload_length" => self.most_user_sgprs(),
            "reserve_vcc" | "reserve_flat_scratch" | "reserve_xnack_mask" => 1,
            // LLVM lets a larger count spill into the bits above.
            "named_barrier_count" => NAMED_BARRIERS.largest(),
            _ => bits.map_or(i64::MAX, Bits::largest),
        };
        if exceeds(value, largest) {
            return Err(out_of_range(range));
        }
        if field.name == "reserve_xnack_mask"
            && (value.constant() == Some(1)) != self.xnack().may_be_on()
        {
            return fail(".amdhsa_reserve_xnack_mask does not match target id".into());
        }
        if let (Storage::UserSgprs(_, each), Constant(count)) = (field.storage, value) {
            descriptor.implied_user_sgprs += each * count;
        }
        if let Some(bits) = bits {
            descriptor.set(bits, value, &mut self.cursor.symbols);
        }
        descriptor.given.insert(field.name, (value, range));
        Ok(())
    }

    fn most_user_sgprs(&self) -> i64 {
        if self.has(Feature::Gfx1250Insts) {
            32
        } else {
            16
        }
    }

    fn user_sgpr_bits(&self) -> Bits {
        RSRC2.bits(
            1,
            if self.has(Feature::Gfx1250Insts) {
                6
            } else {
                5
            },
        )
    }

    fn required(&self, descriptor: &Descriptor, name: &str) -> Result<Value> {
        let missing = || {
            self.cursor
                .error(format!(".amdhsa_{name} directive is required"))
        };
        descriptor
            .given
            .get(name)
            .map(|(value, _)| *value)
            .ok_or_else(missing)
    }

    fn check(&self, is_broken: bool, why: &'static str) -> Result {
        if is_broken {
            Err(self.cursor.error(why))
        } else {
            Ok(())
        }
    }

    /// Works out the bits that depend on several fields, and checks that the fields agree.
    fn complete_descriptor(&mut self, descriptor: &mut Descriptor) -> Result {
        let vgprs = self.required(descriptor, "next_free_vgpr")?;
        let sgprs = self.required(descriptor, "next_free_sgpr")?;
        let user_sgprs = descriptor.value_or("user_sgpr_count", descriptor.implied_user_sgprs);
        let preloaded = descriptor.number("user_sgpr_kernarg_preload_length");
        if preloaded > 0 {
            let sgprs = self
                .cursor
                .symbols
                .call(Function::Max, &[sgprs, user_sgprs]);
            descriptor
                .given
                .entry("next_free_sgpr")
                .and_modify(|(value, _)| *value = sgprs);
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
        let is_wave32 = descriptor.value_or(
            "wavefront_size32",
            self.has(Feature::Wavefrontsize32).into(),
        ) != Constant(0);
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
        if is_too_many {
            Err(descriptor.out_of_range("next_free_sgpr"))
        } else {
            Ok(allocated)
        }
    }

    fn place_accumulators(&mut self, descriptor: &mut Descriptor, vgprs: Value) -> Result {
        let offset = self.required(descriptor, "accum_offset")?;
        if let Constant(offset) = offset {
            let why = "accum_offset should be in range [4..256] in increments of 4";
            self.check(!(4..=256).contains(&offset) || offset % 4 != 0, why)?;
            let is_beyond = vgprs
                .constant()
                .is_some_and(|vgprs| offset - 4 >= vgprs.max(1));
            self.check(is_beyond, "accum_offset exceeds total VGPR allocation")?;
        }
        let symbols = &mut self.cursor.symbols;
        let quads = symbols.binary(offset, Divide, Constant(4));
        descriptor.set(
            ACCUM_OFFSET,
            symbols.binary(quads, Subtract, Constant(1)),
            symbols,
        );
        Ok(())
    }

    fn print_descriptor(&mut self, name: &[u8], descriptor: &Descriptor) {
        self.write(&[&"\t.amdhsa_kernel ", &name, &"\n"]);
        for field in FIELDS {
            if let Some(value) = self.printed_value(field, descriptor) {
                let value = simplified(value, &mut self.cursor.symbols);
                self.write(&[&"\t\t.amdhsa_", &field.name, &" ", &value, &"\n"]);
            }
        }
        self.write(&[&"\t.end_amdhsa_kernel\n"]);
    }

    /// What the record says of a field, if this GPU and code object version show it.
    fn printed_value(&mut self, field: &Field, descriptor: &Descriptor) -> Option<Value> {
        let (version, xnack) = (self.amdgpu.code_object_version, self.xnack());
        let bits = match field.name {
            _ if self.lack(field.needs).is_some() => return None,
            "uses_dynamic_stack" if version < 5 => return None,
            "reserve_xnack_mask" => {
                let is_shown = (4..=5).contains(&version) && xnack != Setting::Unsupported;
                return is_shown.then_some(Constant(xnack.may_be_on().into()));
            }
            "user_sgpr_count" => self.user_sgpr_bits(),
            "named_barrier_count" => NAMED_BARRIERS,
            "accum_offset" => {
                let symbols = &mut self.cursor.symbols;
                let stored = descriptor.get(ACCUM_OFFSET, symbols);
                let quads = symbols.binary(stored, Add, Constant(1));
                return Some(symbols.binary(quads, Multiply, Constant(4)));
            }
            name => match self.bits_of(field) {
                Some(bits) => bits,
                None => return Some(descriptor.value_or(name, 1)),
            },
        };
        Some(descriptor.get(bits, &mut self.cursor.symbols))
    }

    fn lay_down_descriptor(&mut self, name: &[u8], mut record: Record, loc: Loc) {
        let symbols = &mut self.cursor.symbols;
        let (kernel, descriptor) = (
            symbols.intern(name),
            symbols.intern(&[name, b".kd"].concat()),
        );
        let (entry, here) = (
            symbols.specified(kernel, Some(Specifier::Rel64)),
            symbols.reference(descriptor),
        );
        record.set(ENTRY_OFFSET, symbols.binary(entry, Subtract, here));
        if let Some(object) = &mut self.object {
            object
                .symbols
                .link_descriptor(descriptor, kernel, symbols[kernel].is_defined());
        }
        self.describe(descriptor, Attribute::Size(Constant(SIZE as i64)));
        self.define_label(descriptor, loc);
        self.lay_down(&record, SIZE, loc);
    }
}
