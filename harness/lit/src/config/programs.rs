//! Finds the programs that tests and settings name.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rustix::fs::Access;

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

/// Finds the program that a `--tool` or `[tools]` entry names, relative to `base`.
pub fn resolve_tool(name: &str, program: &str, base: &Path) -> Result<PathBuf> {
    ensure!(
        !matches!(name, "" | "not" | "env") && !name.contains('/'),
        "'{name}' is not the name of a tool that can be replaced"
    );
    let path = env::var("PATH").unwrap_or_default();
    let found = find_program(program, &path, base)
        .or_else(|| find_program(&format!("./{program}"), "", base));
    let found =
        found.with_context(|| format!("cannot find '{program}', the program given for {name}"))?;
    Ok(std::path::absolute(found)?)
}
