//! What lint finds, and how it is shown.

use std::collections::BTreeMap;
use std::fmt::Write;

use amdlit_reports::text::{counted, some_of};
use amdlit_reports::{Palette, Style};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Unreadable,
    DeadPrefix,
    MissingColon,
    Misspelled,
    WrongCase,
    NoBreakSpace,
    UnknownGpu,
    StrayLine,
    UncheckedErrors,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub rule: Rule,
    pub cause: String,
    pub fix: String,
}

impl Fault {
    pub fn new(rule: Rule, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { rule, cause: cause.into(), fix: fix.into() }
    }
}

/// All the lines of one file that have one fault.
#[derive(Serialize)]
pub struct Finding {
    pub file: String,
    pub lines: Vec<usize>,
    #[serde(flatten)]
    pub fault: Fault,
}

/// Groups a file's faults, in the order of their first lines.
pub fn group(file: &str, faults: impl Iterator<Item = (usize, Fault)>) -> Vec<Finding> {
    let mut groups: BTreeMap<Fault, Vec<usize>> = BTreeMap::new();
    for (line, fault) in faults {
        groups.entry(fault).or_default().push(line);
    }
    let finding = |(fault, mut lines): (Fault, Vec<usize>)| {
        lines.sort_unstable();
        lines.dedup();
        Finding { file: file.into(), lines, fault }
    };
    let mut findings: Vec<_> = groups.into_iter().map(finding).collect();
    findings.sort_by_key(|finding| finding.lines[0]);
    findings
}

pub fn to_json(findings: &[Finding]) -> String {
    format!("{:#}\n", serde_json::json!({ "version": 1, "findings": findings }))
}

pub fn to_text(findings: &[Finding], tests: usize, palette: Palette) -> String {
    const MAX_LINES: usize = 8;
    let mut text = String::new();
    for Finding { file, lines, fault } in findings {
        let place = palette.paint(Style::Heading, &format!("{file}:{}:", lines[0]));
        let rule = serde_json::json!(fault.rule);
        let rule = palette.paint(Style::Aside, &format!("[{}]", rule.as_str().unwrap_or_default()));
        let _ = writeln!(text, "{place} {} {rule}", palette.paint(Style::Warning, &fault.cause));
        if lines.len() > 1 {
            let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
            let numbers: Vec<_> = numbers.iter().map(String::as_str).collect();
            let _ = writeln!(text, "  lines: {}", some_of(&numbers, MAX_LINES));
        }
        let _ = writeln!(text, "  fix: {}", palette.paint(Style::Plain, &fault.fix));
    }
    let (lines, tests) =
        (findings.iter().map(|finding| finding.lines.len()).sum(), counted(tests, "test"));
    let _ = match findings.len() {
        0 => writeln!(text, "No findings in {tests}"),
        count => writeln!(
            text,
            "\n{} on {} of {tests}",
            counted(count, "finding"),
            counted(lines, "line")
        ),
    };
    text
}
