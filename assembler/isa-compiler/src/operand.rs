//! Operand kinds, as signatures write them.

use std::collections::BTreeSet;

use crate::description::Description;
use crate::scope::{Scope, Tags};
use crate::source::{Place, Result};

/// What a register-or-constant operand may be. `isa/operands.isa` explains each.
pub const MEMBERS: &[&str] = &[
    "vgpr",
    "agpr",
    "acc",
    "half",
    "low128",
    "low256",
    "unaligned",
    "aligned",
    "sgpr",
    "null",
    "m0",
    "exec-lo",
    "exec-hi",
    "vcc",
    "lds-direct",
    "off",
    "inline",
    "literal",
    "mandatory",
    "symbol",
    "neg",
    "abs",
    "sext",
    "lane-mask",
    "no-inline",
    "unwritten",
    "or-vcc",
    "sdwa-source",
    "any-size",
    "literal64",
];

/// The types of constants, with their sizes in bits.
const TYPES: [(&str, u32); 13] = [
    ("b16", 16),
    ("f16", 16),
    ("bf16", 16),
    ("b32", 32),
    ("f32", 32),
    ("v2b16", 32),
    ("v2f16", 32),
    ("v2bf16", 32),
    ("splat", 32),
    ("b64", 64),
    ("f64", 64),
    ("v2b32", 64),
    ("v2f32", 64),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Class(Class),
    /// An index into [`Description::named`].
    Named(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    pub members: BTreeSet<&'static str>,
    pub constant_type: &'static str,
    /// Bit `n - 1` is set if a register of `n` dwords fits.
    pub widths: u32,
}

impl Kind {
    /// Reads the name of a named operand, or classes, members and one type joined by dots.
    pub fn read(
        text: &str,
        description: &Description,
        scope: &Scope,
        tags: &Tags,
        place: Place,
    ) -> Result<Self> {
        if let Some(index) = description.named.get_index_of(text) {
            return Ok(Self::Named(index));
        }
        let Some((constant_type, _, widths)) = text.rsplit('.').find_map(read_type) else {
            return Err(place.error(format!("`{text}` is no named operand, and has no type")));
        };
        let tags = tags | &type_tags(text);
        let words = text.split('.').filter(|word| read_type(word).is_none());
        let mut class = Class { members: BTreeSet::new(), constant_type, widths };
        for word in words {
            class.add(word, description, scope, &tags, place)?;
        }
        Ok(Self::Class(class))
    }
}

impl Class {
    pub fn has(&self, member: &str) -> bool {
        self.members.contains(member)
    }

    fn add(
        &mut self,
        word: &str,
        description: &Description,
        scope: &Scope,
        tags: &Tags,
        place: Place,
    ) -> Result {
        if let Some(member) = MEMBERS.iter().find(|member| **member == word.trim_start_matches('-'))
        {
            match word.starts_with('-') {
                true => self.members.remove(member),
                false => self.members.insert(member),
            };
            return Ok(());
        }
        let template = description.template("class", word, place)?;
        let (scope, place) = (scope.enter(template, &[], place)?, template.statement.place());
        for word in template.statement.words(2) {
            if let Some(word) = scope.resolve(word, tags, place)? {
                self.add(&word, description, &scope, tags, place)?;
            }
        }
        Ok(())
    }
}

/// The tags that follow from the last type among words joined by dots.
pub fn type_tags(text: &str) -> Tags {
    let Some((name, bits, widths)) = text.rsplit('.').find_map(read_type) else {
        return Tags::new();
    };
    let size = if widths == 1 { bits } else { 32 * (widths.trailing_zeros() + 1) };
    let holding = [
        (name.contains(['f', 's']), "float"),
        (name.starts_with(['v', 's']), "packed"),
        (size > 32, "wide"),
        (true, &format!("{size}-bit")),
    ];
    holding.iter().filter(|(holds, _)| *holds).map(|(_, tag)| tag.to_string()).collect()
}

/// Reads `f32`, a tuple `f32x4` or `b128`, or a choice of lengths such as `b32x2-5/8`.
/// Gives the constants' type and size, and the registers' widths.
fn read_type(text: &str) -> Option<(&'static str, u32, u32)> {
    let (element, counts) = text.split_once('x').unwrap_or((text, "1"));
    let width = |bits: u32| (1..=1024).contains(&bits).then(|| 1u32 << (bits.div_ceil(32) - 1));
    let Some(&(name, bits)) = TYPES.iter().find(|(name, _)| *name == element) else {
        return Some(("b32", 32, width(text.strip_prefix('b')?.parse().ok()?)?));
    };
    let mut widths = 0;
    for range in counts.split('/') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let read = |count: &str| width(bits.checked_mul(count.parse().ok()?)?);
        let (first, last) = (read(first)?, read(last)?);
        widths |= last.checked_sub(first)? | last;
    }
    Some((name, bits, widths))
}

#[cfg(test)]
mod tests {
    use super::read_type;

    #[test]
    fn types_give_register_widths() {
        assert_eq!(read_type("f16"), Some(("f16", 16, 0b1)));
        assert_eq!(read_type("f16x8"), Some(("f16", 16, 0b1000)));
        assert_eq!(read_type("b96"), Some(("b32", 32, 0b100)));
        assert_eq!(read_type("b32x2-4/8"), Some(("b32", 32, 0b1000_1110)));
        assert_eq!(read_type("vgpr"), None);
        assert_eq!(read_type("b2048"), None);
    }
}
