//! Works out the registers that a kernel is given, and checks that its descriptor's fields agree.

use std::ops::Range;

use crate::descriptor::{Field, SGPR_GRANULE, max_user_sgprs, vgpr_granule};
use crate::program::amdgpu::{KernelDescriptor, Mode};
use crate::program::parser::Parser;
use crate::syntax::BinaryOp::{Add, Divide, Subtract};
use crate::syntax::Value::Constant;
use crate::syntax::{Error, Function, Loc, Node, Result, Symbols, Value};
use crate::target::{Feature, Target};

/// An `.amdhsa_kernel` block that is being read.
pub(super) struct Block {
    pub descriptor: KernelDescriptor,
    /// How many user SGPRs the directives so far make the hardware load.
    pub user_sgprs: i64,
    /// Where the operands of `.amdhsa_next_free_vgpr` and `.amdhsa_next_free_sgpr` are written.
    pub vgpr_operand: Range<Loc>,
    pub sgpr_operand: Range<Loc>,
}

impl Block {
    pub fn new(target: &Target, symbols: &mut Symbols) -> Self {
        let descriptor = KernelDescriptor::new(target, symbols);
        Self {
            descriptor,
            user_sgprs: 0,
            vgpr_operand: Range::default(),
            sgpr_operand: Range::default(),
        }
    }

    /// The value of a field that must be known when it is written, or 0.
    fn number(&self, field: Field) -> i64 {
        self.descriptor.written_or(field, 0).constant().unwrap_or(0)
    }

    fn required(&self, field: Field, parser: &Parser) -> Result<Value> {
        let missing = || format!(".amdhsa_{} directive is required", field.name());
        self.descriptor.written(field).ok_or_else(|| parser.cursor.error(missing()))
    }

    /// Sets the bits of a derived field. It is false if the value does not fit.
    fn store(&mut self, field: Field, value: Value, parser: &mut Parser) -> bool {
        let Some(bits) = field.row(&parser.settings.target).bits else { return true };
        self.descriptor.set_bits(bits, value, &mut parser.cursor.symbols);
        !exceeds(value, bits.largest())
    }

    fn overwrite(&mut self, field: Field, value: Value, parser: &mut Parser) {
        self.descriptor.write(
            field.row(&parser.settings.target),
            value,
            &mut parser.cursor.symbols,
        );
    }
}

pub(super) fn out_of_range(range: Range<Loc>) -> Error {
    Error::spanning(range, "value out of range")
}

pub(super) fn exceeds(value: Value, largest: i64) -> bool {
    value.constant().is_some_and(|value| value as u64 > largest as u64)
}

fn refuse_if(is_broken: bool, why: &'static str, parser: &Parser) -> Result {
    if is_broken { Err(parser.cursor.error(why)) } else { Ok(()) }
}

/// Works out the bits that depend on several fields, and checks that the fields agree.
pub(super) fn complete(parser: &mut Parser, mut block: Block) -> Result<KernelDescriptor> {
    let target = &parser.settings.target;
    let vgprs = block.required(Field::NextFreeVgpr, parser)?;
    let mut sgprs = block.required(Field::NextFreeSgpr, parser)?;
    let user_sgprs = block.descriptor.written_or(Field::UserSgprCount, block.user_sgprs);
    if block.number(Field::UserSgprKernargPreloadLength) > 0 {
        sgprs = parser.cursor.symbols.call(Function::Max, &[sgprs, user_sgprs]);
        block.overwrite(Field::NextFreeSgpr, sgprs, parser);
    }
    let xnack = parser.amdgpu.target_id.setting(Mode::Xnack).may_be_on();
    block.overwrite(Field::ReserveXnackMask, Constant(xnack.into()), parser);
    limit_user_sgprs(parser, user_sgprs)?;
    let vgpr_blocks = allocate_registers(parser, &mut block, vgprs, sgprs)?;

    store_user_sgprs(parser, &mut block, user_sgprs)?;
    check_preloading(parser, &block)?;

    let has = |field: Field| field.row(target).is_supported(target);
    if has(Field::AccumOffset) {
        place_accumulators(parser, &mut block, vgprs)?;
    }
    if has(Field::NamedBarrierCount) {
        let count = block.descriptor.written_or(Field::NamedBarrierCount, 0);
        block.store(Field::NamedBarrierCount, count, parser);
    }
    check_shared_vgprs(parser, &block, vgpr_blocks)?;
    Ok(block.descriptor)
}

fn limit_user_sgprs(parser: &Parser, count: Value) -> Result {
    let (target, most) = (&parser.settings.target, max_user_sgprs(&parser.settings.target));
    match count {
        Constant(count) if count > most && target.has(Feature::UserSgprsAreLimited) => {
            let why = format!(
                "too many user SGPRs enabled, found {count}, but only {most} are supported."
            );
            Err(parser.cursor.error(why))
        }
        _ => Ok(()),
    }
}

fn store_user_sgprs(parser: &mut Parser, block: &mut Block, count: Value) -> Result {
    let why = if parser.settings.target.has(Feature::UserSgprsAreLimited) {
        "amdgpu_user_sgpr_count smaller than implied by enabled user SGPRs"
    } else {
        "amdgpu_user_sgpr_count smaller than than implied by enabled user SGPRs"
    };
    refuse_if(count.constant() < Some(block.user_sgprs), why, parser)?;
    let fits = block.store(Field::UserSgprCount, count, parser);
    refuse_if(!fits, "too many user SGPRs enabled", parser)
}

/// Sets how many blocks of registers a wave gets, and gives the number for VGPRs.
fn allocate_registers(
    parser: &mut Parser,
    block: &mut Block,
    vgprs: Value,
    sgprs: Value,
) -> Result<Value> {
    let (target, symbols) = (&parser.settings.target, &mut parser.cursor.symbols);
    let sgprs = total_sgprs(&block.descriptor, sgprs, target, symbols);
    let sgprs = sgprs.ok_or_else(|| out_of_range(block.sgpr_operand.clone()))?;
    let default = target.has(Feature::Wavefrontsize32).into();
    let is_wave32 = block.descriptor.written_or(Field::WavefrontSize32, default) != Constant(0);
    let vgpr_blocks = blocks(vgprs, vgpr_granule(target, is_wave32), symbols);
    let sgpr_blocks = blocks(sgprs, SGPR_GRANULE, symbols);
    if !block.store(Field::NextFreeVgpr, vgpr_blocks, parser) {
        return Err(out_of_range(block.vgpr_operand.clone()));
    }
    if !block.store(Field::NextFreeSgpr, sgpr_blocks, parser) {
        return Err(out_of_range(block.sgpr_operand.clone()));
    }
    Ok(vgpr_blocks)
}

/// How many blocks of `granule` registers are needed, less one, as the hardware counts them.
fn blocks(registers: Value, granule: i64, symbols: &mut Symbols) -> Value {
    let at_least_one = symbols.call(Function::Max, &[registers, Constant(1)]);
    let rounded = symbols.call(Function::AlignTo, &[at_least_one, Constant(granule)]);
    let count = symbols.binary(rounded, Divide, Constant(granule));
    symbols.binary(count, Subtract, Constant(1))
}

/// The SGPRs to allocate: the kernel's `own`, and those that hold special registers. `None` if the
/// GPU has not so many.
fn total_sgprs(
    descriptor: &KernelDescriptor,
    own: Value,
    target: &Target,
    symbols: &mut Symbols,
) -> Option<Value> {
    /// A GPU with this bug starts a wave correctly only with exactly this many.
    const WITH_INIT_BUG: i64 = 96;
    let reserved = [Field::ReserveVcc, Field::ReserveFlatScratch, Field::ReserveXnackMask];
    let reserved = reserved.map(|field| descriptor.written_or(field, 1));
    let extra = symbols.build(Node::Call(Function::ExtraSgprs, reserved.into()));
    let total = symbols.binary(own, Add, extra);
    let total = symbols.absolute(total).map_or(total, Constant);
    let (is_too_many, allocated) = if target.has(Feature::FixedSgprAllocation) {
        (false, Constant(0))
    } else if target.has(Feature::SgprInitBug) {
        (exceeds(total, WITH_INIT_BUG), Constant(WITH_INIT_BUG))
    } else if target.has(Feature::SpecialSgprsAreExtra) {
        (exceeds(own, 102), total)
    } else {
        (exceeds(total, 104), total)
    };
    (!is_too_many).then_some(allocated)
}

/// The arguments that are loaded into SGPRs must lie within the kernel's arguments.
fn check_preloading(parser: &Parser, block: &Block) -> Result {
    let size = block.descriptor.written_or(Field::KernargSize, 0).constant();
    let size = size.ok_or_else(|| parser.cursor.error("Kernarg size should be resolvable"))?;
    let length = block.number(Field::UserSgprKernargPreloadLength);
    let end = 4 * (length + block.number(Field::UserSgprKernargPreloadOffset));
    let why = "Kernarg preload length + offset is larger than the kernarg segment size";
    refuse_if(length > 0 && size > 0 && end > size, why, parser)
}

/// Where AGPRs and VGPRs are one file, the descriptor says where the AGPRs start.
fn place_accumulators(parser: &mut Parser, block: &mut Block, vgprs: Value) -> Result {
    let offset = block.required(Field::AccumOffset, parser)?;
    if let Constant(offset) = offset {
        let why = "accum_offset should be in range [4..256] in increments of 4";
        refuse_if(!(4..=256).contains(&offset) || offset % 4 != 0, why, parser)?;
        let is_beyond = vgprs.constant().is_some_and(|vgprs| offset - 4 >= vgprs.max(1));
        refuse_if(is_beyond, "accum_offset exceeds total VGPR allocation", parser)?;
    }
    let symbols = &mut parser.cursor.symbols;
    let quads = symbols.binary(offset, Divide, Constant(4));
    let stored = symbols.binary(quads, Subtract, Constant(1));
    block.store(Field::AccumOffset, stored, parser);
    Ok(())
}

fn check_shared_vgprs(parser: &Parser, block: &Block, vgpr_blocks: Value) -> Result {
    let shared = block.number(Field::SharedVgprCount);
    let why = "shared_vgpr_count directive not valid on wavefront size 32";
    refuse_if(shared > 0 && block.number(Field::WavefrontSize32) != 0, why, parser)?;
    let why =
        "shared_vgpr_count*2 + compute_pgm_rsrc1.GRANULATED_WORKITEM_VGPR_COUNT cannot exceed 63\n";
    refuse_if(exceeds(vgpr_blocks, 63 - 2 * shared), why, parser)
}
