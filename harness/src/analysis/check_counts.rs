//! Counts what a test checks, so that a baseline can tell when some of it is gone.

use std::path::Path;

use amdlit_filecheck::{CheckFile, Checks, Kind, Options};
use amdlit_lit::input::read_file;
use amdlit_lit::script::directives::Keyword;
use amdlit_lit::script::{RunLine, Script};
use amdlit_lit::shell::Execution;
use amdlit_lit::syntax::{Command, Connector};

use crate::analysis::dead_checks::Enabled;
use crate::analysis::statements::Statements;
use crate::tools::{self, FILECHECK};

/// Programs other than FileCheck whose exit status judges their input. A call is one check.
const CHECKERS: [&str; 4] = ["cmp", "count", "diff", "grep"];

pub fn statements(script: &Script) -> usize {
    Statements::parse(script.source.bytes()).len()
}

/// How many checks `line` makes when it runs to its end. Those before a `||` or `;` cannot fail
/// the line, and the one after a `||` may never run.
pub fn checks(script: &Script, line: &RunLine) -> usize {
    let pipelines = &line.commands.0;
    let first_decisive = match pipelines.iter().rposition(|(it, _)| *it != Connector::IfPassed) {
        Some(index) => index + usize::from(pipelines[index].0 == Connector::IfFailed),
        None => 0,
    };
    let commands = line.commands.pipelines().skip(first_decisive).flatten();
    commands.map(|command| checks_of(script, command)).sum::<usize>() + folded_lines(script)
}

/// The checks of the commands that passed in a line that failed.
pub fn of_passed_commands(script: &Script, execution: &Execution) -> usize {
    let passed = execution.stages.iter().filter(|stage| stage.passed);
    passed.map(|stage| checks_of(script, &stage.command)).sum()
}

/// Whether a failure may have kept later commands of `line` from running, as after a `&&`.
pub fn is_cut_short(script: &Script, line: &RunLine, execution: &Execution) -> bool {
    execution.stages.len() < line.commands.commands().count() || folded_lines(script) > 0
}

/// How many RUN lines are not lines of their own, because the whole script is one call of bash.
fn folded_lines(script: &Script) -> usize {
    if script.lines.len() > 1 {
        return 0;
    }
    let written = script.directives.iter().filter(|directive| directive.keyword == Keyword::Run);
    written.count().saturating_sub(1)
}

fn checks_of(script: &Script, command: &Command) -> usize {
    let own_file = tools::check_file(&script.source);
    let args = command.args();
    match command.tool() {
        // Any one mismatch satisfies it.
        FILECHECK if command.is_negated() => 1,
        FILECHECK => {
            let count = |options: Options| match Path::new(options.check_file.as_ref()?) {
                path if script.source.is_at(path) => enabled(own_file, &options),
                path if path.is_absolute() && path.is_file() => {
                    enabled(&CheckFile::new(read_file(path).ok()?), &options)
                }
                _ => None,
            };
            Options::parse(&args, None).ok().and_then(count).unwrap_or(1)
        }
        // Inside another shell, only the text shows FileCheck's calls and their prefixes.
        "bash" | "sh" => match args.iter().map(|arg| arg.matches(FILECHECK).count()).sum() {
            0 => 0,
            calls => {
                let all = Enabled::new(script).calls.pop();
                calls + all.and_then(|options| enabled(own_file, &options)).unwrap_or(0)
            }
        },
        tool => usize::from(CHECKERS.contains(&tool)),
    }
}

/// How many checks `options` enable in `file`. A `-COUNT-3` is three.
fn enabled(file: &CheckFile, options: &Options) -> Option<usize> {
    let checks = Checks::parse_draft(file, options).ok()?;
    let weights = checks.as_slice().iter().map(|check| match check.kind {
        Kind::Count(count) => count as usize,
        _ => 1,
    });
    Some(weights.sum::<usize>() + options.implicit_check_not.len())
}
