//! Splits text into tokens.

use fearless_simd::{Level, Simd, dispatch};
use memchr::memmem;

use super::scan::{Lexeme, Malformed, common_token, is_blank, line_comment, scan, skip_while};
use super::window::Window;
use super::{Loc, Token, TokenKind};

/// A position in one buffer of source text.
#[derive(Clone, Copy, Debug)]
pub struct Lexer<'a> {
    text: &'a [u8],
    base: Loc,
    position: usize,
}

impl<'a> Lexer<'a> {
    /// Starts at the beginning of `text`, whose first byte is at `base`.
    pub fn new(text: &'a [u8], base: Loc) -> Self {
        let position = 0;
        Self { text, base, position }
    }

    pub fn loc(&self) -> Loc {
        self.base.after(self.position)
    }

    pub fn seek(&mut self, loc: Loc) {
        self.position = (loc.0 - self.base.0) as usize;
    }

    /// The buffer's text from `loc` on.
    pub fn text_from(&self, loc: Loc) -> &'a [u8] {
        &self.text[(loc.0 - self.base.0) as usize..]
    }

    pub fn text_between(&self, start: Loc, end: Loc) -> &'a [u8] {
        &self.text_from(start)[..(end.0 - start.0) as usize]
    }

    /// The next token. At the end of the text it is an empty end of statement.
    pub fn token(&mut self) -> Token<'a> {
        let (start, lexeme) = any_lexeme(self.text, self.position);
        self.take(start, lexeme)
    }

    /// Adds the tokens of the next statement, its end included, or stops once they are over `most`.
    #[inline(always)]
    pub fn statement(&mut self, tokens: &mut Vec<Token<'a>>, most: usize) {
        while tokens.len() <= most {
            if dispatch!(Level::new(), simd => self.add_common_tokens(simd, tokens)) {
                return;
            }
            let (start, mut lexeme) = any_lexeme(self.text, self.position);
            // At the start of a statement, `#` begins a comment.
            if lexeme.kind == TokenKind::Hash && tokens.is_empty() {
                lexeme = line_comment(self.text, start);
            }
            let is_last = lexeme.kind == TokenKind::EndOfStatement;
            tokens.push(self.take(start, lexeme));
            if is_last {
                return;
            }
        }
    }

    /// Adds the [common tokens](common_token) that come next, as far as one [`Window`] shows
    /// them. It is true if they end the statement.
    #[inline(always)]
    fn add_common_tokens(&mut self, simd: impl Simd, tokens: &mut Vec<Token<'a>>) -> bool {
        /// A token's head may reach past the window.
        const REACH: usize = Window::SIZE + 2;
        let rest = &self.text[self.position..];
        let mut padded;
        let text = if let Some(text) = rest.first_chunk::<REACH>() {
            text
        } else {
            padded = [0; REACH];
            padded[..rest.len()].copy_from_slice(rest);
            &padded
        };
        let Some(block) = text.first_chunk() else { return false };
        let window = Window::new(simd, block);
        let (base, mut starts, mut end) = (self.loc(), window.starts(), 0);
        let mut list = std::mem::take(tokens);
        let mut is_last = false;
        while starts != 0 && !is_last {
            let start = starts.trailing_zeros() as usize;
            let (word, head) = (window.word_length(start), [0, 1, 2].map(|at| text[start + at]));
            let token = common_token(head, word).filter(|_| start + word < Window::SIZE);
            let Some((kind, length, value)) = token else { break };
            end = start + length;
            list.push(Token { kind, loc: base.after(start), text: &rest[start..end], value });
            is_last = kind == TokenKind::EndOfStatement;
            starts &= starts - 1;
        }
        (self.position, *tokens) = (self.position + end, list);
        is_last
    }

    /// Passes over lines that hold only a comment, which make up most of a test. It stops at
    /// `# 12`, which may be a line marker of the C preprocessor.
    #[inline]
    pub fn skip_comment_lines(&mut self) {
        loop {
            let start = skip_while(self.text, self.position, is_blank);
            match self.text[start..] {
                [b'#', b' ', b'0'..=b'9', ..] => return,
                [b'/', b'/', ..] | [b';' | b'#', ..] => {
                    self.position = line_comment(self.text, start).end;
                }
                _ => return,
            }
        }
    }

    #[inline]
    pub fn eat_line_feed(&mut self) -> bool {
        let found = self.text.get(self.position) == Some(&b'\n');
        self.position += usize::from(found);
        found
    }

    /// Takes everything from `loc` to the end of its line as a comment that ends the statement.
    #[inline]
    pub fn comment_from(&mut self, loc: Loc) -> Token<'a> {
        self.seek(loc);
        self.take(self.position, line_comment(self.text, self.position))
    }

    #[inline(always)]
    fn take(&mut self, start: usize, lexeme: Lexeme) -> Token<'a> {
        self.position = lexeme.end;
        let is_sign = lexeme.kind == TokenKind::Error && lexeme.value == Malformed::RealSign as i64;
        let start = if is_sign { lexeme.end } else { start };
        Token {
            kind: lexeme.kind,
            loc: self.base.after(start),
            text: &self.text[start..lexeme.end],
            value: lexeme.value,
        }
    }
}

/// The next lexeme from `position` on, of whatever kind, and where it starts.
#[inline(never)]
fn any_lexeme(text: &[u8], mut position: usize) -> (usize, Lexeme) {
    loop {
        let start = skip_while(text, position, is_blank);
        if let Some(lexeme) = scan(text, start) {
            return (start, lexeme);
        }
        match memmem::find(&text[start + 2..], b"*/") {
            Some(length) => position = start + length + 4,
            None => return (start, Malformed::Comment.until(text.len())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Cursor;

    fn kinds(text: &str) -> Vec<TokenKind> {
        Cursor::new(text.as_bytes()).tokens().iter().map(|token| token.kind).collect()
    }

    #[test]
    fn a_dot_starts_a_number_or_a_name() {
        use TokenKind::{Dot, EndOfStatement, Identifier, Real};
        assert_eq!(
            kinds(".5e3 .5x .text . 1. v1.l"),
            [Real, Identifier, Identifier, Dot, Real, Identifier, EndOfStatement]
        );
    }

    #[test]
    fn a_statement_has_the_tokens_that_are_read_one_by_one() {
        let pieces = "7 42 07 0x1f 0xa 0x9 0x1p1 9u 1b 12.5 3e2 08 v1 v1.l .x a@b $ @ ? - > | , : [ \
            a_name_of_thirty_two_letters_abc /* */ \"a b\" 'a' # \t \0 é";
        let pieces: Vec<_> = pieces.split(' ').chain([" "; 9]).collect();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let words = (0..random.usize(..60)).map(|_| pieces[random.usize(..pieces.len())]);
            let text =
                format!("x {}{}", String::from_iter(words), "\n".repeat(random.usize(..3) * 40));
            let mut lexer = Lexer::new(text.as_bytes(), Loc(0));
            for &token in Cursor::new(text.as_bytes()).tokens() {
                assert_eq!(token, lexer.token(), "{text}");
            }
        }
    }

    #[test]
    fn comment_lines_are_skipped_up_to_a_line_marker() {
        let text = b"// a\n  ; b\r\n# c\n# 3 \"f\"\n";
        let mut lexer = Lexer::new(text, Loc(0));
        lexer.skip_comment_lines();
        assert_eq!(lexer.text_from(lexer.loc()), b"# 3 \"f\"\n");
    }
}
