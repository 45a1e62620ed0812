//! Refuses, before anything runs, to write an output over a file that the user would miss.
//!
//! A forgotten file name, as in `--html tests/*.s`, makes an output of a file that is in no list
//! of inputs. So a file is judged by its name and contents.

use std::collections::HashSet;
use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::atomic::{is_stream, require_writable, stream_at};
use crate::{Baseline, Console, Error, file};

/// No test is larger.
const MAX_TEST_SIZE: u64 = 256 << 20;
/// How much of a file shows whether amdlit wrote it.
const START_SIZE: u64 = 256;
/// How amdlit's own reports begin. They quote RUN lines, but are no tests.
const REPORT_STARTS: [&str; 5] = ["{\"", "{\n", "<?xml", "<!DOCTYPE html", "## amdlit"];
/// `.txt` is missing, because people also give that suffix to their reports.
const TEST_SUFFIXES: [&str; 4] = ["s", "test", "ll", "mir"];
/// A file with another suffix may be one that a test reads, such as `a.check`.
const REPORT_SUFFIXES: [&str; 11] =
    ["", "html", "htm", "json", "jsonl", "gz", "xml", "md", "txt", "log", "out"];
const CONFIGURATION_STARTS: [&str; 4] = ["amdlit.toml", "lit.cfg", "lit.local.cfg", "lit.site.cfg"];

/// Checks that a command may write each of `outputs`, and says where its other text should go.
pub fn reserve_outputs(
    outputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<Console, Error> {
    let mut reserved = Outputs::default();
    outputs.into_iter().try_for_each(|path| reserved.add_report(path.as_ref()))?;
    Ok(reserved.console())
}

/// The files that one call writes.
#[derive(Default)]
pub struct Outputs {
    places: HashSet<PathBuf>,
    takes_stdout: bool,
}

impl Outputs {
    pub fn add_report(&mut self, path: &Path) -> Result<(), Error> {
        self.add(path)?;
        match precious_contents(path) {
            Some(what) => Err(Error::Precious { path: path.into(), what }),
            None => Ok(()),
        }
    }

    /// Adds a file whose present contents the caller checks.
    pub fn add(&mut self, path: &Path) -> Result<(), Error> {
        if path == Path::new("/dev/null") {
            return Ok(());
        }
        let is_stdout = stream_at(path, io::stdout()).is_some();
        if !self.places.insert(place_of(path)) || is_stdout && self.takes_stdout {
            return Err(Error::Precious { path: path.into(), what: "another output of this call" });
        }
        self.takes_stdout |= is_stdout;
        if is_stream(path) {
            return Ok(());
        }
        require_writable(path).map_err(|cause| Error::Write { path: path.into(), cause })
    }

    /// Refuses to replace one of `inputs`, which are `what`.
    pub fn spare<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a Path>,
        what: &'static str,
    ) -> Result<(), Error> {
        // Resolving each input is only worth it if its name is that of an output.
        let names: HashSet<_> = self.places.iter().map(|place| place.file_name()).collect();
        let is_output = |input: &&Path| {
            names.contains(&input.file_name()) && self.places.contains(&place_of(input))
        };
        match inputs.into_iter().find(is_output) {
            Some(path) => Err(Error::Precious { path: path.into(), what }),
            None => Ok(()),
        }
    }

    pub fn console(&self) -> Console {
        if self.takes_stdout && !io::stdout().is_terminal() {
            Console::Stderr
        } else {
            Console::Stdout
        }
    }
}

/// Makes an empty file with a name such as `results.a1B2c3.xml` for `results.xml`, as lit does.
pub fn unique_name(path: &Path) -> Result<PathBuf, Error> {
    let prefix = format!("{}.", path.file_stem().unwrap_or_default().display());
    let suffix =
        path.extension().map(|suffix| format!(".{}", suffix.display())).unwrap_or_default();
    let make = || {
        let mut builder = tempfile::Builder::new();
        let builder = builder.prefix(&prefix).suffix(&suffix);
        let file =
            builder.make_in(path.parent().unwrap_or(path), |path| fs::File::create_new(path))?;
        Ok(file.keep()?.1)
    };
    make().map_err(|cause| Error::Write { path: path.into(), cause })
}

/// The one spelling of `path`, which need not exist yet.
fn place_of(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.into())
}

pub fn holds_json(path: &Path) -> bool {
    !is_stream(path) && file::open(path).is_ok_and(|reader| reader.buffer().starts_with(b"{"))
}

/// What the file at `path` is, if no report may replace it.
fn precious_contents(path: &Path) -> Option<&'static str> {
    if is_stream(path) || fs::metadata(path).ok()?.len() == 0 {
        return None;
    }
    let mut bytes = Vec::new();
    if let Ok(mut reader) = file::open(path) {
        // A file that cannot be read to its end is judged by its name and as much as there is.
        let _ = reader.by_ref().take(START_SIZE).read_to_end(&mut bytes);
        if REPORT_STARTS.iter().any(|start| bytes.starts_with(start.as_bytes())) {
            return None;
        }
        let _ = reader.take(MAX_TEST_SIZE).read_to_end(&mut bytes);
    }
    let (text, place) = (String::from_utf8_lossy(&bytes), place_of(path));
    let name = place.file_name()?.to_string_lossy();
    let suffix = place.extension().unwrap_or_default();
    if Baseline::is_recognized(&text) {
        Some("a baseline")
    } else if CONFIGURATION_STARTS.iter().any(|start| name.starts_with(start)) {
        Some("a configuration")
    } else if text.contains("RUN:") || TEST_SUFFIXES.iter().any(|&known| suffix == known) {
        Some("a test")
    } else if text.starts_with("#!") || text.starts_with("\x7fELF") {
        Some("a program")
    } else if text.lines().any(is_option) {
        Some("a file of arguments")
    } else {
        REPORT_SUFFIXES.iter().all(|&known| suffix != known).then_some("not a report")
    }
}

/// Whether a line is like those of an `@FILE`.
fn is_option(line: &str) -> bool {
    let name = line.strip_prefix("--").or(line.strip_prefix('-'));
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()))
}
