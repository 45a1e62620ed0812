//! One finding as lines of text, for the terminal and for the formats that quote it.

use super::{Palette, Style};
use crate::diff::{self, Stretch};
use crate::finding::Finding;
use crate::text::{clipped, printable};
use crate::{Kind, Mismatch};

const MAX_LINE: usize = 400;
const MAX_EXPLANATION_LINES: usize = 10;

/// The finding's place, and under it what was expected (`-`) against what came (`+`).
pub fn describe(finding: &Finding, palette: Palette) -> Vec<String> {
    let location = palette.paint(Style::Heading, &format!("{}:", finding.location()));
    let Some((run, mismatch)) = finding.site else {
        let mut lines =
            vec![format!("{location} {}", palette.paint(Style::Bad, finding.test.code.name()))];
        lines.extend(excerpt(&finding.test.output));
        return lines;
    };
    let mut headline = format!("{location} {}", palette.paint(Style::Bad, mismatch.kind.name()));
    if !run.target().is_empty() {
        headline += &format!(" on {}", printable(&run.target()));
    }
    let mut lines = vec![headline];
    lines.extend(statement(mismatch, palette));
    lines.extend(difference(mismatch, palette));
    lines
}

/// What was expected against what came, with the wrong fields and what the tool said.
pub(super) fn difference(mismatch: &Mismatch, palette: Palette) -> Vec<String> {
    let mut lines = comparison(mismatch, palette);
    let fields = mismatch.wrong_fields().map(|field| format!("  {field}"));
    lines.extend(fields.map(|line| palette.paint(Style::Warning, &line)));
    lines.extend(excerpt(&mismatch.explanation));
    lines
}

/// The statement after its line number, with a caret for each diagnostic's column.
fn statement(mismatch: &Mismatch, palette: Palette) -> Vec<String> {
    let Some(number) = mismatch.source_line else {
        return Vec::new();
    };
    let gutter = format!("  {number} | ");
    let text = clipped(&mismatch.statement, MAX_LINE).replace('\t', " ");
    let mut lines = vec![palette.paint(Style::Aside, &gutter) + &printable(&text)];
    let carets = match (mismatch.expected_column, mismatch.actual_column) {
        (expected, actual) if expected == actual => {
            vec![(actual, Style::Warning, "expected and actual")]
        }
        (expected, actual) => {
            vec![(expected, Style::Good, "expected"), (actual, Style::Bad, "actual")]
        }
    };
    for (column, style, label) in carets {
        if let Some(column) = column {
            let indent = " ".repeat(gutter.len() + column.clamp(1, MAX_LINE) - 1);
            lines.push(indent + &palette.paint(style, &format!("^ {label} (column {column})")));
        }
    }
    lines
}

fn comparison(mismatch: &Mismatch, palette: Palette) -> Vec<String> {
    let (mut old, mut new) = (palette.paint(Style::Good, "- "), palette.paint(Style::Bad, "+ "));
    let mut marks = String::from("  ");
    for Stretch { expected, actual, marked } in diff::of(mismatch) {
        old += &palette.paint(if marked { Style::Expected } else { Style::Good }, expected);
        new += &palette.paint(if marked { Style::Unexpected } else { Style::Bad }, actual);
        marks.extend(printable(actual).chars().map(|_| if marked { '^' } else { ' ' }));
    }
    if mismatch.expected.is_empty() {
        old += &palette.paint(Style::Aside, "(no error)");
    }
    if mismatch.actual.is_empty() {
        let absent = if mismatch.kind == Kind::MissingError { "(no error)" } else { "(nothing)" };
        new += &palette.paint(Style::Aside, absent);
    }
    let mut lines = vec![old, new];
    // Without colours to underline the words, a line of carets does it.
    if palette == Palette::PLAIN && marks.contains('^') {
        lines.push(marks.trim_end().into());
    }
    lines
}

fn excerpt(text: &str) -> impl Iterator<Item = String> {
    let lines = text.trim_end().lines().take(MAX_EXPLANATION_LINES);
    lines.map(|line| format!("  | {}", printable(&clipped(line, MAX_LINE))).trim_end().into())
}
