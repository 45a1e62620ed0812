//! Runs one test to lit's verdict.

mod attempt;
mod selection;

use std::time::{Duration, Instant};

use crate::Test;
use crate::script::{RunLine, Script};
use crate::shell::{Execution, Outcome};
use attempt::Attempt;

/// A test that is ready to run.
pub struct Run<'a> {
    pub test: &'a Test,
    pub script: &'a Script,
    /// Whether a line is one of those asked for. Those that they depend on run too.
    pub selects: &'a (dyn Fn(&RunLine) -> bool + Sync),
    pub expects_failure: bool,
    /// In place of the configuration's limit. Zero means that there is none.
    pub timeout: Option<Duration>,
}

/// Takes what a caller wants from a line's execution, whose streams are then dropped.
pub type Observer<'a, T> = &'a (dyn Fn(&RunLine, &Execution) -> T + Sync);

pub struct Finished<T> {
    pub verdict: Verdict,
    /// One for each RUN line, from the last attempt.
    pub lines: Vec<LineResult<T>>,
    /// Of all attempts.
    pub elapsed: Duration,
}

pub struct LineResult<T> {
    pub ending: Ending,
    /// `None` if the line did not run.
    pub observed: Option<T>,
    pub elapsed: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The line was not asked for.
    Excluded,
    /// The line may depend on one that failed.
    Skipped,
    Ran(Outcome),
}

/// lit's verdicts on a test that ran.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    FlakyPass,
    XFail,
    /// The test showed nothing about its tools, for this reason.
    Unresolved(String),
    Timeout,
    Fail,
    XPass,
}

impl Run<'_> {
    /// Runs the script, and again after a failure as often as the test allows.
    pub fn finish<T: Send>(&self, observe: Observer<'_, T>) -> Finished<T> {
        let lit = &self.test.config.lit;
        let _place = lit.parallelism_group.as_ref().map(|group| group.enter());
        let timeout = self.timeout.or(lit.timeout).filter(|timeout| !timeout.is_zero());
        let needed = &selection::needed_lines(&self.script.lines, self.selects);
        let mut elapsed = Duration::ZERO;
        let mut retries = 0;
        let (lines, verdict) = loop {
            let deadline = timeout.map(|timeout| Instant::now() + timeout);
            let lines = Attempt { run: self, needed, deadline, observe }.run();
            elapsed += lines.iter().map(|line| line.elapsed).sum();
            let endings: Vec<_> = lines.iter().map(|line| &line.ending).collect();
            match verdict(&endings, self.expects_failure) {
                Verdict::Fail | Verdict::XFail if retries < self.script.retries => retries += 1,
                Verdict::Pass | Verdict::XPass if retries > 0 => break (lines, Verdict::FlakyPass),
                verdict => break (lines, verdict),
            }
        };
        Finished { verdict, lines, elapsed }
    }
}

/// The first failure decides, as in lit, but nothing excuses a panic or a tool that never ran.
fn verdict(endings: &[&Ending], expects_failure: bool) -> Verdict {
    let mut failures = endings.iter().filter_map(|ending| match ending {
        Ending::Ran(outcome) if *outcome != Outcome::Passed => Some(outcome),
        _ => None,
    });
    if failures.clone().any(|outcome| matches!(outcome, Outcome::Panicked(_))) {
        return Verdict::Fail;
    }
    for outcome in failures.clone() {
        match outcome {
            Outcome::CannotStart(reason) => return Verdict::Unresolved(reason.clone()),
            Outcome::NotFound(name) if expects_failure => {
                return Verdict::Unresolved(format!(
                    "'{name}': command not found, so the test checks nothing"
                ));
            }
            _ => {}
        }
    }
    // The failure that a marker expects may be in a line that was left out.
    let is_whole = !endings.contains(&&Ending::Excluded);
    match failures.next() {
        None if expects_failure && is_whole => Verdict::XPass,
        None => Verdict::Pass,
        Some(Outcome::TimedOut) => Verdict::Timeout,
        Some(_) if expects_failure => Verdict::XFail,
        Some(_) => Verdict::Fail,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(outcomes: &[Outcome]) -> [Verdict; 2] {
        let endings: Vec<_> = outcomes.iter().cloned().map(Ending::Ran).collect();
        [false, true].map(|expects_failure| verdict(&Vec::from_iter(&endings), expects_failure))
    }

    #[test]
    fn the_first_failure_decides() {
        use Outcome::*;
        assert_eq!(verdicts(&[Passed]), [Verdict::Pass, Verdict::XPass]);
        assert_eq!(verdicts(&[Passed, Failed, TimedOut]), [Verdict::Fail, Verdict::XFail]);
        assert_eq!(verdicts(&[TimedOut]), [Verdict::Timeout, Verdict::Timeout]);
        let missing = verdicts(&[NotFound("x".into())]);
        assert!(matches!(missing, [Verdict::Fail, Verdict::Unresolved(_)]));
    }

    #[test]
    fn xfail_does_not_excuse_a_panic() {
        let outcomes = [Outcome::Failed, Outcome::Panicked("llvm-mc".into())];
        assert_eq!(verdicts(&outcomes), [Verdict::Fail, Verdict::Fail]);
    }
}
