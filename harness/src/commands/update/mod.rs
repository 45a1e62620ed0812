//! `amdlit update`: writes missing checks, and rewrites those that no longer hold.
//!
//! A test that LLVM's script maintains is [`generated`] anew. In any other, [`unmatched`] finds
//! the output that no check matches, [`plan`] chooses its checks and their [`prefixes`], and [`edit`]
//! makes the new text. [`confirm`] then checks that text against the recorded outputs, so no outside
//! assembler runs twice.

mod confirm;
mod edit;
mod generated;
mod new_statements;
mod pattern;
mod plan;
mod prefixes;
mod unmatched;

use amdlit_lit::Test;
use amdlit_lit::script::LoadError;
use amdlit_lit::suite::Suite;
use amdlit_reports::update::{self, Outcome, Update};
use amdlit_reports::{ColorArgs, print};
use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::analysis::recording::{CheckCall, PairedCall, Recording};
use crate::analysis::statements::Statements;
use crate::commands::suite::SuiteArgs;
use crate::commands::test_file;
use crate::tools;
use edit::Draft;
use generated::{Generated, Header};
use plan::Plan;
use prefixes::Unchecked;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    mode: Mode,
    #[command(flatten)]
    color: ColorArgs,
    #[command(flatten)]
    suite: SuiteArgs,
}

#[derive(clap::Args, Clone, Copy, Default)]
#[group(skip)]
struct Mode {
    /// Add every missing check to a hand-written test, even if it passes
    #[arg(long)]
    all: bool,
    /// Show the changes as a diff, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Write nothing, and exit with 1 if a file would change
    #[arg(long)]
    check: bool,
}

impl Mode {
    fn saves(self) -> bool {
        !self.dry_run && !self.check
    }
}

/// Returns whether every test could be updated, and with `--check` whether none needs it.
pub fn command(args: &Args) -> Result<bool> {
    let suite = args.suite.open()?;
    let updates = suite.map_tests(|test| update_in(args.mode, test, &suite));
    print(|out| update::write(&updates, args.mode.saves(), args.color.palette(), out))?;
    Ok(updates.iter().all(|update| match update.outcome {
        Outcome::Current | Outcome::Skipped(_) => true,
        Outcome::Changed { .. } => !args.mode.check,
        Outcome::Refused(_) => false,
    }))
}

/// Updates one test as the command does without options.
pub fn update_test(test: &Test, suite: &Suite) -> Update {
    update_in(Mode::default(), test, suite)
}

fn update_in(mode: Mode, test: &Test, suite: &Suite) -> Update {
    let (mut gap, mut assemblers) = (None, Vec::new());
    let outcome = match Recording::run(test, suite) {
        Err(LoadError::Unsupported(reason)) => Ok(Outcome::Skipped(reason)),
        Err(error) => Err(error.into()),
        Ok(recording) => {
            let calls = recording.calls.iter().filter(|call| call.assembler.is_some());
            assemblers.extend(calls.map(|call| assembler_name(call, &recording)));
            assemblers.dedup();
            revise(test, recording, mode, &mut gap)
        }
    };
    let outcome = outcome.unwrap_or_else(|error| Outcome::Refused(format!("{error:#}")));
    Update { path: test.path.display().to_string(), outcome, gap, assemblers }
}

fn assembler_name(call: &CheckCall, recording: &Recording) -> String {
    match &call.program {
        Some(path) => path.display().to_string(),
        None => format!("built-in, as LLVM {}", tools::release(&recording.script)),
    }
}

/// A text with which the test passes.
struct Revision {
    /// `None` if that is the text that it has.
    text: Option<Vec<u8>>,
    /// How many lines come and go.
    changes: (usize, usize),
    /// How many repeated statements go.
    dropped: usize,
    unchecked: Vec<Unchecked>,
}

/// Updates one test, and says in `gap` what it cannot check.
fn revise(
    test: &Test,
    mut recording: Recording,
    mode: Mode,
    gap: &mut Option<String>,
) -> Result<Outcome> {
    let problem = recording.problem.take();
    let source = &recording.script.source;
    let statements = Statements::parse(source.bytes());
    let is_statement = |line| statements.at_line(line).is_some();
    if let Some(problem) = problem {
        // The assembler may have failed where LLVM's would not.
        confirm::agrees_with_llvm(&recording, is_statement)?;
        return Err(problem);
    }
    let most = prefixes::CallSet::BITS as usize;
    ensure!(recording.calls.len() <= most, "it calls FileCheck more than {most} times");
    confirm::knows_gpus(&recording)?;
    let calls: Vec<_> = recording.calls.par_iter().map(|call| call.pair(&statements)).collect();

    let header = Header::read(source.path(), source.bytes())?;
    let generated = header.as_ref().and_then(|it| generate(it, &recording, &statements, &calls));
    let revision = match generated {
        Some(revision) if revision.text.is_some() => {
            confirm::agrees_with_llvm(&recording, is_statement)?;
            revision
        }
        Some(revision) => revision,
        None => patch(&recording, &statements, calls, mode.all || header.is_some())?,
    };
    *gap = prefixes::describe(&revision.unchecked, &recording.calls);
    let Revision { text: Some(text), changes: (added, removed), dropped, .. } = revision else {
        return Ok(Outcome::Current);
    };
    let mut diff = String::new();
    if mode.dry_run {
        diff = update::diff(&test.path.to_string_lossy(), source.bytes(), &text);
    } else if mode.saves() {
        test_file::rewrite(test, source.bytes(), &text)?;
    }
    Ok(Outcome::Changed { added, removed, dropped, diff })
}

/// What LLVM's script would write, unless the test would then fail.
fn generate(
    header: &Header,
    recording: &Recording,
    statements: &Statements,
    calls: &[PairedCall],
) -> Option<Revision> {
    let old = recording.script.source.bytes();
    if calls.is_empty() || recording.calls.iter().any(|call| call.direction.is_none()) {
        return None;
    }
    let generated = Generated::new(header, old, statements, calls);
    let dropped = statements.len() - generated.statements_kept();
    if generated.draft.text == old {
        let unchecked = generated.unchecked;
        let passes = recording.calls.iter().all(|call| call.passed);
        return passes.then_some(Revision { text: None, changes: (0, 0), dropped, unchecked });
    }
    confirm::passes(&generated.draft, recording, |call| generated.input_of(call)).ok()?;
    let (added, removed) = generated::count_changes(old, &generated.draft.text);
    Some(Revision {
        text: Some(generated.draft.text),
        changes: (added, removed.saturating_sub(dropped)),
        dropped,
        unchecked: generated.unchecked,
    })
}

/// Replaces the checks that fail and adds those that are missing, and keeps every other line.
fn patch<'a>(
    recording: &'a Recording,
    statements: &Statements,
    calls: Vec<PairedCall<'a>>,
    adds_all: bool,
) -> Result<Revision> {
    let source = &recording.script.source;
    let calls: Vec<_> = calls.into_par_iter().map(|call| call.align(source)).collect();
    let calls = calls.into_iter().collect::<Result<Vec<_>>>()?;
    let plan = Plan::new(&calls, statements, source.bytes(), adds_all)?;
    let changes = (plan.insertions.len(), plan.stale_lines.len());
    let mut text = None;
    if !plan.is_empty() || recording.calls.iter().any(|call| !call.passed) {
        confirm::agrees_with_llvm(recording, |line| plan.statement_lines.contains(&line))?;
        let draft = Draft::new(recording, statements, &plan);
        let verdict = confirm::passes(&draft, recording, |it| recording.calls[it].input[..].into());
        verdict.map_err(|error| match plan.unchecked.first() {
            Some(unchecked) => error.context(unchecked.reason(&recording.calls)),
            None => error,
        })?;
        ensure!(!plan.is_empty(), "it fails for a reason other than its checks");
        text = Some(draft.text);
    }
    Ok(Revision { text, changes, dropped: 0, unchecked: plan.unchecked })
}
