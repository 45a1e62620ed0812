//! amdlit's result model, with its renderings, baselines and gates.
//!
//! A run fills in [`Results`], and a [`Reporter`] does with them what the flags in
//! [`ReportArgs`] ask. Nothing here knows how a test is run, or what an instruction means.

mod anatomy;
mod atomic;
mod baseline;
mod cause;
pub mod conform;
pub mod coverage;
mod defect;
mod diagnosis;
mod diff;
mod document;
mod error;
pub mod explain;
mod file;
mod finding;
mod gate;
mod html;
pub mod json;
mod junit;
pub mod lint;
mod listing;
mod markdown;
mod merge;
mod mismatch;
mod model;
mod options;
mod outputs;
mod page;
mod palette;
mod pool;
mod progress;
mod report;
mod reporter;
mod tally;
mod terminal;
pub mod text;
pub mod triage;
mod unified_diff;
pub mod update;

pub use anatomy::{Anatomy, Field};
pub use atomic::{discard_drafts, write_atomically};
pub use baseline::Baseline;
pub use diagnosis::Diagnosis;
pub use document::{Document, FormatArgs};
pub use error::{Damage, Error};
pub use file::{Console, print, save};
pub use listing::{Listing, Spans};
pub use mismatch::{Bits, FieldPair, Kind, Mismatch};
pub use model::{Assembler, Code, Results, Root, RunResult, Shard, TestResult, Tool};
pub use options::ReportArgs;
pub use outputs::reserve_outputs;
use palette::Style;
pub use palette::{ColorArgs, Palette};
pub use pool::Pool;
pub use progress::Progress;
pub use reporter::Reporter;
