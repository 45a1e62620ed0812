//! Generations, features and GPUs.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use crate::source::{Place, Result, Statement};

/// Features, by their index in [`Machine::features`].
pub type Features = BTreeSet<usize>;

/// A bit for each generation.
pub type Generations = u16;

#[derive(Default)]
pub struct Machine<'a> {
    /// Each generation with the feature that marks it, oldest first.
    pub generations: IndexMap<&'a str, usize>,
    /// Each feature with all that it implies, itself included.
    pub features: IndexMap<&'a str, Features>,
    /// Features that vary on one GPU, so that the overlap check must try them on and off.
    pub modes: Features,
    /// Names that `-mattr` accepts and that change nothing here.
    pub ignored: Vec<&'a str>,
    pub gpus: IndexMap<&'a str, Gpu<'a>>,
}

#[derive(Default)]
pub struct Gpu<'a> {
    pub version: Vec<u32>,
    pub elf_machine: u32,
    pub old_names: Vec<&'a str>,
    pub features: Features,
}

/// What a GPU must be to have a form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Needs {
    pub all: Features,
    pub none: Features,
}

impl<'a> Machine<'a> {
    pub fn feature(&self, name: &str, place: Place) -> Result<usize> {
        let index = self.features.get_index_of(name);
        index.ok_or_else(|| place.error(format!("no feature is named `{name}`")))
    }

    pub fn declare_feature(&mut self, name: &'a str, place: Place) -> Result<usize> {
        let index = self.features.len();
        match self.features.insert(name, Features::from([index])) {
            Some(_) => Err(place.error(format!("feature `{name}` is defined twice"))),
            None => Ok(index),
        }
    }

    /// Reads `feature NAME IMPLIED...`.
    pub fn add_feature(&mut self, statement: &Statement<'a>) -> Result {
        let index = self.declare_feature(statement.name()?, statement.place())?;
        for word in statement.words(2) {
            let mut implied = self.features[self.feature(word, statement.place())?].clone();
            self.features[index].append(&mut implied);
        }
        Ok(())
    }

    /// Reads `generation NAME FEATURE`.
    pub fn add_generation(&mut self, statement: &Statement<'a>) -> Result {
        let marker = statement.words(2).next().unwrap_or_default();
        let (name, place) = (statement.name()?, statement.place());
        if self.generations.len() == Generations::BITS as usize {
            return Err(place.error(format!("there can be only {} generations", Generations::BITS)));
        }
        match self.generations.insert(name, self.feature(marker, place)?) {
            Some(_) => Err(place.error(format!("generation `{name}` is defined twice"))),
            None => Ok(()),
        }
    }

    /// Reads `gpu NAME version=M.N.S elf=N [also=A,B] [like=GPU] FEATURE... -FEATURE...`.
    pub fn add_gpu(&mut self, statement: &Statement<'a>) -> Result {
        let (name, place) = (statement.name()?, statement.place());
        let mut gpu = Gpu::default();
        for word in statement.words(2) {
            match word.split_once('=') {
                Some(("version", version)) => {
                    let numbers = version.split('.').map(|part| place.number(part));
                    gpu.version = numbers.collect::<Result<_>>()?;
                }
                Some(("elf", number)) => gpu.elf_machine = place.number(number)?,
                Some(("also", names)) => gpu.old_names.extend(names.split(',')),
                Some(("like", other)) => match self.gpus.get(other) {
                    Some(other) => gpu.features.extend(&other.features),
                    None => return Err(place.error(format!("no GPU above is named `{other}`"))),
                },
                _ => match word.strip_prefix('-') {
                    Some(word) => _ = gpu.features.remove(&self.feature(word, place)?),
                    None => gpu.features.extend(&self.features[self.feature(word, place)?]),
                },
            }
        }
        if gpu.version.len() != 3 {
            return Err(place.error("a GPU needs `version=MAJOR.MINOR.STEPPING`"));
        }
        match self.gpus.insert(name, gpu) {
            Some(_) => Err(place.error(format!("GPU `{name}` is defined twice"))),
            None => Ok(()),
        }
    }

    /// Reads `gfx9`, `gfx8..gfx9`, `gfx10..` or `..gfx7`; `None` if the text is none of these.
    pub fn generation_range(&self, text: &str) -> Option<Generations> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let index = |name: &str, open: usize| match name {
            "" if !text.is_empty() => Some(open),
            _ => self.generations.get_index_of(name),
        };
        let (first, last) =
            (index(first, 0)?, index(last, self.generations.len().checked_sub(1)?)?);
        (first <= last).then(|| (first..=last).map(|generation| 1 << generation).sum())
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

    /// A GPU of the generation that meets both needs at once, in some mode.
    pub fn gpu_meeting(&self, generation: usize, a: &Needs, b: &Needs) -> Option<&'a str> {
        let (all, none) = (&a.all | &b.all, &a.none | &b.none);
        let wave = |name| self.features.get_index_of(name).is_some_and(|f| all.contains(&f));
        if !all.is_disjoint(&none) || (wave("wave32") && wave("wave64")) {
            return None;
        }
        let (all, none) = (&all - &self.modes, &none - &self.modes);
        let fits = |gpu: &Gpu| {
            let newest = self.generations.values().rposition(|f| gpu.features.contains(f));
            newest == Some(generation)
                && all.is_subset(&gpu.features)
                && none.is_disjoint(&gpu.features)
        };
        self.gpus.iter().find_map(|(name, gpu)| fits(gpu).then_some(*name))
    }
}
