//! What the parser needs to know of a mnemonic before it has chosen a form.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::IndexMap;

use crate::description::Description;
use crate::form::{Positions, Shape};
use crate::machine::{Generations, Needs};
use crate::operand::Kind;
use crate::table::Table;

/// The sets of a class's members that change how an operand is parsed.
pub const PARSED_MEMBERS: [&[&str]; 6] =
    [&["neg"], &["neg", "inline"], &["sext"], &["sext", "inline"], &["off"], &["index"]];

/// The parser looks for `:: mnemonic` everywhere, so no position needs to ask for it.
const PAIR_JOINTS: [&str; 2] = ["then", "partner"];

#[derive(Default)]
pub struct Mnemonic<'a> {
    pub forms: Range<usize>,
    /// The mnemonics that this one stands for, and where.
    pub aliases: IndexMap<(&'a str, &'a Needs), Generations>,
    /// One for each generation.
    pub views: Vec<View<'a>>,
}

/// A mnemonic in one generation.
#[derive(Default)]
pub struct View<'a> {
    pub forms: Vec<usize>,
    pub grammars: IndexMap<&'a Needs, Grammar>,
}

/// What the forms with one requirement take at each position.
#[derive(Default)]
pub struct Grammar {
    /// Where some form takes each named operand.
    pub named: IndexMap<usize, Positions>,
    /// Where some form takes each of [`PARSED_MEMBERS`].
    pub members: [Positions; PARSED_MEMBERS.len()],
}

/// Every mnemonic and alias, in alphabetical order.
pub fn collect<'a>(table: &'a Table, description: &Description) -> IndexMap<&'a str, Mnemonic<'a>> {
    let mut mnemonics: BTreeMap<&str, Mnemonic> = BTreeMap::new();
    for (index, (form, generations)) in table.forms.iter().enumerate() {
        let mnemonic = mnemonics.entry(&form.mnemonic).or_default();
        let start = if mnemonic.forms.is_empty() { index } else { mnemonic.forms.start };
        mnemonic.forms = start..index + 1;
        let count = description.machine.generations.len();
        mnemonic.views.resize_with(count, View::default);
        for generation in (0..count).filter(|generation| generations >> generation & 1 == 1) {
            let view = &mut mnemonic.views[generation];
            view.forms.push(index);
            let grammar = view.grammars.entry(&form.needs).or_default();
            grammar.add_positions(&table.shapes[form.shape], description);
        }
        if let Some(partner) = &form.partner {
            mnemonics.entry(partner).or_default();
        }
    }
    for alias in &table.aliases {
        let aliases = &mut mnemonics.entry(&alias.spelling).or_default().aliases;
        *aliases.entry((&alias.mnemonic, &alias.needs)).or_default() |= 1 << alias.generation;
    }
    mnemonics.into_iter().collect()
}

impl Grammar {
    fn add_positions(&mut self, shape: &Shape, description: &Description) {
        let mut positions: Positions = 1;
        for slot in &shape.slots {
            let mut optional = false;
            match &slot.kind {
                Kind::Named(index) if PAIR_JOINTS.contains(&description.named.keys()[*index]) => {}
                Kind::Named(index) => {
                    *self.named.entry(*index).or_default() |= positions;
                    optional = description.named[*index].optional;
                }
                Kind::Class(class) if class.has("unwritten") => continue,
                Kind::Class(class) => {
                    for (members, found) in PARSED_MEMBERS.iter().zip(&mut self.members) {
                        if members.iter().all(|member| class.has(member)) {
                            *found |= positions;
                        }
                    }
                }
            }
            positions = positions << 1 | if optional { positions } else { 0 };
        }
    }
}
