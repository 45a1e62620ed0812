//! `--watch`: reruns the tests that are saved, and all of them when a tool or a setting changes.
//!
//! It looks at the files' times, which works on network and container mounts too.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use amdlit_lit::Test;
use amdlit_lit::config::Choice;
use amdlit_lit::suite::Suite;
use amdlit_reports::text::counted;
use anyhow::Result;

use super::{Session, choose};
use crate::tools::LINK_NAMES;

const SHORTEST_PAUSE: Duration = Duration::from_millis(150);

/// What changes when a file is written, replaced or made runnable. `None` if it is not there.
type Stamp = Option<(u64, u64, i64, i64)>;
type Stamps = BTreeMap<PathBuf, Stamp>;

/// Runs until a signal ends the process. Only the first run's errors do so too.
pub fn watch(session: &Session<'_>, mut suite: Suite) -> Result<bool> {
    let mut watcher = Watcher::default();
    watcher.rerun(session, &suite)?;
    loop {
        watcher.wait();
        let round =
            session.suite_args.find_tests(&mut suite).and_then(|()| watcher.rerun(session, &suite));
        if let Err(error) = round {
            crate::warn(format_args!("error: {error:#}"));
        }
    }
}

#[derive(Default)]
struct Watcher {
    /// Each test as it was when it last ran.
    tests: Stamps,
    /// The tools and configuration files as they were then.
    shared: Stamps,
    /// Those, and the folders in which a test may appear, as they were last seen.
    watched: Stamps,
    /// The tests whose last run failed.
    failures: BTreeSet<PathBuf>,
}

impl Watcher {
    fn rerun(&mut self, session: &Session<'_>, suite: &Suite) -> Result<()> {
        let (chosen, mut left_out) = choose(suite, session.args);
        // Whatever changes from now on is news, even while the tests run.
        let tests = stamps(chosen.iter().map(|test| test.absolute_path.clone()));
        let shared = stamps(shared_files(&chosen).into_iter().chain(self.shared.keys().cloned()));
        let folders = stamps(folders(&chosen, &session.suite_args.paths));
        self.watched = tests
            .iter()
            .chain(&shared)
            .chain(&folders)
            .map(|(path, stamp)| (path.clone(), *stamp))
            .collect();

        let is_first = self.tests.is_empty();
        let changed = shared
            .iter()
            .find(|&(path, stamp)| self.shared.get(path).is_some_and(|old| old != stamp));
        let is_due = |test: &&Test| {
            changed.is_some()
                || self.tests.get(&test.absolute_path) != tests.get(&test.absolute_path)
        };
        let (mut due, rest): (Vec<_>, Vec<_>) = chosen.into_iter().partition(is_due);
        let cause =
            changed.map_or("saved".to_owned(), |(path, _)| format!("{} changed", path.display()));
        let has_lost_tests = self.tests.keys().any(|path| !tests.contains_key(path));
        self.failures.retain(|path| tests.contains_key(path));
        (self.tests, self.shared) = (tests, shared);
        if due.is_empty() {
            return if has_lost_tests || is_first { self.print_status() } else { Ok(()) };
        }
        if !is_first {
            crate::print(
                format!("\n-- Rerunning {} ({cause}) --\n", counted(due.len(), "test")).as_bytes(),
            )?;
        }
        due.sort_by_key(|test| !self.failures.contains(&test.absolute_path));
        left_out.extend(rest);
        let results = session.run(suite, &due, &left_out)?;
        let failed: BTreeSet<_> = results.failures().map(|test| Path::new(&test.path)).collect();
        for test in due {
            if failed.contains(test.path.as_path()) {
                self.failures.insert(test.absolute_path.clone());
            } else {
                self.failures.remove(&test.absolute_path);
            }
        }
        for (path, stamp) in stamps(results.tools.iter().map(|tool| PathBuf::from(&tool.path))) {
            self.shared.entry(path.clone()).or_insert(stamp);
            self.watched.entry(path).or_insert(stamp);
        }
        session.reporter.finish(&results)?;
        self.print_status()
    }

    fn print_status(&self) -> Result<()> {
        let (count, failing) = (counted(self.tests.len(), "test"), self.failures.len());
        crate::print(
            format!("-- Watching {count}, {failing} failing; Ctrl-C stops --\n").as_bytes(),
        )?;
        Ok(())
    }

    /// Waits for a change, and then for it to end: a linker writes its output for a while.
    fn wait(&mut self) {
        let mut has_changed = false;
        let mut pause = SHORTEST_PAUSE;
        loop {
            thread::sleep(pause);
            let start = Instant::now();
            let now = stamps(self.watched.keys().cloned());
            // However many tests there are, looking takes a twentieth of the time at most.
            pause = SHORTEST_PAUSE.max(start.elapsed() * 20);
            if now != self.watched {
                (self.watched, has_changed) = (now, true);
            } else if has_changed {
                return;
            }
        }
    }
}

fn stamps(paths: impl IntoIterator<Item = PathBuf>) -> Stamps {
    let stamp = |path: &Path| {
        fs::metadata(path).ok().map(|it| (it.ino(), it.len(), it.ctime(), it.ctime_nsec()))
    };
    paths.into_iter().map(|path| (stamp(&path), path)).map(|(stamp, path)| (path, stamp)).collect()
}

/// The configuration files, and the outside tools that are known before anything runs.
fn shared_files(tests: &[&Test]) -> BTreeSet<PathBuf> {
    let mut files = BTreeSet::new();
    for config in tests.iter().map(|test| &test.config) {
        let chosen = config.tools.iter().filter(|(_, choice)| **choice != Choice::BuiltIn);
        let names = LINK_NAMES.into_iter().chain(chosen.map(|(name, _)| name.as_str()));
        files.extend(names.filter_map(|name| config.stand_in(name)).map(Path::to_owned));
        files.extend(config.files.iter().cloned());
    }
    files
}

/// The folders between the command line's paths and their tests.
fn folders(tests: &[&Test], roots: &[PathBuf]) -> BTreeSet<PathBuf> {
    let mut folders: BTreeSet<_> = roots.iter().cloned().collect();
    for test in tests {
        let mut around =
            test.path.ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty());
        if !folders.contains(&test.path) {
            around.find(|folder| !folders.insert(folder.to_path_buf()));
        }
    }
    folders
}
