//! How a memory access treats the caches.

use super::Code;
use crate::syntax::Loc;

/// A policy's bits, and what the rules need to know of how it was written.
///
/// From the lowest up, the bits are `glc`, `slc`, `dlc` and `scc`. On GPUs with temporal hints they
/// are three of the hint, two of the scope, `nv` and `scale_offset`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CachePolicy {
    pub bits: u8,
    /// How much a miss fetches: 256 bytes, halved this many times.
    pub fill_size: u8,
    /// What the name of the temporal hint says it is for.
    pub hinted_access: Option<Access>,
    /// The hint was written as `BYPASS`, which shares its number with another.
    pub says_bypass: bool,
    /// `scc` is printed, but left out of the encoding.
    pub drops_scc: bool,
    /// Where `glc` or `nv` was written. No GPU has both.
    pub glc_or_nv_loc: Loc,
}

impl CachePolicy {
    /// On every GPU, this is also the bit that makes an atomic return.
    pub const GLC: u8 = 1;
    pub const DLC: u8 = 4;
    pub const SCC: u8 = 8;

    pub const NV: u8 = 0x20;
    pub const SCALE_OFFSET: u8 = 0x40;

    /// The hint that bypasses the caches, if its scope is the system.
    pub const BYPASS: u8 = 3;
    /// The bit of an atomic's hint that defers it, if its scope is the device or wider.
    pub const CASCADE: u8 = 4;

    pub const DEVICE_SCOPE: u8 = 2;
    pub const SYSTEM_SCOPE: u8 = 3;

    /// The fill size follows the bits in an operand's code.
    const FILL_SIZE_SHIFT: u32 = 7;

    /// Whether any of the bits is set.
    pub fn has(self, bits: u8) -> bool {
        self.bits & bits != 0
    }

    pub fn hint(self) -> u8 {
        self.bits & 7
    }

    pub fn scope(self) -> u8 {
        self.bits >> 3 & 3
    }
}

impl Code for CachePolicy {
    fn code(self) -> u32 {
        let bits = self.bits & !if self.drops_scc { Self::SCC } else { 0 };
        u32::from(bits) | u32::from(self.fill_size) << Self::FILL_SIZE_SHIFT
    }

    fn from_code(code: u32) -> Self {
        let fill_size = code >> Self::FILL_SIZE_SHIFT;
        let bits = code ^ fill_size << Self::FILL_SIZE_SHIFT;
        Self { bits: bits as u8, fill_size: fill_size as u8, ..Self::default() }
    }
}

/// What an instruction does to memory. Each kind has its own temporal hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Load,
    Store,
    Atomic,
}

impl Access {
    pub const ALL: [Self; 3] = [Self::Load, Self::Store, Self::Atomic];

    pub fn name(self) -> &'static str {
        match self {
            Self::Load => "load",
            Self::Store => "store",
            Self::Atomic => "atomic",
        }
    }
}
