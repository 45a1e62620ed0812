//! Turns a test's `RUN:` and `DEFINE:` directives into commands.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::directives::{Directive, Keyword};
use super::effects::Places;
use super::substitute::Substitutions;
use super::{Effects, bash};
use crate::builtins::Target;
use crate::config::{Config, MAX_LINE_LENGTH};
use crate::scratch::WorkDir;
use crate::source::Source;
use crate::syntax::{self, List};

/// The most that all of a test's RUN lines may expand to.
const MAX_SCRIPT_LENGTH: usize = 2 * MAX_LINE_LENGTH;

pub struct RunLine {
    /// Counted from 1. It is 0 for a command that the configuration puts before the test's own.
    pub line: usize,
    /// Past `line` if the RUN line is continued.
    pub last_line: usize,
    /// What the line is reported under.
    pub target: Option<Target>,
    /// Every processor that its commands name, or that the files it reads were made for.
    pub processors: BTreeSet<String>,
    pub commands: List,
    pub effects: Effects,
}

/// The lines, and the release that their built-ins follow. They start in `directory`.
pub fn run_lines(
    directives: &[Directive],
    source: &Source,
    config: &Config,
    (work_dir, directory): (&WorkDir, &Path),
) -> Result<(Vec<RunLine>, Option<u32>)> {
    let preamble = config.lit.preamble.iter().map(|text| Directive {
        keyword: Keyword::Run,
        line: 0,
        last_line: 0,
        text: text.clone(),
    });
    let preamble: Vec<_> = preamble.collect();
    let substitutions =
        Substitutions::new(config, source.path(), work_dir.temporary(source.path()));
    let expanded = expand(preamble.iter().chain(directives), substitutions)?;
    let mut script = parse(&expanded, config)?;
    config.toolbox.mark_calls_beyond_builtins(&mut script, source.bytes());
    let release = config.toolbox.choose_release(config.llvm.or(config.tree_release), &script);
    for command in script.iter_mut().flat_map(List::commands_mut) {
        if config.builtin(command).is_some() {
            if let Some(release) = release {
                config.toolbox.follow_release(command, release);
            }
            config.toolbox.expect_call(command, source);
        }
    }

    let mut places = Places {
        work_dir: &work_dir.path().to_string_lossy(),
        source: &source.path().to_string_lossy(),
        directories: vec![directory.to_owned()],
    };
    let mut made_for: BTreeMap<String, Vec<Target>> = BTreeMap::new();
    let line = |((directive, _), commands): (&(&Directive, String), List)| {
        let effects = Effects::of(&commands, config, &mut places);
        let mut inherited: Vec<Target> = Vec::new();
        for target in effects.reads().filter_map(|file| made_for.get(file)).flatten() {
            if !inherited.iter().any(|known| known.processor == target.processor) {
                inherited.push(target.clone());
            }
        }
        let targets = config.toolbox.targets(&commands, inherited);
        made_for.extend(effects.possible_writes().map(|file| (file.clone(), targets.clone())));
        RunLine {
            line: directive.line,
            last_line: directive.last_line,
            processors: targets.iter().filter_map(|target| target.processor.clone()).collect(),
            target: targets.into_iter().next(),
            commands,
            effects,
        }
    };
    Ok((expanded.iter().zip(script).map(line).collect(), release))
}

/// The commands of each line, or of all lines as one if they need bash.
fn parse(expanded: &[(&Directive, String)], config: &Config) -> Result<Vec<List>> {
    let texts = expanded.iter().map(|(_, text)| text.as_str());
    if config.lit.uses_bash && texts.clone().any(|text| bash::is_needed(text, &*config.toolbox)) {
        return Ok(vec![bash::script(texts, !config.lit.ignores_pipe_failures)]);
    }
    let parse = |(directive, text): &(&Directive, String)| {
        syntax::parse(text).with_context(|| directive.place())
    };
    expanded.iter().map(parse).collect()
}

/// Each `RUN:` with its text after substitution.
fn expand<'a>(
    directives: impl Iterator<Item = &'a Directive>,
    mut substitutions: Substitutions<'_>,
) -> Result<Vec<(&'a Directive, String)>> {
    let mut expanded = Vec::new();
    let mut length = 0;
    for directive in directives {
        let place = || directive.place();
        match directive.keyword {
            Keyword::Define => substitutions.define(&directive.text).with_context(place)?,
            Keyword::Redefine => substitutions.redefine(&directive.text).with_context(place)?,
            Keyword::Run => {
                let text = substitutions.expand(&directive.text).with_context(place)?;
                length += text.len();
                expanded.push((directive, text));
            }
            _ => {}
        }
        ensure!(
            length <= MAX_SCRIPT_LENGTH,
            "{}: the script is longer than {MAX_SCRIPT_LENGTH} bytes",
            place()
        );
    }
    Ok(expanded)
}
