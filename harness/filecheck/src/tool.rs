//! FileCheck as a program.

use std::borrow::Cow;
use std::io;

use crate::canonical_text::CanonicalText;
use crate::check_file::CheckFile;
use crate::checks::Checks;
use crate::error::{Error, ErrorKind};
use crate::options::{DumpInput, Options, help};
use crate::report;

const SUCCESS: u8 = 0;
/// Also the code for arguments that cannot be parsed, as in every LLVM tool.
const MISMATCH: u8 = 1;
const BAD_CALL: u8 = 2;

/// The tool's access to files and standard input. Paths are as written in its arguments.
pub trait Host {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>>;

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>>;

    /// Hands `take` a file, or standard input for `-`, in pieces of any length. A host that reads
    /// into a small buffer saves the memory for a second copy of a large file.
    fn read_in_pieces(&self, path: &str, take: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        if path == "-" { self.stdin() } else { self.read(path) }.map(|bytes| take(&bytes))
    }

    /// The check file at `path`, if the host keeps one to share between runs.
    fn check_file(&self, _path: &str) -> Option<&CheckFile<'_>> {
        None
    }

    /// Whether standard error shows colours when `--color` is not given.
    fn shows_color(&self) -> bool {
        false
    }

    /// Asked now and then during long work. If true, the run fails at once.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Runs FileCheck with `args` (without the program's name) and returns its exit code.
pub fn run(
    args: &[impl AsRef<str>],
    filecheck_opts: Option<&str>,
    host: &dyn Host,
    stdout: &mut Vec<u8>,
    stderr: &mut Vec<u8>,
) -> u8 {
    let args: Vec<String> =
        args.iter().flat_map(|arg| expand_response_file(arg.as_ref(), host)).collect();
    let mut options = match Options::parse(&args, filecheck_opts) {
        Ok(options) => options,
        Err(error) => {
            stderr.extend(error.text);
            return MISMATCH;
        }
    };
    if options.help {
        stdout.extend(help(options.llvm).bytes());
    } else if options.version {
        let version = env!("CARGO_PKG_VERSION");
        stdout.extend(
            format!("amdlit FileCheck {version}, compatible with LLVM version {}\n", options.llvm)
                .bytes(),
        );
    } else if options.dump_input == DumpInput::Help {
        report::write_dump_help(&options, stdout);
    } else {
        options.color.get_or_insert_with(|| host.shows_color());
        return check(&options, &args, host, stderr).unwrap_or_else(|error| {
            stderr.extend(&error.text);
            match error.kind {
                ErrorKind::StrayBracket => MISMATCH,
                ErrorKind::Other => BAD_CALL,
            }
        });
    }
    SUCCESS
}

/// `@FILE` stands for the arguments in that file, if it can be read.
fn expand_response_file(arg: &str, host: &dyn Host) -> Vec<String> {
    let contents = arg.strip_prefix('@').and_then(|path| host.read(path).ok());
    let words = contents.and_then(|contents| shlex::split(&String::from_utf8_lossy(&contents)));
    words.unwrap_or_else(|| vec![arg.into()])
}

fn check(
    options: &Options,
    args: &[String],
    host: &dyn Host,
    stderr: &mut Vec<u8>,
) -> Result<u8, Error> {
    let path = options.check_file.as_deref().filter(|path| !path.is_empty());
    let path = path.ok_or_else(|| Error::new("<check-file> not specified"))?;
    options.validate()?;
    let text;
    let checks = match host.check_file(path) {
        Some(shared) => Checks::parse(shared, options)?,
        None => {
            text = read(host, "check", path, options)?;
            Checks::parse_once(&text, options)?
        }
    };

    let path = options.input_file.as_deref().unwrap_or("-");
    let input = read(host, "input", path, options)?;
    if input.is_empty() && !options.allow_empty {
        let name = if path == "-" { "<stdin>" } else { path };
        // A test runner adds `--llvm=N`, which the test's author did not write.
        let args: Vec<_> =
            args.iter().map(String::as_str).filter(|arg| !arg.starts_with("--llvm=")).collect();
        return Err(Error::new(format!(
            "FileCheck error: '{name}' is empty.\nFileCheck command line:  FileCheck {}",
            args.join(" ")
        )));
    }
    let events = checks
        .events(&input, &|| host.is_cancelled())
        .ok_or_else(|| Error::new("FileCheck: cancelled"))?;
    report::write(&checks, &input, &events, stderr);
    Ok(if events.iter().any(|event| event.failure().is_some()) { MISMATCH } else { SUCCESS })
}

fn read(
    host: &dyn Host,
    role: &str,
    path: &str,
    options: &Options,
) -> Result<CanonicalText, Error> {
    let mut text = CanonicalText::new(options.strict_whitespace);
    host.read_in_pieces(path, &mut |piece| text.push(piece)).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default();
        Error::new(format!("Could not open {role} file '{path}': {cause}"))
    })?;
    Ok(text)
}
