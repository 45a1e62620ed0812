//! The command line. Help, completions and the man page all come from this definition.

mod examples;
mod lit_arguments;

use std::ffi::OsString;

use amdlit_reports::ReportArgs;
use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use super::run::RunArgs;
use super::suite::SuiteArgs;

/// Runs LLVM-style tests of AMD GPU assembly, with its own lit, FileCheck and assembler
#[derive(Parser)]
#[command(name = "amdlit", version, after_help = examples::RUN)]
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
    /// Disassemble a code object, with llvm-objdump's options
    #[command(disable_help_flag = true)]
    Objdump(ToolArgs),
    /// Show a code object's headers, symbols and metadata, with llvm-readelf's options
    #[command(disable_help_flag = true)]
    Readelf(ToolArgs),
    /// The same in nested blocks, with llvm-readobj's options
    #[command(disable_help_flag = true)]
    Readobj(ToolArgs),
    /// Test an assembler or decoder against the built-in one, with no test files
    #[command(after_help = examples::CONFORM)]
    Conform(Box<crate::commands::conform::Args>),
    /// Write the cases of `conform` as lit tests, or as JSON Lines
    #[command(after_help = examples::GENERATE)]
    Generate(crate::commands::generate::Args),
    /// Show the fields of an instruction's encoding, or the forms of a mnemonic
    #[command(after_help = examples::EXPLAIN)]
    Explain(crate::commands::explain::Args),
    /// Merge result files, then report and gate as a run does
    #[command(after_help = examples::REPORT)]
    Report(crate::commands::report::Args),
    /// List the XFAIL tests, with what each marker still hides
    #[command(after_help = examples::TRIAGE)]
    Triage(crate::commands::triage::Args),
    /// Find checks and RUN lines that silently do nothing
    #[command(after_help = examples::LINT)]
    Lint(crate::commands::lint::Args),
    /// Write the checks under each statement from the assembler's output
    #[command(after_help = examples::UPDATE)]
    Update(crate::commands::update::Args),
    /// Show which instructions and forms the checks cover, for each GPU and family
    #[command(after_help = examples::COVERAGE)]
    Coverage(crate::commands::coverage::Args),
    /// Write what the checks expect as JSON Lines, one for each statement and GPU
    #[command(after_help = examples::EXPORT)]
    Export(crate::commands::export::Args),
    /// Print a script that teaches a shell to complete amdlit's flags
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or that of one command
    Man { command: Option<String> },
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
        if args.get(1).is_some_and(|first| Self::command().find_subcommand(first).is_none()) {
            args = lit_arguments::complete(args)?;
        }
        Ok(Self::parse_from(args))
    }
}

pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "amdlit", &mut script);
    script
}

pub fn man_page(name: Option<&str>) -> Result<Vec<u8>> {
    let mut command = Cli::command();
    command.build();
    if let Some(name) = name {
        command = command
            .find_subcommand(name)
            .with_context(|| format!("there is no command '{name}'"))?
            .clone();
    }
    let mut page = Vec::new();
    clap_mangen::Man::new(command).render(&mut page)?;
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definition_is_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn every_example_is_a_valid_call() {
        let command = Cli::command();
        let helps =
            command.get_subcommands().chain([&command]).filter_map(|it| it.get_after_help());
        let text: String = helps.map(|help| format!("{help}\n")).collect();
        let calls: Vec<_> = text
            .lines()
            .filter_map(|line| line.strip_prefix("  ")?.split("  ").next())
            .filter(|call| !call.is_empty())
            .collect();
        assert!(calls.len() > command.get_subcommands().count());
        for call in calls {
            assert!(Cli::try_parse_from(shlex::split(call).unwrap()).is_ok(), "{call}");
        }
    }
}
