//! Finds the programs that tests and settings name.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rustix::fs::Access;

use crate::builtins::{self, Toolbox};
use crate::syntax::{STATE_COMMANDS, tool_name};

/// Finds `program` as a shell would: under `directory` if it has a slash, else on `path`.
pub fn find_program(program: &str, path: &str, directory: &Path) -> Option<PathBuf> {
    let runs = |file: &PathBuf| file.is_file() && rustix::fs::access(file, Access::EXEC_OK).is_ok();
    if program.contains('/') {
        return Some(directory.join(program)).filter(|file| file.is_file());
    }
    env::split_paths(path)
        .filter(|folder| !folder.as_os_str().is_empty())
        .map(|folder| directory.join(folder).join(program))
        .find(runs)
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
