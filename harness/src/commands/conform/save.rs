//! Writes findings to files, beside the reports of a run.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use amdlit_reports::text::counted;
use anyhow::Result;

use super::args::Args;
use super::causes::Cause;
use super::outcome::Outcome;
use crate::analysis::cases::test_file::{Folder, TestFile};
use crate::analysis::cases::{Case, Direction, Mode};

/// Writes the smallest case of each cause as a test.
pub fn tests(args: &Args, parent: &Path, causes: &[Cause]) -> Result<()> {
    if causes.is_empty() {
        return Ok(());
    }
    let folder = Folder::create(parent, args.cases.release)?;
    let mut names = HashSet::new();
    for Cause { defect, smallest, .. } in causes {
        let title = defect.to_string();
        let words = title.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(12).collect();
        let stem = format!("{}/{}", smallest.mode.gpu(), words.join("-").to_lowercase());
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let name =
            std::iter::once(stem.clone()).chain(numbered).find(|it| names.insert(it.clone()));
        let (mode, direction, cases) = (smallest.mode, smallest.direction, vec![&smallest.case]);
        let test = TestFile { title, mode, direction, cases, is_exact: args.exact };
        folder.write(&name.unwrap_or_default(), &test)?;
    }
    let tests = counted(causes.len(), "test");
    crate::warn(format_args!("saved {tests} in {}", folder.path().display()));
    Ok(())
}

/// Writes a line for each case that is wrong or meets a departure, in a fixed order.
pub fn list(path: &Path, outcomes: &[Outcome], causes: &[Cause]) -> Result<()> {
    let line = |verdict: &str, mode: &Mode, direction: Direction, case: &Case| {
        let (gpu, features, input) = (mode.gpu(), mode.attributes(), case.input(direction));
        format!("{verdict}\t{gpu}\t{features}\t{}\t{input}\n", direction.name())
    };
    let findings = causes.iter().flat_map(|cause| &cause.findings);
    let mut lines: BTreeSet<_> =
        findings.map(|it| line("wrong", it.mode, it.direction, &it.case)).collect();
    for Outcome { mode, departures, .. } in outcomes {
        let met = departures.iter();
        lines.extend(met.map(|(it, direction, case)| line(it.name(), mode, *direction, case)));
    }
    let text = String::from_iter(lines);
    Ok(amdlit_reports::save(path, |out| out.write_all(text.as_bytes()))?)
}
