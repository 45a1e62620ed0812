//! Hands the source's comments to the streamer, for `-preserve-comments`.

use memchr::memmem::find;

use super::Parser;
use crate::program::streamer::Trivia;

impl Parser<'_> {
    /// Keeps the comments of the statement that is ending.
    pub(super) fn keep_comments(&mut self) {
        let tokens = self.cursor.tokens().to_vec();
        for pair in tokens.windows(2) {
            self.keep_block_comments(self.cursor.lexer.text_between(pair[0].end(), pair[1].loc));
        }
        self.keep_line_comment(tokens.len() == 1);
        // llvm-mc looks one token ahead, so it meets these before it emits this statement.
        self.keep_leading_comments();
    }

    /// Keeps the block comments before the first token of the next statement.
    pub fn keep_leading_comments(&mut self) {
        if self.keeps_comments {
            let mut lexer = self.cursor.lexer;
            let (start, next) = (lexer.loc(), lexer.token().loc);
            self.keep_block_comments(lexer.text_between(start, next));
        }
    }

    /// Keeps the comment that ends the statement, if the cursor is on one.
    pub fn keep_line_comment(&mut self, is_whole_line: bool) {
        if self.keeps_comments
            && let [b'/', b'/', text @ ..] | [b';' | b'#', text @ ..] = self.cursor.token().text
        {
            let length = memchr::memchr2(b'\r', b'\n', text).unwrap_or(text.len());
            self.emit_trivia(Trivia::Comment(&text[..length]));
            if is_whole_line {
                self.emit_trivia(Trivia::LineEnd);
            }
        }
    }

    fn keep_block_comments(&mut self, mut gap: &[u8]) {
        while let Some(open) = find(gap, b"/*")
            && let Some(length) = find(&gap[open + 2..], b"*/")
        {
            self.emit_trivia(Trivia::Comment(&gap[open + 2..][..length]));
            gap = &gap[open + length + 4..];
        }
    }
}
