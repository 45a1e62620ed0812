//! `amdlit conform`: holds another assembler or decoder against the built-in one.
//!
//! A [`session`] puts the cases to the [`tool`] and has [`judge`] compare what the answers mean.
//! What is wrong is grouped into [`causes`], each of which is [shrunk](shrink) to one small case,
//! and [`results`] turns it all into those of a run.

mod args;
mod causes;
mod exact;
mod from_tests;
mod judge;
mod mismatch;
mod results;
mod session;
mod shrink;
mod tool;

use std::path::Path;
use std::sync::Weak;
use std::time::{Duration, Instant};

use amdlit_reports::Reporter;
use amdlit_reports::text::counted;
use anyhow::{Result, ensure};
pub use args::Args;
use causes::Cause;
use fastrand::Rng;
use rayon::prelude::*;
use session::{Outcome, Session};
use tool::{JsonLines, LlvmMc, Tool};

use crate::analysis::cases::test_file::{Folder, TestFile};
use crate::analysis::cases::{self, Case, Mode};
use crate::commands::signals::clean_up_on_signal;
use crate::commands::suite::start_workers;

/// The first round of fuzzing is small, in case the tool is slow. Later ones fit the time left.
const FUZZ_ROUND: std::ops::RangeInclusive<usize> = 100..=20_000;

/// Returns whether the gate passes.
pub fn command(args: &Args) -> Result<bool> {
    let start = Instant::now();
    let reporter = Reporter::new(&args.report)?;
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
    // The workers share the modes, and each mode has its part of the time.
    let side_by_side = rayon::current_num_threads().min(modes.len());
    let fuzz_time = args.fuzz.map(|time| time * side_by_side as u32 / modes.len().max(1) as u32);
    let run = |(index, mode): (usize, _)| {
        let outcome = run_mode(args, &session, mode, given.get(index), fuzz_time)?;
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
    let saved = args.save.as_deref().map_or(Ok(()), |folder| save(args, folder, &causes));
    let passed = reporter.finish(&results)?;
    saved.map(|()| passed)
}

fn run_mode<'a>(
    args: &Args,
    session: &Session,
    mode: &'a Mode,
    given: Option<&Vec<Case>>,
    fuzz_time: Option<Duration>,
) -> Result<Outcome<'a>> {
    let selection = args.cases.selection();
    let generated =
        given.is_none().then(|| cases::generate(&mode.target, &selection, args.cases.seed));
    let cases = given.or(generated.as_ref()).map_or(&[][..], Vec::as_slice);
    let mut outcome = session.run(mode, cases)?;
    let Some(time) = fuzz_time else {
        return Ok(outcome);
    };
    let name = mode.options().concat();
    let seed =
        name.bytes().fold(args.cases.seed, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
    let (mut rng, start, mut done) = (Rng::with_seed(seed), Instant::now(), 0);
    while let Some(left) = time.checked_sub(start.elapsed()) {
        let fitting = done as f64 * left.div_duration_f64(start.elapsed());
        let count = (fitting as usize).clamp(*FUZZ_ROUND.start(), *FUZZ_ROUND.end());
        let mut fuzzed = cases::fuzz(&mode.target, cases, count, &mut rng);
        fuzzed.retain(|case| selection.takes(&case.form));
        outcome.add(session.run(mode, &fuzzed)?.into_fuzzed());
        done += count;
    }
    Ok(outcome)
}

/// Writes the smallest case of each cause as a test.
fn save(args: &Args, parent: &Path, causes: &[Cause]) -> Result<()> {
    if causes.is_empty() {
        return Ok(());
    }
    let folder = Folder::create(parent, args.cases.release)?;
    let mut names = std::collections::HashSet::new();
    for Cause { defect, smallest, .. } in causes {
        let title = defect.to_string();
        let words = title.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(12).collect();
        let stem = format!("{}/{}", smallest.mode.gpu(), words.join("-").to_lowercase());
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let name =
            std::iter::once(stem.clone()).chain(numbered).find(|it| names.insert(it.clone()));
        let (mode, direction, cases) = (smallest.mode, smallest.direction, vec![&smallest.case]);
        let test = TestFile { title, mode, direction, cases, is_exact: args.exact };
        folder.write(&name.unwrap_or_default(), &test)?;
    }
    let tests = counted(causes.len(), "test");
    crate::warn(format_args!("saved {tests} in {}", folder.path().display()));
    Ok(())
}
