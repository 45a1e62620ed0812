//! Reads the statements that describe releases, features, generations and GPUs.

use super::{Feature, Features, Generations, Gpu, Machine, Needs, Releases, has, range};
use crate::source::{Place, Result, Statement};

/// The keywords, in the order in which their statements are read. Each may name what the ones
/// before it define, whatever file that stands in.
const STAGES: [&[&str]; 6] = [
    &["release"],
    &["change", "departure"],
    &["modes", "features", "feature", "ignored-features"],
    &["generation", "versions"],
    &["gpu"],
    &["subarch", "honoured", "refused", "property"],
];

impl<'a> Machine<'a> {
    /// Whether the statements that start with `keyword` describe machines.
    pub fn reads(keyword: &str) -> bool {
        STAGES.iter().any(|keywords| keywords.contains(&keyword))
    }

    /// Takes the statements that describe machines out of `statements`, and reads them.
    pub fn read(statements: &mut Vec<Statement<'a>>) -> Result<Self> {
        let mut machine = Self::default();
        for keywords in STAGES {
            for statement in statements.extract_if(.., |it| keywords.contains(&it.keyword())) {
                machine.add(&statement)?;
            }
        }
        machine.targets = machine.list_targets();
        Ok(machine)
    }

    fn add(&mut self, statement: &Statement<'a>) -> Result {
        match statement.keyword() {
            "release" => self.add_release(statement),
            "change" => self.add_difference(statement, Feature::Change),
            "departure" => self.add_difference(statement, Feature::Departure),
            "modes" => self.add_modes(statement),
            "features" => self.add_attributes(statement),
            "feature" => self.add_implying_attribute(statement),
            "ignored-features" => self.add_ignored(statement),
            "generation" => self.add_generation(statement),
            "versions" => self.add_versions(statement),
            "gpu" => self.add_gpu(statement),
            "honoured" => {
                let (range, place) = (statement.name()?, statement.place());
                let unknown = || place.error(format!("`{range}` is no range of generations"));
                self.add_switches(statement, 2, self.generation_range(range).ok_or_else(unknown)?)
            }
            "refused" => self.add_switches(statement, 1, 0),
            "subarch" => self.add_subarch(statement),
            _ => self.add_property(statement),
        }
    }

    fn declare(&mut self, name: &'a str, feature: Feature, place: Place) -> Result<usize> {
        match self.features.insert_full(name, feature) {
            (index, None) => Ok(index),
            _ => Err(place.error(format!("feature `{name}` is defined twice"))),
        }
    }

    /// Reads `release NAME VERSION`.
    fn add_release(&mut self, statement: &Statement<'a>) -> Result {
        let (name, place) = (statement.name()?, statement.place());
        let Some(version) = statement.words(2).next() else {
            return Err(place.error("a release needs the version that is matched"));
        };
        if self.releases.len() == Releases::BITS as usize {
            return Err(place.error(format!("there can be only {} releases", Releases::BITS)));
        }
        match self.releases.insert(name, version) {
            Some(_) => Err(place.error(format!("release `{name}` is defined twice"))),
            None => Ok(()),
        }
    }

    /// Reads `change NAME RELEASES` or `departure NAME RELEASES`.
    fn add_difference(
        &mut self,
        statement: &Statement<'a>,
        kind: fn(Releases) -> Feature,
    ) -> Result {
        let releases = statement.words(2).next().unwrap_or_default();
        let releases = self.releases(releases, statement.place())?;
        self.declare(statement.name()?, kind(releases), statement.place()).map(drop)
    }

    /// Reads `modes NAME...`. A name that is no attribute yet is one that the assembler derives.
    fn add_modes(&mut self, statement: &Statement<'a>) -> Result {
        for name in statement.words(1) {
            let entry = self.features.entry(name);
            self.modes.insert(entry.index());
            entry.or_insert(Feature::Derived);
        }
        Ok(())
    }

    /// Reads `features [in=RELEASES] NAME...`.
    fn add_attributes(&mut self, statement: &Statement<'a>) -> Result {
        let (releases, names) = self.availability(statement, 1)?;
        for name in names {
            self.declare_attribute(name, releases, &[], statement.place())?;
        }
        Ok(())
    }

    /// Reads `feature NAME [in=RELEASES] IMPLIED...`.
    fn add_implying_attribute(&mut self, statement: &Statement<'a>) -> Result {
        let (releases, implied) = self.availability(statement, 2)?;
        self.declare_attribute(statement.name()?, releases, &implied, statement.place())
    }

    fn declare_attribute(
        &mut self,
        name: &'a str,
        releases: Releases,
        words: &[&str],
        place: Place,
    ) -> Result {
        let mut implied = vec![Features::from([self.features.len()]); self.releases.len()];
        for word in words {
            self.switch(&mut implied, word, place)?;
        }
        self.declare(name, Feature::Attribute { releases, implied }, place).map(drop)
    }

    /// Reads `ignored-features [in=RELEASES] NAME...`.
    fn add_ignored(&mut self, statement: &Statement<'a>) -> Result {
        let (releases, names) = self.availability(statement, 1)?;
        self.ignored.extend(names.into_iter().map(|name| (name, releases)));
        Ok(())
    }

    /// Reads `generation NAME FEATURE`.
    fn add_generation(&mut self, statement: &Statement<'a>) -> Result {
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

    /// Reads `versions isaM...`, the major versions that a property can name.
    fn add_versions(&mut self, statement: &Statement<'a>) -> Result {
        for name in statement.words(1) {
            let marker = self.declare(name, Feature::Derived, statement.place())?;
            self.versions.insert(name, marker);
        }
        Ok(())
    }

    /// Reads `gpu NAME [in=RELEASES] version=M.N.S elf=N [also=A,B] [like=GPU] FEATURE...`.
    fn add_gpu(&mut self, statement: &Statement<'a>) -> Result {
        let (name, place) = (statement.name()?, statement.place());
        let (releases, words) = self.availability(statement, 2)?;
        let features = vec![Features::new(); self.releases.len()];
        let mut gpu = Gpu { releases, features, ..Gpu::default() };
        for word in words {
            match word.split_once('=') {
                Some(("version", version)) => {
                    let numbers = version.split('.').map(|part| place.number(part));
                    gpu.version = numbers.collect::<Result<_>>()?;
                }
                Some(("elf", number)) => gpu.elf_machine = place.number(number)?,
                Some(("also", names)) => gpu.old_names.extend(names.split(',')),
                Some(("like", other)) => match self.gpus.get(other) {
                    Some(other) => gpu.features.clone_from(&other.features),
                    None => return Err(place.error(format!("no GPU above is named `{other}`"))),
                },
                _ => self.switch(&mut gpu.features, word, place)?,
            }
        }
        if gpu.version.len() != 3 {
            return Err(place.error("a GPU needs `version=MAJOR.MINOR.STEPPING`"));
        }
        self.mark_version(&mut gpu, place)?;
        match self.gpus.insert(name, gpu) {
            Some(_) => Err(place.error(format!("GPU `{name}` is defined twice"))),
            None => Ok(()),
        }
    }

    /// Gives a GPU the feature of its major version, in place of any that `like=` has brought.
    fn mark_version(&self, gpu: &mut Gpu, place: Place) -> Result {
        if self.versions.is_empty() {
            return Ok(());
        }
        let marker = self.feature(&format!("isa{}", gpu.version[0]), place)?;
        for features in &mut gpu.features {
            features.retain(|feature| !self.versions.values().any(|other| other == feature));
            features.insert(marker);
        }
        Ok(())
    }

    /// Reads the `+NAME` and `-NAME` of `honoured GENERATIONS ...` or `refused ...`.
    fn add_switches(&mut self, statement: &Statement<'a>, skip: usize, on: Generations) -> Result {
        for switch in statement.words(skip) {
            let name = switch.strip_prefix(['+', '-']).unwrap_or_default();
            if !self.ignored.contains_key(name) {
                self.feature(name, statement.place())?;
            }
            *self.switches.entry(switch).or_default() |= on;
        }
        Ok(())
    }

    /// Reads `subarch NAME[,NAME] GPU...`.
    fn add_subarch(&mut self, statement: &Statement<'a>) -> Result {
        let (gpus, place) = (Vec::from_iter(statement.words(2)), statement.place());
        if let Some(name) = gpus.iter().find(|&name| !self.gpus.contains_key(name)) {
            return Err(place.error(format!("no GPU is named `{name}`")));
        }
        self.subarchs.extend(statement.name()?.split(',').map(|name| (name, gpus.clone())));
        Ok(())
    }

    /// Reads `property NAME ALTERNATIVE...`, such as `property a gfx10..gfx12 gfx9,b,!c`.
    fn add_property(&mut self, statement: &Statement<'a>) -> Result {
        let (name, place) = (statement.name()?, statement.place());
        let mut alternatives = Vec::new();
        for word in statement.words(2) {
            let (mut generations, mut needs) = (Generations::MAX, Needs::default());
            for term in word.split(',') {
                if let Some(wanted) = range(&self.versions, term) {
                    let others = (0..self.versions.len()).filter(|&index| !has(wanted, index));
                    needs.none.extend(others.map(|index| self.versions[index]));
                    continue;
                }
                let excluded = term.strip_prefix('!').and_then(|it| self.generation_range(it));
                match self.generation_range(term).or(excluded.map(|range| !range)) {
                    Some(range) => generations &= range,
                    None => self.add_needs(&mut needs, term, place)?,
                }
            }
            alternatives.push((generations, needs));
        }
        if alternatives.is_empty() {
            return Err(place.error(format!("no target has the property `{name}`")));
        }
        self.declare(name, Feature::Property(alternatives), place).map(drop)
    }

    /// Applies `[RELEASES?]ATTRIBUTE` or `[RELEASES?]-ATTRIBUTE` to each release's features.
    fn switch(&self, features: &mut [Features], word: &str, place: Place) -> Result {
        let (releases, word) = match word.split_once('?') {
            Some((condition, word)) => (self.releases(condition, place)?, word),
            None => (Releases::MAX, word),
        };
        let name = word.strip_prefix('-').unwrap_or(word);
        let index = self.feature(name, place)?;
        let Feature::Attribute { implied, .. } = &self.features[index] else {
            return Err(place.error(format!("`{name}` is no name of `-mattr`")));
        };
        for release in (0..features.len()).filter(|&release| has(releases, release)) {
            if word == name {
                features[release].extend(&implied[release]);
            } else {
                features[release].remove(&index);
            }
        }
        Ok(())
    }

    /// Splits the words after the first `skip` into the releases of `in=`, and the rest.
    fn availability(
        &self,
        statement: &Statement<'a>,
        skip: usize,
    ) -> Result<(Releases, Vec<&'a str>)> {
        let (mut releases, mut rest) = (Releases::MAX, Vec::new());
        for word in statement.words(skip) {
            match word.strip_prefix("in=") {
                Some(text) => releases = self.releases(text, statement.place())?,
                None => rest.push(word),
            }
        }
        Ok((releases, rest))
    }

    /// Reads a range of releases, or the name of a change with or without `!`.
    fn releases(&self, text: &str, place: Place) -> Result<Releases> {
        let name = text.strip_prefix('!').unwrap_or(text);
        let releases = match self.features.get(name) {
            Some(Feature::Change(releases)) => Some(*releases),
            _ => range(&self.releases, name),
        };
        let releases = releases.map(|releases| if name == text { releases } else { !releases });
        releases.ok_or_else(|| place.error(format!("`{text}` is no change or range of releases")))
    }
}
