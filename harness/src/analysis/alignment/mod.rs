//! Finds what each check of one FileCheck call expects, of which statement, and where it holds.

mod owners;
mod search;

use std::ops::Range;
use std::time::Instant;

use amdlit_filecheck::{Checks, Matcher};

use super::expectation::Expectation;
use super::pairing::Pairing;

use owners::owners;

/// Each list has an entry for each check.
pub struct Alignment<'a> {
    pub expectations: Vec<Expectation<'a>>,
    /// The index of the statement that the check is about.
    pub owners: Vec<Option<usize>>,
    /// Where in the output the check holds. It is `None` for one that fails, and for a `-NOT`.
    pub matches: Vec<Option<Range<usize>>>,
}

impl<'a> Alignment<'a> {
    /// `matcher` is left with the variables that the checks define. After `deadline`, no more
    /// checks are found.
    pub fn new(
        checks: &Checks<'a>,
        pairing: &Pairing,
        matcher: &mut Matcher,
        deadline: Option<Instant>,
    ) -> Self {
        let expectations = Expectation::of_all(checks);
        let checks = checks.as_slice();
        let owners = owners(pairing.statements, checks, &expectations);
        let matches =
            search::find_matches(checks, &expectations, &owners, pairing, matcher, deadline);
        Self { expectations, owners, matches }
    }
}
