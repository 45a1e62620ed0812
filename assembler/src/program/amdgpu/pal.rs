//! The metadata of PAL, AMD's graphics runtime. It is gathered, and written at the program's end.

use super::document::{Document, Map, Scalar};
use super::yaml_writer::{self, Radix};
use crate::program::Os;
use crate::program::assembler::Assembler;
use crate::syntax::{Result, TokenKind, parse_unsigned};

const NT_AMD_PAL_METADATA: u32 = 12;

#[derive(Default)]
pub(super) struct PalMetadata {
    document: Option<Document>,
    /// Whether it is written in the older form, as a bare list of registers and values.
    is_list: bool,
}

impl PalMetadata {
    /// The registers of the first pipeline. What stands in the way of them is replaced.
    fn registers(&mut self) -> &mut Map {
        fn map(document: &mut Document) -> &mut Map {
            match document {
                Document::Map(map) => map,
                other => {
                    *other = Document::Map(Map::new());
                    map(other)
                }
            }
        }
        fn member<'a>(document: &'a mut Document, key: &str) -> &'a mut Document {
            map(document).entry(Scalar::text(key)).or_insert(Document::Map(Map::new()))
        }
        fn first(document: &mut Document) -> &mut Document {
            if !matches!(document, Document::Array(items) if !items.is_empty()) {
                *document = Document::Array(vec![Document::Map(Map::new())]);
            }
            match document {
                Document::Array(items) => &mut items[0],
                other => other,
            }
        }
        let root = self.document.get_or_insert(Document::Map(Map::new()));
        map(member(first(member(root, "amdpal.pipelines")), ".registers"))
    }

    /// Replaces each register's key. It is false if `rekey` refuses one.
    fn rekey_registers(&mut self, rekey: impl Fn(Scalar) -> Option<Scalar>) -> bool {
        let registers = self.registers();
        let count = registers.len();
        let rekeyed: Vec<_> = std::mem::take(registers)
            .into_iter()
            .filter_map(|(key, value)| Some((rekey(key)?, value)))
            .collect();
        let is_complete = rekeyed.len() == count;
        registers.extend(rekeyed);
        is_complete
    }

    fn list(&mut self) -> Vec<u32> {
        let pairs = self.registers().iter().filter_map(|pair| match pair {
            (Scalar::Unsigned(key), Document::Scalar(Scalar::Unsigned(value))) => {
                Some([*key as u32, *value as u32])
            }
            _ => None,
        });
        pairs.flatten().collect()
    }
}

fn register_name(address: u64) -> Option<String> {
    include_str!("pal_registers.txt").lines().skip(1).find_map(|line| {
        let (first, name) = line.split_once(' ')?;
        let index = address.checked_sub(u64::from_str_radix(first, 16).ok()?)?;
        let Some((name, last)) = name.split_once("..") else {
            return (index == 0).then(|| name.to_owned());
        };
        let (stem, first) = name.rsplit_once('_')?;
        let number = first.parse::<u64>().ok()?.checked_add(index)?;
        (number <= last.parse().ok()?).then(|| format!("{stem}_{number}"))
    })
}

impl Assembler<'_> {
    /// `.amdgpu_pal_metadata`, in which a register's key may be `0x2c0a (ITS_NAME)`.
    pub(super) fn pal_document(&mut self) -> Result {
        let invalid = "invalid PAL metadata";
        let text = self.text_until(".end_amdgpu_pal_metadata")?;
        let document = Some(self.read_yaml(&text, invalid)?);
        self.amdgpu.pal = PalMetadata { document, is_list: false };
        let are_known = self.amdgpu.pal.rekey_registers(|key| match key {
            Scalar::Text(text) => {
                let number = text.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
                parse_unsigned(number.as_bytes())?.try_into().ok().map(Scalar::Unsigned)
            }
            other => Some(other),
        });
        if are_known { Ok(()) } else { Err(self.error_after_block(invalid)) }
    }

    /// `.amd_amdgpu_pal_metadata register, value, ...`
    pub(super) fn pal_registers(&mut self) -> Result {
        const NAME: &str = ".amd_amdgpu_pal_metadata";
        if self.settings.triple.os() != Os::Pal {
            return Err(self
                .cursor
                .error(format!("{NAME} directive is not available on non-amdpal OSes")));
        }
        self.amdgpu.pal.is_list = true;
        let number = |it: &mut Self| {
            let invalid = |it: &Self| it.cursor.error(format!("invalid value in {NAME}"));
            if !matches!(it.cursor.kind(), TokenKind::Integer | TokenKind::Identifier) {
                return Err(invalid(it));
            }
            match it.absolute_expression() {
                Ok(number) => Ok(u64::from(number as u32)),
                Err(error) => {
                    it.cursor.report(error);
                    Err(invalid(it))
                }
            }
        };
        loop {
            let key = Scalar::Unsigned(number(self)?);
            if !self.cursor.eat(TokenKind::Comma) {
                return Err(self
                    .cursor
                    .error(format!("expected an even number of values in {NAME}")));
            }
            let mut value = number(self)?;
            let registers = self.amdgpu.pal.registers();
            if let Some(Document::Scalar(Scalar::Unsigned(earlier))) = registers.get(&key) {
                value |= earlier;
            }
            registers.insert(key, Document::Scalar(Scalar::Unsigned(value)));
            if !self.cursor.eat(TokenKind::Comma) {
                return Ok(());
            }
        }
    }

    pub(in crate::program) fn finish_pal(&mut self) {
        let mut pal = std::mem::take(&mut self.amdgpu.pal);
        if pal.is_list {
            let list = pal.list();
            let text: Vec<_> = list.iter().map(|number| format!("{number:#x}")).collect();
            self.write(&[&"\t.amd_amdgpu_pal_metadata ", &text.join(","), &"\n"]);
            let bytes: Vec<_> = list.into_iter().flat_map(u32::to_le_bytes).collect();
            self.object_note(b"AMD", NT_AMD_PAL_METADATA, &bytes);
        } else if let Some(document) = &pal.document {
            self.metadata_note(document);
            pal.rekey_registers(|key| match key {
                Scalar::Unsigned(address) => Some(
                    register_name(address)
                        .map_or(key, |name| Scalar::Text(format!("{address:#x} ({name})"))),
                ),
                other => Some(other),
            });
            let text =
                pal.document.map(|document| yaml_writer::write(&document, Radix::Hexadecimal));
            self.write(&[
                &"\t.amdgpu_pal_metadata\n",
                &text.unwrap_or_default(),
                &"\t.end_amdgpu_pal_metadata\n",
            ]);
        }
    }
}
