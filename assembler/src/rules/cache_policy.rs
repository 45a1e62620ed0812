//! Which cache policies an instruction takes.

use crate::diagnostic::{OperandError, RuleError};
use crate::isa::{Family, Field, Trait};
use crate::model::{CachePolicy, Instruction};
use crate::operand::named::cache_flag_names;
use crate::syntax::{Cursor, Error, Result};
use crate::target::Feature;

pub(super) fn fits(instruction: &Instruction) -> Result {
    let Some(operand) = instruction.operand(Field::Cpol) else {
        return Ok(());
    };
    let policy = operand.get().unwrap_or_default();
    if instruction.target.has(Feature::TemporalHints) {
        hint(instruction, policy).map_err(|error| Error::new(operand.loc, error))
    } else {
        flags(instruction, policy)
    }
}

fn is_scalar(instruction: &Instruction) -> bool {
    instruction.family() == Family::Smem
}

/// The scalar cache has few controls, and `glc` decides whether an atomic returns.
fn flags(instruction: &Instruction, policy: CachePolicy) -> Result {
    let (target, loc) = (instruction.target, instruction.loc);
    if is_scalar(instruction) {
        if policy.bits != 0 && !target.has(Feature::SmemCachePolicy) {
            return instruction.fail(Field::Cpol, RuleError::SmrdPolicy);
        }
        if policy.has(!(CachePolicy::GLC | CachePolicy::DLC)) {
            return Err(Error::new(loc, RuleError::SmemPolicy));
        }
    }
    let [glc, ..] = cache_flag_names(instruction.family(), target);
    if instruction.is(Trait::Returns) && !policy.has(CachePolicy::GLC) {
        return Err(Error::new(loc, RuleError::MustUse(glc)));
    }
    if instruction.is(Trait::NoReturn) && policy.has(CachePolicy::GLC) {
        return Err(Error::new(policy.glc_or_nv_loc, RuleError::MustNotUse(glc)));
    }
    Ok(())
}

/// Every GPU with temporal hints parses `nv`, `scale_offset` and `cfs`, but not all act on them.
///
/// These errors do not end the statement: LLVM gives each, and still lists the instruction. It
/// does not get to them if an earlier operand breaks a rule.
#[inline]
pub(super) fn report_unsupported_flags(
    instruction: &Instruction,
    verdict: &Result,
    cursor: &mut Cursor,
) {
    let Some(operand) = instruction.operand(Field::Cpol) else {
        return;
    };
    let policy: CachePolicy = operand.get().unwrap_or_default();
    if !policy.has(CachePolicy::NV | CachePolicy::SCALE_OFFSET) && policy.fill_size == 0
        || verdict.as_ref().is_err_and(|error| error.loc < operand.loc)
    {
        return;
    }
    let [fill_size_loc, scale_offset_loc] = ["cfs", "scale_offset"].map(|word| {
        let mut tokens = cursor.tokens().iter();
        let token = tokens.find(|token| token.loc >= operand.loc && token.is_identifier(word));
        token.map_or(operand.loc, |token| token.loc)
    });
    if policy.fill_size != 0 && !instruction.target.has(Feature::CacheFillSize) {
        cursor.report(Error::new(fill_size_loc, OperandError::Unsupported("Cache fill size")));
    }
    let (is_scaled, is_supported) =
        (policy.has(CachePolicy::SCALE_OFFSET), instruction.target.has(Feature::ScaleOffset));
    if is_scaled && !is_supported {
        cursor.report(Error::new(scale_offset_loc, OperandError::Unsupported("scale_offset")));
    }
    if policy.has(CachePolicy::NV) && !is_supported {
        cursor.report(Error::new(policy.glc_or_nv_loc, OperandError::Unsupported("nv")));
    }
    if is_scaled && !instruction.is(Trait::Scalable) {
        cursor.report(Error::new(scale_offset_loc, RuleError::UnscalableOffset));
    }
}

/// A hint's number means one thing for loads, another for stores and a third for atomics.
fn hint(instruction: &Instruction, policy: CachePolicy) -> Result<(), RuleError> {
    if policy.fill_size != 0
        && is_scalar(instruction)
        && instruction.target.has(Feature::CacheFillSize)
    {
        return Err(RuleError::SmemFillSize);
    }
    if instruction.is(Trait::Returns) && !policy.has(CachePolicy::GLC) {
        return Err(RuleError::MustUse("th:TH_ATOMIC_RETURN"));
    }
    if instruction.is(Trait::NoReturn)
        && policy.has(CachePolicy::GLC)
        && instruction.target.has(Feature::AtomicReturnNeedsResult)
    {
        return Err(RuleError::ReturnWithoutResult);
    }
    let access = instruction.access();
    match policy.hint() {
        0 => Ok(()),
        // These treat the near and the far cache differently.
        4..=6 if is_scalar(instruction) => Err(RuleError::SmemHint),
        CachePolicy::BYPASS
            if policy.says_bypass != (policy.scope() == CachePolicy::SYSTEM_SCOPE) =>
        {
            Err(RuleError::HintAgainstScope)
        }
        _ if policy.hinted_access == Some(access) => Ok(()),
        _ => Err(RuleError::HintOfOtherAccess(access.name())),
    }
}
