//! The rules that an instruction can break although each of its operands fits.

/// A limit across operands that was broken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    // Sources.
    #[error("invalid operand (violates constant bus restrictions)")]
    ConstantBus,
    #[error("literal operands are not supported")]
    NoLiteral,
    #[error("only one unique literal operand is allowed")]
    SecondLiteral,
    #[error("lds_direct cannot be used with this instruction")]
    LdsDirectInInstruction,
    #[error("lds_direct may be used as src0 only")]
    LdsDirectBeyondSrc0,
    #[error("invalid register class: vgpr tuples must be 64 bit aligned")]
    MisalignedTuple,
    #[error("source operand must be a VGPR")]
    NeedsVgpr,
    #[error("source operand must be either a VGPR or an inline constant")]
    NeedsVgprOrInline,
    #[error("src0 must be null")]
    NeedsNull,
    #[error(
        "bf16 inline constant is read from the high half of the fp32 inline constant on this GPU; use the e64 encoding with op_sel:[1,0]"
    )]
    Bf16Constant,

    // Modifiers of vector instructions.
    #[error("invalid {0} operand")]
    InvalidList(&'static str),
    #[error("op_sel operand conflicts with 16-bit operand suffix")]
    OpSelAgainstSuffix,
    #[error("ABS not allowed in {0} instructions")]
    AbsNotAllowed(&'static str),
    #[error("DP ALU dpp only supports {0}")]
    WideDppControl(&'static str),
    #[error("src1 immediate operand invalid for instruction")]
    ImmediateSrc1,
    #[error("scale_sel maximum supported value is {0}")]
    ScaleSelLimit(i64),

    // Dual issue.
    #[error("dst registers must be distinct")]
    SameResult,
    #[error("one dst register must be even and the other odd")]
    ResultParity,
    #[error("src{0} operands must use different VGPR banks")]
    SharedBank(usize),

    // Matrix products.
    #[error("inline constants are not allowed for this operand")]
    InlineAddend,
    #[error("wrong register tuple size for {0}")]
    MatrixSize(String),
    #[error("source 2 operand must not partially overlap with dst")]
    PartialOverlap,
    #[error("invalid matrix and scale format combination")]
    ScaleFormats,
    #[error("invalid modifier: {0} is not supported")]
    WrongSpelling(&'static str),

    #[error("sleep forever is unsuported on the target")]
    SleepForever,
    #[error("s_barrier_signal_isfirst does not support user_cluster_barrier_id (-3)")]
    FirstAtClusterBarrier,

    // Numbers that must fit their fields.
    #[error("the value does not fit in {0} bits")]
    TooWide(u32),
    #[error("expected a {bits}-bit unsigned {name}")]
    Unsigned { bits: u32, name: &'static str },
    #[error("expected a {0}-bit signed offset")]
    SignedOffset(u32),
    #[error("expected a {0}-bit unsigned offset for buffer ops")]
    BufferOffset(u32),

    // Cache policies.
    #[error("cache policy is not supported for SMRD instructions")]
    SmrdPolicy,
    #[error("invalid cache policy for SMEM instruction")]
    SmemPolicy,
    #[error("instruction must use {0}")]
    MustUse(&'static str),
    #[error("instruction must not use {0}")]
    MustNotUse(&'static str),
    #[error("scale_offset is not supported for this instruction")]
    UnscalableOffset,
    #[error("Cache fill size is only supported for VC operations")]
    SmemFillSize,
    #[error("invalid th value for SMEM instruction")]
    SmemHint,
    #[error("invalid th value for {0} instructions")]
    HintOfOtherAccess(&'static str),
    #[error("scope and th combination is not valid")]
    HintAgainstScope,
    #[error("th:TH_ATOMIC_RETURN requires a destination operand")]
    ReturnWithoutResult,
    #[error("{0} modifier is not supported for this instruction on this GPU")]
    UnencodedFlag(&'static str),

    // Other limits of memory instructions.
    #[error("vgpr must be even aligned")]
    OddRegister,
    #[error("invalid register class: agpr loads and stores not supported on this GPU")]
    AccumulatorInMemory,
    #[error("TFE modifier has no meaning for store instructions")]
    TfeOnStore,

    // Images.
    #[error("missing dim operand")]
    MissingDim,
    #[error("invalid dim; must be MSAA type")]
    NeedsMsaa,
    #[error("image data size does not match {0}")]
    DataSize(&'static str),
    #[error("image address size does not match {0}")]
    AddressSize(&'static str),
    #[error("invalid atomic image dmask")]
    AtomicDmask,
    #[error("invalid image_gather dmask: only one bit must be set")]
    GatherDmask,
    #[error("instruction must set modifier r128=0")]
    NeedsFullDescriptor,
}
