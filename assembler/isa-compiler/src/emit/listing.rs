//! The expanded forms as text.

use crate::description::Description;
use crate::expand::VARIANTS;
use crate::form::Slot;
use crate::operand::Kind;
use crate::table::Table;

/// One line a form, with tabs between: mnemonic, suffix, variant, generations, needs, layout, fixed
/// bits, traits and operands.
pub fn listing(description: &Description, table: &Table) -> String {
    let machine = &description.machine;
    let mut out = String::new();
    for (form, &generations) in &table.forms {
        let shape = &table.shapes[form.shape];
        let feature = |index: &usize| machine.features.keys()[*index];
        let all = form.needs.all.iter().map(|index| feature(index).to_string());
        let needs: Vec<_> =
            all.chain(form.needs.none.iter().map(|index| format!("!{}", feature(index)))).collect();
        let operands: Vec<_> = shape.slots.iter().map(|slot| operand(slot, description)).collect();
        let names: Vec<_> =
            std::iter::once(&form.mnemonic).chain(&form.partner).map(String::as_str).collect();
        let columns = [
            names.join("::"),
            shape.suffix.clone(),
            VARIANTS[shape.variant].into(),
            chosen(machine.generations.keys(), generations.into()),
            needs.join(","),
            table.layouts.all[shape.layout].name.clone(),
            format!("{:#x}", form.bits),
            chosen(description.traits.iter(), shape.traits),
            operands.join(" "),
        ];
        out += &(columns.join("\t") + "\n");
    }
    out
}

fn chosen<'a>(names: impl Iterator<Item = &'a &'a str>, bits: u128) -> String {
    let names = names.enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    names.map(|(_, name)| *name).collect::<Vec<_>>().join(",")
}

fn operand(slot: &Slot, description: &Description) -> String {
    match &slot.kind {
        Kind::Named(index) => description.named.keys()[*index].into(),
        Kind::Class(class) => {
            let members: Vec<_> = class.members.iter().copied().collect();
            let dwords = (1..=32).filter(|count| class.widths >> (count - 1) & 1 == 1);
            let dwords: Vec<_> = dwords.map(|count: u32| count.to_string()).collect();
            let name = slot.name.as_deref().unwrap_or_default();
            format!("{name}:{}:{}:{}", class.constant_type, dwords.join("/"), members.join("."))
        }
    }
}
