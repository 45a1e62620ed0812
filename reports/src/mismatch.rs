//! One way in which a tool's output differs from what a test expects.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::diagnosis::Diagnosis;
use crate::listing::{Listing, Spans};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mismatch {
    pub kind: Kind,
    /// The line of the check that does not hold.
    pub check_line: Option<usize>,
    /// The line of the statement that the check is about.
    pub source_line: Option<usize>,
    /// That line up to its comment, with the indentation that columns count.
    pub statement: String,
    /// The check's pattern. A diagnostic is `error: message`, without its place.
    pub expected: String,
    /// What the tool printed, in the same form.
    pub actual: String,
    /// Where in the statement each diagnostic points, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual_column: Option<usize>,
    /// The instruction's family, such as `SMEM`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub family: Option<String>,
    /// Every field of two encodings that share a layout, from bit 0 up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Arc<FieldPair>>,
    /// A tool's own words on the failure, such as FileCheck's.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    /// Mismatches with one cause may share it. The first result files have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Arc<Diagnosis>>,
    /// Where the parts of `expected` and `actual` lie. A side without them is all text.
    #[serde(skip)]
    pub spans: [Option<Spans>; 2],
}

impl Mismatch {
    pub fn expected_listing(&self) -> Listing<'_> {
        Listing::cut(&self.expected, self.spans[0].as_ref())
    }

    pub fn actual_listing(&self) -> Listing<'_> {
        Listing::cut(&self.actual, self.spans[1].as_ref())
    }

    pub fn wrong_fields(&self) -> impl Iterator<Item = &FieldPair> {
        self.fields.iter().map(|field| &**field).filter(|field| field.differs())
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The bytes differ.
    Encoding,
    /// The statement is printed differently.
    Text,
    /// The diagnostic has another message or column.
    Diagnostic,
    /// The tool refused a statement that the test expects it to accept.
    UnexpectedError,
    /// The tool accepted a statement that the test expects it to refuse.
    MissingError,
    /// A tool was killed by a signal, panicked or printed a traceback.
    Crash,
    /// A command failed, or a check that is about no one statement.
    #[default]
    Other,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Encoding,
        Self::Text,
        Self::Diagnostic,
        Self::UnexpectedError,
        Self::MissingError,
        Self::Crash,
        Self::Other,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Encoding => "encoding",
            Self::Text => "text",
            Self::Diagnostic => "diagnostic",
            Self::UnexpectedError => "unexpected-error",
            Self::MissingError => "missing-error",
            Self::Crash => "crash",
            Self::Other => "other",
        }
    }

    pub(crate) fn priority(self) -> Priority {
        match self {
            Self::Crash => Priority::Crash,
            Self::Encoding => Priority::WrongBytes,
            _ => Priority::Ordinary,
        }
    }
}

/// How urgently a mismatch needs a reader's attention. Reports show the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Crash,
    WrongBytes,
    Ordinary,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A range of bits, numbered from the lowest bit of an encoding's first byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bits {
    pub high: u32,
    pub low: u32,
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.high == self.low {
            write!(f, "bit {}", self.low)
        } else {
            write!(f, "bits {}:{}", self.high, self.low)
        }
    }
}

/// One field in the expected encoding and in the actual one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FieldPair {
    pub name: String,
    #[serde(flatten)]
    pub bits: Bits,
    /// The values as text. They are equal exactly when the bits are.
    pub expected: String,
    pub actual: String,
}

impl FieldPair {
    pub fn differs(&self) -> bool {
        self.expected != self.actual
    }
}

impl fmt::Display for FieldPair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, bits, expected, actual } = self;
        write!(f, "{name}: expected {expected}, got {actual} ({bits})")
    }
}
