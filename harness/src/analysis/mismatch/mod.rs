//! The second pass over a failed RUN line, which finds all its mismatches and their causes.
//!
//! It reads only what the line's commands printed. It costs a passing test nothing, and cannot
//! change a verdict.

mod blame;
mod command;
mod diagnose;
mod excerpt;
mod instruction;
mod pipeline;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Instant;

use amdlit_lit::config::Config;
use amdlit_lit::script::{RunLine, Script};
use amdlit_lit::shell::Execution;
use amdlit_lit::source::Source;
use amdlit_reports::{Diagnosis, Kind, Mismatch, Pool};

use super::message::{Ignored, Severity};
use super::pairing::Pairing;
use super::statements::Statements;
use super::{departures, invocation};
use crate::tools;
use blame::Blame;
pub use diagnose::complete_all;
use pipeline::Pipeline;

/// Why a RUN line failed.
#[derive(Debug, Default)]
pub struct Explanation {
    /// In the order of their lines.
    pub mismatches: Vec<Mismatch>,
    /// How many checks of the FileCheck call that failed still hold, if they could be followed.
    pub passed_checks: Option<usize>,
}

/// At `deadline` it gives up, and names only the command that failed.
pub fn explain(
    config: &Config,
    script: &Script,
    line: &RunLine,
    execution: &Execution,
    deadline: Option<Instant>,
) -> Explanation {
    let source = &*script.source;
    let mut pipeline = Pipeline::read(pipeline::last_stages(line, execution), source);
    pipeline.is_built_in =
        pipeline.assembler.is_some_and(|stage| config.builtin(&stage.command).is_some());
    pipeline.deadline = deadline;
    pipeline.producer = pipeline.producer.or_else(|| pipeline::writer(script, line));

    // After any of these, no check means anything.
    let breakdown = (pipeline.stages.iter().find_map(|stage| command::unknown_gpu(stage, source)))
        .or_else(|| Some(command::interruption(execution.problem()?, pipeline.stages, source)))
        .or_else(|| command::binary_output(&pipeline));
    let mut explanation = match breakdown {
        Some(mismatch) => Explanation { mismatches: vec![mismatch], passed_checks: None },
        None => compare(source, &pipeline),
    };

    let mismatches = &mut explanation.mismatches;
    blame_assembler(mismatches, &pipeline, source);
    if let Some(target) = invocation::target(line) {
        let mut pool = Pool::default();
        for mismatch in mismatches.iter_mut().take_while(|_| !is_past(deadline)) {
            instruction::annotate(mismatch, &target);
            pool.compact(mismatch);
        }
    }
    complete_all(mismatches);
    mismatches.sort_by_key(|mismatch| mismatch.check_line.or(mismatch.source_line));
    mismatches.shrink_to_fit();
    explanation
}

fn is_past(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// Compares what a pipeline's assembler made of the test with what its FileCheck expects.
fn compare(source: &Source, pipeline: &Pipeline) -> Explanation {
    let crash = pipeline.stages.iter().find_map(|stage| command::crash(stage, source));
    let mut explanation = Explanation::default();
    if let Some(output) = pipeline.output(source) {
        let statements = Statements::parse(source.bytes());
        let pairing = Pairing::new(&statements, output, pipeline.direction);
        let mut blame = Blame::new(&pairing, pipeline);
        if let Some((checker, options)) = &pipeline.checker {
            explanation.passed_checks = blame.checks(tools::check_file(source), options);
            command::quote_filecheck(&mut blame.mismatches, checker, source);
        }
        if pipeline.failed_assembler().is_some() {
            blame.remaining_errors();
        }
        let Blame { mut mismatches, unanswered, .. } = blame;
        if crash.is_none() {
            mismatches.extend(account_for(unanswered, &pairing, pipeline));
        }
        if pipeline.failed_assembler().is_some() {
            // What a refused statement would have defined or printed is missing for that reason.
            let is_loose = |found: &Mismatch| {
                found.kind == Kind::Other
                    && found.check_line.is_some()
                    && found.source_line.is_none()
            };
            mismatches.retain(|found| !is_loose(found));
        }
        explanation.mismatches = mismatches;
    }
    let is_cut_short = is_past(pipeline.deadline);
    if is_cut_short {
        explanation = Explanation::default();
    }
    explanation.mismatches.extend(crash);
    if explanation.mismatches.is_empty() {
        let failed = pipeline.stages.iter().find(|stage| !stage.passed);
        explanation
            .mismatches
            .extend(failed.map(|stage| command::failure(stage, pipeline, source)));
    }
    if let Some(first) = explanation.mismatches.first_mut().filter(|_| is_cut_short) {
        first.explanation.insert_str(0, "note: the timeout ended the search for more mismatches\n");
    }
    explanation
}

/// Takes the mismatches of the checks that got no output at all. If the assembler gave up before
/// it came to them, one mismatch that quotes it takes their place.
fn account_for(unanswered: Vec<Mismatch>, pairing: &Pairing, pipeline: &Pipeline) -> Vec<Mismatch> {
    let Some(assembler) = pipeline.assembler.filter(|stage| !command::succeeded(stage)) else {
        return unanswered;
    };
    let diagnostics = &pairing.output.diagnostics;
    let mut errors = (0..diagnostics.len()).filter(|&index| {
        diagnostics[index].severity == Severity::Error && diagnostics[index].line.is_some()
    });
    match (errors.next(), errors.next()) {
        (None, _) => {
            // Errors that have no place are mismatches already, if the assembler should succeed.
            let is_told = if assembler.passed {
                unanswered.is_empty()
            } else {
                diagnostics.iter().any(|said| said.severity == Severity::Error)
            };
            if is_told { Vec::new() } else { vec![command::gave_up(assembler)] }
        }
        // The built-in is known to go on after an error.
        (Some(only), None)
            if !pipeline.is_built_in
                && pairing.subject(only) == pairing.last_answered()
                && unanswered.iter().any(|found| found.source_line.is_some()) =>
        {
            vec![command::stopped_at_first_error(assembler)]
        }
        _ => unanswered,
    }
}

/// Names the causes that lie in how the assembler was called, or in what it does on purpose.
fn blame_assembler(mismatches: &mut [Mismatch], pipeline: &Pipeline, source: &Source) {
    let Some(assembler) = pipeline.assembler else {
        return;
    };
    let ignored = Ignored::Feature.find(assembler.complaints(), source.bytes()).map(|feature| {
        Arc::new(Diagnosis::UnknownFeature { tool: assembler.command.tool().into(), feature })
    });
    let reads_test = pipeline.is_built_in && invocation::direction(assembler, source).is_some();
    let departures = (reads_test && mismatches.iter().any(|found| found.source_line.is_some()))
        .then(|| departures::find(assembler, source, pipeline.deadline))
        .unwrap_or_default();
    for mismatch in mismatches {
        let Some(line) = mismatch.source_line else {
            continue;
        };
        if let Some(departure) = departures.get(&line) {
            let (name, reason) = (departure.name().into(), departure.reason().into());
            mismatch.explanation = format!("note: amdlit departs from LLVM here. {reason}");
            mismatch.cause = Some(Arc::new(Diagnosis::Departure { name, reason }));
        } else if ignored.is_some() && mismatch.cause.is_none() {
            mismatch.cause.clone_from(&ignored);
        }
    }
}
