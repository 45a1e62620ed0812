//! Sets the forms that GPUs have against those that are checked.

use std::collections::{BTreeMap, BTreeSet};

use amdlit_assembler::Form;
use amdlit_assembler::target::Gpu;
use amdlit_reports::coverage::{Census, Counts, FormCensus, GpuCensus, Ratio};
use rayon::prelude::*;

use super::observe::Forms;
use crate::analysis::cases::Mode;

/// A form of one GPU, and whether it is checked in each direction that the GPU has.
struct Entry {
    form: Form,
    is_assembled: bool,
    is_disassembled: Option<bool>,
}

pub fn take(gpus: &[&'static Gpu], checked: &Forms) -> Census {
    let entries: Vec<_> = gpus.par_iter().map(|gpu| entries(gpu, checked)).collect();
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
    Census::new(censuses, forms.into_values().collect())
}

/// The forms that the GPU has in any mode, in each release that its tests ran under.
fn entries(gpu: &'static Gpu, checked: &Forms) -> Vec<Entry> {
    let own = || checked.iter().filter(|((name, ..), _)| *name == gpu.name);
    let mut releases: BTreeSet<_> = own().map(|(&(_, release, _), _)| release).collect();
    if releases.is_empty() {
        releases.insert(gpu.first_release());
    }
    let modes: Vec<_> = releases.into_iter().flat_map(|release| Mode::all(release, gpu)).collect();
    let forms: BTreeSet<_> = modes.iter().flat_map(|mode| mode.target.forms()).collect();
    let [assembled, disassembled] = [false, true].map(|wanted| {
        own()
            .filter(|((.., disassembles), _)| *disassembles == wanted)
            .map(|(_, forms)| forms)
            .collect::<Vec<_>>()
    });
    let entry = |form| Entry {
        is_assembled: assembled.iter().any(|forms| forms.contains(&form)),
        is_disassembled: (modes[0].llvm_disassembles())
            .then(|| disassembled.iter().any(|forms| forms.contains(&form))),
        form,
    };
    forms.into_iter().map(entry).collect()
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
