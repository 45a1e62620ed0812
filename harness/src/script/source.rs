//! A test's file, read once for all its RUN lines and tools.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use amdlit_filecheck::CheckFile;
use anyhow::{Context, Result};
use bytes::Bytes;
use memchr::{memchr, memchr_iter, memmem};

use crate::tools::read_file;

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

/// What about the way a file was saved could explain a failure.
pub fn oddity(bytes: &[u8]) -> Option<String> {
    let zeros = |parity| bytes.iter().skip(parity).step_by(2).take(8).all(|&byte| byte == 0);
    let has_mark = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    if has_mark || (bytes.len() > 16 && zeros(0) != zeros(1)) {
        return Some("the file is UTF-16; save it as UTF-8".to_owned());
    }
    if memchr(0, bytes).is_some() {
        return Some("the file is binary: it contains NUL bytes".to_owned());
    }
    let at = memmem::find(bytes, "\u{a0}".as_bytes())?;
    let line = memchr_iter(b'\n', &bytes[..at]).count() + 1;
    Some(format!(
        "line {line} has a no-break space (U+00A0), which looks like a space but is not one"
    ))
}
