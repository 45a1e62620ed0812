//! LLVM releases, generations, features and GPUs.

mod read;

use std::collections::BTreeSet;

use indexmap::IndexMap;

use crate::source::{Place, Result};

/// Features, by their index in [`Machine::features`].
pub type Features = BTreeSet<usize>;

/// A bit for each generation.
pub type Generations = u16;

/// A bit for each release.
pub type Releases = u16;

#[derive(Default)]
pub struct Machine<'a> {
    /// Each LLVM release with the exact version that is matched, oldest first.
    pub releases: IndexMap<&'a str, &'a str>,
    /// Each generation with the feature that marks it, oldest first.
    pub generations: IndexMap<&'a str, usize>,
    /// Everything that `needs=` and Rust can ask a target for.
    pub features: IndexMap<&'a str, Feature>,
    /// Features that vary on one GPU, so that the overlap check must try them on and off.
    pub modes: Features,
    /// Names that `-mattr` accepts and that change nothing here.
    pub ignored: IndexMap<&'a str, Releases>,
    pub gpus: IndexMap<&'a str, Gpu<'a>>,
    /// Switches of `-mattr`, such as `-dot1-insts`, with the generations on which they are honoured.
    pub switches: IndexMap<&'a str, Generations>,
    /// Each subarchitecture that a triple can name, with its GPUs.
    pub subarchs: Vec<(&'a str, Vec<&'a str>)>,
    /// Each major version of the GPUs, such as `isa9`, with the feature that marks it.
    versions: IndexMap<&'a str, usize>,
    /// Every GPU in every release and mode.
    targets: Vec<Target<'a>>,
}

pub enum Feature {
    /// A name of `-mattr`.
    Attribute {
        releases: Releases,
        /// For each release, all that the attribute brings with it, itself included.
        implied: Vec<Features>,
    },
    /// Set by the assembler itself.
    Derived,
    /// A way in which these releases differ from the others.
    Change(Releases),
    /// A fault of these releases that the assembler does not copy.
    Departure(Releases),
    /// Holds on the targets that meet any of these.
    Property(Vec<(Generations, Needs)>),
}

#[derive(Default)]
pub struct Gpu<'a> {
    pub version: Vec<u32>,
    pub elf_machine: u32,
    pub old_names: Vec<&'a str>,
    pub releases: Releases,
    /// Its attributes in each release.
    pub features: Vec<Features>,
}

struct Target<'a> {
    gpu: &'a str,
    release: usize,
    generation: usize,
    features: Features,
}

/// What a GPU must be to have a form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Needs {
    pub all: Features,
    pub none: Features,
}

impl Needs {
    fn are_met_by(&self, features: &Features) -> bool {
        self.all.is_subset(features) && self.none.is_disjoint(features)
    }
}

impl<'a> Machine<'a> {
    pub fn feature(&self, name: &str, place: Place) -> Result<usize> {
        let index = self.features.get_index_of(name);
        index.ok_or_else(|| place.error(format!("no feature is named `{name}`")))
    }

    /// Reads `gfx9`, `gfx8..gfx9`, `gfx10..` or `..gfx7`; `None` if the text is none of these.
    pub fn generation_range(&self, text: &str) -> Option<Generations> {
        range(&self.generations, text)
    }

    /// Like [`Self::generation_range`], where the text must be one.
    pub fn generations_in(&self, text: &str, place: Place) -> Result<Generations> {
        let generations = self.generation_range(text);
        generations.ok_or_else(|| place.error(format!("`{text}` is no range of generations")))
    }

    /// Adds the features of `a,b,!c` to `needs`.
    pub fn add_needs(&self, needs: &mut Needs, text: &str, place: Place) -> Result {
        for word in text.split(',') {
            match word.strip_prefix('!') {
                Some(name) => needs.none.insert(self.feature(name, place)?),
                None => needs.all.insert(self.feature(word, place)?),
            };
        }
        Ok(())
    }

    /// The changes and departures of a release.
    pub fn release_features(&self, release: usize) -> Features {
        let applies = |feature: &Feature| match feature {
            Feature::Change(releases) | Feature::Departure(releases) => has(*releases, release),
            _ => false,
        };
        (0..self.features.len()).filter(|&index| applies(&self.features[index])).collect()
    }

    /// A GPU of the generation that meets both needs at once, in some release and mode.
    pub fn gpu_meeting(&self, generation: usize, a: &Needs, b: &Needs) -> Option<&'a str> {
        if !a.all.is_disjoint(&b.none) || !b.all.is_disjoint(&a.none) {
            return None;
        }
        let fits = |target: &&Target| {
            target.generation == generation
                && a.are_met_by(&target.features)
                && b.are_met_by(&target.features)
        };
        self.targets.iter().find(fits).map(|target| target.gpu)
    }

    /// The releases in which some GPU of these generations meets the needs. What only `-mattr` can
    /// bring about belongs to all whose changes allow it.
    pub fn releases_meeting(&self, generations: Generations, needs: &Needs) -> Releases {
        let found = self.targets.iter().fold(0, |found, target| {
            let is_new = !has(found, target.release)
                && has(generations, target.generation)
                && needs.are_met_by(&target.features);
            found | Releases::from(is_new) << target.release
        });
        if found != 0 {
            return found;
        }
        let changes = Vec::from_iter((0..self.releases.len()).map(|it| self.release_features(it)));
        let is_change = |feature: &&usize| changes.iter().any(|own| own.contains(feature));
        let allows = |own: &Features| {
            needs.none.is_disjoint(own)
                && needs.all.iter().filter(is_change).all(|it| own.contains(it))
        };
        changes.iter().zip(0..).map(|(own, release)| Releases::from(allows(own)) << release).sum()
    }

    fn list_targets(&self) -> Vec<Target<'a>> {
        let mut targets: Vec<Target> = Vec::new();
        for (name, gpu) in &self.gpus {
            for release in (0..self.releases.len()).filter(|&release| has(gpu.releases, release)) {
                let fixed =
                    &(&gpu.features[release] | &self.release_features(release)) - &self.modes;
                let modes = self.mode_combinations();
                targets.extend(
                    modes.iter().filter_map(|mode| self.target(name, release, &fixed | mode)),
                );
            }
        }
        targets
    }

    /// Every set of modes but those with two wave sizes.
    fn mode_combinations(&self) -> Vec<Features> {
        let mut sets = vec![Features::new()];
        for &mode in &self.modes {
            let with_mode: Vec<_> = sets.iter().map(|set| set | &Features::from([mode])).collect();
            sets.extend(with_mode);
        }
        let waves = ["wave32", "wave64"].map(|name| self.features.get_index_of(name));
        sets.retain(|set| !waves.iter().all(|wave| wave.is_some_and(|wave| set.contains(&wave))));
        sets
    }

    /// Adds the properties that follow from `features`. `None` if they mark no generation.
    fn target(&self, gpu: &'a str, release: usize, mut features: Features) -> Option<Target<'a>> {
        let generation = self.generations.values().rposition(|marker| features.contains(marker))?;
        for (index, feature) in self.features.values().enumerate() {
            if let Feature::Property(alternatives) = feature
                && alternatives.iter().any(|(generations, needs)| {
                    has(*generations, generation) && needs.are_met_by(&features)
                })
            {
                features.insert(index);
            }
        }
        Some(Target { gpu, release, generation, features })
    }
}

/// Whether a set of releases or generations has the one at `index`.
pub fn has(set: u16, index: usize) -> bool {
    set >> index & 1 == 1
}

/// The bits of the names that `a`, `a..b`, `a..` or `..b` spans.
fn range<T>(names: &IndexMap<&str, T>, text: &str) -> Option<u16> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let index = |name: &str, open: usize| match name {
        "" if !text.is_empty() => Some(open),
        _ => names.get_index_of(name),
    };
    let (first, last) = (index(first, 0)?, index(last, names.len().checked_sub(1)?)?);
    (first <= last).then(|| (first..=last).map(|index| 1 << index).sum())
}
