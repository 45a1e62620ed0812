//! Turns a test's `RUN:` and `DEFINE:` directives into commands.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use super::directives::{Directive, Keyword};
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
    /// Counted from 1.
    pub line: usize,
    /// Past `line` if the RUN line is continued.
    pub last_line: usize,
    /// That of the line's first command that has one, or else of the line whose file it reads.
    pub target: Option<Target>,
    pub commands: List,
    pub effects: Effects,
}

pub fn run_lines(
    directives: &[Directive],
    source: &Source,
    config: &Config,
    work_dir: &WorkDir,
) -> Result<Vec<RunLine>> {
    let temporary = work_dir.temporary(source.path());
    let expanded = expand(directives, Substitutions::new(config, source.path(), temporary))?;
    let run_line = |directive: &Directive, commands: List| RunLine {
        line: directive.line,
        last_line: directive.last_line,
        target: None,
        effects: Effects::of(&commands, config, work_dir.path()),
        commands,
    };
    let texts = expanded.iter().map(|(_, text)| text.as_str());
    if config.uses_bash && texts.clone().any(|text| bash::is_needed(text, &*config.toolbox)) {
        return Ok(vec![run_line(expanded[0].0, bash::script(texts))]);
    }
    let mut lines = Vec::new();
    for (directive, text) in &expanded {
        lines.push(run_line(directive, syntax::parse(text).with_context(|| directive.place())?));
    }
    assign_targets(&mut lines, config);
    Ok(lines)
}

/// Each `RUN:` with its text after substitution.
fn expand<'a>(
    directives: &'a [Directive],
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

fn assign_targets(lines: &mut [RunLine], config: &Config) {
    let mut made_for: HashMap<String, Option<Target>> = HashMap::new();
    for line in lines {
        let own = line.commands.commands().find_map(|command| config.toolbox.target(command));
        let inherited = || line.effects.reads().find_map(|file| made_for.get(file)?.clone());
        line.target = own.or_else(inherited);
        made_for.extend(line.effects.writes().map(|file| (file.clone(), line.target.clone())));
    }
}
