//! `amdlit report`: renders and gates stored results, such as the shards of one run.

use std::path::PathBuf;
use std::sync::Weak;

use amdlit_reports::{ReportArgs, Reporter, json};
use anyhow::Result;

use crate::commands::signals::clean_up_on_signal;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `amdlit -o` wrote
    #[arg(required = true, value_name = "RESULTS")]
    results: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn command(args: &Args) -> Result<bool> {
    let reporter = Reporter::for_result_files(&args.report, &args.results)?;
    clean_up_on_signal(Weak::new())?;
    let shards = args.results.iter().map(|path| json::read(path));
    let results = json::merge(shards.collect::<Result<Vec<_>, _>>()?);
    Ok(reporter.finish(&results)?)
}
