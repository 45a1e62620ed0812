//! Runs one test to lit's verdict.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use amdlit_reports::{Code, TestResult};

use super::Runner;
use super::lines::{Attempt, LineResult};
use crate::commands::lint::count_dead_checks;
use crate::input::oddity;
use crate::script::{LoadError, Script};
use crate::shell::{Outcome, catch_panic};
use crate::suite::{Scratch, Test};

/// The result of a test that did not run.
pub fn unrun(test: &Test, code: Code, reason: impl Into<String>) -> TestResult {
    TestResult {
        name: test.name.clone(),
        path: test.path.display().to_string(),
        code,
        output: reason.into(),
        ..TestResult::default()
    }
}

impl Runner<'_> {
    pub fn run_test(&self, test: &Test, scratch: &Arc<Scratch>) -> TestResult {
        let run = || match Script::load(test, scratch) {
            Ok(script) => self.run_script(test, &script),
            Err(LoadError::Unresolved(reason)) => unrun(test, Code::Unresolved, reason),
            Err(LoadError::Unsupported(reason)) => unrun(test, Code::Unsupported, reason),
        };
        catch_panic(run).unwrap_or_else(|panic| unrun(test, Code::Fail, panic))
    }

    fn run_script(&self, test: &Test, script: &Script) -> TestResult {
        let is_listed = |names: &[String]| names.iter().any(|name| test.is_called(name));
        let xfail =
            (script.xfail || is_listed(&self.args.xfail)) && !is_listed(&self.args.xfail_not);
        let mut attempt = Attempt {
            test,
            script,
            gpus: &self.args.gpus,
            deadline: None,
            records_all: self.records_all,
        };
        let has_gpu = script.lines.iter().any(|line| line.gpu.is_some() && attempt.selects(line));
        if xfail && self.args.exclude_xfail || !has_gpu && !self.args.gpus.selects_all() {
            return unrun(test, Code::Excluded, "");
        }
        if let Some(obstacle) = script.obstacle(&test.config) {
            return unrun(test, Code::Unsupported, obstacle);
        }
        self.outside_tools.note(script, &test.config);

        let timeout = self.args.timeout.filter(|timeout| !timeout.is_zero());
        let mut elapsed = Duration::ZERO;
        let mut retries = 0;
        let (lines, code) = loop {
            attempt.deadline = timeout.map(|timeout| Instant::now() + timeout);
            let lines = attempt.run();
            elapsed += lines.iter().map(|line| line.elapsed).sum();
            match verdict(&lines, xfail) {
                Code::Fail | Code::XFail if retries < script.retries => retries += 1,
                Code::Pass | Code::XPass if retries > 0 => break (lines, Code::FlakyPass),
                code => break (lines, code),
            }
        };
        self.dead_checks.fetch_add(count_dead_checks(script), Relaxed);
        let mut output: String = lines.iter().map(|line| line.transcript.as_str()).collect();
        if code == Code::Unresolved {
            output.insert_str(0, &missing_program(&lines));
        }
        let mut runs: Vec<_> = lines.into_iter().map(|line| line.run).collect();
        if let Some(first) = runs.iter_mut().flat_map(|run| &mut run.mismatches).next()
            && let Some(oddity) = oddity(script.source.bytes())
        {
            first.explanation =
                format!("{}\nnote: {oddity}", first.explanation.trim_end()).trim_start().to_owned();
        }
        TestResult { elapsed: elapsed.as_secs_f64(), runs, ..unrun(test, code, output) }
    }
}

fn failures(lines: &[LineResult]) -> impl Iterator<Item = &Outcome> {
    lines.iter().flat_map(|line| &line.outcome).filter(|&outcome| *outcome != Outcome::Passed)
}

/// The first failure decides, as in lit, but nothing excuses a panic.
fn verdict(lines: &[LineResult], xfail: bool) -> Code {
    if failures(lines).any(|outcome| matches!(outcome, Outcome::Panicked(_))) {
        return Code::Fail;
    }
    // The failure that a marker expects may be in a line that `--gpu` left out.
    let is_whole = lines.iter().all(|line| line.run.code != Code::Excluded);
    match failures(lines).next() {
        None if xfail && is_whole => Code::XPass,
        None => Code::Pass,
        Some(Outcome::TimedOut) => Code::Timeout,
        Some(Outcome::NotFound(_)) if xfail => Code::Unresolved,
        Some(_) if xfail => Code::XFail,
        Some(_) => Code::Fail,
    }
}

fn missing_program(lines: &[LineResult]) -> String {
    match failures(lines).next() {
        Some(Outcome::NotFound(name)) => {
            format!("'{name}': command not found, so the test checks nothing\n")
        }
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(outcomes: &[Outcome]) -> [Code; 2] {
        let line = |outcome: &Outcome| LineResult {
            run: Default::default(),
            outcome: Some(outcome.clone()),
            transcript: String::new(),
            elapsed: Duration::ZERO,
        };
        let lines: Vec<_> = outcomes.iter().map(line).collect();
        [false, true].map(|xfail| verdict(&lines, xfail))
    }

    #[test]
    fn the_first_failure_decides() {
        use Outcome::*;
        assert_eq!(verdicts(&[Passed]), [Code::Pass, Code::XPass]);
        assert_eq!(verdicts(&[Passed, Failed, TimedOut]), [Code::Fail, Code::XFail]);
        assert_eq!(verdicts(&[TimedOut]), [Code::Timeout; 2]);
        assert_eq!(verdicts(&[NotFound("x".into())]), [Code::Fail, Code::Unresolved]);
    }

    #[test]
    fn xfail_does_not_excuse_a_panic() {
        let outcomes = [Outcome::Failed, Outcome::Panicked("llvm-mc".into())];
        assert_eq!(verdicts(&outcomes), [Code::Fail; 2]);
    }
}
