//! One test's file, and the settings that it runs under.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::config::Config;
use crate::input::read_file;
use crate::source::Source;

#[derive(Clone, Debug)]
pub struct Test {
    /// lit's name for it: `suite :: folder/file.s`.
    pub name: String,
    /// As the user would type it.
    pub path: PathBuf,
    pub absolute_path: PathBuf,
    /// The path that finds the test's configuration, if `path` does not: one in a build tree.
    pub build_path: Option<PathBuf>,
    /// Where its commands start, if that is not a temporary folder.
    pub directory: Option<PathBuf>,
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

    pub fn read(&self) -> Result<Source> {
        let path = &self.absolute_path;
        let bytes = read_file(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Source::new(path, self.config.toolbox.contents(bytes)))
    }
}
