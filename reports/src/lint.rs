//! What lint finds, and how it is shown.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::text::{counted, some_of};
use crate::{Document, Palette, Style};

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
    UncheckedWarnings,
    SelfMatch,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub rule: Rule,
    pub cause: String,
    pub fix: String,
    /// The fix as a replacement within the line, where there is no doubt about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edit: Option<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Edit {
    pub old: String,
    pub new: String,
}

impl Fault {
    pub fn new(rule: Rule, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { rule, cause: cause.into(), fix: fix.into(), edit: None }
    }

    pub fn with_edit(self, old: impl Into<String>, new: impl Into<String>) -> Self {
        Self { edit: Some(Edit { old: old.into(), new: new.into() }), ..self }
    }
}

/// All the lines of one file that have one fault.
#[derive(Clone, Serialize)]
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

pub struct Lint {
    pub findings: Vec<Finding>,
    /// The findings that `--fix` has mended.
    pub fixed: Vec<Finding>,
    /// How many were read.
    pub tests: usize,
}

impl Document for Lint {
    fn write_text(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        const MAX_LINES: usize = 8;
        for Finding { file, lines, fault } in &self.fixed {
            let place = palette.paint(Style::Heading, &format!("{file}:{}:", lines[0]));
            writeln!(out, "{place} fixed: {}", palette.paint(Style::Plain, &fault.cause))?;
        }
        for Finding { file, lines, fault } in &self.findings {
            let place = palette.paint(Style::Heading, &format!("{file}:{}:", lines[0]));
            let rule = serde_json::json!(fault.rule);
            let rule =
                palette.paint(Style::Aside, &format!("[{}]", rule.as_str().unwrap_or_default()));
            writeln!(out, "{place} {} {rule}", palette.paint(Style::Warning, &fault.cause))?;
            if lines.len() > 1 {
                let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
                writeln!(out, "  lines: {}", some_of(&numbers, MAX_LINES))?;
            }
            writeln!(out, "  fix: {}", palette.paint(Style::Plain, &fault.fix))?;
        }
        let lines = counted(self.findings.iter().map(|finding| finding.lines.len()).sum(), "line");
        let tests = counted(self.tests, "test");
        match self.findings.len() {
            0 => writeln!(out, "No findings in {tests}"),
            count => writeln!(out, "\n{} on {lines} of {tests}", counted(count, "finding")),
        }
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "{:#}",
            serde_json::json!({ "version": 1, "findings": self.findings, "fixed": self.fixed })
        )
    }
}
