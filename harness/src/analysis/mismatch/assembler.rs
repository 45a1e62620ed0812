//! Causes that lie in how the assembler was called or how it behaves, and not in one statement.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use amdlit_lit::shell::Stage;
use amdlit_lit::source::Source;
use amdlit_reports::{Diagnosis, Kind, Mismatch};
use bstr::ByteSlice;

use super::command;
use super::pipeline::Pipeline;
use crate::analysis::invocation;
use crate::analysis::message::{Ignored, Severity};
use crate::analysis::output::Output;
use crate::analysis::pairing::Pairing;
use crate::analysis::replay::{self, Alone};
use crate::analysis::statements::{Role, Statements};

/// Takes the mismatches of the checks that got no output at all. If the assembler gave up before
/// it came to them, one mismatch that quotes it takes their place.
pub fn fold_unreached(
    unreached: Vec<Mismatch>,
    pairing: &Pairing,
    pipeline: &Pipeline,
    source: &Source,
) -> Vec<Mismatch> {
    let Some(assembler) = pipeline.assembler.filter(|stage| !command::succeeded(stage)) else {
        return unreached;
    };
    let diagnostics = &pairing.output.diagnostics;
    let mut errors = (0..diagnostics.len()).filter(|&index| {
        diagnostics[index].severity == Severity::Error && diagnostics[index].line.is_some()
    });
    match (errors.next(), errors.next()) {
        (None, _) => {
            // Errors that have no place are mismatches already, if the assembler should succeed.
            let is_reported = if assembler.passed {
                unreached.is_empty()
            } else {
                diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
            };
            if is_reported { Vec::new() } else { vec![command::gave_up(assembler, source)] }
        }
        // The built-in is known to go on after an error.
        (Some(only), None) if !pipeline.is_built_in && stops_at(only, &unreached, pairing) => {
            vec![command::stopped_at_first_error(assembler)]
        }
        _ => unreached,
    }
}

/// Whether the output ends just at an error. A tool that stops there may list nothing at all.
fn stops_at(error: usize, unreached: &[Mismatch], pairing: &Pairing) -> bool {
    let line = pairing.output.diagnostics[error].line;
    let mut lines = unreached.iter().filter_map(|mismatch| mismatch.source_line);
    pairing.subject(error) == pairing.last_with_output()
        && lines.clone().any(|unreached| Some(unreached) > line)
        && (pairing.output.instructions.is_empty() || lines.all(|unreached| Some(unreached) > line))
}

/// Whether the assembler just lists directives such as metadata, as it would for any GPU.
pub fn needs_no_gpu(pipeline: &Pipeline, source: &Source) -> bool {
    pipeline.direction.is_some()
        && pipeline.assembler.is_some_and(command::succeeded)
        && Statements::parse(source.bytes()).iter().all(|it| it.role == Role::Directive)
}

/// Gives the mismatches the causes that outweigh whatever their own lines suggest.
pub fn override_causes(mismatches: &mut [Mismatch], pipeline: &Pipeline, source: &Source) {
    let Some(assembler) = pipeline.assembler else {
        return;
    };
    if let Some(cause) = unreadable_output(assembler, pipeline).map(Arc::new) {
        for mismatch in mismatches.iter_mut().filter(|it| it.kind != Kind::Crash) {
            mismatch.cause = Some(Arc::clone(&cause));
        }
        return;
    }
    let ignored = Ignored::Feature.find(assembler.complaints(), source.bytes()).map(|feature| {
        Arc::new(Diagnosis::UnknownFeature { tool: assembler.command.tool().into(), feature })
    });
    let reads_test = pipeline.is_built_in && invocation::direction(assembler, source).is_some();
    let departures = if reads_test && may_depart(mismatches, assembler, source) {
        replay::departures(assembler, source, pipeline.deadline)
    } else {
        BTreeMap::new()
    };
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

/// False if no statement of the mismatches can be one on which the built-in departs from LLVM.
fn may_depart(mismatches: &[Mismatch], assembler: &Stage, source: &Source) -> bool {
    /// Trying more statements alone takes longer than assembling a usual test again.
    const MAX_TRIED: usize = 16;

    let args = assembler.command.args();
    let mut placed = mismatches.iter().filter(|it| it.source_line.is_some());
    let is_suspect = |mismatch| {
        let alone = Alone::run(mismatch, &args, source);
        alone.departs || !alone.reproduces(mismatch)
    };
    placed.clone().count() > MAX_TRIED || placed.any(is_suspect)
}

/// Why FileCheck could match nothing of what the assembler printed.
fn unreadable_output(assembler: &Stage, pipeline: &Pipeline) -> Option<Diagnosis> {
    let (checker, _) = pipeline.checker.as_ref().filter(|_| !pipeline.is_built_in)?;
    let tool = assembler.command.tool().into();
    if checker.stdin.contains_str("\x1b[") {
        return Some(Diagnosis::ColorCodes { tool });
    }
    let has_listing = |text: &[u8]| {
        let is_listed = |line: &Range<usize>| text[line.clone()].starts_with(b"\t");
        Output::parse(text, b"").instructions.iter().any(is_listed)
    };
    (checker.stdin.is_empty() && has_listing(&assembler.stderr))
        .then_some(Diagnosis::ListingOnStderr { tool })
}
