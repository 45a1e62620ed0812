//! lit's internal shell. Built-in tools run in this process, and others are spawned.
//!
//! The stages of a pipeline run one after another, each reading the whole output of
//! the one before. That leaves a record of every stream for explaining a failure.

mod deadline;
mod execution;
mod expand;
mod outside;
mod process;
mod redirect;
mod stage;
mod state;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use bytes::Bytes;

pub use deadline::STACK_SIZE;
pub use execution::{Execution, Outcome, Stage, Status};
pub use outside::RELEASE_VARIABLE;
pub use process::{Processes, halt_if_interrupted, interrupt, most_workers};

use crate::config::Config;
use crate::scratch::WorkDir;
use crate::script::Script;
use crate::source::Source;
use crate::syntax::{Command, Connector, List};
use crate::{Test, input};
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
    may_use_output_folder: bool,
    /// Where the script starts.
    directory: Arc<Path>,
    release: Option<u32>,
    state: State,
    processes: Arc<Processes>,
}

impl Shell {
    pub fn new(test: &Test, script: &Script) -> Self {
        Self {
            test_name: test.name.as_str().into(),
            source: script.keeps_source().then(|| Arc::clone(&script.source)),
            is_self_contained: script.is_self_contained(),
            may_use_output_folder: script.may_use_output_folder(),
            directory: script.directory.as_path().into(),
            release: script.release,
            state: State::new(script.directory.clone(), Arc::clone(&test.config.environment)),
            ..Self::without_test(Arc::clone(&test.config), Arc::clone(&script.work_dir))
        }
    }

    pub fn without_test(config: Arc<Config>, work_dir: Arc<WorkDir>) -> Self {
        Self {
            state: State::new(work_dir.path().to_owned(), Arc::clone(&config.environment)),
            config,
            test_name: Arc::default(),
            source: None,
            directory: work_dir.path().into(),
            release: None,
            work_dir,
            is_self_contained: false,
            may_use_output_folder: true,
            processes: Arc::default(),
        }
    }

    pub fn run(&mut self, list: &List) -> Execution {
        let mut execution = Execution::default();
        let mut captured = 0;
        for (connector, pipeline) in &list.0 {
            execution.outcome = match (connector, std::mem::take(&mut execution.outcome)) {
                (Connector::IfPassed, skip @ Outcome::Failed)
                | (Connector::IfFailed, skip @ Outcome::Passed) => skip,
                (_, Outcome::Passed | Outcome::Failed) => {
                    let outcome = self.pipeline(pipeline, &mut execution, &mut captured);
                    outcome.unwrap_or_else(Outcome::from)
                }
                (_, fatal) => fatal,
            };
        }
        process::halt_if_interrupted();
        execution
    }

    pub fn run_pipeline(&mut self, pipeline: &[Command]) -> Execution {
        self.run(&List(vec![(Connector::Always, pipeline.to_vec())]))
    }

    /// Adds to the line's `execution`, and to the count of the bytes that it has `captured`.
    fn pipeline(
        &mut self,
        commands: &[Command],
        execution: &mut Execution,
        captured: &mut usize,
    ) -> Result<Outcome> {
        let mut outcome = Outcome::Passed;
        let mut piped = Bytes::new();
        for command in commands {
            let (stage, program) = self.run_stage(command, piped, commands.len() > 1)?;
            *captured += stage.stdout.len() + stage.stderr.len();
            piped = stage.stdout.clone();
            let (passed, status) = (stage.passed, stage.status);
            execution.stages.push(stage);
            execution.programs.push(program);
            input::check_size(*captured).context("the line's commands write too much")?;
            if status == Status::Panicked {
                return Ok(Outcome::Panicked(command.program().to_owned()));
            } else if !passed {
                outcome = Outcome::Failed;
            } else if self.config.lit.ignores_pipe_failures {
                outcome = Outcome::Passed;
            }
        }
        Ok(outcome)
    }
}
