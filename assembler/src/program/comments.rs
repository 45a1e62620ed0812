//! Carries the source's comments into the listing, for `-preserve-comments`.

use super::assembler::Assembler;
use crate::syntax::Token;

impl Assembler<'_> {
    /// Keeps the comments of the statement that is ending.
    pub(super) fn keep_comments(&mut self) {
        let mut lexer = self.cursor.lexer;
        let tokens = self.cursor.tokens().to_vec();
        for pair in tokens.windows(2) {
            self.keep_block_comments(lexer.text_between(pair[0].end(), pair[1].loc));
        }
        self.keep_line_comment(self.cursor.token(), tokens.len() == 1);
        // Those that lead the next statement are read with this one's end.
        let start = lexer.loc();
        let next = lexer.token().loc;
        self.keep_block_comments(lexer.text_between(start, next));
    }

    pub(super) fn keep_line_comment(&mut self, end: Token, is_whole_line: bool) {
        let ([b'/', b'/', text @ ..] | [b';' | b'#', text @ ..]) = end.text else {
            return;
        };
        let length = memchr::memchr2(b'\r', b'\n', text).unwrap_or(text.len());
        self.keep_comment(&text[..length]);
        if is_whole_line {
            self.print(&[]);
        }
    }

    pub(super) fn keep_block_comments(&mut self, mut gap: &[u8]) {
        use memchr::memmem::find;
        while let Some(open) = find(gap, b"/*")
            && let Some(length) = find(&gap[open + 2..], b"*/")
        {
            let text = &gap[open + 2..][..length];
            for (index, line) in text.split(|&byte| byte == b'\n').enumerate() {
                self.kept_comments.extend((index > 0).then_some(b'\n'));
                self.keep_comment(line.strip_suffix(b"\r").unwrap_or(line));
            }
            gap = &gap[open + length + 4..];
        }
    }

    fn keep_comment(&mut self, text: &[u8]) {
        self.kept_comments.extend(b"\t;".iter().chain(text));
    }
}
