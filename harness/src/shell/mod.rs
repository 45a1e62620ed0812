//! lit's internal shell. Built-in tools run in this process, and others are spawned.
//!
//! The stages of a pipeline run one after another, each reading the whole output of
//! the one before. That leaves a record of every stream for explaining a failure.

mod execution;
mod expand;
mod guard;
mod lexer;
mod parser;
mod process;
mod redirect;
mod state;
mod syntax;

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use bytes::Bytes;

pub use execution::{Execution, Outcome, Stage, Status};
pub use guard::{STACK_SIZE, catch_panic};
pub use lexer::{shield, unshield};
pub use parser::parse;
pub use process::{find_program, interrupt};
pub use state::STATE_COMMANDS;
pub use syntax::{Command, Connector, List, Negation, Redirect, Word, quote};

use crate::config::{Config, Environment};
use crate::script::{Script, Source};
use crate::suite::{Test, WorkDir};
use crate::tools::{self, Builtin, Call, Output, TestContext};
use process::Processes;
use redirect::Streams;
use state::State;

/// One test's shell. A clone starts from the same directory and environment.
#[derive(Clone)]
pub struct Shell {
    config: Arc<Config>,
    test_name: Arc<str>,
    /// The test's file, unless the script might change it.
    source: Option<Arc<Source>>,
    work_dir: Arc<WorkDir>,
    /// Such a script has no use for its folder, which is then never made.
    is_self_contained: bool,
    state: State,
    processes: Arc<Processes>,
}

impl Shell {
    pub fn new(test: &Test, script: &Script) -> Self {
        Self {
            test_name: test.name.as_str().into(),
            source: script.keeps_source().then(|| Arc::clone(&script.source)),
            is_self_contained: script.is_self_contained(),
            ..Self::without_test(Arc::clone(&test.config), Arc::clone(&script.work_dir))
        }
    }

    pub fn without_test(config: Arc<Config>, work_dir: Arc<WorkDir>) -> Self {
        Self {
            state: State::new(work_dir.path().to_owned(), Arc::clone(&config.environment)),
            config,
            test_name: Arc::default(),
            source: None,
            work_dir,
            is_self_contained: false,
            processes: Arc::default(),
        }
    }

    pub fn run(&mut self, list: &List) -> Execution {
        let mut execution = Execution::default();
        for (connector, pipeline) in &list.0 {
            match (connector, &execution.outcome) {
                (Connector::IfPassed, Outcome::Failed) | (Connector::IfFailed, Outcome::Passed) => {
                }
                (Connector::Background, Outcome::Passed | Outcome::Failed) => {
                    execution.outcome = Outcome::Refused("unsupported shell operator '&'".into());
                }
                (_, Outcome::Passed | Outcome::Failed) => {
                    let next = self.run_pipeline(pipeline);
                    execution.stages.extend(next.stages);
                    execution.outcome = next.outcome;
                }
                _ => break,
            }
        }
        execution
    }

    pub fn run_pipeline(&mut self, pipeline: &[Command]) -> Execution {
        let mut stages: Vec<Stage> = Vec::new();
        let mut outcome = Outcome::Passed;
        for command in pipeline {
            let piped_in = stages.last().map(|stage| stage.stdout.clone());
            let stage = match self.run_stage(command, piped_in.unwrap_or_default(), pipeline.len())
            {
                Ok(stage) => stage,
                Err(error) => {
                    outcome = match error.downcast() {
                        Ok(NotFound(program)) => Outcome::NotFound(program),
                        Err(error) => Outcome::Refused(format!("{error:#}")),
                    };
                    break;
                }
            };
            let (passed, status) = (stage.passed, stage.status);
            stages.push(stage);
            if status == Status::Panicked {
                outcome = Outcome::Panicked(command.program().to_owned());
                break;
            } else if !passed {
                outcome = Outcome::Failed;
            } else if !self.config.pipefail {
                outcome = Outcome::Passed;
            }
        }
        process::halt_if_interrupted();
        Execution { outcome, stages }
    }

    fn run_stage(&mut self, command: &Command, piped_in: Bytes, stages: usize) -> Result<Stage> {
        ensure!(!self.processes.is_stopped(), "the test was stopped");
        let builtin = self.config.builtin(command);
        if !self.is_self_contained || builtin.is_none() {
            self.work_dir.create()?;
        }
        let command = expand::expand(command, &self.state.directory)?;
        let changes = command.environment.as_deref().unwrap_or_default();
        let environment = self.state.environment_with(changes);
        let streams = Streams::open(&command.redirects, &self.state.directory)?;
        let mut stdin = piped_in;

        let name = command.program();
        if STATE_COMMANDS.contains(&name) || tools::UNPIPEABLE.contains(&name) {
            ensure!(stages == 1, "'{name}' cannot be part of a pipeline");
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
                is_in_pipeline: stages > 1,
                merges_output: streams.are_merged(),
                is_cancelled: &|| self.processes.is_stopped(),
            };
            let call = Call {
                args: &command.args(),
                test: Some(test),
            };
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
        let bytes = tools::read_file(path);
        Ok(bytes
            .with_context(|| format!("cannot read {}", path.display()))?
            .into())
    }

    fn process(
        &self,
        command: &Command,
        environment: &Environment,
    ) -> Result<std::process::Command> {
        let name = command.program();
        let search_path = environment
            .get("PATH")
            .or(self.state.environment.get("PATH"));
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
        if environment.contains_key("PATH") {
            // `sh -c` and `xargs` must find the same tools that a RUN line would.
            let links = self.work_dir.tool_links(&self.config)?;
            let folders = std::iter::once(links).chain(env::split_paths(search_path));
            let folders = folders.filter(|folder| !folder.as_os_str().is_empty());
            process.env("PATH", env::join_paths(folders)?);
        }
        Ok(process)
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
    tools::check_size(stdout.len())?;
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
