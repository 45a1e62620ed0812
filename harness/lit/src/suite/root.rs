//! The paths that a command line names.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::config::FILE_NAME;
use crate::config::llvm_tree::LitFiles;

/// A path from the command line.
pub struct Root<'a> {
    pub typed: &'a Path,
    /// With the links in its folders resolved. It need not exist: lit maps the paths
    /// of a build tree to those of its sources.
    pub absolute: PathBuf,
}

impl<'a> Root<'a> {
    pub fn new(typed: &'a Path) -> Result<Self> {
        let resolve = || -> io::Result<PathBuf> {
            let path = std::path::absolute(typed)?;
            let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path);
            let rest = path.strip_prefix(folder).unwrap_or(&path);
            Ok(folder.canonicalize()?.components().chain(rest.components()).collect())
        };
        let absolute = resolve().with_context(|| format!("cannot read '{}'", typed.display()))?;
        Ok(Self { typed, absolute })
    }

    /// `path` as it continues what the user typed, if it is under this root.
    pub fn spell(&self, path: &Path) -> Option<PathBuf> {
        let rest = path.strip_prefix(&self.absolute).ok()?;
        Some(if rest.as_os_str().is_empty() { self.typed.into() } else { self.typed.join(rest) })
    }

    /// The path itself, or the folder that holds it.
    pub fn folder(&self) -> &Path {
        let path = self.absolute.as_path();
        if path.is_dir() { path } else { path.parent().unwrap_or(path) }
    }

    /// The folders around the path that have an `amdlit.toml`, innermost first.
    pub fn configured_folders(&self) -> Vec<&Path> {
        self.folder().ancestors().filter(|folder| has_config_file(folder)).collect()
    }

    /// The innermost folder around the path that has a lit configuration.
    pub fn lit_folder(&self) -> Option<(&Path, LitFiles)> {
        self.folder().ancestors().find_map(|folder| Some((folder, LitFiles::in_folder(folder)?)))
    }
}

pub fn has_config_file(folder: &Path) -> bool {
    folder.join(FILE_NAME).symlink_metadata().is_ok()
}
