//! Blocks of YAML, and the notes that they become.

use object::elf;

use super::document::Document;
use super::yaml_writer::Radix;
use super::{schema, yaml_reader, yaml_writer};
use crate::program::assembler::Assembler;
use crate::program::section::Section;
use crate::syntax::{Error, Result};

const NT_AMDGPU_METADATA: u32 = 32;

impl Assembler<'_> {
    /// `.amdgpu_metadata`
    pub(super) fn hsa_metadata(&mut self) -> Result {
        let text = self.text_until(".end_amdgpu_metadata")?;
        let invalid = "invalid HSA metadata";
        let mut document = self.read_yaml(&text, invalid)?;
        if !schema::verify(&mut document) {
            return Err(self.error_after_block(invalid));
        }
        if self.is_listing() {
            let text = yaml_writer::write(&document, Radix::Decimal);
            self.write(&[&"\t.amdgpu_metadata\n", &text, &"\n\t.end_amdgpu_metadata\n"]);
        }
        self.metadata_note(&document);
        Ok(())
    }

    /// Takes the lines up to the directive `end`, without their comments.
    pub(super) fn text_until(&mut self, end: &str) -> Result<Vec<u8>> {
        self.spend_on_slow_work(self.cursor.loc())?;
        let mut text = Vec::new();
        let mut start = self.cursor.loc();
        while !self.cursor.eat_identifier(end) {
            self.cursor.take_rest();
            text.extend_from_slice(self.cursor.lexer.text_between(start, self.cursor.loc()));
            text.push(b'\n');
            start = self.cursor.lexer.loc();
            if !self.next_statement_of_buffer() {
                return Err(self.cursor.error(format!("expected directive {end} not found")));
            }
        }
        Ok(text)
    }

    pub(super) fn read_yaml(&mut self, text: &[u8], invalid: &'static str) -> Result<Document> {
        yaml_reader::read(text).map_err(|why| {
            self.transcript.fail(format_args!("YAML: error: {why}"));
            self.error_after_block(invalid)
        })
    }

    pub(super) fn error_after_block(&self, message: &'static str) -> Error {
        Error::new(self.cursor.previous().end(), message)
    }

    pub(super) fn metadata_note(&mut self, document: &Document) {
        if self.object.is_some() {
            self.object_note(b"AMDGPU", NT_AMDGPU_METADATA, &document.to_message_pack());
        }
    }

    /// Adds a note to the object, if there is one. HSA's loader reads notes from memory.
    pub(super) fn object_note(&mut self, name: &[u8], kind: u32, body: &[u8]) {
        if self.object.is_some() {
            let flags = if self.amdgpu.is_hsa { "a" } else { "" };
            self.note(Section::new(b".note", elf::SHT_NOTE, flags), name, kind, body);
        }
    }
}
