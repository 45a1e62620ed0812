//! The command-line flags that choose renderings and gates.

use std::num::{NonZeroUsize, ParseIntError};
use std::path::PathBuf;

use clap::{ArgAction, Args, ValueEnum};

use crate::gate::GateArgs;
use crate::{Code, ColorArgs, Kind};

#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
pub struct ReportArgs {
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(flatten)]
    pub files: FileArgs,
    #[command(flatten)]
    pub gate: GateArgs,
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// Print only failures and counts
    #[arg(short, long)]
    pub quiet: bool,
    /// Print no line for a test that behaves as expected (the default)
    #[arg(short, long)]
    pub succinct: bool,
    /// Print every mismatch, with the commands and output of each failed test
    #[arg(short, long, action = ArgAction::Count, alias = "echo-all-commands")]
    pub verbose: u8,
    /// As -v, for every test
    #[arg(short = 'a', long)]
    pub show_all: bool,
    /// Show only mismatches of these kinds; verdicts, gates and -o still have all
    #[arg(long = "kind", value_name = "KIND", value_delimiter = ',')]
    pub kinds: Vec<Kind>,
    /// Print the commands and output of these tests, in lit's words for -v and -a
    #[arg(long, value_name = "TESTS", overrides_with_all = ["verbose", "show_all"])]
    pub test_output: Option<TestOutput>,
    /// List the tests that a filter or shard left out
    #[arg(long)]
    pub show_excluded: bool,
    /// List the tests that the run did not reach
    #[arg(long)]
    pub show_skipped: bool,
    /// List the unsupported tests
    #[arg(long)]
    pub show_unsupported: bool,
    /// List the tests that passed
    #[arg(long)]
    pub show_pass: bool,
    /// List the tests that passed on a retry
    #[arg(long)]
    pub show_flakypass: bool,
    /// List the tests that failed as expected
    #[arg(long)]
    pub show_xfail: bool,
    /// List the N slowest tests, or all [default: 20]
    #[arg(long, value_name = "N|all", value_parser = count_or_all)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "20")]
    pub time_tests: Option<NonZeroUsize>,
    /// Never show a progress bar
    #[arg(long)]
    pub no_progress_bar: bool,
    #[command(flatten)]
    pub color: ColorArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum TestOutput {
    Off,
    Failed,
    FailedOrFlaky,
    All,
}

fn count_or_all(text: &str) -> Result<NonZeroUsize, ParseIntError> {
    if text.eq_ignore_ascii_case("all") { Ok(NonZeroUsize::MAX) } else { text.parse() }
}

impl DisplayArgs {
    /// Whether nothing is left out for the sake of a short report.
    pub(crate) fn is_unbounded(&self) -> bool {
        self.verbose > 0 || self.show_all || self.test_output >= Some(TestOutput::Failed)
    }

    /// Whether a test that has not failed gets its commands and output printed.
    pub(crate) fn shows_output_of(&self, code: Code) -> bool {
        let level =
            if code == Code::FlakyPass { TestOutput::FailedOrFlaky } else { TestOutput::All };
        self.show_all || self.test_output >= Some(level)
    }

    pub(crate) fn lists(&self, code: Code) -> bool {
        match code {
            Code::Excluded => self.show_excluded,
            Code::Skipped => self.show_skipped,
            Code::Unsupported => self.show_unsupported,
            Code::Pass => self.show_pass,
            Code::FlakyPass => self.show_flakypass,
            Code::XFail => self.show_xfail,
            Code::Unresolved | Code::Timeout | Code::Fail | Code::XPass => true,
        }
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Report files")]
pub struct FileArgs {
    /// Write the results as lit's JSON, with every mismatch
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write JUnit XML
    #[arg(long, value_name = "FILE")]
    pub xunit_xml_output: Option<PathBuf>,
    /// Write Markdown for a CI job's summary
    #[arg(long, value_name = "FILE")]
    pub markdown: Option<PathBuf>,
    /// Write one self-contained HTML page
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Put only the tests that failed in the JSON and JUnit files
    #[arg(long)]
    pub report_failures_only: bool,
    /// Add a random part to each report file's name, so that none is replaced
    #[arg(long)]
    pub use_unique_output_file_name: bool,
}
