//! `amdlit lint`: finds the checks and RUN lines that silently do nothing. Only `--fix` runs
//! a test.

mod echo;
mod fix;
mod keywords;
mod runs;
mod spelling;
mod undecoded;

use std::collections::{HashMap, HashSet};

use amdlit_lit::Test;
use amdlit_lit::script::Script;
use amdlit_lit::suite::Suite;
use amdlit_reports::FormatArgs;
use amdlit_reports::lint::{Fault, Finding, Lint, Rule, group};
use anyhow::Result;
use bstr::ByteSlice;

use crate::analysis::dead_checks::prose::comment;
use crate::analysis::dead_checks::{self, Enabled, dead_checks, excused_lines};
use crate::commands::suite::SuiteArgs;
use crate::commands::test_file;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Apply the fixes that are certain, to tests that pass both without and with them
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    suite: SuiteArgs,
}

/// Returns whether there is no finding.
pub fn command(args: &Args) -> Result<bool> {
    let suite = args.suite.open()?;
    let outcomes = suite.map_tests(|test| {
        let findings = lint(test, &suite);
        let fixed = if args.fix { fix::apply(test, &suite, &findings) } else { Ok(Vec::new()) };
        match fixed.inspect_err(|error| test_file::complain(test, error)) {
            // An enabled check or RUN line may show further faults, or end some.
            Ok(fixed) if !fixed.is_empty() => (lint(test, &suite), fixed),
            _ => (findings, Vec::new()),
        }
    });
    let mut report = Lint { findings: Vec::new(), fixed: Vec::new(), tests: suite.tests.len() };
    for (findings, fixed) in outcomes {
        report.findings.extend(findings);
        report.fixed.extend(fixed);
    }
    args.format.print(&report)?;
    Ok(report.findings.is_empty())
}

fn lint(test: &Test, suite: &Suite) -> Vec<Finding> {
    let file = test.path.display().to_string();
    let script = match Script::load_anywhere(test, &suite.scratch) {
        Ok(script) => script,
        Err(error) => {
            // A test has no RUN line if its only one lacks the colon.
            let source = test.read();
            let nothing = Enabled { calls: Vec::new() };
            let mut faults = source
                .map(|source| misspelled_lines(source.bytes().lines(), &nothing))
                .unwrap_or_default();
            if faults.is_empty() {
                faults.push((
                    1,
                    Fault::new(
                        Rule::Unreadable,
                        error.to_string(),
                        "repair the test, or exclude the file",
                    ),
                ));
            }
            return group(&file, faults.into_iter());
        }
    };
    let (text, enabled) = (script.source.bytes(), Enabled::new(&script));
    let lines = Vec::from_iter(text.lines());
    let mut faults = misspelled_lines(lines.iter().copied(), &enabled);
    let explained: HashSet<_> = faults.iter().map(|&(line, _)| line).collect();
    let mut explanations = HashMap::new();
    let dead = dead_checks(&script, &enabled);
    for check in dead.iter().filter(|check| !explained.contains(&check.line)) {
        let word = dead_checks::word(check.head);
        let fault =
            explanations.entry(word).or_insert_with(|| spelling::explain_dead(word, &enabled));
        faults.push((check.line, fault.clone()));
    }
    faults.extend(runs::stray_lines(&script, &enabled));
    faults.extend(runs::unknown_gpus(&script));
    faults.extend(runs::unread_diagnostics(&script));
    faults.extend(echo::self_matches(&script, &lines, &enabled));
    let excused = excused_lines(text);
    group(&file, faults.into_iter().filter(|(line, _)| !excused.contains(line)))
}

fn misspelled_lines<'a>(
    lines: impl Iterator<Item = &'a [u8]>,
    enabled: &Enabled,
) -> Vec<(usize, Fault)> {
    let fault =
        |text| spelling::check_comment(text, enabled).or_else(|| keywords::check_comment(text));
    (1..).zip(lines).filter_map(|(number, line)| Some((number, fault(comment(line))?))).collect()
}
