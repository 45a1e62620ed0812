//! A shortcut for a large group of `-DAG` checks, each of which is searched from the same start.

use foldhash::HashMap;

use crate::directive::Check;

const TAIL: usize = 16;
/// With fewer checks, their own searches cost less than a pass that looks up every offset.
const LEAST_CHECKS: usize = 48;

/// Where the last bytes of each plain pattern first end in a text. No match ends sooner.
#[derive(Default)]
pub(crate) struct Tails(HashMap<u128, Option<usize>>);

impl Tails {
    pub fn find(checks: &[Check<'_>], text: &[u8]) -> Self {
        if checks.len() < LEAST_CHECKS {
            return Self::default();
        }
        let mut ends: HashMap<_, _> = checks.iter().filter_map(tail).map(|it| (it, None)).collect();
        let mut missing = ends.len();
        // Most offsets fail this test, which is much cheaper than the table's.
        let mut has_last_pair = vec![false; 1 << 12];
        let pair = |tail: u128| ((tail >> 112) ^ (tail >> 124)) as usize & 0xfff;
        ends.keys().for_each(|&tail| has_last_pair[pair(tail)] = true);
        for (end, window) in (TAIL..).zip(text.array_windows()) {
            let window = u128::from_le_bytes(*window);
            if missing == 0 {
                break;
            }
            if has_last_pair[pair(window)]
                && let Some(first @ None) = ends.get_mut(&window)
            {
                *first = Some(end);
                missing -= 1;
            }
        }
        Self(ends)
    }

    /// An offset before which the check has no match.
    pub fn earliest_start(&self, check: &Check<'_>) -> usize {
        let end = tail(check).and_then(|tail| *self.0.get(&tail)?);
        end.map_or(0, |end| end.saturating_sub(check.pattern.len()))
    }
}

fn tail(check: &Check<'_>) -> Option<u128> {
    let tail = check.pattern.last_chunk().filter(|_| check.pieces.is_empty());
    tail.copied().map(u128::from_le_bytes)
}
