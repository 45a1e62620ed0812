//! Stored files and standard output, with errors that name them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::os::fd::AsFd;
use std::path::Path;

use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;

use crate::{Damage, Error, write_atomically};

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const BUFFER_SIZE: usize = 1 << 16;

pub type Reader = BufReader<Box<dyn Read>>;

/// Opens the text file at `path`, which may be packed with gzip or begin with a byte order mark.
pub fn open(path: &Path) -> Result<Reader, Error> {
    let unpack = || {
        let mut reader: Reader = BufReader::with_capacity(BUFFER_SIZE, Box::new(File::open(path)?));
        if reader.fill_buf()?.starts_with(GZIP_MAGIC) {
            reader = BufReader::with_capacity(BUFFER_SIZE, Box::new(MultiGzDecoder::new(reader)));
        }
        if reader.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
            reader.consume(BYTE_ORDER_MARK.len());
        }
        Ok(reader)
    };
    let reader = unpack().map_err(|cause| Error::Read { path: path.into(), cause })?;
    if reader.buffer().iter().take(4).any(|&byte| byte == 0) {
        let problem = "the file is UTF-16 or binary; save it as UTF-8".into();
        return Err(Error::Damaged { path: path.into(), damage: Damage { line: 1, problem } });
    }
    Ok(reader)
}

/// Parses the whole of a file that [`open`] can open.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Damage>) -> Result<T, Error> {
    let mut bytes = Vec::new();
    open(path)?
        .read_to_end(&mut bytes)
        .map_err(|cause| Error::Read { path: path.into(), cause })?;
    let parsed = parse(&String::from_utf8_lossy(&bytes));
    parsed.map_err(|damage| Error::Damaged { path: path.into(), damage })
}

/// Replaces the file at `path` with what `write` writes, or leaves it as it was. A file whose
/// name ends in `.gz` is packed.
pub fn save(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    let saved = if path.extension().is_some_and(|extension| extension == "gz") {
        write_atomically(path, |out| pack(out, write))
    } else {
        write_atomically(path, write)
    };
    saved.map_err(|cause| Error::Write { path: path.into(), cause })
}

/// Packs what `write` writes with gzip.
pub fn pack(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut packer =
        BufWriter::with_capacity(BUFFER_SIZE, GzEncoder::new(out, Compression::default()));
    write(&mut packer)?;
    packer.into_inner()?.finish().map(drop)
}

/// Writes to standard output. A reader that has left is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    Console::Stdout.print(write)
}

/// Where a command's text for people goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Console {
    Stdout,
    /// One of the command's files is standard output, and must not be mixed with other text.
    Stderr,
}

impl Console {
    /// A reader that has left is no error.
    pub fn print(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        let mut out = BufWriter::<Box<dyn Write>>::new(match self {
            // The standard library's handle would cut each write at its last line feed.
            Self::Stdout => Box::new(File::from(
                io::stdout().as_fd().try_clone_to_owned().map_err(Error::Print)?,
            )),
            Self::Stderr => Box::new(io::stderr().lock()),
        });
        match write(&mut out).and_then(|()| out.flush()) {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::Print(cause)),
            _ => Ok(()),
        }
    }
}
