//! Finds the assembler and the FileCheck among the commands that a RUN line ran.

use std::time::Instant;

use amdlit_filecheck::Options;
use amdlit_lit::script::{RunLine, Script};
use amdlit_lit::shell::{Execution, Stage};
use amdlit_lit::source::Source;
use amdlit_lit::syntax::Command;
use bstr::ByteSlice;

use crate::analysis::invocation::{check_options, direction};
use crate::analysis::message::Traceback;
use crate::analysis::output::Output;
use crate::analysis::pairing::Direction;
use crate::tools::{ASSEMBLER, FILECHECK};

/// Commands that only pass on what another tool printed.
const FILTERS: [&str; 10] =
    ["awk", "cat", "cut", "grep", "head", "sed", "sort", "tail", "tee", "tr"];

pub struct Pipeline<'a> {
    pub stages: &'a [Stage],
    /// The first, if there are several.
    pub assembler: Option<&'a Stage>,
    pub is_built_in: bool,
    /// `None` unless FileCheck read a listing of the test's own statements.
    pub direction: Option<Direction>,
    /// The FileCheck that failed, if it held the test's checks against input worth checking.
    pub checker: Option<(&'a Stage, Options)>,
    /// The command whose output FileCheck read.
    pub producer: Option<&'a Command>,
    pub deadline: Option<Instant>,
}

impl<'a> Pipeline<'a> {
    pub fn read(stages: &'a [Stage], source: &Source) -> Self {
        let is_assembler = |stage: &&Stage| stage.command.tool() == ASSEMBLER;
        let is_checker = |stage: &Stage| stage.command.tool() == FILECHECK;
        let (producers, rest) =
            stages.split_at(stages.iter().position(is_checker).unwrap_or(stages.len()));
        let assembler = producers.iter().find(is_assembler);
        // In a round trip, the second assembler still prints a line for each statement.
        let is_listing = producers.last().filter(is_assembler).is_some();
        let direction = assembler.filter(|_| is_listing).and_then(|stage| direction(stage, source));

        // An assembler that fails still lists the statements that it accepts. Any other tool that
        // fails leaves nothing worth checking.
        let is_partial_listing =
            direction.is_some() && assembler.is_some_and(|stage| !stage.passed);
        let has_valid_input = producers.iter().filter(|stage| !stage.passed).count()
            == usize::from(is_partial_listing);
        let checker = rest
            .first()
            .filter(|stage| has_valid_input && !stage.passed && !stage.command.is_negated());
        let checker =
            checker.and_then(|stage| Some((stage, check_options(&stage.command, source)?)));
        let mut commands = producers.iter().map(|stage| &stage.command);
        let producer = commands.clone().rfind(|command| !FILTERS.contains(&command.tool()));
        let producer = producer.or(commands.next());
        Self { stages, assembler, is_built_in: false, direction, checker, producer, deadline: None }
    }

    /// The assembler, if it failed although it was meant to succeed.
    pub fn failed_assembler(&self) -> Option<&'a Stage> {
        self.assembler.filter(|stage| !stage.passed && !stage.command.is_negated())
    }

    pub fn producer_name(&self) -> String {
        self.producer.map_or("an earlier command", Command::tool).into()
    }

    /// What FileCheck read, and what the assembler said beside that. Without a FileCheck that
    /// failed, it is only what a failed assembler said.
    pub fn output(&self, source: &Source) -> Option<Output<'a>> {
        let Some((checker, _)) = &self.checker else {
            return Some(Output::parse(b"", self.failed_assembler()?.complaints()));
        };
        let Some(assembler) = self.assembler else {
            return Some(Output::parse(&checker.stdin, b""));
        };
        let mut text = &checker.stdin[..];
        if assembler.status.is_crash() {
            // Its last line may be cut off where a buffer ended.
            text = &text[..text.rfind_byte(b'\n').map_or(0, |at| at + 1)];
        }
        let mut output = Output::parse(text, &assembler.stderr);
        if let Some(traceback) = Traceback::find(text, source.bytes()) {
            output.ignore(traceback.span);
        }
        Some(output)
    }
}

/// The stages of the last pipeline that ran, which is the one that decided.
pub fn last_stages<'a>(line: &RunLine, execution: &'a Execution) -> &'a [Stage] {
    let (mut last, mut rest) = (&execution.stages[..], &execution.stages[..]);
    for pipeline in line.commands.pipelines() {
        let has_run =
            rest.first().map(|stage| stage.command.program()) == Some(pipeline[0].program());
        if has_run {
            (last, rest) = rest.split_at(pipeline.len().min(rest.len()));
        }
    }
    last
}

/// The last command up to `line` that names the file which the line's FileCheck reads.
pub fn writer<'a>(script: &'a Script, line: &RunLine) -> Option<&'a Command> {
    let checker = line.commands.commands().filter(|command| command.tool() == FILECHECK).last()?;
    let redirected = checker.redirects.iter().find(|redirect| redirect.operator == "<");
    let file = (Options::parse(&checker.args(), None).ok()?.input_file)
        .or(redirected.map(|redirect| redirect.target.text.clone()))?;
    let names_file = |command: &&Command| {
        let targets = command.redirects.iter().map(|redirect| &redirect.target);
        command.tool() != FILECHECK
            && command.words.iter().chain(targets).any(|word| word.text.ends_with(&file))
    };
    let earlier = script.lines.iter().take_while(|earlier| earlier.line <= line.line);
    earlier.flat_map(|earlier| earlier.commands.commands()).filter(names_file).last()
}
