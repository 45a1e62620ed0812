//! The second pass over a failed RUN line, which finds all its mismatches.
//!
//! It reads only what the line's commands printed. It costs a passing test nothing, and cannot
//! change a verdict.

mod blame;
mod command;
mod describe;
mod instruction;
mod pipeline;
#[cfg(test)]
mod tests;

use amdlit_lit::script::{RunLine, Script};
use amdlit_lit::shell::{Execution, Stage};
use amdlit_lit::source::Source;
use amdlit_reports::{Kind, Mismatch};

use crate::analysis::pairing::{Output, Pairing, Statements};
use crate::tools;
use blame::Blame;
use pipeline::Pipeline;
pub use pipeline::{check_options, direction};

/// The mismatches of a RUN line that failed, in the order of their lines.
pub fn explain(script: &Script, line: &RunLine, execution: &Execution) -> Vec<Mismatch> {
    let source = &*script.source;
    let stages = pipeline::last(line, execution);
    let mut failed = stages.iter().filter(|stage| !stage.passed);
    let crashed = failed.clone().find(|stage| stage.status.is_crash());
    // After any of these, no check means anything.
    let breakdown = (stages.iter().find_map(command::unknown_gpu))
        .or(crashed.map(command::crash))
        .or(execution.problem().map(command::interruption));
    if let Some(mismatch) = breakdown {
        return vec![mismatch];
    }
    let mut mismatches = compare(source, &Pipeline::read(stages, source));
    if mismatches.is_empty() {
        mismatches.extend(failed.next().map(|stage| command::failure(stage, source)));
    }
    if let Some(target) = pipeline::target(line) {
        for mismatch in &mut mismatches {
            instruction::annotate(mismatch, &target);
        }
    }
    mismatches.sort_by_key(|mismatch| mismatch.check_line.or(mismatch.source_line));
    mismatches
}

/// Compares what a pipeline's assembler made of the test with what its FileCheck expects.
fn compare(source: &Source, pipeline: &Pipeline) -> Vec<Mismatch> {
    let refuser = pipeline.refuser();
    let output = match (&pipeline.checker, refuser) {
        (Some((checker, _)), _) => Output::parse(&checker.stdin, pipeline.assembler_errors()),
        (None, Some(assembler)) => Output::parse(b"", assembler.complaints()),
        (None, None) => return Vec::new(),
    };
    // An assembler that fails with no diagnostic never got to the statements.
    if refuser.is_some() && output.diagnostics.is_empty() {
        return Vec::new();
    }
    let statements = Statements::parse(source.bytes());
    let pairing = Pairing::new(&statements, output, pipeline.direction);
    let mut blame = Blame::new(&pairing, pipeline.direction);
    if let Some((checker, options)) = &pipeline.checker {
        blame.checks(tools::check_file(source), options);
        quote_filecheck(&mut blame.mismatches, checker, source);
    }
    if refuser.is_some() {
        blame.remaining_errors();
        // What a refused statement would have defined or printed is missing for that reason.
        blame.mismatches.retain(|found| found.kind != Kind::Other || found.source_line.is_some());
    }
    blame.mismatches
}

/// Gives FileCheck's explanation to the checks that could not be paired with any output.
fn quote_filecheck(mismatches: &mut [Mismatch], checker: &Stage, source: &Source) {
    let first = command::failure(checker, source);
    for mismatch in mismatches.iter_mut().filter(|found| found.kind == Kind::Other) {
        if mismatch.check_line.is_some() && mismatch.check_line == first.check_line {
            mismatch.explanation.clone_from(&first.explanation);
        } else if mismatch.explanation.is_empty() {
            mismatch.explanation = "expected string not found in input".into();
        }
    }
}
