//! The command-line flags that set a gate.

use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Gate")]
pub struct GateArgs {
    /// Pass with at most N failed tests, in all or on one GPU
    #[arg(long, value_name = "[GPU=]N")]
    pub max_fail: Vec<Limit>,
    /// Pass with at least N passed tests, in all or on one GPU, however many fail
    #[arg(long, value_name = "[GPU=]N")]
    pub min_pass: Vec<Limit>,
    /// Fail with more than N unsupported tests that the baseline does not know
    #[arg(long, value_name = "N")]
    pub max_unsupported: Option<usize>,
    /// Pass if nothing is worse than this baseline records
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Also fail if the baseline does not record a fix yet
    #[arg(long, requires = "baseline")]
    pub baseline_exact: bool,
    /// Record the results as a baseline, and accept their failures
    #[arg(long, value_name = "FILE")]
    pub write_baseline: Option<PathBuf>,
    /// Accept result files that lack a shard, or a GPU or test that the baseline has
    #[arg(long)]
    pub allow_partial: bool,
    /// Exit with 0 even if the gate fails
    #[arg(long)]
    pub ignore_fail: bool,
}

/// A bound on a count of tests: `120`, or `gfx90a=120` for one GPU.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    pub gpu: Option<String>,
    pub count: usize,
}

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (gpu, count) = match text.split_once('=') {
            Some((gpu, count)) => (Some(gpu.to_owned()), count),
            None => (None, text),
        };
        match count.parse() {
            Ok(count) if gpu.as_deref() != Some("") => Ok(Self { gpu, count }),
            _ => Err("expected a count, as in `120` or `gfx90a=120`"),
        }
    }
}
