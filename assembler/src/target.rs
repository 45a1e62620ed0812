//! GPUs, and the features that a run turns on or off.

use crate::isa::{self, FEATURE_WORDS, REQUIREMENT_COUNT};
pub use crate::isa::{Feature, Generation};

/// A processor that `-mcpu` names.
#[derive(Debug, PartialEq, Eq)]
pub struct Gpu {
    pub name: &'static str,
    /// Code names, such as `tahiti`.
    pub old_names: &'static [&'static str],
    pub version: Version,
    /// The processor's number in an ELF header's flags.
    pub elf_machine: u32,
    pub(crate) features: Features,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub stepping: u32,
}

impl Gpu {
    /// Every GPU, oldest first, after the two that stand for none: `generic` and `generic-hsa`.
    pub fn all() -> &'static [Gpu] {
        &isa::GPUS
    }

    /// Finds a GPU by its name or code name.
    pub fn named(name: &str) -> Option<&'static Gpu> {
        Self::all().iter().find(|gpu| gpu.name == name || gpu.old_names.contains(&name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Features(pub [u64; FEATURE_WORDS]);

impl Features {
    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.0[feature as usize / 64] >> (feature as usize % 64) & 1 == 1
    }

    fn set(&mut self, feature: Feature, on: bool) {
        let (word, bit) = (&mut self.0[feature as usize / 64], 1 << (feature as usize % 64));
        *word = if on { *word | bit } else { *word & !bit };
    }

    /// Turns a feature on with those that it implies, or off with those that imply it.
    fn switch(&mut self, feature: Feature, on: bool) {
        let implies = |a: Feature, b: Feature| isa::IMPLIED_FEATURES[a as usize].has(b);
        let follows =
            |&other: &Feature| if on { implies(feature, other) } else { implies(other, feature) };
        Feature::ALL.into_iter().filter(follows).for_each(|other| self.set(other, on));
    }
}

/// What a target must be to have a form or an alias.
pub(crate) struct Requirement {
    pub generations: u16,
    pub all: Features,
    pub none: Features,
}

/// A GPU in one mode: all that decides how an instruction is written and encoded.
#[derive(Clone, Debug)]
pub struct Target {
    gpu: &'static Gpu,
    generation: Generation,
    features: Features,
    /// Whether each of the tables' requirements is met.
    met: [bool; REQUIREMENT_COUNT],
}

impl Target {
    /// The GPU with its default features.
    pub fn new(gpu: &'static Gpu) -> Self {
        Self::with_attributes(gpu, [], |_| {})
    }

    /// The GPU with features switched as by `-mattr`: `+name` or `-name`, in any letter case.
    /// An attribute that names no feature is passed to `unknown`, and changes nothing.
    pub fn with_attributes<'a>(
        gpu: &'static Gpu,
        attributes: impl IntoIterator<Item = &'a str>,
        mut unknown: impl FnMut(&'a str),
    ) -> Self {
        let mut features = gpu.features;
        for attribute in attributes.into_iter().filter(|attribute| !attribute.is_empty()) {
            let name = attribute.strip_prefix(['+', '-']).unwrap_or(attribute);
            let is_named = |other: &str| other.eq_ignore_ascii_case(name);
            match Feature::ALL.into_iter().find(|feature| is_named(feature.name())) {
                Some(Feature::Wave32 | Feature::Wave64) => unknown(attribute),
                Some(feature) => features.switch(feature, !attribute.starts_with('-')),
                None if isa::IGNORED_FEATURES.into_iter().any(is_named) => {}
                None => unknown(attribute),
            }
        }
        Self::with_features(gpu, features)
    }

    fn with_features(gpu: &'static Gpu, mut features: Features) -> Self {
        let newest = isa::GENERATION_MARKERS.iter().rposition(|&marker| features.has(marker));
        let generation = Generation::ALL[newest.unwrap_or(0)];

        // Asking for both wave sizes accepts the syntax of both, and prints that of one.
        let wave64 = features.has(Feature::Wavefrontsize64);
        let wave32 = features.has(Feature::Wavefrontsize32) || !wave64;
        let prefers_wave32 = (Generation::Gfx10..=Generation::Gfx12).contains(&generation);
        let is_wave32 = wave32 && (!wave64 || prefers_wave32);
        features.set(Feature::Wave32, wave32);
        features.set(Feature::Wave64, wave64);
        features.set(Feature::Wavefrontsize32, is_wave32);
        features.set(Feature::Wavefrontsize64, !is_wave32);

        let met = std::array::from_fn(|index| {
            let Requirement { generations, all, none } = &isa::REQUIREMENTS[index];
            let word_fits = |word: usize| {
                all.0[word] & !features.0[word] | none.0[word] & features.0[word] == 0
            };
            generations >> generation as u32 & 1 == 1 && (0..FEATURE_WORDS).all(word_fits)
        });
        Self { gpu, generation, features, met }
    }

    /// The same target with 32 lanes.
    pub(crate) fn in_wave32(&self) -> Self {
        let mut features = self.features;
        features.set(Feature::Wavefrontsize32, true);
        features.set(Feature::Wavefrontsize64, false);
        Self::with_features(self.gpu, features)
    }

    pub fn gpu(&self) -> &'static Gpu {
        self.gpu
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        self.generation
    }

    /// Whether the target is of this generation or a later one.
    #[inline]
    pub fn since(&self, generation: Generation) -> bool {
        self.generation >= generation
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }

    #[inline]
    pub(crate) fn meets(&self, requirement: u16) -> bool {
        self.met[usize::from(requirement)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(gpu: &str, attributes: &str) -> Target {
        Target::with_attributes(Gpu::named(gpu).unwrap(), attributes.split(','), |name| {
            panic!("{name}")
        })
    }

    #[test]
    fn code_names_find_their_gpu() {
        assert_eq!(Gpu::named("tonga").unwrap().name, "gfx802");
        assert_eq!(target("gfx90a", "").generation(), Generation::Gfx9);
        assert_eq!(target("gfx1251", "").generation(), Generation::Gfx1250);
    }

    #[test]
    fn the_wave_size_follows_the_attributes() {
        assert!(target("gfx1010", "").has(Feature::Wavefrontsize32));
        assert!(target("gfx1010", "+WavefrontSize64").has(Feature::Wavefrontsize64));
        let both = target("gfx1010", "+wavefrontsize32,+wavefrontsize64");
        assert!(both.has(Feature::Wave64) && !both.has(Feature::Wavefrontsize64));
    }

    #[test]
    fn a_feature_takes_those_that_need_it_with_it() {
        assert!(!target("gfx908", "-flat-global-insts").has(Feature::AtomicFaddNoRtnInsts));
    }
}
