//! Puts cases to the tool, and judges its answers.

use anyhow::Result;
use rayon::prelude::*;

use super::exact;
use super::judge::{Verdict, judge};
use super::outcome::Outcome;
use super::tool::{Answer, LlvmMc, Tool};
use crate::analysis::cases::{Case, Direction, Kind, Mode};

/// Enough to make starting a tool cheap, and few enough to share one GPU among the workers.
const BATCH: usize = 16384;

pub struct Session<'a> {
    pub tool: &'a dyn Tool,
    /// Under `--exact`, the built-in llvm-mc.
    pub exact: Option<LlvmMc>,
    pub directions: &'a [Direction],
}

impl Session<'_> {
    pub fn run<'a>(&self, mode: &'a Mode, cases: &[Case]) -> Result<Outcome<'a>> {
        let of_direction =
            |&direction| (direction, cases.iter().filter(|it| it.runs_in(direction)).collect());
        let wanted: Vec<(_, Vec<_>)> = self.directions.iter().map(of_direction).collect();
        let batches =
            wanted.iter().flat_map(|(it, cases)| cases.chunks(BATCH).map(|cases| (*it, cases)));
        let outcomes: Result<Vec<_>> =
            (batches.collect::<Vec<_>>().into_par_iter().with_max_len(1))
                .map(|(direction, cases)| self.run_batch(mode, direction, cases))
                .collect();
        let mut all = Outcome::new(mode);
        outcomes?.into_iter().for_each(|outcome| all.add(outcome));
        Ok(all)
    }

    pub fn run_batch<'a>(
        &self,
        mode: &'a Mode,
        direction: Direction,
        cases: &[&Case],
    ) -> Result<Outcome<'a>> {
        let mut outcome = Outcome::new(mode);
        let mut sent = Vec::with_capacity(cases.len());
        for &case in cases {
            // Many odd inputs that meet a departure crash LLVM, and no answer to them could fail.
            let is_odd = case.kind > Kind::Example;
            match is_odd.then(|| case.departure(&mode.target, direction)).flatten() {
                Some(departure) => {
                    outcome.note(direction, case, Answer::Skipped, Verdict::Departure(departure))
                }
                None => sent.push(case),
            }
        }
        let answers = self.tool.answer(mode, direction, &sent)?;
        let exact = self.exact.as_ref().map(|it| exact::answers(it, mode, direction, &sent));
        let exact = exact.transpose()?.unwrap_or_default();
        for (index, (case, answer)) in sent.into_iter().zip(answers).enumerate() {
            let verdict = judge(&mode.target, direction, case, &answer, exact.get(index));
            outcome.note(direction, case, answer, verdict);
        }
        Ok(outcome)
    }
}
