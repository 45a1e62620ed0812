//! Rules across operands. Each guards a limit of the hardware that no single operand shows.
//!
//! A family's rules run in a fixed order, and the first that is broken is the one reported.

mod cache_policy;
mod data_share;
mod dual;
mod image;
mod matrix;
mod memory;
mod scalar;
mod sources;
mod vector;

use crate::isa::{Family, Trait};
use crate::model::Instruction;
use crate::syntax::{Cursor, Error, Result};
use crate::target::Feature;

type Rule = fn(&Instruction) -> Result;

#[inline]
pub(crate) fn check(instruction: &Instruction, cursor: &mut Cursor) -> Result {
    let rules: &[Rule] = match instruction.family() {
        Family::Sop2 | Family::Sopc => &[sources::one_literal],
        Family::Sop1 => &[scalar::barrier_in_m0, scalar::numbers_are_encoded],
        Family::Sopp => &[scalar::numbers_are_encoded],
        Family::Sopk => &[scalar::null_only, scalar::numbers_are_encoded],
        Family::Smem => &[
            scalar::offset_range,
            cache_policy::fits,
            scalar::numbers_are_encoded,
            memory::policy_is_encoded,
        ],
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
            memory::modifiers_are_encoded,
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
            memory::modifiers_are_encoded,
        ],
        Family::Tensor => &[image::full_descriptors, cache_policy::fits],
        Family::Vopd => dual::VOPD,
        Family::Vopd3 => dual::VOPD3,
        Family::Mfma => matrix::MFMA,
        Family::Wmma => matrix::WMMA,
        _ => &[],
    };
    let verdict = rules.iter().try_for_each(|rule| rule(instruction));
    if let Err(error) = &verdict
        && scalar::numbers_are_encoded(instruction).as_ref() == Err(error)
    {
        cursor.depart(error.loc, Feature::ValueLosesBits);
    }
    cache_policy::report_unsupported_flags(instruction, &verdict, cursor);
    if instruction.family() == Family::Vopd3 {
        dual::report_absolute_values(instruction, cursor);
    }
    verdict
}

/// The rule on MFMA sizes blames every operand that breaks it. Given the fault that [`check`] found, this
/// reports all of its kind but the last, and gives that one.
#[cold]
pub(crate) fn report_all(first: Error, instruction: &Instruction, cursor: &mut Cursor) -> Error {
    if instruction.family() != Family::Mfma {
        return first;
    }
    let mut faults: Vec<_> = matrix::wrong_sizes(instruction).collect();
    if !faults.contains(&first) {
        return first;
    }
    let last = faults.pop().unwrap_or(first);
    faults.into_iter().for_each(|fault| cursor.report(fault));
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
