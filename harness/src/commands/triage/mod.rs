//! `amdlit triage`: runs the XFAIL tests alone, and says what each marker still hides.

mod history;
mod markers;

use std::path::PathBuf;

use amdlit_lit::Test;
use amdlit_reports::triage::{Class, Xfail};
use amdlit_reports::{Document, FormatArgs, reserve_outputs, save};
use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::commands::run::RunArgs;
use crate::commands::run::Runner;
use crate::commands::suite::SuiteArgs;
use crate::commands::test_file;
use markers::Markers;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Delete the markers of tests that pass now
    #[arg(long)]
    remove_stale: bool,
    #[command(flatten)]
    format: FormatArgs,
    /// Also write the JSON to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    suite: SuiteArgs,
}

/// Returns whether every test could be read, and every stale marker removed if that was asked.
pub fn command(args: &Args) -> Result<bool> {
    let console = reserve_outputs(&args.output)?;
    let suite = args.suite.open()?;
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
            match test_file::rewrite(test, markers.source(), &markers.removed())
                .context("its marker stays")
            {
                Ok(()) => xfail.removed = true,
                Err(error) => problems.push((test, error)),
            }
        }
    }

    args.format.print_on(console, &xfails)?;
    problems.iter().for_each(|(test, error)| test_file::complain(test, error));
    if let Some(path) = &args.output {
        save(path, |out| xfails.write_json(out))?;
    }
    Ok(problems.is_empty())
}
