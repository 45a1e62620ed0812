//! The part of the terminal report that says what went wrong.

use std::io;

use super::{Style, Terminal, describe};
use crate::Code;
use crate::cause::Cause;
use crate::finding::Finding;
use crate::text::counted;

/// Up to this many findings are all shown. Of more, each cause shows one.
const MAX_FINDINGS_IN_FULL: usize = 20;
/// Causes get an example until the examples have taken this many lines.
const EXAMPLE_LINES: usize = 120;
const MAX_FURTHER_CAUSES: usize = 15;
const MAX_LISTED_FAILURES: usize = 15;

impl Terminal<'_> {
    /// Each test's commands, output and mismatches, as `-v` and `-a` ask.
    pub(super) fn transcripts(&mut self) -> io::Result<()> {
        for test in &self.report.results.tests {
            let style = match test.code {
                code if code.is_failure() => Style::Bad,
                code if code.was_selected() && self.args.show_all => Style::Good,
                _ => continue,
            };
            self.paragraph(style, &format!("{}: {}", test.code, test.name))?;
            for line in test.output.lines() {
                self.line(Style::Plain, line)?;
            }
            let findings: Vec<_> =
                Finding::of(test).filter(|finding| finding.site.is_some()).collect();
            self.findings(&findings)?;
        }
        Ok(())
    }

    pub(super) fn causes(&mut self) -> io::Result<()> {
        let causes = &self.report.causes;
        let total: usize = causes.iter().map(|cause| cause.findings.len()).sum();
        let in_full = total <= MAX_FINDINGS_IN_FULL;
        let mut shown = 0;
        let mut lines = 0;
        if !self.args.is_unbounded() {
            while shown < causes.len() && (in_full || lines < EXAMPLE_LINES) {
                let cause = &causes[shown];
                shown += 1;
                self.paragraph(Style::Heading, &format!("{shown}. {}", cause.title))?;
                self.line(Style::Aside, &format!("   {}", cause.extent()))?;
                lines += 3 + self.findings(if in_full {
                    &cause.findings
                } else {
                    &cause.findings[..1]
                })?;
            }
        }
        let brief = |cause: &Cause| format!("{} ({})", cause.title, cause.extent());
        let rest: Vec<_> = causes[shown..].iter().map(brief).collect();
        self.list(if shown == 0 { "Causes" } else { "Further Causes" }, &rest, MAX_FURTHER_CAUSES)?;
        if !in_full && !self.args.is_unbounded() {
            let hint = format!(
                "Showed {shown} of {}. For all of them, add -v, --html FILE or -o FILE.",
                counted(total, "mismatch")
            );
            self.paragraph(Style::Warning, &hint)?;
        }
        Ok(())
    }

    /// Describes each finding, and how to run it again. Returns how many lines that took.
    fn findings(&mut self, findings: &[Finding]) -> io::Result<usize> {
        let mut count = 0;
        for group in findings.chunk_by(Finding::shares_rerun) {
            for line in group.iter().flat_map(|finding| describe(finding, self.palette)) {
                writeln!(self.out, "   {line}")?;
                count += 1;
            }
            self.line(
                Style::Aside,
                &format!("   rerun: {}", group[0].rerun_command(self.report.results)),
            )?;
            count += 1;
        }
        Ok(count)
    }

    /// lit's lists of tests by verdict, where a failure also has the place of its first finding.
    pub(super) fn test_lists(&mut self) -> io::Result<()> {
        for code in Code::ALL.into_iter().filter(|&code| self.args.lists(code)) {
            let tests = self.report.results.with_code(code);
            let entries = tests.map(|test| match Finding::of(test).next() {
                Some(first) if code.is_failure() => {
                    format!("{}  ({})", test.name, first.location())
                }
                _ => test.name.clone(),
            });
            let limit = if code.is_failure() { MAX_LISTED_FAILURES } else { usize::MAX };
            self.list(&format!("{} Tests", code.label()), &entries.collect::<Vec<_>>(), limit)?;
        }
        Ok(())
    }
}
