//! The run's temporary folder, which holds a working directory for each test.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{env, fs, thread};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use tempfile::TempDir;

use crate::config::Config;
use crate::shell;
use crate::tools::LINK_NAMES;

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

    /// Has Ctrl-C and SIGTERM first end the tests' processes, and remove the folder and any drafts.
    pub fn clean_up_on_signal(&self) -> Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM])?;
        let folder = (!self.is_kept).then(|| self.path().to_owned());
        thread::Builder::new().spawn(move || {
            let signal = signals.forever().next().unwrap_or(SIGTERM);
            shell::interrupt();
            amdlit_reports::discard_drafts();
            let _ = folder.map(fs::remove_dir_all);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        })?;
        Ok(())
    }

    /// Removes the folder now, though a built-in that timed out may still hold it.
    pub(super) fn remove(&self) {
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
        self.path.join("Output").join(name)
    }

    pub fn create(&self) -> Result<()> {
        if !self.exists.load(Ordering::Acquire) {
            let made = fs::create_dir_all(self.path.join("Output"));
            made.with_context(|| format!("cannot make {}", self.path.display()))?;
            self.exists.store(true, Ordering::Release);
        }
        Ok(())
    }

    /// A folder for PATH, in which each tool's name leads to what a RUN line would run.
    pub fn tool_links(&self, config: &Config) -> Result<PathBuf> {
        let folder = self.path.join(".tools");
        if fs::create_dir(&folder).is_ok() {
            let this = env::current_exe()?;
            let builtins = LINK_NAMES.iter().filter(|&&name| !config.tools.contains_key(name));
            let outside = config.tools.iter().map(|(name, program)| (name.as_str(), program));
            for (name, program) in builtins.map(|&name| (name, &this)).chain(outside) {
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
            // Whatever stays goes with the run's folder.
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}
