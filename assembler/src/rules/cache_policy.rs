//! Which cache policies an instruction takes.

use crate::instruction::{Family, Instruction};
use crate::isa::{Field, Trait};
use crate::operand::named::{Access, Policy, cache_flag_names};
use crate::syntax::{Cursor, Error, Loc, Result};
use crate::target::Generation;

pub(super) fn fits(instruction: &Instruction) -> Result {
    let Some(operand) = instruction.operand(Field::Cpol) else {
        return Ok(());
    };
    let (policy, target) = (Policy::of(instruction), instruction.target);
    let fault = match target.since(Generation::Gfx12) {
        true => hint(instruction, policy).map(|message| Error::new(operand.loc, message)),
        false => flags(instruction, policy, operand.loc),
    };
    fault.map_or(Ok(()), Err)
}

fn is_scalar(instruction: &Instruction) -> bool {
    instruction.family() == Family::Smem
}

/// The scalar cache has few controls, and `glc` decides whether an atomic returns.
fn flags(instruction: &Instruction, policy: Policy, start: Loc) -> Option<Error> {
    let (target, loc) = (instruction.target, instruction.loc);
    let [glc, ..] = cache_flag_names(instruction.family(), target);
    Some(match policy.has(Policy::GLC) {
        _ if is_scalar(instruction) && policy.bits != 0 && !target.since(Generation::Gfx8) => {
            Error::new(start, "cache policy is not supported for SMRD instructions")
        }
        _ if is_scalar(instruction) && policy.has(!(Policy::GLC | Policy::DLC)) => {
            Error::new(loc, "invalid cache policy for SMEM instruction")
        }
        false if instruction.is(Trait::Returns) => {
            Error::new(loc, format!("instruction must use {glc}"))
        }
        true if instruction.is(Trait::NoReturn) => {
            Error::new(policy.loc_of(Policy::GLC, start), format!("instruction must not use {glc}"))
        }
        _ => return None,
    })
}

/// gfx12 has the bits of `nv` and `scale_offset`, but only gfx1250 acts on them.
///
/// These errors do not end the statement: LLVM gives each, and still lists the instruction. It
/// does not get to them if an earlier operand breaks a rule.
#[inline]
pub(super) fn report_gfx1250_flags(
    instruction: &Instruction,
    verdict: &Result,
    cursor: &mut Cursor,
) {
    let Some(operand) = instruction.operand(Field::Cpol) else {
        return;
    };
    let policy = Policy::of(instruction);
    if !policy.has(Policy::NV | Policy::SCALE_OFFSET)
        || verdict.as_ref().is_err_and(|error| error.loc < operand.loc)
    {
        return;
    }
    let is_supported = instruction.target.since(Generation::Gfx1250);
    let limits = [
        (Policy::SCALE_OFFSET, is_supported, "scale_offset is not supported on this GPU"),
        (Policy::NV, is_supported, "nv is not supported on this GPU"),
        (
            Policy::SCALE_OFFSET,
            instruction.is(Trait::Scalable),
            "scale_offset is not supported for this instruction",
        ),
    ];
    for (bit, is_allowed, message) in limits {
        if policy.has(bit) && !is_allowed {
            cursor.report(Error::new(policy.loc_of(bit, operand.loc), message));
        }
    }
}

/// A hint's number means one thing for loads, another for stores and a third for atomics.
fn hint(instruction: &Instruction, policy: Policy) -> Option<&'static str> {
    let access = Access::of(instruction);
    Some(match policy.hint() {
        _ if instruction.is(Trait::Returns) && !policy.has(Policy::GLC) => {
            "instruction must use th:TH_ATOMIC_RETURN"
        }
        0 => return None,
        // These treat the near and the far cache differently.
        4..=6 if is_scalar(instruction) => "invalid th value for SMEM instruction",
        Policy::BYPASS if policy.says_bypass != (policy.scope() == Policy::SYSTEM) => {
            "scope and th combination is not valid"
        }
        _ if policy.hinted_access == Some(access) => return None,
        _ => match access {
            Access::Load => "invalid th value for load instructions",
            Access::Store => "invalid th value for store instructions",
            Access::Atomic => "invalid th value for atomic instructions",
        },
    })
}
