//! Runs one test, and puts what happened in the terms of the reports.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError};
use std::time::Instant;

use amdlit_lit::Test;
use amdlit_lit::input::encoding_hint;
use amdlit_lit::panic::catch_panic;
use amdlit_lit::run::{Ending, Run, Verdict};
use amdlit_lit::scratch::Scratch;
use amdlit_lit::script::directives::Keyword;
use amdlit_lit::script::{Heed, LoadError, RunLine, Script};
use amdlit_lit::shell::{Execution, Outcome};
use amdlit_reports::{Assembler, Code, RunResult, TestResult};

use super::{Runner, other_releases, update_tests};
use crate::analysis::{check_counts, dead_checks, mismatch};

/// What is kept of a line's execution.
#[derive(Default)]
struct Record {
    transcript: String,
    assembler: Option<Assembler>,
    /// The parts that only the execution tells.
    run: RunResult,
}

/// The result of a test that did not run.
pub fn unrun(test: &Test, code: Code, reason: impl Into<String>) -> TestResult {
    TestResult {
        name: test.name.clone(),
        path: test.path.display().to_string(),
        code,
        output: reason.into(),
        ..TestResult::default()
    }
}

impl Runner<'_> {
    pub fn run_test(&self, test: &Test, scratch: &Arc<Scratch>) -> TestResult {
        let is_listed = |names: &[String]| names.iter().any(|name| test.is_called(name));
        let heed =
            if is_listed(&self.args.unsupported_not) { Heed::Requirements } else { Heed::All };
        let run = || match Script::load_heeding(test, scratch, heed) {
            Ok(_) if heed == Heed::All && is_listed(&self.args.unsupported) => {
                unrun(test, Code::Unsupported, "--unsupported names it")
            }
            Ok(script) => {
                let xfail = (script.xfail || is_listed(&self.args.xfail))
                    && !is_listed(&self.args.xfail_not);
                TestResult {
                    llvm: script.release,
                    ..self.run_script(test, &script, xfail, scratch)
                }
            }
            Err(LoadError::Unresolved(reason)) => unrun(test, Code::Unresolved, reason),
            Err(LoadError::Unsupported(reason)) => unrun(test, Code::Unsupported, reason),
        };
        let result = catch_panic(run).unwrap_or_else(|panic| unrun(test, Code::Fail, panic));
        TestResult { rerun_args: self.rerun_args(test, result.code), ..result }
    }

    /// What names the test in a command that reruns it, if its path alone would not do.
    fn rerun_args(&self, test: &Test, code: Code) -> Vec<String> {
        let is_listed = |names: &[String]| names.iter().any(|name| test.is_called(name));
        let lists = [
            ("xfail", is_listed(&self.args.xfail) && code != Code::XFail),
            // Whoever reruns an expected failure wants to see it.
            ("xfail-not", is_listed(&self.args.xfail_not) || code == Code::XFail),
            ("unsupported-not", is_listed(&self.args.unsupported_not)),
        ];
        // A test's name may depend on the folder that the run was given, but its path does not.
        let flags = lists.iter().filter(|(_, applies)| *applies);
        let mut words: Vec<_> =
            flags.map(|(flag, _)| format!("--{flag}={}", test.path.display())).collect();
        if !words.is_empty() || test.build_path.is_some() {
            let path = test.build_path.as_ref().unwrap_or(&test.path).display().to_string();
            words.push(if path.starts_with('-') { format!("./{path}") } else { path });
        }
        words
    }

    fn run_script(
        &self,
        test: &Test,
        script: &Script,
        xfail: bool,
        scratch: &Arc<Scratch>,
    ) -> TestResult {
        let gpus = &self.args.gpus;
        let has_chosen_gpu = |line: &RunLine| line.processors.iter().any(|gpu| gpus.selects(gpu));
        let has_gpu = gpus.selects_all() || script.lines.iter().any(has_chosen_gpu);
        if xfail && self.args.exclude_xfail || !has_gpu {
            // A baseline can still see that the test is marked, or has lost a line.
            let excluded = |line| self.result(script, line, Code::Excluded, RunResult::default());
            let runs = script.lines.iter().map(excluded).collect();
            return TestResult { xfail, runs, ..unrun(test, Code::Excluded, "") };
        }
        if self.args.no_execute {
            // As in lit, a test that is expected to fail then passes unexpectedly.
            return TestResult {
                xfail,
                ..unrun(test, if xfail { Code::XPass } else { Code::Pass }, "")
            };
        }
        if let Some(obstacle) = script.obstacle(&test.config) {
            return unrun(test, Code::Unsupported, obstacle);
        }

        let run = Run {
            test,
            script,
            selects: &|line| gpus.selects_all() || line.target.is_none() || has_chosen_gpu(line),
            expects_failure: xfail,
            timeout: self.args.timeout,
        };
        // Each attempt has the whole timeout, and explaining its failures is part of it.
        let attempts = script.retries.saturating_add(1);
        let timeout = run.timeout.or(test.config.lit.timeout).filter(|timeout| !timeout.is_zero());
        let deadline = timeout.and_then(|it| Instant::now().checked_add(it.checked_mul(attempts)?));
        let finished = run.finish(&|line, execution| {
            if self.args.update_tests && !xfail {
                let update = update_tests::expected_file(test, script, execution);
                self.updates.lock().unwrap_or_else(PoisonError::into_inner).extend(update);
            }
            self.record(test, script, line, execution, deadline)
        });
        self.dead_checks.fetch_add(dead_checks::count(script), Relaxed);

        let (code, mut output) = test_code(finished.verdict);
        let (mut runs, mut assembler) = (Vec::new(), Assembler::None);
        for (line, result) in script.lines.iter().zip(finished.lines) {
            let record = result.observed.unwrap_or_default();
            output += &record.transcript;
            assembler = assembler.with(record.assembler.unwrap_or(Assembler::None));
            runs.push(self.result(script, line, line_code(&result.ending), record.run));
        }
        if let Some(first) = runs.iter_mut().flat_map(|run| &mut run.mismatches).next()
            && let Some(hint) = encoding_hint(script.source.bytes())
        {
            first.explanation =
                format!("{}\nnote: {hint}", first.explanation.trim_end()).trim_start().to_owned();
        }
        let is_worth_trying = assembler <= Assembler::BuiltIn
            && (code == Code::Fail || code == Code::XFail && self.examines_xfails);
        let failed = runs.iter().find(|run| run.code == Code::Fail).filter(|_| is_worth_trying);
        TestResult {
            passes_under: failed
                .map(|it| other_releases::that_pass(&run, it, scratch))
                .unwrap_or_default(),
            assembler: Some(assembler),
            elapsed: finished.elapsed.as_secs_f64(),
            xfail,
            xfail_reason: if xfail { xfail_reason(script) } else { String::new() },
            statements: self.counts_checks.then(|| check_counts::statements(script)),
            runs,
            ..unrun(test, code, output)
        }
    }

    /// Completes what was `observed` of a line with what the script says about it.
    fn result(
        &self,
        script: &Script,
        line: &RunLine,
        code: Code,
        observed: RunResult,
    ) -> RunResult {
        let target = line.target.clone().unwrap_or_default();
        let is_counted = self.counts_checks && code != Code::Excluded;
        RunResult {
            line: line.line,
            gpu: target.processor,
            mode: target.mode,
            code,
            checks: is_counted.then(|| check_counts::checks(script, line)),
            ..observed
        }
    }

    fn record(
        &self,
        test: &Test,
        script: &Script,
        line: &RunLine,
        execution: &Execution,
        deadline: Option<Instant>,
    ) -> Record {
        let assembler = Some(self.outside_tools.note(&line.commands, execution, &test.config));
        let mut record = Record { assembler, ..Record::default() };
        if !execution.passed() || self.records_all {
            let (number, commands) = (line.line, &line.commands);
            record.transcript =
                format!("# RUN: at line {number}\n{commands}\n{}", execution.transcript());
        }
        if !matches!(execution.outcome, Outcome::Passed | Outcome::TimedOut) {
            let failed = execution.stages.iter().filter(|stage| !stage.passed);
            let endings = failed.map(|stage| format!("{} {}", stage.command.tool(), stage.status));
            record.run.failed_commands = endings.collect();
            record.run.is_cut_short = check_counts::is_cut_short(script, line, execution);
            record.run.passed_checks =
                self.counts_checks.then(|| check_counts::of_passed_commands(script, execution));
            // Explaining a failure must not be able to change the verdict.
            match catch_panic(|| mismatch::explain(&test.config, script, line, execution, deadline))
            {
                Ok(explanation) => {
                    record.run.mismatches = explanation.mismatches;
                    if let Some(passed) = &mut record.run.passed_checks {
                        *passed += explanation.passed_checks.unwrap_or(0);
                    }
                }
                Err(panic) => {
                    record.transcript += &format!("# note: cannot explain this: {panic}\n")
                }
            }
        }
        record
    }
}

/// What expects a test to fail: its markers, or else the command line.
fn xfail_reason(script: &Script) -> String {
    if !script.xfail {
        return "--xfail".into();
    }
    let markers = script.directives.iter().filter(|directive| directive.keyword == Keyword::Xfail);
    format!("XFAIL: {}", markers.map(|marker| marker.text.trim()).collect::<Vec<_>>().join(", "))
}

/// The verdict's code, and the line that begins the test's output if it has a reason.
fn test_code(verdict: Verdict) -> (Code, String) {
    let code = match verdict {
        Verdict::Unresolved(reason) => return (Code::Unresolved, reason + "\n"),
        Verdict::Pass => Code::Pass,
        Verdict::FlakyPass => Code::FlakyPass,
        Verdict::XFail => Code::XFail,
        Verdict::Timeout => Code::Timeout,
        Verdict::Fail => Code::Fail,
        Verdict::XPass => Code::XPass,
    };
    (code, String::new())
}

fn line_code(ending: &Ending) -> Code {
    match ending {
        Ending::Excluded => Code::Excluded,
        Ending::Skipped => Code::Skipped,
        Ending::Ran(Outcome::Passed) => Code::Pass,
        Ending::Ran(Outcome::TimedOut) => Code::Timeout,
        Ending::Ran(_) => Code::Fail,
    }
}
