//! A mnemonic as written: its stem, and the suffix that limits its forms.

use crate::isa::{Mnemonic, Variant};
use crate::target::Target;

pub(super) struct Spelling<'a> {
    pub stem: &'a [u8],
    pub suffix: Suffix,
}

#[derive(Clone, Copy)]
pub(super) struct Suffix {
    /// Without its underscore. It is empty if none is written.
    pub text: &'static str,
    /// A bit for each variant that it allows.
    variants: u32,
}

impl Suffix {
    #[inline]
    pub fn allows(self, variant: Variant) -> bool {
        self.variants >> variant as u32 & 1 == 1
    }
}

const SUFFIXES: [(&str, &[Variant]); 5] = [
    ("_e64_dpp", &[Variant::Vop3Dpp]),
    ("_e64", &[Variant::Vop3]),
    ("_e32", &[Variant::Plain]),
    ("_dpp", &[Variant::Dpp]),
    ("_sdwa", &[Variant::Sdwa, Variant::Sdwa9]),
];

impl<'a> Spelling<'a> {
    #[inline]
    pub fn read(text: &'a [u8]) -> Self {
        let suffixed = SUFFIXES.iter().find_map(|(suffix, variants)| {
            let stem = text.strip_suffix(suffix.as_bytes())?;
            let variants = variants.iter().map(|&variant| 1 << variant as u32).sum();
            Some(Self { stem, suffix: Suffix { text: &suffix[1..], variants } })
        });
        suffixed.unwrap_or(Self::bare(text))
    }

    pub fn bare(stem: &'a [u8]) -> Self {
        Self { stem, suffix: Suffix { text: "", variants: u32::MAX } }
    }

    /// The mnemonic that the stem stands for, if the target has a form of it that the suffix allows.
    #[inline]
    pub fn supported_mnemonic(&self, target: &Target) -> Option<&'static Mnemonic> {
        let mnemonic = Mnemonic::at(Mnemonic::index_of(self.stem)?).resolve(target);
        let mut candidates = mnemonic.candidates_in(target.generation()).iter();
        candidates
            .any(|it| target.meets(it.requirement) & self.suffix.allows(it.variant))
            .then_some(mnemonic)
    }
}
