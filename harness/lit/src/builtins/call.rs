//! What a built-in tool sees of the world.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use rustix::fs::fstat;

use crate::input::{is_exhaustion, read_file, read_limited, reason};
use crate::source::Source;

pub type Environment = BTreeMap<String, String>;

/// One call of a built-in.
pub struct Call<'a> {
    /// Without the tool's name.
    pub args: &'a [&'a str],
    /// `None` when the tool is the whole process.
    pub test: Option<TestContext<'a>>,
}

/// What stands in for the process's own state when a RUN line calls a tool.
pub struct TestContext<'a> {
    pub directory: &'a Path,
    pub environment: &'a Environment,
    pub stdin: &'a [u8],
    /// The test's file, which need not be read again.
    pub source: Option<&'a Source>,
    pub is_in_pipeline: bool,
    pub merges_output: bool,
    pub is_cancelled: &'a dyn Fn() -> bool,
    /// Why a read failed, if the fault was this process's and not the file's.
    pub exhaustion: &'a OnceCell<io::Error>,
}

#[derive(Default)]
pub struct Output {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Output {
    /// Prints an error, and returns the usual exit code for one.
    pub fn fail(&mut self, message: impl std::fmt::Display) -> u8 {
        self.stderr.extend(format!("{message}\n").bytes());
        1
    }
}

impl Call<'_> {
    pub fn path(&self, path: &str) -> PathBuf {
        match &self.test {
            Some(test) => test.directory.join(path),
            None => path.into(),
        }
    }

    pub fn variable(&self, name: &str) -> Option<String> {
        match &self.test {
            Some(test) => test.environment.get(name).cloned(),
            None => std::env::var(name).ok(),
        }
    }

    /// Whether both output streams go to one place.
    pub fn merges_output(&self) -> bool {
        let identity =
            |stream: BorrowedFd<'_>| fstat(stream).ok().map(|file| (file.st_dev, file.st_ino));
        match &self.test {
            Some(test) => test.merges_output,
            None => identity(io::stdout().as_fd()) == identity(io::stderr().as_fd()),
        }
    }

    /// Whether the test has been given up, so that nobody waits for the tool.
    pub fn is_cancelled(&self) -> bool {
        self.test.as_ref().is_some_and(|test| (test.is_cancelled)())
    }

    /// Fails once the test has been given up. A tool asks between its files, or in a long loop.
    pub fn go_on(&self) -> io::Result<()> {
        if self.is_cancelled() { Err(io::Error::other("the run was cancelled")) } else { Ok(()) }
    }

    /// The test's file, if that is what `path` names.
    pub fn source(&self, path: &str) -> Option<&Source> {
        self.test.as_ref()?.source.filter(|source| source.is_at(path.as_ref()))
    }

    pub fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        match &self.test {
            Some(test) => Ok(test.stdin.into()),
            None => read_limited(io::stdin().lock(), 0).map(Cow::Owned),
        }
    }

    /// Reads a file, or standard input for `-`.
    pub fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        self.go_on()?;
        match self.source(path) {
            Some(source) => Ok(source.bytes().into()),
            None if matches!(path, "-" | "/dev/stdin") => self.stdin(),
            None => read_file(&self.path(path)).map(Cow::Owned).inspect_err(|error| {
                if let Some(test) = self.test.as_ref().filter(|_| is_exhaustion(error)) {
                    test.exhaustion.get_or_init(|| io::Error::other(reason(error)));
                }
            }),
        }
    }
}
