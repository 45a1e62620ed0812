//! Says why a statement matches no form of this GPU. Only here do other GPUs' forms count.

use super::select;
use super::spelling::{Spelling, Suffix};
use crate::diagnostic::MatchError;
use crate::isa::{Family, Form, MNEMONICS, Mnemonic, Named, Variant};
use crate::model::Operand;
use crate::syntax::{Error, Loc};
use crate::target::{Feature, Target};

/// The error for a mnemonic of which the target has no form that the suffix allows.
pub(super) fn unsupported(spelling: &Spelling, target: &Target, loc: Loc) -> Error {
    let known = Mnemonic::index_of(spelling.stem).map(Mnemonic::at);
    let Some(mnemonic) = known.filter(|mnemonic| mnemonic.starts_statements_in(target.release()))
    else {
        return Error::new(loc, unknown_mnemonic(spelling.stem, target));
    };
    if Spelling::bare(spelling.stem).supported_mnemonic(target).is_some() {
        return Error::new(loc, MatchError::UnsupportedVariant(spelling.suffix.text));
    }
    let may_need_wave32 = target.has(Feature::SupportsWave32)
        && mnemonic.resolve(target).forms().iter().any(|form| form.needs(Feature::Wave32))
        && target.has(Feature::Wavefrontsize64);
    if may_need_wave32 && spelling.supported_mnemonic(target.in_wave32()).is_some() {
        return Error::new(loc, MatchError::NeedsWave32);
    }
    if target.has(Feature::ErrorNamesGpu) {
        let (gpu, mnemonic) = (target.gpu_name().into(), mnemonic.resolve(target).name());
        return Error::new(loc, MatchError::UnsupportedOn { gpu, mnemonic });
    }
    Error::new(loc, MatchError::Unsupported)
}

/// The error for operands that fit none of the mnemonic's forms on the target.
pub(super) fn mismatch(
    mnemonic: &Mnemonic,
    suffix: Suffix,
    operands: &[Operand],
    target: &Target,
    loc: Loc,
) -> Error {
    // The last variant decides, with the operand at which its forms got furthest.
    let mut furthest = (Variant::Plain, 0);
    let (mut fits_here, mut fits_elsewhere) = (false, false);
    let known = mnemonic.forms().iter().filter(|form| target.release().can_meet(form.requirement));
    for form in known.filter(|form| suffix.allows(form.variant)) {
        match select::fit((form, form.shape()), operands, target, |_, _| {}) {
            Err(index) => furthest = furthest.max((form.variant, index)),
            // A rule preferred another form, whose fault is the one to report.
            Ok(()) if target.meets(form.requirement) => fits_here = true,
            Ok(()) => fits_elsewhere = true,
        }
    }
    if fits_elsewhere && !fits_here {
        return Error::new(loc, MatchError::OperandsOfOtherGpu);
    }
    match operands.get(furthest.1) {
        None => Error::new(loc, MatchError::TooFewOperands),
        Some(operand) if operand.is(Named::Partner) => {
            Error::new(operand.loc, MatchError::InvalidSecondHalf)
        }
        Some(operand) => Error::new(operand.loc, MatchError::InvalidOperand),
    }
}

/// Suggests the target's mnemonics that are at most two inserted or deleted letters away.
fn unknown_mnemonic(written: &[u8], target: &Target) -> MatchError {
    const EDITS: usize = 2;
    let is_near = |name: &[u8]| is_within(written, name, EDITS);
    // Two edits leave some of these letters.
    let may_be_comparison = b"cmp".iter().any(|letter| written.contains(letter));
    let (mut names, mut suffixed) = (Vec::new(), Vec::new());
    for mnemonic in &MNEMONICS {
        let name = mnemonic.name_bytes();
        let has_form = |test: fn(&Form) -> bool| mnemonic.forms_on(target).any(test);
        if is_near(name) && has_form(|form| form.variant == Variant::Plain) {
            names.push(mnemonic.name().to_owned());
        }
        // LLVM also has each comparison under a name that ends in `_e32`.
        if may_be_comparison
            && name.starts_with(b"v_cmp")
            && written.len().abs_diff(name.len() + "_e32".len()) <= EDITS
        {
            suffixed.clear();
            suffixed.extend_from_slice(name);
            suffixed.extend_from_slice(b"_e32");
            if is_near(&suffixed) && has_form(|form| form.shape().family == Family::Vopc) {
                names.push(format!("{}_e32", mnemonic.name()));
            }
        }
    }
    names.sort();
    if names.is_empty() {
        MatchError::UnknownMnemonic
    } else {
        MatchError::Misspelled(names.join(", "))
    }
}

/// Whether inserting and deleting at most so many letters makes `a` into `b`.
#[inline]
fn is_within(a: &[u8], b: &[u8], edits: usize) -> bool {
    // Each edit changes the length by one, so those beyond the difference come in pairs.
    let difference = a.len().abs_diff(b.len());
    difference <= edits && letters_are_within(a, b, edits - (edits - difference) % 2)
}

fn letters_are_within(a: &[u8], b: &[u8], edits: usize) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match (&a[shared..], &b[shared..]) {
        ([], _) | (_, []) => true,
        (a, b) => {
            edits > 0 && (is_within(&a[1..], b, edits - 1) || is_within(a, &b[1..], edits - 1))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_within;

    #[test]
    fn a_replaced_letter_is_two_edits() {
        assert!(is_within(b"s_mov_b32", b"s_mov_b33", 2));
        assert!(is_within(b"s_mv_b3", b"s_mov_b32", 2));
        assert!(!is_within(b"s_mov_b64", b"s_mov_b32", 2));
        assert!(!is_within(b"s_mv_b33", b"s_mov_b32", 2));
    }
}
