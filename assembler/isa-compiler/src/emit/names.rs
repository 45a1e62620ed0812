//! The tables of names, special registers and numbers.

use heck::ToShoutySnakeCase;

use super::{Writer, variant};
use crate::machine::Machine;
use crate::names::{MARKS, NameTables, Row};

pub fn write(out: &mut Writer, tables: &NameTables, machine: &Machine) {
    for (table, rows) in &tables.names {
        out.array(&table.to_shouty_snake_case(), "Name", rows.iter().map(|row| name(row, machine)));
    }
    for row in &tables.numbers {
        let values = row.cells.iter().flatten().map(|cell| cell.value);
        out.array(&row.name.to_shouty_snake_case(), "u32", values);
    }
    write_registers(out, &tables.registers, machine);
}

fn name(row: &Row, machine: &Machine) -> String {
    let cells = row.cells.iter().map(|cell| match cell {
        Some(it) => format!("Cell::new({}, {}, {})", it.value, it.is_parsed, it.is_printed),
        None => "Cell::EMPTY".into(),
    });
    let needs = [(&row.needs.all, true), (&row.needs.none, false)].into_iter();
    let needs = needs.flat_map(|(features, on)| {
        features
            .iter()
            .map(move |&it| format!("(Feature::{}, {on})", variant(machine.features.keys()[it])))
    });
    format!(
        "Name {{ text: {:?}, count: {}, cells: [{}], needs: &[{}] }}",
        row.name,
        row.count,
        cells.collect::<Vec<_>>().join(", "),
        needs.collect::<Vec<_>>().join(", ")
    )
}

/// The enum `Special`, with a method for each mark and one that finds a register by any spelling.
fn write_registers(out: &mut Writer, rows: &[Row], machine: &Machine) {
    out.enumeration("Special", &rows.iter().map(|row| row.name).collect::<Vec<_>>());
    out.array("SPECIAL_REGISTERS", "Name", rows.iter().map(|row| name(row, machine)));
    out.line("impl Special {");
    for mark in MARKS {
        let marked: Vec<_> = rows.iter().map(|row| row.marks.contains(&mark)).collect();
        let method = mark.replace('-', "_");
        out.line(format_args!(
            "#[inline] pub fn is_{method}(self) -> bool {{ {marked:?}[self as usize] }}"
        ));
    }
    out.line("pub fn named(name: &[u8]) -> Option<(Self, Option<u16>)> { match name {");
    for row in rows {
        let mut spell = |text: &str, half: Option<u16>| {
            out.line(format_args!("b{text:?} => Some((Self::{}, {half:?})),", variant(row.name)));
        };
        for name in row.other_names.iter().chain([&row.name]) {
            if !row.marks.contains(&"halves-only") {
                spell(name, None);
            }
            if row.marks.contains(&"pair") {
                spell(&format!("{name}_lo"), Some(0));
                spell(&format!("{name}_hi"), Some(1));
            }
        }
    }
    out.line("_ => None } } }");
}
