//! Opens a command's redirections.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail};

use crate::syntax::Redirect;

/// Where an output stream goes.
#[derive(Clone)]
pub enum Sink {
    /// Down the pipe.
    Stdout,
    /// To the transcript.
    Stderr,
    File(Rc<File>, PathBuf),
}

pub struct Streams {
    pub stdin: Option<PathBuf>,
    pub stdout: Sink,
    pub stderr: Sink,
}

impl Streams {
    pub fn open(redirects: &[Redirect], directory: &Path) -> Result<Self> {
        let mut streams = Self { stdin: None, stdout: Sink::Stdout, stderr: Sink::Stderr };
        for Redirect { operator, target } in redirects {
            let path = directory.join(&target.text);
            match (operator.as_str(), target.text.as_str()) {
                ("<", _) => streams.stdin = Some(path),
                (">" | ">>", _) => streams.stdout = Sink::create(path, operator)?,
                ("2>" | "2>>", _) => streams.stderr = Sink::create(path, operator)?,
                ("2>&", "1") => streams.stderr = streams.stdout.clone(),
                ("2>&", "2") => {}
                ("&>" | ">&", _) => {
                    streams.stdout = Sink::create(path, operator)?;
                    streams.stderr = streams.stdout.clone();
                }
                _ => bail!("unsupported redirection '{operator}{target}'"),
            }
        }
        Ok(streams)
    }

    pub fn are_merged(&self) -> bool {
        match (&self.stdout, &self.stderr) {
            (Sink::File(one, _), Sink::File(other, _)) => Rc::ptr_eq(one, other),
            (one, other) => matches!((one, other), (Sink::Stdout, Sink::Stdout)),
        }
    }

    /// Sends a built-in's output on its way, and returns what stays in memory.
    ///
    /// Errors come first in a shared sink: LLVM's tools buffer only standard output.
    pub fn deliver(&self, stdout: Vec<u8>, stderr: Vec<u8>) -> Result<(Vec<u8>, Vec<u8>)> {
        let (mut piped, mut shown) = (Vec::new(), Vec::new());
        for (sink, bytes) in [(&self.stderr, stderr), (&self.stdout, stdout)] {
            match sink {
                Sink::Stdout if piped.is_empty() => piped = bytes,
                Sink::Stdout => piped.extend_from_slice(&bytes),
                Sink::Stderr => shown = bytes,
                Sink::File(file, path) => {
                    (&**file).write_all(&bytes).with_context(|| cannot_write(path))?
                }
            }
        }
        Ok((piped, shown))
    }
}

impl Sink {
    fn create(path: PathBuf, operator: &str) -> Result<Self> {
        let open = || -> io::Result<File> {
            if operator.ends_with(">>") {
                File::options().append(true).create(true).open(&path)
            } else {
                File::create(&path)
            }
        };
        let file = open().with_context(|| cannot_write(&path))?;
        Ok(Self::File(Rc::new(file), path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
