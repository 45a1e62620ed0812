//! The process's own standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};

use amdlit_reports::text::printable;
use anyhow::Result;

/// Writes a command's whole output, and succeeds.
pub fn print(bytes: &[u8]) -> Result<bool> {
    amdlit_reports::print(|out| out.write_all(bytes))?;
    Ok(true)
}

/// Writes a line to standard error. Nobody is left to tell if that fails.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "amdlit: {}", printable(&message.to_string()));
}
