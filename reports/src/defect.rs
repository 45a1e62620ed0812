//! How a tool answers wrongly, as `amdlit conform` finds it.

use std::fmt;

use serde::{Deserialize, Serialize};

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
