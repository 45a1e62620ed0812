//! Follows a disassembler through its input, to find the bytes behind each instruction.
//!
//! The input is one stream of bytes, in which lines mean nothing: after a word that it cannot
//! decode, the disassembler may read the rest of that line and the start of the next as one.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use bstr::ByteSlice;

use super::Pairing;
use crate::analysis::listing;
use crate::analysis::statements::{Role, byte_values};

/// What the disassembler skips when it cannot decode.
const WORD: usize = 4;
/// How many following instructions are compared to choose an instruction's place and length.
const LOOKAHEAD: usize = 8;
/// How many later places that start with an instruction's first word may be the one it came from.
const MAX_PLACES: usize = 16;

/// The bytes that an instruction is listed with, if any.
type Listed = Option<Vec<u8>>;

/// The disassembler's input, and which of it each printed instruction consumed.
pub struct Decoding {
    bytes: Vec<u8>,
    /// Where each statement's bytes end.
    ends: Vec<usize>,
    /// For each printed instruction, a range of `bytes`. The ranges ascend.
    consumed: Vec<Range<usize>>,
}

/// What the disassembler made of the input at some offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoded {
    /// The printed instruction with this index starts there.
    Instruction(usize),
    /// It is inside an instruction that starts earlier.
    Swallowed,
    /// No instruction has it.
    Skipped,
}

impl Decoding {
    pub(super) fn follow(pairing: &Pairing) -> Self {
        let input = Input::read(pairing);
        let listed = |line: &Range<usize>| {
            listing::parse(pairing.output.text[line.clone()].to_str().ok()?).bytes()
        };
        let listings: Vec<_> = pairing.output.instructions.iter().map(listed).collect();
        let mut consumed = Vec::with_capacity(listings.len());
        let listed_bytes: usize = listings.iter().flatten().map(Vec::len).sum();
        let refused_bytes: usize = input.refusals.iter().map(|(start, end)| end - start).sum();
        let mut unaccounted = input.bytes.len().saturating_sub(listed_bytes + refused_bytes);
        let mut at = 0;
        for index in 0..listings.len() {
            at = input.past_refusals(at);
            if at >= input.bytes.len() {
                break;
            }
            let range = input.consumed(at, &listings[index..], unaccounted);
            unaccounted = unaccounted.saturating_sub(range.start - at);
            at = range.end;
            consumed.push(range);
        }
        Self { bytes: input.bytes, ends: input.ends, consumed }
    }

    /// For each printed instruction, the statement that holds its first byte.
    pub(super) fn origins(&self) -> Vec<Option<usize>> {
        self.consumed.iter().map(|range| Some(self.statement_at(range.start))).collect()
    }

    pub fn statement_at(&self, offset: usize) -> usize {
        self.ends.partition_point(|&end| end <= offset)
    }

    /// Where a statement's bytes start, if it has any.
    pub fn start_of(&self, statement: usize) -> Option<usize> {
        let start = statement.checked_sub(1).map_or(Some(&0), |before| self.ends.get(before))?;
        (start < self.ends.get(statement)?).then_some(*start)
    }

    /// The end of what the first `count` printed instructions consumed.
    pub fn consumed_by(&self, count: usize) -> usize {
        self.consumed[..count.min(self.consumed.len())].last().map_or(0, |range| range.end)
    }

    /// The first place in `range` where the input has `bytes`.
    pub fn find(&self, bytes: &[u8], range: Range<usize>) -> Option<usize> {
        let range = range.start..range.end.min(self.bytes.len());
        range.step_by(WORD).find(|&at| self.bytes[at..].starts_with(bytes))
    }

    pub fn at(&self, offset: usize) -> Decoded {
        let index = self.consumed.partition_point(|range| range.end <= offset);
        match self.consumed.get(index) {
            Some(range) if range.start == offset => Decoded::Instruction(index),
            Some(range) if range.start < offset => Decoded::Swallowed,
            _ => Decoded::Skipped,
        }
    }
}

#[derive(Default)]
struct Input {
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// Where the disassembler said that it could not decode, and where it went on.
    refusals: BTreeMap<usize, usize>,
    /// The places of each word, in ascending order.
    places: OnceCell<HashMap<[u8; WORD], Vec<usize>>>,
}

impl Input {
    fn read(pairing: &Pairing) -> Self {
        let mut input = Self::default();
        for (index, statement) in pairing.statements.iter().enumerate() {
            if statement.role == Role::Bytes {
                let start = input.bytes.len();
                input.bytes.extend(byte_values(statement.text));
                let refusals = pairing.diagnostics(index).filter(|(_, it)| it.refuses_bytes());
                let (mut at, mut counted) = (start, 0);
                for column in refusals.filter_map(|(_, it)| it.column) {
                    let before =
                        statement.text.get(counted..column.saturating_sub(1)).unwrap_or_default();
                    (at, counted) = (at + byte_values(before).count(), counted + before.len());
                    // Bytes in brackets are given up together.
                    let is_bracketed = statement.text.ends_with(b"]");
                    let skipped = if is_bracketed { input.bytes.len() - at } else { WORD };
                    input.refusals.insert(at, at + skipped.max(1));
                }
            }
            input.ends.push(input.bytes.len());
        }
        input
    }

    fn past_refusals(&self, mut at: usize) -> usize {
        while let Some(&next) = self.refusals.get(&at) {
            at = next;
        }
        at
    }

    /// The bytes from `at` to the end of their line, or to a refusal on it.
    fn rest_of_line(&self, at: usize) -> usize {
        let end = self.ends.get(self.ends.partition_point(|&end| end <= at)).map_or(at, |&end| end);
        self.refusals.range(at..end).next().map_or(end, |(&at, _)| at) - at
    }

    /// The length of `listed`, if those are the bytes at `at`.
    fn exact_length(&self, at: usize, listed: &Listed) -> Option<usize> {
        let listed = listed.as_ref()?;
        self.bytes.get(at..)?.starts_with(listed).then_some(listed.len())
    }

    /// The bytes that the first of `listings` consumed, if the disassembler was last at `at`.
    ///
    /// The listed bytes may not be those that were read: llvm-mc encodes the instruction again,
    /// and may add or drop a literal. A disassembler may also skip bytes in silence, up to
    /// `unaccounted` of them. So several ranges are tried, and the one wins after which most of
    /// the following listings equal the input.
    fn consumed(&self, at: usize, listings: &[Listed], unaccounted: usize) -> Range<usize> {
        let (exact, rest_of_line) = (self.exact_length(at, &listings[0]), self.rest_of_line(at));
        if exact == Some(rest_of_line) {
            return at..at + rest_of_line;
        }
        let moved = listings[0].iter().filter(|_| exact.is_none() && unaccounted > 0);
        let later = moved.flat_map(|listed| self.later_places(at, listed));
        let mut later = later.take_while(|range| range.start - at <= unaccounted).peekable();
        if let Some(in_line) = later.next_if(|range| range.start < at + rest_of_line) {
            return in_line;
        }
        let exact_ranges = exact.map(|length| at..at + length).into_iter().chain(later);
        let guesses = [rest_of_line, WORD, 2 * WORD, 3 * WORD].map(|length| (at..at + length, 0));
        let best = (exact_ranges.map(|range| (range, 1)).chain(guesses))
            .min_by_key(|(range, own)| Reverse(own + self.agreement(range.end, &listings[1..])));
        best.map_or(at..at + rest_of_line, |(range, _)| range)
    }

    /// How many of the first few `listings` are the bytes from `at` on.
    fn agreement(&self, mut at: usize, listings: &[Listed]) -> usize {
        let agrees = |listed: &&Listed| {
            at = self.past_refusals(at);
            let exact = self.exact_length(at, listed);
            at += exact.unwrap_or_else(|| self.rest_of_line(at));
            exact.is_some()
        };
        listings.iter().take(LOOKAHEAD).filter(agrees).count()
    }

    /// The first few places after `at` that hold `listed`.
    fn later_places(&self, at: usize, listed: &[u8]) -> impl Iterator<Item = Range<usize>> {
        let places = self.places.get_or_init(|| {
            let mut places: HashMap<_, Vec<_>> = HashMap::new();
            for (index, word) in self.bytes.as_chunks().0.iter().enumerate() {
                places.entry(*word).or_default().push(index * WORD);
            }
            places
        });
        let places = listed.first_chunk().and_then(|word| places.get(word));
        let places = places.map_or(&[][..], Vec::as_slice);
        let places = places[places.partition_point(|&place| place <= at)..].iter().take(MAX_PLACES);
        let places = places.filter(move |&&place| self.bytes[place..].starts_with(listed));
        places.map(|&place| place..place + listed.len())
    }
}
