//! Markdown for a CI job's summary. It is bounded, since CI systems limit a summary's size.

use std::io::{self, Write};

use crate::Palette;
use crate::cause::Cause;
use crate::report::Report;
use crate::tally::{self, GpuTally};
use crate::terminal::describe;
use crate::text::{counted, printable, squeezed};

const MAX_CAUSES: usize = 20;
const MAX_LIST: usize = 100;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let Report { results, causes, gate, .. } = report;
    let counts = tally::by_code(results).into_iter();
    let counts: Vec<_> =
        counts.map(|(code, count)| format!("{count} {}", code.label().to_lowercase())).collect();
    writeln!(out, "## amdlit: {}\n", counts.join(", "))?;
    writeln!(out, "**{}**\n", if gate.passed { "Gate passed" } else { "Gate failed" })?;
    for condition in &gate.conditions {
        let state = if condition.holds { "holds" } else { "**fails**" };
        writeln!(out, "- {state}: {}", code_span(&condition.text))?;
    }
    for (label, tool) in results.toolchain() {
        writeln!(out, "- {}: {}", code_span(label), code_span(&tool))?;
    }
    if let Some(comparison) = &gate.comparison {
        write_list(out, "Worse than the baseline", &comparison.regressions)?;
        write_list(out, "Fixed since the baseline", &comparison.fixes)?;
    }
    write_list(out, "Unguarded RUN lines", &gate.unguarded)?;

    let gpus = tally::by_gpu(results);
    if !gpus.is_empty() {
        writeln!(out, "\n| GPU | {} |\n|---|--:|--:|--:|--:|", GpuTally::HEADINGS.join(" | "))?;
    }
    for (gpu, tally) in gpus {
        let counts = tally.columns().map(|count| count.to_string());
        writeln!(out, "| {} | {} |", code_span(gpu).replace('|', "\\|"), counts.join(" | "))?;
    }

    if !causes.is_empty() {
        writeln!(out, "\n### Causes")?;
    }
    for cause in causes.iter().take(MAX_CAUSES) {
        write_cause(out, cause, report)?;
    }
    if causes.len() > MAX_CAUSES {
        writeln!(
            out,
            "\n`--html FILE` shows {}.",
            counted(causes.len() - MAX_CAUSES, "more cause")
        )?;
    }
    let failures = results.failures().filter_map(|test| report.findings(test).next());
    let failures: Vec<_> =
        failures.map(|first| format!("{} {}", first.test.code, first.location())).collect();
    write_list(out, "Failed tests", &failures)
}

fn write_cause(out: &mut dyn Write, cause: &Cause, report: &Report) -> io::Result<()> {
    let example = &cause.findings[0];
    let mut lines = describe(example, Palette::PLAIN);
    lines.push(format!("rerun: {}", printable(&example.rerun_command(report.results))));
    let block = lines.join("\n");
    let fence = fence_for(&block, 3);
    writeln!(out, "\n{}\\\n{}\n", code_span(&cause.title), code_span(&cause.extent()))?;
    writeln!(out, "{fence}diff\n{block}\n{fence}")
}

fn write_list(out: &mut dyn Write, title: &str, items: &[impl ToString]) -> io::Result<()> {
    if !items.is_empty() {
        writeln!(out, "\n### {title} ({})\n", items.len())?;
    }
    for item in items.iter().take(MAX_LIST) {
        writeln!(out, "- {}", code_span(&item.to_string()))?;
    }
    if items.len() > MAX_LIST {
        writeln!(out, "- and {} more", items.len() - MAX_LIST)?;
    }
    Ok(())
}

/// Only in code does text escape every markup, GitHub's links and @-mentions included.
fn code_span(text: &str) -> String {
    let text = squeezed(&printable(text));
    let fence = fence_for(&text, 1);
    let pad = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// More backticks than stand in a row anywhere in `text`.
fn fence_for(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_leave_its_code_span() {
        assert_eq!(code_span("<b>\n# x"), "`<b> # x`");
        assert_eq!(code_span("a``b`"), "``` a``b` ```");
    }
}
