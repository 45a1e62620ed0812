//! Statements that break each rule of a family.
//!
//! Valid statements are changed at random, and a few are kept for each error that they get.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use amdlit_assembler::{Error, Family, Form, FormExamples, Target};
use fastrand::Rng;

use super::mutate::{Mutation, Mutator};
use super::{Case, Kind, Statement};
use crate::analysis::message::gist;

/// How many statements are kept for each error, and each way of causing it.
const KEPT: usize = 2;
/// How often each mutation is tried on a family at least, and on each of its lists of operands.
const ATTEMPTS_FOR_FAMILY: usize = 40;
const ATTEMPTS_FOR_OPERANDS: usize = 1;

/// Between them, these have an instruction that any GPU lacks in most families.
static OTHER_GPUS: LazyLock<Vec<(Target, Vec<Form>)>> = LazyLock::new(|| {
    let targets = ["gfx950", "gfx1200"].into_iter().flat_map(|gpu| Target::named(gpu, ""));
    let with_forms = |target: Target| {
        let forms = target.forms().into_iter().collect();
        (target, forms)
    };
    targets.map(with_forms).collect()
});

pub fn statements(target: &Target, family: Family, forms: &[FormExamples], seed: u64) -> Vec<Case> {
    let mut kept = Kept::default();
    for found in forms {
        for (text, error) in &found.refused {
            kept.offer(&found.form, text, error, None);
        }
    }
    let rng = &mut Rng::with_seed(seed ^ family as u64);
    mutate(target, family, forms, rng, &mut kept);
    for (other, all) in OTHER_GPUS.iter().filter(|_| !forms.is_empty()) {
        let is_foreign =
            |form: &&Form| form.family == family && target.mnemonic(form.mnemonic).is_none();
        if let Some(form) = rng.choice(all.iter().filter(is_foreign).collect::<Vec<_>>())
            && let Some(example) = other.plain_examples(form).first()
            && let Err(error) = target.assemble(&example.text)
        {
            kept.offer(form, &example.text, &error, None);
        }
    }
    kept.cases
}

fn mutate(target: &Target, family: Family, forms: &[FormExamples], rng: &mut Rng, kept: &mut Kept) {
    // Forms that were given the same operands obey the same rules.
    let mut seen = HashSet::new();
    let is_new = |found: &&FormExamples| {
        let operands = |at: usize| Some(found.valid.get(at)?.text.split_once(' ')?.1.to_owned());
        let is_pair = found.form.syntax.contains("::");
        let key = operands(1).or_else(|| operands(0)).filter(|_| !is_pair);
        !found.valid.is_empty() && seen.insert((key, is_pair.then_some(found.form.mnemonic)))
    };
    let distinct: Vec<_> = forms.iter().filter(is_new).collect();
    let attempts = ATTEMPTS_FOR_FAMILY.max(distinct.len() * ATTEMPTS_FOR_OPERANDS);
    for found in distinct.iter().cycle().take(attempts) {
        let index = if rng.bool() { 0 } else { rng.usize(..found.valid.len()) };
        let original = Statement::parse(&found.valid[index].text);
        for mutation in Mutation::OF_MEANING {
            let mut statement = original.clone();
            Mutator { rng, family }.apply(mutation, &mut statement);
            let text = statement.to_string();
            if let Err(error) = target.assemble(&text)
                && kept.wants(&error, Some(mutation))
                && !(mutation == Mutation::AddModifier && is_out_of_order(target, statement))
            {
                kept.offer(&found.form, &text, &error, Some(mutation));
            }
        }
    }
}

/// Whether the last modifier is legal in some other place. Only LLVM's grammar fixes their order.
fn is_out_of_order(target: &Target, mut statement: Statement) -> bool {
    (1..statement.operands.len()).rev().any(|at| {
        statement.operands.swap(at - 1, at);
        target.assemble(&statement.to_string()).is_ok()
    })
}

#[derive(Default)]
struct Kept {
    counts: HashMap<Option<Mutation>, HashMap<String, usize>>,
    cases: Vec<Case>,
}

impl Kept {
    fn wants(&self, error: &Error, mutation: Option<Mutation>) -> bool {
        let count = |rule: &str| self.counts.get(&mutation)?.get(rule).copied();
        rule(error).is_some_and(|rule| count(rule).unwrap_or(0) < KEPT)
    }

    fn offer(&mut self, form: &Form, text: &str, error: &Error, mutation: Option<Mutation>) {
        if self.wants(error, mutation)
            && let Some(rule) = rule(error)
        {
            *self.counts.entry(mutation).or_default().entry(rule.into()).or_default() += 1;
            let (form, text) = (Arc::new(form.clone()), text.into());
            self.cases.push(Case { form, text, bytes: Vec::new(), kind: Kind::IllegalText });
        }
    }
}

/// The rule that an error is about.
pub fn rule(error: &Error) -> Option<&str> {
    match error {
        Error::InvalidText { message, .. } => Some(gist(message)),
        _ => None,
    }
}
