//! What the page's script is given.

use std::collections::BTreeMap;

use serde::Serialize;

use super::rows::{Findings, Rows};
use crate::cause::Cause;
use crate::conform::{CaseTally, Conformance};
use crate::finding::Finding;
use crate::gate::Gate;
use crate::report::Report;
use crate::text::{counted, first_line, shell_word, some_of};
use crate::{Code, Kind, Results, TestResult, tally};

/// How many causes the reason for a test's verdict names.
const MAX_CAUSES: usize = 2;
const MAX_MNEMONICS: usize = 12;

#[derive(Serialize)]
pub struct Data<'a> {
    passed: bool,
    verdict: String,
    /// The gate's conditions that hold. The verdict has the others.
    conditions: Vec<&'a str>,
    toolchain: Vec<(&'a str, String)>,
    verdicts: Vec<Verdict<'a>>,
    /// The folder for the rerun commands, as a word for the shell.
    directory: Option<String>,
    /// The lists of changes since the baseline, if there is one.
    baseline: Option<[(&'static str, Vec<String>); 4]>,
    /// Each GPU's passed, failed and XFAIL tests, or its right, wrong and unsupported forms.
    gpus: Vec<(&'a str, [usize; 3])>,
    findings: Findings<'a>,
    conformance: Option<ConformanceData<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Verdict<'a> {
    code: Code,
    label: &'static str,
    is_pass: bool,
    is_failure: bool,
    count: usize,
    /// It is empty for the tests that simply passed or were not selected.
    tests: Vec<Test<'a>>,
}

#[derive(Serialize)]
struct Test<'a> {
    path: &'a str,
    reason: String,
    /// Those on which it has its verdict.
    gpus: Vec<&'a str>,
}

#[derive(Serialize)]
struct ConformanceData<'a> {
    cases: CaseTally,
    /// For each cause, its smallest case and the mnemonics that have it.
    examples: Rows<'a>,
    mnemonics: Vec<String>,
}

impl<'a> Data<'a> {
    pub fn new(report: &'a Report) -> Self {
        let Report { results, gate, .. } = report;
        let held = gate.conditions.iter().filter(|condition| condition.holds);
        let verdict = |(code, count): (Code, usize)| {
            let is_listed = code.was_selected() && code != Code::Pass;
            let tests = results.with_code(code).filter(|_| is_listed).map(Test::new).collect();
            let (is_pass, is_failure) = (code.is_pass(), code.is_failure());
            Verdict { code, label: code.label(), is_pass, is_failure, count, tests }
        };
        Self {
            passed: gate.passed,
            verdict: gate.verdict(),
            conditions: held.map(|condition| condition.text.as_str()).collect(),
            toolchain: results.toolchain().into_iter().chain(narrowing(report.kinds)).collect(),
            verdicts: tally::by_code(results).into_iter().map(verdict).collect(),
            directory: (!results.directory.is_empty()).then(|| shell_word(&results.directory)),
            baseline: changes(gate),
            gpus: results.conformance.as_ref().map_or_else(|| tests_by_gpu(results), forms_by_gpu),
            findings: Findings(report),
            conformance: results.conformance.as_ref().map(ConformanceData::new),
        }
    }
}

impl<'a> Test<'a> {
    fn new(test: &'a TestResult) -> Self {
        let has_failed = matches!(test.code, Code::Fail | Code::XFail);
        let gpus = tally::gpu_verdicts(test).filter(|&(_, passed)| !(passed && has_failed));
        Self { path: &test.path, reason: reason(test), gpus: gpus.map(|(gpu, _)| gpu).collect() }
    }
}

impl<'a> ConformanceData<'a> {
    fn new(conformance: &'a Conformance) -> Self {
        let causes = conformance.causes.iter();
        Self {
            cases: conformance.cases,
            examples: Rows::of_examples(conformance),
            mnemonics: causes.map(|cause| some_of(&cause.mnemonics, MAX_MNEMONICS)).collect(),
        }
    }
}

/// A note that `--kind` left mismatches out, since whoever gets the page cannot see the command.
fn narrowing(kinds: &[Kind]) -> Option<(&'static str, String)> {
    let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
    (!names.is_empty()).then(|| ("Note", format!("--kind left only: {}", names.join(", "))))
}

fn tests_by_gpu(results: &Results) -> Vec<(&str, [usize; 3])> {
    let tallies = tally::by_gpu(results).into_iter();
    tallies.map(|(gpu, it)| (gpu, [it.passed, it.failed, it.expected_failures])).collect()
}

fn forms_by_gpu(conformance: &Conformance) -> Vec<(&str, [usize; 3])> {
    let mut gpus: BTreeMap<_, [usize; 3]> = BTreeMap::new();
    for family in &conformance.families {
        let [right, wrong, unsupported] = gpus.entry(tally::gpu_order(&family.gpu)).or_default();
        *right += family.right;
        *wrong += family.wrong;
        *unsupported += family.unsupported;
    }
    gpus.into_iter().map(|((_, gpu), forms)| (gpu, forms)).collect()
}

fn changes(gate: &Gate) -> Option<[(&'static str, Vec<String>); 4]> {
    let comparison = gate.comparison.as_ref()?;
    let known = gate.known_failures.iter().map(|test| format!("{}: {}", test.path, extent(test)));
    Some([
        ("New", comparison.regressions.iter().map(ToString::to_string).collect()),
        ("Known", known.collect()),
        ("Fixed", comparison.fixes.iter().map(ToString::to_string).collect()),
        ("Unguarded", gate.unguarded.clone()),
    ])
}

fn extent(test: &TestResult) -> String {
    match test.mismatches().count() {
        0 => test.code.label().to_lowercase(),
        count => counted(count, "mismatch"),
    }
}

/// Why a test has its verdict.
fn reason(test: &TestResult) -> String {
    let marker = if test.xfail_reason.is_empty() { "XFAIL" } else { &test.xfail_reason };
    match test.code {
        Code::XPass => format!("passes in spite of {marker}"),
        Code::XFail => {
            let causes = Cause::group(Finding::of(test));
            let titles: Vec<_> = causes.iter().map(|cause| cause.title.as_str()).collect();
            format!("{marker}; {}: {}", extent(test), some_of(&titles, MAX_CAUSES))
        }
        Code::Unsupported | Code::Unresolved => first_line(&test.output).into(),
        Code::FlakyPass => "failed at first".into(),
        _ => extent(test),
    }
}
