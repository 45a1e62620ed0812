//! `amdlit coverage`: which forms of which instructions a corpus checks, and which it never does.

mod census;
mod observe;

use std::path::PathBuf;

use amdlit_assembler::Release;
use amdlit_reports::coverage::Coverage;
use amdlit_reports::{FormatArgs, reserve_outputs, save};
use anyhow::Result;

use crate::commands::suite::{GpuArgs, SuiteArgs};
use crate::commands::test_file;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    gpus: GpuArgs,
    /// A GPU is always credited only with its own checks, so this changes nothing
    #[arg(long, hide = true)]
    exact: bool,
    /// List every form that is never checked
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    format: FormatArgs,
    /// Also write a web page to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Exit with 1 if the total is below this
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0)]
    fail_under: f64,

    #[command(flatten)]
    suite: SuiteArgs,
}

/// Returns whether every test could be read, and the total is high enough.
pub fn command(args: &Args) -> Result<bool> {
    let mut gpus = args.gpus.resolve(args.suite.llvm)?;
    let console = reserve_outputs(&args.html)?;
    let suite = args.suite.open()?;

    let checked = observe::Checked::default();
    let results = suite.map_tests(|test| checked.observe(test, &suite));
    let mut is_whole = true;
    for (test, result) in suite.tests.iter().zip(results) {
        if let Err(error) = result {
            is_whole = false;
            test_file::complain(test, &error);
        }
    }

    let checked = checked.finish();
    if args.gpus.selects_all() && args.suite.llvm.is_none() {
        // Tests of one release cannot check the GPUs that a later one brings.
        let newest = checked.keys().map(|&(_, release, _)| release).max();
        gpus.retain(|gpu| newest.unwrap_or(Release::ALL[0]).knows(gpu));
    }
    let census = census::take(&gpus, &checked);
    if let Some(path) = &args.html {
        save(path, |out| census.write_html(out))?;
    }
    args.format.print_on(console, &Coverage { census: &census, is_verbose: args.verbose })?;
    Ok(is_whole && census.total.percent() >= args.fail_under)
}
