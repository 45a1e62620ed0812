//! `amdlit update`: writes the checks that statements lack, and rewrites those that no longer hold.
//!
//! [`survey`] finds what each FileCheck call misses, [`plan`] words it and shares [`prefixes`],
//! and [`edit`] makes the new text. That is held against the outputs at hand before it is
//! written, so no assembler runs twice.

mod edit;
mod pattern;
mod plan;
mod prefixes;
mod survey;

use amdlit_filecheck::{CheckFile, Checks};
use amdlit_lit::Test;
use amdlit_lit::script::{LoadError, directives};
use amdlit_lit::suite::Suite;
use amdlit_reports::update::{self, Outcome, Update};
use amdlit_reports::{ColorArgs, print};
use anyhow::{Context, Result, bail, ensure};
use bstr::ByteSlice;
use rayon::prelude::*;

use crate::analysis::recording::Recording;
use crate::analysis::statements::Statements;
use crate::commands::suite::SuiteArgs;
use crate::commands::test_file;
use edit::Draft;
use plan::Plan;

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Args {
    /// Show the changes as a diff, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Write nothing, and exit with 1 if a file would change
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    color: ColorArgs,
    #[command(flatten)]
    suite: SuiteArgs,
}

impl Args {
    fn saves(&self) -> bool {
        !self.dry_run && !self.check
    }
}

/// Returns whether every test could be updated, and with `--check` whether none needs it.
pub fn command(args: &Args) -> Result<bool> {
    let suite = args.suite.open()?;
    let updates = suite.map_tests(|test| update_test(test, &suite, args));
    print(|out| update::write(&updates, args.saves(), args.color.palette(), out))?;
    Ok(updates.iter().all(|update| match update.outcome {
        Outcome::Current | Outcome::Skipped(_) => true,
        Outcome::Changed { .. } => !args.check,
        Outcome::Refused(_) => false,
    }))
}

pub fn update_test(test: &Test, suite: &Suite, args: &Args) -> Update {
    let mut gap = None;
    let outcome = match Recording::run(test, suite) {
        Err(LoadError::Unsupported(reason)) => Ok(Outcome::Skipped(reason)),
        Err(error) => Err(error.into()),
        Ok(recording) => revise(test, recording, args, &mut gap),
    };
    let outcome = outcome.unwrap_or_else(|error| Outcome::Refused(format!("{error:#}")));
    Update { path: test.path.display().to_string(), outcome, gap }
}

/// Updates one test, and says in `gap` what it cannot check.
fn revise(
    test: &Test,
    mut recording: Recording,
    args: &Args,
    gap: &mut Option<String>,
) -> Result<Outcome> {
    if let Some(problem) = recording.problem.take() {
        return Err(problem);
    }
    let most = prefixes::CallSet::BITS as usize;
    ensure!(recording.calls.len() <= most, "it calls FileCheck more than {most} times");
    let source = &recording.script.source;
    let statements = Statements::parse(source.bytes());
    let aligned_calls: Vec<_> =
        recording.calls.par_iter().map(|call| call.align(source, &statements)).collect();
    let aligned_calls = aligned_calls.into_iter().collect::<Result<Vec<_>>>()?;
    let plan = Plan::new(&aligned_calls, &statements)?;
    *gap = plan.describe_unchecked();
    if plan.is_empty() && recording.calls.iter().all(|call| call.passed) {
        return Ok(Outcome::Current);
    }
    let draft = Draft::new(&recording, &statements, &plan);
    confirm(&draft, &recording)?;
    ensure!(!plan.is_empty(), "it fails for a reason other than its checks");
    let mut diff = String::new();
    if args.dry_run {
        diff = update::diff(&test.path.to_string_lossy(), source.bytes(), &draft.text);
    } else if args.saves() {
        test_file::rewrite(test, source.bytes(), &draft.text)?;
    }
    Ok(Outcome::Changed { added: plan.insertions.len(), removed: plan.stale_lines.len(), diff })
}

/// Fails unless the test would pass with the draft as its text.
fn confirm(draft: &Draft, recording: &Recording) -> Result<()> {
    let script = directives::scan(&draft.text)?;
    let is_same = script.iter().map(|new| &new.text).eq(recording
        .script
        .directives
        .iter()
        .map(|old| &old.text));
    ensure!(is_same, "the new checks would change its RUN lines");

    let file = CheckFile::new(&draft.text);
    for call in &recording.calls {
        let line = call.line;
        ensure!(
            !call.input.is_empty() || call.options.allow_empty,
            "RUN line {line} gives FileCheck no input"
        );
        let checks =
            Checks::parse(&file, &call.options).with_context(|| format!("RUN line {line}"))?;
        let input = draft.renumber(&call.input, recording.script.source.path());
        let Some(failure) = checks.verify(&input).into_iter().next() else {
            continue;
        };
        match failure.check.map(|index| &checks.as_slice()[index]) {
            Some(check) => bail!(
                "RUN line {line} would still fail at '{}{}: {}'",
                check.prefix,
                check.kind.suffix(),
                String::from_utf8_lossy(check.pattern)
            ),
            None => bail!(
                "RUN line {line} would still fail, as no check could be written for '{}'",
                input.lines().nth(failure.input_line - 1).unwrap_or_default().as_bstr()
            ),
        }
    }
    Ok(())
}
