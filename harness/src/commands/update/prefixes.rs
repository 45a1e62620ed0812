//! Chooses the prefixes that give a check to exactly the calls that need it.

use std::cmp::Reverse;
use std::collections::HashMap;

use amdlit_reports::text::counted;

use crate::analysis::recording::CheckCall;

/// A set of calls, with a bit for each.
pub type CallSet = u128;

pub fn members(set: CallSet) -> impl Iterator<Item = usize> {
    (0..(CallSet::BITS - set.leading_zeros()) as usize).filter(move |call| set >> call & 1 == 1)
}

/// How many sets are solved exactly. Later ones take the widest prefix that fits.
const MAX_SOLVED: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix<'a> {
    pub name: &'a str,
    /// The calls that enable it.
    pub calls: CallSet,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover<'a> {
    pub prefixes: Vec<Prefix<'a>>,
    /// The calls that no prefix reaches without reaching others.
    pub missed: CallSet,
}

pub struct Prefixes<'a> {
    /// The widest first.
    all: Vec<Prefix<'a>>,
    solved: HashMap<CallSet, Cover<'a>>,
}

impl<'a> Prefixes<'a> {
    /// Takes each call's prefixes. Of those that the same calls enable, the most used is chosen.
    pub fn new(calls: impl Iterator<Item = &'a [String]>, uses: impl Fn(&str) -> usize) -> Self {
        let mut all: Vec<Prefix> = Vec::new();
        for (index, names) in calls.enumerate() {
            for name in names {
                match all.iter_mut().find(|prefix| prefix.name == name) {
                    Some(prefix) => prefix.calls |= 1 << index,
                    None => all.push(Prefix { name, calls: 1 << index }),
                }
            }
        }
        all.sort_by_key(|prefix| Reverse((prefix.calls.count_ones(), uses(prefix.name))));
        Self { all, solved: HashMap::from([(0, Cover::default())]) }
    }

    pub fn all(&self) -> &[Prefix<'a>] {
        &self.all
    }

    /// The fewest prefixes that reach the most of `wanted`, each call once, and no other call.
    pub fn cover(&mut self, wanted: CallSet) -> &Cover<'a> {
        if !self.solved.contains_key(&wanted) {
            let cover = self.solve(wanted);
            self.solved.insert(wanted, cover);
        }
        &self.solved[&wanted]
    }

    fn solve(&mut self, wanted: CallSet) -> Cover<'a> {
        let first = 1 << wanted.trailing_zeros();
        let fits = |prefix: &Prefix| prefix.calls & first != 0 && prefix.calls & !wanted == 0;
        let choices: Vec<_> =
            self.all.iter().copied().filter(fits).map(Some).chain([None]).collect();
        let tried = if self.solved.len() < MAX_SOLVED { choices.len() } else { 1 };
        let covers = choices.into_iter().take(tried).map(|choice| {
            let mut cover =
                self.cover(wanted & !choice.map_or(first, |prefix| prefix.calls)).clone();
            match choice {
                Some(prefix) => cover.prefixes.insert(0, prefix),
                None => cover.missed |= first,
            }
            cover
        });
        covers
            .min_by_key(|cover| (cover.missed.count_ones(), cover.prefixes.len()))
            .unwrap_or_default()
    }
}

/// A statement's output that lacks a check, as no prefix reaches only the calls that agree on it.
pub struct Unchecked {
    pub line: usize,
    pub call: usize,
}

impl Unchecked {
    pub fn reason<'a>(&self, calls: impl IntoIterator<Item = &'a CheckCall>) -> String {
        let calls = Vec::from_iter(calls);
        let (line, own) = (self.line, calls[self.call]);
        let shares_all = |&(index, other): &(usize, &&CheckCall)| {
            let theirs = &other.options.check_prefixes;
            index != self.call
                && other.input != own.input
                && own.options.check_prefixes.iter().all(|name| theirs.contains(name))
        };
        let (run, remedy) = (own.line, "needs a prefix of its own");
        match calls.iter().enumerate().find(shares_all) {
            Some((_, other)) => format!(
                "the outputs for line {line} differ, but RUN line {run} shares all its prefixes \
                 with RUN line {}, so it {remedy}",
                other.line
            ),
            None => format!("the outputs for line {line} differ, so RUN line {run} {remedy}"),
        }
    }
}

pub fn describe(unchecked: &[Unchecked], calls: &[CheckCall]) -> Option<String> {
    let reason = unchecked.first()?.reason(calls);
    let statements = counted(unchecked.chunk_by(|a, b| a.line == b.line).count(), "statement");
    Some(format!("{statements} not fully checked: {reason}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cover(calls: &[&str], wanted: CallSet) -> (String, CallSet) {
        let calls: Vec<Vec<_>> =
            calls.iter().map(|names| names.split(',').map(String::from).collect()).collect();
        let mut prefixes = Prefixes::new(calls.iter().map(Vec::as_slice), str::len);
        let cover = prefixes.cover(wanted);
        (
            cover.prefixes.iter().map(|prefix| prefix.name).collect::<Vec<_>>().join(","),
            cover.missed,
        )
    }

    #[test]
    fn calls_that_agree_share_the_widest_prefix() {
        let calls = ["ALL,OLD,A", "ALL,OLD,B", "ALL,C"];
        assert_eq!(cover(&calls, 0b111), ("ALL".into(), 0));
        assert_eq!(cover(&calls, 0b011), ("OLD".into(), 0));
        assert_eq!(cover(&calls, 0b101), ("A,C".into(), 0));
    }

    #[test]
    fn the_widest_prefix_is_passed_over_if_it_strands_a_call() {
        assert_eq!(cover(&["WIDE,X", "WIDE,X", "WIDE,Y", "Y"], 0b1111), ("X,Y".into(), 0));
    }

    #[test]
    fn a_call_without_a_prefix_of_its_own_is_missed() {
        assert_eq!(cover(&["A", "ALL", "ALL"], 0b011), ("A".into(), 0b010));
    }
}
