//! What `amdlit conform` finds beyond the mismatches of a run: its causes, each with a smallest
//! example, and how many forms are right.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::Mismatch;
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

#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum Direction {
    Assemble,
    Disassemble,
}

impl Direction {
    pub const ALL: [Self; 2] = [Self::Assemble, Self::Disassemble];

    pub fn name(self) -> &'static str {
        match self {
            Self::Assemble => "assemble",
            Self::Disassemble => "disassemble",
        }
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

/// How an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(tag = "fault", rename_all = "kebab-case")]
pub enum Fault {
    /// Also a hang or a malformed answer. `how` is such as `was killed by signal 11`.
    Crash {
        how: String,
    },
    /// The bytes or the text are those of another instruction.
    WrongMeaning,
    WrongLength {
        expected: usize,
        actual: usize,
    },
    /// `rule` is LLVM's message, and is empty for bytes that are no instruction.
    AcceptsIllegal {
        rule: String,
    },
    RefusesLegal,
    Unreadable,
    // These three mean the right thing, and are faults only under `--exact`.
    InexactBytes,
    InexactText,
    /// `expected` is LLVM's first message, if it has any.
    InexactMessages {
        expected: String,
    },
}

impl Fault {
    /// The lowest is the gravest.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Crash { .. } => 0,
            Self::WrongMeaning => 1,
            Self::WrongLength { .. } => 2,
            Self::AcceptsIllegal { .. } => 3,
            Self::RefusesLegal => 4,
            Self::Unreadable => 5,
            Self::InexactBytes | Self::InexactText | Self::InexactMessages { .. } => 6,
        }
    }
}

/// What the findings of one cause have in common. `Display` gives the cause's title.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Defect {
    #[serde(flatten)]
    pub fault: Fault,
    /// Such as `VOP3`.
    pub family: String,
    pub direction: Direction,
    /// The fields that come out wrong.
    pub wrong_fields: Vec<String>,
    /// What an instruction must have to show the fault. It is empty if the plainest does.
    pub triggers: Vec<Trigger>,
}

/// A field with a kind of value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Trigger {
    pub field: String,
    /// Such as `literal` or `sN`. It is empty for a plain number.
    pub value: String,
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Direction::{Assemble, Disassemble};
        let fields = self.wrong_fields.join(", ");
        write!(f, "{}: ", self.family)?;
        match (&self.fault, self.direction) {
            (Fault::Crash { how }, Assemble) => write!(f, "the assembler {how}"),
            (Fault::Crash { how }, Disassemble) => write!(f, "the decoder {how}"),
            (Fault::WrongMeaning, Assemble) if fields.is_empty() => f.write_str("wrong bytes"),
            (Fault::WrongMeaning, Assemble) => write!(f, "encodes the wrong {fields}"),
            (Fault::WrongMeaning, _) if fields.is_empty() => f.write_str("wrong meaning"),
            (Fault::WrongMeaning, _) => write!(f, "decodes the wrong {fields}"),
            (Fault::WrongLength { expected, actual }, direction) => {
                let verb = if direction == Assemble { "encodes" } else { "decodes" };
                write!(f, "wrong length, {verb} {actual} bytes in place of {expected}")
            }
            (Fault::AcceptsIllegal { .. }, Disassemble) => f.write_str("decodes invalid bytes"),
            (Fault::AcceptsIllegal { rule }, _) => write!(f, "accepts what is illegal: \"{rule}\""),
            (Fault::RefusesLegal, Assemble) => f.write_str("refuses legal statements"),
            (Fault::RefusesLegal, Disassemble) => f.write_str("refuses valid bytes"),
            (Fault::Unreadable, _) => f.write_str("gives an answer that amdlit cannot read"),
            (Fault::InexactBytes, _) => f.write_str("other bytes than LLVM's, with their meaning"),
            (Fault::InexactText, Assemble) => f.write_str("lists other text than LLVM"),
            (Fault::InexactText, Disassemble) => f.write_str("decodes to other text than LLVM"),
            (Fault::InexactMessages { expected }, _) if expected.is_empty() => {
                f.write_str("gives a message where LLVM has none")
            }
            (Fault::InexactMessages { expected }, _) => {
                write!(f, "other messages than LLVM's \"{expected}\"")
            }
        }?;
        for (index, Trigger { field, value }) in self.triggers.iter().enumerate() {
            f.write_str(if index == 0 { " with " } else { " and " })?;
            match value.as_str() {
                "" => write!(f, "some values of {field}"),
                _ => write!(f, "`{value}` in {field}"),
            }?;
        }
        Ok(())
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
