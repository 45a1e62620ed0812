//! The record of what a RUN line did.

use std::fmt::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;

use bytes::Bytes;

use crate::syntax::{Command, Negation};

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Exited(i32),
    Signalled(i32),
    /// A built-in panicked. Its message is in the stage's `stderr`.
    Panicked,
}

impl Status {
    pub fn is_crash(self) -> bool {
        !matches!(self, Self::Exited(_))
    }

    /// Whether a command that ends so passes under its `not` prefixes.
    pub fn satisfies(self, negations: &[Negation]) -> bool {
        const SUCCESS: Status = Status::Exited(0);
        // A lone `not` wants a clean failure. lit reduces longer chains to their parity.
        let minds_crashes = negations == [Negation::Not] || negations.contains(&Negation::NotCrash);
        let negate = |status: Self, negation: &Negation| {
            let passed = match negation {
                Negation::NotCrash => status.is_crash(),
                _ => status != SUCCESS && !(minds_crashes && status.is_crash()),
            };
            Self::Exited(i32::from(!passed))
        };
        self != Self::Panicked && negations.iter().rev().fold(self, negate) == SUCCESS
    }
}

impl From<ExitStatus> for Status {
    fn from(status: ExitStatus) -> Self {
        match status.signal() {
            Some(signal) => Self::Signalled(signal),
            None => Self::Exited(status.code().unwrap_or(1)),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(code) => write!(f, "exited with status {code}"),
            Self::Signalled(signal) => write!(f, "was killed by signal {signal}"),
            Self::Panicked => f.write_str("panicked"),
        }
    }
}

/// One command that ran.
#[derive(Clone, Debug)]
pub struct Stage {
    /// With its globs expanded.
    pub command: Command,
    /// Empty if an outside program read a file other than the test.
    pub stdin: Bytes,
    /// What went down the pipe, which under `2>&1` includes the errors.
    pub stdout: Bytes,
    pub stderr: Bytes,
    pub status: Status,
    /// Whether `status` is what the command's `not` prefixes ask for.
    pub passed: bool,
}

impl Stage {
    /// Its errors, which under `2>&1` are in its output.
    pub fn complaints(&self) -> &[u8] {
        if self.stderr.is_empty() { &self.stdout } else { &self.stderr }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Passed,
    Failed,
    /// The shell could not go on, for this reason. `not` and `||` do not excuse it.
    Refused(String),
    /// There is no program of this name.
    NotFound(String),
    /// A program or a built-in never got to its work, for this reason.
    CannotStart(String),
    /// This built-in panicked.
    Panicked(String),
    TimedOut,
}

#[derive(Clone, Debug, Default)]
pub struct Execution {
    pub outcome: Outcome,
    /// In the order in which they ran.
    pub stages: Vec<Stage>,
    /// The outside program that each of the `stages` ran, or `None` for a built-in.
    pub programs: Vec<Option<PathBuf>>,
}

/// How much of a stream a transcript shows, for a command that passed and one that failed.
const SHOWN_IF_PASSED: usize = 4 << 10;
const SHOWN_IF_FAILED: usize = 64 << 10;

impl Execution {
    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Passed
    }

    /// What a further stage of the pipeline would have read.
    pub fn output(&self) -> &[u8] {
        self.stages.last().map_or(&[], |stage| &stage.stdout)
    }

    /// Why the line stopped, if no stage's status tells.
    pub fn problem(&self) -> Option<String> {
        match &self.outcome {
            Outcome::Passed | Outcome::Failed => None,
            Outcome::Refused(reason) | Outcome::CannotStart(reason) => Some(reason.clone()),
            Outcome::NotFound(program) => Some(format!("'{program}': command not found")),
            Outcome::Panicked(tool) => Some(format!("the built-in {tool} panicked")),
            Outcome::TimedOut => Some("reached the timeout".to_owned()),
        }
    }

    /// The commands, with their statuses and the output that no other command read.
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for (index, stage) in self.stages.iter().enumerate() {
            let next = self.stages.get(index + 1);
            let was_read = next.is_some_and(|next| next.stdin.as_ptr() == stage.stdout.as_ptr());
            let _ = writeln!(text, "$ {}", stage.command);
            let limit = if stage.passed { SHOWN_IF_PASSED } else { SHOWN_IF_FAILED };
            if !was_read {
                push_stream(&mut text, &stage.stdout, limit);
            }
            push_stream(&mut text, &stage.stderr, limit);
            if !stage.passed {
                let _ = writeln!(text, "# error: {} {}", stage.command.tool(), stage.status);
            }
        }
        if let Some(problem) = self.problem() {
            let _ = writeln!(text, "# error: {problem}");
        }
        text
    }
}

fn push_stream(text: &mut String, stream: &[u8], limit: usize) {
    let (shown, rest) = stream.split_at(stream.len().min(limit));
    text.push_str(&String::from_utf8_lossy(shown));
    if !text.ends_with('\n') {
        text.push('\n');
    }
    if !rest.is_empty() {
        let _ = writeln!(text, "# note: {} more bytes are not shown", rest.len());
    }
}

#[cfg(test)]
mod tests {
    use super::Negation::{Bang, Not, NotCrash};
    use super::*;

    #[test]
    fn negations_judge_success_failure_and_crashes() {
        let endings = [Status::Exited(0), Status::Exited(3), Status::Signalled(11)];
        let table: [(&[Negation], _); 6] = [
            (&[], [true, false, false]),
            (&[Not], [false, true, false]),
            (&[Bang], [false, true, true]),
            (&[Not, Not], [true, false, false]),
            (&[NotCrash], [false, false, true]),
            (&[Not, NotCrash], [true, true, false]),
        ];
        for (negations, expected) in table {
            assert_eq!(endings.map(|status| status.satisfies(negations)), expected);
            assert!(!Status::Panicked.satisfies(negations));
        }
    }
}
