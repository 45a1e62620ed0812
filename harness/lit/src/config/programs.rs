//! Finds the programs that tests and settings name.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rustix::fs::Access;

use crate::builtins::{self, Toolbox};
use crate::syntax::{STATE_COMMANDS, tool_name};

/// Finds `program` as a shell would: under `directory` if it has a slash, else on `path`.
pub fn find_program(program: &str, path: &str, directory: &Path) -> Option<PathBuf> {
    if program.contains('/') {
        return Some(directory.join(program)).filter(|file| file.is_file());
    }
    folders(path).map(|folder| directory.join(folder).join(program)).find(|file| is_runnable(file))
}

/// The first file or link called `name` on `path`, even if it cannot be run.
pub(super) fn find_entry(name: &str, path: &str) -> Option<PathBuf> {
    let mut entries = folders(path).map(|folder| folder.join(name));
    entries.find(|entry| entry.symlink_metadata().is_ok() && !entry.is_dir())
}

fn folders(path: &str) -> impl Iterator<Item = PathBuf> {
    env::split_paths(path).filter(|folder| !folder.as_os_str().is_empty())
}

pub(super) fn is_runnable(file: &Path) -> bool {
    file.is_file() && rustix::fs::access(file, Access::EXEC_OK).is_ok()
}

/// Why `program` cannot start under the search `path`, as far as its file shows. The system's own
/// error would mislead: for a bad `#!` line, it says that the script does not exist.
pub(crate) fn start_fault(program: &Path, path: &str) -> Option<String> {
    /// Linux reads no more of a `#!` line.
    const LINE_LENGTH: u64 = 256;

    if !program.exists() {
        return program.is_symlink().then(|| "it is a broken link".to_owned());
    } else if !is_runnable(program) {
        return Some("it is not executable".to_owned());
    }
    let mut start = Vec::new();
    File::open(program).ok()?.take(LINE_LENGTH).read_to_end(&mut start).ok()?;
    let line = start.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?;
    let line = str::from_utf8(line).ok()?;
    if line.ends_with('\r') {
        return Some("its #! line ends in a carriage return; save it with LF line ends".to_owned());
    }
    let is_missing = |name: &str| find_program(name, path, Path::new("")).is_none();
    let missing = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [interpreter, ..] if is_missing(interpreter) => interpreter,
        [env, name] if tool_name(env) == "env" && !name.starts_with('-') && is_missing(name) => {
            name
        }
        _ => return None,
    };
    Some(format!("its interpreter {missing} does not exist"))
}

/// What a `--tool` or `[tools]` entry asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    BuiltIn,
    Program(PathBuf),
}

impl Choice {
    /// Reads the entry `name=program`, whose path is relative to `base`.
    pub fn new(name: &str, program: &str, base: &Path, toolbox: &dyn Toolbox) -> Result<Self> {
        let tool = tool_name(name);
        if program == "built-in" {
            let exists = toolbox.link_names().contains(&tool)
                || toolbox.find(tool).is_some()
                || builtins::ON_PATH_IN_LIT.contains(&tool);
            ensure!(exists, "there is no built-in '{name}'");
            return Ok(Self::BuiltIn);
        }
        ensure!(
            !matches!(tool, "" | "!" | "env") && !STATE_COMMANDS.contains(&tool),
            "'{name}' is not the name of a tool that can be replaced"
        );
        let path = env::var("PATH").unwrap_or_default();
        let found = find_program(program, &path, base)
            .or_else(|| find_program(&format!("./{program}"), "", base))
            .with_context(|| format!("cannot find '{program}', the program given for {name}"))?;
        Ok(Self::Program(std::path::absolute(found)?))
    }
}
