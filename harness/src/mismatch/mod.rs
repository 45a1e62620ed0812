//! The second pass over a failed RUN line, which finds all its mismatches.
//!
//! It reads only what the line's commands printed. It costs a passing test nothing, and cannot
//! change a verdict.

pub mod align;
mod blame;
mod checks;
mod command;
mod describe;
pub mod pairing;

use std::path::Path;

use amdlit_assembler::mc;
use amdlit_reports::{Kind, Mismatch};
use bstr::ByteSlice;

use self::{
    blame::Blame,
    pairing::{Direction, Output, Pairing, Statements},
};
use crate::{
    script::{RunLine, Script, Source},
    shell::{Command, Execution, Stage},
    tools,
};

/// The mismatches of a RUN line that failed, in the order of their lines. There is at least one.
pub fn explain(script: &Script, line: &RunLine, execution: &Execution) -> Vec<Mismatch> {
    let stages = failed_pipeline(line, execution);
    if let Some(mismatch) = breakdown(stages, execution) {
        return vec![mismatch];
    }
    let mut mismatches = compare(&script.source, stages);
    if mismatches.is_empty() {
        mismatches.extend(
            stages
                .iter()
                .find(|stage| !stage.passed)
                .map(|stage| command::failure(stage, &script.source)),
        );
    }
    mismatches.sort_by_key(|mismatch| mismatch.check_line.or(mismatch.source_line));
    mismatches
}

/// The stages of the last pipeline that ran, which is the one that decided.
fn failed_pipeline<'a>(line: &RunLine, execution: &'a Execution) -> &'a [Stage] {
    let (mut rest, mut last) = (&execution.stages[..], &execution.stages[..]);
    for pipeline in line.commands.pipelines() {
        if rest
            .first()
            .is_some_and(|stage| stage.command.program() == pipeline[0].program())
        {
            (last, rest) = rest.split_at(pipeline.len().min(rest.len()));
        }
    }
    last
}

/// A failure after which no check means anything.
fn breakdown(stages: &[Stage], execution: &Execution) -> Option<Mismatch> {
    let crashed = stages
        .iter()
        .find(|stage| !stage.passed && stage.status.is_crash());
    let problem = || {
        Some(Mismatch {
            expected: "the RUN line runs to its end".into(),
            actual: execution.problem()?,
            ..Mismatch::default()
        })
    };
    stages
        .iter()
        .find_map(command::unknown_gpu)
        .or(crashed.map(command::crash))
        .or_else(problem)
}

/// Compares what a pipeline's assembler made of the test with what its FileCheck expects.
fn compare(source: &Source, stages: &[Stage]) -> Vec<Mismatch> {
    let assembler = stages
        .iter()
        .position(|stage| stage.command.tool() == tools::ASSEMBLER);
    let checker = stages
        .iter()
        .position(|stage| stage.command.tool() == tools::FILECHECK);
    // In a round trip, the second assembler still prints a line for each statement.
    let lists_statements = |checker: usize| {
        checker
            .checked_sub(1)
            .is_some_and(|last| stages[last].command.tool() == tools::ASSEMBLER)
    };
    let assembler = assembler.map(|index| &stages[index]);
    let direction = assembler
        .filter(|_| checker.is_some_and(lists_statements))
        .and_then(|stage| direction(stage, source));
    let has_failed = assembler.is_some_and(|stage| !stage.passed && !stage.command.is_negated());

    // Once a tool that makes the input has failed, only a listing is still worth checking.
    let is_sound = |checker: usize| {
        let is_excused = |stage: &Stage| {
            direction.is_some() && assembler.is_some_and(|first| std::ptr::eq(first, stage))
        };
        stages[..checker]
            .iter()
            .all(|stage| stage.passed || is_excused(stage))
    };
    let checker = checker
        .filter(|&checker| is_sound(checker))
        .map(|index| &stages[index])
        .filter(|stage| !stage.passed);
    let options = checker
        .filter(|stage| !stage.command.is_negated())
        .and_then(|stage| check_options(&stage.command, source));
    let (seen, unseen) = match (checker.filter(|_| options.is_some()), assembler) {
        (Some(checker), assembler) => (
            &checker.stdin[..],
            assembler.map_or(&[][..], |stage| &stage.stderr),
        ),
        (None, Some(assembler)) if has_failed => (&[][..], command::complaints(assembler)),
        (None, _) => return Vec::new(),
    };

    let statements = Statements::parse(source.bytes());
    let pairing = Pairing::new(&statements, Output::parse(seen, unseen), direction);
    if has_failed && pairing.output.diagnostics.is_empty() {
        return Vec::new();
    }
    let mut blame = Blame::new(&pairing, direction);
    if let Some(options) = &options {
        checks::blame_checks(&mut blame, &pairing, source.check_file(), options);
    }
    if has_failed {
        blame.remaining_errors();
    }
    let mut mismatches = blame.mismatches;

    // What a refused statement would have defined or printed is missing for that reason.
    let is_unpaired =
        |mismatch: &Mismatch| mismatch.kind == Kind::Other && mismatch.source_line.is_none();
    if has_failed
        && mismatches
            .iter()
            .any(|mismatch| mismatch.kind == Kind::UnexpectedError)
    {
        mismatches.retain(|mismatch| !is_unpaired(mismatch));
    }
    if let Some(own) = checker.map(|stage| command::failure(stage, source)) {
        for mismatch in mismatches
            .iter_mut()
            .filter(|mismatch| mismatch.kind == Kind::Other)
        {
            mismatch.explanation = match mismatch.check_line == own.check_line {
                true => own.explanation.clone(),
                false => "expected string not found in input".into(),
            };
        }
    }
    mismatches
}

/// What an assembler does with the test's statements, if they are its input, line for line.
pub fn direction(stage: &Stage, source: &Source) -> Option<Direction> {
    let args = stage.command.args();
    // Someone else's assembler may take options that llvm-mc does not.
    let disassembles = mc::Options::parse(&args).map_or_else(
        |_| args.iter().any(|arg| arg.ends_with("-disassemble")),
        |options| options.disassemble,
    );
    let lines = |text: &[u8]| text.trim_ascii_end().lines().count();
    let reads_source = args.iter().any(|arg| source.is_at(Path::new(arg)))
        || stage.stdin.as_ptr() == source.bytes().as_ptr()
        || lines(&stage.stdin) == lines(source.bytes());
    reads_source.then_some(if disassembles {
        Direction::Disassemble
    } else {
        Direction::Assemble
    })
}

/// FileCheck's options, if it holds the test's own checks against its standard input.
pub fn check_options(command: &Command, source: &Source) -> Option<amdlit_filecheck::Options> {
    let options = amdlit_filecheck::Options::parse(&command.args(), None).ok()?;
    let checks_test = options
        .check_file
        .as_ref()
        .is_some_and(|path| source.is_at(Path::new(path)));
    (checks_test && options.input_file.as_deref().is_none_or(|path| path == "-")).then_some(options)
}
