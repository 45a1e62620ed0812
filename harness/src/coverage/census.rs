//! Sets the forms that GPUs have against those that are checked. This is also the JSON format.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Sum;

use amdlit_assembler::target::{Generation, Gpu};
use amdlit_assembler::{Form, Target};
use rayon::prelude::*;
use serde::Serialize;

use super::observe::Forms;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Ratio {
    pub checked: usize,
    pub total: usize,
}

impl Ratio {
    fn of(items: impl Iterator<Item = bool>) -> Self {
        items.map(|is_checked| Self { checked: is_checked.into(), total: 1 }).sum()
    }
}

impl Sum for Ratio {
    fn sum<I: Iterator<Item = Self>>(ratios: I) -> Self {
        ratios.fold(Self::default(), |sum, next| Self {
            checked: sum.checked + next.checked,
            total: sum.total + next.total,
        })
    }
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Counts {
    /// Mnemonics, which count as checked if any of their forms is in either direction.
    pub instructions: Ratio,
    pub assembled: Ratio,
    pub disassembled: Ratio,
}

impl Counts {
    /// Of the forms in both directions. It is rounded down, so that 100 means all.
    pub fn percent(&self) -> f64 {
        let Ratio { checked, total } = [self.assembled, self.disassembled].into_iter().sum();
        (1000 * checked).checked_div(total).unwrap_or(1000) as f64 / 10.0
    }
}

impl<'a> Sum<&'a Self> for Counts {
    fn sum<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        let counts: Vec<_> = counts.collect();
        let sum = |part: fn(&Self) -> Ratio| counts.iter().copied().map(part).sum();
        Self {
            instructions: sum(|counts| counts.instructions),
            assembled: sum(|counts| counts.assembled),
            disassembled: sum(|counts| counts.disassembled),
        }
    }
}

#[derive(Serialize)]
pub struct GpuCensus {
    pub name: &'static str,
    pub total: Counts,
    pub families: BTreeMap<&'static str, Counts>,
}

/// A form, with the GPUs that have it.
#[derive(Default, Serialize)]
pub struct FormCensus {
    pub family: &'static str,
    pub mnemonic: &'static str,
    pub form: String,
    pub gpus: Vec<&'static str>,
    pub never_assembled: Vec<&'static str>,
    pub never_disassembled: Vec<&'static str>,
}

impl FormCensus {
    /// Where it is never checked, or `None` if it always is.
    pub fn lack(&self) -> Option<String> {
        let on = |gpus: &[&str]| {
            if gpus == self.gpus { "any GPU".into() } else { gpus.join(" ") }
        };
        Some(match (&self.never_assembled[..], &self.never_disassembled[..]) {
            ([], []) => return None,
            (gpus, []) => format!("not assembled on {}", on(gpus)),
            ([], gpus) => format!("not disassembled on {}", on(gpus)),
            (one, other) if one == other => format!("not checked on {}", on(one)),
            (one, other) => {
                format!("not assembled on {}; not disassembled on {}", on(one), on(other))
            }
        })
    }
}

#[derive(Serialize)]
pub struct Census {
    version: u32,
    /// Whether a GPU is credited only with its own checks.
    pub exact: bool,
    pub total: Counts,
    pub families: BTreeMap<&'static str, Counts>,
    pub gpus: Vec<GpuCensus>,
    /// By family and mnemonic.
    pub forms: Vec<FormCensus>,
}

/// A form of one GPU, and whether it is checked in each direction that the GPU has.
struct Entry {
    form: Form,
    is_assembled: bool,
    is_disassembled: Option<bool>,
}

impl Census {
    pub fn new(gpus: &[&'static Gpu], checked: &Forms, exact: bool) -> Self {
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
        let names: BTreeSet<_> =
            censuses.iter().flat_map(|gpu| gpu.families.keys().copied()).collect();
        let over_gpus =
            |name| (name, censuses.iter().filter_map(|gpu| gpu.families.get(name)).sum());
        Self {
            version: 1,
            exact,
            total: censuses.iter().map(|gpu| &gpu.total).sum(),
            families: names.into_iter().map(over_gpus).collect(),
            forms: forms.into_values().collect(),
            gpus: censuses,
        }
    }

    /// Each family's forms that some GPU never has checked, with where.
    pub fn lacks(&self) -> impl Iterator<Item = Vec<(&FormCensus, String)>> {
        let families = self.forms.chunk_by(|a, b| a.family == b.family);
        let lacks = families.map(|forms| {
            forms.iter().filter_map(|form| Some((form, form.lack()?))).collect::<Vec<_>>()
        });
        lacks.filter(|lacks| !lacks.is_empty())
    }

    pub fn rule(&self) -> &'static str {
        match self.exact {
            true => "A form counts for a GPU if it is checked on that GPU.",
            false => {
                "A form counts for a GPU if it is checked on any GPU of its generation (see --exact)."
            }
        }
    }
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
