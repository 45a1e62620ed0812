//! Splits text into tokens.

use memchr::{memchr2, memmem};

use super::{Loc, Token, TokenKind, number};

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
        Self {
            text,
            base,
            position,
        }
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
    #[inline]
    pub fn token(&mut self) -> Token<'a> {
        loop {
            let start = skip_while(self.text, self.position, is_blank);
            let Some(lexeme) = scan(self.text, start) else {
                match memmem::find(&self.text[start + 2..], b"*/") {
                    Some(length) => self.position = start + length + 4,
                    None => return self.take(start, Malformed::Comment.until(self.text.len())),
                }
                continue;
            };
            return self.take(start, lexeme);
        }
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

    /// Takes everything from `loc` to the end of its line as a comment that ends the statement.
    pub fn comment_from(&mut self, loc: Loc) -> Token<'a> {
        self.seek(loc);
        self.take(self.position, line_comment(self.text, self.position))
    }

    #[inline]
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

/// A token whose start the caller knows.
pub(super) struct Lexeme {
    kind: TokenKind,
    end: usize,
    value: i64,
}

impl Lexeme {
    pub(super) fn new(kind: TokenKind, end: usize) -> Self {
        let value = 0;
        Self { kind, end, value }
    }

    pub(super) fn integer(value: i64, end: usize) -> Self {
        let kind = TokenKind::Integer;
        Self { kind, end, value }
    }
}

/// What is wrong with an error token, kept in its `value`.
#[derive(Clone, Copy)]
pub(super) enum Malformed {
    Character,
    Comment,
    String,
    OpenQuote,
    LongQuote,
    Binary,
    Octal,
    Hexadecimal,
    RealSign,
    HexSignificand,
    HexExponent,
    HexExponentDigit,
}

impl Malformed {
    const MESSAGES: [&str; 12] = [
        "invalid character in input",
        "unterminated comment",
        "unterminated string constant",
        "unterminated single quote",
        "single quote way too long",
        "invalid binary number",
        "invalid octal number",
        "invalid hexadecimal number",
        "invalid sign in float literal",
        "invalid hexadecimal floating-point constant: expected at least one significand digit",
        "invalid hexadecimal floating-point constant: expected exponent part 'p'",
        "invalid hexadecimal floating-point constant: expected at least one exponent digit",
    ];

    pub(super) fn until(self, end: usize) -> Lexeme {
        Lexeme {
            value: self as i64,
            ..Lexeme::new(TokenKind::Error, end)
        }
    }
}

impl Token<'_> {
    /// Why this is an error token, if it is one.
    pub fn problem(&self) -> Option<&'static str> {
        self.is(TokenKind::Error)
            .then(|| Malformed::MESSAGES[self.value as usize])
    }
}

#[inline]
pub(super) fn skip_while(text: &[u8], mut index: usize, wanted: impl Fn(u8) -> bool) -> usize {
    while index < text.len() && wanted(text[index]) {
        index += 1;
    }
    index
}

#[inline]
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0)
}

#[inline]
fn continues_identifier(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.' | b'?' | b'@');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The token at `start`, or `None` where a block comment opens.
#[inline]
fn scan(text: &[u8], start: usize) -> Option<Lexeme> {
    use TokenKind::*;
    let Some(&first) = text.get(start) else {
        return Some(Lexeme::new(EndOfStatement, start));
    };
    let one = |kind| Lexeme::new(kind, start + 1);
    let two = |kind| Lexeme::new(kind, start + 2);
    let second = || text.get(start + 1).copied().unwrap_or(0);
    let pair = |with, both, alone| {
        if second() == with {
            two(both)
        } else {
            one(alone)
        }
    };
    Some(match first {
        b'a'..=b'z' | b'A'..=b'Z' | b'_' => identifier(text, start),
        b'0'..=b'9' => number::scan(text, start),
        b'.' => dotted(text, start),
        b'\n' => one(EndOfStatement),
        b'\r' => pair(b'\n', EndOfStatement, EndOfStatement),
        b';' => line_comment(text, start),
        b'/' => match second() {
            b'/' => line_comment(text, start),
            b'*' => return None,
            _ => one(Slash),
        },
        b'"' => string(text, start),
        b'\'' => character(text, start),
        b',' => one(Comma),
        b':' => one(Colon),
        b'[' => one(LBrac),
        b']' => one(RBrac),
        b'(' => one(LParen),
        b')' => one(RParen),
        b'{' => one(LCurly),
        b'}' => one(RCurly),
        b'+' => one(Plus),
        b'*' => one(Star),
        b'~' => one(Tilde),
        b'^' => one(Caret),
        b'%' => one(Percent),
        b'#' => one(Hash),
        b'$' => one(Dollar),
        b'@' => one(At),
        b'?' => one(Question),
        b'\\' => one(BackSlash),
        b'-' => pair(b'>', MinusGreater, Minus),
        b'=' => pair(b'=', EqualEqual, Equal),
        b'|' => pair(b'|', PipePipe, Pipe),
        b'&' => pair(b'&', AmpAmp, Amp),
        b'!' => pair(b'=', ExclaimEqual, Exclaim),
        b'<' => match second() {
            b'<' => two(LessLess),
            b'>' => two(LessGreater),
            _ => pair(b'=', LessEqual, Less),
        },
        b'>' => match second() {
            b'>' => two(GreaterGreater),
            _ => pair(b'=', GreaterEqual, Greater),
        },
        _ => Malformed::Character.until(start + 1),
    })
}

#[inline]
fn identifier(text: &[u8], start: usize) -> Lexeme {
    let end = skip_while(text, start + 1, continues_identifier);
    Lexeme::new(TokenKind::Identifier, end)
}

/// Tells `.5e3` from `.5foo`, `.text` and a lone `.`.
fn dotted(text: &[u8], start: usize) -> Lexeme {
    let digits_end = skip_while(text, start + 1, |byte| byte.is_ascii_digit());
    let next = text.get(digits_end).copied().unwrap_or(0);
    match (digits_end > start + 1, continues_identifier(next)) {
        (false, false) => Lexeme::new(TokenKind::Dot, start + 1),
        (true, more) if !more || next | 0x20 == b'e' => number::scan_fraction(text, start + 1),
        _ => identifier(text, start),
    }
}

#[inline]
fn line_comment(text: &[u8], start: usize) -> Lexeme {
    let end = match memchr2(b'\n', b'\r', &text[start..]) {
        Some(length) if text[start + length..].starts_with(b"\r\n") => start + length + 2,
        Some(length) => start + length + 1,
        None => text.len(),
    };
    Lexeme::new(TokenKind::EndOfStatement, end)
}

fn string(text: &[u8], start: usize) -> Lexeme {
    let mut index = start + 1;
    while let Some(length) = text
        .get(index..)
        .and_then(|rest| memchr2(b'"', b'\\', rest))
    {
        index += length;
        if text[index] == b'"' {
            return Lexeme::new(TokenKind::String, index + 1);
        }
        index += 2;
    }
    Malformed::String.until(text.len())
}

fn character(text: &[u8], start: usize) -> Lexeme {
    let escaped = text.get(start + 1) == Some(&b'\\');
    let index = start + 1 + usize::from(escaped);
    let Some(&byte) = text.get(index) else {
        return Malformed::OpenQuote.until(text.len());
    };
    if text.get(index + 1) != Some(&b'\'') {
        return Malformed::LongQuote.until(text.len().min(index + 2));
    }
    let byte = match (escaped, byte) {
        (true, b'b') => 8,
        (true, b'f') => 12,
        (true, b'n') => b'\n',
        (true, b'r') => b'\r',
        (true, b't') => b'\t',
        _ => byte,
    };
    Lexeme::integer((byte as i8).into(), index + 2)
}
