//! Regex fragments, compiled once for each distinct text.
//!
//! POSIX wants the longest match, and within it the longest choice for each part from left to
//! right. So a fragment is a flat list of [`Unit`]s, each able to list all the places where it can
//! end, and [`crate::search`] chooses among those.

mod automaton;
mod bracket;
mod byte_set;
mod syntax;

use std::ops::Range;

use foldhash::HashMap;
use regex_automata::util::look::Look;

pub(crate) use automaton::Automaton;
pub(crate) use byte_set::ByteSet;
pub(crate) use syntax::{Atom, Branch, Repeat};

/// Why a regex has no units. It is no fault: [`crate::unroll`] takes such a regex.
pub(crate) const NESTED_BACKREFERENCE: &str = "an automaton cannot hold a backreference";

/// A set for each byte of a text of fixed length.
pub(crate) type Word = Vec<ByteSet>;

pub(crate) enum Unit {
    /// Some number of bytes from one set.
    Run(ByteSet, Repeat),
    Anchor(Look),
    /// One of some words, which are listed shortest first. Building an automaton for so little
    /// would take longer than all the searches with it.
    Choice(Vec<Word>),
    /// With its number, by which a search keeps its cache.
    Automaton(Box<Automaton>, usize),
    /// The text of a group, numbered from 0 through the whole pattern.
    Backreference(usize, Repeat),
}

pub(crate) struct Fragment {
    pub text: Box<[u8]>,
    pub branches: Vec<Branch>,
    /// Whether `units` stand for the whole regex.
    pub is_flat: bool,
    pub units: Vec<Unit>,
    /// The units of each group, except for those inside an automaton.
    pub groups: Vec<Option<Range<usize>>>,
}

#[derive(Default)]
pub(crate) struct Fragments {
    ignore_case: bool,
    indices: HashMap<Box<[u8]>, usize>,
    fragments: Vec<Fragment>,
    automaton_count: usize,
}

impl Fragments {
    pub fn new(ignore_case: bool) -> Self {
        Self { ignore_case, ..Self::default() }
    }

    pub fn get(&self, index: usize) -> &Fragment {
        &self.fragments[index]
    }

    /// Returns the fragment's index, or why the regex is invalid.
    pub fn compile(&mut self, text: &[u8]) -> Result<usize, &'static str> {
        if let Some(&index) = self.indices.get(text) {
            return Ok(index);
        }
        let (branches, group_count) = syntax::parse(text, self.ignore_case)?;
        let mut fragment = Fragment {
            text: text.into(),
            branches: Vec::new(),
            is_flat: true,
            units: Vec::new(),
            groups: vec![None; group_count],
        };
        match self.flatten(&branches, Repeat::ONCE, &mut fragment) {
            Err(NESTED_BACKREFERENCE) => fragment.is_flat = false,
            outcome => outcome?,
        }
        fragment.branches = branches;
        self.indices.insert(text.into(), self.fragments.len());
        self.fragments.push(fragment);
        Ok(self.fragments.len() - 1)
    }

    fn flatten(
        &mut self,
        branches: &[Branch],
        repeat: Repeat,
        fragment: &mut Fragment,
    ) -> Result<(), &'static str> {
        let ([branch], Repeat::ONCE) = (branches, repeat) else {
            if let Some(words) = words(branches, repeat) {
                fragment.units.push(Unit::Choice(words));
                return Ok(());
            }
            let automaton = Box::new(Automaton::new(branches, repeat)?);
            fragment.units.push(Unit::Automaton(automaton, self.automaton_count));
            self.automaton_count += 1;
            return Ok(());
        };
        for &(ref atom, repeat) in branch {
            match *atom {
                Atom::Byte(set) => fragment.units.push(Unit::Run(set, repeat)),
                Atom::Anchor(_) if repeat.min == 0 => {}
                Atom::Anchor(look) => fragment.units.push(Unit::Anchor(look)),
                Atom::Backreference(group) => {
                    fragment.units.push(Unit::Backreference(group, repeat))
                }
                Atom::Group(number, ref branches) => {
                    let first = fragment.units.len();
                    self.flatten(branches, repeat, fragment)?;
                    fragment.groups[number] =
                        (repeat == Repeat::ONCE).then_some(first..fragment.units.len());
                }
            }
        }
        Ok(())
    }
}

/// The words of an alternation or optional group, if it is no more than a few of those.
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
