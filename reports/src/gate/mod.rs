//! Decides whether a run is good enough, and says why.

mod args;
mod completeness;
mod counts;

pub use args::GateArgs;

use crate::baseline::Comparison;
use crate::text::counted;
use crate::{Code, Results, TestResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub holds: bool,
    /// What was asked, and what was found.
    pub text: String,
}

impl Condition {
    fn broken(text: String) -> Self {
        Self { holds: false, text }
    }
}

#[derive(Debug, Default)]
pub struct Gate<'a> {
    /// It is empty if nothing is asked of a whole run but that every test behaves as expected.
    pub conditions: Vec<Condition>,
    pub comparison: Option<Comparison<'a>>,
    /// The failed tests that a baseline accepts.
    pub known_failures: Vec<&'a TestResult>,
    /// The RUN lines that were skipped after an accepted failure, where a regression would go unseen.
    pub unguarded: Vec<String>,
    pub passed: bool,
}

impl<'a> Gate<'a> {
    pub fn judge(
        args: &GateArgs,
        results: &'a Results,
        comparison: Option<Comparison<'a>>,
    ) -> Self {
        let mut conditions = counts::limits(args, results);
        let mut known_failures = Vec::new();
        if let Some(comparison) = &comparison {
            conditions.extend(against_baseline(args, comparison));
            known_failures.clone_from(&comparison.known_failures);
        } else if args.write_baseline.is_some() {
            known_failures.extend(results.failures());
            let failures = counted(known_failures.len(), "known failure");
            let text = format!("--write-baseline: accepts {failures}");
            conditions.push(Condition { holds: true, text });
        }
        conditions.extend(counts::unsupported(args, results, comparison.as_ref()));
        conditions.extend(completeness::gaps(args, results, comparison.as_ref()));

        let uses_baseline = comparison.is_some() || args.write_baseline.is_some();
        let rule = counts::no_other_failure(args, results).filter(|_| !uses_baseline);
        let passed = conditions.iter().chain(&rule).all(|condition| condition.holds);
        // On its own, the rule needs no line: the counts above it say the same.
        if !conditions.is_empty() {
            conditions.extend(rule);
        }
        let unguarded = if uses_baseline { unguarded_lines(results) } else { Vec::new() };
        Self { conditions, comparison, known_failures, unguarded, passed }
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

fn against_baseline(args: &GateArgs, comparison: &Comparison) -> Vec<Condition> {
    let mut conditions: Vec<_> = comparison.wrong_assemblers().map(Condition::broken).collect();
    conditions.push(Condition {
        holds: comparison.regressions.is_empty(),
        text: format!("--baseline: {}", comparison.summary()),
    });
    if args.baseline_exact {
        let text = match comparison.fixes.len() {
            0 => "--baseline-exact: every fix is recorded".into(),
            count => format!(
                "--baseline-exact: the baseline lacks the fixes of {} (--write-baseline records them)",
                counted(count, "test")
            ),
        };
        conditions.push(Condition { holds: comparison.fixes.is_empty(), text });
    }
    conditions
}

fn unguarded_lines(results: &Results) -> Vec<String> {
    let runs = results.tests.iter().flat_map(|test| test.runs.iter().map(move |run| (test, run)));
    let unguarded = runs.filter_map(|(test, run)| {
        let reason = match run.code {
            Code::Skipped => "skipped after a failure",
            _ if run.is_cut_short => "the commands after the one that failed did not run",
            _ => return None,
        };
        Some(format!("{}:{}: {reason}", test.path, run.line))
    });
    unguarded.collect()
}
