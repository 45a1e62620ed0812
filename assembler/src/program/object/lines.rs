//! Writes `.debug_line`.
//!
//! gimli's line program numbers the files itself, and `.debug_info` needs the numbers of the
//! `.file` directives, so only its constants and numbers are used.

use gimli::constants::*;
use gimli::leb128::write::Leb128;
use hashbrown::HashMap;

use super::{FixupKind, Writer};
use crate::program::dwarf::{FileTable, Row};
use crate::program::section::Section;
use crate::syntax::Place;

const INSTRUCTION_SIZE: u64 = 4;
/// What a special opcode can add to the line, and how many operands the standard ones take.
const LINE_BASE: i64 = -5;
const LINE_RANGE: u64 = 14;
const OPERAND_COUNTS: [u8; 12] = [0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1];
const OPCODE_BASE: u64 = OPERAND_COUNTS.len() as u64 + 1;
/// What `DW_LNS_const_add_pc` adds, in instructions.
const CONSTANT_STEP: u64 = (255 - OPCODE_BASE) / LINE_RANGE;

pub fn write_lines(out: &mut Writer, table: &FileTable, rows: &mut [(Place, Row)]) {
    if table.files.is_empty() {
        return;
    }
    // Sections keep the order in which they got their first rows.
    let mut order = HashMap::new();
    for (place, _) in &*rows {
        let next = order.len();
        order.entry(place.section).or_insert(next);
    }
    rows.sort_by_key(|(place, _)| order[&place.section]);
    out.in_section(Section::named(b".debug_line"), |out| {
        out.with_length(|out| {
            line_header(out, table);
            for rows in rows.chunk_by(|(a, _), (b, _)| a.section == b.section) {
                sequence(out, rows);
            }
        });
    });
}

fn unsigned(out: &mut Writer, number: impl Into<u64>) {
    out.bytes(Leb128::unsigned(number.into()).bytes());
}

/// Only DWARF 5 has a file 0.
fn line_header(out: &mut Writer, table: &FileTable) {
    let is_version_5 = table.files.contains_key(&0);
    out.bytes(if is_version_5 { &[5, 0, 8, 0] } else { &[4, 0] });
    out.with_length(|out| {
        out.bytes(&[
            INSTRUCTION_SIZE as u8,
            1,
            1,
            LINE_BASE as u8,
            LINE_RANGE as u8,
            OPCODE_BASE as u8,
        ]);
        out.bytes(&OPERAND_COUNTS);
        match table.files.get(&0) {
            Some(root) => described_files(out, table, &root.directory),
            None => inline_files(out, table),
        }
    });
}

fn inline_files(out: &mut Writer, table: &FileTable) {
    for directory in &table.directories {
        out.bytes(&[directory, &b"\0"[..]].concat());
    }
    out.bytes(&[0]);
    for file in table.files.values() {
        out.bytes(&[&file.name, &b"\0"[..]].concat());
        unsigned(out, table.directory_number(file));
        out.bytes(&[0, 0]);
    }
    out.bytes(&[0]);
}

fn described_files(out: &mut Writer, table: &FileTable, root_directory: &[u8]) {
    let mut strings = HashMap::new();
    let mut string = |out: &mut Writer, text: &[u8]| {
        let place = *strings.entry(text.to_vec()).or_insert_with(|| {
            out.in_section(Section::named(b".debug_line_str"), |out| {
                let place = out.here();
                out.bytes(&[text, b"\0"].concat());
                place
            })
        });
        out.address_of(place, FixupKind::Data(4));
    };
    let has_checksums = table.files.values().all(|file| file.checksum.is_some());
    let has_sources = table.files.values().any(|file| file.source.is_some());
    let path = (DW_LNCT_path, DW_FORM_line_strp);
    entry_format(out, &[Some(path)], table.directories.len() + 1);
    string(out, root_directory);
    table.directories.iter().for_each(|directory| string(out, directory));
    entry_format(
        out,
        &[
            Some(path),
            Some((DW_LNCT_directory_index, DW_FORM_udata)),
            has_checksums.then_some((DW_LNCT_MD5, DW_FORM_data16)),
            has_sources.then_some((DW_LNCT_LLVM_source, DW_FORM_line_strp)),
        ],
        table.files.len(),
    );
    for (&number, file) in &table.files {
        string(out, &file.name);
        unsigned(out, if number == 0 { 0 } else { table.directory_number(file) });
        if let Some(checksum) = file.checksum.filter(|_| has_checksums) {
            out.bytes(&checksum.to_be_bytes());
        }
        if has_sources {
            string(out, file.source.as_deref().unwrap_or_default());
        }
    }
}

fn entry_format(out: &mut Writer, fields: &[Option<(DwLnct, DwForm)>], entries: usize) {
    out.bytes(&[fields.iter().flatten().count() as u8]);
    for (content, form) in fields.iter().flatten() {
        unsigned(out, content.0);
        unsigned(out, form.0);
    }
    unsigned(out, entries as u64);
}

/// Writes the rows of one section.
fn sequence(out: &mut Writer, rows: &[(Place, Row)]) {
    let mut last = Row { file: 1, line: 1, ..Row::default() };
    let mut address = None;
    for &(place, row) in rows {
        row_settings(out, row, last);
        let offset = out.object.offset(place);
        if address.is_none() {
            out.bytes(&[0, 9, DW_LNE_set_address.0]);
            out.address_of(place, FixupKind::Data(8));
        }
        let step = offset.saturating_sub(address.replace(offset).unwrap_or(offset));
        advance(out, i64::from(row.line) - i64::from(last.line), step / INSTRUCTION_SIZE);
        last = row;
    }
    let end = out.object.sections[rows[0].0.section as usize].size;
    match end.saturating_sub(address.unwrap_or(end)) / INSTRUCTION_SIZE {
        0 => {}
        CONSTANT_STEP => out.bytes(&[DW_LNS_const_add_pc.0]),
        step => operation(out, DW_LNS_advance_pc, step),
    }
    out.bytes(&[0, 1, DW_LNE_end_sequence.0]);
}

fn operation(out: &mut Writer, operation: DwLns, operand: impl Into<u64>) {
    out.bytes(&[operation.0]);
    unsigned(out, operand);
}

fn row_settings(out: &mut Writer, row: Row, last: Row) {
    if row.file != last.file {
        operation(out, DW_LNS_set_file, row.file);
    }
    if row.column != last.column {
        operation(out, DW_LNS_set_column, row.column);
    }
    if row.discriminator != 0 {
        let number = Leb128::unsigned(row.discriminator.into());
        out.bytes(&[0, number.len() as u8 + 1, DW_LNE_set_discriminator.0]);
        out.bytes(number.bytes());
    }
    if row.isa != last.isa {
        operation(out, DW_LNS_set_isa, row.isa);
    }
    let flags = [
        (row.is_not_statement != last.is_not_statement, DW_LNS_negate_stmt),
        (row.starts_block, DW_LNS_set_basic_block),
        (row.ends_prologue, DW_LNS_set_prologue_end),
        (row.starts_epilogue, DW_LNS_set_epilogue_begin),
    ];
    flags.iter().filter(|(is_set, _)| *is_set).for_each(|(_, operation)| out.bytes(&[operation.0]));
}

/// Adds a row so many lines and instructions on, in as few bytes as can say that.
fn advance(out: &mut Writer, mut lines: i64, instructions: u64) {
    let is_far = !(LINE_BASE..LINE_BASE + LINE_RANGE as i64).contains(&lines);
    if is_far {
        out.bytes(&[DW_LNS_advance_line.0]);
        out.bytes(Leb128::signed(std::mem::take(&mut lines)).bytes());
    }
    let special = |step: u64| {
        u8::try_from((lines - LINE_BASE) as u64 + OPCODE_BASE + step.min(256) * LINE_RANGE).ok()
    };
    let after_constant = instructions.checked_sub(CONSTANT_STEP).and_then(special);
    match (special(instructions), after_constant) {
        _ if lines == 0 && instructions == 0 => out.bytes(&[DW_LNS_copy.0]),
        (Some(opcode), _) => out.bytes(&[opcode]),
        (None, Some(opcode)) => out.bytes(&[DW_LNS_const_add_pc.0, opcode]),
        (None, None) => {
            operation(out, DW_LNS_advance_pc, instructions);
            out.bytes(&[special(0).filter(|_| !is_far).unwrap_or(DW_LNS_copy.0)]);
        }
    }
}
