//! Lets the built-in llvm-mc run on given text, apart from any file.

use std::borrow::Cow;
use std::io;

use amdlit_assembler::mc::Host;

/// Gives its text as every input, and writes nothing.
pub struct InMemory<'a>(pub &'a [u8]);

impl Host for InMemory<'_> {
    fn read(&self, _: &str) -> io::Result<Cow<'_, [u8]>> {
        self.stdin()
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.0.into())
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, _: &str) {}
}
