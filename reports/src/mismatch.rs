//! One way in which a tool's output differs from what a test expects.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mismatch {
    pub kind: Kind,
    /// The line of the check that does not hold.
    pub check_line: Option<usize>,
    /// The line of the statement that the check is about.
    pub source_line: Option<usize>,
    pub statement: String,
    pub expected: String,
    pub actual: String,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The bytes differ.
    Encoding,
    /// The instruction is printed differently.
    Text,
    /// The error has another message or column.
    Diagnostic,
    /// The tool refused a statement that the test expects it to accept.
    UnexpectedError,
    /// The tool accepted a statement that the test expects it to refuse.
    MissingError,
    Crash,
    #[default]
    Other,
}
