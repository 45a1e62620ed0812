//! What the commands that edit or convert tests do with a test's file.

use amdlit_lit::Test;
use amdlit_lit::input::read_file;
use amdlit_reports::write_atomically;
use anyhow::{Context, Result, ensure};

/// Replaces the text `old` with `new`, unless someone has changed it meanwhile.
pub fn rewrite(test: &Test, old: &[u8], new: &[u8]) -> Result<()> {
    ensure!(read_file(&test.absolute_path)? == old, "it changed while it ran");
    write_atomically(&test.absolute_path, |file| file.write_all(new)).context("cannot write it")
}

/// Says on standard error why a command passes over the test.
pub fn complain(test: &Test, error: &anyhow::Error) {
    crate::warn(format_args!("error: {}: {error:#}", test.path.display()));
}
