//! Baselines: what each test checked and how it fared, for a gate that fails only on what is worse.
//!
//! A baseline holds no line number and no absolute path, so that it survives edits to the tests
//! and moves between checkouts.

mod changes;
mod compare;
mod entry;
mod fault;
mod parse;
mod placement;
mod print;

use std::collections::BTreeMap;
use std::path::Path;

pub use compare::Comparison;
use entry::Entry;
use placement::Placement;

use crate::atomic::is_stream;
use crate::{Assembler, Error, Results, file};

const HEADER: &str = "amdlit baseline";
/// The last line, which shows that the file was not cut short.
const FOOTER: &str = "end";

const ASSEMBLERS: [(Assembler, &str); 4] = [
    (Assembler::None, "no assembler"),
    (Assembler::BuiltIn, "built-in assembler"),
    (Assembler::Outside, "outside assembler"),
    (Assembler::Both, "built-in and outside assemblers"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    /// By path, relative to the folder that holds all the tests.
    tests: BTreeMap<String, Entry>,
    comments: FileComments,
}

/// The user's comments that belong to no test.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct FileComments {
    above_header: Vec<String>,
    below_header: Vec<String>,
    at_end: Vec<String>,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, Error> {
        file::read(path, str::parse)
    }

    /// Whether a file that starts with `text` is a baseline of any format, even a damaged one.
    pub(crate) fn is_recognized(text: &str) -> bool {
        let mut lines = text.split(['\n', '\r']).map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with(['#', '<']));
        first.is_some_and(|line| line.starts_with(HEADER))
    }

    /// What a baseline that is written to `path` would replace. A file that holds something else,
    /// such as a merge conflict or a later format, is an error.
    pub(crate) fn read_outgoing(path: &Path) -> Result<Self, Error> {
        if is_stream(path) || !path.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(Self::default());
        }
        Self::read(path).map_err(|error| Error::Unreplaceable(error.into()))
    }

    /// A baseline of `results`. It keeps the comments of `previous`, and what that says about
    /// the tests and GPUs that the run left out.
    pub(crate) fn record(results: &Results, previous: Self) -> Self {
        let placement = Placement::find(results, &previous.tests);
        let mut left_out = previous.tests;
        let mut tests = BTreeMap::new();
        for (key, test) in placement.keys() {
            let old = left_out.remove(&key);
            let entry = if test.code.was_selected() { Some(Entry::record(test, old)) } else { old };
            tests.extend(entry.map(|entry| (key, entry)));
        }
        tests.extend(left_out.into_iter().filter(|(key, _)| !placement.was_searched(key)));
        let tests = tests.into_iter().map(|(key, entry)| (placement.widen(&key), entry)).collect();
        Self { tests, comments: previous.comments }
    }
}

fn assembler_name(assembler: Assembler) -> &'static str {
    ASSEMBLERS.iter().find(|(known, _)| *known == assembler).map_or("", |(_, name)| name)
}
