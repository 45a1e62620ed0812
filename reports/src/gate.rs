//! Decides whether a run is good enough, and says why.

use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;

use crate::baseline::Comparison;
use crate::tally::{self, GpuTally};
use crate::text::counted;
use crate::{Code, Results};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Gate")]
pub struct GateArgs {
    /// Pass with at most N failed tests, in all or on one GPU
    #[arg(long, value_name = "[GPU=]N")]
    pub max_fail: Vec<Limit>,
    /// Pass with at least N passed tests, in all or on one GPU, however many fail
    #[arg(long, value_name = "[GPU=]N")]
    pub min_pass: Vec<Limit>,
    /// Fail with more than N unsupported tests
    #[arg(long, value_name = "N")]
    pub max_unsupported: Option<usize>,
    /// Pass if nothing is worse than this baseline records
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Record the results as a baseline, and accept their failures
    #[arg(long, value_name = "FILE")]
    pub write_baseline: Option<PathBuf>,
    /// Exit with 0 even if the gate fails
    #[arg(long)]
    pub ignore_fail: bool,
}

/// A bound on a count of tests: `120`, or `gfx90a=120` for one GPU.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    gpu: Option<String>,
    count: usize,
}

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (gpu, count) = match text.split_once('=') {
            Some((gpu, count)) => (Some(gpu.to_owned()), count),
            None => (None, text),
        };
        match count.parse() {
            Ok(count) if gpu.as_deref() != Some("") => Ok(Self { gpu, count }),
            _ => Err("expected a count, as in `120` or `gfx90a=120`"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub holds: bool,
    /// What was asked, and what was found.
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Gate {
    /// Empty if no flag sets a gate, and every test must simply behave as expected.
    pub conditions: Vec<Condition>,
    pub comparison: Option<Comparison>,
    pub passed: bool,
}

impl Gate {
    pub fn judge(args: &GateArgs, results: &Results, comparison: Option<Comparison>) -> Self {
        let failed = results.failures().count();
        let total = GpuTally {
            passed: results.tests.iter().filter(|test| test.code.is_pass()).count(),
            failed,
            ..GpuTally::default()
        };
        let gpus = tally::by_gpu(results);
        let bound = |flag, limit: &Limit, judge: fn(GpuTally, usize) -> (bool, String)| {
            let Some(gpu) = &limit.gpu else {
                let (holds, found) = judge(total, limit.count);
                return Condition { holds, text: format!("{flag} {}: {found}", limit.count) };
            };
            // A misspelled GPU has no failures, and must not pass for that.
            let (holds, found) = match gpus.iter().find(|(name, _)| name == gpu) {
                Some(&(_, tally)) => judge(tally, limit.count),
                None => (false, "no test ran".into()),
            };
            Condition { holds, text: format!("{flag} {gpu}={}: {found} on {gpu}", limit.count) }
        };

        let mut conditions = Vec::new();
        conditions.extend(args.max_fail.iter().map(|limit| {
            bound("--max-fail", limit, |tally, most| {
                (tally.failed <= most, tests(tally.failed, "failed"))
            })
        }));
        conditions.extend(args.min_pass.iter().map(|limit| {
            bound("--min-pass", limit, |tally, least| {
                (tally.passed >= least, tests(tally.passed, "passed"))
            })
        }));
        conditions.extend(comparison.iter().map(|comparison| Condition {
            holds: comparison.regressions.is_empty(),
            text: format!("--baseline: {}", comparison.summary()),
        }));
        if args.write_baseline.is_some() && comparison.is_none() {
            let text = format!("--write-baseline: accepts {}", counted(failed, "known failure"));
            conditions.push(Condition { holds: true, text });
        }
        let tolerates_failures = !conditions.is_empty();

        if let Some(most) = args.max_unsupported {
            let count = results.with_code(Code::Unsupported).count();
            let text = format!("--max-unsupported {most}: {}", tests(count, "unsupported"));
            conditions.push(Condition { holds: count <= most, text });
            if !tolerates_failures {
                let text = format!("no test may fail: {}", tests(failed, "failed"));
                conditions.push(Condition { holds: failed == 0, text });
            }
        }
        let skipped = results.with_code(Code::Skipped).count();
        if tolerates_failures && skipped > 0 {
            let text = format!("the run must finish: {}", tests(skipped, "skipped"));
            conditions.push(Condition { holds: false, text });
        }

        let passed = conditions.iter().all(|condition| condition.holds)
            && (tolerates_failures || failed == 0);
        Self { conditions, comparison, passed }
    }

    /// `Gate passed`, or `Gate failed` with the conditions that decided it.
    pub fn verdict(&self) -> String {
        let broken = self.conditions.iter().filter(|condition| !condition.holds);
        let broken: Vec<_> = broken.map(|condition| condition.text.as_str()).collect();
        match (self.passed, broken.is_empty()) {
            (true, _) => "Gate passed".into(),
            (false, true) => "Gate failed: no test may fail".into(),
            (false, false) => format!("Gate failed: {}", broken.join("; ")),
        }
    }
}

fn tests(count: usize, outcome: &str) -> String {
    format!("{} {outcome}", counted(count, "test"))
}
