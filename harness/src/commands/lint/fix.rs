//! `--fix`: applies the edits that lint is certain of, if the test passes without and with them.

use std::fs;
use std::os::unix::fs::symlink;

use amdlit_lit::Test;
use amdlit_lit::run::{Run, Verdict};
use amdlit_lit::script::Script;
use amdlit_lit::suite::Suite;
use amdlit_reports::lint::{Edit, Finding, Rule};
use anyhow::{Context, Result};
use bstr::ByteSlice;

use crate::analysis::dead_checks::prose::comment;
use crate::commands::test_file;

/// Rewrites the test, and returns the findings that this has mended.
pub fn apply(test: &Test, suite: &Suite, findings: &[Finding]) -> Result<Vec<Finding>> {
    // Trying a repaired RUN line would run a command that the test has never run.
    let is_safe = |edit: &Edit| edit.new.trim_end_matches(':') != "RUN";
    let edits = findings
        .iter()
        .filter_map(|it| Some((it, it.fault.edit.as_ref().filter(|edit| is_safe(edit))?)));
    let edits: Vec<_> = edits.collect();
    if edits.is_empty() || !passes(test, suite) {
        return Ok(Vec::new());
    }
    let original = amdlit_lit::input::read_file(&test.absolute_path)?;
    let draft = draft_among_siblings(test, suite).context("cannot try its fixes")?;
    let (mut text, mut fixed) = (original.clone(), Vec::new());
    for (finding, edit) in edits {
        let edited = edited(&text, finding, edit);
        fs::write(&draft.test.absolute_path, &edited).context("cannot try its fixes")?;
        if edited != text && passes(&draft.test, suite) {
            text = edited;
            fixed.push(finding.clone());
        }
    }
    if !fixed.is_empty() {
        test_file::rewrite(test, &original, &text)?;
    }
    Ok(fixed)
}

fn passes(test: &Test, suite: &Suite) -> bool {
    Script::load(test, &suite.scratch).is_ok_and(|script| {
        let run = Run {
            test,
            script: &script,
            selects: &|_| true,
            expects_failure: script.xfail,
            timeout: None,
        };
        script.obstacle(&test.config).is_none() && run.finish(&|_, _| ()).verdict == Verdict::Pass
    })
}

fn edited(text: &[u8], finding: &Finding, edit: &Edit) -> Vec<u8> {
    let count = if finding.fault.rule == Rule::NoBreakSpace { usize::MAX } else { 1 };
    let mut edited = Vec::with_capacity(text.len());
    for (number, line) in (1..).zip(text.lines_with_terminator()) {
        let is_meant = finding.lines.binary_search(&number).is_ok();
        let (code, rest) =
            line.split_at(line.len() - if is_meant { comment(line).len() } else { 0 });
        edited.extend_from_slice(code);
        edited.extend(rest.replacen(&edit.old, &edit.new, count));
    }
    edited
}

/// A place for trying edits outside the user's folder.
struct Draft {
    test: Test,
    _folder: tempfile::TempDir,
}

/// The draft has the test's name, and links to its siblings so that `%S` finds them.
fn draft_among_siblings(test: &Test, suite: &Suite) -> Result<Draft> {
    let folder = tempfile::tempdir_in(suite.scratch.path())?;
    let (home, name) = test
        .absolute_path
        .parent()
        .zip(test.absolute_path.file_name())
        .context("it has no folder")?;
    for sibling in fs::read_dir(home)? {
        let sibling = sibling?.file_name();
        if sibling != name {
            symlink(home.join(&sibling), folder.path().join(&sibling))?;
        }
    }
    Ok(Draft {
        test: Test { absolute_path: folder.path().join(name), ..test.clone() },
        _folder: folder,
    })
}
