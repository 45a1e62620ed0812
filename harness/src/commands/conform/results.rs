//! The results of `conform` as those of a run: a test for each GPU and family, and a RUN line for
//! each of its modes and directions.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ptr;
use std::sync::Arc;

use amdlit_assembler::{Family, Form};
use amdlit_reports::conform::{self, CaseTally, Conformance, FamilyTally};
use amdlit_reports::{Assembler, Code, Diagnosis, Mismatch, Results, RunResult, TestResult};
use rayon::prelude::*;

use super::causes::Cause;
use super::outcome::{Finding, Outcome};
use super::{Args, mismatch};
use crate::analysis::cases::{Direction, Mode};
use crate::analysis::mismatch::complete_all;

/// The findings of each mode, family and direction, with the index of their cause.
type Findings<'a> = HashMap<(*const Mode, Family, Direction), Vec<(&'a Finding<'a>, usize)>>;

pub fn of(args: &Args, outcomes: &[Outcome], causes: &[Cause]) -> Results {
    let mut findings = Findings::new();
    for (index, cause) in causes.iter().enumerate() {
        for finding in &cause.findings {
            let key = (ptr::from_ref(finding.mode), finding.case.form.family, finding.direction);
            findings.entry(key).or_default().push((finding, index));
        }
    }
    let diagnose = |cause: &Cause| Arc::new(Diagnosis::Conformance(Box::new(cause.defect.clone())));
    let diagnoses: Vec<_> = causes.iter().map(diagnose).collect();
    let mut conformance = Conformance {
        causes: causes.iter().zip(&diagnoses).map(|(cause, it)| summarise(cause, it)).collect(),
        arguments: args.rerun_arguments(),
        ..Conformance::default()
    };
    let mut tests = Vec::new();
    for outcomes in outcomes.chunk_by(|a, b| a.mode.gpu() == b.mode.gpu()) {
        let tested = outcomes.iter().flat_map(|it| it.cases.keys().map(|&(family, _)| family));
        for family in tested.collect::<BTreeSet<_>>() {
            let runs =
                outcomes.iter().flat_map(|it| Direction::ALL.map(|direction| (it, direction)));
            let runs = runs.enumerate().map(|(index, (outcome, direction))| {
                let own = findings.get(&(ptr::from_ref(outcome.mode), family, direction));
                let mismatches = mismatches(own.map_or(&[], Vec::as_slice), &diagnoses);
                run(index + 1, outcome, family, direction, mismatches)
            });
            tests.push(test(outcomes[0].mode, family, runs.collect()));
            conformance.families.push(tally(outcomes, family, &findings));
        }
    }
    for outcome in outcomes {
        for (&input, &tally) in &outcome.inputs {
            conformance.cases += tally;
            if args.exact {
                *conformance.inputs.entry(input).or_default() += tally;
            }
        }
        for (departure, ..) in &outcome.departures {
            *conformance.departures.entry(departure.name().into()).or_default() += 1;
        }
    }
    let note = "where the decoder gave only a size, only that was judged";
    Results {
        notes: Vec::from_iter(outcomes.iter().any(|it| it.has_bare_sizes).then(|| note.into())),
        requires_tests: true,
        conformance: Some(conformance),
        tests,
        ..Results::default()
    }
}

/// What the progress bar needs to know about a mode.
pub fn summary(outcome: &Outcome) -> TestResult {
    let code = if outcome.findings.is_empty() { Code::Pass } else { Code::Fail };
    TestResult { name: outcome.mode.gpu().into(), code, ..TestResult::default() }
}

fn explained(finding: &Finding, diagnosis: &Arc<Diagnosis>) -> Mismatch {
    let mut mismatch = Mismatch { cause: Some(Arc::clone(diagnosis)), ..mismatch::of(finding) };
    complete_all(std::slice::from_mut(&mut mismatch));
    mismatch
}

/// Each is numbered as if it stood on a line of its own.
fn mismatches(findings: &[(&Finding, usize)], diagnoses: &[Arc<Diagnosis>]) -> Vec<Mismatch> {
    let numbered = |(index, &(finding, cause)): (usize, &(_, usize))| Mismatch {
        source_line: Some(index + 1),
        ..explained(finding, &diagnoses[cause])
    };
    findings.par_iter().enumerate().map(numbered).collect()
}

fn run(
    line: usize,
    outcome: &Outcome,
    family: Family,
    direction: Direction,
    mismatches: Vec<Mismatch>,
) -> RunResult {
    let tally: Option<&CaseTally> = outcome.cases.get(&(family, direction));
    let code = match tally {
        _ if !mismatches.is_empty() => Code::Fail,
        Some(tally) if tally.judged() > 0 => Code::Pass,
        Some(tally) if tally.skipped > 0 => Code::Skipped,
        Some(_) => Code::Unsupported,
        None => Code::Excluded,
    };
    RunResult {
        line,
        gpu: Some(outcome.mode.gpu().into()),
        mode: format!("{} {}", outcome.mode.attributes(), direction.name()).trim_start().into(),
        code,
        checks: tally.map(CaseTally::judged),
        passed_checks: tally.map(|tally| tally.right).filter(|_| code == Code::Fail),
        mismatches,
        ..RunResult::default()
    }
}

fn test(mode: &Mode, family: Family, runs: Vec<RunResult>) -> TestResult {
    let path = format!("{} {}", mode.gpu(), family.name().to_uppercase());
    let has = |code| runs.iter().any(|run| run.code == code);
    let codes = [Code::Fail, Code::Skipped, Code::Pass];
    let code = codes.into_iter().find(|&code| has(code)).unwrap_or(Code::Unsupported);
    let output = match code {
        Code::Unsupported => "the tool supports none of its cases",
        Code::Skipped => "the tool kept hanging before its turn",
        _ => "",
    };
    TestResult {
        name: format!("conform :: {path}"),
        path,
        code,
        output: output.into(),
        llvm: Some(mode.target.release().number()),
        assembler: Some(Assembler::Outside),
        runs,
        ..TestResult::default()
    }
}

/// `outcomes` are those of one GPU's modes.
fn tally(outcomes: &[Outcome], family: Family, findings: &Findings) -> FamilyTally {
    let mut judged: BTreeMap<&Form, bool> = BTreeMap::new();
    let mut wrong: HashSet<&Form> = HashSet::new();
    for outcome in outcomes {
        for (form, was_judged) in outcome.forms.iter().filter(|(form, _)| form.family == family) {
            *judged.entry(form).or_default() |= was_judged;
        }
        let own = Direction::ALL.map(|it| findings.get(&(ptr::from_ref(outcome.mode), family, it)));
        wrong.extend(own.into_iter().flatten().flatten().map(|(finding, _)| &*finding.case.form));
    }
    let (gpu, family) = (outcomes[0].mode.gpu().into(), family.name().to_uppercase());
    let mut tally = FamilyTally { gpu, family, ..FamilyTally::default() };
    for (form, was_judged) in judged {
        *match was_judged {
            _ if wrong.contains(form) => &mut tally.wrong,
            true => &mut tally.right,
            false => &mut tally.unsupported,
        } += 1;
    }
    tally
}

fn summarise(
    Cause { defect, smallest, findings }: &Cause,
    diagnosis: &Arc<Diagnosis>,
) -> conform::Cause {
    let mnemonic = |finding: &Finding| match finding.case.form.mnemonic {
        "" => finding.case.form.syntax.clone(),
        known => known.into(),
    };
    let mut gpus: Vec<_> = findings.iter().map(|finding| finding.mode).collect();
    gpus.sort_by_key(|mode| (mode.target.gpu().version, mode.gpu()));
    gpus.dedup_by_key(|mode| mode.gpu());
    conform::Cause {
        defect: defect.clone(),
        example: explained(smallest, diagnosis),
        mnemonic: mnemonic(smallest),
        gpu: smallest.mode.gpu().into(),
        mode: smallest.mode.attributes(),
        cases: findings.len(),
        mnemonics: Vec::from_iter(findings.iter().map(mnemonic).collect::<BTreeSet<_>>()),
        gpus: gpus.iter().map(|mode| mode.gpu().into()).collect(),
    }
}
