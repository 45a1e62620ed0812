//! Keeps track of which assembler and which outside LLVM tools ran, for the report's header.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use amdlit_lit::config::{Choice, Config};
use amdlit_lit::input::read_file;
use amdlit_lit::scratch::Scratch;
use amdlit_lit::shell::{Execution, Shell};
use amdlit_lit::syntax::{Command, List, rough_words, tool_name};
use amdlit_reports::{Assembler, Results, Tool};
use rayon::prelude::*;

use crate::tools::{ASSEMBLER, default_config, is_llvm_tool};

/// How long a program may take to tell its version. A user's own may never do so.
pub const VERSION_TIMEOUT: Duration = Duration::from_secs(2);

/// A larger file is taken for a compiled program, and not searched for the tools that it calls.
const MAX_SCRIPT_SIZE: u64 = 64 << 10;

/// Each tool's name, with its program.
#[derive(Default)]
pub struct OutsideTools(Mutex<BTreeSet<(String, PathBuf)>>);

impl OutsideTools {
    /// Takes note of the tools that a line ran, and returns which assembler was among them.
    pub fn note(&self, commands: &List, execution: &Execution, config: &Config) -> Assembler {
        let mut assembler = Assembler::None;
        let mut note = |name: &str, program: Option<PathBuf>| {
            let tool = tool_name(name);
            if tool == ASSEMBLER {
                assembler = assembler.with(if program.is_some() {
                    Assembler::Outside
                } else {
                    Assembler::BuiltIn
                });
            }
            if let Some(program) =
                program.filter(|_| is_llvm_tool(tool) || config.stand_in(name).is_some())
            {
                self.0
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .insert((tool.to_owned(), program));
            }
        };
        // The names of tools that ran without leaving a stage of their own.
        let mut unseen = BTreeSet::new();
        for (stage, program) in execution.stages.iter().zip(&execution.programs) {
            note(stage.command.program(), program.clone());
            if let Some(program) =
                program.as_deref().filter(|_| is_launcher(&stage.command, config))
            {
                unseen.extend(launched(&stage.command, program));
            }
        }
        // A command that hangs or cannot start is what the verdict is about.
        if execution.problem().is_some() {
            let rest = commands.commands().skip(execution.stages.len());
            unseen.extend(rest.map(|command| command.program().to_owned()));
        }
        for name in unseen {
            if config.builtin(&Command::new([&name])).is_some() {
                note(&name, None);
            } else if let Some(program) = config.locate(&name) {
                note(&name, Some(program));
            }
        }
        assembler
    }

    pub fn describe(self, scratch: &Arc<Scratch>) -> Vec<Tool> {
        let tools = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let describe = |(name, path): (String, PathBuf)| Tool {
            version: version(&name, &path, scratch),
            path: path.display().to_string(),
            name,
        };
        tools.into_par_iter().map(describe).collect()
    }
}

/// A note for each outside LLVM tool that is of another release than the tests that ran.
pub fn release_mismatches(results: &Results) -> Vec<String> {
    let releases: BTreeSet<_> = results.tests.iter().filter_map(|test| test.llvm).collect();
    let mismatch = |tool: &Tool| {
        let (_, version) = tool.version.as_deref()?.split_once("LLVM version ")?;
        let own: u32 = version.split('.').next()?.parse().ok()?;
        let others: Vec<_> = releases.iter().filter(|&&it| it != own).map(u32::to_string).collect();
        let which = if releases.contains(&own) { "some" } else { "the" };
        let (name, others) = (&tool.name, others.join(" and "));
        (!others.is_empty())
            .then(|| format!("{name} is from LLVM {own}, but {which} tests follow LLVM {others}"))
    };
    results.tools.iter().filter_map(mismatch).collect()
}

/// Whether a command could start the assembler, as `sh -c` and a test's own script do.
fn is_launcher(command: &Command, config: &Config) -> bool {
    command.tool() == "not"
        || config.stand_in(command.program()).is_none()
            && !is_llvm_tool(command.tool())
            && !["grep", "sed", "awk"].contains(&command.tool())
}

/// The assemblers that a launcher's arguments, or the scripts among them, name.
fn launched(command: &Command, program: &Path) -> BTreeSet<String> {
    let is_small =
        |path: &&Path| path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_SCRIPT_SIZE);
    let first_operand = command
        .words
        .iter()
        .skip(1)
        .map(|word| Path::new(&word.text))
        .find(|path| path.is_absolute());
    let is_interpreter =
        ["sh", "bash", "perl"].contains(&command.tool()) || command.tool().starts_with("python");
    let files = [Some(program), first_operand.filter(|_| is_interpreter)]
        .into_iter()
        .flatten()
        .filter(is_small);
    let scripts: Vec<_> =
        files.filter_map(|path| String::from_utf8(read_file(path).ok()?).ok()).collect();
    let words = command.inner_words().chain(scripts.iter().flat_map(|script| rough_words(script)));
    words.filter(|word| tool_name(word) == ASSEMBLER).map(str::to_owned).collect()
}

fn version(name: &str, path: &Path, scratch: &Arc<Scratch>) -> Option<String> {
    let mut config = default_config();
    config.tools.insert(name.to_owned(), Choice::Program(path.to_owned()));
    let mut shell = Shell::without_test(Arc::new(config), Arc::new(scratch.work_dir()));
    let command = List::from(Command::new([name, "--version"]));
    let execution = shell.run_until(&command, Some(Instant::now() + VERSION_TIMEOUT));
    version_in(execution.output()).filter(|_| execution.passed())
}

/// The line that gives the version in what a program prints for `--version`.
pub fn version_in(output: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(output);
    let line = text.lines().find(|line| line.contains(|c: char| c.is_ascii_digit()));
    line.map(|line| line.trim().chars().take(100).collect())
}
