//! `--update-tests`: makes failed tests expect what the tools now print.

use std::path::Path;

use amdlit_lit::Test;
use amdlit_lit::input::read_file;
use amdlit_lit::script::Script;
use amdlit_lit::shell::Execution;
use amdlit_lit::suite::Suite;
use amdlit_reports::update::{Outcome, Update};
use amdlit_reports::write_atomically;
use anyhow::{Context, Result, bail, ensure};
use bstr::ByteSlice;

use crate::commands::{test_file, update};
use crate::tools::split_file;

/// Rewrites the checks of a failed test if LLVM's script wrote them, and says what came of it.
pub fn generated_checks(test: &Test, suite: &Suite) -> Option<String> {
    let source = test.read().ok()?;
    source.bytes().lines().next().filter(|line| line.contains_str("update_mc_test_checks.py"))?;
    let Update { path, outcome, .. } = update::update_test(test, suite);
    match outcome {
        Outcome::Changed { .. } => Some(format!("updated the checks of {path}")),
        Outcome::Refused(reason) => Some(format!("cannot update {path}: {reason}")),
        Outcome::Current | Outcome::Skipped(_) => None,
    }
}

/// Updates what a line's failed `diff` expects, and says what came of it.
pub fn expected_file(test: &Test, script: &Script, execution: &Execution) -> Option<String> {
    // What follows another failure is no output worth keeping.
    let stage = execution.stages.iter().find(|stage| !stage.passed)?;
    let command = Some(&stage.command).filter(|it| it.tool() == "diff" && !it.is_negated())?;
    let args = command.args();
    let files: Vec<_> = args.iter().filter(|arg| !arg.starts_with('-')).map(Path::new).collect();
    Some(match copy_output(test, script, &files) {
        Ok(expected) => format!("updated {expected}"),
        Err(error) => format!("cannot update {}: {error:#}", test.path.display()),
    })
}

/// Returns the name of the file that it has rewritten.
fn copy_output(test: &Test, script: &Script, files: &[&Path]) -> Result<String> {
    let (&[first, second], true) = (files, files.iter().all(|file| file.is_absolute())) else {
        bail!("its diff does not name two files by their whole paths");
    };
    let text = read_file(&test.absolute_path)?;
    let part = |file| {
        part_name(script, file).and_then(|name| Some((name, split_file::part_range(&text, name)?)))
    };
    // As in lit, the first of these signs that only one file has marks it as the expected one.
    let is_lasting = |file: &Path| !file.starts_with(script.work_dir.path());
    let signs = |file: &Path| (file.extension() == Some("expected".as_ref()), is_lasting(file));
    let [first_signs, second_signs] =
        [first, second].map(|file| (part(file).is_some(), signs(file)));
    ensure!(first_signs != second_signs, "either file of its diff could be the expected one");
    let (expected, actual) =
        if first_signs > second_signs { (first, second) } else { (second, first) };
    let output = read_file(actual).with_context(|| format!("cannot read {}", actual.display()))?;

    if let Some((name, range)) = part(expected) {
        let ends_line = output.is_empty() || output.ends_with(b"\n") || range.end == text.len();
        ensure!(ends_line, "the output has no final newline, so it cannot be a part of the test");
        test_file::rewrite(
            test,
            &text,
            &[&text[..range.start], &output, &text[range.end..]].concat(),
        )?;
        return Ok(format!("the part {name} of {}", test.path.display()));
    }
    ensure!(is_lasting(expected), "the file that its diff expects is a temporary one");
    ensure!(!script.source.is_at(expected), "the file that its diff expects is the test itself");
    write_atomically(expected, |file| file.write_all(&output))
        .with_context(|| format!("cannot write {}", expected.display()))?;
    Ok(expected.display().to_string())
}

/// The name that `file` would have as a part that `split-file` took from the test.
fn part_name<'a>(script: &Script, file: &'a Path) -> Option<&'a str> {
    script.commands().filter(|command| command.tool() == "split-file").find_map(|command| {
        let args = command.args();
        let [input, folder] = args[..] else { return None };
        script.source.is_at(input.as_ref()).then(|| file.strip_prefix(folder).ok()?.to_str())?
    })
}
