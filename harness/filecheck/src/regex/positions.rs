//! Small alternations and repeated groups, as position automata (Glushkov's construction).
//!
//! Each byte or bracket expression of the regex is a position, and a state is a set of positions in
//! one machine word. That takes far less time and memory to build than a DFA, which counts when a
//! file has thousands of different regexes and uses each once.

use arrayvec::ArrayVec;

use super::byte_set::ByteSet;
use super::syntax::{Atom, Branch, Repeat};
use crate::simd::set_bits;

/// A bit for each position.
pub(crate) type Positions = u64;

const MAX_POSITIONS: usize = Positions::BITS as usize;

pub(crate) struct PositionAutomaton {
    positions: Box<[Position]>,
    sets: Box<[ByteSet]>,
    pub ends: Ends,
    /// Whether a match can hold a line end.
    pub spans_lines: bool,
}

#[derive(Clone, Copy)]
struct Position {
    test: Test,
    /// The positions that may come next.
    follow: Positions,
}

#[derive(Clone, Copy)]
enum Test {
    Byte(u8),
    /// An index into [`PositionAutomaton::sets`].
    Set(u8),
}

/// Where the matches of a regex start and end.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub first: Positions,
    pub last: Positions,
    pub can_be_empty: bool,
}

impl PositionAutomaton {
    /// `None` if the regex has too many positions, an anchor or a backreference.
    pub(super) fn new(branches: &[Branch], repeat: Repeat) -> Option<Self> {
        let mut builder = Builder::default();
        let ends = builder.repeated(repeat, |builder| builder.alternation(branches))?;
        let Builder { positions, sets, spans_lines } = builder;
        Some(Self { positions: positions[..].into(), sets: sets.into(), ends, spans_lines })
    }

    /// Reads `byte` at the `expected` positions. Returns whether a match ends with it, and the
    /// positions that are expected next.
    #[inline]
    pub fn advance(&self, expected: Positions, byte: u8) -> (bool, Positions) {
        let (mut taken, mut next) = (0, 0);
        for index in set_bits(expected) {
            let Position { test, follow } = self.positions[index];
            let fits = match test {
                Test::Byte(wanted) => wanted == byte,
                Test::Set(set) => self.sets[usize::from(set)].contains(byte),
            };
            if fits {
                taken |= 1 << index;
                next |= follow;
            }
        }
        (taken & self.ends.last != 0, next)
    }

    /// Every byte that can be next where a match starts.
    pub fn first_bytes(&self) -> ByteSet {
        let bytes = set_bits(self.ends.first).map(|index| match self.positions[index].test {
            Test::Byte(byte) => ByteSet::of(byte),
            Test::Set(set) => self.sets[usize::from(set)],
        });
        let none = if self.ends.can_be_empty { ByteSet::ALL } else { ByteSet::default() };
        bytes.fold(none, |all, set| all | set)
    }
}

#[derive(Default)]
struct Builder {
    positions: ArrayVec<Position, MAX_POSITIONS>,
    sets: Vec<ByteSet>,
    spans_lines: bool,
}

impl Builder {
    const EMPTY: Ends = Ends { first: 0, last: 0, can_be_empty: true };

    fn alternation(&mut self, branches: &[Branch]) -> Option<Ends> {
        let mut all = Ends { can_be_empty: false, ..Self::EMPTY };
        for branch in branches {
            let mut ends = Self::EMPTY;
            for (atom, repeat) in branch {
                let term = self.repeated(*repeat, |builder| builder.atom(atom))?;
                ends = self.concatenate(ends, term);
            }
            all.first |= ends.first;
            all.last |= ends.last;
            all.can_be_empty |= ends.can_be_empty;
        }
        Some(all)
    }

    fn atom(&mut self, atom: &Atom) -> Option<Ends> {
        let set = match atom {
            Atom::Byte(set) => set,
            Atom::Group(_, branches) => return self.alternation(branches),
            Atom::Anchor(_) | Atom::Backreference(_) => return None,
        };
        self.spans_lines |= set.contains(b'\n');
        let test = set.only_member().map_or_else(|| self.add_set(*set), Test::Byte);
        self.positions.try_push(Position { test, follow: 0 }).ok()?;
        let bit = 1 << (self.positions.len() - 1);
        Some(Ends { first: bit, last: bit, can_be_empty: false })
    }

    fn add_set(&mut self, set: ByteSet) -> Test {
        let index = self.sets.iter().position(|known| *known == set).unwrap_or_else(|| {
            self.sets.push(set);
            self.sets.len() - 1
        });
        Test::Set(index as u8)
    }

    /// Joins as many copies as the bounds need. The last of an unbounded repeat loops.
    fn repeated(
        &mut self,
        Repeat { min, max }: Repeat,
        copy: impl Fn(&mut Self) -> Option<Ends>,
    ) -> Option<Ends> {
        let count = if max == Repeat::UNBOUNDED { min.max(1) } else { max };
        let mut all = Self::EMPTY;
        for number in 1..=count {
            let mut ends = copy(self)?;
            // Copies of what has no position would multiply the work without reaching the limit.
            if ends.first == 0 {
                break;
            }
            if max == Repeat::UNBOUNDED && number == count {
                self.link(ends.last, ends.first);
            }
            ends.can_be_empty |= number > min;
            all = self.concatenate(all, ends);
        }
        Some(all)
    }

    fn concatenate(&mut self, left: Ends, right: Ends) -> Ends {
        self.link(left.last, right.first);
        Ends {
            first: left.first | if left.can_be_empty { right.first } else { 0 },
            last: right.last | if right.can_be_empty { left.last } else { 0 },
            can_be_empty: left.can_be_empty && right.can_be_empty,
        }
    }

    fn link(&mut self, from: Positions, to: Positions) {
        set_bits(from).for_each(|index| self.positions[index].follow |= to);
    }
}

#[cfg(test)]
mod tests {
    use super::super::syntax::{Dialect, parse};
    use super::*;

    fn automaton(regex: &str) -> Option<PositionAutomaton> {
        let (branches, _) = parse(regex.as_bytes(), Dialect::default()).unwrap();
        PositionAutomaton::new(&branches, Repeat::ONCE)
    }

    /// The length of each start of `text` that the regex matches.
    fn match_lengths(regex: &str, text: &str) -> Vec<usize> {
        let automaton = automaton(regex).unwrap();
        let mut lengths = Vec::from_iter(automaton.ends.can_be_empty.then_some(0));
        let mut expected = automaton.ends.first;
        for (length, byte) in (1..).zip(text.bytes()) {
            let (is_end, next) = automaton.advance(expected, byte);
            lengths.extend(is_end.then_some(length));
            expected = next;
        }
        lengths
    }

    #[test]
    fn every_end_of_a_match_is_found() {
        assert_eq!(match_lengths("a|ab|[a-c]bcd", "abcde"), [1, 2, 4]);
        assert_eq!(match_lengths("(ab)*", "ababa"), [0, 2, 4]);
        assert_eq!(match_lengths("(a?b){2,3}", "abbabb"), [3, 5]);
        assert_eq!(match_lengths("(a|b){2,}", "abbc"), [2, 3]);
        assert_eq!(match_lengths("(((){255}){255}){255}x", "x"), [1]);
    }

    #[test]
    fn a_large_regex_or_an_anchor_is_left_to_the_dfa() {
        assert!(automaton("(ab){32}").is_some());
        assert!(automaton("(ab){33}").is_none());
        assert!(automaton("a|b$").is_none());
    }
}
