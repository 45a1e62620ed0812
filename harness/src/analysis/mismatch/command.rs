//! Failures of a whole command, which are told in the command's own words.

use std::sync::{Arc, LazyLock};

use amdlit_assembler::target::Gpu;
use amdlit_filecheck::Kind as Directive;
use amdlit_lit::shell::{Stage, Status};
use amdlit_lit::source::Source;
use amdlit_reports::{Diagnosis, Kind, Mismatch};
use bstr::ByteSlice;
use regex::Regex;

use super::excerpt;
use super::pipeline::Pipeline;
use crate::analysis::message::{self, CheckFailure, Ignored, Severity, Traceback};
use crate::analysis::output::Output;
use crate::tools::{ASSEMBLER, FILECHECK};

const MAX_EXCERPT_LINES: usize = 20;
/// The terminal shows the first lines of an explanation, and a tool's last words must be there.
const MAX_LAST_LINES: usize = 10;
/// How a shell script ends whose program died of SIGILL, SIGABRT, SIGBUS, SIGFPE or SIGSEGV.
const CRASH_STATUSES: [i32; 5] = [132, 134, 135, 136, 139];

pub fn succeeded(stage: &Stage) -> bool {
    stage.status == Status::Exited(0)
}

fn mismatch(expected: String, actual: String, cause: Diagnosis) -> Mismatch {
    Mismatch { expected, actual, cause: Some(Arc::new(cause)), ..Mismatch::default() }
}

/// An assembler that does not know its GPU carries on with another, to no purpose.
pub fn unknown_gpu(stage: &Stage, source: &Source) -> Option<Mismatch> {
    let tool = Some(stage.command.tool()).filter(|&tool| tool != FILECHECK)?;
    let gpu = Ignored::Processor.find(stage.complaints(), source.bytes())?;
    let exists = Gpu::named(&gpu).is_some();
    Some(mismatch(
        format!("{tool} knows {gpu}"),
        format!("{tool} does not know the processor {gpu}"),
        Diagnosis::UnknownGpu { tool: tool.into(), gpu, exists },
    ))
}

/// The shell could not go on.
pub fn interruption(problem: String, stages: &[Stage], source: &Source) -> Mismatch {
    stages.iter().find_map(|stage| crash(stage, source)).unwrap_or_else(|| {
        let cause = Diagnosis::Interrupted { reason: problem.clone() };
        mismatch("the RUN line runs to its end".into(), problem, cause)
    })
}

/// FileCheck failed on an object file, whose bytes are no lines to pair with checks.
pub fn binary_output(pipeline: &Pipeline) -> Option<Mismatch> {
    pipeline.checker.as_ref().filter(|(checker, _)| checker.stdin.starts_with(b"\x7fELF"))?;
    let tool = pipeline.producer_name();
    Some(mismatch(
        format!("{tool} prints text"),
        format!("{tool} wrote an ELF file to its standard output"),
        Diagnosis::BinaryOutput { tool },
    ))
}

/// A tool that died. Under `not`, one that exits after a traceback has even passed.
pub fn crash(stage: &Stage, source: &Source) -> Option<Mismatch> {
    let (tool, messages) = (stage.command.tool(), stage.complaints());
    let was_meant_to = stage.passed && stage.status.is_crash();
    if succeeded(stage) || was_meant_to || tool == FILECHECK && !stage.status.is_crash() {
        return None;
    }
    // A test may expect a fatal error's words, but never its signal.
    let is_fatal =
        stage.status.is_crash() || CRASH_STATUSES.map(Status::Exited).contains(&stage.status);
    let test = if is_fatal { b"" } else { source.bytes() };
    let (reason, explanation) = match Traceback::find(messages, test) {
        // A stack dump says nothing that its reason does not.
        Some(Traceback { reason, .. }) if stage.status.is_crash() => {
            (excerpt::line(reason), excerpt::line(reason))
        }
        Some(Traceback { reason, span }) => (excerpt::line(reason), last_lines(&messages[span])),
        None if is_fatal => {
            let last = last_message(&last_lines(messages)).to_owned();
            (last.clone(), last)
        }
        None => return None,
    };
    let failed = failed(stage, &reason, source);
    let expected = format!("{tool} does not crash");
    Some(Mismatch { kind: Kind::Crash, expected, explanation, ..failed })
}

/// An assembler that failed without an error for any statement.
pub fn gave_up(stage: &Stage, source: &Source) -> Mismatch {
    let (tool, messages) = (stage.command.tool(), stage.complaints());
    // In a stream that also has the listing, the reason comes last.
    let has_listing = stage.stderr.is_empty();
    let explanation = if has_listing { last_lines(messages) } else { first_lines(messages) };
    let has_error = |line: &&str| matches!(Severity::find(line), Some((_, Severity::Error)));
    let line = explanation.lines().find(has_error).unwrap_or_else(|| {
        if has_listing { last_message(&explanation) } else { explanation.trim_start() }
    });
    let mut mismatch = failed(stage, message::gist(line), source);
    if stage.passed {
        mismatch.expected = format!("{tool} says which statements it refuses");
    }
    Mismatch { explanation, ..mismatch }
}

pub fn stopped_at_first_error(stage: &Stage) -> Mismatch {
    let tool = stage.command.tool();
    let stopped = mismatch(
        format!("{tool} goes on after an error"),
        format!("{tool} says nothing of the statements after its first error"),
        Diagnosis::StoppedAtFirstError { tool: tool.into() },
    );
    Mismatch { explanation: last_lines(stage.complaints()), ..stopped }
}

fn failed(stage: &Stage, message: &str, source: &Source) -> Mismatch {
    let (tool, path) = (stage.command.tool(), source.path().to_string_lossy());
    let cause = cause(stage, &message.replace(&*path, "%s"));
    mismatch(format!("{tool} succeeds"), format!("{tool} {}", stage.status), cause)
}

/// The cause for a command that failed with `message`.
pub fn cause(stage: &Stage, message: &str) -> Diagnosis {
    // Addresses and process numbers would make each failure a cause of its own.
    static LONG_NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?-u: +\d{3,}\b| +0x[0-9a-f]{6,}\b)").expect("valid"));
    Diagnosis::CommandFailed {
        tool: stage.command.tool().into(),
        status: stage.status.to_string(),
        message: LONG_NUMBER.replace_all(message, " N").into(),
    }
}

/// The last line, unless it is indented like a listed instruction or a caret.
fn last_message(lines: &str) -> &str {
    lines.lines().next_back().filter(|line| !line.starts_with(['\t', ' ', '^'])).unwrap_or_default()
}

/// A command that ended otherwise than its RUN line expects.
pub fn failure(stage: &Stage, pipeline: &Pipeline, source: &Source) -> Mismatch {
    let (tool, messages) = (stage.command.tool(), message::without_dump(stage.complaints()));
    if stage.command.is_negated() {
        let (expected, actual) = (format!("{tool} fails"), format!("{tool} {}", stage.status));
        if tool != ASSEMBLER {
            return mismatch(expected, actual, Diagnosis::CommandSucceeded { tool: tool.into() });
        }
        let diagnostics = Output::parse(b"", messages).diagnostics;
        if diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
            let cause = Diagnosis::SucceededDespiteErrors { tool: tool.into() };
            return Mismatch {
                explanation: first_lines(messages),
                ..mismatch(expected, actual, cause)
            };
        }
        let accepted = mismatch(expected, actual, Diagnosis::Accepted { message: String::new() });
        return Mismatch { kind: Kind::MissingError, ..accepted };
    }
    let explanation = first_lines(messages);
    let Some(check) = CheckFailure::parse(messages).filter(|_| tool == FILECHECK) else {
        let failed = failed(stage, message::gist(&explanation), source);
        return Mismatch { explanation, ..failed };
    };
    let check_line = line_in_test(&check, source);
    let quote = check_line.map(|_| excerpt::line(check.quote.trim_ascii_start()));
    let unmatched = mismatch(
        quote.unwrap_or_else(|| format!("{tool} succeeds")),
        excerpt::line(check.nearest.trim_ascii_start()),
        check_cause(check.directive, pipeline),
    );
    Mismatch { check_line, explanation, ..unmatched }
}

/// The cause of a failed check that is about no one statement.
pub fn check_cause(directive: Directive, pipeline: &Pipeline) -> Diagnosis {
    let tool = pipeline.producer_name();
    if directive == Directive::Not {
        return Diagnosis::ForbiddenMatch { tool };
    }
    Diagnosis::UnmatchedCheck { directive: format!("CHECK{}", directive.suffix()), tool }
}

/// Gives FileCheck's explanation to the check that it stopped at, if that has no better one.
pub fn quote_filecheck(mismatches: &mut [Mismatch], checker: &Stage, source: &Source) {
    let messages = message::without_dump(checker.complaints());
    let line = CheckFailure::parse(messages).and_then(|check| line_in_test(&check, source));
    let is_first = |found: &&mut Mismatch| line.is_some() && found.check_line == line;
    if let Some(first) = mismatches.iter_mut().find(is_first).filter(|m| m.kind == Kind::Other) {
        first.explanation = first_lines(messages);
    }
}

fn line_in_test(check: &CheckFailure, source: &Source) -> Option<usize> {
    (check.file == source.path().as_os_str().as_encoded_bytes()).then_some(check.line)
}

fn first_lines(messages: &[u8]) -> String {
    let lines = messages.lines().take(MAX_EXCERPT_LINES).map(excerpt::line);
    lines.collect::<Vec<_>>().join("\n").trim_end().into()
}

fn last_lines(messages: &[u8]) -> String {
    let lines = messages.trim_ascii_end().lines().rev().take(MAX_LAST_LINES);
    let mut lines: Vec<_> = lines.map(excerpt::line).collect();
    lines.reverse();
    lines.join("\n")
}
