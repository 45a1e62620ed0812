//! Guesses which line of the output a check was meant for.

use std::ops::Range;

use amdlit_filecheck::Kind as Directive;
use amdlit_reports::text::squeezed;
use rapidfuzz::distance::indel;

use super::{Explainer, Failure, MAX_CANDIDATES};
use crate::analysis::mismatch::excerpt;

/// The percentage of a check's words that a line needs, to be taken for the one it meant.
const MIN_LIKENESS: usize = 50;
/// What it adds to have the same first word, which names the instruction or directive.
const SAME_NAME: usize = 25;
/// So much of a line is enough to know it by.
const MAX_COMPARED: usize = 256;
/// Once this many lines have been compared with checks, each further check gets only a few.
const FREE_COMPARISONS: usize = 100_000;
const FEW_CANDIDATES: usize = 4;

impl Explainer<'_> {
    /// The line in the gap that has most of the check's words. Failing that, a `-NEXT` means the
    /// next one.
    pub(super) fn line_meant(&mut self, failure: &Failure) -> Option<Range<usize>> {
        let kind = failure.checks[0].kind;
        let mut candidates = self.candidates(failure.gap.clone());
        candidates.retain(|line| {
            let is_begun = line.start < failure.gap.start;
            (!is_begun || kind == Directive::Same) && !self.reported_lines.contains(&line.start)
        });
        let wanted = words(&failure.pattern);
        // Directives in a list look much alike, so one that is missing must not claim the next.
        if failure.pattern.starts_with(b".") {
            let text = self.pairing.output.text;
            candidates.retain(|line| words(&text[line.clone()]).first() == wanted.first());
        }
        let next = candidates.first().filter(|_| kind == Directive::Next).cloned();
        let mut best = (MIN_LIKENESS - 1, next);
        for line in candidates {
            let present = words(&self.pairing.output.text[line.clone()]);
            let shared = wanted.iter().filter(|word| present.contains(word)).count();
            let same_name = usize::from(wanted.first() == present.first());
            let likeness = 100 * shared / wanted.len().max(1) + SAME_NAME * same_name;
            if likeness > best.0 {
                best = (likeness, Some(line));
            }
        }
        best.1
    }

    /// The line from the last match on that is most like the check, however little that is.
    pub(super) fn nearest_line(&mut self, failure: &Failure) -> String {
        let text = self.pairing.output.text;
        let comparator = indel::BatchComparator::new(start_of(&failure.pattern));
        let lines = self.candidates(failure.gap.start.saturating_sub(1)..text.len()).into_iter();
        let lines = lines.map(|line| text[line].trim_ascii()).filter(|line| !line.is_empty());
        let distances = lines.map(|line| (comparator.normalized_distance(start_of(line)), line));
        let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, line)| squeezed(&excerpt::line(line))).unwrap_or_default()
    }

    /// The first lines of `range`.
    fn candidates(&mut self, range: Range<usize>) -> Vec<Range<usize>> {
        let is_free = self.lines_compared < FREE_COMPARISONS;
        let limit = if is_free { MAX_CANDIDATES } else { FEW_CANDIDATES };
        let lines: Vec<_> = self.pairing.output.lines(range).take(limit).collect();
        self.lines_compared += lines.len();
        lines
    }
}

fn start_of(text: &[u8]) -> &[u8] {
    &text[..text.len().min(MAX_COMPARED)]
}

fn words(text: &[u8]) -> Vec<&[u8]> {
    let words = start_of(text).split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    words.filter(|word| !word.is_empty()).take(32).collect()
}
