//! A test's script: its directives, expanded and parsed into commands.

mod bash;
mod branches;
pub mod condition;
pub mod directives;
mod effects;
mod programs;
mod run_line;
mod substitute;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

pub use effects::Effects;
pub(crate) use effects::{Damage, overlaps};
pub use run_line::RunLine;

use crate::Test;
use crate::config::{Choice, Config};
use crate::input::encoding_hint;
use crate::scratch::{OUTPUT, Scratch, WorkDir};
use crate::source::Source;
use crate::syntax::{Command, tool_name};
use directives::{Directive, Keyword};
use run_line::run_lines;

pub struct Script {
    pub source: Arc<Source>,
    pub directives: Vec<Directive>,
    pub lines: Vec<RunLine>,
    /// Whether an `XFAIL:` applies.
    pub xfail: bool,
    pub retries: u32,
    /// The LLVM release that the built-ins follow.
    pub release: Option<u32>,
    pub work_dir: Arc<WorkDir>,
    /// Where the commands start.
    pub directory: PathBuf,
}

/// Which of the conditions that make a test unsupported are heeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heed {
    All,
    /// All but `UNSUPPORTED:` lines.
    Requirements,
    /// None, for a test that is only read.
    Nothing,
}

/// Why a test has no script to run.
#[derive(Debug)]
pub enum LoadError {
    /// The file cannot be read, or its directives are malformed.
    Unresolved(String),
    Unsupported(String),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Unresolved(reason) | Self::Unsupported(reason)) = self;
        f.write_str(reason)
    }
}

impl std::error::Error for LoadError {}

impl From<anyhow::Error> for LoadError {
    fn from(error: anyhow::Error) -> Self {
        Self::Unresolved(format!("{error:#}"))
    }
}

impl Script {
    pub fn load(test: &Test, scratch: &Arc<Scratch>) -> Result<Self, LoadError> {
        Self::load_heeding(test, scratch, Heed::All)
    }

    /// Loads a test for reading, even if it would not run on this machine.
    pub fn load_anywhere(test: &Test, scratch: &Arc<Scratch>) -> Result<Self, LoadError> {
        Self::load_heeding(test, scratch, Heed::Nothing)
    }

    pub fn load_heeding(
        test: &Test,
        scratch: &Arc<Scratch>,
        heed: Heed,
    ) -> Result<Self, LoadError> {
        let config = &test.config;
        if let Some(problem) = &test.problem {
            return Err(LoadError::Unresolved(problem.clone()));
        }
        let build =
            || Self::build(test.read()?, config, (scratch, test.directory.as_deref()), heed);
        if heed == Heed::Nothing {
            return build();
        } else if let Some(reason) = &config.lit.unsupported {
            return Err(LoadError::Unsupported(reason.clone()));
        } else if let Some(setting) = &config.lit.refusal {
            return Err(LoadError::Unresolved(format!("cannot honour {setting}")));
        }
        let script = build()?;
        script.refuse_escapes(config)?;
        Ok(script)
    }

    pub fn parse(
        source: Source,
        config: &Config,
        scratch: &Arc<Scratch>,
    ) -> Result<Self, LoadError> {
        Self::build(source, config, (scratch, None), Heed::All)
    }

    fn build(
        source: Source,
        config: &Config,
        (scratch, directory): (&Arc<Scratch>, Option<&Path>),
        heed: Heed,
    ) -> Result<Self, LoadError> {
        let directives = directives::scan(source.bytes())?;
        let has_run_line = directives.iter().any(|directive| directive.keyword == Keyword::Run);
        if !has_run_line && config.lit.preamble.is_empty() {
            let hint = encoding_hint(source.bytes()).map(|hint| format!(": {hint}"));
            let advice = || {
                config.toolbox.advice_without_run_line(&source).map(|advice| format!("; {advice}"))
            };
            let reason = advice().or(hint).unwrap_or_default();
            return Err(LoadError::Unresolved(format!("Test has no 'RUN:' line{reason}")));
        }
        let xfail = !conditions(&directives, Keyword::Xfail, true, &config.features)?.is_empty();
        let retries = retries(&directives)?.unwrap_or(config.retries);
        if let Some(reason) = unsupported(&directives, config, heed)? {
            return Err(LoadError::Unsupported(reason));
        }
        let work_dir = scratch.work_dir();
        let directory = directory.unwrap_or(work_dir.path()).to_owned();
        let (lines, release) = run_lines(&directives, &source, config, (&work_dir, &directory))?;
        Ok(Self {
            lines,
            release,
            directory,
            source: Arc::new(source),
            directives,
            xfail,
            retries,
            work_dir: Arc::new(work_dir),
        })
    }

    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.lines.iter().flat_map(|line| line.commands.commands())
    }

    /// Fails if a call would run another program than the one that the user chose for its tool.
    fn refuse_escapes(&self, config: &Config) -> Result<()> {
        if config.tools.is_empty() {
            return Ok(());
        }
        for line in &self.lines {
            let commands = line.commands.commands();
            let launchers = commands.clone().filter(|_| line.effects.runs_unknown());
            let launched = launchers
                .flat_map(Command::inner_words)
                .filter(|word| config.locate(word).is_some());
            for program in commands.map(Command::program).chain(launched) {
                let tool = tool_name(program);
                let escapes = match config.tools.get(tool) {
                    _ if config.tools.contains_key(program) => false,
                    Some(Choice::Program(chosen)) => {
                        config.locate(program).as_ref() != Some(chosen)
                    }
                    choice => choice.is_some(),
                };
                ensure!(
                    !escapes,
                    "'RUN:' at line {} calls {program}, and not the program chosen for {tool}; \
                     say what is to run there with --tool {program}=PATH",
                    line.line
                );
            }
        }
        Ok(())
    }

    /// Why the script cannot run here: it needs a tool of the toolchain that is not
    /// installed, or something that a built-in does not do.
    pub fn obstacle(&self, config: &Config) -> Option<String> {
        self.commands().find_map(|command| {
            let (program, tool) = (command.program(), command.tool());
            let is_built_in = config.builtin(command).is_some();
            if let Some(need) = &command.beyond_builtin
                && (is_built_in || program == tool && config.locate(program).is_none())
            {
                let installed = if is_built_in { "" } else { ", and no other is installed" };
                return Some(format!("the built-in {tool} does not support {need}{installed}"));
            } else if is_built_in {
                return config.toolbox.obstacle(command);
            }
            let is_optional = config.toolbox.may_be_absent(tool) && program.ends_with(tool);
            (is_optional && config.locate(program).is_none())
                .then(|| format!("needs {tool}, which is not installed"))
        })
    }

    /// Whether every line is built-ins that write no file, so that all can run at once.
    pub fn is_self_contained(&self) -> bool {
        self.lines.iter().all(|line| line.effects.is_self_contained())
    }

    /// Whether a command may use the folder of `%t`. Making a folder takes as long as a small test.
    pub fn may_use_output_folder(&self) -> bool {
        let names_it = |line: &RunLine| line.commands.to_string().contains(OUTPUT);
        !self.is_self_contained() && (!self.keeps_source() || self.lines.iter().any(names_it))
    }

    /// Whether the test's file surely stays as it is while the script runs.
    pub fn keeps_source(&self) -> bool {
        !self.lines.iter().any(|line| line.effects.is_opaque())
    }
}

/// Why the test's conditions keep it from running.
fn unsupported(directives: &[Directive], config: &Config, heed: Heed) -> Result<Option<String>> {
    let (features, limits) = (&config.features, &config.lit.limit_to_features);
    let missing = conditions(directives, Keyword::Requires, false, features)?.join(", ");
    let present = conditions(directives, Keyword::Unsupported, true, features)?.join(", ");
    Ok(if heed == Heed::Nothing {
        None
    } else if !missing.is_empty() {
        Some(format!("requires {missing}"))
    } else if heed == Heed::All && !present.is_empty() {
        Some(format!("is unsupported with {present}"))
    } else if !limits.is_empty()
        && conditions(directives, Keyword::Requires, false, &(features - limits))?.is_empty()
    {
        Some("requires none of the features in limit_to_features".to_owned())
    } else {
        None
    })
}

/// The expressions after `keyword` whose value is `wanted`.
fn conditions<'a>(
    directives: &'a [Directive],
    keyword: Keyword,
    wanted: bool,
    features: &BTreeSet<String>,
) -> Result<Vec<&'a str>> {
    let mut found = Vec::new();
    for directive in directives.iter().filter(|directive| directive.keyword == keyword) {
        for expression in directive.conditions() {
            let value = (keyword, expression) == (Keyword::Xfail, "*")
                || condition::evaluate(expression, features).with_context(|| directive.place())?;
            found.extend((value == wanted).then_some(expression));
        }
    }
    Ok(found)
}

fn retries(directives: &[Directive]) -> Result<Option<u32>> {
    let mut all = directives.iter().filter(|directive| directive.keyword == Keyword::AllowRetries);
    let Some(first) = all.next() else {
        return Ok(None);
    };
    if let Some(second) = all.next() {
        bail!("{} repeats the one at line {}", second.place(), first.line);
    }
    let count = first.text.trim().parse().ok();
    count.map(Some).with_context(|| format!("{} needs a whole number", first.place()))
}
