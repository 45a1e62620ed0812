//! What the searches of a family have learnt about its operands.
//!
//! Many bits of an operand can never be set, such as the lowest of an aligned tuple, and finding
//! that out anew for each form would be most of the work.

use crate::isa::{Field, Kind, Slot};

/// The attempts at a bit that no form has shown are halved after this many searches.
const HALF_LIFE: u32 = 3;
const FEWEST_ATTEMPTS: usize = 2;

/// The bits of an operand's code that some example has clear, and those that some has set.
pub type Seen = [u32; 2];

#[derive(Default)]
pub struct Experience(Vec<(Key, Record)>);

/// A named operand whose plainest code differs, as `dmask` does for `cmpswap`, obeys other rules.
type Key = (Option<Field>, Kind, Option<u32>);

/// The searches that had one kind of operand.
#[derive(Clone, Copy, Default)]
pub struct Record {
    searches: u32,
    seen: Seen,
}

impl Experience {
    pub fn of(&mut self, slot: &Slot, plain: u32) -> &mut Record {
        let key = (slot.field, slot.kind, slot.class().is_none().then_some(plain));
        let at = self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, Record::default()));
            self.0.len() - 1
        });
        &mut self.0[at].1
    }
}

impl Record {
    /// How many of `most` attempts a bit's value is worth.
    pub fn attempts(self, bit: u32, is_set: bool, most: usize) -> usize {
        if self.seen[usize::from(is_set)] & bit != 0 {
            return most;
        }
        most.unbounded_shr(self.searches / HALF_LIFE).max(FEWEST_ATTEMPTS)
    }

    pub fn add_search(&mut self, [clear, set]: Seen) {
        self.searches += 1;
        self.seen = [self.seen[0] | clear, self.seen[1] | set];
    }
}
