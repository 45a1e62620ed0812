//! Follows a disassembler through its input, to find the line behind each instruction.
//!
//! The input is one stream of bytes, in which lines mean nothing: after a word that it cannot
//! decode, the disassembler may read the rest of that line and the start of the next as one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use amdlit_reports::Listing;
use bstr::ByteSlice;

use super::{Pairing, Role};

/// What the disassembler skips when it cannot decode.
const WORD: usize = 4;
/// How many further instructions settle a doubt about one's length.
const LOOKAHEAD: usize = 8;

/// The bytes that an instruction is listed with, if any.
type Listed = Option<Vec<u8>>;

#[derive(Default)]
pub struct Decoding {
    /// For each printed instruction, the statement that holds its first byte.
    pub origins: Vec<Option<usize>>,
    /// The statements whose first byte ended an earlier instruction.
    pub swallowed: Vec<usize>,
}

#[derive(Default)]
struct Input {
    bytes: Vec<u8>,
    /// Where each statement's bytes end.
    ends: Vec<usize>,
    /// Where the disassembler could not decode, and where it went on.
    refusals: BTreeMap<usize, usize>,
}

pub fn follow(pairing: &Pairing) -> Decoding {
    let input = Input::read(pairing);
    let listed = |line: &Range<usize>| {
        Listing::parse(pairing.output.text[line.clone()].to_str().ok()?).bytes()
    };
    let listings: Vec<_> = pairing.output.instructions.iter().map(listed).collect();
    let mut decoding = Decoding::default();
    let mut at = 0;
    for index in 0..listings.len() {
        at = input.past_refusals(at);
        if at >= input.bytes.len() {
            break;
        }
        let statement = input.statement_at(at);
        at += input.length_read(at, &listings[index..]);
        decoding.origins.push(Some(statement));
        let overrun = input.ends[statement..].iter().take_while(|&&end| end < at);
        decoding.swallowed.extend(statement + 1..=statement + overrun.count());
    }
    decoding
}

impl Input {
    fn read(pairing: &Pairing) -> Self {
        let mut input = Self::default();
        for (index, statement) in pairing.statements.iter().enumerate() {
            if statement.role == Role::Bytes {
                let start = input.bytes.len();
                input.bytes.extend(byte_values(statement.text));
                let columns =
                    pairing.diagnostics(index).filter_map(|(_, diagnostic)| diagnostic.column);
                let (mut at, mut counted) = (start, 0);
                for column in columns {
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

    fn statement_at(&self, at: usize) -> usize {
        self.ends.partition_point(|&end| end <= at)
    }

    fn past_refusals(&self, mut at: usize) -> usize {
        while let Some(&next) = self.refusals.get(&at) {
            at = next;
        }
        at
    }

    /// The bytes from `at` to the end of their line, or to a refusal on it.
    fn rest_of_line(&self, at: usize) -> usize {
        let end = self.ends.get(self.statement_at(at)).map_or(at, |&end| end);
        self.refusals.range(at..end).next().map_or(end, |(&at, _)| at) - at
    }

    /// The length of `listed`, if those are the bytes at `at`.
    fn exact_length(&self, at: usize, listed: &Listed) -> Option<usize> {
        let listed = listed.as_ref()?;
        self.bytes.get(at..)?.starts_with(listed).then_some(listed.len())
    }

    /// How many bytes the first of `listings` took at `at`.
    ///
    /// An instruction is encoded anew for its listing, which may thus gain or lose a literal. So
    /// in doubt, the length counts after which most of the next listings are the input's bytes.
    fn length_read(&self, at: usize, listings: &[Listed]) -> usize {
        let (exact, rest_of_line) = (self.exact_length(at, &listings[0]), self.rest_of_line(at));
        if exact == Some(rest_of_line) {
            return rest_of_line;
        }
        let agreement = |length: usize| {
            let mut at = at + length;
            let agrees = |listed: &&Listed| {
                at = self.past_refusals(at);
                let exact = self.exact_length(at, listed);
                at += exact.unwrap_or_else(|| self.rest_of_line(at));
                exact.is_some()
            };
            listings[1..].iter().take(LOOKAHEAD).filter(agrees).count()
        };
        let guesses = exact.into_iter().chain([rest_of_line, WORD, 2 * WORD, 3 * WORD]);
        guesses.min_by_key(|&length| Reverse(agreement(length))).unwrap_or(rest_of_line)
    }
}

pub fn byte_values(text: &[u8]) -> impl Iterator<Item = u8> {
    let numbers =
        text.split(|byte| !byte.is_ascii_alphanumeric()).filter(|token| !token.is_empty());
    numbers.map(|token| {
        let (digits, radix) = token.strip_prefix(b"0x").map_or((token, 10), |digits| (digits, 16));
        let values = digits.iter().filter_map(|&digit| char::from(digit).to_digit(radix));
        values.fold(0, |value: u32, digit| value.wrapping_mul(radix).wrapping_add(digit)) as u8
    })
}
