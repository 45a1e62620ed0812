//! A tool that is one long-lived process, with a line of JSON for each request and each answer.
//!
//! No request is sent before the last one is answered, so a failure is always about one case.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use bstr::ByteSlice;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::process::{Process, Program, excerpt};
use super::{Answer, Failure, Message, Output, Streak, Tool};
use crate::analysis::cases::{Case, Direction, Mode};

/// How long the tool may take to end by itself, once it has had its last request.
const GRACE: Duration = Duration::from_secs(2);

pub struct JsonLines {
    program: Program,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    process: Option<Process>,
    has_answered: bool,
    streak: Streak,
}

#[derive(Serialize)]
struct Request<'a> {
    direction: Direction,
    gpu: &'a str,
    features: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<&'a [u8]>,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Reply {
    error: Option<String>,
    unsupported: Option<bool>,
    bytes: Option<Vec<u8>>,
    size: Option<usize>,
    text: Option<String>,
    mnemonic: Option<String>,
    fields: Option<BTreeMap<String, Value>>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

impl JsonLines {
    pub fn new(program: Program) -> Self {
        Self { program, state: Mutex::default() }
    }

    fn ask(&self, running: &mut Option<Process>, request: &Request) -> Result<Answer> {
        let mut process = running.take().map_or_else(|| self.program.start(&[]), Ok)?;
        let mut line = serde_json::to_vec(request)?;
        line.push(b'\n');
        process.stderr.text.clear();
        let ending = process.ask(&line, self.program.timeout)?;
        let line = std::mem::take(&mut process.stdout.text);
        if let Some(ending) = ending {
            return Ok(Answer::Failure(ending.failure(&process.stderr.text)));
        }
        match read_reply(&line, request.direction) {
            Ok(answer) => {
                *running = Some(process);
                Ok(answer)
            }
            Err(why) => {
                // What it has to say about the answer may still be on its way.
                process.finish(&[], Duration::from_millis(100))?;
                let said = [excerpt(&line), why, excerpt(&process.stderr.text)].join("\n");
                let how = "gave a malformed answer".into();
                Ok(Answer::Failure(Failure { how, transcript: said.trim().into(), is_hang: false }))
            }
        }
    }
}

impl Tool for JsonLines {
    fn answer(&self, mode: &Mode, direction: Direction, cases: &[&Case]) -> Result<Vec<Answer>> {
        let state = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if state.has_answered {
            state.streak = Streak::default();
        }
        let assembles = direction == Direction::Assemble;
        let answer = |case: &&Case| {
            if state.streak.skips(case) {
                return Ok(Answer::Skipped);
            }
            let request = Request {
                direction,
                gpu: mode.gpu(),
                features: &mode.features,
                text: assembles.then_some(&case.text),
                bytes: (!assembles).then_some(&case.bytes),
            };
            let answer = self.ask(&mut state.process, &request)?;
            // A tool that only crashes may still do the other direction. One that only hangs
            // has most likely not flushed its output.
            state.has_answered |= !matches!(&answer, Answer::Failure(failure) if failure.is_hang);
            state.streak.note(case, &answer);
            Ok(answer)
        };
        cases.iter().map(answer).collect()
    }
}

impl Drop for JsonLines {
    fn drop(&mut self) {
        let state = self.state.get_mut().unwrap_or_else(PoisonError::into_inner);
        // Every answer is in, so how the tool ends no longer matters.
        _ = state.process.as_mut().map(|process| process.finish(&[], GRACE));
    }
}

fn read_reply(line: &[u8], direction: Direction) -> Result<Answer, String> {
    if line.trim_ascii().contains_str("\n") || !line.ends_with(b"\n") {
        return Err("there is more than one line".into());
    }
    let reply: Reply = serde_json::from_slice(line).map_err(|error| error.to_string())?;
    let Reply { error, unsupported, bytes, size, text, mnemonic, fields, others } = reply;
    if unsupported == Some(true) {
        return Ok(Answer::Unsupported);
    }
    if let Some(text) = error {
        return Ok(Answer::Refusal(vec![Message { column: None, is_error: true, text }]));
    }
    let has_meaning = text.is_some() || mnemonic.is_some() || fields.is_some();
    match direction {
        Direction::Assemble if bytes.is_none() => Err("it has no `bytes`".into()),
        Direction::Assemble => Ok(Answer::Instruction(Output { bytes, text, ..Output::default() })),
        Direction::Disassemble if size.is_none() => Err("it has no `size`".into()),
        // A misspelled key must not pass for an answer that gives only a size.
        Direction::Disassemble if !has_meaning && !others.is_empty() => {
            Err("it has none of `text`, `mnemonic` and `fields`".into())
        }
        Direction::Disassemble => {
            let fields = fields.unwrap_or_default();
            Ok(Answer::Instruction(Output { size, text, mnemonic, fields, ..Output::default() }))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_must_have_what_its_direction_needs() {
        let read = |line: &str, direction| read_reply(format!("{line}\n").as_bytes(), direction);
        for line in ["[]", "{}", r#"{"bytes":[256]}"#, r#"{"size":4}"#, "{\"bytes\":[]}\n{}"] {
            assert!(read(line, Direction::Assemble).is_err(), "{line}");
        }
        for line in [r#"{"text":"s_nop 0"}"#, r#"{"size":4,"txet":""}"#, r#"{"size":-4}"#] {
            assert!(read(line, Direction::Disassemble).is_err(), "{line}");
        }
        assert!(read(r#"{"size":4,"mnemonic":"s_nop","id":1}"#, Direction::Disassemble).is_ok());
        assert_eq!(read(r#"{"unsupported":true}"#, Direction::Assemble), Ok(Answer::Unsupported));
    }
}
