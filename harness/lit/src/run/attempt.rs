//! Runs a script's RUN lines once, each to a result of its own.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::{Ending, LineResult, Observer, Run};
use crate::script::{Damage, RunLine};
use crate::shell::{Outcome, Shell};

pub struct Attempt<'a, T> {
    pub run: &'a Run<'a>,
    /// Whether each line is to run.
    pub needed: &'a [bool],
    pub deadline: Option<Instant>,
    pub observe: Observer<'a, T>,
}

impl<T: Send> Attempt<'_, T> {
    pub fn run(&self) -> Vec<LineResult<T>> {
        let Run { test, script, .. } = self.run;
        let shell = Shell::new(test, script);
        // A worker that waits for a line takes on other work. A deadline must not count that,
        // and it must not wait for the place that this test holds in its group.
        let is_grouped = test.config.lit.parallelism_group.is_some();
        if !script.is_self_contained() || self.deadline.is_some() || is_grouped {
            return self.run_in_order(shell);
        }
        self.run_at_once(&shell)
    }

    /// The first line of each target runs before its others, which may share its work.
    fn run_at_once(&self, shell: &Shell) -> Vec<LineResult<T>> {
        let lines = &self.run.script.lines;
        let mut jobs: Vec<_> = lines.iter().map(|_| not_run(Ending::Excluded)).collect();
        let mut needed: Vec<_> = (lines.iter().zip(&mut jobs).zip(self.needed))
            .filter_map(|(job, &is_needed)| is_needed.then_some(job))
            .collect();
        needed.sort_by_key(|(line, _)| &line.target);
        let groups: Vec<_> = needed
            .chunk_by_mut(|(a, _), (b, _)| a.target.is_some() && a.target == b.target)
            .collect();
        let run = |(line, result): &mut (&RunLine, &mut LineResult<T>)| {
            **result = self.run_line(&mut shell.clone(), line)
        };
        groups.into_par_iter().with_max_len(1).for_each(|group| {
            run(&mut group[0]);
            group[1..].par_iter_mut().with_max_len(1).for_each(run);
        });
        jobs
    }

    /// lit stops at the first failure. This goes on with the lines that cannot have
    /// been affected by it, and cannot do harm that stopping would have prevented.
    fn run_in_order(&self, mut shell: Shell) -> Vec<LineResult<T>> {
        let mut failed = Damage::default();
        let (mut has_failed, mut has_timed_out) = (false, false);
        let run = |(line, &is_needed): (&RunLine, &bool)| {
            let effects = &line.effects;
            let result = if !is_needed {
                not_run(Ending::Excluded)
            } else if has_timed_out
                || has_failed && (effects.can_do_harm() || failed.affects(effects))
            {
                not_run(Ending::Skipped)
            } else {
                self.run_line(&mut shell, line)
            };
            match &result.ending {
                Ending::Ran(Outcome::Passed) => failed.repair(effects),
                Ending::Excluded => {}
                ending => {
                    failed.add(effects);
                    has_failed = true;
                    has_timed_out |= *ending == Ending::Ran(Outcome::TimedOut);
                }
            }
            result
        };
        self.run.script.lines.iter().zip(self.needed).map(run).collect()
    }

    fn run_line(&self, shell: &mut Shell, line: &RunLine) -> LineResult<T> {
        let start = Instant::now();
        let execution = shell.run_until(&line.commands, self.deadline);
        let observed = Some((self.observe)(line, &execution));
        LineResult { ending: Ending::Ran(execution.outcome), observed, elapsed: start.elapsed() }
    }
}

fn not_run<T>(ending: Ending) -> LineResult<T> {
    LineResult { ending, observed: None, elapsed: Duration::ZERO }
}
