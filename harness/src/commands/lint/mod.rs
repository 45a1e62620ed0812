//! `amdlit lint`: finds the checks and RUN lines that silently do nothing. It runs no command.

mod dead;
mod prose;
mod runs;
mod spelling;

use std::collections::{HashMap, HashSet};

use amdlit_reports::FormatArgs;
use amdlit_reports::lint::{Fault, Finding, Lint, Rule, group};
use anyhow::Result;
use bstr::ByteSlice;
use memchr::{memchr_iter, memmem};

use crate::commands::cli::SuiteArgs;
use crate::script::{Script, Source};
use crate::suite::{Suite, Test};
use dead::{Enabled, dead_checks};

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
    let suite = Suite::open(&args.suite)?;
    let findings = suite.map_tests(|test| lint(test, &suite)).into_iter().flatten().collect();
    let report = Lint { findings, tests: suite.tests.len() };
    args.format.print(&report)?;
    Ok(report.findings.is_empty())
}

/// How many of a test's check lines no RUN line enables.
pub fn count_dead_checks(script: &Script) -> usize {
    let dead = dead_checks(script, &Enabled::new(script));
    let excused =
        if dead.is_empty() { HashSet::new() } else { excused_lines(script.source.bytes()) };
    dead.iter().filter(|check| !excused.contains(&check.line)).count()
}

fn lint(test: &Test, suite: &Suite) -> Vec<Finding> {
    let file = test.path.display().to_string();
    let script = match Script::load_anywhere(test, &suite.scratch) {
        Ok(script) => script,
        Err(error) => {
            // A test has no RUN line if its only one lacks the colon.
            let source = Source::read(&test.absolute_path);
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
        let word = dead::word(check.head);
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

/// The lines that say `NOLINT`, and those after one that says `NOLINTNEXTLINE`.
fn excused_lines(text: &[u8]) -> HashSet<usize> {
    let (mut line, mut counted) = (1, 0);
    let excused = memmem::find_iter(text, "NOLINT").map(|at| {
        line += memchr_iter(b'\n', &text[std::mem::replace(&mut counted, at)..at]).count();
        line + usize::from(text[at..].starts_with(b"NOLINTNEXTLINE"))
    });
    excused.collect()
}
