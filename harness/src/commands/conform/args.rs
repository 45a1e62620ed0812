//! The command line of `amdlit conform`.

use std::env;
use std::ffi::OsString;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::time::Duration;

use amdlit_lit::config::find_program;
use amdlit_reports::ReportArgs;
use anyhow::{Context, Result};
use clap::{ArgGroup, ValueHint};

use super::tool::Program;
use crate::commands::case_args::{CURRENT_RELEASE, CaseArgs};
use crate::commands::run::seconds;
use crate::tools::ASSEMBLER;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = ArgGroup::new("subject").args(["tool", "command"]).required(true))]
pub struct Args {
    /// Take the statements and bytes from these tests, in place of the instruction set
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A program that answers requests in JSON Lines, with its arguments
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Test a program that is called as llvm-mc is
    #[arg(long, value_name = "llvm-mc=PATH", value_parser = tool)]
    pub tool: Option<String>,
    /// Also demand LLVM's bytes, spelling and messages
    #[arg(long)]
    pub exact: bool,
    /// Add random and malformed cases for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub fuzz: Option<Duration>,
    /// Add about this many such cases, which are then the same on every machine
    #[arg(long, value_name = "N", conflicts_with = "fuzz")]
    pub fuzz_cases: Option<usize>,
    /// Write the smallest case of each cause into this folder, as a test
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,
    /// Write each case that is wrong or meets a departure from LLVM to this file, one on a line
    #[arg(long, value_name = "FILE")]
    pub list: Option<PathBuf>,
    /// Take the tool to hang after this long without an answer; 0 means never
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    timeout: Duration,
    /// Work on N batches at once [default: one for each core]
    #[arg(short = 'j', long, value_name = "N")]
    pub workers: Option<NonZeroU16>,
    #[command(flatten)]
    pub cases: CaseArgs,
    #[command(flatten)]
    pub report: ReportArgs,
}

impl Args {
    pub fn program(&self) -> Result<Program> {
        const NEVER: Duration = Duration::from_secs(1 << 30);
        let (name, args) = match (&self.tool, self.command.split_first()) {
            (None, Some((name, args))) => {
                (name.to_str().context("the program's name is not UTF-8")?, args)
            }
            (tool, _) => (tool.as_deref().unwrap_or_default(), &[][..]),
        };
        let search = |name: &str, path: &str| find_program(name, path, Path::new(""));
        let found = search(name, &env::var("PATH").unwrap_or_default())
            .or_else(|| search(&format!("./{name}"), ""));
        Ok(Program {
            path: found.with_context(|| format!("cannot find the program '{name}'"))?,
            args: args.to_vec(),
            timeout: if self.timeout.is_zero() { NEVER } else { self.timeout },
        })
    }

    /// What a rerun needs besides its selection.
    pub fn rerun_arguments(&self) -> Vec<String> {
        let CaseArgs { mattr, seed, release, .. } = &self.cases;
        let options = [
            (*release != CURRENT_RELEASE).then(|| format!("--llvm={release}")),
            mattr.as_ref().map(|features| format!("--mattr={features}")),
            (*seed != 0).then(|| format!("--seed={seed}")),
            self.exact.then(|| "--exact".into()),
            self.fuzz.map(|time| format!("--fuzz={}", time.as_secs_f64())),
            self.fuzz_cases.map(|count| format!("--fuzz-cases={count}")),
            self.tool.as_ref().map(|program| format!("--tool={ASSEMBLER}={program}")),
        ];
        let paths = self.paths.iter().map(|path| path.display().to_string());
        let command = self.command.iter().map(|word| word.to_string_lossy().into_owned());
        let separator = self.tool.is_none().then(|| "--".into());
        options.into_iter().flatten().chain(paths).chain(separator).chain(command).collect()
    }
}

fn tool(text: &str) -> Result<String, &'static str> {
    match text.split_once('=') {
        Some((ASSEMBLER, program)) if !program.is_empty() => Ok(program.into()),
        _ => Err("expected llvm-mc and a program, as in llvm-mc=build/my-mc"),
    }
}
