//! The built-in `FileCheck`.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::Path;

use amdlit_filecheck::{CheckFile, Host};
use amdlit_lit::builtins::{Call, Output};
use amdlit_lit::source::{Contents, Source};
use anyhow::Result;

/// A test's file, which is searched for checks once for all its RUN lines.
struct Indexed(CheckFile<'static>);

impl Contents for Indexed {
    fn bytes(&self) -> &[u8] {
        self.0.bytes()
    }
}

pub fn contents(bytes: Vec<u8>) -> Box<dyn Contents> {
    Box::new(Indexed(CheckFile::new(bytes)))
}

/// A test at `path` with these bytes, as if it had been read.
pub fn source(path: &Path, bytes: Vec<u8>) -> Source {
    Source::new(path, contents(bytes))
}

pub fn check_file(source: &Source) -> &CheckFile<'static> {
    &source.contents::<Indexed>().expect("every test is read through `contents`").0
}

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let options = call.variable("FILECHECK_OPTS");
    let Output { stdout, stderr } = output;
    Ok(amdlit_filecheck::run(call.args, options.as_deref(), &Files(call), stdout, stderr))
}

struct Files<'a>(&'a Call<'a>);

impl Host for Files<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        self.0.read(path)
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        self.0.stdin()
    }

    fn check_file(&self, path: &str) -> Option<&CheckFile<'_>> {
        self.0.source(path).map(check_file)
    }

    fn shows_color(&self) -> bool {
        self.0.test.is_none() && io::stderr().is_terminal()
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}
