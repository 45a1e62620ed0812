//! Baselines: each test's verdict and known mismatches, for a gate that fails only on new ones.
//!
//! A baseline holds no line number and no absolute path, so that it survives edits to the tests
//! and moves between checkouts.

mod compare;
mod format;
mod placement;

use std::collections::BTreeMap;
use std::path::Path;

pub use compare::Comparison;
use placement::Placement;

use crate::atomic::is_stream;
use crate::text::{clipped, printable, squeezed};
use crate::{Code, Error, Kind, Listing, Mismatch, Results, RunResult, TestResult, file};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    /// By path, relative to the folder that holds all the tests.
    tests: BTreeMap<String, Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    code: Code,
    /// Sorted. A statement that is there twice is listed twice.
    mismatches: Vec<Known>,
}

/// A mismatch, in words that do not depend on where it stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Known {
    target: String,
    summary: String,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, Error> {
        file::read(path, str::parse)
    }

    /// What a baseline that is written to `path` would replace. A file that holds something else,
    /// such as a merge conflict or a later format, is an error.
    pub(crate) fn read_outgoing(path: &Path) -> Result<Self, Error> {
        if is_stream(path) || !path.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(Self::default());
        }
        Self::read(path).map_err(|error| Error::Unreplaceable(error.into()))
    }

    /// A baseline of `results`, with `previous`'s word on whatever the run left out.
    pub(crate) fn record(results: &Results, previous: Self) -> Self {
        let placement = Placement::find(results, &previous);
        let mut left_out = previous.tests;
        let mut tests = BTreeMap::new();
        for (key, test) in placement.keys() {
            let old = left_out.remove(&key);
            let entry =
                if test.code.was_selected() { Some(Entry::updated(old, test)) } else { old };
            tests.extend(entry.map(|entry| (key, entry)));
        }
        tests.extend(left_out.into_iter().filter(|(key, _)| !placement.was_searched(key)));
        Self {
            tests: tests.into_iter().map(|(key, entry)| (placement.widen(&key), entry)).collect(),
        }
    }
}

impl Entry {
    fn updated(old: Option<Self>, test: &TestResult) -> Self {
        // A retry that was needed once is no reason for the file to change.
        let mut code = if test.code.is_pass() { Code::Pass } else { test.code };
        let failures = test.mismatches().filter(|_| code.is_failure());
        let mut mismatches: Vec<_> =
            failures.map(|(run, mismatch)| Known::new(run, mismatch)).collect();
        if let Some(old) = old {
            for known in old.mismatches.into_iter().filter(|known| known.was_left_out(test)) {
                code = code.max(old.code);
                mismatches.push(known);
            }
        }
        mismatches.sort();
        Self { code, mismatches }
    }
}

impl Known {
    fn new(run: &RunResult, mismatch: &Mismatch) -> Self {
        let Mismatch { kind, statement, expected, actual, .. } = mismatch;
        let subject = if statement.is_empty() { expected } else { statement };
        // What other failures print tends to hold paths, line numbers and addresses.
        let outcome = match kind {
            Kind::Encoding => {
                format!("=> [{}]", Listing::parse(actual).encoding.unwrap_or_default())
            }
            Kind::Text => format!("=> {}", Listing::parse(actual).text),
            Kind::Diagnostic | Kind::UnexpectedError => {
                let start = actual.find("error: ").or(actual.find("warning: "));
                format!("=> {}", &actual[start.unwrap_or(0)..])
            }
            Kind::MissingError | Kind::Crash | Kind::Other => String::new(),
        };
        let summary =
            format!("{kind}: {} {}", clipped(subject.trim(), 400), clipped(&outcome, 400));
        Self { target: target_of(run), summary: squeezed(&printable(&summary)) }
    }

    /// Whether `--gpu` kept this mismatch's RUN line from running.
    fn was_left_out(&self, test: &TestResult) -> bool {
        let mut excluded = test.runs.iter().filter(|run| run.code == Code::Excluded);
        excluded.any(|run| target_of(run) == self.target)
    }
}

/// One word for a RUN line's GPU and mode.
fn target_of(run: &RunResult) -> String {
    match printable(&run.target()).split_whitespace().collect::<Vec<_>>().join(",") {
        target if target.is_empty() => "-".into(),
        target => target,
    }
}
