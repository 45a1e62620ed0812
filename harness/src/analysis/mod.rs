//! Sets a test's statements, their expectations and their output against each other.
//!
//! [`statements`], [`expectation`] and [`output`] read those three. [`pairing`] shares the output
//! out among the statements, and [`alignment`] finds where each check holds. [`mismatch`] explains
//! a failed RUN line from that, and [`recording`] offers it to the tools that edit or convert tests.

pub mod alignment;
pub mod anatomy;
pub mod cases;
pub mod check_counts;
pub mod dead_checks;
pub mod expectation;
pub mod invocation;
pub mod listing;
pub mod message;
pub mod mismatch;
pub mod output;
pub mod pairing;
pub mod recording;
pub mod replay;
pub mod statements;
pub mod vector;
