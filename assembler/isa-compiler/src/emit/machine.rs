//! The tables of generations, features and GPUs.

use super::{Writer, variant};
use crate::machine::{Features, Machine};

pub fn write(out: &mut Writer, machine: &Machine) {
    let features: Vec<_> = machine.features.keys().copied().collect();
    out.enumeration("Feature", &features);
    out.line(format_args!("pub(crate) const FEATURE_WORDS: usize = {};", words(machine)));
    let implied = machine.features.values().map(|implied| feature_set(implied, machine));
    out.array("IMPLIED_FEATURES", "Features", implied);
    out.array("IGNORED_FEATURES", "&str", machine.ignored.iter().map(|name| format!("{name:?}")));

    out.enumeration("Generation", &machine.generations.keys().copied().collect::<Vec<_>>());
    let markers =
        machine.generations.values().map(|&f| format!("Feature::{}", variant(features[f])));
    out.array("GENERATION_MARKERS", "Feature", markers);

    let gpus = machine.gpus.iter().map(|(name, gpu)| {
        format!(
            "Gpu {{ name: {name:?}, old_names: &{:?}, version: Version {{ major: {}, minor: {}, stepping: {} }}, \
             elf_machine: {}, features: {} }}",
            gpu.old_names,
            gpu.version[0],
            gpu.version[1],
            gpu.version[2],
            gpu.elf_machine,
            feature_set(&gpu.features, machine)
        )
    });
    out.array("GPUS", "Gpu", gpus);
}

fn words(machine: &Machine) -> usize {
    machine.features.len().div_ceil(64)
}

pub fn feature_set(features: &Features, machine: &Machine) -> String {
    let mut bits = vec![0u64; words(machine)];
    for feature in features {
        bits[feature / 64] |= 1 << (feature % 64);
    }
    format!("Features({bits:?})")
}
