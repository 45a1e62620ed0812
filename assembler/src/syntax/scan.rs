//! Finds the kind and the end of one token.

use memchr::memchr2;

use super::{Token, TokenKind, number};

/// A token whose start the caller knows.
pub(super) struct Lexeme {
    pub kind: TokenKind,
    pub end: usize,
    pub value: i64,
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
        Lexeme { value: self as i64, ..Lexeme::new(TokenKind::Error, end) }
    }
}

impl Token<'_> {
    /// Why this is an error token, if it is one.
    pub fn problem(&self) -> Option<&'static str> {
        self.is(TokenKind::Error).then(|| Malformed::MESSAGES[self.value as usize])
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
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0)
}

#[inline]
pub(super) fn continues_identifier(byte: u8) -> bool {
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

/// The kind of the tokens that start with a byte, where that byte alone tells it.
static KIND_BY_FIRST_BYTE: [TokenKind; 256] = {
    use TokenKind::*;
    let mut table = [Error; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => Identifier,
            b'\n' => EndOfStatement,
            b',' => Comma,
            b':' => Colon,
            b'[' => LBrac,
            b']' => RBrac,
            b'(' => LParen,
            b')' => RParen,
            b'{' => LCurly,
            b'}' => RCurly,
            b'+' => Plus,
            b'*' => Star,
            b'~' => Tilde,
            b'^' => Caret,
            b'%' => Percent,
            b'\\' => BackSlash,
            _ => Error,
        };
        byte += 1;
    }
    table
};

/// The kind, length and value of a word, a lone sign or a number of one or two digits. Nine tokens
/// in ten are. `head` is how the token starts, and `word` how many of its bytes are an identifier's.
#[inline(always)]
pub(super) fn common_token(head: [u8; 3], word: usize) -> Option<(TokenKind, usize, i64)> {
    let digit = |byte: u8| i64::from(byte - b'0');
    let integer = |value| Some((TokenKind::Integer, word, value));
    match KIND_BY_FIRST_BYTE[usize::from(head[0])] {
        TokenKind::Identifier => Some((TokenKind::Identifier, word, 0)),
        TokenKind::Error => match (word, head) {
            (1, [ones @ b'0'..=b'9', ..]) => integer(digit(ones)),
            (2, [tens @ b'1'..=b'9', ones @ b'0'..=b'9', _]) => {
                integer(10 * digit(tens) + digit(ones))
            }
            (3, [b'0', b'x', ones @ (b'0'..=b'9' | b'a'..=b'f')]) => {
                integer(i64::from((ones & 0xf) + 9 * (ones >> 6)))
            }
            (0, [b'-', next, _]) if next != b'>' => Some((TokenKind::Minus, 1, 0)),
            (0, [b'|', next, _]) if next != b'|' => Some((TokenKind::Pipe, 1, 0)),
            _ => None,
        },
        kind => Some((kind, 1, 0)),
    }
}

/// The token at `start`, or `None` where a block comment opens.
#[inline]
pub(super) fn scan(text: &[u8], start: usize) -> Option<Lexeme> {
    use TokenKind::*;
    let Some(&first) = text.get(start) else {
        return Some(Lexeme::new(EndOfStatement, start));
    };
    let one = |kind| Lexeme::new(kind, start + 1);
    let two = |kind| Lexeme::new(kind, start + 2);
    let second = || text.get(start + 1).copied().unwrap_or(0);
    let pair = |with, both, alone| {
        if second() == with { two(both) } else { one(alone) }
    };
    Some(match first {
        b'0'..=b'9' => number::scan(text, start),
        b'.' => dotted(text, start),
        b'\r' => pair(b'\n', EndOfStatement, EndOfStatement),
        b'#' => one(Hash),
        b'?' => one(Question),
        b'@' => one(At),
        b'$' => one(Dollar),
        b';' => line_comment(text, start),
        b'/' => match second() {
            b'/' => line_comment(text, start),
            b'*' => return None,
            _ => one(Slash),
        },
        b'"' => string(text, start),
        b'\'' => character(text, start),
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
        _ => match KIND_BY_FIRST_BYTE[usize::from(first)] {
            Identifier => identifier(text, start),
            Error => Malformed::Character.until(start + 1),
            kind => one(kind),
        },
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
pub(super) fn line_comment(text: &[u8], start: usize) -> Lexeme {
    let end = match memchr2(b'\n', b'\r', &text[start..]) {
        Some(length) if text[start + length..].starts_with(b"\r\n") => start + length + 2,
        Some(length) => start + length + 1,
        None => text.len(),
    };
    Lexeme::new(TokenKind::EndOfStatement, end)
}

fn string(text: &[u8], start: usize) -> Lexeme {
    let mut index = start + 1;
    while let Some(length) = text.get(index..).and_then(|rest| memchr2(b'"', b'\\', rest)) {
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
