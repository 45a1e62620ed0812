//! Chooses the prefixes that give a check to exactly the calls that need it.

use std::cmp::Reverse;
use std::collections::HashMap;

/// A set of calls, with a bit for each.
pub type CallSet = u128;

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
    fn trials_that_agree_share_the_widest_prefix() {
        let calls = ["ALL,OLD,A", "ALL,OLD,B", "ALL,C"];
        assert_eq!(cover(&calls, 0b111), ("ALL".into(), 0));
        assert_eq!(cover(&calls, 0b011), ("OLD".into(), 0));
        assert_eq!(cover(&calls, 0b101), ("A,C".into(), 0));
    }

    #[test]
    fn the_widest_prefix_is_passed_over_if_it_strands_a_trial() {
        assert_eq!(cover(&["WIDE,X", "WIDE,X", "WIDE,Y", "Y"], 0b1111), ("X,Y".into(), 0));
    }

    #[test]
    fn a_trial_without_a_prefix_of_its_own_is_missed() {
        assert_eq!(cover(&["A", "ALL", "ALL"], 0b011), ("A".into(), 0b010));
    }
}
