//! Rules across operands. Each guards a limit of the hardware that no single operand shows.
//!
//! A family's rules run in a fixed order, and the first that is broken is the one reported.

mod cache_policy;
mod data_share;
mod image;
mod memory;
mod scalar;
mod sources;
mod vector;

use crate::instruction::{Family, Instruction};
use crate::isa::Trait;
use crate::syntax::Result;

type Rule = fn(&Instruction) -> Result;

#[inline]
pub(crate) fn check(instruction: &Instruction) -> Result {
    let rules: &[Rule] = match instruction.family() {
        Family::Sop2 | Family::Sopc => &[sources::one_literal],
        Family::Sop1 | Family::Sopp => &[scalar::numbers_are_encoded],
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
            data_share::aligned_tuples,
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
            memory::no_status_of_store,
            memory::modifiers_are_encoded,
        ],
        Family::Flat => &[
            memory::flat_offset,
            cache_policy::fits,
            memory::accumulators,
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
        _ => &[],
    };
    rules.iter().try_for_each(|rule| rule(instruction))
}
