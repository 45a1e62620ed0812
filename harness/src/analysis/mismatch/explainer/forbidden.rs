//! Patterns that must not match: `-NOT` checks and `--implicit-check-not`.

use std::ops::Range;
use std::sync::Arc;

use amdlit_filecheck::{Check, CheckFile, Checks, Input, Kind as Directive, Matcher, Options};
use amdlit_reports::Mismatch;

use super::{Explainer, gaps};
use crate::analysis::mismatch::{command, excerpt, is_past};

type Matches = [Option<Range<usize>>];

impl Explainer<'_> {
    /// Returns how many of them do match.
    pub(super) fn forbidden(
        &mut self,
        checks: &[Check],
        matches: &Matches,
        matcher: &mut Matcher,
        options: &Options,
    ) -> usize {
        let (output, mut failed) = (&self.pairing.output, 0);
        if options.implicit_check_not.is_empty()
            && checks.iter().all(|it| it.kind != Directive::Not)
        {
            return 0;
        }
        let (deadline, input) = (self.pipeline.deadline, matcher.prepare(output.text));
        for (gap, between) in gaps(matches, output.text.len()) {
            let nots = &checks[between.clone()];
            // Beside a check that failed, the range of a `-NOT` is unknown.
            if !nots.is_empty() && nots.iter().all(|check| check.kind == Directive::Not) {
                let results = nots.iter().zip(matcher.find_each(between, &input, gap));
                for (check, found) in results.take_while(|_| !is_past(deadline)) {
                    if let Some(found) = found {
                        self.unwanted_match(found.start, check.pattern, Some(check.line));
                        failed += 1;
                    }
                }
            }
        }
        for pattern in &options.implicit_check_not {
            failed += usize::from(self.implicitly_forbidden(pattern, &input, matches, options));
        }
        failed
    }

    /// Reports each line outside the matches that has `pattern`, where FileCheck names only the first.
    /// Returns whether there is one.
    fn implicitly_forbidden(
        &mut self,
        pattern: &str,
        input: &Input,
        matches: &Matches,
        options: &Options,
    ) -> bool {
        let file = CheckFile::new(format!("CHECK-NOT:{pattern}\n").into_bytes());
        let options = Options {
            check_prefixes: vec!["CHECK".into()],
            implicit_check_not: Vec::new(),
            ..options.clone()
        };
        let Ok(checks) = Checks::parse(&file, &options) else {
            return false;
        };
        let mut is_found = false;
        let (mut matcher, output) = (checks.matcher(), &self.pairing.output);
        for (gap, _) in gaps(matches, output.text.len()) {
            for line in output.lines(gap.clone()) {
                let part = line.start.max(gap.start)..line.end.min(gap.end);
                if let Some(found) = matcher.find_in(0, input, part) {
                    self.unwanted_match(found.start, pattern.as_bytes(), None);
                    is_found = true;
                }
            }
        }
        is_found
    }

    /// Reports a match at `offset`, unless its line is already explained.
    fn unwanted_match(&mut self, offset: usize, pattern: &[u8], check_line: Option<usize>) {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        let (line, pattern) = (output.line_at(offset), excerpt::line(pattern));
        let mismatch = match output.diagnostic_at(offset) {
            Some(diagnostic) if !self.unexplained.contains(diagnostic) => return,
            Some(diagnostic) => self.unexpected(diagnostic),
            None if !self.reported_lines.insert(line.start) => return,
            None => Mismatch {
                expected: format!("no `{pattern}`"),
                actual: excerpt::line(output.text[line].trim_ascii_start()),
                cause: Some(Arc::new(command::check_cause(Directive::Not, self.pipeline))),
                ..excerpt::about(pairing, pairing.origin(offset))
            },
        };
        self.mismatches.push(Mismatch { check_line, ..mismatch });
    }
}
