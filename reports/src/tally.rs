//! Counts of tests, for the whole run and for each GPU.

use std::collections::BTreeMap;

use crate::{Code, Results, TestResult};

/// How many tests came to each end on one GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GpuTally {
    pub passed: usize,
    pub failed: usize,
    pub expected_failures: usize,
    /// Of the failed tests.
    pub mismatches: usize,
}

impl GpuTally {
    pub const HEADINGS: [&str; 4] = ["Passed", "Failed", "XFAIL", "Mismatches"];

    pub fn columns(&self) -> [usize; 4] {
        [self.passed, self.failed, self.expected_failures, self.mismatches]
    }
}

/// A tally for each GPU that a RUN line ran on, oldest GPU first.
pub fn by_gpu(results: &Results) -> Vec<(&str, GpuTally)> {
    let mut tallies: BTreeMap<_, GpuTally> = BTreeMap::new();
    for test in results.tests.iter().filter(|test| test.code.has_run()) {
        for (gpu, passed) in gpu_verdicts(test) {
            let tally = tallies.entry(gpu_order(gpu)).or_default();
            if passed || test.code.is_pass() {
                tally.passed += 1;
            } else if test.code == Code::XFail {
                tally.expected_failures += 1;
            } else {
                tally.failed += 1;
                let here = test.mismatches().filter(|(run, _)| run.gpu.as_deref() == Some(gpu));
                tally.mismatches += here.count();
            }
        }
    }
    tallies.into_iter().map(|((_, gpu), tally)| (gpu, tally)).collect()
}

/// The GPUs of a test's RUN lines, oldest first, and whether all the lines of each passed.
pub fn gpu_verdicts(test: &TestResult) -> impl Iterator<Item = (&str, bool)> {
    let mut verdicts = BTreeMap::new();
    for run in test.runs.iter().filter(|run| run.code != Code::Excluded) {
        if let Some(gpu) = &run.gpu {
            *verdicts.entry(gpu_order(gpu)).or_insert(true) &= run.code.is_pass();
        }
    }
    verdicts.into_iter().map(|((_, gpu), passed)| (gpu, passed))
}

/// Sorts `gfx90a` before `gfx1010`, and names of another form last.
pub fn gpu_order(gpu: &str) -> (usize, &str) {
    let numbered = gpu.starts_with("gfx") && !gpu.contains('-');
    (if numbered { gpu.len() } else { usize::MAX }, gpu)
}

/// The verdicts that occur, each with its count.
pub fn by_code(results: &Results) -> Vec<(Code, usize)> {
    let counts = Code::ALL.map(|code| (code, results.with_code(code).count()));
    counts.into_iter().filter(|&(_, count)| count > 0).collect()
}
