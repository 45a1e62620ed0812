//! amdlit's result model, with its renderings, baselines and gates.
//!
//! A run fills in [`Results`], and a [`Reporter`] does with them what the flags in
//! [`ReportArgs`] ask. Nothing here knows how a test is run, or what an instruction means.

mod anatomy;
mod atomic;
mod baseline;
mod cause;
pub mod coverage;
mod diff;
mod document;
mod file;
mod finding;
mod gate;
mod html;
pub mod json;
mod junit;
pub mod lint;
mod listing;
mod markdown;
mod mismatch;
mod model;
mod options;
mod progress;
mod reporter;
mod tally;
mod terminal;
pub mod text;
pub mod triage;
pub mod update;

use std::io;
use std::path::PathBuf;

pub use anatomy::{Anatomy, Field};
pub use atomic::{discard_drafts, write_atomically};
pub use baseline::Baseline;
pub use document::{Document, FormatArgs};
pub use file::{print, save};
pub use listing::Listing;
pub use mismatch::{Bits, FieldPair, Kind, Mismatch};
pub use model::{Code, Results, Root, RunResult, TestResult, Tool};
pub use options::ReportArgs;
pub use progress::Progress;
pub use reporter::Reporter;
use terminal::Style;
pub use terminal::{ColorArgs, Palette};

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
    #[error("{0}\n--write-baseline keeps parts of the old file, so mend or delete it")]
    Unreplaceable(Box<Error>),
}

/// What is wrong with a baseline or result file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    pub problem: String,
}
