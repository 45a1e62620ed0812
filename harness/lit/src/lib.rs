//! Finds and runs tests as LLVM's lit does.
//!
//! [`suite`] finds the tests and their [`config`], [`script`] parses each, and [`run`] takes its
//! RUN lines through the [`shell`] to a verdict. lit's own commands are in [`builtins`]; any other
//! tool that is to run in this process comes from a [`builtins::Toolbox`].

pub mod builtins;
pub mod config;
pub mod input;
pub mod panic;
pub mod run;
pub mod scratch;
pub mod script;
pub mod shell;
pub mod source;
pub mod suite;
pub mod syntax;
mod test;

pub use test::Test;

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
