//! Failures of a whole command, which are told in the command's own words.

use amdlit_assembler::target::Gpu;
use amdlit_lit::shell::Stage;
use amdlit_lit::source::Source;
use amdlit_reports::{Kind, Mismatch};
use bstr::ByteSlice;

use super::describe;
use crate::tools::{ASSEMBLER, FILECHECK};

const MAX_EXCERPT_LINES: usize = 20;

/// An assembler that does not know its GPU carries on with another, to no purpose.
pub fn unknown_gpu(stage: &Stage) -> Option<Mismatch> {
    let first = stage.complaints().lines().next().filter(|_| stage.command.tool() == ASSEMBLER)?;
    let (gpu, _) = first.split_once_str(" is not a recognized processor")?;
    let gpu = describe::text(gpu.trim_with(|c| c == '\''));
    // A test may name a GPU that does not exist on purpose.
    Gpu::named(&gpu)?;
    Some(Mismatch {
        expected: format!("{ASSEMBLER} knows {gpu}"),
        actual: format!("{ASSEMBLER} does not know the processor {gpu}"),
        ..Mismatch::default()
    })
}

/// The shell could not go on.
pub fn interruption(problem: String) -> Mismatch {
    Mismatch {
        expected: "the RUN line runs to its end".into(),
        actual: problem,
        ..Mismatch::default()
    }
}

pub fn crash(stage: &Stage) -> Mismatch {
    let tool = stage.command.tool();
    // The reason comes last, after whatever the tool had to say of earlier statements.
    let said = stage.complaints();
    let said = said.split_once_str("PLEASE submit a bug report").map_or(said, |(before, _)| before);
    let last_words = said.trim_ascii_end().lines().next_back().unwrap_or_default();
    Mismatch {
        kind: Kind::Crash,
        expected: format!("{tool} does not crash"),
        actual: format!("{tool} {}", stage.status),
        explanation: describe::text(last_words),
        ..Mismatch::default()
    }
}

/// A command that ended otherwise than its RUN line expects.
pub fn failure(stage: &Stage, source: &Source) -> Mismatch {
    let tool = stage.command.tool();
    let said = stage.complaints();
    let in_test = said.strip_prefix(source.path().as_os_str().as_encoded_bytes());
    let check_line = in_test
        .filter(|_| tool == FILECHECK)
        .and_then(|rest| rest.split_str(":").nth(1)?.to_str().ok()?.parse().ok());
    let check = check_line.and_then(|line: usize| source.bytes().lines().nth(line.checked_sub(1)?));
    let (kind, expected) = match (stage.command.is_negated(), check) {
        (true, _) if tool == ASSEMBLER => (Kind::MissingError, format!("{tool} fails")),
        (true, _) => (Kind::Other, format!("{tool} fails")),
        (false, Some(check)) => (Kind::Other, describe::text(check.trim_ascii_start())),
        (false, None) => (Kind::Other, format!("{tool} succeeds")),
    };
    Mismatch {
        kind,
        check_line,
        expected,
        actual: if check.is_some() { String::new() } else { format!("{tool} {}", stage.status) },
        explanation: if stage.command.is_negated() { String::new() } else { excerpt(said) },
        ..Mismatch::default()
    }
}

/// The start of what a tool said, without FileCheck's long dump of its input.
fn excerpt(said: &[u8]) -> String {
    let lines =
        said.lines().take_while(|line| !line.starts_with(b"Input file: ")).take(MAX_EXCERPT_LINES);
    lines.map(describe::text).collect::<Vec<_>>().join("\n").trim_end().into()
}
