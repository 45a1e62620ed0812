//! Writes `.debug_line`.
//!
//! gimli's line program numbers the files itself, and `.debug_info` needs the numbers of the
//! `.file` directives, so only its constants and numbers are used.

use gimli::constants::*;
use gimli::leb128::write::Leb128;
use hashbrown::HashMap;

use super::FixupKind;
use crate::program::assembler::Assembler;
use crate::program::directives::{LineTable, Row};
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

impl Assembler<'_> {
    pub(super) fn write_lines(&mut self) {
        let mut table = std::mem::take(&mut self.lines);
        if table.files.is_empty() {
            return;
        }
        // Sections keep the order in which they got their first rows.
        let mut order = HashMap::new();
        for (place, _) in &table.rows {
            let next = order.len();
            order.entry(place.section).or_insert(next);
        }
        table.rows.sort_by_key(|(place, _)| order[&place.section]);
        self.in_section(Section::named(b".debug_line"), |it| {
            it.with_length(|it| {
                it.line_header(&table);
                for rows in table.rows.chunk_by(|(a, _), (b, _)| a.section == b.section) {
                    it.sequence(rows);
                }
            });
        });
    }

    fn unsigned(&mut self, number: impl Into<u64>) {
        self.bytes(Leb128::unsigned(number.into()).bytes());
    }

    /// Only DWARF 5 has a file 0.
    fn line_header(&mut self, table: &LineTable) {
        let is_version_5 = table.files.contains_key(&0);
        self.bytes(if is_version_5 { &[5, 0, 8, 0] } else { &[4, 0] });
        self.with_length(|it| {
            it.bytes(&[
                INSTRUCTION_SIZE as u8,
                1,
                1,
                LINE_BASE as u8,
                LINE_RANGE as u8,
                OPCODE_BASE as u8,
            ]);
            it.bytes(&OPERAND_COUNTS);
            match table.files.get(&0) {
                Some(root) => it.described_files(table, &root.directory),
                None => it.inline_files(table),
            }
        });
    }

    fn inline_files(&mut self, table: &LineTable) {
        for directory in &table.directories {
            self.bytes(&[directory, &b"\0"[..]].concat());
        }
        self.bytes(&[0]);
        for file in table.files.values() {
            self.bytes(&[&file.name, &b"\0"[..]].concat());
            self.unsigned(table.directory_number(file));
            self.bytes(&[0, 0]);
        }
        self.bytes(&[0]);
    }

    fn described_files(&mut self, table: &LineTable, root_directory: &[u8]) {
        let mut strings = HashMap::new();
        let mut string = |it: &mut Self, text: &[u8]| {
            let place = *strings.entry(text.to_vec()).or_insert_with(|| {
                it.in_section(Section::named(b".debug_line_str"), |it| {
                    let place = it.here();
                    it.bytes(&[text, b"\0"].concat());
                    place
                })
            });
            it.address_of(place, FixupKind::Data(4));
        };
        let has_checksums = table.files.values().all(|file| file.checksum.is_some());
        let has_sources = table.files.values().any(|file| file.source.is_some());
        let path = (DW_LNCT_path, DW_FORM_line_strp);
        self.entry_format(&[Some(path)], table.directories.len() + 1);
        string(self, root_directory);
        table.directories.iter().for_each(|directory| string(self, directory));
        self.entry_format(
            &[
                Some(path),
                Some((DW_LNCT_directory_index, DW_FORM_udata)),
                has_checksums.then_some((DW_LNCT_MD5, DW_FORM_data16)),
                has_sources.then_some((DW_LNCT_LLVM_source, DW_FORM_line_strp)),
            ],
            table.files.len(),
        );
        for (&number, file) in &table.files {
            string(self, &file.name);
            self.unsigned(if number == 0 { 0 } else { table.directory_number(file) });
            if let Some(checksum) = file.checksum.filter(|_| has_checksums) {
                self.bytes(&checksum.to_be_bytes());
            }
            if has_sources {
                string(self, file.source.as_deref().unwrap_or_default());
            }
        }
    }

    fn entry_format(&mut self, fields: &[Option<(DwLnct, DwForm)>], entries: usize) {
        self.bytes(&[fields.iter().flatten().count() as u8]);
        for (content, form) in fields.iter().flatten() {
            self.unsigned(content.0);
            self.unsigned(form.0);
        }
        self.unsigned(entries as u64);
    }

    /// Writes the rows of one section.
    fn sequence(&mut self, rows: &[(Place, Row)]) {
        let mut last = Row { file: 1, line: 1, ..Row::default() };
        let mut address = None;
        for &(place, row) in rows {
            self.row_settings(row, last);
            let offset = self.offset_of(place);
            if address.is_none() {
                self.bytes(&[0, 9, DW_LNE_set_address.0]);
                self.address_of(place, FixupKind::Data(8));
            }
            let step = offset.saturating_sub(address.replace(offset).unwrap_or(offset));
            self.advance(i64::from(row.line) - i64::from(last.line), step / INSTRUCTION_SIZE);
            last = row;
        }
        let end = self
            .object
            .as_ref()
            .map_or(0, |object| object.sections[rows[0].0.section as usize].size);
        match end.saturating_sub(address.unwrap_or(end)) / INSTRUCTION_SIZE {
            0 => {}
            CONSTANT_STEP => self.bytes(&[DW_LNS_const_add_pc.0]),
            step => self.operation(DW_LNS_advance_pc, step),
        }
        self.bytes(&[0, 1, DW_LNE_end_sequence.0]);
    }

    fn operation(&mut self, operation: DwLns, operand: impl Into<u64>) {
        self.bytes(&[operation.0]);
        self.unsigned(operand);
    }

    fn row_settings(&mut self, row: Row, last: Row) {
        if row.file != last.file {
            self.operation(DW_LNS_set_file, row.file);
        }
        if row.column != last.column {
            self.operation(DW_LNS_set_column, row.column);
        }
        if row.discriminator != 0 {
            let number = Leb128::unsigned(row.discriminator.into());
            self.bytes(&[0, number.len() as u8 + 1, DW_LNE_set_discriminator.0]);
            self.bytes(number.bytes());
        }
        if row.isa != last.isa {
            self.operation(DW_LNS_set_isa, row.isa);
        }
        let flags = [
            (row.is_not_statement != last.is_not_statement, DW_LNS_negate_stmt),
            (row.starts_block, DW_LNS_set_basic_block),
            (row.ends_prologue, DW_LNS_set_prologue_end),
            (row.starts_epilogue, DW_LNS_set_epilogue_begin),
        ];
        flags
            .iter()
            .filter(|(is_set, _)| *is_set)
            .for_each(|(_, operation)| self.bytes(&[operation.0]));
    }

    /// Adds a row so many lines and instructions on, in as few bytes as can say that.
    fn advance(&mut self, mut lines: i64, instructions: u64) {
        let is_far = !(LINE_BASE..LINE_BASE + LINE_RANGE as i64).contains(&lines);
        if is_far {
            self.bytes(&[DW_LNS_advance_line.0]);
            self.bytes(Leb128::signed(std::mem::take(&mut lines)).bytes());
        }
        let special = |step: u64| {
            u8::try_from((lines - LINE_BASE) as u64 + OPCODE_BASE + step.min(256) * LINE_RANGE).ok()
        };
        let after_constant = instructions.checked_sub(CONSTANT_STEP).and_then(special);
        match (special(instructions), after_constant) {
            _ if lines == 0 && instructions == 0 => self.bytes(&[DW_LNS_copy.0]),
            (Some(opcode), _) => self.bytes(&[opcode]),
            (None, Some(opcode)) => self.bytes(&[DW_LNS_const_add_pc.0, opcode]),
            (None, None) => {
                self.operation(DW_LNS_advance_pc, instructions);
                self.bytes(&[special(0).filter(|_| !is_far).unwrap_or(DW_LNS_copy.0)]);
            }
        }
    }
}
