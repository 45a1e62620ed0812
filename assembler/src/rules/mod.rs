//! Rules across operands. Each guards a limit of the hardware that no single operand shows.
//!
//! A family's rules run in a fixed order,  and the first that is broken is the one reported. Once
//! LLVM's rules hold, those of the departures from LLVM follow.

mod cache_policy;
mod data_share;
mod departures;
mod dual;
mod image;
mod matrix;
mod memory;
mod scalar;
mod sources;
mod vector;

pub(crate) use departures::departure_of_decoded;
pub(crate) use scalar::barrier_id;

use crate::diagnostic::{ErrorKind, RuleError};
use crate::isa::{Family, Trait};
use crate::model::Instruction;
use crate::syntax::{Cursor, Error, Result};

type Rule = fn(&Instruction) -> Result;

#[inline]
pub(crate) fn check(instruction: &Instruction, cursor: &mut Cursor) -> Result {
    let rules: &[Rule] = match instruction.family() {
        Family::Sop2 | Family::Sopc => &[sources::one_scalar_literal],
        Family::Sop1 => &[scalar::barrier_id, scalar::first_at_barrier],
        Family::Sopp => &[scalar::finite_sleep],
        Family::Sopk => &[scalar::null_only],
        Family::Smem => &[scalar::offset_range, cache_policy::fits],
        Family::Ds => &[
            memory::offset,
            memory::accumulators,
            sources::aligned_tuples,
            data_share::even_sync_register,
            data_share::global_share_exists,
        ],
        Family::Vinterp => vector::INTERPOLATION,
        Family::Vop1 | Family::Vop2 | Family::Vopc => vector::SHORT,
        Family::Sdwa => vector::SDWA,
        Family::Vop3 | Family::Vop3p | Family::Dpp16 | Family::Dpp8 => vector::LONG,
        Family::Mubuf | Family::Mtbuf => &[
            memory::offset,
            cache_policy::fits,
            sources::aligned_tuples,
            memory::no_status_of_store,
        ],
        Family::Flat => &[
            memory::flat_offset,
            cache_policy::fits,
            memory::accumulators,
            sources::aligned_tuples,
        ],
        Family::Mimg if instruction.is(Trait::Ray) => &[image::ray_size],
        Family::Mimg => &[
            image::d16,
            image::dimension,
            image::data_size,
            image::address_size,
            image::mask,
            cache_policy::fits,
        ],
        Family::Tensor => &[image::full_descriptors, cache_policy::fits],
        Family::Vopd => dual::VOPD,
        Family::Vopd3 => dual::VOPD3,
        Family::Mfma => matrix::MFMA,
        Family::Wmma => matrix::WMMA,
        _ => &[],
    };
    let verdict = rules.iter().try_for_each(|rule| rule(instruction));
    cache_policy::report_unsupported_flags(instruction, &verdict, cursor);
    if instruction.family() == Family::Vopd3 {
        dual::report_absolute_values(instruction, cursor);
    }
    match verdict {
        Ok(()) => departures::check(instruction, cursor),
        Err(first) => Err(report_all(first, instruction, cursor)),
    }
}

/// The rule on MFMA sizes blames every operand that breaks it. This reports all errors of the
/// first one's kind but the last, and gives that one.
#[cold]
fn report_all(first: Error, instruction: &Instruction, cursor: &mut Cursor) -> Error {
    cursor.withdraw_departures();
    if instruction.family() != Family::Mfma
        || !matches!(first.kind, ErrorKind::Rule(RuleError::MatrixSize(_)))
    {
        return first;
    }
    let mut errors: Vec<_> = matrix::wrong_sizes(instruction).collect();
    let last = errors.pop().unwrap_or(first);
    errors.into_iter().for_each(|error| cursor.report(error));
    last
}

/// Whether the operands fit this form, but another should hold them.
#[inline]
pub(crate) fn prefers_other_form(instruction: &Instruction, has_suffix: bool) -> bool {
    match instruction.family() {
        Family::Vopd | Family::Vopd3 => dual::prefers_other_encoding(instruction),
        Family::Sdwa => !has_suffix && vector::accumulates_whole_dword(instruction).is_err(),
        _ => false,
    }
}
