//! Follows a disassembler through its input, to find the line behind each instruction.
//!
//! The input is one stream of bytes, in which lines mean nothing: after a word that it cannot
//! decode, the disassembler may read the rest of that line and the start of the next as one.

use std::collections::BTreeSet;

use amdlit_reports::Listing;
use bstr::ByteSlice;

use super::{Pairing, Role};

/// What the disassembler skips when it cannot decode.
const WORD: usize = 4;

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
    /// Where the disassembler said that it could not decode.
    refusals: BTreeSet<usize>,
}

pub fn follow(pairing: &Pairing) -> Decoding {
    let input = Input::read(pairing);
    let lines = pairing.output.instructions.iter();
    let encodings =
        lines.map(|line| Listing::parse(pairing.output.text[line.clone()].to_str().ok()?).bytes());
    let mut encodings = encodings.peekable();
    let mut decoding = Decoding::default();
    let (mut at, mut statement) = (0, 0);
    while at < input.bytes.len() {
        while input.ends[statement] <= at {
            statement += 1;
        }
        let end = input.ends[statement];
        if input.refusals.contains(&at) {
            // Bytes in brackets are given up together.
            let is_bracketed = pairing.statements[statement].text.ends_with(b"]");
            at = if is_bracketed { end } else { at + WORD };
        } else if let Some(encoding) = encodings.next() {
            decoding.origins.push(Some(statement));
            at += input.length_read(
                at,
                end,
                encoding.as_deref(),
                encodings.peek().map(Option::as_deref),
            );
        } else {
            break;
        }
        let overrun = input.ends[statement..]
            .iter()
            .take_while(|&&end| end < at)
            .count();
        decoding
            .swallowed
            .extend(statement + 1..=statement + overrun);
    }
    decoding
}

impl Input {
    fn read(pairing: &Pairing) -> Self {
        let mut input = Self::default();
        for (index, statement) in pairing.statements.iter().enumerate() {
            if statement.role == Role::Bytes {
                for column in pairing
                    .diagnostics(index)
                    .filter_map(|(_, diagnostic)| diagnostic.column)
                {
                    let before = statement
                        .text
                        .get(..column.saturating_sub(1))
                        .unwrap_or_default();
                    input
                        .refusals
                        .insert(input.bytes.len() + byte_values(before).count());
                }
                input.bytes.extend(byte_values(statement.text));
            }
            input.ends.push(input.bytes.len());
        }
        input
    }

    /// How many bytes the instruction at `at` took, on a line that ends at `end`.
    ///
    /// Its listed encoding is a good guess, but that is encoded anew, and may lack a literal that
    /// was not needed. So a guess counts only if the next line of output then makes sense.
    fn length_read(
        &self,
        at: usize,
        end: usize,
        listed: Option<&[u8]>,
        next: Option<Option<&[u8]>>,
    ) -> usize {
        let rest_of_line = self.refusals.range(at..end).next().unwrap_or(&end) - at;
        let Some(listed) = listed else {
            return rest_of_line;
        };
        let guesses = if self.bytes[at..].starts_with(listed) {
            [listed.len(), rest_of_line, listed.len() + WORD]
        } else {
            [rest_of_line, listed.len(), listed.len() + WORD]
        };
        let fits = |&length: &usize| match (self.bytes.get(at + length..), next) {
            _ if self.refusals.contains(&(at + length)) => true,
            (Some(rest), Some(Some(next))) => rest.starts_with(&next[..next.len().min(WORD)]),
            (rest, _) => rest.is_some_and(<[u8]>::is_empty),
        };
        guesses.into_iter().find(fits).unwrap_or(guesses[0])
    }
}

fn byte_values(text: &[u8]) -> impl Iterator<Item = u8> {
    let numbers = text
        .split(|byte| !byte.is_ascii_alphanumeric())
        .filter(|token| !token.is_empty());
    numbers.map(|token| {
        let (digits, radix) = token
            .strip_prefix(b"0x")
            .map_or((token, 10), |digits| (digits, 16));
        let values = digits
            .iter()
            .filter_map(|&digit| char::from(digit).to_digit(radix));
        values.fold(0, |value: u32, digit| {
            value.wrapping_mul(radix).wrapping_add(digit)
        }) as u8
    })
}
