//! Runs a test and keeps what each of its FileCheck calls saw: the raw material of `update`,
//! `export` and `coverage`.

use std::path::{Path, PathBuf};

use amdlit_filecheck::{Check, Checks, Options};
use amdlit_lit::Test;
use amdlit_lit::script::{LoadError, RunLine, Script};
use amdlit_lit::shell::{Execution, Shell, Stage};
use amdlit_lit::source::Source;
use amdlit_lit::suite::Suite;
use amdlit_lit::syntax::{Command, Connector};
use anyhow::{Result, anyhow, bail, ensure};
use bstr::ByteSlice;
use bytes::Bytes;
use rayon::prelude::*;

use super::alignment::Alignment;
use super::expectation::Expectation;
use super::invocation::{check_options, direction};
use super::output::Output;
use super::pairing::{Direction, Pairing};
use super::statements::Statements;
use crate::tools::{self, ASSEMBLER, FILECHECK};

/// One call of FileCheck that holds the test's own checks against its standard input.
pub struct CheckCall {
    /// The RUN line's number.
    pub line: usize,
    pub options: Options,
    pub input: Bytes,
    pub passed: bool,
    /// The assembler whose output this is. In a round trip, the first one.
    pub assembler: Option<Stage>,
    /// Its program, unless it is the built-in.
    pub program: Option<PathBuf>,
    /// What it did with the test's statements, if they were its input.
    pub direction: Option<Direction>,
    /// The disassembler that ends a round trip.
    pub round_trip: Option<Command>,
}

/// A run of a test, with all its calls of FileCheck.
pub struct Recording {
    pub script: Script,
    pub calls: Vec<CheckCall>,
    /// The first thing that went wrong and that no check has to do with.
    pub problem: Option<anyhow::Error>,
}

impl Recording {
    /// Fails with [`LoadError::Unsupported`] for a test whose checks are not meant to hold here.
    pub fn run(test: &Test, suite: &Suite) -> Result<Self, LoadError> {
        let script = Script::load(test, &suite.scratch)?;
        let expected_failure = script.xfail.then(|| "is expected to fail".to_owned());
        if let Some(reason) = expected_failure.or_else(|| script.obstacle(&test.config)) {
            return Err(LoadError::Unsupported(reason));
        }
        let run = |shell: &mut Shell, line: &RunLine| {
            let mut calls = Vec::new();
            let problem = run_line(shell, line, &script.source, &mut calls).err();
            (calls, problem.map(|problem| problem.context(format!("RUN line {}", line.line))))
        };
        let mut shell = Shell::new(test, &script);
        let mut lines = Vec::new();
        if script.is_self_contained() {
            lines.par_extend(script.lines.par_iter().map(|line| run(&mut shell.clone(), line)));
        } else {
            for line in &script.lines {
                // As in a run, what follows a failed command may rely on it.
                if lines.iter().all(|(_, problem)| problem.is_none()) {
                    lines.push(run(&mut shell, line));
                }
            }
        }
        let (calls, problems): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        Ok(Self {
            script,
            calls: calls.into_iter().flatten().collect(),
            problem: problems.into_iter().flatten().next(),
        })
    }
}

fn run_line(
    shell: &mut Shell,
    line: &RunLine,
    source: &Source,
    calls: &mut Vec<CheckCall>,
) -> Result<()> {
    for (connector, pipeline) in &line.commands.0 {
        let is_sequence = matches!(connector, Connector::Always | Connector::IfPassed);
        ensure!(is_sequence, "only '|', '&&' and ';' can be followed");
        let execution = shell.run_pipeline(pipeline);
        if let Some(problem) = execution.problem() {
            bail!(problem);
        }
        let mut verdict = Ok(());
        for (index, stage) in execution.stages.iter().enumerate() {
            match CheckCall::new(line, &execution, index, source) {
                Some(call) => calls.push(call),
                None => verdict = verdict.and_then(|()| judge(stage, source)),
            }
        }
        verdict?;
    }
    Ok(())
}

/// Fails if a stage that is no [`CheckCall`] failed, or has a say on the checks.
fn judge(stage: &Stage, source: &Source) -> Result<()> {
    let (tool, status) = (stage.command.tool(), stage.status);
    let names_test = stage.command.args().iter().any(|arg| source.is_at(Path::new(arg)));
    ensure!(
        tool != FILECHECK || !names_test,
        "FileCheck is negated, or does not read its standard input"
    );
    ensure!(stage.passed || !stage.command.is_negated(), "{tool} {status}, despite 'not'");
    let cause = stage
        .complaints()
        .lines()
        .find(|line| line.contains_str("error"))
        .or(stage.stderr.lines().next());
    let cause = cause.map(|line| format!(": {}", line.as_bstr())).unwrap_or_default();
    ensure!(stage.passed, "{tool} {status}{cause}");
    Ok(())
}

impl CheckCall {
    fn new(line: &RunLine, execution: &Execution, index: usize, source: &Source) -> Option<Self> {
        let (before, stage) = (&execution.stages[..index], &execution.stages[index]);
        let command = Some(&stage.command)
            .filter(|command| command.tool() == FILECHECK && !command.is_negated())?;
        let options = check_options(command, source)?;
        let is_assembler = |stage: &&Stage| stage.command.tool() == ASSEMBLER;
        let last = before.last().filter(is_assembler);
        let position = last.and(before.iter().position(|stage| is_assembler(&stage)));
        let first = position.map(|position| &before[position]);
        let round_trip = last.filter(|_| before.iter().filter(is_assembler).count() > 1);
        Some(Self {
            line: line.line,
            options,
            input: stage.stdin.clone(),
            passed: stage.passed,
            assembler: first.cloned(),
            program: position.and_then(|position| execution.programs.get(position)?.clone()),
            direction: first.and_then(|stage| direction(stage, source)),
            round_trip: round_trip.map(|stage| stage.command.clone()),
        })
    }

    pub fn align<'a>(
        &'a self,
        source: &'a Source,
        statements: &'a Statements<'a>,
    ) -> Result<AlignedCall<'a>> {
        self.pair(statements).align(source)
    }

    pub fn pair<'a>(&'a self, statements: &'a Statements<'a>) -> PairedCall<'a> {
        let stderr = self.assembler.as_ref().map_or(&[][..], |stage| &stage.stderr);
        let pairing = Pairing::new(statements, Output::parse(&self.input, stderr), self.direction);
        PairedCall { call: self, pairing }
    }
}

/// A call's statements and output, set against each other.
pub struct PairedCall<'a> {
    pub call: &'a CheckCall,
    pub pairing: Pairing<'a>,
}

impl<'a> PairedCall<'a> {
    pub fn align(self, source: &'a Source) -> Result<AlignedCall<'a>> {
        let Self { call, pairing } = self;
        let checks = Checks::parse_draft(tools::check_file(source), &call.options)
            .map_err(|error| anyhow!("{}", error.to_string().lines().next().unwrap_or_default()))?;
        let alignment = Alignment::new(&checks, &pairing, &mut checks.matcher(), None);
        Ok(AlignedCall { call, checks, pairing, alignment })
    }
}

/// A call's statements, checks and output, set against each other.
pub struct AlignedCall<'a> {
    pub call: &'a CheckCall,
    pub checks: Checks<'a>,
    pub pairing: Pairing<'a>,
    pub alignment: Alignment<'a>,
}

impl<'a> AlignedCall<'a> {
    pub fn expectations(&self) -> impl Iterator<Item = (&Check<'a>, &Expectation<'a>)> {
        self.checks.as_slice().iter().zip(&self.alignment.expectations)
    }
}
