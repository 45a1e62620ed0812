//! Runs a script's RUN lines, each to a result of its own.

use std::time::{Duration, Instant};

use amdlit_reports::{Code, RunResult};
use rayon::prelude::*;

use crate::analysis::mismatch;
use crate::commands::cli::GpuArgs;
use crate::script::{Damage, RunLine, Script};
use crate::shell::{Outcome, Shell, catch_panic};
use crate::suite::Test;

pub struct LineResult {
    pub run: RunResult,
    /// `None` if the line did not run.
    pub outcome: Option<Outcome>,
    pub transcript: String,
    pub elapsed: Duration,
}

/// One attempt at a script.
pub struct Attempt<'a> {
    pub test: &'a Test,
    pub script: &'a Script,
    pub gpus: &'a GpuArgs,
    pub deadline: Option<Instant>,
    /// Whether lines that pass need a transcript too.
    pub records_all: bool,
}

impl Attempt<'_> {
    /// Whether `--gpu` lets a line run. It may need the lines that assemble nothing.
    pub fn selects(&self, line: &RunLine) -> bool {
        self.gpus.selects_all()
            || line.assemblers().next().is_none()
            || line.gpu.as_deref().is_some_and(|gpu| self.gpus.selects(gpu))
    }

    pub fn run(&self) -> Vec<LineResult> {
        let shell = Shell::new(self.test, self.script);
        // A worker that waits for a line takes on other tests, which a deadline must not count.
        if !self.script.is_self_contained() || self.deadline.is_some() {
            return self.run_in_order(shell);
        }
        let run = |line| match self.selects(line) {
            true => self.run_line(&mut shell.clone(), line),
            false => not_run(line, Code::Excluded),
        };
        self.script.lines.par_iter().with_max_len(1).map(run).collect()
    }

    /// lit stops at the first failure. This goes on with the lines that cannot have
    /// been affected by it, and cannot do harm that stopping would have prevented.
    fn run_in_order(&self, mut shell: Shell) -> Vec<LineResult> {
        let (mut excluded, mut failed) = (Damage::default(), Damage::default());
        let (mut has_failed, mut has_timed_out) = (false, false);
        let run = |line: &RunLine| {
            let effects = &line.effects;
            let result = if !self.selects(line) || excluded.affects(effects) {
                not_run(line, Code::Excluded)
            } else if has_timed_out
                || has_failed && (effects.is_opaque() || failed.affects(effects))
            {
                not_run(line, Code::Skipped)
            } else {
                self.run_line(&mut shell, line)
            };
            match result.run.code {
                Code::Pass => {
                    excluded.repair(effects);
                    failed.repair(effects);
                }
                Code::Excluded => excluded.add(effects),
                code => {
                    failed.add(effects);
                    has_failed = true;
                    has_timed_out |= code == Code::Timeout;
                }
            }
            result
        };
        self.script.lines.iter().map(run).collect()
    }

    fn run_line(&self, shell: &mut Shell, line: &RunLine) -> LineResult {
        let start = Instant::now();
        let execution = shell.run_until(&line.commands, self.deadline);
        let code = match execution.outcome {
            Outcome::Passed => Code::Pass,
            Outcome::TimedOut => Code::Timeout,
            _ => Code::Fail,
        };
        let mut result = not_run(line, code);
        if code != Code::Pass || self.records_all {
            let (number, commands) = (line.line, &line.commands);
            result.transcript =
                format!("# RUN: at line {number}\n{commands}\n{}", execution.transcript());
        }
        if code == Code::Fail {
            // Explaining a failure must not be able to change the verdict.
            match catch_panic(|| mismatch::explain(self.script, line, &execution)) {
                Ok(mismatches) => result.run.mismatches = mismatches,
                Err(panic) => {
                    result.transcript += &format!("# note: cannot explain this: {panic}\n")
                }
            }
        }
        result.outcome = Some(execution.outcome);
        result.elapsed = start.elapsed();
        result
    }
}

fn not_run(line: &RunLine, code: Code) -> LineResult {
    LineResult {
        run: RunResult {
            line: line.line,
            gpu: line.gpu.clone(),
            mode: line.mode.clone(),
            code,
            ..RunResult::default()
        },
        outcome: None,
        transcript: String::new(),
        elapsed: Duration::ZERO,
    }
}
