//! What `amdlit update` made of each test.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::text::counted;
pub use crate::unified_diff::diff;
use crate::{Palette, Style};

pub struct Update {
    pub path: String,
    pub outcome: Outcome,
    /// What still lacks a check, and why.
    pub gap: Option<String>,
    /// The assemblers that gave the values.
    pub assemblers: Vec<String>,
}

pub enum Outcome {
    Current,
    Changed {
        added: usize,
        removed: usize,
        /// How many statements went because they repeat another.
        dropped: usize,
        /// From [`diff`], if it was asked for.
        diff: String,
    },
    /// Its checks are not meant to hold here, for this reason.
    Skipped(String),
    /// It cannot be made to pass, for this reason.
    Refused(String),
}

pub fn write(
    updates: &[Update],
    were_saved: bool,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let [mut current, mut changed, mut skipped, mut refused] = [0; 4];
    let assemblers: BTreeSet<_> = updates.iter().flat_map(|update| &update.assemblers).collect();
    for assembler in assemblers {
        writeln!(out, "{}", palette.paint(Style::Plain, &format!("Assembler: {assembler}")))?;
    }
    for Update { path, outcome, gap, .. } in updates {
        let mut say = |style, message: &str| {
            writeln!(out, "{}", palette.paint(style, &format!("{path}: {message}")))
        };
        gap.iter().try_for_each(|gap| say(Style::Warning, gap))?;
        match outcome {
            Outcome::Current => current += 1,
            Outcome::Changed { added, removed, dropped, diff } => {
                changed += 1;
                say(Style::Plain, &describe_changes(*added, *removed, *dropped))?;
                write_diff(diff, palette, out)?;
            }
            Outcome::Skipped(reason) => {
                skipped += 1;
                say(Style::Aside, &format!("skipped: {reason}"))?;
            }
            Outcome::Refused(reason) => {
                refused += 1;
                say(Style::Bad, &format!("left untouched: {reason}"))?;
            }
        }
    }
    let tests = counted(updates.len(), "test");
    let state = if were_saved { "updated" } else { "out of date" };
    writeln!(
        out,
        "{tests}: {changed} {state}, {current} up to date, {skipped} skipped, {refused} left untouched"
    )
}

fn describe_changes(added: usize, removed: usize, dropped: usize) -> String {
    let checks = format!("{} added, {removed} removed", counted(added, "check"));
    match (added + removed, dropped) {
        (0, 0) => "lines reordered".into(),
        (_, 0) => checks,
        _ => format!("{checks}, {} dropped", counted(dropped, "repeated statement")),
    }
}

fn write_diff(diff: &str, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
    diff.lines().try_for_each(|line| {
        let style = match line.bytes().next() {
            Some(b'+') => Style::Good,
            Some(b'-') => Style::Bad,
            Some(b'@') => Style::Aside,
            _ => Style::Plain,
        };
        writeln!(out, "{}", palette.paint(style, line))
    })
}
