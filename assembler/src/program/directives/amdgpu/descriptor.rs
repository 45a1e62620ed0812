//! `.amdhsa_kernel`, which describes how the hardware starts a kernel.

use super::allocation::{self, Block, exceeds, out_of_range};
use super::{field_name, require_amdgcn};
use crate::descriptor::{Field, Row, ValueKind, max_user_sgprs};
use crate::program::amdgpu::Mode;
use crate::program::directives::Directive;
use crate::program::parser::Parser;
use crate::program::streamer::AmdgpuDirective;
use crate::syntax::Value::Constant;
use crate::syntax::{Error, Result, Token, Value};
use crate::target::{Feature, Target};

pub(super) fn parse(parser: &mut Parser, directive: Directive) -> Result {
    require_amdgcn(parser)?;
    let name = parser.cursor.eat_name().ok_or_else(|| directive.error("unknown directive"))?;
    parser.spend_on_slow_work(directive.loc)?;
    parser.amdgpu.prologues.add_kernel(name);
    let mut block = Block::new(&parser.settings.target, &mut parser.cursor.symbols);
    loop {
        let token = field_name(parser, "expected .amdhsa_ directive or .end_amdhsa_kernel")?;
        if token.text == b".end_amdhsa_kernel" {
            break;
        }
        field(parser, &mut block, token)?;
    }
    let descriptor = &allocation::complete(parser, block)?;
    parser.emit_target_id();
    parser.emit_amdgpu(AmdgpuDirective::KernelDescriptor { name, descriptor, loc: directive.loc });
    Ok(())
}

/// Parses the operand of one `.amdhsa_*` directive, whose name has been taken.
fn field(parser: &mut Parser, block: &mut Block, name: Token) -> Result {
    let target = &parser.settings.target;
    let field = name.text.strip_prefix(b".amdhsa_").and_then(Field::named);
    if field.is_some_and(|field| block.descriptor.written(field).is_some()) {
        return Err(parser.cursor.error(".amdhsa_ directives cannot be repeated"));
    }
    let start = parser.cursor.loc();
    let value = parser.expression()?;
    let range = start..parser.cursor.loc();
    if value.constant().is_some_and(i64::is_negative) {
        return Err(out_of_range(range));
    }
    let fail = |why: String| Error::spanning(name.loc..name.end(), why);
    let row = field.ok_or_else(|| fail("unknown .amdhsa_kernel directive".into()))?.row(target);
    if let Some(why) = reason_to_refuse(row, value, target) {
        return Err(fail(why));
    }
    if exceeds(value, largest(row, target)) {
        if row.field == Field::NamedBarrierCount {
            parser.cursor.depart(start, Feature::ValueLosesBits);
        }
        return Err(out_of_range(range));
    }
    let xnack = parser.amdgpu.target_id.setting(Mode::Xnack).may_be_on();
    match (row.field, row.kind, value) {
        (Field::ReserveXnackMask, ..) if (value == Constant(1)) != xnack => {
            return Err(fail(".amdhsa_reserve_xnack_mask does not match target id".into()));
        }
        (Field::NextFreeVgpr, ..) => block.vgpr_operand = range,
        (Field::NextFreeSgpr, ..) => block.sgpr_operand = range,
        (Field::UserSgprKernargPreloadLength, _, Constant(count)) => block.user_sgprs += count,
        (_, ValueKind::UserSgprs(count), Constant(1)) => block.user_sgprs += count,
        _ => {}
    }
    block.descriptor.write(row, value, &mut parser.cursor.symbols);
    Ok(())
}

/// Why the directive cannot stand here, whatever number it has. The order of the checks is LLVM's.
fn reason_to_refuse(row: &Row, value: Value, target: &Target) -> Option<String> {
    let is_unknown = value.constant().is_none();
    let unresolved = || is_unknown.then(|| "directive should have resolvable expression".into());
    match (row.field, row.kind) {
        (Field::UserSgprFlatScratchInit, _) => row.unsupported(target).or_else(unresolved),
        (Field::UserSgprCount, _) | (_, ValueKind::Known | ValueKind::UserSgprs(_)) => {
            unresolved().or_else(|| row.unsupported(target))
        }
        _ => row.unsupported(target),
    }
}

/// The largest operand that the directive takes. Register counts are checked at the block's end.
fn largest(row: &Row, target: &Target) -> i64 {
    match (row.field, row.bits) {
        (Field::UserSgprKernargPreloadLength, _) => max_user_sgprs(target),
        (
            Field::UserSgprCount | Field::NextFreeVgpr | Field::NextFreeSgpr | Field::AccumOffset,
            _,
        ) => i64::MAX,
        (_, Some(bits)) => bits.largest(),
        (_, None) => 1,
    }
}
