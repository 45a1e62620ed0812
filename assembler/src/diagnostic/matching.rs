//! Why a statement is no form of any instruction of the target.

/// Why no form was found for a mnemonic and its operands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error("invalid instruction")]
    UnknownMnemonic,
    #[error("invalid instruction, did you mean: {0}?")]
    Misspelled(String),
    #[error("{0} variant of this instruction is not supported")]
    UnsupportedVariant(&'static str),
    #[error("instruction requires wavesize=32")]
    NeedsWave32,
    #[error("instruction not supported on this GPU")]
    Unsupported,
    #[error("instruction not supported on this GPU ({gpu}): {mnemonic}")]
    UnsupportedOn { gpu: Box<str>, mnemonic: &'static str },
    #[error("operands are not valid for this GPU or mode")]
    OperandsOfOtherGpu,
    #[error("too few operands for instruction")]
    TooFewOperands,
    #[error("invalid VOPDY instruction")]
    InvalidSecondHalf,
    #[error("invalid operand for instruction")]
    InvalidOperand,
}
