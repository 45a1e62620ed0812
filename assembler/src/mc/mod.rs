//! The `llvm-mc` tool, as a function of arguments, input and output buffers.

mod options;

use std::borrow::Cow;
use std::io;

pub use options::{FileType, Options};

/// The world outside: files, standard input and the clock.
pub trait Host {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>>;

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>>;

    /// Writes the file that `-o` names. It is called once, and only after a run that succeeded.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes that file, if it is a regular one, after a run that failed.
    fn remove(&self, path: &str);

    /// Asked every few thousand statements. Once it is true, the run fails.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Runs llvm-mc with `args` (without the program's name) and returns its exit code.
pub fn run(
    args: &[impl AsRef<str>],
    host: &dyn Host,
    stdout: &mut Vec<u8>,
    stderr: &mut Vec<u8>,
) -> u8 {
    let _ = (args, host, stdout);
    stderr.extend_from_slice(b"llvm-mc: error: the assembler is not built yet\n");
    2
}

/// As [`run`] under `2>&1`: messages fall among the output where llvm-mc's buffering puts them.
pub fn run_merged(args: &[impl AsRef<str>], host: &dyn Host, output: &mut Vec<u8>) -> u8 {
    run(args, host, &mut Vec::new(), output)
}
