//! Sets a test's statements, their expectations and their output against each other.

pub mod anatomy;
pub mod check_counts;
pub mod dead_checks;
pub mod mismatch;
pub mod pairing;
pub mod trial;
