//! Turns a test's `RUN:` and `DEFINE:` directives into commands.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use super::directives::{Directive, Keyword};
use super::substitute::{MAX_LINE_LENGTH, Substitutions};
use super::{Effects, Source, bash};
use crate::config::Config;
use crate::shell::{self, Command, List};
use crate::suite::WorkDir;
use crate::tools::{ASSEMBLER, mc};

/// The most that all of a test's RUN lines may expand to.
const MAX_SCRIPT_LENGTH: usize = 2 * MAX_LINE_LENGTH;

pub struct RunLine {
    /// Counted from 1.
    pub line: usize,
    /// Past `line` if the RUN line is continued.
    pub last_line: usize,
    /// That of the line's first assembler command, or else of the line whose file it reads.
    pub gpu: Option<String>,
    /// The `-mattr` that goes with `gpu`.
    pub mode: String,
    pub commands: List,
    pub effects: Effects,
}

impl RunLine {
    pub fn assemblers(&self) -> impl Iterator<Item = &Command> {
        self.commands.commands().filter(|command| command.tool() == ASSEMBLER)
    }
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
        gpu: None,
        mode: String::new(),
        effects: Effects::of(&commands, config, work_dir.path()),
        commands,
    };
    let texts = expanded.iter().map(|(_, text)| text.as_str());
    if config.uses_bash && texts.clone().any(bash::is_needed) {
        return Ok(vec![run_line(expanded[0].0, bash::script(texts))]);
    }
    let mut lines = Vec::new();
    for (directive, text) in &expanded {
        lines.push(run_line(directive, shell::parse(text).with_context(|| directive.place())?));
    }
    assign_gpus(&mut lines);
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

fn assign_gpus(lines: &mut [RunLine]) {
    let mut made_for: HashMap<String, (Option<String>, String)> = HashMap::new();
    for line in lines {
        let own = line.assemblers().next().map(|command| mc::target(&command.args()));
        let inherited = || line.effects.reads().find_map(|file| made_for.get(file)).cloned();
        let target = own.or_else(inherited).unwrap_or_default();
        made_for.extend(line.effects.writes().map(|file| (file.clone(), target.clone())));
        (line.gpu, line.mode) = target;
    }
}
