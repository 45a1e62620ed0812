//! Splits a RUN line into words and operators, by the rules of lit's internal shell.

use super::Word;

/// [`shield`] moves characters here, into Unicode's last private plane.
const SHIELD: u32 = 0x10_0000;

/// Hides `text` from later substitutions and from the lexer, which restores it.
///
/// Quoting would not do: a path is substituted both inside and outside quotes.
pub fn shield(text: &str) -> String {
    let hide = |c: char| char::from_u32(SHIELD + u32::from(c)).filter(|_| is_special(c));
    text.chars().map(|c| hide(c).unwrap_or(c)).collect()
}

/// Undoes [`shield`].
pub fn unshield(text: &str) -> String {
    text.chars().map(|c| reveal(c).unwrap_or(c)).collect()
}

fn reveal(c: char) -> Option<char> {
    char::from_u32(u32::from(c).checked_sub(SHIELD)?).filter(|&c| is_special(c))
}

fn is_special(c: char) -> bool {
    ends_word(c) || is_wildcard(c) || matches!(c, '\'' | '"' | '\\' | '%' | '$' | '`' | '(' | ')')
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || matches!(c, '|' | '&' | ';' | '<' | '>')
}

fn is_wildcard(c: char) -> bool {
    matches!(c, '*' | '?' | '[' | ']')
}

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Word(Word),
    /// `|`, `||`, `&&`, `&` or `;`.
    Control(&'static str),
    Redirect(String),
    /// A word that this quote opens and nothing closes.
    Unclosed(char),
}

pub struct Lexer<'a>(&'a str);

impl<'a> Lexer<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line)
    }

    fn take_any(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        let found = choices.iter().find(|choice| self.0.starts_with(**choice))?;
        self.0 = &self.0[found.len()..];
        Some(found)
    }

    fn take_if(&mut self, accept: impl Fn(char) -> bool) -> Option<char> {
        let c = self.0.chars().next().filter(|&c| accept(c))?;
        self.0 = &self.0[c.len_utf8()..];
        Some(c)
    }

    fn redirect(&mut self) -> Option<String> {
        if let Some(both) = self.take_any(&["&>"]) {
            return Some(both.to_owned());
        }
        let mut rest = Self(self.0.trim_start_matches(|c: char| c.is_ascii_digit()));
        let descriptor = &self.0[..self.0.len() - rest.0.len()];
        let operator = rest.take_any(&[">>", ">&", ">", "<<", "<&", "<"])?;
        *self = rest;
        Some(format!("{descriptor}{operator}"))
    }

    fn word(&mut self) -> Token {
        let plain = self.0.bytes().take_while(|&byte| byte.is_ascii() && !is_special(byte.into()));
        let (start, rest) = self.0.split_at(plain.count());
        let mut word = WordBuilder { text: start.to_owned(), wildcards: Vec::new() };
        self.0 = rest;
        // lit keeps a backslash that begins a word, and tests rely on it.
        word.extend(self.take_if(|c| c == '\\' && start.is_empty()));
        while let Some(c) = self.take_if(|c| !ends_word(c)) {
            match c {
                '\'' | '"' if self.quoted(c, &mut word) => {}
                '\'' | '"' => return Token::Unclosed(c),
                '\\' => word.extend(self.take_if(|_| true)),
                _ => word.push_unquoted(c),
            }
        }
        Token::Word(word.finish())
    }

    /// Returns whether the quote is closed.
    fn quoted(&mut self, quote: char, word: &mut WordBuilder) -> bool {
        while let Some(c) = self.take_if(|_| true) {
            if c == quote {
                return true;
            }
            let escapes = c == '\\' && quote == '"';
            let escaped = self.take_if(|next| escapes && "\"\\$".contains(next));
            word.extend(escaped.or(Some(c)));
        }
        false
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.0 = self.0.trim_start();
        if self.0.is_empty() {
            None
        } else if let Some(operator) = self.redirect() {
            Some(Token::Redirect(operator))
        } else if let Some(operator) = self.take_any(&["||", "|", "&&", "&", ";"]) {
            Some(Token::Control(operator))
        } else {
            Some(self.word())
        }
    }
}

struct WordBuilder {
    text: String,
    /// Where the characters that a glob would interpret stand in `text`.
    wildcards: Vec<usize>,
}

impl WordBuilder {
    fn extend(&mut self, quoted: Option<char>) {
        self.text.extend(quoted.map(|c| reveal(c).unwrap_or(c)));
    }

    fn push_unquoted(&mut self, c: char) {
        if is_wildcard(c) {
            self.wildcards.push(self.text.len());
        }
        self.extend(Some(c));
    }

    fn finish(self) -> Word {
        let Self { text, wildcards } = self;
        let is_glob = wildcards.iter().any(|&at| text[at..].starts_with(['*', '?']));
        let glob = is_glob.then(|| {
            let mut pattern = String::new();
            let mut done = 0;
            for at in wildcards {
                pattern += &glob::Pattern::escape(&text[done..at]);
                pattern += &text[at..=at];
                done = at + 1;
            }
            pattern + &glob::Pattern::escape(&text[done..])
        });
        Word { text, glob }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn words(line: &str) -> Vec<String> {
        let text = |token| match token {
            Token::Word(word) => word.text,
            Token::Control(operator) => format!("<{operator}>"),
            Token::Redirect(operator) => format!("({operator})"),
            Token::Unclosed(quote) => format!("unclosed {quote}"),
        };
        Lexer::new(line).map(text).collect()
    }

    #[test]
    fn operators_need_no_spaces() {
        let expected = ["a", "<|>", "b2", "(>)", "c", "(2>&)", "1", "<&&>", "d"];
        assert_eq!(words("a|b2>c 2>&1&&d"), expected);
    }

    #[test]
    fn quotes_and_escapes_follow_lit() {
        assert_eq!(words(r#"a' 'b "c\"\n\$" '\' """#), ["a b", r#"c"\n$"#, r"\", ""]);
        assert_eq!(words(r"a\ b \c 'open"), ["a b", r"\c", "unclosed '"]);
    }

    #[test]
    fn only_unquoted_wildcards_glob() {
        let glob = |line| match Lexer::new(line).next() {
            Some(Token::Word(word)) => word.glob,
            other => panic!("{other:?}"),
        };
        assert_eq!(glob("'*'.s"), None);
        assert_eq!(glob("a[1]"), None);
        assert_eq!(glob("'?'/[ab]*.s").as_deref(), Some("[?]/[ab]*.s"));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn shielded_text_is_one_word_in_any_quotes(text in "[ -~é\u{a0}]{1,12}") {
            for quote in ["", "'", "\""] {
                let line = format!("{quote}{}{quote}", shield(&text));
                let tokens: Vec<_> = Lexer::new(&line).collect();
                prop_assert_eq!(tokens, [Token::Word(Word::plain(&text))]);
            }
        }
    }
}
