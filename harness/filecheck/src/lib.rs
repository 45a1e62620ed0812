//! Matches text against check files, as LLVM's FileCheck does.
#![allow(unused_variables, dead_code)]

use std::{borrow::Cow, io, ops::Range};

/// What the tool may ask of the world. Paths are as written in its arguments.
pub trait Host {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>>;
    fn stdin(&self) -> io::Result<Cow<'_, [u8]>>;
    /// The check file at `path`, if the host keeps one to share between runs.
    fn check_file(&self, _path: &str) -> Option<&CheckFile<'_>> {
        None
    }
    /// Whether standard error shows colours when `--color` is not given.
    fn shows_color(&self) -> bool {
        false
    }
}

/// Runs FileCheck with `args` (without the program's name) and returns its exit code.
pub fn run(
    args: &[impl AsRef<str>],
    filecheck_opts: Option<&str>,
    host: &dyn Host,
    stdout: &mut Vec<u8>,
    stderr: &mut Vec<u8>,
) -> u8 {
    todo!()
}

/// A file's bytes, and its directives, found on first use. Threads can share it.
pub struct CheckFile<'a>(Cow<'a, [u8]>);

impl<'a> CheckFile<'a> {
    pub fn new(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self(bytes.into())
    }
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub check_file: Option<String>,
    pub input_file: Option<String>,
    /// `CHECK` unless the arguments name others.
    pub check_prefixes: Vec<String>,
    pub comment_prefixes: Vec<String>,
    pub implicit_check_not: Vec<String>,
    pub strict_whitespace: bool,
    pub match_full_lines: bool,
}

impl Options {
    pub fn parse(args: &[impl AsRef<str>], filecheck_opts: Option<&str>) -> Result<Self, Error> {
        todo!()
    }
}

/// A bad call or check file. Displays as FileCheck's message.
#[derive(Debug)]
pub struct Error(String);

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Next,
    Same,
    Not,
    Dag,
    Label,
    Empty,
    Count(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Check<'a> {
    /// Counted from 1.
    pub line: usize,
    pub prefix: &'a str,
    pub kind: Kind,
    /// Trimmed, with runs of blanks squeezed unless whitespace is strict.
    pub pattern: &'a [u8],
}

/// The checks that one set of options enables in a file.
pub struct Checks<'a>(Vec<Check<'a>>);

impl<'a> Checks<'a> {
    pub fn parse(file: &'a CheckFile<'_>, options: &'a Options) -> Result<Self, Error> {
        todo!()
    }
    /// In the file's order. Other methods name a check by its index here.
    pub fn as_slice(&self) -> &[Check<'a>] {
        &self.0
    }
    pub fn matcher(&self) -> Matcher<'_> {
        todo!()
    }
    /// FileCheck's verdict on `input`: it passes if there is no failure.
    pub fn verify(&self, input: &[u8]) -> Vec<Failure> {
        todo!()
    }
}

/// Matches single checks, and remembers the variables that they define.
pub struct Matcher<'a>(&'a Checks<'a>);

impl Matcher<'_> {
    /// Where the check's pattern first matches in `text`, which is raw output.
    pub fn find(&mut self, check: usize, text: &[u8]) -> Option<Range<usize>> {
        todo!()
    }
    /// The check's pattern with `[[@LINE-1]]` and defined variables filled in.
    pub fn expand(&self, check: usize) -> Vec<u8> {
        todo!()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// `None` for an `--implicit-check-not`.
    pub check: Option<usize>,
    pub kind: FailureKind,
    /// The line of the match, or where the search began. Counted from 1.
    pub input_line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    NotFound,
    WrongLine,
    Excluded,
    /// The pattern could not be used, as with an undefined variable.
    Invalid,
}
