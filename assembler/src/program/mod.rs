//! Whole programs: statements, directives and the files that they become.

mod triple;

pub use triple::{Architecture, Os, Triple};
