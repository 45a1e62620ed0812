//! Tables of names for numbers, which differ between GPUs.

use std::ops::RangeInclusive;

use super::Argument;
use crate::operand::Parser;
use crate::syntax::Result;
use crate::target::{Feature, Generation, Target};

/// The end of a range that has no end yet.
pub(super) const LATEST: Generation = Generation::ALL[Generation::ALL.len() - 1];

pub(super) struct Name {
    text: &'static str,
    value: i64,
    generations: RangeInclusive<Generation>,
    /// A feature, and whether the GPU must have it or lack it.
    feature: Option<(Feature, bool)>,
}

pub(super) const fn name(
    text: &'static str,
    value: i64,
    generations: RangeInclusive<Generation>,
) -> Name {
    Name { text, value, generations, feature: None }
}

impl Name {
    pub const fn with(mut self, feature: Feature) -> Self {
        self.feature = Some((feature, true));
        self
    }

    pub const fn without(mut self, feature: Feature) -> Self {
        self.feature = Some((feature, false));
        self
    }

    fn exists_on(&self, target: &Target) -> bool {
        self.generations.contains(&target.generation())
            && self.feature.is_none_or(|(feature, wanted)| target.has(feature) == wanted)
    }
}

/// Where a number has several names, the first is the one printed.
pub(super) struct Names(pub &'static [Name]);

/// How an argument that may be a name was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Number,
    Name,
    /// Only other GPUs have the name. The value is -1.
    ForeignName,
}

impl Names {
    pub fn of(&self, value: i64, target: &Target) -> Option<&'static str> {
        let mut names = self.0.iter();
        let found = names.find(|name| name.value == value && name.exists_on(target));
        found.map(|name| name.text)
    }

    /// Parses one of the names, or a number. `expected` says what the names stand for.
    pub fn parse(&self, parser: &mut Parser, expected: &str) -> Result<(Argument, Spelling)> {
        let token = parser.token();
        let mut named = self.0.iter().filter(|name| token.is_identifier(name.text));
        let (value, spelling) = match named.clone().find(|name| name.exists_on(parser.target)) {
            Some(name) => (name.value, Spelling::Name),
            None if named.next().is_some() => (-1, Spelling::ForeignName),
            None => (parser.number_or(expected)?, Spelling::Number),
        };
        if spelling != Spelling::Number {
            parser.bump();
        }
        let loc = token.loc;
        Ok((Argument { value, loc }, spelling))
    }
}
