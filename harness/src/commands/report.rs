//! `amdlit report`: renders and gates stored results, such as the shards of one run.

use std::path::{Path, PathBuf};
use std::sync::Weak;

use amdlit_assembler::Release;
use amdlit_reports::{ReportArgs, Reporter, Results, json};
use anyhow::{Result, bail, ensure};

use crate::analysis::mismatch;
use crate::commands::signals::clean_up_on_signal;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `amdlit -o` wrote
    #[arg(required = true, value_name = "RESULTS")]
    results: Vec<PathBuf>,
    /// Fail unless the results are those of this LLVM release
    #[arg(long, value_name = "RELEASE")]
    llvm: Option<Release>,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn command(args: &Args) -> Result<bool> {
    let reporter = Reporter::for_result_files(&args.report, &args.results)?;
    clean_up_on_signal(Weak::new())?;
    let shards = args.results.iter().map(|path| read(path));
    let mut results = json::merge(shards.collect::<Result<Vec<_>>>()?);
    for run in results.tests.iter_mut().flat_map(|test| &mut test.runs) {
        mismatch::complete_all(&mut run.mismatches);
    }
    if let Some(wanted) = args.llvm
        && let Some(other) =
            results.tests.iter().filter_map(|test| test.llvm).find(|&it| it != wanted.number())
    {
        bail!("the results are those of LLVM {other}, not {wanted}");
    }
    Ok(reporter.finish(&results)?)
}

fn read(path: &Path) -> Result<Results> {
    let results = json::read(path)?;
    let path = path.display();
    ensure!(
        !results.is_dry_run,
        "{path} is from a run with --no-execute, so its verdicts mean nothing"
    );
    Ok(results)
}
