//! JUnit XML, with lit's names for suites, classes and cases.
//!
//! A CI system judges a job by this file, so it follows the gate: a failure that the baseline
//! knows is a skipped case, and whatever is worse than the baseline is a failed one.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Write};
use std::ptr;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::finding::Finding;
use crate::report::Report;
use crate::terminal::describe;
use crate::text::{clipped, counted, first_line, printable};
use crate::{Palette, TestResult};

/// CI systems refuse or truncate very long files, so all failures share this many characters.
const TEXT_BUDGET: usize = 3_000_000;
/// The least and the most that one failure gets.
const SHARE_LIMITS: (usize, usize) = (500, 100_000);
const MAX_FINDINGS: usize = 50;

type Xml<'a> = Writer<&'a mut dyn Write>;

struct Case<'a> {
    path: &'a str,
    elapsed: f64,
    outcome: Outcome<'a>,
}

enum Outcome<'a> {
    Passed,
    Skipped(String),
    /// `regressions` are against the baseline. Without a test, the gate as a whole has failed.
    Failed {
        test: Option<&'a TestResult>,
        regressions: Vec<&'a str>,
    },
}

impl Case<'_> {
    fn has_failed(&self) -> bool {
        matches!(self.outcome, Outcome::Failed { .. })
    }
}

pub fn write(report: &Report, only_failures: bool, out: &mut dyn Write) -> io::Result<()> {
    let mut suites = suites(report);
    if only_failures {
        suites.values_mut().for_each(|cases| cases.retain(Case::has_failed));
        suites.retain(|_, cases| !cases.is_empty());
    }
    let failures = suites.values().flatten().filter(|case| case.has_failed()).count();
    let share = (TEXT_BUDGET / failures.max(1)).clamp(SHARE_LIMITS.0, SHARE_LIMITS.1);
    let junit = Junit { report, toolchain: report.results.toolchain(), share };
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attribute(("time", seconds(report.results.elapsed).as_str()))
        .write_inner_content(|xml| {
            suites.iter().try_for_each(|(name, cases)| junit.write_suite(xml, name, cases))
        })?;
    writeln!(xml.into_inner())
}

/// A case for each test, and one for the gate if it fails for a reason that no test shows.
fn suites<'a>(report: &'a Report) -> BTreeMap<String, Vec<Case<'a>>> {
    let Report { results, gate, .. } = report;
    let known: HashSet<_> = gate.known_failures.iter().map(|&test| ptr::from_ref(test)).collect();
    let mut regressions: HashMap<_, Vec<&str>> = HashMap::new();
    for change in gate.comparison.iter().flat_map(|comparison| &comparison.regressions) {
        regressions.entry(change.test.map(ptr::from_ref)).or_default().push(&change.text);
    }
    let mut suites: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for test in &results.tests {
        let regressions = regressions.remove(&Some(ptr::from_ref(test))).unwrap_or_default();
        let outcome = if known.contains(&ptr::from_ref(test)) {
            Outcome::Skipped(format!("known failure: {}", failure_message(test)))
        } else if test.code.is_failure() || !regressions.is_empty() {
            Outcome::Failed { test: Some(test), regressions }
        } else if test.code.has_run() {
            Outcome::Passed
        } else {
            let reason = Some(first_line(&test.output)).filter(|reason| !reason.is_empty());
            Outcome::Skipped(reason.unwrap_or(test.code.label()).into())
        };
        let (suite, path) = test.name.split_once(" :: ").unwrap_or(("amdlit", &test.name));
        let case = Case { path, elapsed: test.elapsed, outcome };
        suites.entry(suite.replace('.', "-")).or_default().push(case);
    }
    let vanished = regressions.remove(&None).unwrap_or_default();
    let is_shown = suites.values().flatten().any(Case::has_failed);
    if !vanished.is_empty() || !gate.passed && !is_shown {
        let outcome = Outcome::Failed { test: None, regressions: vanished };
        let case = Case { path: "gate", elapsed: 0.0, outcome };
        suites.entry("amdlit".into()).or_default().push(case);
    }
    suites
}

struct Junit<'a> {
    report: &'a Report<'a>,
    toolchain: Vec<(&'a str, String)>,
    /// How many characters the text of one failure may have.
    share: usize,
}

impl Junit<'_> {
    fn write_suite(&self, xml: &mut Xml, suite: &str, cases: &[Case]) -> io::Result<()> {
        let count = |wanted: fn(&&Case) -> bool| cases.iter().filter(wanted).count().to_string();
        xml.create_element("testsuite")
            .with_attributes([
                ("name", &*printable(suite)),
                ("tests", &count(|_| true)),
                ("failures", &count(|case| case.has_failed())),
                ("skipped", &count(|case| matches!(case.outcome, Outcome::Skipped(_)))),
                ("time", &seconds(cases.iter().map(|case| case.elapsed).sum())),
            ])
            .write_inner_content(|xml| {
                xml.create_element("properties").write_inner_content(|xml| self.properties(xml))?;
                cases.iter().try_for_each(|case| self.write_case(xml, suite, case))
            })?;
        Ok(())
    }

    fn properties(&self, xml: &mut Xml) -> io::Result<()> {
        self.toolchain.iter().try_for_each(|(name, value)| {
            let attributes = [("name", &*printable(name)), ("value", &*printable(value))];
            xml.create_element("property").with_attributes(attributes).write_empty().map(drop)
        })
    }

    fn write_case(&self, xml: &mut Xml, suite: &str, case: &Case) -> io::Result<()> {
        let (folder, name) = case.path.rsplit_once('/').unwrap_or((suite, case.path));
        let class = format!("{suite}.{}", folder.replace('.', "_"));
        let element = xml.create_element("testcase").with_attributes([
            ("classname", &*printable(&class)),
            ("name", &printable(name)),
            ("time", &seconds(case.elapsed)),
        ]);
        match &case.outcome {
            Outcome::Passed => element.write_empty(),
            Outcome::Skipped(reason) => element.write_inner_content(|xml| {
                let skipped = xml.create_element("skipped");
                skipped.with_attribute(("message", &*printable(reason))).write_empty().map(drop)
            }),
            Outcome::Failed { test, regressions } => {
                element.write_inner_content(|xml| self.write_failure(xml, *test, regressions))
            }
        }
        .map(drop)
    }

    fn write_failure(
        &self,
        xml: &mut Xml,
        test: Option<&TestResult>,
        regressions: &[&str],
    ) -> io::Result<()> {
        let (kind, message) = match test {
            Some(test) if test.code.is_failure() => (test.code.name(), failure_message(test)),
            Some(_) => ("BASELINE", "Worse than the baseline".into()),
            None => ("GATE", self.report.gate.verdict()),
        };
        let mut text = clipped(&regressions.join("\n"), self.share / 4).into_owned();
        if let Some(test) = test {
            let details = failure_text(test, self.report, self.share - text.chars().count());
            text = format!("{text}\n{details}").trim_start().into();
        }
        xml.create_element("failure")
            .with_attributes([("type", kind), ("message", &printable(&message))])
            .write_text_content(BytesText::new(&printable(&text)))
            .map(drop)
    }
}

fn failure_message(test: &TestResult) -> String {
    match test.mismatches().count() {
        0 => test.code.label().into(),
        count => counted(count, "mismatch"),
    }
}

/// The first findings, the rerun command and the transcript, in about `share` characters.
fn failure_text(test: &TestResult, report: &Report, share: usize) -> String {
    let mut text = String::new();
    let mut findings = report.findings(test);
    for finding in findings.by_ref().take(MAX_FINDINGS) {
        text += &(describe(&finding, Palette::PLAIN).join("\n") + "\n");
        if text.len() > share / 2 {
            break;
        }
    }
    match findings.count() {
        0 => {}
        more => text += &format!("... and {more} more\n"),
    }
    let rerun = Finding { test, site: None }.rerun_command(report.results);
    let transcript = clipped(&test.output, share.saturating_sub(text.len()));
    format!("{text}rerun: {rerun}\n\n{transcript}")
}

fn seconds(elapsed: f64) -> String {
    format!("{elapsed:.3}")
}
