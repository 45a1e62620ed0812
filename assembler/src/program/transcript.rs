//! What a run gives back.

use super::Host;

/// llvm-mc writes its output to a pipe in blocks of this size, and its messages at once.
const BLOCK: usize = 4096;

/// The output and the messages of a run. A run adds to what they hold.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// The text or the object file. A failed run gives the text that it got to, and no object.
    pub output: Vec<u8>,
    pub messages: Vec<u8>,
    /// The text of `.print` directives.
    pub printed: Vec<u8>,
    pub failed: bool,
    /// Whether nothing in the run has depended on the size of a wave.
    pub holds_for_any_wave_size: bool,
    /// Whether the output may go to the host while the run goes on.
    pub is_streamed: bool,
    /// Whether the output and the messages go to one stream.
    pub is_merged: bool,
    /// Pairs of a length of `messages` and the length of `output` that comes before the rest.
    order: Vec<(usize, usize)>,
    /// How much output has been taken while the run went on.
    taken: usize,
}

impl Transcript {
    /// The buffer for a message that follows the output so far.
    pub(crate) fn message(&mut self) -> &mut Vec<u8> {
        let written = self.output.len().saturating_sub(1) / BLOCK * BLOCK;
        if written > self.order.last().map_or(0, |&(_, output)| output) {
            self.order.push((self.messages.len(), written));
        }
        &mut self.messages
    }

    /// Fails the run with a message that is about no place in the source.
    pub(crate) fn fail(&mut self, line: impl std::fmt::Display) {
        self.message().extend(format!("{line}\n").bytes());
        self.failed = true;
    }

    /// Offers the output so far, so that a long listing reuses one small buffer. Once there is
    /// other text for the same stream, the rest must wait to come after it.
    pub(crate) fn offer_output(&mut self, host: &dyn Host) {
        /// Linux writes whole, aligned pieces to a file almost twice as fast as others.
        const PIECE: usize = 16 * BLOCK;
        let is_alone = self.printed.is_empty() && (self.messages.is_empty() || !self.is_merged);
        let length = self.output.len().saturating_sub(1) / PIECE * PIECE;
        if self.is_streamed
            && length > 0
            && is_alone
            && self.output.ends_with(b"\n")
            && host.take_text(&self.output[..length])
        {
            self.taken += length;
            self.output.drain(..length);
        }
    }

    /// The length of all output so far.
    pub(crate) fn output_size(&self) -> usize {
        self.taken + self.output.len()
    }

    /// Takes the output away, for a file.
    pub(crate) fn take_output(&mut self) -> Vec<u8> {
        self.order.clear();
        std::mem::take(&mut self.output)
    }

    /// A copy, as if the run had been asked for no output.
    pub fn without_output(&self) -> Self {
        let (messages, printed) = (self.messages.clone(), self.printed.clone());
        Self { output: Vec::new(), messages, printed, order: Vec::new(), ..*self }
    }

    /// The output and the messages as one stream, in the order that `llvm-mc 2>&1` gives.
    pub fn merged(self) -> Vec<u8> {
        if self.messages.is_empty() {
            return self.output;
        }
        let (mut merged, mut done) = (Vec::new(), (0, 0));
        if self.order.is_empty() {
            merged = self.messages;
            merged.extend_from_slice(&self.output);
            return merged;
        }
        merged.reserve(self.messages.len() + self.output.len());
        let ends = (self.messages.len(), self.output.len());
        for &(messages, output) in self.order.iter().chain([&ends]) {
            merged.extend_from_slice(&self.messages[done.0..messages]);
            merged.extend_from_slice(&self.output[done.1..output]);
            done = (messages, output);
        }
        merged
    }
}

/// Moves `bytes` to the end of `buffer`, without a copy if that is empty.
pub(crate) fn append(buffer: &mut Vec<u8>, mut bytes: Vec<u8>) {
    if buffer.is_empty() {
        *buffer = bytes;
    } else {
        buffer.append(&mut bytes);
    }
}
