//! Reads files and streams up to a limit, and says what is wrong with one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use memchr::{memchr, memchr_iter, memmem};
use rustix::io::Errno;

/// The most that is read from one file, or kept of one program's output.
const MAX_STREAM_SIZE: usize = 256 << 20;

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let (file, size) = open(path)?;
    read_limited(file, size)
}

/// A file that is within the limit, and its size.
fn open(path: &Path) -> io::Result<(File, usize)> {
    let file = File::open(path)?;
    let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    check_size(size)?;
    Ok((file, size))
}

pub fn read_limited(reader: impl Read, expected_size: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_size);
    reader.take(MAX_STREAM_SIZE as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

/// Hands `take` a file, or standard input, through one small buffer.
pub fn read_in_pieces(path: Option<&Path>, take: &mut dyn FnMut(&[u8])) -> io::Result<()> {
    let mut reader: Box<dyn Read> = match path {
        Some(path) => Box::new(open(path)?.0),
        None => Box::new(io::stdin().lock()),
    };
    let (mut buffer, mut size) = (vec![0; 64 << 10], 0);
    loop {
        match reader.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => {
                size += length;
                check_size(size)?;
                take(&buffer[..length]);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

pub fn check_size(size: usize) -> io::Result<()> {
    if size <= MAX_STREAM_SIZE {
        return Ok(());
    }
    let message = format!("more than the limit of {} MiB of data", MAX_STREAM_SIZE >> 20);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
}

/// An I/O error as C programs word it, without Rust's "(os error 2)".
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

/// Whether the process or the system has run out of descriptors, processes or memory.
pub fn is_exhaustion(error: &io::Error) -> bool {
    matches!(
        Errno::from_io_error(error),
        Some(Errno::MFILE | Errno::NFILE | Errno::AGAIN | Errno::NOMEM)
    )
}

/// What about the way a file was saved could explain a failure.
pub fn encoding_hint(bytes: &[u8]) -> Option<String> {
    let zeros = |parity| bytes.iter().skip(parity).step_by(2).take(8).all(|&byte| byte == 0);
    let has_mark = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    if has_mark || (bytes.len() > 16 && zeros(0) != zeros(1)) {
        return Some("the file is UTF-16; save it as UTF-8".to_owned());
    }
    if memchr(0, bytes).is_some() {
        return Some("the file is binary: it contains NUL bytes".to_owned());
    }
    let at = memmem::find(bytes, "\u{a0}".as_bytes())?;
    let line = memchr_iter(b'\n', &bytes[..at]).count() + 1;
    Some(format!(
        "line {line} has a no-break space (U+00A0), which looks like a space but is not one"
    ))
}
