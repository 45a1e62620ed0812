//! The part of the terminal report that says what went wrong.

use std::collections::BTreeMap;
use std::io;

use super::{Style, Terminal, describe};
use crate::Code;
use crate::cause::Cause;
use crate::finding::Finding;
use crate::mismatch::Priority;
use crate::text::counted;

/// Up to this many findings are all shown. Of more, each cause shows one.
const MAX_FINDINGS_IN_FULL: usize = 20;
const MAX_FURTHER_CAUSES: usize = 15;
const MAX_LISTED_FAILURES: usize = 15;

/// Causes of one priority get an example until those examples have taken this many lines.
fn example_lines(priority: Priority) -> usize {
    match priority {
        Priority::Crash => 30,
        Priority::WrongBytes => 50,
        Priority::Ordinary => 80,
    }
}

impl Terminal<'_> {
    /// Each test's commands, output and mismatches, as `-v` and `-a` ask.
    pub(super) fn transcripts(&mut self) -> io::Result<()> {
        for test in &self.report.results.tests {
            let style = match test.code {
                _ if self.report.findings(test).next().is_some() && test.code.is_failure() => {
                    Style::Bad
                }
                code if code.is_failure() => continue,
                code if code.was_selected() && self.args.shows_output_of(code) => Style::Good,
                _ => continue,
            };
            self.paragraph(style, &format!("{}: {}", test.code, test.name))?;
            for line in test.output.lines() {
                self.line(Style::Plain, line)?;
            }
            let findings: Vec<_> =
                self.report.findings(test).filter(|finding| finding.site.is_some()).collect();
            self.findings(&findings)?;
        }
        Ok(())
    }

    pub(super) fn causes(&mut self) -> io::Result<()> {
        let causes = &self.report.causes;
        let total: usize = causes.iter().map(|cause| cause.findings.len()).sum();
        let in_full = total <= MAX_FINDINGS_IN_FULL;
        if causes.is_empty() && !self.report.kinds.is_empty() {
            let kinds: Vec<_> = self.report.kinds.iter().map(|kind| kind.name()).collect();
            return self
                .paragraph(Style::Plain, &format!("No mismatch of kind {}.", kinds.join(" or ")));
        }
        let mut shown = 0;
        // Each priority has room of its own, so that none can crowd out another.
        let mut further = Vec::new();
        for mut rest in causes.chunk_by(|a, b| a.priority() == b.priority()) {
            let mut lines = 0;
            while let Some((cause, others)) = rest.split_first()
                && !self.args.is_unbounded()
                && (in_full || lines < example_lines(cause.priority()))
            {
                (shown, rest) = (shown + 1, others);
                self.paragraph(Style::Heading, &format!("{shown}. {}", cause.title))?;
                self.line(Style::Aside, &format!("   {}", cause.extent()))?;
                let examples = if in_full { &cause.findings } else { &cause.findings[..1] };
                lines += 3 + self.findings(examples)?;
            }
            further.extend(rest.first().map(|first| (first.priority(), rest)));
        }
        for (priority, causes) in further {
            let title = match priority {
                Priority::Crash => "Crashes",
                Priority::WrongBytes => "Causes of Wrong Bytes",
                Priority::Ordinary => "Causes",
            };
            let title = if shown == 0 { title.into() } else { format!("Further {title}") };
            let brief = |cause: &Cause| format!("{} ({})", cause.title, cause.extent());
            self.list(&title, &causes.iter().map(brief).collect::<Vec<_>>(), MAX_FURTHER_CAUSES)?;
        }
        if !in_full && !self.args.is_unbounded() {
            let hint = format!(
                "Showed {shown} of {}. For all of them, add -v, --html FILE or -o FILE.",
                counted(total, "mismatch")
            );
            self.paragraph(Style::Warning, &hint)?;
            self.kinds()?;
        }
        Ok(())
    }

    /// How many mismatches each kind has, if `--kind` could narrow them.
    fn kinds(&mut self) -> io::Result<()> {
        let mut counts: BTreeMap<_, usize> = BTreeMap::new();
        let findings = self.report.causes.iter().flat_map(|cause| &cause.findings);
        for mismatch in findings.filter_map(Finding::mismatch) {
            *counts.entry(mismatch.kind).or_default() += 1;
        }
        if counts.len() < 2 {
            return Ok(());
        }
        let counts: Vec<_> =
            counts.iter().map(|(kind, count)| format!("{kind} ({count})")).collect();
        self.line(Style::Warning, &format!("For one kind, add --kind: {}.", counts.join(", ")))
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
            let report = self.report;
            let tests = report.results.with_code(code);
            let entries = tests.filter_map(|test| {
                if !code.is_failure() {
                    return Some(test.name.clone());
                }
                Some(format!("{}  ({})", test.name, report.findings(test).next()?.location()))
            });
            let limit = if code.is_failure() { MAX_LISTED_FAILURES } else { usize::MAX };
            self.list(&format!("{} Tests", code.label()), &entries.collect::<Vec<_>>(), limit)?;
        }
        Ok(())
    }
}
