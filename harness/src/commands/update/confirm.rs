//! Makes sure that a new text would pass, with this assembler and with LLVM's.

use std::borrow::Cow;

use amdlit_filecheck::{CheckFile, Checks};
use amdlit_lit::script::directives;
use anyhow::{Context, Result, bail, ensure};
use bstr::ByteSlice;

use super::edit::Draft;
use crate::analysis::message::Ignored;
use crate::analysis::recording::Recording;
use crate::analysis::replay;

/// Fails unless the test would pass with the draft as its text. `input_of` gives what each call's
/// FileCheck would read, with the old line numbers.
pub fn passes<'a>(
    draft: &Draft,
    recording: &Recording,
    input_of: impl Fn(usize) -> Cow<'a, [u8]>,
) -> Result<()> {
    let (old, new) = (&recording.script.directives, directives::scan(&draft.text)?);
    let is_same = new.iter().map(|it| &it.text).eq(old.iter().map(|it| &it.text));
    ensure!(is_same, "the new checks would change its RUN lines");

    let file = CheckFile::new(&draft.text);
    for (index, call) in recording.calls.iter().enumerate() {
        let line = call.line;
        ensure!(
            !call.input.is_empty() || call.options.allow_empty,
            "RUN line {line} gives FileCheck no input"
        );
        let checks =
            Checks::parse(&file, &call.options).with_context(|| format!("RUN line {line}"))?;
        let input = draft.renumber(&input_of(index), recording.script.source.path());
        let Some(failure) = checks.verify(&input).into_iter().next() else {
            continue;
        };
        match failure.check.map(|index| &checks.as_slice()[index]) {
            Some(check) => bail!(
                "RUN line {line} would still fail at '{}{}: {}'",
                check.prefix,
                check.kind.suffix(),
                String::from_utf8_lossy(check.pattern)
            ),
            None => bail!(
                "RUN line {line} would still fail, as no check could be written for '{}'",
                input.lines().nth(failure.input_line - 1).unwrap_or_default().as_bstr()
            ),
        }
    }
    Ok(())
}

/// Fails if an assembler went on with some other processor, whose output would replace every check.
pub fn knows_gpus(recording: &Recording) -> Result<()> {
    for call in recording.calls.iter().filter(|call| !call.passed) {
        let mut outputs = call.assembler.iter().map(|stage| stage.complaints());
        ensure!(
            outputs.all(|text| Ignored::Processor.find(text, b"").is_none()),
            "the assembler does not know the GPU of RUN line {}",
            call.line
        );
    }
    Ok(())
}

/// Fails if the built-in assembler departs from LLVM on a line that `matters`.
pub fn agrees_with_llvm(recording: &Recording, matters: impl Fn(usize) -> bool) -> Result<()> {
    for call in recording.calls.iter().filter(|call| call.direction.is_some()) {
        let Some(stage) = call.assembler.as_ref().filter(|_| call.program.is_none()) else {
            continue;
        };
        let mut found = replay::departures(stage, &recording.script.source, None).into_iter();
        if let Some((line, departure)) = found.find(|&(line, _)| matters(line)) {
            bail!(
                "amdlit departs from LLVM at line {line} for RUN line {}, so the real llvm-mc \
                 would fail its check ({}). {} For LLVM's values, add --tool llvm-mc=PATH",
                call.line,
                departure.name(),
                departure.reason(),
            );
        }
    }
    Ok(())
}
