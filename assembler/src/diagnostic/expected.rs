//! What an operand's parser looked for and did not find.
//!
//! LLVM words the same need in several ways, and tests pin each.

/// A token or value that is missing where an operand needs it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Expected {
    // Punctuation.
    #[error("expected a colon")]
    Colon,
    #[error("expected a comma")]
    Comma,
    #[error("expected vertical bar")]
    VerticalBar,
    #[error("expected a left parenthesis")]
    LeftParenthesis,
    #[error("expected a left parentheses")]
    SwizzleStart,
    #[error("expected left paren after {0}")]
    ParenthesisAfter(&'static str),
    #[error("expected a closing parenthesis")]
    ClosingParenthesis,
    #[error("expected a closing parentheses")]
    SwizzleEnd,
    #[error("expected a right parenthesis")]
    DelayFieldEnd,
    #[error("expected closing parentheses")]
    SourceModifierEnd,
    #[error("expected closing parenthesis")]
    ResourceIndexEnd,
    #[error("expected a comma or a closing parenthesis")]
    CommaOrClosingParenthesis,
    #[error("expected an opening square bracket")]
    LaneList,
    #[error("expected a left square bracket")]
    BitList,
    #[error("expected a closing square bracket")]
    ClosingBracket,
    #[error("expected a comma or a closing square bracket")]
    CommaOrClosingBracket,
    #[error("comma or closing brace expected")]
    CommaOrClosingBrace,
    #[error("colon expected")]
    RecordColon,

    // Names.
    #[error("expected an identifier")]
    Identifier,
    #[error("expected a string")]
    String,
    #[error("field name expected")]
    RecordField,
    #[error("expected a format string")]
    FormatName,
    #[error("expected a counter name")]
    CounterName,
    #[error("expected a field name")]
    DelayField,
    #[error("expected a value name")]
    DelayValue,
    #[error("expected a VGPR index mode")]
    IndexMode,
    #[error("expected a VGPR index mode or a closing parenthesis")]
    IndexModeOrEnd,
    #[error("expected a swizzle mode")]
    SwizzleMode,
    #[error("expected a VOPDY instruction after ::")]
    SecondMnemonic,

    // Registers.
    #[error("expected a register")]
    Register,
    #[error("expected a single 32-bit register")]
    SingleRegister,
    #[error("expected a register or a list of registers")]
    RegisterOrList,
    #[error("expected register or immediate")]
    RegisterOrImmediate,

    // Numbers.
    #[error("expected an absolute expression")]
    AbsoluteExpression,
    #[error("expected {0} or an absolute expression")]
    ExpressionOr(&'static str),
    #[error("expected an absolute expression or a label")]
    ExpressionOrLabel,
    #[error("expected immediate with lit modifier")]
    ImmediateInLit,
    #[error("expected a {0}-bit value")]
    ValueOfBits(u32),
    #[error("expected a 16-bit signed jump offset")]
    JumpOffset,
    #[error("expected a 16-bit offset")]
    SwizzleOffset,
    #[error("expected a 5-character mask")]
    SwizzleMask,
    #[error("expected a 2-bit lane id")]
    QuadLane,
}
