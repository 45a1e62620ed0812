//! Runs one command of a pipeline.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use bytes::Bytes;

use super::redirect::Streams;
use super::{Outcome, Shell, Stage, Status, expand};
use crate::builtins::{Builtin, Call, Environment, Output, TestContext, UNPIPEABLE};
use crate::config::find_program;
use crate::input;
use crate::panic::catch_panic;
use crate::source::Source;
use crate::syntax::{Command, STATE_COMMANDS};

impl Shell {
    pub(super) fn run_stage(
        &mut self,
        command: &Command,
        mut stdin: Bytes,
        is_in_pipeline: bool,
    ) -> Result<Stage> {
        ensure!(!self.processes.is_stopped(), "the test was stopped");
        let builtin = self.config.builtin(command);
        if !self.is_self_contained || builtin.is_none() {
            self.work_dir.create()?;
        }
        let command = expand::expand(command, &self.state.directory)?;
        let changes = command.environment.as_deref().unwrap_or_default();
        let environment = self.state.environment_with(changes);
        let streams = Streams::open(&command.redirects, &self.state.directory)?;

        let name = command.program();
        if STATE_COMMANDS.contains(&name) || UNPIPEABLE.contains(&name) {
            ensure!(!is_in_pipeline, "'{name}' cannot be part of a pipeline");
            ensure!(command.environment.is_none(), "'env' cannot call '{name}'");
        }
        let (status, stdout, stderr) = if matches!(name, "not" | "!") {
            bail!("'{name}' needs a command");
        } else if STATE_COMMANDS.contains(&name) {
            self.state.change(&command)?;
            (Status::Exited(0), Vec::new(), Vec::new())
        } else if let Some(builtin) = builtin {
            if let Some(path) = &streams.stdin {
                stdin = self.read_for_builtin(path)?;
            }
            let test = TestContext {
                directory: &self.state.directory,
                environment: &environment,
                stdin: &stdin,
                source: self.source.as_deref(),
                is_in_pipeline,
                merges_output: streams.are_merged(),
                is_cancelled: &|| self.processes.is_stopped(),
            };
            let call = Call { args: &command.args(), test: Some(test) };
            run_builtin(builtin, &call, &streams).with_context(|| name.to_owned())?
        } else {
            let process = self.process(&command, &environment)?;
            let ending = self.processes.run(process, &stdin, &streams);
            if let Some(path) = &streams.stdin {
                stdin = self.shared_source(path).unwrap_or_default();
            }
            ending.with_context(|| format!("cannot run '{name}'"))?
        };
        Ok(Stage {
            passed: status.satisfies(&command.negations),
            command,
            stdin,
            stdout: stdout.into(),
            stderr: stderr.into(),
            status,
        })
    }

    fn shared_source(&self, path: &Path) -> Option<Bytes> {
        let source = self.source.as_ref().filter(|source| source.is_at(path));
        source.map(Source::share)
    }

    fn read_for_builtin(&self, path: &Path) -> Result<Bytes> {
        if let Some(bytes) = self.shared_source(path) {
            return Ok(bytes);
        }
        let bytes = input::read_file(path);
        Ok(bytes.with_context(|| format!("cannot read {}", path.display()))?.into())
    }

    fn process(
        &self,
        command: &Command,
        environment: &Environment,
    ) -> Result<std::process::Command> {
        let name = command.program();
        let search_path = environment.get("PATH").or(self.state.environment.get("PATH"));
        let search_path = search_path.map_or("", String::as_str);
        let program = (self.config.tools.get(name).cloned())
            .or_else(|| find_program(name, search_path, &self.state.directory))
            .ok_or_else(|| NotFound(name.to_owned()))?;
        let directory = &self.state.directory;
        fs::metadata(directory).with_context(|| format!("cannot enter {}", directory.display()))?;

        let mut process;
        if self.state.limits.is_empty() {
            process = std::process::Command::new(program);
            process.arg0(name);
        } else {
            process = std::process::Command::new("/bin/sh");
            let script = format!("{}exec \"$0\" \"$@\"", self.state.limits);
            process.arg("-c").arg(script).arg(program);
        }
        process.args(command.args()).current_dir(directory);
        process.env_clear().envs(environment);
        process.env("LIT_CURRENT_TESTCASE", &*self.test_name);
        // `sh -c` and `xargs` must find the same tools that a RUN line would. A tool's
        // stand-in must not: it may wrap the real one, and would find itself.
        if environment.contains_key("PATH")
            && !self.config.tools.contains_key(name)
            && !self.config.toolbox.is_in_toolchain(name)
        {
            let links = self.tool_links()?;
            let folders = std::iter::once(links).chain(env::split_paths(search_path));
            let folders = folders.filter(|folder| !folder.as_os_str().is_empty());
            process.env("PATH", env::join_paths(folders)?);
        }
        Ok(process)
    }

    /// A folder for PATH, in which each tool's name leads to what a RUN line would run.
    fn tool_links(&self) -> Result<PathBuf> {
        let (this, tools) = (env::current_exe()?, &self.config.tools);
        let builtins =
            self.config.toolbox.link_names().iter().filter(|&&name| !tools.contains_key(name));
        let outside = tools.iter().map(|(name, program)| (name.as_str(), program.as_path()));
        self.work_dir.tool_links(builtins.map(|&name| (name, this.as_path())).chain(outside))
    }
}

fn run_builtin(
    tool: Builtin,
    call: &Call,
    streams: &Streams,
) -> Result<(Status, Vec<u8>, Vec<u8>)> {
    let mut output = Output::default();
    let code = match catch_panic(|| tool(call, &mut output)) {
        Ok(code) => code?,
        Err(message) => return Ok((Status::Panicked, Vec::new(), message.into_bytes())),
    };
    let (stdout, stderr) = streams.deliver(output.stdout, output.stderr)?;
    Ok((Status::Exited(code.into()), stdout, stderr))
}

#[derive(Debug)]
struct NotFound(String);

impl std::fmt::Display for NotFound {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "'{}': command not found", self.0)
    }
}

impl std::error::Error for NotFound {}

impl From<anyhow::Error> for Outcome {
    fn from(error: anyhow::Error) -> Self {
        match error.downcast() {
            Ok(NotFound(program)) => Self::NotFound(program),
            Err(error) => Self::Refused(format!("{error:#}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_builtin_that_panics_ends_with_its_message() {
        let call = Call { args: &[], test: None };
        let streams = Streams::open(&[], Path::new("")).unwrap();
        let (status, _, stderr) = run_builtin(|_, _| panic!("a fault"), &call, &streams).unwrap();
        assert_eq!(status, Status::Panicked);
        assert!(stderr.ends_with(b"a fault"));
    }
}
