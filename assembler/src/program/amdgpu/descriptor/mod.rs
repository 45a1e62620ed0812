//! `.amdhsa_kernel`: reads the 64 bytes that tell the hardware how to start a kernel.

mod allocation;
mod fields;
mod output;

use std::ops::Range;

use hashbrown::HashMap;

use self::fields::{Field, Needs, RSRC1, RSRC2, RSRC3, Storage};
use super::record::{Bits, Record};
use crate::program::assembler::Assembler;
use crate::program::directives::Mention;
use crate::syntax::BinaryOp::{And, Or, ShiftLeft, ShiftRight};
use crate::syntax::Value::Constant;
use crate::syntax::{Error, Loc, Node, Result, Symbols, Token, UnaryOp, Value};
use crate::target::Feature;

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
        self.given.get(name).map_or(Constant(default), |(value, _)| *value)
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
        self.record.set(bits.word, symbols.binary(others, Or, shifted));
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

fn exceeds(value: Value, largest: i64) -> bool {
    value.constant().is_some_and(|value| value as u64 > largest as u64)
}

impl Assembler<'_> {
    pub(super) fn kernel_descriptor(&mut self, at: Mention) -> Result {
        self.require_amdgcn()?;
        let name = self.cursor.eat_name().ok_or_else(|| at.error("unknown directive"))?;
        self.spend_on_slow_work(at.loc)?;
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
            ("wavefront_size32", self.has(Feature::Wavefrontsize32).into()),
            ("workgroup_processor_mode", (!self.has(Feature::Cumode)).into()),
            ("memory_ordered", 1),
            ("forward_progress", 1),
            ("tg_split", self.has(Feature::Tgsplit).into()),
        ];
        let mut descriptor = Descriptor::default();
        for (name, value) in defaults {
            let field = fields::named(name.as_bytes()).filter(|it| self.lack(it.needs).is_none());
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
        field.bits().map(|bits| if is_narrower { Bits { width: 6, ..bits } } else { bits })
    }

    fn descriptor_field(&mut self, descriptor: &mut Descriptor, directive: Token) -> Result {
        let field = directive.text.strip_prefix(b".amdhsa_").and_then(fields::named);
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
        if self.has(Feature::Gfx1250Insts) { 32 } else { 16 }
    }

    fn user_sgpr_bits(&self) -> Bits {
        RSRC2.bits(1, if self.has(Feature::Gfx1250Insts) { 6 } else { 5 })
    }
}
