//! The tables of releases, generations, features and GPUs.

use super::{Pool, Writer, variant};
use crate::machine::{Feature, Features, Generations, Machine, Needs, has};

pub fn write(out: &mut Writer, machine: &Machine) {
    let names: Vec<_> = machine.features.keys().copied().collect();
    out.enumeration("Feature", &names);
    out.line(format_args!("pub(crate) const FEATURE_WORDS: usize = {};", words(machine)));
    let ignored = machine.ignored.iter().map(|(name, releases)| format!("({name:?}, {releases})"));
    out.array("IGNORED_FEATURES", "(&str, u16)", ignored);
    write_releases(out, machine);
    write_properties(out, machine);

    out.enumeration("Generation", &machine.generations.keys().copied().collect::<Vec<_>>());
    let markers = machine.generations.values().map(|&f| format!("Feature::{}", variant(names[f])));
    out.array("GENERATION_MARKERS", "Feature", markers);

    let mut feature_sets = Pool::default();
    let gpus = machine.gpus.iter().map(|(name, gpu)| {
        let features = feature_sets.span(gpu.features.iter().map(|set| feature_set(set, machine)));
        format!(
            "Gpu {{ name: {name:?}, old_names: &{:?}, version: Version {{ major: {}, minor: {}, stepping: {} }}, \
             elf_machine: {}, releases: {}, features: {features} }}",
            gpu.old_names,
            gpu.version[0],
            gpu.version[1],
            gpu.version[2],
            gpu.elf_machine,
            gpu.releases,
        )
    });
    out.array("GPUS", "Gpu", gpus);
    out.array("GPU_FEATURES", "Features", feature_sets.items);
    let switches = machine.switches.iter().map(|(switch, on)| format!("({switch:?}, {on})"));
    out.array("SWITCHES", "(&str, u16)", switches);
    let subarchs = machine.subarchs.iter().map(|(name, gpus)| format!("({name:?}, &{gpus:?})"));
    out.array("SUBARCHS", "(&str, &[&str])", subarchs);
}

fn write_releases(out: &mut Writer, machine: &Machine) {
    out.enumeration("Release", &machine.releases.keys().copied().collect::<Vec<_>>());
    let select = |wanted: &dyn Fn(&Feature) -> bool| {
        let indices = (0..machine.features.len()).filter(|&index| wanted(&machine.features[index]));
        feature_set(&indices.collect(), machine)
    };
    let mut implications = Pool::default();
    let releases = machine.releases.values().enumerate().map(|(release, version)| {
        let pairs = machine.features.iter().flat_map(|(name, feature)| {
            let implied = match feature {
                Feature::Attribute { implied, .. } => Some(&implied[release]),
                _ => None,
            };
            implied.into_iter().flatten().map(move |&other| {
                let [name, other] = [name, &machine.features.keys()[other]].map(|it| variant(it));
                format!("(Feature::{name}, Feature::{other})")
            })
        });
        format!(
            "ReleaseTable {{ version: {version:?}, differences: {}, departures: {}, attributes: {}, implications: {} }}",
            feature_set(&machine.release_features(release), machine),
            select(&|it| matches!(it, Feature::Departure(releases) if has(*releases, release))),
            select(&|it| matches!(it, Feature::Attribute { releases, .. } if has(*releases, release))),
            implications.span(pairs)
        )
    });
    out.array("RELEASES", "ReleaseTable", releases);
    out.array("IMPLICATIONS", "(Feature, Feature)", implications.items);
}

/// One entry for each alternative of each property.
fn write_properties(out: &mut Writer, machine: &Machine) {
    let mut entries = Vec::new();
    for (name, feature) in &machine.features {
        if let Feature::Property(alternatives) = feature {
            entries.extend(alternatives.iter().map(|(generations, needs)| {
                format!(
                    "(Feature::{}, {})",
                    variant(name),
                    requirement(out, *generations, needs, machine)
                )
            }));
        }
    }
    out.array("PROPERTIES", "(Feature, Requirement)", entries);
}

pub fn requirement(
    out: &mut Writer,
    generations: Generations,
    needs: &Needs,
    machine: &Machine,
) -> String {
    let wanted = needs.all.iter().map(|&feature| (feature, true));
    let all = wanted.chain(needs.none.iter().map(|&feature| (feature, false)));
    let needs = out.needs.span(all.map(|(feature, is_wanted)| {
        format!("(Feature::{}, {is_wanted})", variant(machine.features.keys()[feature]))
    }));
    format!("Requirement {{ generations: {generations:#b}, needs: {needs} }}")
}

fn words(machine: &Machine) -> usize {
    machine.features.len().div_ceil(64)
}

fn feature_set(features: &Features, machine: &Machine) -> String {
    let mut bits = vec![0u64; words(machine)];
    for feature in features {
        bits[feature / 64] |= 1 << (feature % 64);
    }
    format!("Features({bits:?})")
}
