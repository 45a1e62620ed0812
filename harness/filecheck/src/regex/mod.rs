//! The regex engine.
//!
//! Each distinct `{{regex}}` of a check file is a [`Fragment`], and is [`Compiled`] once. Before a search,
//! a pattern's fragments and literal text are joined into a [`Program`], which a [`Searcher`] runs.
//!
//! POSIX wants the longest match, and within it the longest choice for each part from left to
//! right. So a fragment is a flat list of [`Unit`]s, each able to list all the places where it can
//! end, and [`search`] chooses among those.

mod automaton;
mod bracket;
mod byte_set;
mod positions;
mod program;
mod search;
mod syntax;
mod unroll;

use std::iter;
use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashMap;
use regex_automata::util::look::Look;

use automaton::Automaton;
use byte_set::ByteSet;
use positions::PositionAutomaton;
pub(crate) use program::{Capture, Program, Step};
pub(crate) use search::{Haystack, Searcher, TooCostly};
use syntax::{Atom, Branch};
pub(crate) use syntax::{Dialect, Repeat};
pub(crate) use unroll::{OPEN_GROUP, Unroller};

/// The memory limit for all of a file's automata together.
const MAX_AUTOMATA_SIZE: usize = 256 << 20;
const TOO_MANY: &str = "the automata of the file's regexes are over the limit of 256 MiB";

/// How many regexes stay compiled, besides those with a DFA. A file with more is likely to use each
/// once, and keeping them all would take most of its memory.
const MAX_KEPT: usize = 1024;
const VALID: &str = "the regex has compiled before";

/// Why a regex cannot be flattened into units.
enum FlattenError {
    /// A backreference is inside an alternation or a repeated group. No automaton can match that,
    /// so the regex is left to [`unroll`].
    NestedBackreference,
    Invalid(&'static str),
}

pub(crate) enum Unit {
    Literal(Vec<u8>),
    /// Some number of bytes from one set.
    Run(ByteSet, Repeat),
    Anchor(Look),
    /// An alternation or repeated group that is small.
    Positions(PositionAutomaton),
    /// Any other, and its number, under which a searcher keeps its cache.
    Automaton(Box<Automaton>, usize),
    /// The text of a group, numbered from 0 through the whole pattern.
    Backreference(usize, Repeat),
}

pub(crate) struct Fragment {
    pub text: Box<[u8]>,
    pub group_count: usize,
    /// `None` if the regex is compiled again for each search.
    pub kept: Option<Box<Compiled>>,
}

pub(crate) struct Compiled {
    /// `None` if the regex must be unrolled.
    pub units: Option<Vec<Unit>>,
    /// The units of each group, except for those inside an automaton.
    pub groups: Vec<Option<Range<usize>>>,
    branches: OnceLock<Vec<Branch>>,
}

impl Compiled {
    fn new(text: &[u8], dialect: Dialect, dfas: &mut Dfas) -> Result<Self, &'static str> {
        let (branches, group_count) = syntax::parse(text, dialect)?;
        let (mut units, mut groups) = (Vec::new(), vec![None; group_count]);
        let units = match dfas.flatten(&branches, Repeat::ONCE, &mut units, &mut groups) {
            Ok(()) => Some(units),
            Err(FlattenError::NestedBackreference) => None,
            Err(FlattenError::Invalid(why)) => return Err(why),
        };
        Ok(Self { units, groups, branches: OnceLock::new() })
    }

    /// The syntax tree. Only unrolling needs it, so it is parsed again for that.
    pub fn branches(&self, fragment: &Fragment, dialect: Dialect) -> &[Branch] {
        self.branches.get_or_init(|| syntax::parse(&fragment.text, dialect).expect(VALID).0)
    }
}

#[derive(Default)]
pub(crate) struct Fragments {
    pub dialect: Dialect,
    /// The fragments that are kept, by their text.
    indices: HashMap<Box<[u8]>, usize>,
    fragments: Vec<Fragment>,
    dfas: Dfas,
}

impl Fragments {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, ..Self::default() }
    }

    pub fn get(&self, index: usize) -> &Fragment {
        &self.fragments[index]
    }

    /// Returns the fragment's index, or why the regex is invalid.
    pub fn compile(&mut self, text: &[u8]) -> Result<usize, &'static str> {
        if let Some(&index) = self.indices.get(text) {
            return Ok(index);
        }
        let (index, dfa_count) = (self.fragments.len(), self.dfas.count);
        let compiled = Compiled::new(text, self.dialect, &mut self.dfas)?;
        let group_count = compiled.groups.len();
        let is_kept = index < MAX_KEPT || self.dfas.count > dfa_count;
        if is_kept {
            self.indices.insert(text.into(), index);
        }
        let kept = is_kept.then(|| Box::new(compiled));
        self.fragments.push(Fragment { text: text.into(), group_count, kept });
        Ok(index)
    }

    pub fn are_all_kept(&self) -> bool {
        self.fragments.len() == self.indices.len()
    }

    /// `None` if the fragment is kept.
    pub fn recompile(&self, index: usize) -> Option<Compiled> {
        let Fragment { text, kept, .. } = &self.fragments[index];
        kept.is_none()
            .then(|| Compiled::new(text, self.dialect, &mut Dfas::default()).expect(VALID))
    }
}

/// The count and size of a file's DFAs.
#[derive(Default)]
struct Dfas {
    count: usize,
    size: usize,
}

impl Dfas {
    fn flatten(
        &mut self,
        branches: &[Branch],
        repeat: Repeat,
        units: &mut Vec<Unit>,
        groups: &mut [Option<Range<usize>>],
    ) -> Result<(), FlattenError> {
        let ([branch], Repeat::ONCE) = (branches, repeat) else {
            units.push(match PositionAutomaton::new(branches, repeat) {
                Some(small) => Unit::Positions(small),
                None => self.automaton(branches, repeat)?,
            });
            return Ok(());
        };
        let mut terms = branch.iter().peekable();
        while let Some(term @ &(ref atom, repeat)) = terms.next() {
            match *atom {
                Atom::Byte(_) if let Some(first) = literal_byte(term) => {
                    let rest = iter::from_fn(|| terms.next_if_map(|it| literal_byte(it).ok_or(it)));
                    units.push(Unit::Literal(iter::once(first).chain(rest).collect()));
                }
                Atom::Byte(set) => units.push(Unit::Run(set, repeat)),
                Atom::Anchor(_) if repeat.min == 0 => {}
                Atom::Anchor(look) => units.push(Unit::Anchor(look)),
                Atom::Backreference(group) => units.push(Unit::Backreference(group, repeat)),
                Atom::Group(number, ref branches) => {
                    let first = units.len();
                    self.flatten(branches, repeat, units, groups)?;
                    groups[number] = (repeat == Repeat::ONCE).then_some(first..units.len());
                }
            }
        }
        Ok(())
    }

    fn automaton(&mut self, branches: &[Branch], repeat: Repeat) -> Result<Unit, FlattenError> {
        let automaton = Automaton::new(branches, repeat)?;
        self.size += automaton.dfa.get_nfa().memory_usage();
        if self.size > MAX_AUTOMATA_SIZE {
            return Err(FlattenError::Invalid(TOO_MANY));
        }
        self.count += 1;
        Ok(Unit::Automaton(Box::new(automaton), self.count - 1))
    }
}

fn literal_byte(term: &(Atom, Repeat)) -> Option<u8> {
    match term {
        (Atom::Byte(set), Repeat::ONCE) => set.only_member(),
        _ => None,
    }
}
