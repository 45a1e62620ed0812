//! `amdlit lint`: finds the checks and RUN lines that silently do nothing. It runs no command.

mod runs;
mod spelling;

use std::collections::HashMap;

use amdlit_lit::Test;
use amdlit_lit::script::Script;
use amdlit_lit::suite::Suite;
use amdlit_reports::FormatArgs;
use amdlit_reports::lint::{Fault, Finding, Lint, Rule, group};
use anyhow::Result;
use bstr::ByteSlice;

use crate::analysis::dead_checks::{self, Enabled, dead_checks, excused_lines};
use crate::commands::suite::SuiteArgs;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    suite: SuiteArgs,
}

/// Returns whether there is no finding.
pub fn command(args: &Args) -> Result<bool> {
    let suite = args.suite.open()?;
    let findings = suite.map_tests(|test| lint(test, &suite)).into_iter().flatten().collect();
    let report = Lint { findings, tests: suite.tests.len() };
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
            let mut faults =
                source.map(|source| misspelled_lines(source.bytes(), &nothing)).unwrap_or_default();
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
    let mut faults = misspelled_lines(text, &enabled);
    let mut explanations = HashMap::new();
    for check in dead_checks(&script, &enabled) {
        let word = dead_checks::word(check.head);
        let fault =
            explanations.entry(word).or_insert_with(|| spelling::explain_dead(word, &enabled));
        faults.push((check.line, fault.clone()));
    }
    faults.extend(runs::stray_lines(&script, &enabled));
    faults.extend(runs::unknown_gpus(&script));
    faults.extend(runs::unchecked_errors(&script));
    let excused = excused_lines(text);
    group(&file, faults.into_iter().filter(|(line, _)| !excused.contains(line)))
}

fn misspelled_lines(text: &[u8], enabled: &Enabled) -> Vec<(usize, Fault)> {
    let lines = (1..).zip(text.lines());
    lines
        .filter_map(|(number, line)| Some((number, spelling::check_line(line, enabled)?)))
        .collect()
}
