//! The command-line flags that choose renderings and gates.

use clap::Args;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Output")]
pub struct ReportArgs {
    /// Print only failures and counts
    #[arg(short, long)]
    pub quiet: bool,
    /// Print no line for a test that behaves as expected (the default)
    #[arg(short, long)]
    pub succinct: bool,
    /// Print every mismatch, and the commands and output of failed tests
    #[arg(short, long, action = clap::ArgAction::Count, alias = "echo-all-commands")]
    pub verbose: u8,
    /// As -v, with the commands and output of every test
    #[arg(short = 'a', long)]
    pub show_all: bool,
    /// Never show a progress bar
    #[arg(long)]
    pub no_progress_bar: bool,
    /// Exit with 0 even if tests fail
    #[arg(long)]
    pub ignore_fail: bool,
}
