//! Runs a built-in as the whole process: `amdlit mc`, or the binary under a tool's name.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::Command;

use amdlit_lit::builtins::{Call, Output, Toolbox};
use amdlit_lit::input::reason;
use amdlit_lit::shell::Status;
use amdlit_lit::syntax::Negation;

use super::LlvmTools;

/// Runs the tool `name`, which is one of [`super::LINK_NAMES`], and returns its exit code.
pub fn run(name: &str, args: &[OsString]) -> u8 {
    let mut output = Output::default();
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
    match crate::print(&output.stdout) {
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
