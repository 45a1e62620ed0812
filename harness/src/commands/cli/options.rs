//! The flags that choose tests and say how they run.

use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use amdlit_assembler::target::Gpu;
use clap::{Args, ValueEnum, ValueHint};
use regex::{Regex, RegexBuilder};

/// What every command that reads tests takes.
#[derive(Args, Clone, Debug, Default)]
pub struct SuiteArgs {
    /// Test files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Run N tests at once [default: one for each core]
    #[arg(short = 'j', long, alias = "threads", value_name = "N", env = "LIT_MAX_WORKERS")]
    pub workers: Option<NonZeroU16>,
    /// Run the program at PATH wherever a RUN line names the tool NAME
    #[arg(long = "tool", value_name = "NAME=PATH", value_parser = tool)]
    pub tools: Vec<(String, String)>,
    /// Look for programs in this folder before the rest of PATH
    #[arg(long = "path", value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub search_path: Vec<PathBuf>,
    /// Pass a parameter to a Python lit configuration
    #[arg(short = 'D', long = "param", value_name = "NAME[=VALUE]")]
    pub params: Vec<String>,
    /// Pass over lit.cfg.py and lit.site.cfg.py, and use the defaults
    #[arg(long)]
    pub no_lit_config: bool,
    /// Run a failed test up to N more times, unless it or its configuration says otherwise
    #[arg(long, value_name = "N")]
    pub max_retries_per_test: Option<u32>,
    /// Leave the tests' temporary files in place
    #[arg(long, env = "LIT_PRESERVES_TMP", value_parser = clap::builder::FalseyValueParser::new())]
    pub keep_temp: bool,
    /// Take only the tests whose names match, in any case
    #[arg(long, value_name = "REGEX", value_parser = filter, env = "LIT_FILTER", help_heading = SELECTION)]
    pub filter: Option<Regex>,
    /// Leave out the tests whose names match, in any case
    #[arg(long, value_name = "REGEX", value_parser = filter, env = "LIT_FILTER_OUT", help_heading = SELECTION)]
    pub filter_out: Option<Regex>,
    /// Succeed even if the filters leave no test
    #[arg(long, help_heading = SELECTION)]
    pub allow_empty_runs: bool,
}

const SELECTION: &str = "Selection";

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

#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
pub struct GpuArgs {
    /// Take only these GPUs, such as gfx90a,gfx11*
    #[arg(long = "gpu", value_name = "GPUS", value_delimiter = ',')]
    patterns: Vec<glob::Pattern>,
}

impl GpuArgs {
    pub fn selects_all(&self) -> bool {
        self.patterns.is_empty()
    }

    /// A GPU is selected under any of its names.
    pub fn selects(&self, gpu: &str) -> bool {
        let is_named = |name: &&str| self.patterns.iter().any(|pattern| pattern.matches(name));
        let has_old_name = |gpu: &Gpu| gpu.old_names.iter().any(is_named);
        self.selects_all() || is_named(&gpu) || Gpu::named(gpu).is_some_and(has_old_name)
    }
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

impl SuiteArgs {
    /// The flags that another command needs to run a test as this one does.
    pub fn rerun_options(&self) -> Vec<String> {
        let tools = self.tools.iter().map(|(name, program)| format!("--tool={name}={program}"));
        let path = self.search_path.iter().map(|folder| format!("--path={}", folder.display()));
        let params = self.params.iter().map(|param| format!("-D{param}"));
        let no_lit_config = self.no_lit_config.then(|| "--no-lit-config".to_owned());
        tools.chain(path).chain(params).chain(no_lit_config).collect()
    }
}

fn tool(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        Some((name, program)) if !program.is_empty() => Ok((name.into(), program.into())),
        _ => Err("expected a name and a program, as in llvm-mc=/usr/bin/llvm-mc-22"),
    }
}

fn filter(pattern: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(pattern).case_insensitive(true).build()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    // The bound keeps a deadline within what `Instant` can hold.
    let seconds = text.parse().ok().filter(|seconds| (0.0..1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds")
}
