//! A test's file, read once for all its RUN lines and tools.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytes::Bytes;

/// A file's bytes, with whatever a tool wants to remember about them between its calls.
pub trait Contents: Any + Send + Sync {
    fn bytes(&self) -> &[u8];
}

impl Contents for Vec<u8> {
    fn bytes(&self) -> &[u8] {
        self
    }
}

pub struct Source {
    /// As `%s` spells it.
    path: PathBuf,
    contents: Box<dyn Contents>,
}

impl Source {
    pub fn new(path: &Path, contents: Box<dyn Contents>) -> Self {
        Self { path: path.to_string_lossy().into_owned().into(), contents }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.path.as_os_str() == path.as_os_str()
    }

    pub fn bytes(&self) -> &[u8] {
        self.contents.bytes()
    }

    /// The contents, if they were made as a `T`.
    pub fn contents<T: Contents>(&self) -> Option<&T> {
        (&*self.contents as &dyn Any).downcast_ref()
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
