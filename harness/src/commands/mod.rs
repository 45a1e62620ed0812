//! One module for each subcommand, with its arguments.

mod case_args;
pub mod cli;
pub mod conform;
pub mod coverage;
pub mod explain;
pub mod export;
pub mod generate;
pub mod lint;
pub mod report;
pub mod run;
mod signals;
mod suite;
mod test_file;
mod tool_names;
pub mod triage;
pub mod update;
