//! All that a run may ask of the world outside.

use std::borrow::Cow;
use std::io;

use crate::diagnostic::Departure;

/// Files, standard input and output, and the clock.
pub trait Host {
    /// An error of the kind `FileTooLarge` ends the run, where others make an included file missing.
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>>;

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>>;

    /// Writes the file that `-o` names. It is called once, and only after a run that succeeded.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes that file, if it is a regular one, after a run that failed.
    fn remove(&self, path: &str);

    /// Offers the start of standard output while the run goes on. False leaves it for the end.
    fn take_text(&self, _text: &[u8]) -> bool {
        false
    }

    /// Told of each statement or encoding that is not treated as LLVM treats it, with its file and
    /// line. Inside a macro, the line is that of the outermost call.
    fn departed(&self, _departure: Departure, _file: &str, _line: usize) {}

    /// Asked every few hundred statements. Once it is true, the run fails.
    fn is_cancelled(&self) -> bool {
        false
    }
}
