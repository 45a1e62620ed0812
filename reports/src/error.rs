//! What can go wrong with a file that is read or written.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Print(io::Error),
    #[error("{}:{}: {}", path.display(), damage.line, damage.problem)]
    Damaged { path: PathBuf, damage: Damage },
    #[error("refusing to replace {}, which is {what}", path.display())]
    Precious { path: PathBuf, what: &'static str },
    #[error("{0}\n--write-baseline keeps parts of the old file, so mend or delete it")]
    Unreplaceable(Box<Error>),
}

/// What is wrong with a baseline or result file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    pub problem: String,
}
