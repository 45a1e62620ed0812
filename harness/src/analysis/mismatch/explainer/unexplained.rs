//! Keeps track of the diagnostics that no check has matched and no mismatch shows.

use std::collections::BTreeSet;

use crate::analysis::pairing::Pairing;

/// Diagnostics are named by their index in the output.
pub struct Unexplained<'a> {
    pairing: &'a Pairing<'a>,
    all: BTreeSet<usize>,
    /// Those that have a statement, after its index.
    by_statement: BTreeSet<(usize, usize)>,
}

impl<'a> Unexplained<'a> {
    pub fn new(pairing: &'a Pairing<'a>) -> Self {
        let indices = 0..pairing.output.diagnostics.len();
        let by_statement = indices.clone().filter_map(|it| Some((pairing.subject(it)?, it)));
        Self { pairing, by_statement: by_statement.collect(), all: indices.collect() }
    }

    pub fn contains(&self, diagnostic: usize) -> bool {
        self.all.contains(&diagnostic)
    }

    pub fn starting_at(&self, diagnostic: usize) -> impl Iterator<Item = usize> {
        self.all.range(diagnostic..).copied()
    }

    pub fn of(&self, statement: usize) -> impl Iterator<Item = usize> {
        self.by_statement.range((statement, 0)..(statement + 1, 0)).map(|&(_, index)| index)
    }

    pub fn remove(&mut self, diagnostic: usize) {
        self.all.remove(&diagnostic);
        if let Some(statement) = self.pairing.subject(diagnostic) {
            self.by_statement.remove(&(statement, diagnostic));
        }
    }

    /// Removes a diagnostic and all others of its statement.
    pub fn remove_with_siblings(&mut self, diagnostic: usize) {
        self.remove(diagnostic);
        if let Some(statement) = self.pairing.subject(diagnostic) {
            for sibling in self.of(statement).collect::<Vec<_>>() {
                self.remove(sibling);
            }
        }
    }
}
