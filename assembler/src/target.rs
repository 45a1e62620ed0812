//! A GPU as one LLVM release sees it, with the features that a run turns on or off.

use std::sync::OnceLock;

use crate::isa::{self, Features, REQUIREMENT_COUNT, Requirement};
pub use crate::isa::{Feature, Generation, Gpu, Release, UnknownRelease, Version};

/// A GPU in one mode and one LLVM release: all that decides how an instruction is written and encoded.
#[derive(Clone, Debug)]
pub struct Target {
    release: Release,
    gpu: &'static Gpu,
    /// What messages call the GPU.
    gpu_name: Box<str>,
    generation: Generation,
    features: Features,
    /// One for each of the tables' requirements.
    fits: [Fit; REQUIREMENT_COUNT],
    in_wave32: OnceLock<Box<Self>>,
    /// Set by the first answer that another wave size might change.
    told_wave_size: OnceLock<()>,
}

/// How a target stands to a requirement.
#[derive(Clone, Copy, Debug, Default)]
struct Fit {
    is_met: bool,
    depends_on_wave_size: bool,
}

/// The features that say how many lanes a wave has.
const WAVE_SIZE: [Feature; 4] =
    [Feature::Wavefrontsize32, Feature::Wavefrontsize64, Feature::Wave32, Feature::Wave64];

/// What is wrong with an attribute of `-mattr`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection<'a> {
    /// The release does not know this one, as it was written. It changes nothing.
    Unknown(&'a str),
    /// The tables cannot follow this one as LLVM does, so the target would give other results.
    /// It is in lower case, with its sign.
    Refused(String),
}

impl Target {
    /// The GPU with its default features, in the oldest release that knows it.
    pub fn new(gpu: &'static Gpu) -> Self {
        Self::configure(gpu.first_release(), gpu, [], |_| {})
    }

    /// The GPU with features switched as by `-mattr`: `+name` or `-name`, in any letter case.
    pub fn configure<'a>(
        release: Release,
        gpu: &'static Gpu,
        attributes: impl IntoIterator<Item = &'a str>,
        object: impl FnMut(Objection<'a>),
    ) -> Self {
        Self::with_features(release, gpu, switched_features(release, gpu, attributes, object))
    }

    /// The first [`Objection::Refused`], for a tool that needs no target yet.
    pub fn refused_switch<'a>(
        release: Release,
        gpu: &Gpu,
        attributes: impl IntoIterator<Item = &'a str>,
    ) -> Option<String> {
        let mut first = None;
        switched_features(release, gpu, attributes, |objection| {
            if let Objection::Refused(switch) = objection {
                first.get_or_insert(switch);
            }
        });
        first
    }

    fn with_features(release: Release, gpu: &'static Gpu, mut features: Features) -> Self {
        let generation = generation_of(&features);
        derive_properties(generation, &mut features);

        // Asking for both wave sizes accepts the syntax of both, and prints that of one. Asking
        // for neither gives 32 lanes where the GPU has them.
        let wave64 = features.has(Feature::Wavefrontsize64)
            || !features.has(Feature::Wavefrontsize32) && !features.has(Feature::SupportsWave32);
        let wave32 = features.has(Feature::Wavefrontsize32) || !wave64;
        let is_wave32 = wave32 && (!wave64 || features.has(Feature::PrefersWave32));
        features.set(Feature::Wave32, wave32);
        features.set(Feature::Wave64, wave64);
        features.set(Feature::Wavefrontsize32, is_wave32);
        features.set(Feature::Wavefrontsize64, !is_wave32);

        let mut fits = [Fit::default(); REQUIREMENT_COUNT];
        for (index, requirement) in Requirement::all_in(generation) {
            fits[index] = Fit::of(requirement, &features);
        }
        Self {
            release,
            gpu,
            gpu_name: gpu.name.into(),
            generation,
            features,
            fits,
            in_wave32: OnceLock::new(),
            told_wave_size: OnceLock::new(),
        }
    }

    /// Whether both lists of attributes are honoured, and differ in no effect but the wave size.
    pub(crate) fn differ_in_wave_size_at_most(
        release: Release,
        gpu: &Gpu,
        lists: [&str; 2],
    ) -> bool {
        let mut is_honoured = true;
        let [one, other] = lists.map(|list| {
            let mut features =
                switched_features(release, gpu, list.split(','), |_| is_honoured = false);
            WAVE_SIZE.into_iter().for_each(|size| features.set(size, false));
            features
        });
        is_honoured && one == other
    }

    /// Has messages call the GPU by the name that it was asked for, which may be a code name or empty.
    pub(crate) fn called(self, name: &str) -> Self {
        Self { gpu_name: name.into(), ..self }
    }

    pub(crate) fn gpu_name(&self) -> &str {
        &self.gpu_name
    }

    /// The same target with 32 lanes.
    pub(crate) fn in_wave32(&self) -> &Self {
        self.in_wave32.get_or_init(|| {
            let mut features = self.features;
            features.set(Feature::Wavefrontsize32, true);
            features.set(Feature::Wavefrontsize64, false);
            Box::new(Self::with_features(self.release, self.gpu, features))
        })
    }

    pub fn release(&self) -> Release {
        self.release
    }

    pub fn gpu(&self) -> &'static Gpu {
        self.gpu
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        self.generation
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        if WAVE_SIZE.contains(&feature) {
            self.tell_wave_size();
        }
        self.features.has(feature)
    }

    #[inline]
    pub(crate) fn meets(&self, requirement: u16) -> bool {
        let fit = self.fits[usize::from(requirement)];
        if fit.depends_on_wave_size {
            self.tell_wave_size();
        }
        fit.is_met
    }

    #[cold]
    fn tell_wave_size(&self) {
        self.told_wave_size.get_or_init(|| ());
    }

    /// If not, all that was done with this target would have gone the same way with the other size.
    pub(crate) fn has_told_wave_size(&self) -> bool {
        self.told_wave_size.get().is_some()
    }
}

impl Fit {
    fn of(requirement: &Requirement, features: &Features) -> Self {
        let mut fit = Self { is_met: true, depends_on_wave_size: false };
        for &(feature, is_wanted) in requirement.needs() {
            fit.is_met &= features.has(feature) == is_wanted;
            fit.depends_on_wave_size |= WAVE_SIZE.contains(&feature);
        }
        fit
    }
}

fn switched_features<'a>(
    release: Release,
    gpu: &Gpu,
    attributes: impl IntoIterator<Item = &'a str>,
    mut object: impl FnMut(Objection<'a>),
) -> Features {
    let mut features = gpu.default_features(release);
    let generation = generation_of(&features);
    for attribute in attributes.into_iter().filter(|attribute| !attribute.is_empty()) {
        let (name, on) = name_and_state(attribute);
        let signed = format!("{}{}", if on { '+' } else { '-' }, name.to_lowercase());
        let listed = isa::SWITCHES.iter().find(|(listed, _)| *listed == signed);
        let before = features;
        let matters = if let Some(feature) = find_attribute(release, name) {
            switch(release, &mut features, feature, on);
            features != before
        } else if is_ignored(release, name) {
            listed.is_some()
        } else {
            object(Objection::Unknown(attribute));
            false
        };
        let is_honoured = listed.is_some_and(|(_, on)| on >> generation as u32 & 1 == 1);
        // Taking away a GPU's only wave size takes its generation with it.
        let sizes = [Feature::SupportsWave32, Feature::Wavefrontsize32, Feature::Wavefrontsize64];
        let has_size = |features: Features| sizes.into_iter().any(|size| features.has(size));
        if matters && (!is_honoured || has_size(before) && !has_size(features)) {
            object(Objection::Refused(signed));
        }
    }
    features
}

fn generation_of(features: &Features) -> Generation {
    let newest = isa::GENERATION_MARKERS.iter().rposition(|&marker| features.has(marker));
    Generation::ALL[newest.unwrap_or(0)]
}

fn name_and_state(attribute: &str) -> (&str, bool) {
    (attribute.strip_prefix(['+', '-']).unwrap_or(attribute), !attribute.starts_with('-'))
}

fn find_attribute(release: Release, name: &str) -> Option<Feature> {
    let mut named = Feature::ALL.into_iter().filter(|it| it.name().eq_ignore_ascii_case(name));
    named.find(|&feature| release.table().attributes.has(feature))
}

fn is_ignored(release: Release, name: &str) -> bool {
    let mut ignored = isa::IGNORED_FEATURES.iter();
    ignored.any(|&(other, releases)| other.eq_ignore_ascii_case(name) && release.is_among(releases))
}

/// Turns an attribute on with those that it implies, or off with those that imply it.
fn switch(release: Release, features: &mut Features, attribute: Feature, on: bool) {
    for &(cause, effect) in release.implications() {
        let (switched, follower) = if on { (cause, effect) } else { (effect, cause) };
        if switched == attribute {
            features.set(follower, on);
        }
    }
}

fn derive_properties(generation: Generation, features: &mut Features) {
    for (property, _) in &isa::PROPERTIES {
        features.set(*property, false);
    }
    for (property, alternative) in &isa::PROPERTIES {
        if alternative.is_met(generation, features) {
            features.set(*property, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(gpu: &str, attributes: &str) -> Target {
        let gpu = Gpu::named(gpu).unwrap();
        Target::configure(gpu.first_release(), gpu, attributes.split(','), |objection| {
            assert!(matches!(objection, Objection::Refused(_)), "{objection:?}");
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

    /// Properties are derived before the size is settled, and asking for one does not tell it.
    #[test]
    fn no_property_depends_on_the_wave_size() {
        for (property, alternative) in &isa::PROPERTIES {
            let needs = alternative.needs();
            assert!(!needs.iter().any(|it| WAVE_SIZE.contains(&it.0)), "{property:?}");
        }
    }

    #[test]
    fn a_switch_is_refused_unless_it_is_listed_or_changes_nothing() {
        let refused = |gpu, list: &str| {
            Target::refused_switch(Release::Llvm23, Gpu::named(gpu).unwrap(), list.split(','))
        };
        assert_eq!(refused("gfx900", "+xnack,MovRel").unwrap(), "+movrel");
        assert_eq!(refused("gfx900", "-wavefrontsize64").unwrap(), "-wavefrontsize64");
        assert_eq!(refused("gfx900", "-fp64").unwrap(), "-fp64");
        assert_eq!(refused("gfx900", "+dpp,+fp64,-movrel,+flat-for-global,+unknown"), None);
    }

    #[test]
    fn a_feature_takes_those_that_need_it_with_it() {
        assert!(!target("gfx908", "-flat-global-insts").has(Feature::AtomicFaddNoRtnInsts));
    }
}
