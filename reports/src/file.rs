//! Stored files and standard output, with errors that name them.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::{Damage, Error, write_atomically};

/// Parses the text file at `path`, which may begin with a byte order mark.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Damage>) -> Result<T, Error> {
    let bytes = fs::read(path).map_err(|cause| Error::Read { path: path.into(), cause })?;
    let parsed = if bytes.iter().take(4).any(|&byte| byte == 0) {
        let problem = "the file is UTF-16 or binary; save it as UTF-8".into();
        Err(Damage { line: 1, problem })
    } else {
        parse(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'))
    };
    parsed.map_err(|damage| Error::Damaged { path: path.into(), damage })
}

/// Replaces the file at `path` with what `write` writes, or leaves it as it was.
pub fn save(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    write_atomically(path, write).map_err(|cause| Error::Write { path: path.into(), cause })
}

/// Writes to standard output. A reader that has left is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::Print(cause)),
        _ => Ok(()),
    }
}
