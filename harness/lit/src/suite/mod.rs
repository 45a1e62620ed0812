//! The tests that a command line names.

mod discovery;

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use crate::Test;
use crate::config::{Config, Overrides};
use crate::scratch::Scratch;

/// Where to look for tests, and what holds for all of them.
pub struct Search {
    pub paths: Vec<PathBuf>,
    /// The settings that configuration files refine.
    pub defaults: Config,
    pub overrides: Overrides,
    /// `NAME=VALUE` pairs for Python configurations.
    pub params: Vec<String>,
    pub uses_lit_config: bool,
}

pub struct Suite {
    /// In the order of their names.
    pub tests: Vec<Test>,
    /// What [`Suite::retain`] took out of `tests`.
    pub filtered_out: Vec<Test>,
    /// What the user should know about the search.
    pub warnings: Vec<String>,
    pub scratch: Arc<Scratch>,
}

impl Suite {
    pub fn find(search: &Search, scratch: Arc<Scratch>) -> Result<Self> {
        let (tests, warnings) = discovery::discover(search)?;
        Ok(Self { tests, filtered_out: Vec::new(), warnings, scratch })
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Test) -> bool) {
        self.filtered_out.extend(self.tests.extract_if(.., |test| !keep(test)));
    }

    /// Works through the tests in parallel, biggest first, and returns the results in their order.
    pub fn map_tests<T: Send>(&self, work: impl Fn(&Test) -> T + Sync) -> Vec<T> {
        let mut jobs: Vec<_> = self.tests.iter().enumerate().collect();
        jobs.sort_by_key(|(_, test)| Reverse(test.size));
        let mut results = start_in_order(&jobs, |&(index, test)| (index, work(test)));
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// Maps `jobs` on all workers, which take them up one by one from the front.
///
/// Jobs from outside the pool wait in one queue, behind the RUN lines of tests that have begun.
/// So only about one test for each worker is in memory.
pub fn start_in_order<J: Sync, T: Send>(jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
    let mut results: Vec<_> = jobs.iter().map(|_| None).collect();
    rayon::in_place_scope(|scope| {
        for (job, result) in jobs.iter().zip(&mut results) {
            scope.spawn(|_| *result = Some(work(job)));
        }
    });
    results.into_iter().flatten().collect()
}

impl Drop for Suite {
    fn drop(&mut self) {
        self.scratch.remove();
    }
}
