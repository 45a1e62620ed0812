//! A conformance harness for AMD GPU assembly tests.
//!
//! `amdlit_lit` finds and runs the tests with the built-in [`tools`], `analysis` explains what
//! failed, and `commands` hand the results to `amdlit_reports`.

mod analysis;
mod commands;
pub mod tools;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;

use commands::cli::{self, Cli, Subcommand};
use commands::{conform, coverage, explain, export, generate, lint, report, run, triage, update};
use tools::console::{print, warn};
use tools::standalone::ToolCall;

/// Runs the program with `args`, which begin with its name.
pub fn main(args: Vec<OsString>) -> ExitCode {
    if let Some(call) = ToolCall::recognize(&args) {
        return call.run().into();
    }
    match Cli::from_args(args).and_then(dispatch) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            warn(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Returns whether all is as expected. An error is a wrong call.
fn dispatch(cli: Cli) -> Result<bool> {
    let Some(subcommand) = cli.subcommand else {
        return run::command(&cli.suite, &cli.run, &cli.report);
    };
    match subcommand {
        Subcommand::Mc(_)
        | Subcommand::Filecheck(_)
        | Subcommand::Objdump(_)
        | Subcommand::Readelf(_)
        | Subcommand::Readobj(_) => unreachable!("`ToolCall` takes these"),
        Subcommand::Conform(args) => conform::command(&args),
        Subcommand::Generate(args) => generate::command(&args),
        Subcommand::Explain(args) => explain::command(&args),
        Subcommand::Report(args) => report::command(&args),
        Subcommand::Triage(args) => triage::command(&args),
        Subcommand::Lint(args) => lint::command(&args),
        Subcommand::Update(args) => update::command(&args),
        Subcommand::Coverage(args) => coverage::command(&args),
        Subcommand::Export(args) => export::command(&args),
        Subcommand::Completions { shell } => print(&cli::completions(shell)),
        Subcommand::Man { command } => print(&cli::man_page(command.as_deref())?),
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/libraries.md")]
struct LibrariesPage;

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
