//! Runs a built-in as the whole process: `amdlit mc`, or the binary under a tool's name.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use amdlit_lit::builtins::{Call, Output, Toolbox};
use amdlit_lit::input::reason;
use amdlit_lit::shell::{RELEASE_VARIABLE, Status};
use amdlit_lit::syntax::{Negation, tool_name};

use super::{ASSEMBLER, FILECHECK, LINK_NAMES, LlvmTools, OBJDUMP, READELF, READOBJ};

/// A call of the binary as one of its tools. They keep LLVM's option syntax and must start
/// quickly, so clap never sees them.
pub struct ToolCall<'a> {
    name: &'a str,
    /// The release in a link's name, such as `llvm-mc-23`.
    release: Option<&'a str>,
    args: &'a [OsString],
}

impl<'a> ToolCall<'a> {
    /// `args` begin with the program's name.
    pub fn recognize(args: &'a [OsString]) -> Option<Self> {
        let (program, args) = args.split_first()?;
        let link =
            Path::new(program).file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let name = tool_name(link);
        if LINK_NAMES.contains(&name) {
            return Some(Self { name, release: link[name.len()..].strip_prefix('-'), args });
        }
        let name = match args.first()?.to_str()? {
            "mc" => ASSEMBLER,
            "filecheck" => FILECHECK,
            "objdump" => OBJDUMP,
            "readelf" => READELF,
            "readobj" => READOBJ,
            _ => return None,
        };
        Some(Self { name, release: None, args: &args[1..] })
    }

    /// Returns the tool's exit code.
    pub fn run(&self) -> u8 {
        let release = self.release.map(str::to_owned).or_else(|| env::var(RELEASE_VARIABLE).ok());
        let release = release
            .filter(|_| [ASSEMBLER, FILECHECK, OBJDUMP, READELF, READOBJ].contains(&self.name));
        // It comes first, so that the caller's own `--llvm` wins.
        let flag = release.map(|release| OsString::from(format!("--llvm={release}")));
        run(self.name, &Vec::from_iter(flag.into_iter().chain(self.args.iter().cloned())))
    }
}

fn run(name: &str, args: &[OsString]) -> u8 {
    let mut output = Output::default();
    if let Some(text) = about(name, args) {
        return print(name, text.as_bytes(), 0);
    }
    let Some(tool) = LlvmTools.find(name) else {
        return not(args);
    };
    let args: Option<Vec<&str>> = args.iter().map(|arg| arg.to_str()).collect();
    let result = match &args {
        Some(args) => tool(&Call { args, test: None }, &mut output),
        None => Err(anyhow::anyhow!("an argument is not UTF-8")),
    };
    let code = result.unwrap_or_else(|error| output.fail(format!("{name}: error: {error:#}")));
    // Nobody is left to tell if standard error is closed.
    let _ = io::stderr().write_all(&output.stderr);
    print(name, &output.stdout, code)
}

/// `--help` and `--version` of the tools that have no table of options.
fn about(name: &str, args: &[OsString]) -> Option<String> {
    let (arguments, purpose) = match name {
        "count" => ("<number>", "Fails unless standard input has that many lines."),
        "not" => (
            "[--crash] <program> [arguments]",
            "Succeeds if the program fails or, with --crash, if it crashes.",
        ),
        "split-file" => (
            "[--leading-lines] <file> <folder>",
            "Writes each part that follows a `//--- name` line to that name in the folder.\n\
             With --leading-lines, blank lines keep each part's line numbers.",
        ),
        _ => return None,
    };
    match args.first()?.to_str()? {
        "--help" | "-help" | "-h" => Some(format!("USAGE: {name} {arguments}\n\n{purpose}\n")),
        "--version" | "-version" => Some(format!("amdlit {name} {}\n", env!("CARGO_PKG_VERSION"))),
        _ => None,
    }
}

/// Writes a tool's output, and gives its exit code.
fn print(name: &str, text: &[u8], code: u8) -> u8 {
    match crate::print(text) {
        Ok(_) => code,
        Err(error) => complain(&format!("{name}: error: {error:#}")),
    }
}

/// In a RUN line, `not` is the shell's own prefix.
fn not(args: &[OsString]) -> u8 {
    let (negation, args) = match args {
        [flag, rest @ ..] if flag == "--crash" => (Negation::NotCrash, rest),
        _ => (Negation::Not, args),
    };
    let [program, args @ ..] = args else {
        return 1;
    };
    match Command::new(program).args(args).status().map(Status::from) {
        Ok(status) if status.satisfies(&[negation]) => 0,
        Ok(status) if status.is_crash() => {
            complain(&format!("error: {} {status}", program.display()))
        }
        Ok(_) => 1,
        Err(error) => {
            complain(&format!("error: unable to run `{}': {}", program.display(), reason(&error)))
        }
    }
}

fn complain(message: &str) -> u8 {
    let _ = writeln!(io::stderr(), "{message}");
    1
}
