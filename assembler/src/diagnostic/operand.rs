//! What is wrong with one operand, whatever the others are.

/// Why an operand was refused as it was parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OperandError {
    // Any operand.
    #[error("not a valid operand.")]
    NoOperand,
    #[error("failed parsing operand.")]
    Unparsable,
    #[error("invalid {0} value")]
    InvalidChoice(&'static str),
    #[error("invalid {0} value.")]
    InvalidNumber(&'static str),
    #[error("out of range {0}")]
    OutOfRange(&'static str),
    #[error("invalid immediate: only {0}-bit values are legal")]
    ImmediateTooWide(u32),
    #[error("{0} modifier is not supported on this GPU")]
    UnsupportedModifier(&'static str),
    #[error("{0} is not supported on this GPU")]
    Unsupported(&'static str),
    #[error("rsrcidx operand must be a 32-bit SGPR or VGPR")]
    ResourceIndex,
    #[error("invalid syntax, expected 'neg' modifier")]
    DoubleMinus,
    #[error("literal value out of range")]
    LiteralOutOfRange,
    #[error(
        "Can't encode literal as exact 64-bit floating-point operand. Low 32-bits will be set to zero"
    )]
    InexactDouble,

    // Registers.
    #[error("'null' operand is not supported on this GPU")]
    UnsupportedNull,
    #[error("{0} register not available on this GPU")]
    UnavailableRegister(String),
    #[error("invalid register name")]
    RegisterName,
    #[error("invalid register index")]
    RegisterIndex,
    #[error("missing register index")]
    MissingRegisterIndex,
    #[error("first register index should not exceed second index")]
    ReversedRange,
    #[error("invalid register alignment")]
    RegisterAlignment,
    #[error("invalid or unsupported register size")]
    RegisterSize,
    #[error("register index is out of range")]
    RegisterOutOfRange,
    #[error("invalid subregister")]
    Subregister,
    #[error("register lists are nested too deeply")]
    ListTooDeep,
    #[error("register does not fit in the list")]
    MisfitInList,
    #[error("registers in a list must have consecutive indices")]
    GapInList,
    #[error("registers in a list must be of the same kind")]
    MixedList,

    // Memory instructions.
    #[error("duplicate format")]
    DuplicateFormat,
    #[error("duplicate data format")]
    DuplicateDataFormat,
    #[error("duplicate numeric format")]
    DuplicateNumericFormat,
    #[error("unsupported format")]
    UnknownFormat,
    #[error("duplicate cache policy modifier")]
    DuplicateCachePolicy,
    #[error("nogds is not allowed")]
    NoGds,

    // Exports and interpolation.
    #[error("invalid exp target")]
    ExportTarget,
    #[error("invalid interpolation attribute")]
    Attribute,
    #[error("invalid or missing interpolation attribute channel")]
    AttributeChannel,
    #[error("invalid or missing interpolation attribute number")]
    AttributeNumber,
    #[error("out of bounds interpolation attribute number")]
    AttributeOutOfBounds,
    #[error("invalid interpolation slot")]
    InterpolationSlot,

    // Counters, delays and index modes.
    #[error("invalid counter name {0}")]
    UnknownCounter(String),
    #[error("duplicate counter name {0}")]
    DuplicateCounter(&'static str),
    #[error("too large value for {0}")]
    CountTooLarge(String),
    #[error("invalid value for {0}")]
    InvalidCount(&'static str),
    #[error("invalid field name {0}")]
    UnknownDelayField(String),
    #[error("invalid value name {0}")]
    UnknownDelayValue(String),
    #[error("duplicate VGPR index mode")]
    DuplicateIndexMode,

    // Hardware registers.
    #[error("invalid hardware register: only 6-bit values are legal")]
    HardwareRegisterId,
    #[error("invalid hardware register: not supported on this GPU")]
    UnsupportedHardwareRegister,
    #[error("invalid bit offset: only 5-bit values are legal")]
    BitOffset,
    #[error("invalid bitfield width: only values from 1 to 32 are legal")]
    BitfieldWidth,
    #[error("unknown field")]
    UnknownField,
    #[error("duplicate field")]
    DuplicateField,
    #[error("invalid bit value: only 1-bit values are legal")]
    BitValue,

    // Messages.
    #[error("invalid message id")]
    MessageId,
    #[error("missing message operation")]
    MissingOperation,
    #[error("message does not support operations")]
    NeedlessOperation,
    #[error("invalid operation id")]
    OperationId,
    #[error("message operation does not support streams")]
    NeedlessStream,
    #[error("invalid message stream id")]
    StreamId,

    // Swizzles.
    #[error("invalid mask")]
    SwizzleMask,
    #[error("group size must be in the interval [{min},{max}]")]
    GroupSize { min: i64, max: i64 },
    #[error("group size must be a power of two")]
    UnevenGroupSize,
    #[error("lane id must be in the interval [0,group size - 1]")]
    BroadcastLane,
    #[error("{0} mode swizzle not supported on this GPU")]
    UnsupportedSwizzle(&'static str),
    #[error("FFT swizzle must be in the interval [0,31]")]
    FftSwizzle,
    #[error("direction must be 0 (left) or 1 (right)")]
    RotateDirection,
    #[error("number of threads to rotate must be in the interval [0,31]")]
    RotateDistance,
}
