//! The words of the assembly language.

use super::Loc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A line break, a line comment with its line break, or the end of the text.
    EndOfStatement,
    /// Text that is no token. The parser that meets it says what it expected instead.
    Error,
    /// May hold `.`, `$`, `?` and `@`, so `v1.l` and `f@rel32@lo` are one identifier each.
    Identifier,
    String,
    /// An integer or character literal that fits in 64 bits.
    Integer,
    /// An integer literal that does not.
    BigNum,
    Real,
    Amp,
    AmpAmp,
    At,
    BackSlash,
    Caret,
    Colon,
    Comma,
    Dollar,
    Dot,
    Equal,
    EqualEqual,
    Exclaim,
    ExclaimEqual,
    Greater,
    GreaterEqual,
    GreaterGreater,
    Hash,
    LBrac,
    LCurly,
    LParen,
    Less,
    LessEqual,
    LessGreater,
    LessLess,
    Minus,
    MinusGreater,
    Percent,
    Pipe,
    PipePipe,
    Plus,
    Question,
    RBrac,
    RCurly,
    RParen,
    Slash,
    Star,
    Tilde,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub loc: Loc,
    /// The token as written, quotes included.
    pub text: &'a [u8],
    /// The bits of an [`TokenKind::Integer`].
    pub value: i64,
}

impl<'a> Token<'a> {
    #[inline]
    pub fn is(&self, kind: TokenKind) -> bool {
        self.kind == kind
    }

    #[inline]
    pub fn is_identifier(&self, name: &str) -> bool {
        self.kind == TokenKind::Identifier && self.text == name.as_bytes()
    }

    /// The position just after the token.
    #[inline]
    pub fn end(&self) -> Loc {
        self.loc.after(self.text.len())
    }

    /// The text, without its quotes if the token is a string. Escapes are left as they are.
    pub fn unquoted(&self) -> &'a [u8] {
        match self.kind {
            TokenKind::String => &self.text[1..self.text.len() - 1],
            _ => self.text,
        }
    }

    /// The value of an integer of any size, if it fits in 128 bits.
    pub fn wide_integer(&self) -> Option<u128> {
        match self.kind {
            TokenKind::Integer => Some((self.value as u64).into()),
            _ => super::parse_unsigned(self.text),
        }
    }

    /// The value of a [`TokenKind::Real`], rounded to nearest, or `None` if it is malformed.
    pub fn real(&self) -> Option<f64> {
        super::number::real(self.text)
    }
}
