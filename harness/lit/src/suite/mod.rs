//! The tests that a command line names.

mod discovery;
mod root;
mod scope;
mod through_lit;

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use memchr::memmem;

use crate::Test;
use crate::config::{Config, Overrides};
use crate::scratch::Scratch;

/// Where to look for tests, and what holds for all of them.
#[derive(Clone)]
pub struct Search {
    pub paths: Vec<PathBuf>,
    /// The settings that configuration files refine.
    pub defaults: Config,
    pub overrides: Overrides,
    /// `NAME=VALUE` pairs for Python configurations.
    pub params: Vec<String>,
    pub uses_lit_config: bool,
}

impl Search {
    pub fn find(&self) -> Result<Found> {
        discovery::discover(self)
    }
}

#[derive(Default)]
pub struct Found {
    /// In the order of their names.
    pub tests: Vec<Test>,
    /// The top folder of each suite that was searched, in whole or in part.
    pub tops: Vec<PathBuf>,
    /// The paths that were asked for and hold no test.
    pub empty_folders: Vec<PathBuf>,
    /// The files that are no tests only because of their suffix.
    other_files: Vec<PathBuf>,
}

impl Found {
    /// The files that look like tests, and that their suffix leaves out.
    pub fn passed_over(&self) -> Vec<&Path> {
        let files = self.other_files.iter().map(PathBuf::as_path);
        files.filter(|path| looks_like_test(path)).collect()
    }
}

/// Whether the file at `path` has RUN lines, whatever its suffix.
pub fn looks_like_test(path: &Path) -> bool {
    /// RUN lines stand at the top, and a file that is no test may be of any size.
    const SEARCHED_BYTES: u64 = 16 << 10;

    // A manual quotes RUN lines, and an editor's backup repeats them.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_known = [".md", ".rst", ".orig", "~"].iter().any(|end| name.ends_with(end));
    let mut start = Vec::new();
    !is_known
        && !name.starts_with('.')
        && path.is_file()
        && File::open(path)
            .and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut start))
            .is_ok()
        && !start.contains(&0)
        && memmem::find(&start, b"RUN:").is_some()
}

/// The tests that a command works on.
pub struct Suite {
    /// Those that the filters let through, in the order of their names.
    pub tests: Vec<Test>,
    pub filtered_out: Vec<Test>,
    /// What the user should know about the search.
    pub notes: Vec<String>,
    pub scratch: Arc<Scratch>,
}

impl Suite {
    /// Works through the tests in parallel, and returns the results in their order.
    pub fn map_tests<T: Send>(&self, work: impl Fn(&Test) -> T + Sync) -> Vec<T> {
        let mut jobs: Vec<_> = self.tests.iter().enumerate().collect();
        order_by_cost(&mut jobs, |(_, test)| test.size);
        let mut results = start_in_order(&jobs, |&(index, test)| (index, work(test)));
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// Orders tests by their files' `size`, so that no worker is left alone with a long one at the end.
///
/// Each worker first gets one of the biggest. The small ones come next, since their time is that
/// of the programs they start and cannot be foreseen. The rest then shrink towards the end.
pub fn order_by_cost<T>(tests: &mut [T], size: impl Fn(&T) -> u64) {
    const SMALL: u64 = 32 << 10;

    tests.sort_by_key(|test| Reverse(size(test)));
    if let Some(rest) = tests.get_mut(rayon::current_num_threads()..) {
        rest.sort_by_key(|test| size(test) > SMALL);
    }
}

/// Maps `jobs` on all workers, which take them up one by one from the front.
///
/// A worker helps with the RUN lines of another's test only once no job is left. Until then, each
/// has one test in memory, and in its own core's cache.
pub fn start_in_order<J: Sync, T: Send>(jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
    let mut results: Vec<_> = jobs.iter().map(|_| None).collect();
    let queue = Mutex::new(jobs.iter().zip(&mut results));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    rayon::broadcast(|_| {
        while let Some((job, result)) = next() {
            *result = Some(work(job));
        }
    });
    results.into_iter().flatten().collect()
}

impl Drop for Suite {
    fn drop(&mut self) {
        self.scratch.remove();
    }
}
