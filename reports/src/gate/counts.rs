//! The conditions on how many tests pass, fail or are unsupported.

use std::collections::BTreeSet;

use super::args::Limit;
use super::{Condition, GateArgs};
use crate::baseline::Comparison;
use crate::tally::{self, GpuTally};
use crate::text::counted;
use crate::{Code, Results, TestResult};

/// The conditions of `--max-fail` and `--min-pass`.
pub fn limits(args: &GateArgs, results: &Results) -> Vec<Condition> {
    let total = GpuTally {
        passed: results.tests.iter().filter(|test| test.code.is_pass()).count(),
        failed: results.failures().count(),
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
    let at_most = |tally: GpuTally, most| (tally.failed <= most, tests(tally.failed, "failed"));
    let at_least = |tally: GpuTally, least| (tally.passed >= least, tests(tally.passed, "passed"));
    let most = args.max_fail.iter().map(|limit| bound("--max-fail", limit, at_most));
    most.chain(args.min_pass.iter().map(|limit| bound("--min-pass", limit, at_least))).collect()
}

/// The rule that no test may fail, outside the GPUs that a limit names. A limit for the whole run
/// takes its place.
pub fn no_other_failure(args: &GateArgs, results: &Results) -> Option<Condition> {
    let limits = args.max_fail.iter().chain(&args.min_pass);
    let named: BTreeSet<_> = limits.map(|limit| limit.gpu.as_deref()).collect::<Option<_>>()?;
    let failed = results.failures().filter(|test| !fails_only_on(test, &named)).count();
    let rule = match Vec::from_iter(named).join(", ").as_str() {
        "" => "no test may fail".into(),
        gpus => format!("no test may fail outside {gpus}"),
    };
    Some(Condition { holds: failed == 0, text: format!("{rule}: {}", tests(failed, "failed")) })
}

/// A test that fails as a whole, or in a line that names no GPU, fails on none of `gpus`.
fn fails_only_on(test: &TestResult, gpus: &BTreeSet<&str>) -> bool {
    let failed = test.runs.iter().filter(|run| run.code.is_failure() || run.code == Code::Skipped);
    let mut failed = failed.peekable();
    failed.peek().is_some()
        && failed.all(|run| match &run.gpu {
            Some(gpu) => gpus.contains(gpu.as_str()),
            None => run.code == Code::Skipped,
        })
}

/// The condition of `--max-unsupported`.
pub fn unsupported(
    args: &GateArgs,
    results: &Results,
    comparison: Option<&Comparison>,
) -> Option<Condition> {
    let most = args.max_unsupported?;
    let known = comparison.map_or(0, |comparison| comparison.known_unsupported);
    let count = results.with_code(Code::Unsupported).count() - known;
    let mut text = format!("--max-unsupported {most}: {}", tests(count, "unsupported"));
    if known > 0 {
        text += &format!(", besides {known} that the baseline knows");
    }
    Some(Condition { holds: count <= most, text })
}

fn tests(count: usize, outcome: &str) -> String {
    format!("{} {outcome}", counted(count, "test"))
}
