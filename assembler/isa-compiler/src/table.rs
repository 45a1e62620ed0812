//! All forms of all rows, shared between generations where they agree, and checked.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use crate::description::Description;
use crate::expand::{Alias, Expander};
use crate::form::{self, Shape};
use crate::layout::Layouts;
use crate::machine::{Generations, Needs};
use crate::source::{Place, Result};
use crate::vocabulary;

/// The trait of a form that is another way to write some other form, and is never decoded.
const SPELLING: &str = "spelling";
/// The trait of a form that is decoded only if no other of its size fits.
const FALLBACK: &str = "fallback";

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Form {
    pub mnemonic: String,
    pub printed: String,
    pub partner: Option<String>,
    pub shape: usize,
    pub bits: u128,
    pub needs: Needs,
}

pub struct Table {
    pub layouts: Layouts,
    pub shapes: IndexSet<Shape>,
    /// Sorted by mnemonic, then by variant, then as the description gives them.
    pub forms: IndexMap<Form, Generations>,
    pub aliases: Vec<Alias>,
    spelling_trait: u128,
    fallback_trait: u128,
}

impl Table {
    pub fn build<'a>(description: &'a Description<'a>) -> Result<Self> {
        vocabulary::check(description)?;
        let layouts = Layouts::read(description)?;
        let mut expander = Expander::new(description);
        for row in &description.rows {
            expander.row(row, Generations::MAX)?;
        }
        description.check_all_used()?;
        let trait_bit = |name| description.traits.get_index_of(name).map_or(0, |bit| 1 << bit);
        let mut table = Self {
            layouts,
            shapes: IndexSet::new(),
            forms: IndexMap::new(),
            aliases: expander.aliases,
            spelling_trait: trait_bit(SPELLING),
            fallback_trait: trait_bit(FALLBACK),
        };
        let mut encodings: HashMap<_, Vec<(Form, Place)>> = HashMap::new();
        for draft in form::pair_up(expander.drafts, description)? {
            let layout = table.layouts.find(&draft.layout, draft.generation, draft.place)?;
            let (shape, bits) =
                form::lay_out(&draft, &table.layouts.all[layout], layout, description)?;
            let encoding =
                (draft.generation, table.layouts.all[layout].size, shape.mask, bits & shape.mask);
            let form = Form {
                mnemonic: draft.written.unwrap_or(draft.mnemonic.clone()),
                printed: draft.mnemonic,
                partner: draft.partner,
                shape: table.shapes.insert_full(shape).0,
                bits,
                needs: draft.needs,
            };
            if table.is_decoded(&form) {
                let rivals = encodings.entry(encoding).or_default();
                // One mnemonic's forms may share bits: its operands' values tell them apart.
                for (rival, place) in
                    rivals.iter().filter(|(rival, _)| rival.mnemonic != form.mnemonic)
                {
                    if let Some(gpu) =
                        description.machine.gpu_meeting(draft.generation, &form.needs, &rival.needs)
                    {
                        return Err(draft.place.error(format!(
                            "on {gpu}, `{}` has the encoding of `{}` ({place})",
                            form.mnemonic, rival.mnemonic
                        )));
                    }
                }
                rivals.push((form.clone(), draft.place));
            }
            *table.forms.entry(form).or_default() |= 1 << draft.generation;
        }
        let order = |form: &Form, _: &_| (form.mnemonic.clone(), table.shapes[form.shape].variant);
        table.forms.sort_by_cached_key(order);
        Ok(table)
    }

    pub fn is_decoded(&self, form: &Form) -> bool {
        self.shapes[form.shape].traits & self.spelling_trait == 0
    }

    /// The decoder tries longer encodings first, then those that fix more bits.
    pub fn priority(&self, form: &Form) -> impl Ord + use<> {
        let shape = &self.shapes[form.shape];
        let is_fallback = shape.traits & self.fallback_trait != 0;
        (self.layouts.all[shape.layout].size, !is_fallback, shape.mask.count_ones())
    }
}
