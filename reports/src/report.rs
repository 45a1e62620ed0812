//! A finished run, with the conclusions that all its renderings share.

use crate::cause::Cause;
use crate::finding::Finding;
use crate::gate::Gate;
use crate::{Kind, Results, TestResult};

pub struct Report<'a> {
    pub results: &'a Results,
    /// Of the findings that are shown.
    pub causes: Vec<Cause<'a>>,
    pub gate: Gate<'a>,
    /// The kinds of mismatch that are shown. If there is none, every finding is.
    pub kinds: &'a [Kind],
}

impl<'a> Report<'a> {
    pub fn new(results: &'a Results, gate: Gate<'a>, kinds: &'a [Kind]) -> Self {
        let findings = Finding::all(results).filter(|finding| finding.is_among(kinds));
        Self { results, causes: Cause::group(findings), gate, kinds }
    }

    /// Those of a test's findings that are shown.
    pub fn findings(&self, test: &'a TestResult) -> impl Iterator<Item = Finding<'a>> + use<'a> {
        let kinds = self.kinds;
        Finding::of(test).filter(move |finding| finding.is_among(kinds))
    }
}
