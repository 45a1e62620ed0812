//! Sets a test's statements, their expectations and their output against each other.

pub mod mismatch;
pub mod pairing;
pub mod trial;
