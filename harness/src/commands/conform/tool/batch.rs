//! Lays many cases out as one input for a tool like llvm-mc, and finds each one's output again.

use super::listing;
use super::process::Ending;
use super::{Answer, Message, Output};
use crate::analysis::cases::{Case, Direction, Kind, append_listed};
use crate::analysis::message::Traceback;

/// An instruction between the cases, which no case is likely to be. Whatever the tool prints for
/// it marks the place, so it need not be right.
const MARKER_TEXT: &str = "s_movk_i32 s77, 0x7a5c";
const MARKER_BYTES: &str = "0x5c,0x7a,0x4d,0xb0";

/// A decoder that takes too many bytes takes these `s_nop 0`, and not the marker.
const PADDING: &str = "0x00,0x00,0x80,0xbf,0x00,0x00,0x80,0xbf";
const PADDING_INSTRUCTIONS: usize = 2;

/// The case, a line for padding or for an assembler's recovery from an error, and the marker.
const LINES_FOR_CASE: usize = 3;

/// What one run of the tool gave.
pub struct Transcript {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
}

impl Transcript {
    /// A traceback counts too, since Python then exits as a tool does after an error.
    pub fn has_crashed(&self) -> bool {
        self.ending.is_crash()
            || !self.ending.is_success() && Traceback::find(&self.stderr, b"").is_some()
    }
}

pub struct Batch<'a> {
    pub direction: Direction,
    pub cases: &'a [&'a Case],
}

pub fn marker(direction: Direction) -> &'static str {
    match direction {
        Direction::Assemble => MARKER_TEXT,
        Direction::Disassemble => MARKER_BYTES,
    }
}

impl Batch<'_> {
    /// The cases with nothing between them.
    pub fn bare_input(&self) -> Vec<u8> {
        self.input("\n")
    }

    /// The cases, each followed by a marker.
    pub fn marked_input(&self) -> Vec<u8> {
        let gap = if self.direction == Direction::Disassemble { PADDING } else { "" };
        self.input(&format!("\n{gap}\n{}\n", marker(self.direction)))
    }

    fn input(&self, after_case: &str) -> Vec<u8> {
        let mut input = Vec::with_capacity(self.cases.len() * (64 + after_case.len()));
        for case in self.cases {
            match (self.direction, case.kind) {
                (Direction::Assemble, _) => input.extend_from_slice(case.text.as_bytes()),
                // Brackets keep llvm-mc from decoding what follows an invalid word.
                (Direction::Disassemble, Kind::InvalidBytes) => {
                    input.push(b'[');
                    append_listed(&case.bytes, &mut input);
                    input.push(b']');
                }
                (Direction::Disassemble, _) => append_listed(&case.bytes, &mut input),
            }
            input.extend_from_slice(after_case.as_bytes());
        }
        input
    }

    /// The answers to a bare input, if the tool gave exactly one line for each case, and nothing
    /// suggests that it lost its place.
    pub fn read_bare(&self, transcript: &Transcript) -> Option<Vec<Answer>> {
        if !transcript.ending.is_success() || listing::messages(&transcript.stderr).next().is_some()
        {
            return None;
        }
        let mut lines = listing::instruction_lines(&transcript.stdout, self.direction);
        let answer = |case: &&Case| {
            let mut output = listing::instruction(lines.next()?);
            if self.direction == Direction::Disassemble {
                output.size =
                    Some(output.bytes.as_ref()?.len()).filter(|&it| it == case.bytes.len());
                output.size?;
            }
            Some(Answer::Instruction(output))
        };
        let answers = self.cases.iter().map(answer).collect::<Option<_>>()?;
        lines.next().is_none().then_some(answers)
    }

    /// The answers to a marked input, with `None` for each case whose answer is in doubt.
    /// `marker` is the line that the tool prints for one.
    pub fn read_marked(
        &self,
        transcript: &Transcript,
        marker: Option<&[u8]>,
    ) -> Vec<Option<Answer>> {
        let lines: Vec<_> =
            listing::instruction_lines(&transcript.stdout, self.direction).collect();
        let mut parts: Vec<_> = lines.split(|line| Some(*line) == marker).collect();
        parts.pop();
        // A tool that stopped has answered the first cases. One that went on has lost a marker
        // somewhere, and a decoder can do that before it stops, too.
        let has_stopped = !transcript.ending.is_success() && self.direction == Direction::Assemble;
        if parts.len() > self.cases.len() || parts.len() < self.cases.len() && !has_stopped {
            parts.clear();
        }
        let mut messages = vec![Vec::new(); self.cases.len()];
        for (line, message) in listing::messages(&transcript.stderr) {
            let line = line.wrapping_sub(1);
            if let Some(own) = messages.get_mut(line / LINES_FOR_CASE)
                && line % LINES_FOR_CASE == 0
            {
                own.push(message);
            }
        }
        let has_crashed = transcript.has_crashed();
        let answer = |(index, messages): (usize, Vec<Message>)| match parts.get(index) {
            Some(lines) => {
                Some(self.answer(self.cases[index], lines, messages, PADDING_INSTRUCTIONS))
            }
            None if !has_crashed && messages.iter().any(|message| message.is_error) => {
                Some(Answer::Refusal(messages))
            }
            None => None,
        };
        messages.into_iter().enumerate().map(answer).collect()
    }

    /// The answer to a bare input of one case.
    pub fn read_alone(&self, transcript: &Transcript) -> Answer {
        let Transcript { stdout, stderr, ending } = transcript;
        if transcript.has_crashed() {
            return Answer::Failure(ending.failure(stderr));
        }
        let lines: Vec<_> = listing::instruction_lines(stdout, self.direction).collect();
        let mut messages: Vec<_> = listing::messages(stderr).map(|(_, message)| message).collect();
        if messages.is_empty() && (lines.is_empty() || !ending.is_success()) {
            let text = super::process::excerpt(if stderr.is_empty() { stdout } else { stderr });
            messages.push(Message { column: None, is_error: true, text });
        }
        self.answer(self.cases[0], &lines, messages, 0)
    }

    fn answer(
        &self,
        case: &Case,
        lines: &[&[u8]],
        messages: Vec<Message>,
        padding: usize,
    ) -> Answer {
        let has_error = messages.iter().any(|message| message.is_error);
        let Some(first) = lines.first().filter(|_| !has_error) else {
            return Answer::Refusal(messages);
        };
        let mut output = listing::instruction(first);
        if self.direction == Direction::Assemble {
            // A statement that became several instructions has the bytes of them all.
            let all = lines.iter().map(|line| listing::instruction(line).bytes);
            output.bytes = all.collect::<Option<Vec<_>>>().map(|all| all.concat());
            return Answer::Instruction(Output { warnings: messages, ..output });
        }
        // A disassembler only warns of a word that it cannot decode, and goes on with the next.
        // It also warns of some irregular words that it does decode.
        let is_complete = lines.len() == 1 + padding;
        let is_at_start = |message: &Message| message.column.is_none_or(|column| column <= 2);
        let is_only_odd = case.kind == Kind::IrregularBytes && is_complete;
        let printed_only_padding = lines.len() == padding && lines.iter().all(|line| line == first);
        if messages.iter().any(is_at_start) && !is_only_odd || printed_only_padding {
            return Answer::Refusal(messages);
        }
        let by_count = (case.bytes.len() + 4 * (1 + padding)).saturating_sub(4 * lines.len());
        output.size = Some(match &output.bytes {
            // The listed bytes are encoded anew, and only regular ones come out the same.
            Some(bytes) if !is_complete || case.is_legal() => bytes.len(),
            _ => by_count.saturating_sub(
                4 * (messages.len() - usize::from(is_only_odd).min(messages.len())),
            ),
        });
        Answer::Instruction(Output { warnings: messages, ..output })
    }
}
