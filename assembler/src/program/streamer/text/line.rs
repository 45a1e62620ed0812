//! Puts lines together, and aligns their comments.

use super::piece::Piece;
use crate::operand::append_part;
use crate::program::Settings;
use crate::syntax::Symbols;

/// The end of the listing, where the next line goes.
pub(super) struct Listing<'a> {
    pub out: &'a mut Vec<u8>,
    pub symbols: &'a mut Symbols,
    /// Comments of the source that wait for the end of a line.
    pub comments: &'a mut Vec<u8>,
}

impl Listing<'_> {
    pub fn write(&mut self, pieces: &[&dyn Piece]) {
        pieces.iter().for_each(|piece| piece.write(self.symbols, self.out));
    }

    /// Writes the pieces and ends the line, after any comments that wait.
    pub fn line(&mut self, pieces: &[&dyn Piece]) {
        self.write(pieces);
        self.out.append(self.comments);
        self.out.push(b'\n');
    }
}

/// Starts a comment on a line that is `width` columns wide so far.
#[inline]
pub(super) fn start_comment(width: usize, settings: &Settings, out: &mut Vec<u8>) {
    const BLANKS: usize = 32;
    let padding = settings.comment_column.saturating_sub(width).max(1);
    match padding {
        ..=BLANKS => append_part(&[b' '; BLANKS], padding, out),
        _ => out.resize(out.len() + padding, b' '),
    }
    out.extend_from_slice(b"; ");
}

/// The width in columns of the unfinished line at the end of `out`. As LLVM counts, a tab that
/// stands on a tab stop has none.
pub(super) fn line_width(out: &[u8]) -> usize {
    let start = memchr::memrchr(b'\n', out).map_or(0, |index| index + 1);
    out[start..].iter().fold(0usize, |width, &byte| match byte {
        b'\t' => width.next_multiple_of(8),
        0x80..0xc0 => width,
        _ => width + 1,
    })
}
