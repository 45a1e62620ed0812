//! A pattern with its variables filled in, as the steps that [`super::search`] takes.

use std::ops::Range;

use memchr::memchr;
use regex_automata::util::look::Look;

use super::{Automaton, ByteSet, PositionAutomaton, Repeat};

pub(crate) enum Step<'p> {
    /// A range of [`Program::literals`].
    Literal(Range<usize>),
    Run(&'p ByteSet, Repeat),
    Positions(&'p PositionAutomaton),
    Anchor(Look),
    Automaton(&'p Automaton, usize),
    /// The text that a group matched.
    Backreference(Capture, Repeat),
    /// Goes on with the next step, and then tries this one instead.
    Fork(usize),
    Jump(usize),
    /// Puts the position into a register.
    Mark(usize),
    /// Goes back to `head` if the text has advanced past the position in the register `since`.
    Loop {
        head: usize,
        since: usize,
    },
}

/// Where the bounds of a group are found: at the starts of two steps, or in two registers.
#[derive(Clone, Copy)]
pub(crate) enum Capture {
    Steps(usize, usize),
    Registers(usize, usize),
}

#[derive(Default)]
pub(crate) struct Program<'p> {
    pub steps: Vec<Step<'p>>,
    pub literals: Vec<u8>,
    /// How many positions its steps mark. Only an unrolled program has any.
    pub registers: usize,
}

impl Program<'_> {
    #[inline]
    pub fn literal(&self, step: usize) -> Option<&[u8]> {
        match self.steps.get(step)? {
            Step::Literal(range) => Some(&self.literals[range.clone()]),
            _ => None,
        }
    }

    /// The longest literal that is on the line where any match starts.
    pub fn required_literal(&self) -> Option<&[u8]> {
        let stays_on_line = |&index: &usize| match &self.steps[index] {
            Step::Literal(range) => memchr(b'\n', &self.literals[range.clone()]).is_none(),
            Step::Run(set, _) => !set.contains(b'\n'),
            Step::Positions(automaton) => !automaton.spans_lines,
            Step::Automaton(automaton, _) => !automaton.alphabet.contains(b'\n'),
            Step::Anchor(_) | Step::Backreference(..) => true,
            Step::Fork(_) | Step::Jump(_) | Step::Mark(_) | Step::Loop { .. } => false,
        };
        let first_line = (0..self.steps.len()).take_while(stays_on_line);
        first_line.filter_map(|step| self.literal(step)).max_by_key(|literal| literal.len())
    }

    pub fn first_bytes(&self) -> ByteSet {
        match self.steps.first() {
            Some(Step::Run(set, repeat)) if repeat.min > 0 => **set,
            Some(Step::Positions(automaton)) => automaton.first_bytes(),
            Some(Step::Automaton(automaton, _)) => automaton.first_bytes,
            _ => ByteSet::ALL,
        }
    }

    /// The steps that cannot be memoized, because a backreference makes their outcome depend on
    /// the path that led to them.
    pub fn dependent_steps(&self) -> Range<usize> {
        if self.registers > 0 {
            return 0..self.steps.len();
        }
        let spans = self.steps.iter().enumerate().filter_map(|(index, step)| match step {
            Step::Backreference(Capture::Steps(start, _), _) => Some(*start..index + 1),
            _ => None,
        });
        spans.reduce(|all, span| all.start.min(span.start)..span.end).unwrap_or_default()
    }
}
