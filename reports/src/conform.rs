//! What `amdlit conform` finds beyond the mismatches of a run: its causes, each with a smallest
//! example, and how many forms are right.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::Mismatch;
pub use crate::defect::{Defect, Direction, Fault, Trigger};
use crate::text::shell_word;

/// The name, among a run's tools, of the program that answers in JSON Lines.
pub const COMMAND: &str = "command";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conformance {
    /// The gravest first.
    pub causes: Vec<Cause>,
    /// Counts of forms, for each GPU and family.
    pub families: Vec<FamilyTally>,
    pub cases: CaseTally,
    /// Under `--exact`, the same cases by their kind of input.
    pub inputs: BTreeMap<Input, CaseTally>,
    /// How many cases met each departure from LLVM, by its name.
    pub departures: BTreeMap<String, usize>,
    /// What every rerun needs: options such as `--seed`, and then the tool.
    pub arguments: Vec<String>,
}

impl Conformance {
    /// Adds the findings of a run on other GPUs or families.
    pub(crate) fn join(&mut self, other: Self) {
        self.causes.extend(other.causes);
        self.causes.sort_by_key(|cause| cause.defect.fault.rank());
        self.families.extend(other.families);
        self.cases += other.cases;
        for (input, tally) in other.inputs {
            *self.inputs.entry(input).or_default() += tally;
        }
        for (name, count) in other.departures {
            *self.departures.entry(name).or_default() += count;
        }
        self.arguments = other.arguments;
    }

    /// A shell command that runs one family's cases again, or one mnemonic's in one direction.
    pub fn rerun_command(
        &self,
        gpu: &str,
        family: &str,
        only: Option<(&str, Direction)>,
    ) -> String {
        let family = family.to_lowercase();
        let only = only.map(|(mnemonic, direction)| (format!("^{mnemonic}$"), direction.name()));
        let mut words = vec!["amdlit", "conform", "--gpu", gpu, "--family", &family];
        if let Some((pattern, direction)) = &only {
            words.extend(["--match", pattern, "--direction", direction]);
        }
        words.extend(self.arguments.iter().map(String::as_str));
        words.into_iter().map(shell_word).collect::<Vec<_>>().join(" ")
    }
}

/// The kinds of input that have a rate of agreement each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// A statement that the tool assembles.
    Accepted,
    Refused,
    ValidBytes,
    FlippedBits,
}

impl Input {
    pub fn label(self) -> &'static str {
        match self {
            Self::Accepted => "Statements it accepts",
            Self::Refused => "Statements it refuses",
            Self::ValidBytes => "Valid encodings",
            Self::FlippedBits => "Flipped bits",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub defect: Defect,
    /// The smallest case that shows it, and that case's mnemonic, GPU and features.
    pub example: Mismatch,
    pub mnemonic: String,
    pub gpu: String,
    pub mode: String,
    pub cases: usize,
    pub mnemonics: Vec<String>,
    pub gpus: Vec<String>,
}

/// A form is wrong if any of its cases is, and else right if a legal one was judged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FamilyTally {
    pub gpu: String,
    pub family: String,
    pub right: usize,
    pub wrong: usize,
    pub unsupported: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CaseTally {
    pub right: usize,
    pub wrong: usize,
    pub unsupported: usize,
    /// Not judged, since amdlit departs from LLVM there on purpose.
    pub departures: usize,
    /// Not sent, since the cases before them kept crashing or hanging.
    pub skipped: usize,
}

impl CaseTally {
    pub fn judged(&self) -> usize {
        self.right + self.wrong
    }
}

impl AddAssign for CaseTally {
    fn add_assign(&mut self, other: Self) {
        self.right += other.right;
        self.wrong += other.wrong;
        self.unsupported += other.unsupported;
        self.departures += other.departures;
        self.skipped += other.skipped;
    }
}
