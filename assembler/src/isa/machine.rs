//! The types of the tables of releases and GPUs.

use std::fmt;
use std::str::FromStr;

use super::Span;
use super::tables::{
    FEATURE_WORDS, Feature, GPU_FEATURES, GPUS, Generation, IGNORED_FEATURES, IMPLICATIONS, NEEDS,
    RELEASES, REQUIREMENT_LISTS, REQUIREMENT_RELEASES, REQUIREMENTS, REQUIREMENTS_BY_GENERATION,
    Release,
};

/// A processor that `-mcpu` names.
#[derive(Debug, PartialEq, Eq)]
pub struct Gpu {
    pub name: &'static str,
    /// Code names, such as `tahiti`.
    pub old_names: &'static [&'static str],
    pub version: Version,
    /// The processor's number in an ELF header's flags.
    pub elf_machine: u32,
    /// A bit for each release that knows it.
    pub(super) releases: u16,
    /// A set for each release.
    pub(super) features: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub stepping: u32,
}

impl Gpu {
    /// The GPUs of all releases, oldest first, after the two that stand for none: `generic` and
    /// `generic-hsa`.
    pub fn all() -> &'static [Gpu] {
        &GPUS
    }

    /// Finds a GPU of any release by its name or code name.
    pub fn named(name: &str) -> Option<&'static Gpu> {
        Self::all().iter().find(|gpu| gpu.name == name || gpu.old_names.contains(&name))
    }

    /// The oldest release that knows this GPU.
    pub fn first_release(&self) -> Release {
        Release::ALL[self.releases.trailing_zeros() as usize]
    }

    /// What the GPU has in a release before `-mattr`, with that release's changes.
    pub(crate) fn default_features(&self, release: Release) -> Features {
        let own = GPU_FEATURES[self.features.range()][release as usize];
        let differences = release.table().differences;
        Features(std::array::from_fn(|word| own.0[word] | differences.0[word]))
    }
}

pub(crate) struct ReleaseTable {
    pub version: &'static str,
    /// Its changes and departures.
    pub differences: Features,
    pub departures: Features,
    /// The features that its `-mattr` can name.
    pub attributes: Features,
    pub(super) implications: Span,
}

impl Release {
    /// The exact version of LLVM that is matched, such as `22.1.8`.
    pub fn version(self) -> &'static str {
        self.table().version
    }

    /// The major version, such as 22.
    pub fn number(self) -> u32 {
        let digits = self.version().bytes().take_while(u8::is_ascii_digit);
        digits.fold(0, |number, digit| number * 10 + u32::from(digit - b'0'))
    }

    /// The release whose major version is closest to `number`.
    pub fn nearest(number: u32) -> Self {
        let later = Self::ALL.into_iter().find(|release| release.number() >= number);
        later.unwrap_or(Self::ALL[Self::ALL.len() - 1])
    }

    pub fn knows(self, gpu: &Gpu) -> bool {
        self.is_among(gpu.releases)
    }

    /// The GPUs that the release knows, in the order of [`Gpu::all`].
    pub fn gpus(self) -> impl Iterator<Item = &'static Gpu> + Clone {
        Gpu::all().iter().filter(move |gpu| self.knows(gpu))
    }

    /// Whether the release has a change or a departure of `isa/releases.isa`.
    pub fn has(self, difference: Feature) -> bool {
        self.table().differences.has(difference)
    }

    /// Whether the feature is a change or a departure.
    pub(crate) fn differ_in(feature: Feature) -> bool {
        Self::ALL.into_iter().any(|release| release.has(feature))
    }

    /// The faults of the release that the assembler does not copy.
    pub fn departures(self) -> impl Iterator<Item = Feature> {
        Feature::ALL.into_iter().filter(move |&feature| self.table().departures.has(feature))
    }

    /// Whether some GPU of the release has the forms or aliases with this requirement.
    pub(crate) fn can_meet(self, requirement: u16) -> bool {
        self.is_among(REQUIREMENT_RELEASES[usize::from(requirement)])
    }

    /// All that the release's `-mattr` takes, in alphabetical order.
    pub fn attribute_names(self) -> Vec<&'static str> {
        let own = Feature::ALL.into_iter().filter(|&it| self.table().attributes.has(it));
        let ignored = IGNORED_FEATURES.iter().filter(|(_, releases)| self.is_among(*releases));
        let mut names: Vec<_> = own.map(Feature::name).chain(ignored.map(|it| it.0)).collect();
        names.sort_unstable();
        names
    }

    /// Pairs of an attribute and one that it brings with it. Each brings itself.
    pub(crate) fn implications(self) -> &'static [(Feature, Feature)] {
        &IMPLICATIONS[self.table().implications.range()]
    }

    pub(crate) fn is_among(self, releases: u16) -> bool {
        releases >> self as u32 & 1 == 1
    }

    pub(crate) fn table(self) -> &'static ReleaseTable {
        &RELEASES[self as usize]
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Release {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Self, UnknownRelease> {
        let found = Self::ALL.into_iter().find(|release| text.parse() == Ok(release.number()));
        found.ok_or_else(|| UnknownRelease(text.to_owned()))
    }
}

/// Text that is not the number of a [`Release`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownRelease(String);

impl fmt::Display for UnknownRelease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = Release::ALL.map(|release| release.to_string()).join(", ");
        write!(f, "'{}' is not one of the LLVM releases {known}", self.0.escape_debug())
    }
}

impl std::error::Error for UnknownRelease {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Features(pub [u64; FEATURE_WORDS]);

impl Features {
    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.0[feature as usize / 64] >> (feature as usize % 64) & 1 == 1
    }

    pub fn set(&mut self, feature: Feature, on: bool) {
        let (word, bit) = (&mut self.0[feature as usize / 64], 1 << (feature as usize % 64));
        *word = if on { *word | bit } else { *word & !bit };
    }
}

/// What a target must be to have a form, an alias or a property.
pub(crate) struct Requirement {
    pub(super) generations: u16,
    pub(super) needs: Span,
}

impl Requirement {
    /// Those of forms and aliases that some GPU of the generation may meet, each with its index.
    pub fn all_in(generation: Generation) -> impl Iterator<Item = (usize, &'static Self)> {
        let list = &REQUIREMENT_LISTS[REQUIREMENTS_BY_GENERATION[generation as usize].range()];
        list.iter().map(|&index| (index.into(), &REQUIREMENTS[usize::from(index)]))
    }

    /// Features, each with whether the target must have it or must not.
    pub fn needs(&self) -> &'static [(Feature, bool)] {
        &NEEDS[self.needs.range()]
    }

    #[inline]
    pub fn is_met(&self, generation: Generation, features: &Features) -> bool {
        self.generations >> generation as u32 & 1 == 1
            && self.needs().iter().all(|&(feature, wanted)| features.has(feature) == wanted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_written_as_its_number() {
        assert_eq!("23".parse(), Ok(Release::Llvm23));
        assert_eq!(Release::Llvm24.to_string(), "24");
        let error = "21".parse::<Release>().unwrap_err();
        assert_eq!(error.to_string(), "'21' is not one of the LLVM releases 22, 23, 24");
    }

    #[test]
    fn a_number_outside_the_range_gets_the_nearest_release() {
        let nearest = [19, 23, 30].map(Release::nearest);
        assert_eq!(nearest, [Release::Llvm22, Release::Llvm23, Release::Llvm24]);
    }
}
