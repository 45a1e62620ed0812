//! What a command of a RUN line does with the test that holds it.

use std::path::Path;

use amdlit_assembler::{Target, mc};
use amdlit_filecheck::Options;
use amdlit_lit::script::RunLine;
use amdlit_lit::shell::Stage;
use amdlit_lit::source::Source;
use amdlit_lit::syntax::Command;
use bstr::ByteSlice;

use super::pairing::Direction;
use crate::tools;

/// The GPU that a RUN line assembles for, with its features.
pub fn target(line: &RunLine) -> Option<Target> {
    match mc::Options::parse(&tools::assemblers(line).next()?.args()) {
        Ok(options) => Some(options.target()),
        Err(_) => Target::named(tools::gpu(line)?, "").ok(),
    }
}

/// What an assembler does with the test's statements, if they are its input, line for line.
pub fn direction(stage: &Stage, source: &Source) -> Option<Direction> {
    let lines = |text: &[u8]| text.trim_ascii_end().lines().count();
    let reads_source = stage.command.args().iter().any(|arg| source.is_at(Path::new(arg)))
        || stage.stdin.as_ptr() == source.bytes().as_ptr()
        || lines(&stage.stdin) == lines(source.bytes());
    let disassembles = has_flag(&stage.command, "disassemble", |options| options.disassemble);
    reads_source.then_some(if disassembles { Direction::Disassemble } else { Direction::Assemble })
}

pub fn shows_encoding(assembler: &Command) -> bool {
    has_flag(assembler, "show-encoding", |options| options.show_encoding)
}

fn has_flag(assembler: &Command, name: &str, read: fn(mc::Options) -> bool) -> bool {
    let args = assembler.args();
    // Someone else's assembler may take options that llvm-mc does not.
    mc::Options::parse(&args)
        .map_or_else(|_| args.iter().any(|arg| arg.trim_start_matches('-') == name), read)
}

/// FileCheck's options, if it holds the test's own checks against its standard input.
pub fn check_options(command: &Command, source: &Source) -> Option<Options> {
    let options = Options::parse(&command.args(), None).ok()?;
    let checks_test = source.is_at(Path::new(options.check_file.as_ref()?));
    let reads_stdin = options.input_file.as_deref().is_none_or(|path| path == "-");
    (checks_test && reads_stdin).then_some(options)
}
