//! Finds the "possible intended match" of a pattern that did not match.

use memchr::memchr;
use rapidfuzz::distance::levenshtein::{Args, BatchComparator};

use crate::whitespace::is_blank;

/// How far into the input it looks, and how much of a pattern it compares.
const WINDOW: usize = 4096;
/// A candidate costs 1 for each line before it, plus this for each edit that it needs.
const EDIT_COST: usize = 100;
const MAX_COST: usize = 50 * EDIT_COST;

/// Returns the offset of the cheapest candidate, unless that is 0, which the message already shows.
pub(super) fn find(example: &[u8], text: &[u8]) -> Option<usize> {
    let example = &example[..example.len().min(WINDOW)];
    let comparator = BatchComparator::new(example.iter().copied());
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len().min(WINDOW) {
        let length = memchr(b'\n', &text[start..]).map_or(text.len() - start, |end| end + 1);
        lines.push(start..start + length);
        start += length;
    }

    let mut best = (MAX_COST, 0);
    // A first look at the start of each line mostly finds the best place, so that the full search
    // can rule out the others cheaply.
    for places_per_line in [1, WINDOW] {
        for (line_cost, line) in lines.iter().enumerate() {
            let end = line.end - usize::from(text[line.end - 1] == b'\n');
            let places = (line.start..line.end.min(WINDOW)).filter(|&at| !is_blank(text[at]));
            // The last place measured, and a lower bound on its edits.
            let mut known = (line.start, 0usize);
            for at in places.take(places_per_line) {
                let Some(max_edits) = best.0.checked_sub(line_cost).map(|cost| cost / EDIT_COST)
                else {
                    break;
                };
                let candidate = &text[at..end.min(at + example.len())];
                if example.len() - candidate.len() > max_edits {
                    break;
                }
                // Moving by a byte drops one byte and adds one, so it saves two edits at most.
                if known.1.saturating_sub(2 * (at - known.0)) > max_edits {
                    continue;
                }
                let limit = Args::default().score_cutoff(2 * MAX_COST / EDIT_COST);
                let edits = comparator.distance_with_args(candidate.iter().copied(), &limit);
                known = (at, edits.unwrap_or(2 * MAX_COST / EDIT_COST));
                best = best.min((known.1 * EDIT_COST + line_cost, at));
            }
        }
    }
    (best.1 > 0).then_some(best.1)
}
