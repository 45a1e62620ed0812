//! Commands for editing the instruction set description. `cargo isa` runs them.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use amdlit_isa_compiler::{self as compiler, NewGeneration, SourceFile};

const USAGE: &str = "\
usage: cargo isa [--folder FOLDER] COMMAND

  check                               Look for faults, as the build does
  forms                               List every form, one a line
  trace MNEMONIC [GENERATION]         Show how the mnemonic's rows expand
  quirks                              List what only mimics LLVM
  tables                              Print the Rust that the build generates
  format                              Align the tables
  add-generation NAME FEATURE [LIKE]  Add a column to every table: empty, or a copy of LIKE's

FOLDER holds the description. The default is assembler/isa.
";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).map(|it| it.display().to_string()).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["--folder", folder, ref command @ ..] => run(folder, command),
        _ => run(concat!(env!("CARGO_MANIFEST_DIR"), "/../isa"), &arguments),
    };
    match outcome.and_then(|text| Ok(print(&text)?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Gives what the command prints.
fn run(folder: &str, command: &[&str]) -> Result<String, Box<dyn Error>> {
    let files = fs::canonicalize(folder).and_then(|path| SourceFile::read_folder(&path));
    let files = files.map_err(|error| format!("cannot read {folder}: {error}"))?;
    if files.is_empty() {
        return Err(format!("{folder} has no .isa files").into());
    }
    Ok(match *command {
        ["check"] => compiler::compile(&files).map(|_| String::new())?,
        ["forms"] => compiler::list_forms(&files)?,
        ["trace", mnemonic] => compiler::trace(&files, mnemonic, None)?,
        ["trace", mnemonic, generation] => compiler::trace(&files, mnemonic, Some(generation))?,
        ["quirks"] => compiler::list_quirks(&files)?,
        ["tables"] => compiler::compile(&files)?,
        ["format"] => save(&files, &compiler::format(&files)?)?,
        ["add-generation", name, feature, ref like @ ..] if like.len() <= 1 => {
            let new = NewGeneration { name, feature, like: like.first().copied() };
            save(&files, &compiler::add_generation(&files, &new)?)?
        }
        ["help" | "--help" | "-h"] => USAGE.into(),
        _ => return Err(format!("expected a command\n\n{}", USAGE.trim_end()).into()),
    })
}

/// Replaces each file that has changed in one step, and gives their names.
fn save(old: &[SourceFile], new: &[SourceFile]) -> Result<String, String> {
    let mut names = String::new();
    for (_, file) in old.iter().zip(new).filter(|(old, new)| old.text != new.text) {
        let draft = Path::new(&file.name).with_extension("isa.new");
        fs::write(&draft, &file.text)
            .and_then(|()| fs::rename(&draft, &file.name))
            .map_err(|error| format!("cannot write {}: {error}", file.name))?;
        names += &format!("{}\n", file.name);
    }
    Ok(names)
}

/// A reader that stops early, as `head` does, is no error.
fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
