//! A test's working directory, environment and limits, and the commands that change them.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use crate::builtins::Environment;
use crate::syntax::{Command, EnvChange, take_env_changes};

#[derive(Clone)]
pub struct State {
    pub directory: PathBuf,
    pub environment: Arc<Environment>,
    /// `umask` and `ulimit` commands for `sh` to run before each outside program.
    pub limits: String,
    pushed: Vec<PathBuf>,
}

impl State {
    pub fn new(directory: PathBuf, environment: Arc<Environment>) -> Self {
        Self { directory, environment, limits: String::new(), pushed: Vec::new() }
    }

    pub fn change(&mut self, command: &Command) -> Result<()> {
        match (command.program(), command.args().as_slice()) {
            ("cd", [path]) => self.enter(path),
            ("pushd", [path]) => {
                self.pushed.push(self.directory.clone());
                self.enter(path);
            }
            ("popd", []) => {
                self.directory = self.pushed.pop().context("popd: nothing was pushed")?
            }
            ("export", [_]) => {
                let mut changes = Vec::new();
                take_env_changes(&command.words[1..], &mut changes);
                self.environment = self.environment_with(&changes);
            }
            ("umask", [mask]) => {
                let mask = u32::from_str_radix(mask, 8).context("umask: the mask must be octal")?;
                self.limits += &format!("umask {mask:o} && ");
            }
            ("ulimit", [flag @ ("-v" | "-n" | "-s" | "-f"), limit]) => {
                self.limits += &format!("ulimit {flag} {} && ", sh_limit(flag, limit)?);
            }
            ("ulimit", _) => bail!("'ulimit' takes -v, -n, -s or -f, and a limit"),
            ("popd", _) => bail!("'popd' takes no argument"),
            (name, _) => bail!("'{name}' takes exactly one argument"),
        }
        Ok(())
    }

    fn enter(&mut self, path: &str) {
        self.directory.push(path);
        // The folder that `..` leaves may be removed next.
        if path.contains("..")
            && let Ok(resolved) = self.directory.canonicalize()
        {
            self.directory = resolved;
        }
    }

    pub fn environment_with(&self, changes: &[EnvChange]) -> Arc<Environment> {
        let mut shared = Arc::clone(&self.environment);
        for change in changes {
            let environment = Arc::make_mut(&mut shared);
            match change {
                EnvChange::Set(name, value) => {
                    drop(environment.insert(name.clone(), value.clone()))
                }
                EnvChange::Unset(name) => drop(environment.remove(name)),
                EnvChange::Clear => environment.clear(),
            }
        }
        shared
    }
}

/// lit counts a file's size in bytes, and `sh` in blocks.
fn sh_limit(flag: &str, limit: &str) -> Result<String> {
    if limit == "unlimited" {
        return Ok(limit.to_owned());
    }
    let number: u64 = limit.parse().context("ulimit: the limit must be a number")?;
    Ok(number.div_ceil(if flag == "-f" { 512 } else { 1 }).to_string())
}
