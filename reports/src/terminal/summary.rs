//! The parts of the terminal report that describe the run as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use super::{Style, Terminal};
use crate::Code;
use crate::tally::{self, GpuTally};
use crate::text::{counted, first_line};

const MAX_REASONS: usize = 8;
const MAX_BASELINE_CHANGES: usize = 20;

impl Terminal<'_> {
    pub(super) fn header(&mut self) -> io::Result<()> {
        let tools = self.report.results.toolchain().into_iter();
        let lines: Vec<_> = tools.map(|(label, tool)| format!("{label}: {tool}")).collect();
        self.paragraph(Style::Plain, &lines.join("\n"))
    }

    pub(super) fn slowest_tests(&mut self, count: usize) -> io::Result<()> {
        let mut tests: Vec<_> =
            self.report.results.tests.iter().filter(|test| test.code.has_run()).collect();
        tests.sort_by(|a, b| b.elapsed.total_cmp(&a.elapsed));
        self.paragraph(Style::Heading, "Slowest Tests:")?;
        for test in tests.iter().take(count) {
            self.line(Style::Plain, &format!("  {:.3}s: {}", test.elapsed, test.name))?;
        }
        Ok(())
    }

    pub(super) fn unsupported_reasons(&mut self) -> io::Result<()> {
        let mut counts: BTreeMap<_, usize> = BTreeMap::new();
        for test in self.report.results.with_code(Code::Unsupported) {
            *counts.entry(first_line(&test.output)).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let reasons =
            counts.iter().map(|(reason, count)| format!("{}: {reason}", counted(*count, "test")));
        self.list("Reasons for Unsupported Tests", &reasons.collect::<Vec<_>>(), MAX_REASONS)
    }

    pub(super) fn gpu_table(&mut self) -> io::Result<()> {
        let gpus = tally::by_gpu(self.report.results);
        let Some(width) = gpus.iter().map(|(gpu, _)| gpu.len().max("GPU".len())).max() else {
            return Ok(());
        };
        let is_green = gpus.iter().all(|(_, tally)| tally.failed == 0);
        if is_green && !self.args.is_unbounded() {
            let names: Vec<_> = gpus.iter().map(|&(gpu, _)| gpu).collect();
            let names = match names[..] {
                [first, _, _, _, _, _, .., last] => format!("{first} to {last}"),
                _ => names.join(", "),
            };
            let line = format!("No failure on {}: {names}", counted(gpus.len(), "GPU"));
            return self.paragraph(Style::Plain, &line);
        }
        let row = |gpu: &str, [passed, failed, expected, mismatches]: [String; 4]| {
            format!("{gpu:width$}  {passed:>6}  {failed:>6}  {expected:>5}  {mismatches:>10}")
        };
        self.paragraph(Style::Heading, &row("GPU", GpuTally::HEADINGS.map(String::from)))?;
        for (gpu, tally) in gpus {
            let style = if tally.failed > 0 { Style::Bad } else { Style::Plain };
            self.line(style, &row(gpu, tally.columns().map(|count| count.to_string())))?;
        }
        Ok(())
    }

    /// lit's closing lines, to the character, since scripts read them.
    pub(super) fn counts(&mut self) -> io::Result<()> {
        let results = self.report.results;
        if !self.args.quiet {
            if results.dead_checks > 0 {
                let lines = counted(results.dead_checks, "check line");
                self.paragraph(
                    Style::Warning,
                    &format!("{lines} that no RUN line enables: see `amdlit lint`"),
                )?;
            }
            self.paragraph(Style::Plain, &format!("Testing Time: {:.2}s", results.elapsed))?;
        }
        let total = results.tests.len();
        self.paragraph(Style::Plain, &format!("Total Discovered Tests: {total}"))?;
        let counts = tally::by_code(results);
        let labels = counts.iter().map(|(code, _)| code.label().len()).max().unwrap_or(0);
        let digits = counts.iter().map(|(_, count)| count.to_string().len()).max().unwrap_or(0);
        for (code, count) in counts {
            let style = match code {
                code if code.is_failure() => Style::Bad,
                code if code.is_pass() => Style::Good,
                _ => Style::Plain,
            };
            let percent = count as f64 / total as f64 * 100.0;
            self.line(
                style,
                &format!("  {:labels$}: {count:digits$} ({percent:.2}%)", code.label()),
            )?;
        }
        Ok(())
    }

    pub(super) fn gate(&mut self) -> io::Result<()> {
        let gate = &self.report.gate;
        self.list("Unguarded RUN Lines", &gate.unguarded, MAX_BASELINE_CHANGES)?;
        if let Some(comparison) = &gate.comparison {
            self.list("Fixed Since the Baseline", &comparison.fixes, MAX_BASELINE_CHANGES)?;
            self.list("Worse Than the Baseline", &comparison.regressions, MAX_BASELINE_CHANGES)?;
        }
        if gate.conditions.is_empty() {
            return Ok(());
        }
        let held = gate.conditions.iter().filter(|condition| condition.holds);
        let mut lines: Vec<_> =
            held.map(|condition| (Style::Plain, format!("Holds: {}", condition.text))).collect();
        lines.push((if gate.passed { Style::Good } else { Style::Bad }, gate.verdict()));
        writeln!(self.out)?;
        lines.iter().try_for_each(|(style, line)| self.line(*style, line))
    }
}
