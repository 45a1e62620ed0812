//! Which forms of which instructions a corpus checks. The model is also the JSON format.

mod html;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::iter::Sum;

use serde::Serialize;

use crate::{Document, Palette};

#[derive(Clone, Copy, Default, Serialize)]
pub struct Ratio {
    pub checked: usize,
    pub total: usize,
}

impl Ratio {
    pub fn of(items: impl Iterator<Item = bool>) -> Self {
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
    fn gap(&self) -> Option<String> {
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
    /// Always true: a GPU is credited only with its own checks.
    exact: bool,
    pub total: Counts,
    pub families: BTreeMap<&'static str, Counts>,
    pub gpus: Vec<GpuCensus>,
    /// By family and mnemonic.
    pub forms: Vec<FormCensus>,
}

impl Census {
    pub fn new(gpus: Vec<GpuCensus>, forms: Vec<FormCensus>) -> Self {
        let names: BTreeSet<_> = gpus.iter().flat_map(|gpu| gpu.families.keys().copied()).collect();
        let over_gpus = |name| (name, gpus.iter().filter_map(|gpu| gpu.families.get(name)).sum());
        let families = names.into_iter().map(over_gpus).collect();
        let total = gpus.iter().map(|gpu| &gpu.total).sum();
        Self { version: 1, exact: true, total, families, gpus, forms }
    }

    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        html::write(self, out)
    }

    /// Each family's forms that some GPU never has checked, with where.
    fn gaps(&self) -> impl Iterator<Item = Vec<(&FormCensus, String)>> {
        let families = self.forms.chunk_by(|a, b| a.family == b.family);
        let gaps = families.map(|forms| {
            forms.iter().filter_map(|form| Some((form, form.gap()?))).collect::<Vec<_>>()
        });
        gaps.filter(|gaps| !gaps.is_empty())
    }

    fn rule(&self) -> &'static str {
        "A form counts for a GPU if a RUN line for that GPU checks it."
    }
}

/// A census as the terminal shows it.
pub struct Coverage<'a> {
    pub census: &'a Census,
    /// Whether the text names every form that lacks a check.
    pub is_verbose: bool,
}

impl Document for Coverage<'_> {
    fn write_text(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        text::write(self, palette, out)
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self.census)?;
        writeln!(out)
    }
}
