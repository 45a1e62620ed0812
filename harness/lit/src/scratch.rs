//! The run's temporary folder, which holds a working directory for each test.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// The folder of `%t`, within a working directory.
pub(crate) const OUTPUT: &str = "Output";

pub struct Scratch {
    folder: TempDir,
    is_kept: bool,
    work_dirs: AtomicUsize,
}

impl Scratch {
    pub fn new(is_kept: bool) -> Result<Arc<Self>> {
        let folder = tempfile::Builder::new().prefix("amdlit-").disable_cleanup(is_kept).tempdir();
        Ok(Arc::new(Self {
            folder: folder
                .context("cannot make a temporary folder (set TMPDIR to a writable one)")?,
            is_kept,
            work_dirs: AtomicUsize::new(0),
        }))
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A folder that no other script has.
    pub fn work_dir(self: &Arc<Self>) -> WorkDir {
        let number = self.work_dirs.fetch_add(1, Ordering::Relaxed);
        WorkDir {
            path: self.path().join(format!("test{number}")),
            exists: AtomicBool::new(false),
            scratch: Arc::clone(self),
        }
    }

    /// Removes the folder now, though a built-in that timed out may still hold it.
    pub fn remove(&self) {
        if !self.is_kept {
            let _ = fs::remove_dir_all(self.path());
        }
    }
}

/// One test's working directory. It is made on first use, and removed when dropped.
pub struct WorkDir {
    path: PathBuf,
    exists: AtomicBool,
    scratch: Arc<Scratch>,
}

impl WorkDir {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What `%t` is for the test at `source`.
    pub fn temporary(&self, source: &Path) -> PathBuf {
        let mut name = source.file_name().unwrap_or_default().to_owned();
        name.push(".tmp");
        self.path.join(OUTPUT).join(name)
    }

    /// Makes the folder, the `directory` in which the test starts, and if asked that of `%t`.
    pub fn create(&self, directory: &Path, with_output: bool) -> Result<()> {
        if !self.exists.load(Ordering::Acquire) {
            let output = with_output.then(|| self.path.join(OUTPUT));
            let own = (directory != self.path).then_some(directory);
            for folder in [Some(&*self.path), output.as_deref(), own].into_iter().flatten() {
                let made = fs::create_dir_all(folder);
                made.with_context(|| format!("cannot make {}", folder.display()))?;
            }
            self.exists.store(true, Ordering::Release);
        }
        Ok(())
    }

    /// A folder for PATH, in which each name leads to its program.
    pub(crate) fn tool_links(&self, links: BTreeMap<&str, PathBuf>) -> Result<PathBuf> {
        // A script that changes PATH may need several such folders.
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(&links);
        let folder = self.path.join(format!(".tools-{key:x}"));
        if fs::create_dir(&folder).is_ok() {
            for (name, program) in links {
                let link = folder.join(name);
                symlink(program, &link)
                    .with_context(|| format!("cannot make {}", link.display()))?;
            }
        }
        Ok(folder)
    }
}

impl Drop for WorkDir {
    fn drop(&mut self) {
        if *self.exists.get_mut() && !self.scratch.is_kept {
            // It is mostly empty. Whatever stays goes with the run's folder.
            let _ = fs::remove_dir(&self.path).or_else(|_| fs::remove_dir_all(&self.path));
        }
    }
}
