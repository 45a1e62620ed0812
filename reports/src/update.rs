//! What `amdlit update` made of each test.

use std::io::{self, Write};
use std::time::Duration;

use similar::{Algorithm, TextDiff};

use crate::text::counted;
use crate::{Palette, Style};

pub struct Update {
    pub path: String,
    pub outcome: Outcome,
    /// What still lacks a check, and why.
    pub gap: Option<String>,
}

pub enum Outcome {
    Current,
    Changed {
        added: usize,
        removed: usize,
        /// From [`diff`], if it was asked for.
        diff: String,
    },
    /// Its checks are not meant to hold here, for this reason.
    Skipped(String),
    /// It cannot be made to pass, for this reason.
    Refused(String),
}

/// A unified diff of a test's text.
pub fn diff(path: &str, old: &[u8], new: &[u8]) -> String {
    let (old, new) = (String::from_utf8_lossy(old), String::from_utf8_lossy(new));
    let diff = TextDiff::configure()
        .algorithm(Algorithm::Patience)
        .timeout(Duration::from_secs(1))
        .diff_lines(&old, &new);
    diff.unified_diff().header(path, path).to_string()
}

pub fn write(
    updates: &[Update],
    were_saved: bool,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let [mut current, mut changed, mut skipped, mut refused] = [0; 4];
    for Update { path, outcome, gap } in updates {
        let mut say = |style, message: &str| {
            writeln!(out, "{}", palette.paint(style, &format!("{path}: {message}")))
        };
        gap.iter().try_for_each(|gap| say(Style::Warning, gap))?;
        match outcome {
            Outcome::Current => current += 1,
            Outcome::Changed { added, removed, diff } => {
                changed += 1;
                say(
                    Style::Plain,
                    &format!("{} added, {removed} removed", counted(*added, "check")),
                )?;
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
