//! Rules across operands. Each guards a limit of the hardware that no single operand shows.
//!
//! A family's rules run in a fixed order, and the first that is broken is the one reported.

mod scalar;

use crate::instruction::{Family, Instruction};
use crate::syntax::Result;

type Rule = fn(&Instruction) -> Result;

#[inline]
pub(crate) fn check(instruction: &Instruction) -> Result {
    let rules: &[Rule] = match instruction.family() {
        Family::Sop2 | Family::Sopc => &[scalar::one_literal],
        Family::Sopk => &[scalar::null_only],
        _ => &[],
    };
    rules.iter().try_for_each(|rule| rule(instruction))
}
