//! `amdlit update`: writes the checks that statements lack, and rewrites those that no longer hold.
//!
//! [`survey`] finds what each FileCheck call misses, [`plan`] words it and shares [`prefixes`],
//! and [`edit`] makes the new text. That is held against the outputs at hand before it is
//! written, so no assembler runs twice.

mod edit;
mod plan;
mod prefixes;
mod survey;
mod wording;

use std::fmt::Write;
use std::fs;
use std::time::Duration;

use amdlit_filecheck::{CheckFile, Checks};
use amdlit_reports::text::counted;
use amdlit_reports::{Palette, Style, write_atomically};
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::cli::SuiteArgs;
use crate::mismatch::pairing::Statements;
use crate::script::{LoadError, directives};
use crate::suite::{Suite, Test};
use crate::trial::Trials;
use edit::Draft;
use plan::Plan;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Show the changes as a diff, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Write nothing, and exit with 1 if a file would change
    #[arg(long)]
    check: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: clap::ColorChoice,
    #[command(flatten)]
    suite: SuiteArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Current,
    Changed,
    Skipped,
    Refused,
}

/// Returns whether every test could be updated, and with `--check` whether none needs it.
pub fn command(args: &Args) -> Result<bool> {
    let suite = Suite::open(&args.suite)?;
    let palette = Palette::for_stdout(args.color);
    let (fates, reports): (Vec<_>, Vec<_>) = suite
        .map_tests(|test| {
            let mut updater = Updater { args, test, palette, report: String::new() };
            let fate = match Trials::run(test, &suite) {
                Err(LoadError::Unsupported(reason)) => {
                    updater.say(Style::Aside, &format!("skipped: {reason}"));
                    Ok(Fate::Skipped)
                }
                loaded => loaded.map_err(Into::into).and_then(|trials| updater.update(trials)),
            };
            let fate = fate.unwrap_or_else(|error| {
                updater.say(Style::Bad, &format!("left untouched: {error:#}"));
                Fate::Refused
            });
            (fate, updater.report)
        })
        .into_iter()
        .unzip();

    let count = |wanted| fates.iter().filter(|&&fate| fate == wanted).count();
    let (changed, refused) = (count(Fate::Changed), count(Fate::Refused));
    let summary = format!(
        "{}: {changed} {}, {} up to date, {} skipped, {refused} left untouched\n",
        counted(fates.len(), "test"),
        if args.dry_run || args.check { "out of date" } else { "updated" },
        count(Fate::Current),
        count(Fate::Skipped),
    );
    crate::print((reports.concat() + &summary).as_bytes())?;
    Ok(refused == 0 && !(args.check && changed > 0))
}

struct Updater<'a> {
    args: &'a Args,
    test: &'a Test,
    palette: Palette,
    report: String,
}

impl Updater<'_> {
    fn say(&mut self, style: Style, message: &str) {
        let line = format!("{}: {message}", self.test.path.display());
        let _ = writeln!(self.report, "{}", self.palette.paint(style, &line));
    }

    fn update(&mut self, mut trials: Trials) -> Result<Fate> {
        if let Some(problem) = trials.problem.take() {
            return Err(problem);
        }
        let source = &trials.script.source;
        let statements = Statements::parse(source.bytes());
        let readings = trials.trials.par_iter().map(|trial| trial.read(source, &statements));
        let readings = readings.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>>>()?;
        let plan = Plan::new(&readings, &statements)?;
        if let Some(gap) = plan.describe_unchecked() {
            self.say(Style::Warning, &gap);
        }
        if plan.is_empty() && trials.trials.iter().all(|trial| trial.passed) {
            return Ok(Fate::Current);
        }
        let draft = Draft::new(&trials, &statements, &plan);
        confirm(&draft, &trials)?;
        if plan.is_empty() {
            bail!("it fails for a reason other than its checks");
        }

        let (added, removed) = (plan.insertions.len(), plan.stale_lines.len());
        self.say(Style::Plain, &format!("{} added, {removed} removed", counted(added, "check")));
        if self.args.dry_run {
            self.show_diff(source.bytes(), &draft.text);
        } else if !self.args.check {
            let path = &self.test.absolute_path;
            ensure!(fs::read(path)? == source.bytes(), "it changed while it was being updated");
            write_atomically(path, |file| file.write_all(&draft.text))
                .context("cannot write it")?;
        }
        Ok(Fate::Changed)
    }

    fn show_diff(&mut self, old: &[u8], new: &[u8]) {
        let (old, new) = (String::from_utf8_lossy(old), String::from_utf8_lossy(new));
        let diff = similar::TextDiff::configure()
            .algorithm(similar::Algorithm::Patience)
            .timeout(Duration::from_secs(1))
            .diff_lines(&old, &new);
        let path = self.test.path.display().to_string();
        for line in diff.unified_diff().header(&path, &path).to_string().lines() {
            let style = match line.bytes().next() {
                Some(b'+') => Style::Good,
                Some(b'-') => Style::Bad,
                Some(b'@') => Style::Aside,
                _ => Style::Plain,
            };
            let _ = writeln!(self.report, "{}", self.palette.paint(style, line));
        }
    }
}

/// Fails unless the test would pass with the draft as its text.
fn confirm(draft: &Draft, trials: &Trials) -> Result<()> {
    let script = directives::scan(&draft.text)?;
    let is_same =
        script.iter().map(|new| &new.text).eq(trials.script.directives.iter().map(|old| &old.text));
    ensure!(is_same, "the new checks would change its RUN lines");

    let file = CheckFile::new(&draft.text);
    for trial in &trials.trials {
        let line = trial.line;
        ensure!(
            !trial.input.is_empty() || trial.options.allow_empty,
            "RUN line {line} gives FileCheck no input"
        );
        let checks =
            Checks::parse(&file, &trial.options).with_context(|| format!("RUN line {line}"))?;
        let input = draft.renumber(&trial.input, trials.script.source.path());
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
                String::from_utf8_lossy(
                    input
                        .split(|&byte| byte == b'\n')
                        .nth(failure.input_line - 1)
                        .unwrap_or_default()
                )
            ),
        }
    }
    Ok(())
}
