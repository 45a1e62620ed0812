//! Groups findings by what seems to have caused them.
//!
//! A cause is its title: findings that get the same words have the same cause.

mod title;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ptr;

use crate::finding::Finding;
use crate::mismatch::Priority;
use crate::tally::gpu_order;
use crate::text::{counted, some_of};
use title::title;

#[derive(Debug)]
pub struct Cause<'a> {
    pub title: String,
    /// In the order of the tests. Never empty.
    pub findings: Vec<Finding<'a>>,
}

impl<'a> Cause<'a> {
    /// The causes of `findings`: crashes, then wrong bytes, then the rest. Within each of those,
    /// causes that fail more tests come first, and then those with more findings.
    pub fn group(findings: impl Iterator<Item = Finding<'a>>) -> Vec<Self> {
        let mut by_title: HashMap<String, Vec<Finding>> = HashMap::new();
        for finding in findings {
            by_title.entry(title(&finding)).or_default().push(finding);
        }
        let causes = by_title.into_iter().map(|(title, findings)| Self { title, findings });
        let mut causes: Vec<_> = causes.collect();
        causes.sort_by_cached_key(|cause| {
            let rank = cause.findings[0].defect().map(|defect| defect.fault.rank());
            let extent = Reverse((cause.tests(), cause.findings.len()));
            (rank, cause.priority(), extent, cause.title.clone())
        });
        causes
    }

    pub fn priority(&self) -> Priority {
        let mismatches = self.findings.iter().filter_map(Finding::mismatch);
        mismatches.map(|mismatch| mismatch.kind.priority()).min().unwrap_or(Priority::Ordinary)
    }

    pub fn tests(&self) -> usize {
        self.findings.chunk_by(|a, b| ptr::eq(a.test, b.test)).count()
    }

    pub fn gpus(&self) -> Vec<&'a str> {
        let mut gpus: Vec<_> = self.findings.iter().filter_map(Finding::gpu).collect();
        gpus.dedup();
        gpus.sort_by_key(|gpu| gpu_order(gpu));
        gpus.dedup();
        gpus
    }

    /// `2 tests, 40 mismatches on gfx900, gfx90a`
    pub fn extent(&self) -> String {
        let mut extent = counted(self.tests(), "test");
        if self.findings[0].site.is_some() {
            extent += &format!(", {}", counted(self.findings.len(), "mismatch"));
        }
        match self.gpus().as_slice() {
            [] => extent,
            gpus => format!("{extent} on {}", some_of(gpus, 4)),
        }
    }
}
