//! The regex engine.
//!
//! Each distinct `{{regex}}` of a check file is compiled once, into a [`Fragment`]. Before a search,
//! a pattern's fragments and literal text are joined into a [`Program`], which a [`Searcher`] runs.
//!
//! POSIX wants the longest match, and within it the longest choice for each part from left to
//! right. So a fragment is a flat list of [`Unit`]s, each able to list all the places where it can
//! end, and [`search`] chooses among those.

mod automaton;
mod bracket;
mod byte_set;
mod program;
mod search;
mod syntax;
mod unroll;

use std::ops::Range;

use foldhash::HashMap;
use regex_automata::util::look::Look;

use automaton::Automaton;
use byte_set::ByteSet;
pub(crate) use program::{Capture, Program, Step};
pub(crate) use search::{Haystack, Searcher, TooCostly};
use syntax::{Atom, Branch};
pub(crate) use syntax::{Dialect, Repeat};
pub(crate) use unroll::{OPEN_GROUP, Unroller};

/// The memory limit for all of a file's automata together.
const MAX_AUTOMATA_SIZE: usize = 256 << 20;
const TOO_MANY: &str = "the automata of the file's regexes are over the limit of 256 MiB";

/// Why a regex cannot be flattened into units.
enum FlattenError {
    /// A backreference is inside an alternation or a repeated group. No automaton can match that,
    /// so the regex is left to [`unroll`].
    NestedBackreference,
    Invalid(&'static str),
}

/// A sequence of fixed length, with the bytes that may stand at each position.
pub(crate) type Word = Vec<ByteSet>;

pub(crate) enum Unit {
    /// Some number of bytes from one set.
    Run(ByteSet, Repeat),
    Anchor(Look),
    /// One of some words, which are listed shortest first. Building an automaton for so little
    /// would take longer than all the searches with it.
    Choice(Vec<Word>),
    /// An automaton and its number, under which a searcher keeps its cache.
    Automaton(Box<Automaton>, usize),
    /// The text of a group, numbered from 0 through the whole pattern.
    Backreference(usize, Repeat),
}

pub(crate) struct Fragment {
    pub text: Box<[u8]>,
    pub branches: Vec<Branch>,
    /// `None` if the regex must be unrolled.
    pub units: Option<Vec<Unit>>,
    /// The units of each group, except for those inside an automaton.
    pub groups: Vec<Option<Range<usize>>>,
}

#[derive(Default)]
pub(crate) struct Fragments {
    pub dialect: Dialect,
    indices: HashMap<Box<[u8]>, usize>,
    fragments: Vec<Fragment>,
    automaton_count: usize,
    automata_size: usize,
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
        let (branches, group_count) = syntax::parse(text, self.dialect)?;
        let (mut units, mut groups) = (Vec::new(), vec![None; group_count]);
        let units = match self.flatten(&branches, Repeat::ONCE, &mut units, &mut groups) {
            Ok(()) => Some(units),
            Err(FlattenError::NestedBackreference) => None,
            Err(FlattenError::Invalid(why)) => return Err(why),
        };
        self.indices.insert(text.into(), self.fragments.len());
        self.fragments.push(Fragment { text: text.into(), branches, units, groups });
        Ok(self.fragments.len() - 1)
    }

    fn flatten(
        &mut self,
        branches: &[Branch],
        repeat: Repeat,
        units: &mut Vec<Unit>,
        groups: &mut [Option<Range<usize>>],
    ) -> Result<(), FlattenError> {
        let ([branch], Repeat::ONCE) = (branches, repeat) else {
            units.push(match words(branches, repeat) {
                Some(words) => Unit::Choice(words),
                None => self.automaton(branches, repeat)?,
            });
            return Ok(());
        };
        for &(ref atom, repeat) in branch {
            match *atom {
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
        self.automata_size += automaton.dfa.get_nfa().memory_usage();
        if self.automata_size > MAX_AUTOMATA_SIZE {
            return Err(FlattenError::Invalid(TOO_MANY));
        }
        self.automaton_count += 1;
        Ok(Unit::Automaton(Box::new(automaton), self.automaton_count - 1))
    }
}

/// The words that an alternation or optional group matches, if they are few and of fixed length.
fn words(branches: &[Branch], repeat: Repeat) -> Option<Vec<Word>> {
    const MAX_WORDS: usize = 8;
    if repeat.max > 1 || branches.len() > MAX_WORDS {
        return None;
    }
    let byte = |term: &(Atom, Repeat)| match *term {
        (Atom::Byte(set), Repeat::ONCE) => Some(set),
        _ => None,
    };
    let words = branches.iter().map(|branch| branch.iter().map(byte).collect());
    let mut words: Vec<Word> = words.collect::<Option<_>>()?;
    words.extend((repeat.min == 0).then(Word::new));
    words.sort_by_key(Word::len);
    Some(words)
}
