//! The `llvm-mc` tool, as a function of arguments, input and output buffers.

mod options;
mod settings;

use std::borrow::Cow;
use std::io;

pub use options::Options;

pub use crate::program::FileType;
use crate::program::{self, ByteSyntax, Files, Source, Transcript, append};

/// The world outside: files, standard input and the clock.
pub trait Host {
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

    /// Asked every few hundred statements. Once it is true, the run fails.
    fn is_cancelled(&self) -> bool {
        false
    }
}

struct HostFiles<'a> {
    host: &'a dyn Host,
    lists_to_stdout: bool,
}

impl Files for HostFiles<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        self.host.read(path)
    }

    fn take_text(&self, text: &[u8]) -> bool {
        self.lists_to_stdout && self.host.take_text(text)
    }

    fn is_cancelled(&self) -> bool {
        self.host.is_cancelled()
    }
}

/// Runs llvm-mc with `args` (without the program's name) and returns its exit code.
pub fn run(
    args: &[impl AsRef<str>],
    host: &dyn Host,
    stdout: &mut Vec<u8>,
    stderr: &mut Vec<u8>,
) -> u8 {
    let transcript = transcribe(Options::parse(args), host, stdout);
    append(stdout, transcript.output);
    append(stderr, transcript.messages);
    transcript.failed.into()
}

/// As [`run`] under `2>&1`: messages fall among the output where llvm-mc's buffering puts them.
pub fn run_merged(args: &[impl AsRef<str>], host: &dyn Host, output: &mut Vec<u8>) -> u8 {
    let transcript = transcribe(Options::parse(args), host, output);
    let code = transcript.failed.into();
    append(output, transcript.merged());
    code
}

/// Runs the tool. The transcript's output is what is left for `stdout`.
fn transcribe(
    options: Result<Options, String>,
    host: &dyn Host,
    stdout: &mut Vec<u8>,
) -> Transcript {
    let mut transcript = Transcript::default();
    if stdout.is_empty() {
        std::mem::swap(&mut transcript.output, stdout);
    }
    if let Err(message) = options.and_then(|options| translate(&options, host, &mut transcript)) {
        transcript.message().extend(message.bytes());
        transcript.failed = true;
    }
    stdout.append(&mut transcript.printed);
    transcript
}

fn translate(
    options: &Options,
    host: &dyn Host,
    transcript: &mut Transcript,
) -> Result<(), String> {
    if let Some(what) = options.unsupported() {
        return Err(format!("llvm-mc: error: {what} is not supported by this assembler\n"));
    }
    let triple = options.triple().ok_or_else(|| options.unknown_target())?;
    let name = options.input.as_deref();
    let text = name.map_or_else(|| host.stdin(), |name| host.read(name));
    let text = text.map_err(|error| {
        format!("llvm-mc: error: {}: {}\n", name.unwrap_or("-"), reason(&error))
    })?;
    let source = Source { name: name.unwrap_or("<stdin>"), text: &text };
    let settings = options.settings(triple, transcript.message())?;
    let lists_to_stdout = options.output.is_none() && settings.file_type == FileType::Text;
    let files = HostFiles { host, lists_to_stdout };
    if !options.disassemble {
        program::assemble(source, &settings, &files, transcript);
    } else if settings.target.since(crate::target::Generation::Gfx8) {
        let syntax = if options.raw_hex { ByteSyntax::HexPairs } else { ByteSyntax::Numbers };
        program::disassemble(source, syntax, &settings, &files, transcript);
    } else {
        transcript.fail("LLVM ERROR: disassembly not yet supported for subtarget");
    }
    let Some(path) = &options.output else {
        return Ok(());
    };
    let output = transcript.take_output();
    if transcript.failed {
        host.remove(path);
        return Ok(());
    }
    host.write(path, &output).map_err(|error| format!("error: {path}: {}\n", reason(&error)))
}

/// The system's words for an error, without its number.
fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}
