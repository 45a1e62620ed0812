//! The tables of forms, of the mnemonics that lead to them, and of what they require.

use indexmap::IndexSet;

use super::machine;
use super::{Pool, Writer, variant};
use crate::description::Description;
use crate::expand::VARIANTS;
use crate::machine::{Generations, Needs};
use crate::mnemonic::{self, Grammar};
use crate::table::Table;

pub fn write(out: &mut Writer, description: &Description, table: &Table) {
    let mnemonics = mnemonic::collect(table, description);
    let index = |name: &str| mnemonics.get_index_of(name).unwrap_or(usize::from(u16::MAX));
    let mut requirements: IndexSet<(Generations, Needs)> = IndexSet::new();
    let mut requirement =
        |generations, needs: &Needs| requirements.insert_full((generations, needs.clone())).0;

    let forms = table.forms.iter().map(|(form, generations)| {
        let (name, partner) =
            (index(&form.printed), index(form.partner.as_deref().unwrap_or_default()));
        let shape = &table.shapes[form.shape];
        let required = shape.slots.iter().filter(|slot| !slot.is_optional(description));
        let (fewest, most, kind) =
            (required.count(), shape.slots.len(), variant(VARIANTS[shape.variant]));
        format!(
            "form({:#x}, [{name}, {partner}, {}, {}], Variant::{kind}, [{fewest}, {most}])",
            form.bits,
            form.shape,
            requirement(*generations, &form.needs)
        )
    });
    out.array("FORMS", "Form", forms);

    let [mut aliases, mut parsers, mut grammars, mut form_lists] =
        std::array::from_fn(|_| Pool::default());
    let (mut names, mut entries) = (String::new(), Vec::new());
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
            let (forms, grammars) = (form_lists.span(&view.forms), grammars.span(own));
            *index =
                views.insert_full(format!("View {{ forms: {forms}, grammars: {grammars} }}")).0;
        }
        entries.push(format!(
            "Mnemonic {{ name: Span({}, {}), forms: Span({}, {}), aliases: {own_aliases}, views: {own_views:?} }}",
            names.len(),
            name.len(),
            mnemonic.forms.start,
            mnemonic.forms.len(),
        ));
        names += name;
    }
    out.array("VIEWS", "View", views);
    out.array("FORM_LISTS", "u16", form_lists.items);
    out.array("MNEMONICS", "Mnemonic", entries);
    out.array("ALIASES", "(u16, u16)", aliases.items);
    out.array("GRAMMARS", "Grammar", grammars.items);
    out.array("PARSERS", "(Named, u32)", parsers.items);
    // The padding lets any name be copied as a block of one size.
    let longest = mnemonics.keys().map(|name| name.len()).max().unwrap_or(0).next_multiple_of(16);
    out.line(format_args!("pub(crate) const NAME_BLOCK: usize = {longest};"));
    names += &" ".repeat(longest);
    out.line(format_args!("pub(crate) static MNEMONIC_NAMES: &str = {names:?};"));

    let keys: Vec<_> = mnemonics.keys().map(|name| name.as_bytes()).collect();
    let hash = phf_generator::generate_hash(&keys);
    out.line(format_args!("pub(crate) const HASH_KEY: u64 = {};", hash.key));
    out.array("DISPLACEMENTS", "(u32, u32)", hash.disps.iter().map(|pair| format!("{pair:?}")));
    out.array("MNEMONIC_BY_HASH", "u16", hash.map);

    let machine = &description.machine;
    out.line(format_args!("pub(crate) const REQUIREMENT_COUNT: usize = {};", requirements.len()));
    let releases = requirements
        .iter()
        .map(|(generations, needs)| machine.releases_meeting(*generations, needs));
    out.array("REQUIREMENT_RELEASES", "u16", releases);
    let requirements = requirements
        .iter()
        .map(|(generations, needs)| machine::requirement(*generations, needs, machine));
    out.array("REQUIREMENTS", "Requirement", requirements);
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
