//! A test's script: its directives, expanded and parsed into commands.

mod branches;
pub mod condition;
pub mod directives;
mod effects;
mod source;
mod substitute;

use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

pub use effects::{Damage, Effects};
pub use source::{Source, oddity};
pub use substitute::MAX_LINE_LENGTH;

use crate::config::Config;
use crate::shell::{self, Command, List};
use crate::suite::{Scratch, Test, WorkDir};
use crate::tools;
use directives::{Directive, Keyword};
use substitute::Substitutions;

pub struct Script {
    pub source: Arc<Source>,
    pub directives: Vec<Directive>,
    pub lines: Vec<RunLine>,
    /// Whether an `XFAIL:` applies.
    pub xfail: bool,
    pub retries: u32,
    pub work_dir: Arc<WorkDir>,
}

pub struct RunLine {
    /// Counted from 1.
    pub line: usize,
    /// Past `line` if the RUN line is continued.
    pub last_line: usize,
    /// The `-mcpu` of the line's first assembler command.
    pub gpu: Option<String>,
    pub commands: List,
    pub effects: Effects,
}

impl RunLine {
    pub fn assemblers(&self) -> impl Iterator<Item = &Command> {
        assemblers(&self.commands)
    }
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
            return Err(LoadError::Unsupported(
                "its lit configuration turns it off".into(),
            ));
        }
        Self::parse(Source::read(&test.absolute_path)?, &test.config, scratch)
    }

    pub fn parse(
        source: Source,
        config: &Config,
        scratch: &Arc<Scratch>,
    ) -> Result<Self, LoadError> {
        let directives = directives::scan(source.bytes())?;
        if !directives
            .iter()
            .any(|directive| directive.keyword == Keyword::Run)
        {
            let reason = oddity(source.bytes())
                .map(|oddity| format!(": {oddity}"))
                .unwrap_or_default();
            return Err(LoadError::Unresolved(format!(
                "Test has no 'RUN:' line{reason}"
            )));
        }
        let xfail = !conditions(&directives, Keyword::Xfail, true, config)?.is_empty();
        let retries = retries(&directives)?.unwrap_or(config.retries);
        let missing = conditions(&directives, Keyword::Requires, false, config)?.join(", ");
        let present = conditions(&directives, Keyword::Unsupported, true, config)?.join(", ");
        if !missing.is_empty() {
            return Err(LoadError::Unsupported(format!("requires {missing}")));
        } else if !present.is_empty() {
            return Err(LoadError::Unsupported(format!(
                "is unsupported with {present}"
            )));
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

    /// Why the script cannot run here: it needs one of LLVM's tools that is not
    /// installed, or something that the built-in assembler does not do.
    pub fn obstacle(&self, config: &Config) -> Option<String> {
        let mut commands = self.lines.iter().flat_map(|line| line.commands.commands());
        commands.find_map(|command| match config.builtin(command) {
            Some(_) if command.tool() == tools::ASSEMBLER => tools::mc::obstacle(&command.args()),
            None if tools::is_llvm_tool(command.tool())
                && config.locate(command.program()).is_none() =>
            {
                Some(format!("needs {}, which is not installed", command.tool()))
            }
            _ => None,
        })
    }

    /// Whether every line is built-ins that write no file, so that all can run at once.
    pub fn is_self_contained(&self) -> bool {
        self.lines
            .iter()
            .all(|line| line.effects.is_self_contained())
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
    for directive in directives
        .iter()
        .filter(|directive| directive.keyword == keyword)
    {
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
    let mut all = directives
        .iter()
        .filter(|directive| directive.keyword == Keyword::AllowRetries);
    let Some(first) = all.next() else {
        return Ok(None);
    };
    if let Some(second) = all.next() {
        bail!("{} repeats the one at line {}", second.place(), first.line);
    }
    let count = first.text.trim().parse().ok();
    count
        .map(Some)
        .with_context(|| format!("{} needs a whole number", first.place()))
}

fn run_lines(
    directives: &[Directive],
    source: &Source,
    config: &Config,
    work_dir: &WorkDir,
) -> Result<Vec<RunLine>> {
    /// The most that all of a test's RUN lines may expand to.
    const MAX_SCRIPT_LENGTH: usize = 16 * MAX_LINE_LENGTH;

    let mut substitutions =
        Substitutions::new(config, source.path(), work_dir.temporary(source.path()));
    let mut expanded = Vec::new();
    let mut length = 0;
    for directive in directives {
        match directive.keyword {
            Keyword::Define => substitutions.define(&directive.text),
            Keyword::Redefine => substitutions.redefine(&directive.text),
            Keyword::Run => substitutions.expand(&directive.text).and_then(|text| {
                length += text.len();
                ensure!(
                    length <= MAX_SCRIPT_LENGTH,
                    "the script is longer than {MAX_SCRIPT_LENGTH} bytes"
                );
                expanded.push((directive, text));
                Ok(())
            }),
            _ => Ok(()),
        }
        .with_context(|| directive.place())?;
    }
    let run_line = |directive: &Directive, commands: List| RunLine {
        line: directive.line,
        last_line: directive.last_line,
        gpu: gpu(&commands),
        effects: Effects::of(&commands, config, work_dir.path()),
        commands,
    };
    if config.uses_bash && expanded.iter().any(|(_, text)| needs_bash(text)) {
        return Ok(vec![run_line(expanded[0].0, bash_script(&expanded))]);
    }
    let parse = |(directive, text): &(&Directive, String)| {
        Ok(run_line(
            directive,
            shell::parse(text).with_context(|| directive.place())?,
        ))
    };
    expanded.iter().map(parse).collect()
}

fn gpu(commands: &List) -> Option<String> {
    assemblers(commands).find_map(|command| tools::mc::gpu(&command.args()))
}

fn assemblers(commands: &List) -> impl Iterator<Item = &Command> {
    commands
        .commands()
        .filter(|command| command.tool() == tools::ASSEMBLER)
}

/// Whether a line written for bash might mean something else to the internal shell.
fn needs_bash(line: &str) -> bool {
    let assigns = line
        .split_whitespace()
        .next()
        .is_some_and(|word| word.contains('='));
    assigns
        || line.contains(['$', '`', '(', '{', ';', '#', '\\', '~'])
        || line.contains(">&2")
        || line.contains("1>")
}

/// The whole script as one command, since its lines share bash's variables.
fn bash_script(lines: &[(&Directive, String)]) -> List {
    let lines = lines.iter().map(|(_, text)| shell::unshield(text.trim()));
    let groups: Vec<_> = lines
        .filter(|text| !text.is_empty())
        .map(|text| format!("{{ {text}\n}}"))
        .collect();
    Command::new(["bash", "-o", "pipefail", "-c", &groups.join(" && ")]).into()
}
