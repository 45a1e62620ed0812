//! What a built-in tool sees of the world.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use rustix::fs::fstat;

use crate::config::Environment;
use crate::script::Source;

/// The most that is read from one file, or kept of one program's output.
pub const MAX_STREAM_SIZE: usize = 256 << 20;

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
        match self.source(path) {
            Some(source) => Ok(source.bytes().into()),
            None if matches!(path, "-" | "/dev/stdin") => self.stdin(),
            None => read_file(&self.path(path)).map(Cow::Owned),
        }
    }
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    read_limited(file, size)
}

pub fn read_limited(reader: impl Read, expected_size: usize) -> io::Result<Vec<u8>> {
    check_size(expected_size)?;
    let mut bytes = Vec::with_capacity(expected_size);
    reader.take(MAX_STREAM_SIZE as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

pub fn check_size(size: usize) -> io::Result<()> {
    if size <= MAX_STREAM_SIZE {
        return Ok(());
    }
    let message = format!("more than the limit of {} MiB of data", MAX_STREAM_SIZE >> 20);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
}

/// An I/O error as C programs word it, without Rust's "(os error 2)".
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}
