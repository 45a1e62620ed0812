//! The metadata of PAL, AMD's graphics runtime.

use super::Radix;
use super::document::{Document, Map, Scalar};
use crate::syntax::parse_unsigned;

#[derive(Clone, Default)]
pub(crate) struct PalMetadata {
    document: Option<Document>,
    /// Whether it is written in the legacy form, as a bare list of registers and values.
    is_legacy: bool,
}

impl PalMetadata {
    /// Takes a document in which a register's key may be `0x2c0a (ITS_NAME)`. `None` if a key is
    /// text that does not start with a number.
    pub fn from_document(document: Document) -> Option<Self> {
        let mut metadata = Self { document: Some(document), is_legacy: false };
        let are_numbers = metadata.rekey_registers(|key| match key {
            Scalar::Text(text) => {
                let number = text.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
                parse_unsigned(number.as_bytes())?.try_into().ok().map(Scalar::Unsigned)
            }
            other => Some(other),
        });
        are_numbers.then_some(metadata)
    }

    /// Sets bits of a register, and makes the metadata take the legacy form.
    pub fn add_legacy_register(&mut self, register: u32, bits: u32) {
        self.is_legacy = true;
        let (key, mut value) = (Scalar::Unsigned(register.into()), u64::from(bits));
        let registers = self.registers();
        if let Some(Document::Scalar(Scalar::Unsigned(earlier))) = registers.get(&key) {
            value |= earlier;
        }
        registers.insert(key, Document::Scalar(Scalar::Unsigned(value)));
    }

    pub fn document(&self) -> Option<&Document> {
        self.document.as_ref()
    }

    /// Each register followed by its value, if the metadata is in the legacy form.
    pub fn legacy_list(&self) -> Option<Vec<u32>> {
        let mut copy = self.is_legacy.then(|| self.clone())?;
        let pairs = copy.registers().iter().filter_map(|pair| match pair {
            (Scalar::Unsigned(key), Document::Scalar(Scalar::Unsigned(value))) => {
                Some([*key as u32, *value as u32])
            }
            _ => None,
        });
        Some(pairs.flatten().collect())
    }

    /// The document as YAML, with each register's name after its number.
    pub fn to_yaml(&self) -> Option<String> {
        let mut named = self.document.is_some().then(|| self.clone())?;
        named.rekey_registers(|key| match key {
            Scalar::Unsigned(address) => {
                let name = register_name(address);
                Some(name.map_or(key, |name| Scalar::Text(format!("{address:#x} ({name})"))))
            }
            other => Some(other),
        });
        Some(named.document?.to_yaml(Radix::Hexadecimal))
    }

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
