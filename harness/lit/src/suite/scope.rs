//! The settings of one folder, while the search is in it.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::Search;
use crate::builtins::Toolbox;
use crate::config::Config;
use crate::config::llvm_tree::{self, LitFiles};

const DEFAULT_SUFFIXES: [&str; 3] = [".s", ".txt", ".test"];

#[derive(Clone)]
pub struct Scope {
    /// Before the command line's overrides, for a subfolder to refine.
    pub inherited: Config,
    /// The suffixes of the source tree that holds the folder.
    tree_suffixes: Option<Vec<String>>,
    /// Whether an `amdlit.toml` applies, which makes Python configurations give way.
    has_config_file: bool,
}

impl Scope {
    pub fn new(search: &Search, folder: &Path) -> Self {
        let mut inherited = search.defaults.clone();
        inherited.tree_release = llvm_tree::release_around(folder);
        Self { inherited, tree_suffixes: None, has_config_file: false }
    }

    /// Applies the `amdlit.toml` in `folder`.
    pub fn refine(&mut self, folder: &Path) -> Result<()> {
        self.inherited = self.inherited.refined(folder)?;
        self.has_config_file = true;
        Ok(())
    }

    /// Takes note of a folder's lit files, and returns whether its tests are lit's to find.
    pub fn meet(&mut self, files: &LitFiles, search: &Search) -> bool {
        if let LitFiles::Unbuilt { suffixes: Some(suffixes), .. } = files {
            self.tree_suffixes = Some(suffixes.clone());
        }
        let has_build = search.overrides.build_dir.is_some() || self.inherited.build_dir.is_some();
        let can_load = matches!(files, LitFiles::Suite) && !self.has_config_file;
        search.uses_lit_config && (has_build || can_load)
    }

    /// The settings so far, with the build that they are to run under.
    pub fn with_build(&self, search: &Search) -> Result<Config> {
        let mut config = self.inherited.clone();
        if let Some(build) = search.overrides.build_dir.as_ref().or(config.build_dir.as_ref()) {
            let found = build.canonicalize();
            config.build_dir =
                Some(found.with_context(|| format!("cannot find the build {}", build.display()))?);
        }
        Ok(config)
    }

    /// The settings of the tests in `folder`.
    pub fn finish(&self, search: &Search, folder: &Path) -> Result<Arc<Config>> {
        let mut config = self.with_build(search)?;
        if let Some(build) = config.build_dir.clone() {
            let tools = build.join("bin");
            ensure!(tools.is_dir(), "{} is no build: it has no folder bin", build.display());
            config.prepend_to_path(std::slice::from_ref(&tools));
            config.lit.tools_dir = Some(tools);
        }
        let tested = tested_helper(folder, &*config.toolbox);
        Ok(Arc::new(config.finished(&search.overrides, tested)))
    }

    pub fn has_test_suffix(&self, file_name: &OsStr) -> bool {
        let ends = |suffix: &str| file_name.as_encoded_bytes().ends_with(suffix.as_bytes());
        match self.inherited.suffixes.as_ref().or(self.tree_suffixes.as_ref()) {
            Some(suffixes) => suffixes.iter().any(|suffix| ends(suffix)),
            None if self.inherited.tree_release.is_some() => {
                llvm_tree::SUFFIXES.into_iter().any(ends)
            }
            None => DEFAULT_SUFFIXES.into_iter().any(ends),
        }
    }
}

/// The helper that the tests in `folder` are about. LLVM keeps those in a folder of its name.
pub fn tested_helper(folder: &Path, toolbox: &dyn Toolbox) -> Option<&'static str> {
    let helper = |name: &OsStr| toolbox.helpers().iter().copied().find(|&helper| name == helper);
    folder.iter().rev().find_map(helper)
}
