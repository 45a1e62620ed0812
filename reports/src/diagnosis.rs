//! The cause of a mismatch, as a value.

use serde::{Deserialize, Serialize};

use crate::defect::Defect;

/// What went wrong, without the details that vary between mismatches that have one cause.
///
/// A `subject` is an instruction's family, or its mnemonic if the family is unknown. An operand
/// has `N` in place of each number, and a `message` has no place, severity or suggestion.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Diagnosis {
    /// `fields` is empty if the encodings could not be taken apart.
    WrongBytes {
        subject: String,
        fields: Vec<String>,
    },
    WrongLength {
        subject: String,
        expected: usize,
        actual: usize,
    },
    /// The bytes are right once each word, or the whole encoding, is reversed.
    WrongByteOrder,

    /// The check has an encoding, and the listing has none.
    NoEncoding {
        lacks_option: bool,
    },
    NoOutput,
    Spacing,
    LetterCase,
    /// The encoding has the right bytes, but is written differently.
    EncodingNotation,
    WrongExpression,
    /// The first word that differs. One side is empty if the word is added or omitted.
    WrongWord {
        expected: String,
        actual: String,
    },
    /// The same for the part of a mnemonic that differs.
    WrongMnemonicPart {
        expected: String,
        actual: String,
    },
    WrongValue {
        subject: String,
        operand: String,
    },

    WrongColumn {
        message: String,
    },
    NoColumn,
    /// The message and column are right, and the file or line is not.
    WrongPlace,
    /// The first line of a diagnostic is right, and the statement that it quotes is not.
    WrongQuote,
    /// The messages differ only in the names or suggestions that vary with the statement.
    WrongDetail {
        message: String,
    },
    WrongMessage {
        expected: String,
        actual: String,
    },
    /// The assembler gave the diagnostic on a stream that FileCheck does not read.
    UnreadDiagnostic,
    /// `message` is empty if no check says why the input should fail.
    Accepted {
        message: String,
    },
    NoWarning {
        message: String,
    },
    /// An error about a mnemonic or an operand.
    RefusedWord {
        word: String,
        message: String,
    },
    /// An error about a whole statement. `subject` is empty if it names none.
    RefusedStatement {
        subject: String,
        message: String,
    },
    /// `message` is empty if the disassembler skipped the bytes in silence.
    Undecodable {
        subject: String,
        message: String,
    },
    /// The disassembler took the instruction's first bytes for the end of an earlier one.
    OutOfStep,
    /// The built-in assembler differs from LLVM on purpose.
    Departure {
        name: String,
        reason: String,
    },

    /// `exists` says whether any LLVM release has a GPU of that name.
    UnknownGpu {
        tool: String,
        gpu: String,
        exists: bool,
    },
    UnknownFeature {
        tool: String,
        feature: String,
    },
    /// `status` says how the tool ended, as in `exited with status 1`.
    CommandFailed {
        tool: String,
        status: String,
        message: String,
    },
    /// A command under `not` succeeded.
    CommandSucceeded {
        tool: String,
    },
    /// An assembler under `not` printed errors, and exited with 0.
    SucceededDespiteErrors {
        tool: String,
    },
    ListingOnStderr {
        tool: String,
    },
    ColorCodes {
        tool: String,
    },
    /// Both streams go to FileCheck, and a diagnostic came in the middle of a listed line.
    InterleavedStreams,
    StoppedAtFirstError {
        tool: String,
    },
    /// The shell could not go on.
    Interrupted {
        reason: String,
    },
    /// FileCheck was given an object file to read.
    BinaryOutput {
        tool: String,
    },
    /// A check, such as a `CHECK-NEXT`, that is about no one statement does not hold.
    UnmatchedCheck {
        directive: String,
        tool: String,
    },
    /// The pattern of a `-NOT` is in the output.
    ForbiddenMatch {
        tool: String,
    },

    /// What `amdlit conform` found.
    Conformance(Box<Defect>),

    /// A later release wrote a cause that this one does not know.
    #[serde(other)]
    Unknown,
}
