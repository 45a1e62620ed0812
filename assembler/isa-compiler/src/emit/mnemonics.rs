//! The tables of forms, of the mnemonics that lead to them, and of what they require.

use std::collections::HashMap;

use indexmap::IndexSet;
use twox_hash::XxHash3_64;

use super::machine;
use super::{Pool, Writer, variant};
use crate::description::Description;
use crate::expand::VARIANTS;
use crate::machine::{Generations, Needs, has};
use crate::mnemonic::{self, Grammar};
use crate::table::Table;

pub fn write(out: &mut Writer, description: &Description, table: &Table) {
    let mnemonics = mnemonic::collect(table, description);
    let index = |name: &str| mnemonics.get_index_of(name).unwrap_or(usize::from(u16::MAX));
    let mut requirements: IndexSet<(Generations, Needs)> = IndexSet::new();
    let mut requirement =
        |generations, needs: &Needs| requirements.insert_full((generations, needs.clone())).0;

    let mut names = Names::default();
    let forms = table.forms.iter().map(|(form, generations)| {
        let (name, partner) =
            (index(&form.printed), index(form.partner.as_deref().unwrap_or_default()));
        let kind = variant(VARIANTS[table.shapes[form.shape].variant]);
        format!(
            "form({:#x}, [{name}, {partner}, {}, {}], {}, Variant::{kind})",
            form.bits,
            form.shape,
            requirement(*generations, &form.needs),
            names.span(&form.printed)
        )
    });
    out.array("FORMS", "Form", forms);

    let [mut aliases, mut parsers, mut grammars, mut candidates] =
        std::array::from_fn(|_| Pool::default());
    let mut entries = Vec::new();
    let mut views =
        IndexSet::from(["View { forms: Span(0, 0), grammars: Span(0, 0) }".to_string()]);
    for (name, mnemonic) in &mnemonics {
        let own = mnemonic.aliases.iter();
        let own = own.map(|((name, needs), generations)| {
            format!("({}, {})", requirement(*generations, needs), index(name))
        });
        let own_aliases = aliases.span(own);
        let mut own_views = vec![0; description.machine.generations.len()];
        for (view, index) in
            mnemonic.views.iter().zip(&mut own_views).filter(|(view, _)| !view.forms.is_empty())
        {
            let own = view.grammars.iter();
            let own = own.map(|(needs, each)| {
                grammar(each, requirement(Generations::MAX, needs), description, &mut parsers)
            });
            let forms = view.forms.iter().map(|&form| candidate(form, description, table));
            let (forms, grammars) = (candidates.span(forms), grammars.span(own));
            *index =
                views.insert_full(format!("View {{ forms: {forms}, grammars: {grammars} }}")).0;
        }
        let family = mnemonic.forms.clone().next().map_or("None".into(), |first| {
            let layout = table.shapes[table.forms.keys()[first].shape].layout;
            format!("Some(Family::{})", variant(&table.layouts.all[layout].family))
        });
        entries.push(format!(
            "Mnemonic {{ name: {}, forms: Span({}, {}), aliases: {own_aliases}, family: {family}, views: {own_views:?} }}",
names.span(name),
            mnemonic.forms.start,
            mnemonic.forms.len(),
        ));
    }
    out.array("VIEWS", "View", views);
    out.array("CANDIDATES", "Candidate", candidates.items);
    out.array("MNEMONICS", "Mnemonic", entries);
    out.array("ALIASES", "(u16, u16)", aliases.items);
    out.array("GRAMMARS", "Grammar", grammars.items);
    out.array("PARSERS", "(Named, u32)", parsers.items);
    // The padding lets any name be copied as a block of one size.
    let longest = mnemonics.keys().map(|name| name.len()).max().unwrap_or(0).next_multiple_of(16);
    out.line(format_args!("pub(crate) const NAME_BLOCK: usize = {longest};"));
    let names = names.text + &" ".repeat(longest);
    out.line(format_args!("pub(crate) static MNEMONIC_NAMES: &str = {names:?};"));

    out.array("MNEMONIC_BY_HASH", "u16", hash_table(mnemonics.keys().map(|name| name.as_bytes())));

    let machine = &description.machine;
    out.line(format_args!("pub(crate) const REQUIREMENT_COUNT: usize = {};", requirements.len()));
    let releases = requirements
        .iter()
        .map(|(generations, needs)| machine.releases_meeting(*generations, needs));
    out.array("REQUIREMENT_RELEASES", "u16", releases);
    let mut lists = Pool::default();
    let by_generation = (0..machine.generations.len()).map(|generation| {
        let all = requirements.iter().enumerate();
        lists.span(all.filter(|(_, it)| has(it.0, generation)).map(|(index, _)| index))
    });
    out.array("REQUIREMENTS_BY_GENERATION", "Span", by_generation);
    out.array("REQUIREMENT_LISTS", "u16", lists.items);
    let requirements: Vec<_> = requirements
        .iter()
        .map(|(generations, needs)| machine::requirement(out, *generations, needs, machine))
        .collect();
    out.array("REQUIREMENTS", "Requirement", requirements);
}

/// The mnemonics' names, end to end.
#[derive(Default)]
struct Names<'a> {
    text: String,
    starts: HashMap<&'a str, usize>,
}

impl<'a> Names<'a> {
    fn span(&mut self, name: &'a str) -> String {
        let start = self.starts.entry(name).or_insert_with(|| {
            self.text += name;
            self.text.len() - name.len()
        });
        format!("Span({start}, {})", name.len())
    }
}

fn candidate(form: usize, description: &Description, table: &Table) -> String {
    let slots = &table.shapes[table.forms.keys()[form].shape].slots;
    let fewest = slots.iter().filter(|slot| !slot.is_optional(description)).count();
    format!("candidate({form}, [{fewest}, {}])", slots.len())
}

/// The index of each name, at its hash or at the next free place. Free places hold `u16::MAX`.
fn hash_table<'a>(names: impl ExactSizeIterator<Item = &'a [u8]>) -> Vec<u16> {
    let mut table = vec![u16::MAX; (3 * names.len()).next_power_of_two()];
    for (name, index) in names.zip(0..) {
        let mut place = XxHash3_64::oneshot(name) as usize % table.len();
        while table[place] != u16::MAX {
            place = (place + 1) % table.len();
        }
        table[place] = index;
    }
    table
}

fn grammar(
    grammar: &Grammar,
    requirement: usize,
    description: &Description,
    parsers: &mut Pool,
) -> String {
    let named = grammar.named.iter();
    let named = named.map(|(&kind, at)| {
        format!("(Named::{}, {at:#x})", variant(description.named.keys()[kind]))
    });
    let [negated, negated_constant, extended, extended_constant, off, index] = grammar.members;
    format!(
        "Grammar {{ requirement: {requirement}, parsers: {}, positions: Positions {{ named: {}, negated: {negated}, \
         negated_constant: {negated_constant}, extended: {extended}, extended_constant: {extended_constant}, off: {off}, \
         index: {index} }} }}",
        parsers.span(named),
        grammar.named.values().fold(0, |all, at| all | at),
    )
}
