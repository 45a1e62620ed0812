//! `amdlit conform`: holds another assembler or decoder against the built-in one.
//!
//! A [`session`] puts the cases to the [`tool`] and has [`judge`] compare what the answers mean.
//! What is wrong is grouped into [`causes`], each of which is [shrunk](shrink) to one small case,
//! and [`results`] turns it all into those of a run.

mod args;
mod causes;
mod exact;
mod from_tests;
mod fuzz;
mod judge;
mod mismatch;
mod outcome;
mod results;
mod save;
mod session;
mod shrink;
mod tool;

use std::sync::Weak;
use std::time::Instant;

use amdlit_reports::{Reporter, reserve_outputs};
use anyhow::{Result, ensure};
pub use args::Args;
use fuzz::Budget;
use outcome::Outcome;
use rayon::prelude::*;
use session::Session;
use tool::{JsonLines, LlvmMc, Tool};

use crate::analysis::cases::{self, Case, Mode};
use crate::commands::signals::clean_up_on_signal;
use crate::commands::suite::start_workers;

/// Returns whether the gate passes.
pub fn command(args: &Args) -> Result<bool> {
    let start = Instant::now();
    let reporter = Reporter::new(&args.report)?;
    reserve_outputs(&args.list)?;
    let program = args.program()?;
    let (modes, given) = if args.paths.is_empty() {
        clean_up_on_signal(Weak::new())?;
        start_workers(args.workers)?;
        (args.cases.modes()?, Vec::new())
    } else {
        from_tests::cases(args, &reporter)?
    };
    let description = program.describe(args.tool.is_some())?;
    let tool: Box<dyn Tool> = if args.tool.is_some() {
        Box::new(LlvmMc::new(program))
    } else {
        Box::new(JsonLines::new(program))
    };
    let exact = args.exact.then(LlvmMc::built_in);
    let session = Session { tool: &*tool, exact, directions: args.cases.directions() };

    let progress = reporter.progress(modes.len());
    let budget = Budget::of_each_mode(args, modes.len());
    let run = |(index, mode): (usize, _)| {
        let outcome = run_mode(args, &session, mode, given.get(index), budget)?;
        progress.advance(&results::summary(&outcome));
        Ok(outcome)
    };
    let outcomes: Result<Vec<_>> = modes.par_iter().with_max_len(1).enumerate().map(run).collect();
    let mut outcomes = outcomes?;
    ensure!(outcomes.iter().any(|it| !it.cases.is_empty()), "the selection leaves no case to run");
    let findings = outcomes.iter_mut().flat_map(|it| std::mem::take(&mut it.findings)).collect();
    let causes = causes::causes(&session, findings)?;
    drop(progress);

    let mut results = results::of(args, &outcomes, &causes);
    results.tools.push(description);
    results.directory = std::env::current_dir().unwrap_or_default().display().to_string();
    results.elapsed = start.elapsed().as_secs_f64();
    let saved = args.save.as_deref().map_or(Ok(()), |it| save::tests(args, it, &causes));
    let listed = args.list.as_deref().map_or(Ok(()), |it| save::list(it, &outcomes, &causes));
    let passed = reporter.finish(&results)?;
    saved.and(listed).map(|()| passed)
}

fn run_mode<'a>(
    args: &Args,
    session: &Session,
    mode: &'a Mode,
    given: Option<&Vec<Case>>,
    budget: Option<Budget>,
) -> Result<Outcome<'a>> {
    let selection = args.cases.selection();
    let generated =
        given.is_none().then(|| cases::generate(&mode.target, &selection, args.cases.seed));
    let cases = given.or(generated.as_ref()).map_or(&[][..], Vec::as_slice);
    let mut outcome = session.run(mode, cases)?;
    if let Some(budget) = budget {
        fuzz::run(session, &mut outcome, cases, &args.cases, budget)?;
    }
    Ok(outcome)
}
