//! A shortcut for thousands of `-NOT` checks, each of which would read the same long text.

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use crate::checks::Checks;
use crate::directive::Check;
use crate::pattern::Piece;

/// With fewer checks or less text, their own searches cost less than building an automaton.
const LEAST_CHECKS: usize = 256;
const LEAST_TEXT: usize = 64 << 10;

#[inline]
pub(crate) fn is_worth_it(checks: &[Check<'_>], length: usize) -> bool {
    checks.len() >= LEAST_CHECKS && length >= LEAST_TEXT
}

impl<'a> Checks<'a> {
    /// For each check of `group`, an offset in `text` before which it has no match.
    pub(crate) fn earliest_starts(&self, group: &[Check<'a>], text: &[u8]) -> Vec<usize> {
        let mut literals: Vec<_> = group.iter().filter_map(|it| self.required_text(it)).collect();
        literals.sort_unstable();
        literals.dedup();
        let mut builder = AhoCorasick::builder();
        builder.kind(Some(AhoCorasickKind::NoncontiguousNFA));
        builder.ascii_case_insensitive(self.options.ignore_case);
        let Some(Ok(automaton)) = is_worth_it(group, text.len()).then(|| builder.build(&literals))
        else {
            return vec![0; group.len()];
        };
        let mut starts = vec![None; literals.len()];
        for found in automaton.find_overlapping_iter(text) {
            starts[found.pattern()].get_or_insert(found.start());
        }
        let earliest = |check: &Check<'a>| {
            match starts[literals.binary_search(&self.required_text(check)?).ok()?] {
                None => Some(text.len()),
                // A regex may match any text before the literal.
                start => start.filter(|_| check.pieces.is_empty()),
            }
        };
        group.iter().map(|check| earliest(check).unwrap_or(0)).collect()
    }

    /// The longest text that every match of `check` has.
    fn required_text(&self, check: &Check<'a>) -> Option<&'a [u8]> {
        let texts = self.patterns.pieces(check).iter().filter_map(|piece| match piece {
            Piece::Text(text) => Some(*text),
            _ => None,
        });
        texts.max_by_key(|text| text.len()).or(check.pieces.is_empty().then_some(check.pattern))
    }
}
