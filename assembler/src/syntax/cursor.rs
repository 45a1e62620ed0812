//! The parser's view of one statement.

use super::{Error, Lexer, Loc, Result, Severity, Symbols, Token, TokenKind};
use crate::diagnostic::{Departure, ErrorKind};
use crate::isa::Feature;

const MAX_TOKENS: usize = 1 << 21;

/// A position among the tokens of one statement, and the symbols that its expressions may name.
///
/// The cursor never moves past the end of the statement, and looking beyond it finds it again.
pub struct Cursor<'a> {
    /// Never empty: the last token is the end of the statement.
    tokens: Vec<Token<'a>>,
    index: usize,
    pub(crate) lexer: Lexer<'a>,
    pub symbols: Symbols,
    /// Messages about this statement that no `Result` carries, in order.
    pub(crate) diagnostics: Vec<(Severity, Error)>,
}

/// A position to come back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(usize);

impl<'a> Cursor<'a> {
    /// A cursor on the first statement of `text`, with no symbol defined.
    pub fn new(text: &'a [u8]) -> Self {
        let mut cursor = Self {
            tokens: Vec::with_capacity(64),
            index: 0,
            lexer: Lexer::new(text, Loc(0)),
            symbols: Symbols::default(),
            diagnostics: Vec::new(),
        };
        cursor.next_statement();
        cursor
    }

    /// Moves to the first token of the next statement, which may be empty.
    pub fn next_statement(&mut self) {
        self.tokens.clear();
        self.index = 0;
        self.lexer.statement(&mut self.tokens, MAX_TOKENS);
        if self.tokens.len() > MAX_TOKENS {
            self.drop_long_statement();
        }
    }

    #[cold]
    fn drop_long_statement(&mut self) {
        let token = self.tokens[MAX_TOKENS];
        if !token.is(TokenKind::EndOfStatement) {
            let why = format!("the statement has more than {MAX_TOKENS} tokens");
            self.report(Error::new(self.tokens[0].loc, why));
            self.tokens = vec![self.lexer.comment_from(token.loc)];
        }
    }

    /// Replaces the current token and those after it by the tokens of the text from `loc` on.
    pub(crate) fn restart_at(&mut self, loc: Loc) {
        self.lexer.seek(loc);
        self.next_statement();
    }

    /// Whether the text has ended, with no statement before its end.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.tokens.len() == 1 && self.tokens[0].text.is_empty()
    }

    pub(crate) fn tokens(&self) -> &[Token<'a>] {
        &self.tokens
    }

    /// The current token and those after it.
    #[inline]
    pub(crate) fn remaining(&self) -> &[Token<'a>] {
        &self.tokens[self.index..]
    }

    /// Takes so many tokens, which must not include the end of the statement.
    #[inline]
    pub(crate) fn skip(&mut self, count: usize) {
        self.index += count;
    }

    #[inline]
    pub fn token(&self) -> Token<'a> {
        self.tokens[self.index]
    }

    /// The token `distance` places after the current one.
    #[inline]
    pub fn peek(&self, distance: usize) -> Token<'a> {
        self.tokens[(self.index + distance).min(self.tokens.len() - 1)]
    }

    /// The last token taken, or the first of the statement if none was.
    #[inline]
    pub fn previous(&self) -> Token<'a> {
        self.tokens[self.index.saturating_sub(1)]
    }

    #[inline]
    pub fn kind(&self) -> TokenKind {
        self.token().kind
    }

    #[inline]
    pub fn loc(&self) -> Loc {
        self.token().loc
    }

    #[inline]
    pub fn at(&self, kind: TokenKind) -> bool {
        self.kind() == kind
    }

    #[inline]
    pub fn at_identifier(&self, name: &str) -> bool {
        self.token().is_identifier(name)
    }

    #[inline]
    pub fn at_end(&self) -> bool {
        self.at(TokenKind::EndOfStatement)
    }

    /// Takes the statement's tokens through the next malformed one, and gives its place and fault.
    pub(crate) fn take_up_to_malformed_token(&mut self) -> Option<(Loc, &'static str)> {
        let (rest, end) = (&self.tokens[self.index..], self.tokens.len() - 1);
        let distance = rest.iter().position(|token| token.is(TokenKind::Error));
        self.index = distance.map_or(end, |distance| self.index + distance);
        let token = self.bump();
        Some((token.loc, token.problem()?))
    }

    /// Takes the current token.
    #[inline]
    pub fn bump(&mut self) -> Token<'a> {
        let token = self.token();
        self.index += usize::from(!token.is(TokenKind::EndOfStatement));
        token
    }

    /// Takes the current token if it is of this kind.
    #[inline]
    pub fn eat(&mut self, kind: TokenKind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    /// Takes the current token if it is this identifier.
    #[inline]
    pub fn eat_identifier(&mut self, name: &str) -> bool {
        let found = self.at_identifier(name);
        if found {
            self.bump();
        }
        found
    }

    /// Takes a token of this kind, or fails at the current token.
    #[inline]
    pub fn expect(&mut self, kind: TokenKind, message: impl Into<ErrorKind>) -> Result<Token<'a>> {
        if self.at(kind) { Ok(self.bump()) } else { Err(self.error(message)) }
    }

    /// Takes a symbol's name: an identifier, a string, or `$` or `@` joined to a word or number.
    pub fn eat_name(&mut self) -> Option<&'a [u8]> {
        let (first, second) = (self.token(), self.peek(1));
        match (first.kind, second.kind) {
            (TokenKind::Identifier | TokenKind::String, _) => Some(self.bump().unquoted()),
            (TokenKind::Dollar | TokenKind::At, TokenKind::Identifier | TokenKind::Integer)
                if first.end() == second.loc =>
            {
                self.index += 2;
                Some(self.lexer.text_between(first.loc, second.end()))
            }
            _ => None,
        }
    }

    /// Takes every remaining token, and gives their text.
    pub fn take_rest(&mut self) -> &'a [u8] {
        let start = self.loc();
        self.index = self.tokens.len() - 1;
        self.lexer.text_between(start, self.loc())
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark(self.index)
    }

    #[inline]
    pub fn rewind(&mut self, mark: Mark) {
        self.index = mark.0;
    }

    /// An error at the current token.
    pub fn error(&self, message: impl Into<ErrorKind>) -> Error {
        Error::new(self.loc(), message)
    }

    /// Records an error and goes on. It is shown before one that the statement returns.
    pub fn report(&mut self, error: Error) {
        self.diagnostics.push((Severity::Error, error));
    }

    pub fn warn(&mut self, loc: Loc, message: impl Into<ErrorKind>) {
        self.diagnostics.push((Severity::Warning, Error::new(loc, message)));
    }

    /// Declares that the statement is not treated as LLVM treats it, for this `departure` of
    /// `isa/releases.isa`.
    pub fn depart(&mut self, loc: Loc, departure: Feature) {
        self.note(loc, ErrorKind::Departure(Departure(departure)));
    }

    /// Takes back the statement's departures, since LLVM refuses it too.
    pub fn withdraw_departures(&mut self) {
        self.diagnostics.retain(|(_, note)| !matches!(note.kind, ErrorKind::Departure(_)));
    }

    pub fn note(&mut self, loc: Loc, message: impl Into<ErrorKind>) {
        self.diagnostics.push((Severity::Note, Error::new(loc, message)));
    }
}
