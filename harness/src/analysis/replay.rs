//! Runs the built-in assembler again, with nothing written, to learn what its output does not say.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::Instant;

use amdlit_assembler::{Departure, mc};
use amdlit_lit::input::read_file;
use amdlit_lit::shell::Stage;
use amdlit_lit::source::Source;
use amdlit_reports::text::squeezed;
use amdlit_reports::{Kind, Mismatch};
use bstr::ByteSlice;

/// The departure on each line of the test that has one.
///
/// `stage` is a call of the built-in that read the test's statements. It is made again, so that
/// the calls of tests that pass need not keep such a list.
pub fn departures(
    stage: &Stage,
    source: &Source,
    deadline: Option<Instant>,
) -> BTreeMap<usize, Departure> {
    let (file, stdin) = (source.bytes(), &stage.stdin);
    let host = Replay { source, file, stdin, deadline, found: RefCell::default() };
    mc::run_merged(&stage.command.args(), &host, &mut Vec::new());
    host.found.into_inner()
}

/// What the assembler makes of a mismatch's statement, if the test has no other. That is much
/// quicker to learn than what it makes of the whole test.
#[derive(PartialEq, Eq)]
pub struct Alone {
    output: Vec<u8>,
    pub departs: bool,
}

impl Alone {
    pub fn run(mismatch: &Mismatch, args: &[&str], source: &Source) -> Self {
        let (text, mut output) = (format!("{}\n", mismatch.statement).into_bytes(), Vec::new());
        let host =
            Replay { source, file: &text, stdin: &text, deadline: None, found: RefCell::default() };
        mc::run_merged(args, &host, &mut output);
        Self { output, departs: !host.found.into_inner().is_empty() }
    }

    /// Whether it prints what it printed in the test, and so does not depend on other statements.
    pub fn reproduces(&self, mismatch: &Mismatch) -> bool {
        !matches!(mismatch.kind, Kind::Other | Kind::Crash)
            && !mismatch.actual.is_empty()
            && squeezed(&self.output.to_str_lossy()).contains(&squeezed(&mismatch.actual))
    }
}

struct Replay<'a> {
    source: &'a Source,
    /// What stands in for the test's file.
    file: &'a [u8],
    stdin: &'a [u8],
    deadline: Option<Instant>,
    found: RefCell<BTreeMap<usize, Departure>>,
}

impl mc::Host for Replay<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        if self.source.is_at(Path::new(path)) {
            return Ok(self.file.into());
        }
        read_file(Path::new(path)).map(Cow::from).map_err(io::Error::other)
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.stdin.into())
    }

    fn write(&self, _path: &str, _bytes: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, _path: &str) {}

    fn departed(&self, departure: Departure, file: &str, line: usize) {
        if file == "<stdin>" || self.source.is_at(Path::new(file)) {
            self.found.borrow_mut().entry(line).or_insert(departure);
        }
    }

    fn is_cancelled(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
