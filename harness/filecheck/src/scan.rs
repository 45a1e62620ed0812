//! Finds every word in a check file that could be a directive.
//!
//! The scan does not depend on the prefixes, so all the RUN lines of a test can share one.

use std::ops::Range;

use foldhash::HashMap;

use crate::cursor::is_word_byte;
use crate::directive::head_at;
use crate::options::Options;
use crate::simd::{Carry, for_each_block};

pub(crate) struct Scan {
    /// The first occurrence of each distinct head, such as `GFX9-NEXT:`.
    pub heads: Vec<Range<usize>>,
    pub candidates: Vec<Candidate>,
}

/// An occurrence of a head.
pub(crate) struct Candidate {
    /// From the head to the end of its line.
    pub span: Range<usize>,
    pub line: usize,
    /// An index into [`Scan::heads`].
    pub head: u32,
    /// Whether the rest of the line has neither `{{` nor `[[`.
    pub is_plain: bool,
}

impl Scan {
    pub fn new(text: &[u8], options: &Options) -> Self {
        // If every prefix has a capital letter, only words with one need a look. Assembly has few.
        let capitals = options.has_capital_prefixes();
        let (low, high) = if capitals { (b'A', b'Z') } else { (b'-', b'z') };
        let mut finder = Finder { text, ..Finder::default() };
        let (mut letters, mut brackets) = (Carry::default(), Carry::default());
        for_each_block(text, |block| {
            let mut letter = block.between(low, high);
            if capitals {
                letter &= !letters.after(letter);
            }
            let bracket = block.either(b'[', b'{');
            let doubled = bracket & brackets.after(bracket);
            for at in block.offsets(letter | doubled | block.either(b'\n', b'\r')) {
                finder.visit(at);
            }
        });
        finder.end_line(text.len());
        let Finder { heads, candidates, .. } = finder;
        Self { heads, candidates }
    }
}

#[derive(Default)]
struct Finder<'a> {
    text: &'a [u8],
    head_indices: HashMap<&'a [u8], u32>,
    heads: Vec<Range<usize>>,
    candidates: Vec<Candidate>,
    newlines: usize,
    /// The first candidate of the current line.
    line_candidates: usize,
    /// Where the latest `{{` or `[[` is.
    last_brackets: usize,
    /// Where the latest word ends, so that it is not visited twice.
    word_end: usize,
}

impl Finder<'_> {
    #[inline]
    fn visit(&mut self, at: usize) {
        match self.text[at] {
            byte @ (b'\n' | b'\r') => {
                self.end_line(at);
                self.newlines += usize::from(byte == b'\n');
            }
            b'[' | b'{' => self.last_brackets = at,
            byte if at >= self.word_end && is_word_byte(byte) => self.visit_word(at),
            _ => {}
        }
    }

    fn visit_word(&mut self, within: usize) {
        let (before, after) = self.text.split_at(within);
        let start = within - before.iter().rev().take_while(|&&byte| is_word_byte(byte)).count();
        self.word_end = within + after.iter().take_while(|&&byte| is_word_byte(byte)).count();
        let Some(head) = head_at(self.text, start..self.word_end) else {
            return;
        };
        let head = *self.head_indices.entry(head).or_insert_with(|| {
            self.heads.push(start..start + head.len());
            self.heads.len() as u32 - 1
        });
        let line = self.newlines + 1;
        self.candidates.push(Candidate { span: start..start, line, head, is_plain: true });
    }

    #[inline]
    fn end_line(&mut self, at: usize) {
        for candidate in &mut self.candidates[self.line_candidates..] {
            candidate.span.end = at;
            candidate.is_plain = self.last_brackets <= candidate.span.start;
        }
        self.line_candidates = self.candidates.len();
    }
}
