//! The tool under test, and its answers.

mod batch;
mod json_lines;
mod listing;
mod llvm_mc;
mod process;

use std::collections::BTreeMap;

use anyhow::Result;
pub use json_lines::JsonLines;
pub use llvm_mc::LlvmMc;
pub use process::Program;

use crate::analysis::cases::{Case, Direction, Mode};

pub trait Tool: Sync {
    /// One answer for each case. An error means that the tool cannot be started.
    fn answer(&self, mode: &Mode, direction: Direction, cases: &[&Case]) -> Result<Vec<Answer>>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Instruction(Output),
    Refusal(Vec<Message>),
    Unsupported,
    Failure(Failure),
    /// The case was not sent, since those before it kept failing.
    Skipped,
}

impl Answer {
    /// Whether a decoder said how long the instruction is, and nothing about what it is.
    pub fn is_bare_size(&self) -> bool {
        matches!(self, Self::Instruction(Output { size: Some(_), text: None, mnemonic: None, fields, .. })
            if fields.is_empty())
    }
}

/// As much as a tool says about an instruction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    /// What it assembled, or what it lists beside a disassembly.
    pub bytes: Option<Vec<u8>>,
    /// How many bytes a decoder took.
    pub size: Option<usize>,
    pub text: Option<String>,
    pub mnemonic: Option<String>,
    pub fields: BTreeMap<String, serde_json::Value>,
    /// Whether it comes from a listing, which has a place for text and warnings.
    pub is_listed: bool,
    pub warnings: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub column: Option<usize>,
    pub is_error: bool,
    pub text: String,
}

/// A crash, a hang or a malformed answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// Such as `was killed by signal 11`.
    pub how: String,
    /// The end of the tool's standard error, after any malformed answer.
    pub transcript: String,
    pub is_hang: bool,
}

/// Keeps a tool that fails on case after case from taking hours, a restart or a timeout each.
#[derive(Default)]
struct Streak {
    /// Grows with each failure in a row, and faster with each hang.
    cost: usize,
    /// The form of the last failure, and how many in a row it has had.
    form: (String, usize),
}

impl Streak {
    const LIMIT: usize = 100;
    const COST_OF_HANG: usize = 20;
    const LIMIT_FOR_FORM: usize = 2;

    fn is_over(&self) -> bool {
        self.cost >= Self::LIMIT
    }

    fn skips(&self, case: &Case) -> bool {
        self.is_over() || self.form.1 >= Self::LIMIT_FOR_FORM && self.form.0 == case.form.syntax
    }

    fn note(&mut self, case: &Case, answer: &Answer) {
        let Answer::Failure(failure) = answer else {
            *self = Self::default();
            return;
        };
        self.cost += if failure.is_hang { Self::COST_OF_HANG } else { 1 };
        let earlier = if self.form.0 == case.form.syntax { self.form.1 } else { 0 };
        self.form = (case.form.syntax.clone(), earlier + 1);
    }
}
