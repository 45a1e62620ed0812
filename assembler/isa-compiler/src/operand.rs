//! Operand kinds, as signatures write them.

use std::collections::BTreeSet;

use crate::description::Description;
use crate::scope::{Scope, Tags};
use crate::source::{Place, Result};
use crate::types::Type;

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
    "dword-literal",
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
    "index",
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
        let is_type = |word: &&str| Type::read(word).is_some();
        let last_type = text.rsplit('.').find_map(|word| Some((word, Type::read(word)?)));
        let Some((type_name, Type { element, widths, .. })) = last_type else {
            return Err(place.error(format!("`{text}` is no named operand, and has no type")));
        };
        let mut class = Class { members: BTreeSet::new(), constant_type: element, widths };
        for word in text.split('.').filter(|word| !is_type(word)) {
            class.add(word, type_name, description, scope, tags, place)?;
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
        type_name: &str,
        description: &Description,
        scope: &Scope,
        tags: &Tags,
        place: Place,
    ) -> Result {
        if let Some(member) = MEMBERS.iter().find(|member| **member == word.trim_start_matches('-'))
        {
            if word.starts_with('-') {
                self.members.remove(member);
            } else {
                self.members.insert(member);
            }
            return Ok(());
        }
        let template = description.template("class", word, place)?;
        let (scope, place) =
            (scope.enter(template, &[type_name], place)?, template.statement.place());
        for word in template.statement.words(2) {
            if let Ok(word) = scope.resolve(word, tags, place)? {
                self.add(&word, type_name, description, &scope, tags, place)?;
            }
        }
        Ok(())
    }
}
