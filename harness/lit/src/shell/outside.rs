//! Decides whether a command runs an outside program, and prepares its process.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use anyhow::{Context, Result};

use super::Shell;
use crate::builtins::{Builtin, Environment, ON_PATH_IN_LIT};
use crate::config::{Choice, added_folders, find_program};
use crate::syntax::{Command, Negation, STATE_COMMANDS, Word};

/// Tells the built-ins that an outside program starts which LLVM release to follow.
pub const RELEASE_VARIABLE: &str = "AMDLIT_LLVM";

impl Shell {
    /// The built-in that runs `command`, unless the script has put such a program on PATH.
    pub(super) fn builtin(&self, command: &Command, environment: &Environment) -> Option<Builtin> {
        let builtin = self.config.builtin(command)?;
        self.scripts_own(command.program(), environment).is_none().then_some(builtin)
    }

    /// The program for a built-in's `name` in a folder that the script has added to PATH.
    fn scripts_own(&self, name: &str, environment: &Environment) -> Option<PathBuf> {
        let path = environment.get("PATH").filter(|&path| path != self.config.search_path())?;
        let is_on_path =
            self.config.toolbox.link_names().contains(&name) || ON_PATH_IN_LIT.contains(&name);
        let added = added_folders(path, self.config.search_path());
        find_program(name, &added, &self.state.directory)
            .filter(|_| is_on_path && !self.config.tools.contains_key(name))
    }

    /// Has the user's own `not` run the command, if there is one.
    pub(super) fn hand_to_outside_not(&self, command: &mut Command, environment: &Environment) {
        let has_own = || {
            self.config.stand_in("not").is_some() || self.scripts_own("not", environment).is_some()
        };
        if matches!(command.negations.first(), Some(Negation::Not | Negation::NotCrash))
            && !command.negations.contains(&Negation::Bang)
            && !STATE_COMMANDS.contains(&command.program())
            && has_own()
        {
            let prefixes = command.negations.drain(..).flat_map(Negation::words);
            command.words.splice(..0, prefixes.copied().map(Word::plain));
        }
    }

    pub(super) fn search_path<'a>(&'a self, environment: &'a Environment) -> &'a str {
        environment.get("PATH").or(self.state.environment.get("PATH")).map_or("", String::as_str)
    }

    pub(super) fn locate(&self, name: &str, environment: &Environment) -> Option<PathBuf> {
        (self.scripts_own(name, environment))
            .or_else(|| self.config.stand_in(name).map(Path::to_owned))
            .or_else(|| find_program(name, self.search_path(environment), &self.state.directory))
    }

    pub(super) fn process(
        &self,
        program: &Path,
        command: &Command,
        environment: &Environment,
    ) -> Result<process::Command> {
        let (name, directory) = (command.program(), &self.state.directory);
        fs::metadata(directory).with_context(|| format!("cannot enter {}", directory.display()))?;

        let mut process;
        if self.state.limits.is_empty() {
            process = process::Command::new(program);
            process.arg0(name);
        } else {
            process = process::Command::new("/bin/sh");
            let script = format!("{}exec \"$0\" \"$@\"", self.state.limits);
            process.arg("-c").arg(script).arg(program);
        }
        process.args(command.args()).current_dir(directory);
        process.env_clear().envs(environment);
        process.env("LIT_CURRENT_TESTCASE", &*self.test_name);
        // `sh -c` and `xargs` must find the same tools that a RUN line would. A tool's
        // stand-in must not: it may wrap the real one, and would find itself.
        let is_tool = self.config.stand_in(name).is_some()
            || self.scripts_own(name, environment).is_some()
            || self.config.toolbox.is_in_toolchain(command.tool());
        if environment.contains_key("PATH") && (!is_tool || command.tool() == "not") {
            process.env("PATH", self.path_with_links(environment)?);
            process.envs(self.release.map(|release| (RELEASE_VARIABLE, release.to_string())));
        }
        Ok(process)
    }

    /// PATH, with a folder before it in which each tool's name leads to what a RUN line would run.
    fn path_with_links(&self, environment: &Environment) -> Result<std::ffi::OsString> {
        let (this, config) = (env::current_exe()?, &self.config);
        let chosen = config.tools.iter().filter(|(_, choice)| **choice != Choice::BuiltIn);
        let names =
            config.toolbox.link_names().iter().copied().chain(chosen.map(|(name, _)| &**name));
        let program = |name| {
            let outside =
                self.scripts_own(name, environment).or(config.stand_in(name).map(Path::to_owned));
            (name, outside.unwrap_or_else(|| this.clone()))
        };
        let links = self
            .work_dir
            .tool_links(names.filter(|name| !name.contains('/')).map(program).collect())?;
        let folders = std::iter::once(links).chain(env::split_paths(self.search_path(environment)));
        Ok(env::join_paths(folders.filter(|folder| !folder.as_os_str().is_empty()))?)
    }
}
