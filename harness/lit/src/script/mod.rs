//! A test's script: its directives, expanded and parsed into commands.

mod bash;
mod branches;
pub mod condition;
pub mod directives;
mod effects;
mod run_line;
mod substitute;

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

pub(crate) use effects::Damage;
pub use effects::Effects;
pub use run_line::RunLine;

use crate::Test;
use crate::config::Config;
use crate::input::encoding_hint;
use crate::scratch::{Scratch, WorkDir};
use crate::source::Source;
use crate::syntax::Command;
use directives::{Directive, Keyword};
use run_line::run_lines;

pub struct Script {
    pub source: Arc<Source>,
    pub directives: Vec<Directive>,
    pub lines: Vec<RunLine>,
    /// Whether an `XFAIL:` applies.
    pub xfail: bool,
    pub retries: u32,
    pub work_dir: Arc<WorkDir>,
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
        if let Some(problem) = &test.problem {
            return Err(LoadError::Unresolved(problem.clone()));
        }
        if test.config.is_unsupported {
            return Err(LoadError::Unsupported("its lit configuration turns it off".into()));
        }
        Self::parse(test.read()?, &test.config, scratch)
    }

    /// Loads a test for reading, even if it would not run on this machine.
    pub fn load_anywhere(test: &Test, scratch: &Arc<Scratch>) -> Result<Self, LoadError> {
        match Self::load(test, scratch) {
            Err(LoadError::Unsupported(_)) => {
                Self::build(test.read()?, &test.config, scratch, false)
            }
            loaded => loaded,
        }
    }

    pub fn parse(
        source: Source,
        config: &Config,
        scratch: &Arc<Scratch>,
    ) -> Result<Self, LoadError> {
        Self::build(source, config, scratch, true)
    }

    fn build(
        source: Source,
        config: &Config,
        scratch: &Arc<Scratch>,
        is_to_run: bool,
    ) -> Result<Self, LoadError> {
        let directives = directives::scan(source.bytes())?;
        if !directives.iter().any(|directive| directive.keyword == Keyword::Run) {
            let reason =
                encoding_hint(source.bytes()).map(|hint| format!(": {hint}")).unwrap_or_default();
            return Err(LoadError::Unresolved(format!("Test has no 'RUN:' line{reason}")));
        }
        let xfail = !conditions(&directives, Keyword::Xfail, true, config)?.is_empty();
        let retries = retries(&directives)?.unwrap_or(config.retries);
        let missing = conditions(&directives, Keyword::Requires, false, config)?.join(", ");
        let present = conditions(&directives, Keyword::Unsupported, true, config)?.join(", ");
        if is_to_run && !missing.is_empty() {
            return Err(LoadError::Unsupported(format!("requires {missing}")));
        } else if is_to_run && !present.is_empty() {
            return Err(LoadError::Unsupported(format!("is unsupported with {present}")));
        }
        let work_dir = scratch.work_dir();
        Ok(Self {
            lines: run_lines(&directives, &source, config, &work_dir)?,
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

    /// Why the script cannot run here: it needs a tool of the toolchain that is not
    /// installed, or something that a built-in does not do.
    pub fn obstacle(&self, config: &Config) -> Option<String> {
        self.commands().find_map(|command| match config.builtin(command) {
            Some(_) => config.toolbox.obstacle(command),
            None if config.toolbox.is_in_toolchain(command.tool())
                && config.locate(command.program()).is_none() =>
            {
                Some(format!("needs {}, which is not installed", command.tool()))
            }
            _ => None,
        })
    }

    /// Whether every line is built-ins that write no file, so that all can run at once.
    pub fn is_self_contained(&self) -> bool {
        self.lines.iter().all(|line| line.effects.is_self_contained())
    }

    /// Whether the test's file surely stays as it is while the script runs.
    pub fn keeps_source(&self) -> bool {
        !self.lines.iter().any(|line| line.effects.is_opaque())
    }
}

/// The expressions after `keyword` whose value is `wanted`.
fn conditions<'a>(
    directives: &'a [Directive],
    keyword: Keyword,
    wanted: bool,
    config: &Config,
) -> Result<Vec<&'a str>> {
    let mut found = Vec::new();
    for directive in directives.iter().filter(|directive| directive.keyword == keyword) {
        for expression in directive.conditions() {
            let value = (keyword, expression) == (Keyword::Xfail, "*")
                || condition::evaluate(expression, &config.features)
                    .with_context(|| directive.place())?;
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
