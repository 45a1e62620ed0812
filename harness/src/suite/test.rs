//! One test's file, and the settings that it runs under.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use amdlit_reports::write_atomically;
use anyhow::{Context, Result, ensure};

use crate::config::Config;
use crate::input::read_file;

#[derive(Clone, Debug)]
pub struct Test {
    /// lit's name for it: `suite :: folder/file.s`.
    pub name: String,
    /// As the user would type it.
    pub path: PathBuf,
    pub absolute_path: PathBuf,
    pub size: u64,
    pub config: Arc<Config>,
    /// Why it cannot be read, if the search already showed that.
    pub problem: Option<String>,
}

impl Test {
    /// Whether `name` is the test's full name, its path in its suite or its path.
    pub fn is_called(&self, name: &str) -> bool {
        let in_suite = self.name.split_once(" :: ").map(|(_, path)| path);
        self.name == name || in_suite == Some(name) || self.path == Path::new(name)
    }

    /// Replaces the text `old` with `new`, unless someone has changed it meanwhile.
    pub fn rewrite(&self, old: &[u8], new: &[u8]) -> Result<()> {
        ensure!(read_file(&self.absolute_path)? == old, "it changed while it ran");
        write_atomically(&self.absolute_path, |file| file.write_all(new)).context("cannot write it")
    }

    /// Says on standard error why a command passes over the test.
    pub fn complain(&self, error: &anyhow::Error) {
        crate::warn(format_args!("error: {}: {error:#}", self.path.display()));
    }
}
