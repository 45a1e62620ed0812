//! Finds where in the output each check holds, and goes on past those that do not.
//!
//! FileCheck takes a check's first match, however far ahead, so that one wrong line can fail all
//! the checks after it. Here each check is first tried on its own statement's output. Those that
//! hold there are anchors, and the rest are searched for only between two anchors.

use std::{cmp::Reverse, ops::Range};

use amdlit_filecheck::{Check, Kind, Matcher};

use super::pairing::{Pairing, pinned_line};

/// How many bytes a search reads before it looks further.
const FIRST_REACH: usize = 256;
/// Looking further may read the output this many times over, plus [`FREE_BYTES`]. After that a
/// check fails unless its match is near, which keeps the time linear.
const FAR_PASSES: usize = 8;
const FREE_BYTES: usize = 16 << 20;
/// After this many failures in a row, a `-NEXT` may match anywhere.
const MAX_LOST: usize = 32;
/// How many wrong leaps between two anchors can be taken back.
const MAX_RETRACTIONS: usize = 8;

/// Where each check matched: `None` for one that failed, and for a `-NOT`.
pub type Matches = Vec<Option<Range<usize>>>;

pub fn align(
    checks: &[Check],
    owners: &[Option<usize>],
    pairing: &Pairing,
    matcher: &mut Matcher,
) -> Matches {
    let length = pairing.output.text.len();
    let mut aligner = Aligner {
        checks,
        pairing,
        matcher,
        matches: vec![None; checks.len()],
        budget: FAR_PASSES * length + FREE_BYTES,
    };
    aligner.anchor(owners);
    let (mut first, mut start) = (0, 0);
    for index in 0..=checks.len() {
        let Some(anchor) = aligner
            .matches
            .get(index)
            .map_or(Some(length..length), Clone::clone)
        else {
            continue;
        };
        if first < index {
            aligner.fill(first..index, start..anchor.start);
        }
        (first, start) = (index + 1, anchor.end);
    }
    aligner.matches
}

struct Aligner<'a, 'm> {
    checks: &'a [Check<'a>],
    pairing: &'a Pairing<'a>,
    matcher: &'a mut Matcher<'m>,
    matches: Matches,
    budget: usize,
}

impl Aligner<'_, '_> {
    fn anchor(&mut self, owners: &[Option<usize>]) {
        let text = self.pairing.output.text;
        let (mut index, mut cursor) = (0, 0);
        for group in owners.chunk_by(|a, b| a == b) {
            let checks = &self.checks[index..index + group.len()];
            // A long list of checks beside one statement is about others too.
            let is_own = checks
                .iter()
                .filter(|check| check.kind == Kind::Plain)
                .count()
                <= 1;
            for check in checks {
                let found = match (check.kind, group[0]) {
                    (Kind::Label, _) => self.search(index, cursor..text.len()),
                    (Kind::Plain | Kind::Next | Kind::Same, Some(owner))
                        if is_own || pinned_line(check).is_some() =>
                    {
                        let pairing = self.pairing;
                        let spans = pairing
                            .diagnostics(owner)
                            .filter_map(|(_, diagnostic)| diagnostic.span.clone());
                        let mut spans = spans
                            .chain(pairing.printed(owner).iter().cloned())
                            .filter(|span| span.end > cursor);
                        spans.find_map(|span| self.find(index, span.start.max(cursor)..span.end))
                    }
                    _ => None,
                };
                cursor = found.as_ref().map_or(cursor, |found| found.end);
                self.matches[index] = found;
                index += 1;
            }
        }
    }

    /// Matches `checks` within `gap`, so that few of them fail.
    fn fill(&mut self, checks: Range<usize>, gap: Range<usize>) {
        let mut retracted = Vec::new();
        let mut failures = self.scan(checks.clone(), gap.clone(), &retracted);
        // A wrong check may match a line far ahead, and so fail the right ones after it.
        while failures.len() > retracted.len() + 1 && retracted.len() < MAX_RETRACTIONS {
            let best = self.matches[checks.clone()].to_vec();
            let improved = self
                .longest_leaps(checks.clone(), gap.start)
                .into_iter()
                .find_map(|suspect| {
                    let tried = [&retracted[..], &[suspect]].concat();
                    let fewer = self.scan(checks.clone(), gap.clone(), &tried);
                    (fewer.len() < failures.len()).then_some((tried, fewer))
                });
            match improved {
                Some(better) => (retracted, failures) = better,
                None => return self.matches[checks].clone_from_slice(&best),
            }
        }
    }

    /// The checks whose matches lie furthest past the match before them.
    fn longest_leaps(&self, checks: Range<usize>, mut cursor: usize) -> Vec<usize> {
        let mut leaps = Vec::new();
        for index in checks {
            if let Some(found) = &self.matches[index] {
                leaps.push((Reverse(found.start.saturating_sub(cursor)), index));
                cursor = found.end;
            }
        }
        leaps.sort_unstable();
        leaps
            .into_iter()
            .take(MAX_RETRACTIONS)
            .map(|(_, index)| index)
            .collect()
    }

    /// Matches `checks` as FileCheck would, stepping over each failure. Returns the failures.
    fn scan(&mut self, checks: Range<usize>, gap: Range<usize>, retracted: &[usize]) -> Vec<usize> {
        let mut failures = Vec::new();
        let (mut cursor, mut dag_start) = (gap.start, gap.start);
        // How many checks have failed since the last match.
        let mut lost = 0;
        for index in checks {
            let kind = self.checks[index].kind;
            if kind == Kind::Not {
                continue;
            }
            let line_end = self.pairing.output.line_at(cursor).end.min(gap.end);
            let found = match kind {
                _ if retracted.contains(&index) => None,
                Kind::Same if lost == 0 => self.find(index, cursor..line_end),
                Kind::Empty if lost > 0 => Some(cursor..cursor),
                Kind::Empty => Some(self.lines_after(line_end, 1, gap.end)).filter(Range::is_empty),
                // The checks that failed stand for a line each, and some may have been added.
                Kind::Next | Kind::Same if lost <= MAX_LOST => {
                    let lines = self.lines_after(line_end, 1 + 3 * lost, gap.end);
                    self.find(index, if lost == 0 { lines } else { cursor..lines.end })
                }
                Kind::Dag => self.search(index, dag_start..gap.end),
                Kind::Count(times) => self.search(index, cursor..gap.end).and_then(|first| {
                    let end = (1..times).try_fold(first.end, |from, _| {
                        Some(self.search(index, from..gap.end)?.end)
                    })?;
                    Some(first.start..end)
                }),
                _ => self.search(index, cursor..gap.end),
            };
            lost = if found.is_some() { 0 } else { lost + 1 };
            match &found {
                Some(found) => cursor = cursor.max(found.end),
                None => failures.push(index),
            }
            if kind != Kind::Dag {
                dag_start = cursor;
            }
            self.matches[index] = found;
        }
        failures
    }

    /// The `count` lines after the one that ends at `line_end`, as far as `limit`.
    fn lines_after(&self, line_end: usize, count: usize, limit: usize) -> Range<usize> {
        let start = limit.min(line_end + 1);
        let last = self.pairing.output.lines(start..limit).take(count).last();
        start..last.map_or(start, |line| line.end.clamp(start, limit))
    }

    /// As [`Self::find`], in a range that may be long. A near match costs only its distance.
    fn search(&mut self, check: usize, range: Range<usize>) -> Option<Range<usize>> {
        let mut reach = FIRST_REACH;
        loop {
            let end = self
                .pairing
                .output
                .line_at(range.end.min(range.start + reach))
                .end
                .min(range.end);
            let found = self.find(check, range.start..end);
            if found.is_some() || end == range.end || self.budget == 0 {
                return found;
            }
            reach *= 4;
            self.budget = self.budget.saturating_sub(reach.min(range.len()));
        }
    }

    fn find(&mut self, check: usize, range: Range<usize>) -> Option<Range<usize>> {
        let found = self
            .matcher
            .find(check, &self.pairing.output.text[range.clone()])?;
        Some(range.start + found.start..range.start + found.end)
    }
}
