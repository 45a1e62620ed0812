//! The assembler's cache of mnemonics.

use hashbrown::hash_map::{Entry, HashMap};

use crate::instruction::parse::Opening;
use crate::syntax::{Cursor, Loc, Result};
use crate::target::Target;

/// The mnemonics that a run has found, as they were written.
#[derive(Default)]
pub struct Openings<'a> {
    /// Tests and unrolled loops have long runs of one.
    last: Option<(&'a [u8], Opening)>,
    all: HashMap<&'a [u8], Opening>,
}

impl<'a> Openings<'a> {
    /// As [`Opening::find`].
    #[inline(always)]
    pub fn find(
        &mut self,
        name: &'a [u8],
        loc: Loc,
        target: &Target,
        cursor: &mut Cursor,
    ) -> Result<&Opening> {
        self.last.take_if(|last| last.0 != name);
        match &mut self.last {
            Some((_, opening)) => Ok(opening),
            last => {
                let opening = match self.all.entry(name) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => *new.insert(Opening::find(name, loc, target, cursor)?),
                };
                Ok(&last.insert((name, opening)).1)
            }
        }
    }
}
