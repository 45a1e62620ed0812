//! Sets the forms that GPUs have against those that are checked.

use std::collections::{BTreeMap, BTreeSet};

use amdlit_assembler::target::{Generation, Gpu};
use amdlit_assembler::{Form, Target};
use amdlit_reports::coverage::{Census, Counts, FormCensus, GpuCensus, Ratio};
use rayon::prelude::*;

use super::observe::Forms;

/// A form of one GPU, and whether it is checked in each direction that the GPU has.
struct Entry {
    form: Form,
    is_assembled: bool,
    is_disassembled: Option<bool>,
}

pub fn take(gpus: &[&'static Gpu], checked: &Forms, exact: bool) -> Census {
    let entries: Vec<_> = gpus.par_iter().map(|gpu| entries(gpu, checked, exact)).collect();
    let mut forms: BTreeMap<&Form, FormCensus> = BTreeMap::new();
    let mut censuses = Vec::new();
    for (&&Gpu { name, .. }, entries) in gpus.iter().zip(&entries) {
        for Entry { form, is_assembled, is_disassembled } in entries {
            let census = forms.entry(form).or_insert_with(|| FormCensus {
                family: form.family.name(),
                mnemonic: form.mnemonic,
                form: form.to_string(),
                ..FormCensus::default()
            });
            census.gpus.push(name);
            census.never_assembled.extend((!is_assembled).then_some(name));
            census.never_disassembled.extend((*is_disassembled == Some(false)).then_some(name));
        }
        let families = entries.chunk_by(|a, b| a.form.family == b.form.family);
        let families: BTreeMap<_, _> =
            families.map(|entries| (entries[0].form.family.name(), count(entries))).collect();
        censuses.push(GpuCensus { name, total: families.values().sum(), families });
    }
    Census::new(censuses, forms.into_values().collect(), exact)
}

fn entries(gpu: &'static Gpu, checked: &Forms, exact: bool) -> Vec<Entry> {
    let generation = Target::new(gpu).generation();
    let is_kin = |other: &&'static Gpu| {
        *other == gpu || !exact && Target::new(other).generation() == generation
    };
    let kin: Vec<_> = Gpu::all().iter().filter(is_kin).collect();
    let [assembled, disassembled] = [false, true].map(|disassembles| {
        kin.iter().filter_map(|other| checked.get(&(other.name, disassembles))).collect::<Vec<_>>()
    });
    let entry = |form| Entry {
        is_assembled: assembled.iter().any(|forms| forms.contains(&form)),
        // llvm-mc cannot disassemble for gfx6 and gfx7.
        is_disassembled: (generation >= Generation::Gfx8)
            .then(|| disassembled.iter().any(|forms| forms.contains(&form))),
        form,
    };
    forms_in_any_mode(gpu, generation).into_iter().map(entry).collect()
}

fn forms_in_any_mode(gpu: &'static Gpu, generation: Generation) -> BTreeSet<Form> {
    let has_both_waves = (Generation::Gfx10..=Generation::Gfx12).contains(&generation);
    let waves: &[_] =
        if has_both_waves { &["+wavefrontsize32", "+wavefrontsize64"] } else { &[""] };
    let halves: &[_] =
        if generation >= Generation::Gfx11 { &["+real-true16", "-real-true16"] } else { &[""] };
    let mut forms = BTreeSet::new();
    for &wave in waves {
        for &half in halves {
            forms.append(&mut Target::with_attributes(gpu, [wave, half], |_| ()).forms());
        }
    }
    forms
}

fn count(entries: &[Entry]) -> Counts {
    let is_checked = |entry: &Entry| entry.is_assembled || entry.is_disassembled == Some(true);
    let instructions = entries.chunk_by(|a, b| a.form.mnemonic == b.form.mnemonic);
    Counts {
        instructions: Ratio::of(instructions.map(|forms| forms.iter().any(is_checked))),
        assembled: Ratio::of(entries.iter().map(|entry| entry.is_assembled)),
        disassembled: Ratio::of(entries.iter().filter_map(|entry| entry.is_disassembled)),
    }
}
