//! The flags that say which of the tests run, and how.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::commands::suite::{GpuArgs, SELECTION};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = SELECTION)]
pub struct RunArgs {
    #[command(flatten)]
    pub gpus: GpuArgs,
    /// Expect these tests, separated by ';', to fail
    #[arg(long, value_name = "TESTS", value_delimiter = ';', env = "LIT_XFAIL")]
    pub xfail: Vec<String>,
    /// Expect these tests, separated by ';', to pass, whatever they say
    #[arg(long, value_name = "TESTS", value_delimiter = ';', env = "LIT_XFAIL_NOT")]
    pub xfail_not: Vec<String>,
    /// Leave out the tests that are expected to fail
    #[arg(long)]
    pub exclude_xfail: bool,
    /// Count these tests, separated by ';', as unsupported
    #[arg(long, value_name = "TESTS", value_delimiter = ';', env = "LIT_UNSUPPORTED")]
    pub unsupported: Vec<String>,
    /// Run these tests, separated by ';', whatever their UNSUPPORTED lines say
    #[arg(long, value_name = "TESTS", value_delimiter = ';', env = "LIT_UNSUPPORTED_NOT")]
    pub unsupported_not: Vec<String>,
    /// Deal the tests into M shards
    #[arg(long, value_name = "M", requires = "run_shard", env = "LIT_NUM_SHARDS")]
    pub num_shards: Option<NonZeroUsize>,
    /// Run shard N, counted from 1
    #[arg(long, value_name = "N", requires = "num_shards", env = "LIT_RUN_SHARD")]
    pub run_shard: Option<NonZeroUsize>,
    /// Run only the first N tests
    #[arg(long, value_name = "N")]
    pub max_tests: Option<NonZeroUsize>,
    /// The order in which tests start
    #[arg(long, value_enum, default_value_t)]
    pub order: Order,
    /// As --order random
    #[arg(long, overrides_with = "order")]
    pub shuffle: bool,
    /// Read the tests, and let them pass without running a command
    #[arg(long, conflicts_with_all = ["baseline", "write_baseline", "min_pass"])]
    pub no_execute: bool,
    /// Stay, and rerun the tests that are saved, or all of them when an outside tool changes
    #[arg(long, conflicts_with = "write_baseline")]
    pub watch: bool,
    /// Times are never recorded, so this changes nothing
    #[arg(long, hide = true)]
    pub skip_test_time_recording: bool,
    /// List the tests, and run none
    #[arg(long)]
    pub show_tests: bool,
    /// List the suites with their features and substitutions, and run nothing
    #[arg(long)]
    pub show_suites: bool,
    /// List the features that the tests mention, and run nothing
    #[arg(long)]
    pub show_used_features: bool,
    /// End a test after this long; 0 means never
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    pub timeout: Option<Duration>,
    /// Start no more tests after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    pub max_time: Option<Duration>,
    /// Start no more tests after N have failed
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_failures: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Order {
    /// Biggest first, which keeps all workers busy to the end
    #[default]
    Smart,
    /// By name
    Lexical,
    /// Shuffled
    Random,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    // The bound keeps a deadline within what `Instant` can hold.
    let seconds = text.parse().ok().filter(|seconds| (0.0..1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds")
}
