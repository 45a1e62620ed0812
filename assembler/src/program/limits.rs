//! Bounds on what one run may use. Each is far above real use, and passing one ends the run.

use super::{Host, Transcript};

const MIB: usize = 1 << 20;

/// The bytes of the input and of each included file, read once.
pub const SOURCE_BYTES: usize = 1024 * MIB;
/// The bytes of all expansions of macros and repetitions, and of files included again.
pub const EXPANSION_BYTES: usize = 64 * MIB;
/// The bytes of output, and separately those of messages.
pub const OUTPUT_BYTES: usize = 256 * MIB;
/// How many macros, repetitions and included files may be open at once.
pub const NESTING: usize = 256;
/// Symbols and the nodes of symbolic expressions, together.
pub const SYMBOLS_AND_TERMS: usize = 2 * MIB;
/// The sections of a program.
pub const SECTIONS: usize = 20_000;
/// Alignments, fixups and other things that an object keeps until it is laid out.
pub const OBJECT_RECORDS: usize = 2 * MIB;
pub const MACRO_PARAMETERS: usize = 1000;

pub(super) const EVALUATION_EXHAUSTED: &str =
    "symbols that stand for expressions have been evaluated too often";

pub(super) fn exceeded(what: &str, bytes: usize) -> String {
    format!("{what} exceeds the limit of {} MiB", bytes / MIB)
}

/// Why a run must not go on, if it has been cancelled or has written too much.
pub(super) fn reason_to_stop(transcript: &Transcript, host: &dyn Host) -> Option<String> {
    if host.is_cancelled() {
        return Some("the run was cancelled".to_owned());
    }
    (transcript.output_size() > OUTPUT_BYTES).then(|| exceeded("the output", OUTPUT_BYTES))
}
