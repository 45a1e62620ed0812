//! Runs one command of a pipeline.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use anyhow::{Context, Result, bail, ensure};
use bytes::Bytes;

use super::redirect::{Sink, Streams};
use super::{Outcome, Shell, Stage, Status, expand};
use crate::builtins::{Builtin, Call, Environment, Output, TestContext, UNPIPEABLE};
use crate::config::start_fault;
use crate::input;
use crate::panic::catch_panic;
use crate::source::Source;
use crate::syntax::{Command, STATE_COMMANDS};

impl Shell {
    /// Also returns the outside program that ran, if one did.
    pub(super) fn run_stage(
        &mut self,
        command: &Command,
        mut stdin: Bytes,
        is_in_pipeline: bool,
    ) -> Result<(Stage, Option<PathBuf>)> {
        ensure!(!self.processes.is_stopped(), "the test was stopped");
        let mut command = expand::expand(command, &self.state.directory)?;
        let changes = command.environment.as_deref().unwrap_or_default();
        let environment = self.state.environment_with(changes);
        self.hand_to_outside_not(&mut command, &environment);
        let builtin = self.builtin(&command, &environment);
        if !self.is_self_contained || builtin.is_none() {
            self.work_dir.create(&self.directory, self.may_use_output_folder)?;
        }
        let streams = Streams::open(&command.redirects, &self.state.directory)?;

        let name = command.program();
        let is_lits_echo = name == "echo" && !is_in_pipeline && builtin.is_some();
        if is_lits_echo {
            let is_plain = streams.stdin.is_none() && matches!(streams.stderr, Sink::Stderr);
            ensure!(is_plain, "only the output of 'echo' can be redirected");
        }
        if STATE_COMMANDS.contains(&name) || UNPIPEABLE.contains(&name) || is_lits_echo {
            ensure!(!is_in_pipeline, "'{name}' cannot be part of a pipeline");
            ensure!(command.environment.is_none(), "'env' cannot call '{name}'");
        }
        let mut program = None;
        let is_bare_negation = matches!(command.args()[..], [] | ["--crash"]);
        let (status, stdout, stderr) = if matches!(name, "not" | "!") && is_bare_negation {
            bail!("'{name}' needs a command");
        } else if STATE_COMMANDS.contains(&name) {
            self.state.change(&command)?;
            (Status::Exited(0), Vec::new(), Vec::new())
        } else if let Some(builtin) = builtin {
            if let Some(path) = &streams.stdin {
                stdin = self.read_for_builtin(path)?;
            }
            let exhaustion = OnceCell::new();
            let test = TestContext {
                exhaustion: &exhaustion,
                directory: &self.state.directory,
                environment: &environment,
                stdin: &stdin,
                source: self.source.as_deref(),
                is_in_pipeline,
                merges_output: streams.are_merged(),
                is_cancelled: &|| self.processes.is_stopped(),
            };
            let call = Call { args: &command.args(), test: Some(test) };
            let ending = run_builtin(builtin, &call, &streams).with_context(|| name.to_owned());
            if let Some(error) = exhaustion.into_inner() {
                bail!(Fatal(Outcome::CannotStart(format!("cannot run '{name}': {error}"))));
            }
            ending?
        } else {
            let found = self.locate(name, &environment);
            let found =
                program.insert(found.ok_or_else(|| Fatal(Outcome::NotFound(name.to_owned())))?);
            let ending = self.run_outside(found, &command, &environment, &stdin, &streams)?;
            if let Some(path) = &streams.stdin {
                stdin = self.shared_source(path).unwrap_or_default();
            }
            ending
        };
        let stage = Stage {
            passed: status.satisfies(&command.negations),
            command,
            stdin,
            stdout: stdout.into(),
            stderr: stderr.into(),
            status,
        };
        Ok((stage, program))
    }

    fn run_outside(
        &self,
        program: &Path,
        command: &Command,
        environment: &Environment,
        stdin: &Bytes,
        streams: &Streams,
    ) -> Result<(Status, Vec<u8>, Vec<u8>)> {
        let path = self.search_path(environment);
        let failure = |program: &Path, cause: &str| {
            Fatal(Outcome::CannotStart(format!("cannot start {}: {cause}", program.display())))
        };
        let cannot_start =
            |cause: &str| failure(program, start_fault(program, path).as_deref().unwrap_or(cause));
        let process = self.process(program, command, environment)?;
        let running = self
            .processes
            .start(process, stdin, streams)
            .with_context(|| format!("cannot run '{}'", command.program()))?;
        let (status, stdout, stderr) =
            running.map_err(|error| cannot_start(&input::reason(&error)))?.finish()?;
        // `env`, a shell and the dynamic loader end so when they cannot start a program, and
        // LLVM's `not` reads these statuses in the same way.
        if matches!(status, Status::Exited(126 | 127)) {
            let said = String::from_utf8_lossy(if stderr.is_empty() { &stdout } else { &stderr });
            let last_words = said.lines().next_back().map(|line| format!(": {line:.300}"));
            bail!(cannot_start(&format!("it {status}{}", last_words.unwrap_or_default())));
        }
        // In a pipeline of `sh -c`, the status is that of a later command.
        if status != Status::Exited(0) {
            for tool in command.inner_words().filter_map(|word| self.config.stand_in(word)) {
                if let Some(fault) = start_fault(tool, path) {
                    bail!(failure(tool, &fault));
                }
            }
        }
        Ok((status, stdout, stderr))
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

/// An error that ends the line with an outcome of its own.
#[derive(Debug)]
struct Fatal(Outcome);

impl fmt::Display for Fatal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl std::error::Error for Fatal {}

impl From<anyhow::Error> for Outcome {
    fn from(error: anyhow::Error) -> Self {
        match error.downcast() {
            Ok(Fatal(outcome)) => outcome,
            Err(error) if error.downcast_ref::<io::Error>().is_some_and(input::is_exhaustion) => {
                Self::CannotStart(format!("{error:#}"))
            }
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
