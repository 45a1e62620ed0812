//! Works out which folder of this checkout a baseline's paths are relative to.
//!
//! The baseline does not say, and a run may be given a subfolder or a single file of the suite.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::entry::Entry;
use crate::{Results, TestResult};

pub struct Placement<'a> {
    /// The folder that the baseline's paths start from.
    base: PathBuf,
    /// The deepest folder that holds all that the run searched.
    common: PathBuf,
    roots: HashSet<&'a Path>,
    tests: Vec<(PathBuf, &'a TestResult)>,
}

impl<'a> Placement<'a> {
    pub fn find(results: &'a Results, entries: &BTreeMap<String, Entry>) -> Self {
        let by_spelling: HashMap<_, _> = results
            .roots
            .iter()
            .map(|root| (Path::new(&root.path), Path::new(&root.absolute)))
            .collect();
        let tests: Vec<_> = results
            .tests
            .iter()
            .map(|test| (absolute_path(Path::new(&test.path), &by_spelling), test))
            .collect();
        let roots: HashSet<_> =
            results.roots.iter().map(|root| Path::new(&root.absolute)).collect();
        let folders = tests.iter().filter_map(|(path, _)| path.parent());
        let common =
            folders.chain(roots.iter().copied()).reduce(shared_start).unwrap_or(Path::new(""));

        let mut matches: BTreeMap<&Path, usize> = BTreeMap::new();
        for (path, _) in &tests {
            for base in path.ancestors().skip(1) {
                if entries.contains_key(&key_of(path, base)) {
                    *matches.entry(base).or_default() += 1;
                }
            }
        }
        // Of the folders under which most tests are known, the one that leaves fewest unseen.
        let most = matches.values().max();
        let best = matches.iter().filter(|&(_, count)| Some(count) == most).map(|(&base, _)| base);
        let searched =
            |base: &&Path| entries.keys().filter(|key| is_under(&roots, base, key)).count();
        // If no test is known, they may all be new, in a new folder of the suite.
        let holds_suite =
            |base: &&Path| entries.keys().next().is_some_and(|key| base.join(key).is_file());
        let base = best.min_by_key(searched).or_else(|| common.ancestors().find(holds_suite));
        Self { base: base.unwrap_or(common).into(), common: common.into(), roots, tests }
    }

    /// Each test of the run, with its path as the baseline would have it.
    pub fn keys(&self) -> impl Iterator<Item = (String, &'a TestResult)> {
        self.tests.iter().map(|(path, test)| (key_of(path, &self.base), *test))
    }

    /// Whether the run would have found a test at `key`.
    pub fn was_searched(&self, key: &str) -> bool {
        is_under(&self.roots, &self.base, key)
    }

    /// `key` as a baseline that also covers this run's tests would have it.
    pub fn widen(&self, key: &str) -> String {
        match self.base.strip_prefix(shared_start(&self.base, &self.common)) {
            Ok(below) if !Path::new(key).is_absolute() => slashed(&below.join(key)),
            _ => key_of(Path::new(key), shared_start(&self.base, &self.common)),
        }
    }
}

/// Resolves `path` by the outermost of `roots`, which map a path as typed to its absolute form.
fn absolute_path(path: &Path, roots: &HashMap<&Path, &Path>) -> PathBuf {
    let resolve = |start: &Path| {
        let below = path.strip_prefix(start).ok().filter(|below| !below.starts_with(".."))?;
        Some(roots.get(start)?.components().chain(below.components()).collect())
    };
    let under_root = path.ancestors().filter_map(resolve).last();
    under_root.or_else(|| std::path::absolute(path).ok()).unwrap_or_else(|| path.into())
}

fn shared_start<'p>(a: &'p Path, b: &Path) -> &'p Path {
    a.ancestors().find(|start| b.starts_with(start)).unwrap_or(Path::new(""))
}

fn is_under(roots: &HashSet<&Path>, base: &Path, key: &str) -> bool {
    base.join(key).ancestors().any(|folder| roots.contains(folder))
}

/// A test outside `base` keeps its absolute path, which no baseline holds.
fn key_of(path: &Path, base: &Path) -> String {
    slashed(path.strip_prefix(base).unwrap_or(path))
}

fn slashed(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    crate::text::printable(path.trim()).replace('\n', "\\n")
}
