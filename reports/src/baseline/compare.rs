//! What has become worse, and what better, since a baseline was written.

use std::collections::{BTreeMap, HashSet};

use super::{Baseline, Entry, Known, Placement};
use crate::finding::Finding;
use crate::text::counted;
use crate::{Code, Results, TestResult};

/// Each change is a line that begins with its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub regressions: Vec<String>,
    pub fixes: Vec<String>,
    /// The tests that fail, but no worse than before.
    pub known_failures: usize,
}

impl Comparison {
    pub fn summary(&self) -> String {
        format!(
            "{}, {}, {} fixed",
            counted(self.regressions.len(), "regression"),
            counted(self.known_failures, "known failure"),
            self.fixes.len()
        )
    }

    fn add(&mut self, test: &TestResult, entry: Option<&Entry>) {
        let path = &test.path;
        let was = entry.map(|entry| entry.code);
        let regressions = self.regressions.len();
        match entry {
            _ if test.code.is_failure() && was != Some(test.code) => {
                let place = Finding::of(test).next().map_or(path.clone(), |first| first.location());
                let was = was.map_or("not in the baseline".into(), |code| format!("was {code}"));
                self.regressions.push(format!("{place}: new failure ({}, {was})", test.code));
            }
            Some(entry) if test.code == Code::Unsupported && entry.code != Code::Unsupported => {
                self.regressions.push(format!("{path}: became unsupported (was {})", entry.code));
            }
            Some(entry) if test.code.is_failure() => self.add_known_failure(test, entry),
            Some(entry) if test.code.is_pass() && entry.code.is_failure() => {
                if entry.mismatches.iter().any(|known| known.was_left_out(test)) {
                    self.add_known_failure(test, entry);
                } else {
                    self.fixes.push(format!("{path}: passes now"));
                }
            }
            _ => {}
        }
        self.known_failures +=
            usize::from(test.code.is_failure() && self.regressions.len() == regressions);
    }

    fn add_known_failure(&mut self, test: &TestResult, entry: &Entry) {
        let mut unseen: BTreeMap<&Known, usize> = BTreeMap::new();
        for known in entry.mismatches.iter().filter(|known| !known.was_left_out(test)) {
            *unseen.entry(known).or_default() += 1;
        }
        for site @ (run, mismatch) in test.mismatches() {
            let known = Known::new(run, mismatch);
            match unseen.get_mut(&known) {
                Some(count) if *count > 0 => *count -= 1,
                _ => {
                    let place = Finding { test, site: Some(site) }.location();
                    self.regressions
                        .push(format!("{place}: new mismatch: {} {}", known.target, known.summary));
                }
            }
        }
        let gone: usize = unseen.values().sum();
        if gone > 0 {
            self.fixes.push(format!("{}: {} gone", test.path, counted(gone, "known mismatch")));
        }
    }
}

impl Baseline {
    pub(crate) fn compare(&self, results: &Results) -> Comparison {
        let placement = Placement::find(results, self);
        let mut comparison = Comparison::default();
        let mut found = HashSet::new();
        for (key, test) in placement.keys() {
            comparison.add(test, self.tests.get(&key));
            found.insert(key);
        }
        let missing = self
            .tests
            .iter()
            .filter(|(key, _)| !found.contains(*key) && placement.was_searched(key));
        let vanished = missing.map(|(key, entry)| format!("{key}: vanished (was {})", entry.code));
        comparison.regressions.extend(vanished);
        comparison
    }
}
