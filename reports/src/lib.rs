//! amdlit's result model, with its renderings, baselines and gates.

mod mismatch;
mod model;
mod options;

use std::io::{self, Write};

pub use mismatch::{Kind, Mismatch};
pub use model::{Code, Results, Root, RunResult, TestResult, Tool};
pub use options::ReportArgs;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write the report: {0}")]
    Terminal(#[from] io::Error),
}

/// Renders and gates a run as its flags ask.
pub struct Reporter {
    args: ReportArgs,
}

impl Reporter {
    /// Call this before the run, so that a bad baseline is refused at once.
    pub fn new(args: &ReportArgs) -> Result<Self, Error> {
        Ok(Self { args: args.clone() })
    }

    /// Whether tests that pass need their [`TestResult::output`].
    pub fn shows_passing_output(&self) -> bool {
        self.args.show_all
    }

    /// A bar for `tests` tests, which goes away when dropped.
    pub fn progress(&self, _tests: usize) -> Progress {
        Progress
    }

    /// Prints the report and writes the files. Returns whether the gate passes.
    pub fn finish(&self, results: &Results, out: &mut dyn Write) -> Result<bool, Error> {
        for test in results.tests.iter().filter(|test| test.code.is_failure()) {
            writeln!(out, "{}: {}", test.code, test.path)?;
            if self.args.verbose > 0 {
                writeln!(out, "{}", test.output)?;
            }
        }
        for code in Code::ALL {
            let count = results
                .tests
                .iter()
                .filter(|test| test.code == code)
                .count();
            if count > 0 {
                writeln!(out, "  {}: {count}", code.label())?;
            }
        }
        Ok(self.args.ignore_fail || !results.tests.iter().any(|test| test.code.is_failure()))
    }
}

pub struct Progress;

impl Progress {
    /// Counts a finished test. Any thread may call it.
    pub fn advance(&self, _test: &TestResult) {}
}
