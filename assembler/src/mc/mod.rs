//! The `llvm-mc` tool, as a function of arguments, input and output buffers.

mod help;
mod options;
mod settings;
mod unsupported;

use std::io;

pub use help::gpus_and_features;
pub use options::Options;

use crate::program::{self, ByteSyntax, Source, append};
pub use crate::program::{FileType, Host, Transcript};
use crate::target::Feature;

/// Runs llvm-mc with `args` (without the program's name) and returns its exit code.
pub fn run(
    args: &[impl AsRef<str>],
    host: &dyn Host,
    stdout: &mut Vec<u8>,
    stderr: &mut Vec<u8>,
) -> u8 {
    let transcript = transcribe(Options::parse(args), host, Streams::Apart, stdout);
    append(stdout, transcript.output);
    append(stderr, transcript.messages);
    transcript.failed.into()
}

/// As [`run`] under `2>&1`: messages fall among the output where llvm-mc's buffering puts them.
pub fn run_merged(args: &[impl AsRef<str>], host: &dyn Host, output: &mut Vec<u8>) -> u8 {
    let transcript = transcribe(Options::parse(args), host, Streams::Merged, output);
    let code = transcript.failed.into();
    append(output, transcript.merged());
    code
}

/// As [`run`], with the listing, the text of `.print` directives and the messages kept apart.
pub fn run_apart(options: &Options, host: &dyn Host) -> Transcript {
    let mut printed = Vec::new();
    let mut transcript = transcribe(Ok(options.clone()), host, Streams::Apart, &mut printed);
    transcript.printed = printed;
    transcript
}

/// How standard output and standard error stand to each other.
#[derive(PartialEq)]
enum Streams {
    Apart,
    Merged,
}

/// Runs the tool. The transcript's output is what is left for `stdout`.
fn transcribe(
    options: Result<Options, String>,
    host: &dyn Host,
    streams: Streams,
    stdout: &mut Vec<u8>,
) -> Transcript {
    let mut transcript = Transcript::default();
    transcript.is_merged = streams == Streams::Merged;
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
    if options.asks_about_tool() {
        let text =
            if options.wants_help { help::usage() } else { help::version(options.release()) };
        transcript.output.extend(text.bytes());
        return Ok(());
    }
    if let Some(what) = options.unsupported() {
        return Err(format!("llvm-mc: error: {what} is not supported by this assembler\n"));
    }
    let triple = options.triple().ok_or_else(|| options.unknown_target())?;
    let name = options.input.as_deref();
    if options.asks_for_list() {
        transcript.message().extend(gpus_and_features(options.release()).bytes());
        // llvm-mc goes on to wait for standard input, which would look like a hang.
        if name.is_none() {
            return Ok(());
        }
    }
    let text = name.map_or_else(|| host.stdin(), |name| host.read(name));
    let text = text.map_err(|error| {
        format!("llvm-mc: error: {}: {}\n", name.unwrap_or("-"), reason(&error))
    })?;
    let source = Source { name: name.unwrap_or("<stdin>"), text: &text };
    let settings = options.settings(triple, transcript.message())?;
    transcript.is_streamed = options.output.is_none() && settings.file_type == FileType::Text;
    if !options.disassemble {
        program::assemble(source, &settings, host, transcript);
    } else if settings.target.has(Feature::Disassembler) {
        let syntax = if options.raw_hex { ByteSyntax::HexPairs } else { ByteSyntax::Numbers };
        program::disassemble(source, syntax, &settings, host, transcript);
    } else {
        transcript.fail("LLVM ERROR: disassembly not yet supported for subtarget");
    }
    transcript.holds_for_any_wave_size = !settings.target.has_told_wave_size();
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
