//! `amdlit triage`: runs the XFAIL tests alone, and says what each marker still hides.

mod history;
mod markers;

use std::fs;
use std::path::PathBuf;

use amdlit_reports::triage::{self, Class, Xfail};
use amdlit_reports::{Palette, write_atomically};
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::cli::{RunArgs, SuiteArgs};
use crate::run::Runner;
use crate::suite::{Suite, Test};
use markers::Markers;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Delete the markers of tests that pass now
    #[arg(long)]
    remove_stale: bool,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
    /// Also write the JSON to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: clap::ColorChoice,
    #[command(flatten)]
    suite: SuiteArgs,
}

/// Returns whether every test could be read, and every stale marker removed if that was asked.
pub fn command(args: &Args) -> Result<bool> {
    let suite = Suite::open(&args.suite)?;
    let found: Vec<_> = suite.tests.par_iter().map(|test| (test, Markers::read(test))).collect();
    let mut problems = Vec::new();
    let mut marked = Vec::new();
    for (test, markers) in found {
        match markers {
            Ok(markers) => marked.extend(markers.map(|markers| (test, markers))),
            Err(error) => problems.push((test, error)),
        }
    }

    let tests: Vec<_> = marked.iter().map(|&(test, _)| test).collect();
    let results = Runner::new(&RunArgs::default(), false).run(&suite, &tests, |_| ());
    let describe = |((test, markers), result): (&(&Test, Markers), _)| Xfail {
        test: result,
        line: markers.line(),
        comment: markers.comment(),
        commit: history::last_commit(&test.absolute_path, markers.line()),
        removed: false,
    };
    let mut xfails: Vec<_> = marked.par_iter().zip(results.tests).map(describe).collect();
    for ((test, markers), xfail) in marked.iter().zip(&mut xfails) {
        if args.remove_stale && xfail.class() == Class::Stale {
            match remove(test, markers) {
                Ok(()) => xfail.removed = true,
                Err(error) => problems.push((test, error)),
            }
        }
    }

    let mut text = Vec::new();
    if args.json {
        triage::write_json(&xfails, &mut text)?;
    } else {
        triage::write_text(&xfails, Palette::for_stdout(args.color), &mut text)?;
    }
    crate::print(&text)?;
    for (test, error) in &problems {
        eprintln!("amdlit: error: {}: {error:#}", test.path.display());
    }
    if let Some(path) = &args.output {
        write_atomically(path, |out| triage::write_json(&xfails, out))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(problems.is_empty())
}

fn remove(test: &Test, markers: &Markers) -> Result<()> {
    let path = &test.absolute_path;
    ensure!(fs::read(path)? == markers.source(), "it changed while it ran, so its marker stays");
    write_atomically(path, |out| out.write_all(&markers.removed()))
        .context("cannot remove its marker")
}
