//! A test's file, read once for all its RUN lines and tools.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use amdlit_filecheck::CheckFile;
use anyhow::{Context, Result};
use bytes::Bytes;

use crate::input::read_file;

pub struct Source {
    /// As `%s` spells it.
    path: PathBuf,
    file: CheckFile<'static>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read_file(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::new(path, bytes))
    }

    pub fn new(path: &Path, bytes: Vec<u8>) -> Self {
        Self { path: path.to_string_lossy().into_owned().into(), file: CheckFile::new(bytes) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.path.as_os_str() == path.as_os_str()
    }

    pub fn bytes(&self) -> &[u8] {
        self.file.bytes()
    }

    pub fn check_file(&self) -> &CheckFile<'static> {
        &self.file
    }

    /// The bytes, without a copy.
    pub fn share(self: &Arc<Self>) -> Bytes {
        struct Owner(Arc<Source>);
        impl AsRef<[u8]> for Owner {
            fn as_ref(&self) -> &[u8] {
                self.0.bytes()
            }
        }
        Bytes::from_owner(Owner(Arc::clone(self)))
    }
}
