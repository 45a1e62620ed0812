//! A test's file, with the work that the built-ins share between its RUN lines.

use std::path::Path;

use amdlit_filecheck::CheckFile;
use amdlit_lit::source::{Contents, Source};

use super::assemblies::Assemblies;

struct TestFile {
    check_file: CheckFile<'static>,
    assemblies: Assemblies,
}

impl Contents for TestFile {
    fn bytes(&self) -> &[u8] {
        self.check_file.bytes()
    }
}

pub fn new(bytes: Vec<u8>) -> Box<dyn Contents> {
    Box::new(TestFile { check_file: CheckFile::new(bytes), assemblies: Assemblies::default() })
}

/// A test at `path` with these bytes, as if it had been read.
pub fn source(path: &Path, bytes: Vec<u8>) -> Source {
    Source::new(path, new(bytes))
}

/// The file as FileCheck sees it. It is searched for checks once for all RUN lines.
pub fn check_file(source: &Source) -> &CheckFile<'static> {
    &test_file(source).check_file
}

pub fn assemblies(source: &Source) -> &Assemblies {
    &test_file(source).assemblies
}

fn test_file(source: &Source) -> &TestFile {
    source.contents().expect("every test is read through the toolbox")
}
