//! The second pass over a failed RUN line, which finds all its mismatches and their causes.
//!
//! It reads only what the line's commands printed. It costs a passing test nothing, and cannot
//! change a verdict.

mod assembler;
mod command;
mod diagnose;
mod excerpt;
mod explainer;
mod instruction;
mod operand;
mod pipeline;
#[cfg(test)]
mod tests;

use std::time::Instant;

use amdlit_lit::config::Config;
use amdlit_lit::script::{RunLine, Script};
use amdlit_lit::shell::Execution;
use amdlit_lit::source::Source;
use amdlit_reports::{Kind, Mismatch, Pool};

use super::invocation;
use super::pairing::Pairing;
use super::statements::Statements;
use crate::tools;
pub use diagnose::complete_all;
use explainer::Explainer;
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

    let unknown_gpu = pipeline.stages.iter().find_map(|stage| command::unknown_gpu(stage, source));
    let (unknown_gpu, remark) = match unknown_gpu {
        Some(mismatch) if assembler::needs_no_gpu(&pipeline, source) => {
            (None, Some(mismatch.actual))
        }
        other => (other, None),
    };
    // After any of these, comparing the checks with the output would only mislead.
    let fatal = unknown_gpu
        .or_else(|| Some(command::interruption(execution.problem()?, pipeline.stages, source)))
        .or_else(|| command::binary_output(&pipeline));
    let mut explanation = match fatal {
        Some(mismatch) => Explanation { mismatches: vec![mismatch], passed_checks: None },
        None => compare(source, &pipeline),
    };

    let mismatches = &mut explanation.mismatches;
    if let Some((first, remark)) = mismatches.first_mut().zip(remark) {
        first.explanation.insert_str(0, &format!("note: {remark}\n"));
    }
    assembler::override_causes(mismatches, &pipeline, source);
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
        let mut explainer = Explainer::new(&pairing, pipeline);
        if let Some((checker, options)) = &pipeline.checker {
            explanation.passed_checks = explainer.checks(tools::check_file(source), options);
            command::quote_filecheck(&mut explainer.mismatches, checker, source);
        }
        if pipeline.failed_assembler().is_some() {
            explainer.remaining_errors();
        }
        let Explainer { mut mismatches, unreached, .. } = explainer;
        if crash.is_none() {
            mismatches.extend(assembler::fold_unreached(unreached, &pairing, pipeline, source));
        }
        if pipeline.failed_assembler().is_some() {
            // What a refused statement would have defined or printed is missing for that reason.
            let is_consequence = |found: &Mismatch| {
                matches!(found.kind, Kind::Other | Kind::Text)
                    && found.check_line.is_some()
                    && found.source_line.is_none()
            };
            mismatches.retain(|found| !is_consequence(found));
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
