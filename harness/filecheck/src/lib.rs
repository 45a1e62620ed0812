//! Matches text against check files, as LLVM's FileCheck does.
//!
//! [`run`] is the whole tool. Below it, [`Checks`] holds the checks that some [`Options`] enable
//! in a [`CheckFile`]:
//!
//! ```
//! use amdlit_filecheck::{CheckFile, Checks, FailureKind, Options};
//!
//! let file = CheckFile::new(b"CHECK: mov [[REG:r[0-9]+]]\nCHECK-NEXT: ret [[REG]]\n");
//! let options = Options::default();
//! let checks = Checks::parse(&file, &options)?;
//!
//! assert!(checks.verify(b"mov r1\nret r1\n").is_empty());
//! let failures = checks.verify(b"mov r1\nret r2\n");
//! assert_eq!((failures[0].check, failures[0].kind), (Some(1), FailureKind::NotFound));
//! # Ok::<(), amdlit_filecheck::Error>(())
//! ```
//!
//! Nothing here prints, exits, reads the environment or keeps global state.

mod canonical_text;
mod check_file;
mod checks;
mod cursor;
mod defines;
mod directive;
mod error;
mod event;
mod fill;
mod input;
mod literals;
mod matcher;
mod message;
mod number_format;
mod numeric;
mod options;
mod pattern;
mod regex;
mod release;
mod report;
mod scan;
mod simd;
mod tails;
mod tool;
mod variables;
mod verify;
mod whitespace;

pub use check_file::{CheckFile, PossibleDirective};
pub use checks::Checks;
pub use directive::{Check, Kind, Prefixes};
pub use error::Error;
pub use event::{Failure, FailureKind};
pub use input::Input;
pub use matcher::Matcher;
pub use options::{DumpFilter, DumpInput, Options};
pub use release::Release;
pub use tool::{Host, run};
