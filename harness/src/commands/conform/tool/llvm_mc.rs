//! A tool that is called as llvm-mc is. It gets many cases at once, and fewer when it crashes,
//! stops at an error or loses its place.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use amdlit_assembler::mc;
use amdlit_lit::shell::Status;
use anyhow::Result;

use super::batch::{self, Batch, Transcript};
use super::process::{Ending, Program};
use super::{Answer, Streak, Tool, listing};
use crate::analysis::cases::{Case, Direction, Mode};
use crate::analysis::message::Ignored;
use crate::tools::InMemory;

/// What a batch may take for each case, on top of the timeout.
const TIME_FOR_CASE: Duration = Duration::from_millis(1);

pub struct LlvmMc {
    /// `None` stands for the built-in one.
    program: Option<Program>,
    /// By the tool's options.
    support: Mutex<HashMap<Vec<String>, Support>>,
}

#[derive(Clone)]
enum Support {
    Unsupported,
    /// With the line that the tool prints for the marker, if it prints one.
    Supported(Option<Vec<u8>>),
}

/// The tool in one mode and direction.
struct Call<'a> {
    tool: &'a LlvmMc,
    mode: &'a Mode,
    direction: Direction,
    options: Vec<String>,
}

impl LlvmMc {
    pub fn new(program: Program) -> Self {
        Self { program: Some(program), support: Mutex::default() }
    }

    pub fn built_in() -> Self {
        Self { program: None, support: Mutex::default() }
    }
}

impl Tool for LlvmMc {
    fn answer(&self, mode: &Mode, direction: Direction, cases: &[&Case]) -> Result<Vec<Answer>> {
        let mut options = mode.options();
        options.push("-show-encoding".into());
        options.extend((direction == Direction::Disassemble).then(|| "-disassemble".into()));
        let call = Call { tool: self, mode, direction, options };
        let cache = || self.support.lock().unwrap_or_else(PoisonError::into_inner);
        let known = cache().get(&call.options).cloned();
        let support = known.map_or_else(|| call.probe(), Ok)?;
        cache().insert(call.options.clone(), support.clone());
        let Support::Supported(marker) = support else {
            return Ok(vec![Answer::Unsupported; cases.len()]);
        };
        call.answer(cases, marker.as_deref())
    }
}

impl Call<'_> {
    fn run(&self, input: &[u8], cases: usize) -> Result<Transcript> {
        let Some(program) = &self.tool.program else {
            let release = format!("--llvm={}", self.mode.target.release());
            let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
            let args = [&[release], &self.options[..]].concat();
            let code = mc::run(&args, &InMemory(input), &mut stdout, &mut stderr);
            let ending = Ending::Ended(Status::Exited(code.into()));
            return Ok(Transcript { stdout, stderr, ending });
        };
        let mut process = program.start(&self.options)?;
        let ending = process.finish(input, program.timeout + TIME_FOR_CASE * cases as u32)?;
        Ok(Transcript { stdout: process.stdout.text, stderr: process.stderr.text, ending })
    }

    /// Finds out whether the tool takes the options, and what it prints for the marker.
    fn probe(&self) -> Result<Support> {
        let marked = self.run(format!("{}\n", batch::marker(self.direction)).as_bytes(), 1)?;
        let lines: Vec<_> = listing::instruction_lines(&marked.stdout, self.direction).collect();
        let marker = match lines[..] {
            [line] if marked.ending.is_success() => Some(line.to_vec()),
            _ => None,
        };
        if marker.is_some() && marked.stderr.is_empty() {
            return Ok(Support::Supported(marker));
        }
        // With no input, all that a tool can object to is its options.
        let empty = self.run(b"", 0)?;
        let says = |unknown: Ignored| unknown.find(&empty.stderr, b"").is_some();
        let refuses_options = !empty.ending.is_success() && !empty.has_crashed();
        let needs_no_disassembler =
            self.direction == Direction::Disassemble && !self.mode.llvm_disassembles();
        let is_unsupported = says(Ignored::Processor)
            || says(Ignored::Feature)
            || marker.is_none() && (refuses_options || needs_no_disassembler);
        Ok(if is_unsupported { Support::Unsupported } else { Support::Supported(marker) })
    }

    fn answer(&self, cases: &[&Case], marker: Option<&[u8]>) -> Result<Vec<Answer>> {
        let mut answers = vec![Answer::Skipped; cases.len()];
        let (legal, others): (VecDeque<_>, _) =
            (0..cases.len()).partition(|&at| cases[at].is_legal());
        let mut streak = Streak::default();
        for mut pending in [legal, others] {
            let mut width = pending.len();
            let mut tries_bare = true;
            while !pending.is_empty() {
                let indices: Vec<_> = pending.drain(..width.min(pending.len())).collect();
                let chosen: Vec<_> = indices.iter().map(|&at| cases[at]).collect();
                let batch = Batch { direction: self.direction, cases: &chosen };
                if let [case] = chosen[..] {
                    if !streak.skips(case) {
                        let answer = batch.read_alone(&self.run(&batch.bare_input(), 1)?);
                        streak.note(case, &answer);
                        // A tool that had to be asked alone about one error will be about the next.
                        let stays = !case.is_legal() && matches!(answer, Answer::Refusal(_));
                        width = if stays || matches!(answer, Answer::Failure(_)) && case.is_legal()
                        {
                            1
                        } else {
                            4
                        };
                        answers[indices[0]] = answer;
                    }
                    continue;
                }
                let found = self.attempt(&batch, marker, &mut tries_bare)?;
                let mut answered = 0;
                for (at, answer) in indices.iter().zip(found).rev() {
                    match answer {
                        Some(answer) => (answers[*at], answered) = (answer, answered + 1),
                        None => pending.push_front(*at),
                    }
                }
                streak = if answered > 0 { Streak::default() } else { streak };
                width = if answered > 0 { 4 * answered } else { indices.len().div_ceil(4) };
            }
        }
        Ok(answers)
    }

    /// Legal cases are first tried without markers, which halves the work of a tool that is right.
    fn attempt(
        &self,
        batch: &Batch,
        marker: Option<&[u8]>,
        tries_bare: &mut bool,
    ) -> Result<Vec<Option<Answer>>> {
        let count = batch.cases.len();
        if *tries_bare && batch.cases[0].is_legal() {
            let transcript = self.run(&batch.bare_input(), count)?;
            if let Some(answers) = batch.read_bare(&transcript) {
                return Ok(answers.into_iter().map(Some).collect());
            }
            *tries_bare = marker.is_none();
        }
        Ok(batch.read_marked(&self.run(&batch.marked_input(), count)?, marker))
    }
}
