//! The command line. Help, completions and the man page all come from this definition.

mod options;

use std::ffi::OsString;
use std::{env, io};

use amdlit_reports::ReportArgs;
use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

pub use options::{Order, RunArgs, SuiteArgs};

const EXAMPLES: &str = "\
Examples:
  amdlit corpus/                             Run every test in a folder
  amdlit --gpu 'gfx11*' corpus/              Run only some GPUs' RUN lines
  amdlit --tool llvm-mc=./my-mc corpus/      Test another assembler
  amdlit mc -triple=amdgcn -mcpu=gfx1100 -show-encoding kernel.s

Exit status: 0 if all is as expected, 1 if a test is not, 2 for a wrong call.
RUN lines and lit configurations are programs, and run with your rights.";

/// Runs LLVM-style tests of AMD GPU assembly, with its own lit, FileCheck and assembler
#[derive(Parser)]
#[command(name = "amdlit", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(args_override_self = true, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub suite: SuiteArgs,
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub report: ReportArgs,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Assemble or disassemble, with llvm-mc's options
    #[command(disable_help_flag = true)]
    Mc(ToolArgs),
    /// Match input against a file's checks, with FileCheck's options
    #[command(disable_help_flag = true)]
    Filecheck(ToolArgs),
    /// Show the fields of one instruction's encoding
    Explain(crate::explain::Args),
    /// Merge result files, then report and gate as a run does
    Report(crate::merge::Args),
    /// List the XFAIL tests, with what each marker still hides
    Triage(crate::triage::Args),
    /// Find checks and RUN lines that silently do nothing
    Lint(crate::lint::Args),
    /// Write the checks under each statement from the assembler's output
    Update(crate::update::Args),
    /// Show which instructions and forms the checks cover, for each GPU and family
    Coverage(crate::coverage::Args),
    /// Write what the checks expect as JSON Lines, one for each statement and GPU
    Export(crate::export::Args),
    /// Print a script that teaches a shell to complete amdlit's flags
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(clap::Args)]
pub struct ToolArgs {
    /// The tool's own arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    pub args: Vec<OsString>,
}

impl Cli {
    /// Exits with clap's message if the call is wrong. As in lit, `LIT_OPTS` comes last and wins.
    pub fn from_args(mut args: Vec<OsString>) -> Result<Self> {
        if let Ok(options) = env::var("LIT_OPTS")
            && args.get(1).is_some_and(|first| Self::command().find_subcommand(first).is_none())
        {
            let options = shlex::split(&options).context("LIT_OPTS has an unclosed quote")?;
            let end = args.iter().position(|arg| arg == "--").unwrap_or(args.len());
            args.splice(end..end, options.into_iter().map(OsString::from));
        }
        Ok(Self::parse_from(args))
    }
}

pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "amdlit", &mut script);
    script
}

pub fn man_page() -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    clap_mangen::Man::new(Cli::command()).render(&mut page)?;
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definition_is_consistent() {
        Cli::command().debug_assert();
    }
}
