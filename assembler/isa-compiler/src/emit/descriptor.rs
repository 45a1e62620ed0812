//! The table of a kernel descriptor's fields.

use super::{Writer, variant};
use crate::descriptor::{Condition, DefaultValue, Descriptor, Row, Step, ValueKind};

pub fn write(out: &mut Writer, descriptor: &Descriptor) {
    let mut names: Vec<_> = descriptor.rows.iter().map(|row| row.name).collect();
    names.dedup();
    out.line("pub(crate) mod descriptor_fields { use crate::isa::{Feature, descriptor::*};");
    out.enumeration("Field", &names);
    out.array("ROWS", "Row", descriptor.rows.iter().map(row));
    out.array("LISTING", "(&[Condition], Step)", descriptor.listing.iter().map(step));
    out.line("}");
}

fn step((conditions, step): &(Vec<Condition>, Step)) -> String {
    let conditions: Vec<_> = conditions.iter().copied().map(condition).collect();
    let step = match step {
        Step::Show { field, is_forced } => {
            format!("Show {{ field: Field::{}, is_forced: {is_forced} }}", variant(field))
        }
        Step::Note { low, high, name } => format!("Note({low}..={high}, {name:?})"),
        Step::Zero { low, high, error } => format!("Zero({low}..={high}, {error:?})"),
    };
    format!("(&[{}], Step::{step})", conditions.join(", "))
}

fn row(row: &Row) -> String {
    let bits = row.bits.map(|(word, bit, width)| {
        format!("Word::at({}, {}).bits({bit}, {width})", word.offset, word.size)
    });
    let default = match row.default {
        DefaultValue::Number(number) => format!("Number({number})"),
        DefaultValue::Whether(feature) => format!("Whether({})", condition(feature)),
    };
    let kind = match row.kind {
        ValueKind::Plain => "Plain".to_owned(),
        ValueKind::Known => "Known".to_owned(),
        ValueKind::UserSgprs(count) => format!("UserSgprs({count})"),
        ValueKind::Derived => "Derived".to_owned(),
    };
    let guards = row.guards.iter().map(|(it, why)| format!("({}, {why:?}),", condition(*it)));
    format!(
        "Row {{ field: Field::{}, bits: {}, default: DefaultValue::{default}, \
         kind: ValueKind::{kind}, guards: &[{}], on: {} }}",
        variant(row.name),
        optional(bits),
        guards.collect::<String>(),
        optional(row.on.map(condition)),
    )
}

fn condition(Condition(feature, is_wanted): Condition) -> String {
    format!("Condition(Feature::{}, {is_wanted})", variant(feature))
}

fn optional(value: Option<String>) -> String {
    value.map_or("None".to_owned(), |value| format!("Some({value})"))
}
