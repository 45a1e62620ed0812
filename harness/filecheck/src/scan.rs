//! Finds every word in a check file that could be a directive.
//!
//! The scan does not depend on the prefixes, so all the RUN lines of a test can share one.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use foldhash::HashMap;

use crate::directive::head_at;
use crate::options::Options;
use crate::simd::{BATCH, BLOCK, Block, Carry, set_bits};

pub(crate) struct Scan {
    /// The first occurrence of each distinct head, such as `GFX9-NEXT:`.
    pub heads: Vec<Range<usize>>,
    pub candidates: Vec<Candidate>,
    pub newlines: usize,
}

/// An occurrence of a head.
pub(crate) struct Candidate {
    /// From the head to the end of its line.
    pub span: Range<usize>,
    pub line: usize,
    /// An index into [`Scan::heads`].
    pub head: u32,
    /// Whether the line surely has neither `{{` nor `[[`.
    pub is_plain: bool,
}

impl Scan {
    pub fn new(text: &[u8], options: &Options) -> Self {
        let needs_capital = options.has_capital_prefixes();
        let (mut candidates, newlines) =
            dispatch!(Level::new(), simd => find_candidates(simd, text, needs_capital));
        let (mut heads, mut indices) = (Vec::new(), HashMap::default());
        for Candidate { span, head, .. } in &mut candidates {
            let written = span.start..span.start + *head as usize;
            *head = indices.get(&text[written.clone()]).copied().unwrap_or_else(|| {
                indices.insert(&text[written.clone()], heads.len() as u32);
                heads.push(written);
                heads.len() as u32 - 1
            });
        }
        Self { heads, candidates, newlines }
    }
}

/// The candidates, each with its head's length in place of an index, and the count of newlines.
#[inline(always)]
fn find_candidates(simd: impl Simd, text: &[u8], needs_capital: bool) -> (Vec<Candidate>, usize) {
    let mut masks = Masks { needs_capital, ..Masks::default() };
    let mut candidates = Vec::with_capacity(text.len() / BLOCK);
    let (mut newlines, mut word_start, mut line_candidates) = (0, 0, 0);
    let mut batch = [Marks::default(); BATCH];
    for index in 0..text.len() / BLOCK + 1 {
        let start = index * BLOCK;
        if index % BATCH == 0 {
            for (marks, start) in batch.iter_mut().zip((start..text.len() + 1).step_by(BLOCK)) {
                *marks = masks.of(Block::at(simd, text, start));
            }
        }
        let marks = &batch[index % BATCH];
        let last_of = |mask: u64| mask.checked_ilog2().map(|bit| start + bit as usize);
        for bit in set_bits(marks.word_ends | marks.line_ends) {
            let (this, before) = (1 << bit, (1 << bit) - 1);
            let first = last_of(marks.word_starts & before).unwrap_or(word_start);
            if marks.word_ends & this != 0
                && let Some(head) = head_at(text, first..start + bit)
            {
                let line = newlines + (marks.newlines & before).count_ones() as usize + 1;
                let (span, head) = (first..text.len(), head.len() as u32);
                candidates.push(Candidate { span, line, head, is_plain: false });
            }
            if marks.line_ends & this != 0 {
                for candidate in &mut candidates[line_candidates..] {
                    candidate.span.end = start + bit;
                    candidate.is_plain = marks.bracketed_line_ends & this == 0;
                }
                line_candidates = candidates.len();
            }
        }
        word_start = last_of(marks.word_starts).unwrap_or(word_start);
        newlines += marks.newlines.count_ones() as usize;
    }
    (candidates, newlines)
}

/// The places in a block that matter. An end is the byte after its word or line.
#[derive(Clone, Copy, Default)]
struct Marks {
    word_starts: u64,
    /// Of the words that may begin a head.
    word_ends: u64,
    /// Of the lines that have such a word.
    line_ends: u64,
    /// Of the lines that have two opening brackets in a row.
    bracketed_line_ends: u64,
    newlines: u64,
}

/// Finds the [`Marks`] of one block after another.
#[derive(Default)]
struct Masks {
    /// If every prefix has a capital letter, only words with one need a look. Assembly has few.
    needs_capital: bool,
    words: Carry,
    named_words: Carry,
    letters_t: Carry,
    counted_words: Carry,
    brackets: Carry,
    lines: Carry,
    bracketed_lines: Carry,
}

impl Masks {
    #[inline(always)]
    fn of(&mut self, block: Block<impl Simd>) -> Marks {
        let (capital, hyphen) = (block.between(b'A', b'Z'), block.equal(b'-'));
        let word = capital
            | hyphen
            | block.between(b'a', b'z')
            | block.between(b'0', b'9')
            | block.equal(b'_');
        let named =
            self.named_words.after_marked(word, if self.needs_capital { capital } else { word });
        // A word with `COUNT-` needs no colon.
        let count = self.letters_t.after(block.equal(b'T')) & hyphen;
        let word_ends = named & (block.equal(b':') | block.equal(b'{'))
            | self.counted_words.after_marked(word, count);

        let newlines = block.equal(b'\n');
        let line = !(newlines | block.equal(b'\r'));
        let bracket = block.equal(b'[') | block.equal(b'{');
        let doubled = bracket & self.brackets.after(bracket);
        Marks {
            word_starts: word & !self.words.after(word),
            word_ends,
            line_ends: self.lines.after_marked(line, word_ends) | word_ends & !line,
            bracketed_line_ends: self.bracketed_lines.after_marked(line, doubled),
            newlines,
        }
    }
}
