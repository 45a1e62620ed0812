//! Finds the leftmost, longest match of a list of steps.
//!
//! It is a depth-first search that tries each step's longest choice first. Once it has done some
//! work it memoizes where it has been, which keeps it linear unless there are backreferences.

use std::ops::Range;

use foldhash::HashMap;
use memchr::memrchr;
use regex_automata::Anchored;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::Cache;
use regex_automata::util::look::LookMatcher;
use regex_automata::util::start;

use super::positions::Positions;
use super::program::{Capture, Program, Step};
use super::{Automaton, Repeat};
use crate::simd::find;

/// Memoization starts after this much work, since most searches end sooner.
const REMEMBER_AFTER: usize = 256;
/// A long step consults the memo at every offset that is a multiple of this.
const REMEMBER_EVERY: usize = 16;
/// The limits on one stretch of text, past which a pattern is refused.
const MAX_WORK: usize = 200_000_000;
const MAX_REMEMBERED: usize = 3_000_000;
/// The limit once a pattern has been refused. The run fails anyway, and may hold many like it.
const MAX_WORK_AFTER_REFUSAL: usize = 100_000;

/// Text to search. Literals are compared with `folded`, which is in lower case if they are.
#[derive(Clone, Copy)]
pub(crate) struct Haystack<'t> {
    pub text: &'t [u8],
    pub folded: &'t [u8],
}

impl Haystack<'_> {
    #[inline]
    pub fn slice(self, range: Range<usize>) -> Self {
        Self { text: &self.text[range.clone()], folded: &self.folded[range] }
    }
}

/// The search went past its limits.
pub(crate) struct TooCostly;

/// How far into a step the search is.
#[derive(PartialEq, Eq, Hash)]
enum Progress {
    Entering,
    Running,
    Expecting(Positions),
    /// A state, and how often its cache had been cleared, which renumbers states.
    Automaton(LazyStateID, u32),
}

/// Where the search has been within one stretch of text.
#[derive(Default)]
struct Memo {
    /// A bit for each of 64 positions.
    visited: HashMap<(u32, usize, Progress), u64>,
    work: usize,
    furthest: usize,
    dependent_steps: Option<Range<usize>>,
}

impl Memo {
    fn forget(&mut self) {
        self.work = 0;
        if !self.visited.is_empty() {
            self.visited = HashMap::default();
        }
    }

    #[inline]
    fn is_revisit(
        &mut self,
        program: &Program<'_>,
        step: usize,
        at: usize,
        progress: Progress,
    ) -> bool {
        self.work > REMEMBER_AFTER
            && !self
                .dependent_steps
                .get_or_insert_with(|| program.dependent_steps())
                .contains(&step)
            && {
                let bits = self.visited.entry((step as u32, at / 64, progress)).or_default();
                std::mem::replace(bits, *bits | 1 << (at % 64)) >> (at % 64) & 1 != 0
            }
    }
}

/// Buffers that all searches of a run share.
#[derive(Default)]
pub(crate) struct Searcher {
    /// Steps to try, and where.
    pending: Vec<(usize, usize)>,
    /// The start of each step on the path being tried, then the end of the path, then the
    /// registers. An entry of `pending` that names a register restores its value on backtracking.
    path: Vec<usize>,
    /// Where each step starts in the match, and last where that ends.
    pub boundaries: Vec<usize>,
    /// A count of steps taken, for the caller to reset.
    pub work: usize,
    memo: Memo,
    has_refused: bool,
    caches: Vec<Option<Box<Cache>>>,
}

impl Searcher {
    pub fn find(
        &mut self,
        program: &Program<'_>,
        haystack: Haystack<'_>,
    ) -> Result<Option<Range<usize>>, TooCostly> {
        self.memo = Memo::default();
        self.path.clear();
        self.path.resize(program.steps.len() + 1 + program.registers, usize::MAX);
        let Haystack { text, folded } = haystack;
        let leading_literal = program.literal(0);
        let required_literal =
            if leading_literal.is_some() { leading_literal } else { program.required_literal() };
        let first_bytes = program.first_bytes();
        let mut from = 0;
        while from <= text.len() {
            let last = match required_literal
                .map(|required_literal| find(&folded[from..], required_literal))
            {
                Some(Some(distance)) => from + distance,
                Some(None) => break,
                None => text.len(),
            };
            let first = match (leading_literal, required_literal) {
                (Some(_), _) => last,
                (None, Some(_)) => {
                    memrchr(b'\n', &text[from..last]).map_or(from, |at| from + at + 1)
                }
                (None, None) => from,
            };
            for start in first..last + 1 {
                if text.get(start).is_none_or(|&byte| first_bytes.contains(byte))
                    && let Some(end) = self.longest_match(program, haystack, start)?
                {
                    return Ok(Some(start..end));
                }
            }
            from = last + 1;
        }
        Ok(None)
    }

    fn longest_match(
        &mut self,
        program: &Program<'_>,
        haystack: Haystack<'_>,
        start: usize,
    ) -> Result<Option<usize>, TooCostly> {
        if start > self.memo.furthest {
            self.memo.forget();
        }
        let max_work = if self.has_refused && !program.dependent_steps().is_empty() {
            MAX_WORK_AFTER_REFUSAL
        } else {
            MAX_WORK
        };
        let mut longest = None;
        self.pending.clear();
        self.pending.push((0, start));
        while let Some((index, at)) = self.pending.pop() {
            self.path[index] = at;
            if index < program.steps.len() {
                let reached = self.try_step(program, haystack, index, at);
                self.memo.furthest = self.memo.furthest.max(reached);
                self.memo.work += reached - at + 1;
                self.work += reached - at + 1;
                let waiting = if program.registers > 0 { self.pending.len() } else { 0 };
                if self.memo.work > max_work
                    || self.memo.visited.len().max(waiting) > MAX_REMEMBERED
                {
                    self.has_refused = true;
                    return Err(TooCostly);
                }
            } else if index == program.steps.len() && Some(at) > longest {
                longest = Some(at);
                self.boundaries.clone_from(&self.path);
            }
        }
        Ok(longest)
    }

    /// Schedules the next step at each place where this one can end, the furthest on top.
    /// Returns how far it looked.
    #[inline]
    fn try_step(
        &mut self,
        program: &Program<'_>,
        haystack: Haystack<'_>,
        index: usize,
        start: usize,
    ) -> usize {
        let Haystack { text, folded } = haystack;
        let Self { pending, path, memo, caches, .. } = self;
        let next_byte = program.literal(index + 1).and_then(<[u8]>::first);
        let mut can_end_at = |end: usize| {
            if next_byte.is_none() || folded.get(end) == next_byte {
                pending.push((index + 1, end));
            }
        };
        let mut is_revisit = |at, progress| memo.is_revisit(program, index, at, progress);
        let register = |number: usize| program.steps.len() + 1 + number;
        let mut at = start;
        match program.steps[index] {
            Step::Literal(ref range) => {
                if folded[at..].starts_with(&program.literals[range.clone()]) {
                    at += range.len();
                    can_end_at(at);
                }
            }
            Step::Anchor(look) => {
                if LookMatcher::new().matches(look, text, at) {
                    can_end_at(at);
                }
            }
            Step::Run(_, Repeat { min, max })
                if min < max && index > 0 && is_revisit(at, Progress::Entering) => {}
            Step::Run(set, Repeat { min, max }) => loop {
                if at - start >= min {
                    if max == Repeat::UNBOUNDED
                        && at.is_multiple_of(REMEMBER_EVERY)
                        && is_revisit(at, Progress::Running)
                    {
                        break;
                    }
                    can_end_at(at);
                }
                if at - start == max || !text.get(at).is_some_and(|&byte| set.contains(byte)) {
                    break;
                }
                at += 1;
            },
            Step::Fork(other) => pending.extend([(other, at), (index + 1, at)]),
            Step::Jump(target) => pending.push((target, at)),
            Step::Mark(number) => {
                let old = std::mem::replace(&mut path[register(number)], at);
                pending.extend([(register(number), old), (index + 1, at)]);
            }
            Step::Loop { head, since } => {
                pending.push((if at > path[register(since)] { head } else { index + 1 }, at));
            }
            Step::Backreference(capture, Repeat { min, max }) => {
                let (first, last) = match capture {
                    Capture::Steps(first, last) => (first, last),
                    Capture::Registers(first, last) => (register(first), register(last)),
                };
                // A group that took no part in the match has no text to repeat.
                let Some(copy) = text.get(path[first]..path[last]) else {
                    if min == 0 {
                        can_end_at(at);
                    }
                    return at;
                };
                for count in 0.. {
                    if count >= min || copy.is_empty() {
                        can_end_at(at);
                    }
                    if count == max || copy.is_empty() || !text[at..].starts_with(copy) {
                        break;
                    }
                    at += copy.len();
                }
            }
            Step::Positions(_) | Step::Automaton(..)
                if index > 0 && is_revisit(at, Progress::Entering) => {}
            Step::Positions(automaton) => {
                let (mut is_end, mut expected) =
                    (automaton.ends.can_be_empty, automaton.ends.first);
                loop {
                    if is_end {
                        can_end_at(at);
                    }
                    if expected == 0
                        || at == text.len()
                        || at.is_multiple_of(REMEMBER_EVERY)
                            && is_revisit(at, Progress::Expecting(expected))
                    {
                        break;
                    }
                    (is_end, expected) = automaton.advance(expected, text[at]);
                    at += 1;
                }
            }
            Step::Automaton(Automaton { dfa, .. }, number) => {
                const INFALLIBLE: &str = "the automaton has no quit bytes and never gives up";
                if caches.len() <= number {
                    caches.resize(number + 1, None);
                }
                let cache = caches[number].get_or_insert_with(|| Box::new(dfa.create_cache()));
                let context = start::Config::new()
                    .anchored(Anchored::Yes)
                    .look_behind(text[..at].last().copied());
                let mut state = dfa.start_state(cache, &context).expect(INFALLIBLE);
                while !(at.is_multiple_of(REMEMBER_EVERY)
                    && is_revisit(at, Progress::Automaton(state, cache.clear_count() as u32)))
                {
                    // The automaton reports a match one byte late, to see what anchors need.
                    state = match text.get(at) {
                        Some(&byte) => dfa.next_state(cache, state, byte),
                        None => dfa.next_eoi_state(cache, state),
                    }
                    .expect(INFALLIBLE);
                    if state.is_match() {
                        can_end_at(at);
                    }
                    if state.is_dead() || at == text.len() {
                        break;
                    }
                    at += 1;
                }
            }
        }
        at
    }
}
