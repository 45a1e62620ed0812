//! What a session has learnt about the tool in one mode.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use amdlit_assembler::{Departure, Family, Form};
use amdlit_reports::conform::{CaseTally, Input};

use super::judge::{Verdict, Wrong};
use super::tool::Answer;
use crate::analysis::cases::{Case, Direction, Mode};

/// A case that the tool gets wrong.
#[derive(Clone)]
pub struct Finding<'a> {
    pub mode: &'a Mode,
    pub direction: Direction,
    pub case: Case,
    pub answer: Answer,
    pub wrong: Wrong,
}

pub struct Outcome<'a> {
    pub mode: &'a Mode,
    /// Without the random cases, whose number may depend on the clock.
    pub cases: BTreeMap<(Family, Direction), CaseTally>,
    /// All cases.
    pub inputs: BTreeMap<Input, CaseTally>,
    /// Each form that has a legal case, and whether one was judged.
    pub forms: HashMap<Arc<Form>, bool>,
    /// The last entry made in `forms`. A form's cases come in a row, and hashing it is slow.
    last_form: Option<(Arc<Form>, bool)>,
    /// Whether a decoder gave an answer that says nothing but a size.
    pub has_bare_sizes: bool,
    pub findings: Vec<Finding<'a>>,
    pub departures: Vec<(Departure, Direction, Case)>,
}

impl<'a> Outcome<'a> {
    pub fn new(mode: &'a Mode) -> Self {
        let (cases, inputs, forms, last_form, findings, departures) = Default::default();
        Self { mode, cases, inputs, forms, last_form, has_bare_sizes: false, findings, departures }
    }

    pub fn note(&mut self, direction: Direction, case: &Case, answer: Answer, verdict: Verdict) {
        self.has_bare_sizes |= answer.is_bare_size();
        let input = match answer {
            _ if direction == Direction::Disassemble => Input::ValidBytes,
            Answer::Instruction(_) => Input::Accepted,
            Answer::Refusal(_) => Input::Refused,
            _ if case.is_legal() => Input::Accepted,
            _ => Input::Refused,
        };
        let mut tally = CaseTally::default();
        match verdict {
            Verdict::Right => tally.right = 1,
            Verdict::Unsupported => tally.unsupported = 1,
            Verdict::Skipped => tally.skipped = 1,
            Verdict::Departure(departure) => {
                tally.departures = 1;
                self.departures.push((departure, direction, case.clone()));
            }
            Verdict::Wrong(wrong) => {
                tally.wrong = 1;
                let (mode, case, wrong) = (self.mode, case.clone(), *wrong);
                self.findings.push(Finding { mode, direction, case, answer, wrong });
            }
        }
        *self.cases.entry((case.form.family, direction)).or_default() += tally;
        *self.inputs.entry(input).or_default() += tally;
        if case.is_legal() {
            self.note_form(&case.form, tally.judged() > 0);
        }
    }

    fn note_form(&mut self, form: &Arc<Form>, was_judged: bool) {
        let is_repeated = (self.last_form.as_ref())
            .is_some_and(|last| Arc::ptr_eq(&last.0, form) && last.1 == was_judged);
        if !is_repeated {
            *self.forms.entry(Arc::clone(form)).or_default() |= was_judged;
            self.last_form = Some((Arc::clone(form), was_judged));
        }
    }

    pub fn add(&mut self, other: Self) {
        for (key, tally) in other.cases {
            *self.cases.entry(key).or_default() += tally;
        }
        for (input, tally) in other.inputs {
            *self.inputs.entry(input).or_default() += tally;
        }
        for (form, was_judged) in other.forms {
            *self.forms.entry(form).or_default() |= was_judged;
        }
        self.has_bare_sizes |= other.has_bare_sizes;
        self.findings.extend(other.findings);
        self.departures.extend(other.departures);
    }

    /// Adds the outcome of random cases, all of whose bytes have flipped bits.
    pub fn add_fuzzed(&mut self, mut other: Self) {
        other.cases.values_mut().for_each(|tally| *tally = CaseTally::default());
        let flipped = other.inputs.remove(&Input::ValidBytes);
        other.inputs.extend(flipped.map(|tally| (Input::FlippedBits, tally)));
        self.add(other);
    }
}
