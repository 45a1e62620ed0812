//! Puts cases to the tool, and judges its answers.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use amdlit_assembler::{Family, Form};
use amdlit_reports::conform::CaseTally;
use anyhow::Result;
use rayon::prelude::*;

use super::exact;
use super::judge::{Verdict, Wrong, judge};
use super::tool::{Answer, LlvmMc, Tool};
use crate::analysis::cases::{Case, Direction, Mode};

/// Enough to make starting a tool cheap, and few enough to share one GPU among the workers.
const BATCH: usize = 16384;

pub struct Session<'a> {
    pub tool: &'a dyn Tool,
    /// Under `--exact`, the built-in llvm-mc.
    pub exact: Option<LlvmMc>,
    pub directions: &'a [Direction],
}

/// A case that the tool gets wrong.
#[derive(Clone)]
pub struct Finding<'a> {
    pub mode: &'a Mode,
    pub direction: Direction,
    pub case: Case,
    pub answer: Answer,
    pub wrong: Wrong,
}

/// All that was learnt about one mode.
pub struct Outcome<'a> {
    pub mode: &'a Mode,
    pub cases: BTreeMap<(Family, Direction), CaseTally>,
    /// The random cases, whose number depends on the clock, are counted apart.
    pub fuzzed: CaseTally,
    /// Each form that has a legal case, and whether one was judged.
    pub forms: HashMap<Arc<Form>, bool>,
    /// Whether a decoder gave an answer that says nothing but a size.
    pub has_bare_sizes: bool,
    pub findings: Vec<Finding<'a>>,
}

impl<'a> Outcome<'a> {
    pub fn new(mode: &'a Mode) -> Self {
        let (cases, fuzzed, forms, findings) = Default::default();
        Self { mode, cases, fuzzed, forms, has_bare_sizes: false, findings }
    }

    pub fn add(&mut self, other: Self) {
        for (key, tally) in other.cases {
            *self.cases.entry(key).or_default() += tally;
        }
        for (form, was_judged) in other.forms {
            *self.forms.entry(form).or_default() |= was_judged;
        }
        self.fuzzed += other.fuzzed;
        self.has_bare_sizes |= other.has_bare_sizes;
        self.findings.extend(other.findings);
    }

    pub fn into_fuzzed(mut self) -> Self {
        self.cases.values_mut().for_each(|tally| self.fuzzed += std::mem::take(tally));
        self
    }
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
        let answers = self.tool.answer(mode, direction, cases)?;
        let exact = self.exact.as_ref().map(|it| exact::answers(it, mode, direction, cases));
        let exact = exact.transpose()?.unwrap_or_default();
        let mut answers = answers.into_iter().enumerate();
        let mut outcome = Outcome::new(mode);
        for cases in cases.chunk_by(|a, b| Arc::ptr_eq(&a.form, &b.form)) {
            let form = &cases[0].form;
            let tally = outcome.cases.entry((form.family, direction)).or_default();
            let mut was_judged: Option<bool> = None;
            for (&case, (index, answer)) in cases.iter().zip(answers.by_ref()) {
                outcome.has_bare_sizes |= answer.is_bare_size();
                let before = tally.judged();
                match judge(&mode.target, direction, case, &answer, exact.get(index)) {
                    Verdict::Right => tally.right += 1,
                    Verdict::Unsupported => tally.unsupported += 1,
                    Verdict::Departure => tally.departures += 1,
                    Verdict::Skipped => tally.skipped += 1,
                    Verdict::Wrong(wrong) => {
                        tally.wrong += 1;
                        let (case, wrong) = (case.clone(), *wrong);
                        outcome.findings.push(Finding { mode, direction, case, answer, wrong });
                    }
                }
                if case.is_legal() {
                    *was_judged.get_or_insert_default() |= tally.judged() > before;
                }
            }
            if let Some(was_judged) = was_judged {
                *outcome.forms.entry(Arc::clone(form)).or_default() |= was_judged;
            }
        }
        Ok(outcome)
    }
}
