//! Registers that have a name and no index.

use crate::target::{Feature, Generation, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Special {
    Vcc,
    Exec,
    FlatScratch,
    XnackMask,
    Tba,
    Tma,
    FlatScratchBase,
    M0,
    Null,
    SharedBase,
    SharedLimit,
    PrivateBase,
    PrivateLimit,
    PopsExitingWaveId,
    Vccz,
    Execz,
    Scc,
    LdsDirect,
    Pc,
}

use Special::*;

impl Special {
    /// In the order of the variants.
    const NAMES: [(Self, &str); 19] = [
        (Vcc, "vcc"),
        (Exec, "exec"),
        (FlatScratch, "flat_scratch"),
        (XnackMask, "xnack_mask"),
        (Tba, "tba"),
        (Tma, "tma"),
        (FlatScratchBase, "src_flat_scratch_base"),
        (M0, "m0"),
        (Null, "null"),
        (SharedBase, "src_shared_base"),
        (SharedLimit, "src_shared_limit"),
        (PrivateBase, "src_private_base"),
        (PrivateLimit, "src_private_limit"),
        (PopsExitingWaveId, "src_pops_exiting_wave_id"),
        (Vccz, "src_vccz"),
        (Execz, "src_execz"),
        (Scc, "src_scc"),
        (LdsDirect, "src_lds_direct"),
        (Pc, "pc"),
    ];

    /// Gives the register, and for a pair which half the name picks: 0 for `_lo`, 1 for `_hi`.
    pub fn named(name: &[u8]) -> Option<(Self, Option<u16>)> {
        let (stem, half) = match name {
            [stem @ .., b'_', b'l', b'o'] => (stem, Some(0)),
            [stem @ .., b'_', b'h', b'i'] => (stem, Some(1)),
            _ => (name, None),
        };
        let special = match stem {
            b"vcc" => Vcc,
            b"exec" => Exec,
            b"flat_scratch" => FlatScratch,
            b"xnack_mask" => XnackMask,
            b"tba" => Tba,
            b"tma" => Tma,
            b"src_flat_scratch_base" if half.is_some() => FlatScratchBase,
            _ if half.is_some() => return None,
            b"m0" => M0,
            b"null" => Null,
            b"pc" => Pc,
            _ => match stem.strip_prefix(b"src_").unwrap_or(stem) {
                b"shared_base" => SharedBase,
                b"shared_limit" => SharedLimit,
                b"private_base" => PrivateBase,
                b"private_limit" => PrivateLimit,
                b"pops_exiting_wave_id" => PopsExitingWaveId,
                b"vccz" => Vccz,
                b"execz" => Execz,
                b"scc" => Scc,
                b"lds_direct" => LdsDirect,
                _ => return None,
            },
        };
        Some((special, half))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// Whether it has a `_lo` and a `_hi` half.
    #[inline]
    pub fn is_pair(self) -> bool {
        matches!(self, Vcc | Exec | FlatScratch | XnackMask | Tba | Tma | FlatScratchBase)
    }

    pub fn is_aperture(self) -> bool {
        matches!(self, SharedBase | SharedLimit | PrivateBase | PrivateLimit)
    }

    /// Whether it may stand wherever an inline constant may, whatever the operand's size.
    #[inline]
    pub fn is_inline_value(self) -> bool {
        self.is_aperture()
            || matches!(self, Null | FlatScratchBase | PopsExitingWaveId | Vccz | Execz | Scc)
    }

    pub fn exists_on(self, target: &Target) -> bool {
        use Generation::*;
        let generation = target.generation();
        match self {
            FlatScratch => (Gfx7..=Gfx9).contains(&generation),
            XnackMask => (Gfx8..=Gfx9).contains(&generation) && target.has(Feature::XnackSupport),
            Tba | Tma => generation < Gfx9,
            FlatScratchBase => target.has(Feature::GloballyAddressableScratch),
            Null => generation >= Gfx10,
            SharedBase | SharedLimit | PrivateBase | PrivateLimit => generation >= Gfx9,
            PopsExitingWaveId => (Gfx9..=Gfx10).contains(&generation),
            Vccz | Execz => generation < Gfx11,
            Vcc | Exec | M0 | Scc | LdsDirect | Pc => true,
        }
    }

    /// The operand code, of the low half for a pair.
    #[inline]
    pub fn code(self, target: &Target) -> u32 {
        let swapped = u32::from(target.since(Generation::Gfx11));
        match self {
            FlatScratch if target.generation() == Generation::Gfx7 => 104,
            FlatScratch => 102,
            XnackMask => 104,
            Vcc => 106,
            Tba => 108,
            Tma => 110,
            M0 => 124 + swapped,
            Null => 125 - swapped,
            Exec => 126,
            FlatScratchBase => 230,
            SharedBase => 235,
            SharedLimit => 236,
            PrivateBase => 237,
            PrivateLimit => 238,
            PopsExitingWaveId => 239,
            Vccz => 251,
            Execz => 252,
            Scc => 253,
            LdsDirect => 254,
            Pc => 0,
        }
    }

    /// The register with this code, and for a pair which half the code is.
    pub fn from_code(code: u32, target: &Target) -> Option<(Self, u16)> {
        let mut encodable = Self::NAMES.into_iter().filter(|&(special, _)| special != Pc);
        encodable.find_map(|(special, _)| {
            let offset = code.checked_sub(special.code(target))?;
            (offset <= u32::from(special.is_pair())).then_some((special, offset as u16))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_reads_back_as_its_register() {
        for (special, name) in Special::NAMES {
            assert_eq!(special.name(), name);
            let half = if special.is_pair() { "_lo" } else { "" };
            let read = Special::named(format!("{name}{half}").as_bytes());
            assert_eq!(read.map(|(special, _)| special), Some(special));
        }
    }
}
