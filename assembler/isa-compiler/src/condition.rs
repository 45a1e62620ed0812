//! The syntax of conditions, such as those in `gfx9?!lds|$a:wide?word`.

use crate::source::{self, Statement};

/// Splits `a?b?word` into the conditions `a` and `b`, and `word`. `?word` is short for `word?word`.
pub fn split(word: &str) -> (impl Iterator<Item = &str>, &str) {
    let (conditions, word) = match word.rsplit_once('?') {
        Some(("", word)) => (word, word),
        Some(split) => split,
        None => ("", word),
    };
    (conditions.split_terminator('?'), word)
}

/// The alternatives of `a|!b`, each with the answer that satisfies it.
pub fn alternatives(condition: &str) -> impl Iterator<Item = (Test<'_>, bool)> {
    condition.split('|').map(|text| match text.strip_prefix('!') {
        Some(opposite) => (Test::read(opposite), false),
        None => (Test::read(text), true),
    })
}

/// The conditions of `predicate NAME a and b or c`, as the groups `[a, b]` and `[c]`. `None` if a
/// condition, or the word between two, is missing.
pub fn groups<'a>(predicate: &Statement<'a>) -> Option<Vec<Vec<&'a str>>> {
    let mut words = predicate.words(2);
    let mut groups = vec![vec![words.next()?]];
    while let Some(joint) = words.next() {
        match joint {
            "and" => groups.last_mut()?.push(words.next()?),
            "or" => groups.push(vec![words.next()?]),
            _ => return None,
        }
    }
    Some(groups)
}

/// One question about the form being expanded.
#[derive(Debug, PartialEq)]
pub enum Test<'a> {
    /// `gfx8..gfx9`
    Generations(&'a str),
    /// A tag, or a predicate with its arguments.
    Name(&'a str, Vec<&'a str>),
    /// `$a`, and what is asked of that argument.
    Argument(&'a str, Question<'a>),
}

#[derive(Debug, PartialEq)]
pub enum Question<'a> {
    /// `$a`
    IsGiven,
    /// `$a=f16`
    Equals(&'a str),
    /// `$a:5`
    Includes(u32),
    /// `$a:float`
    IsType(&'a str),
}

impl<'a> Test<'a> {
    fn read(text: &'a str) -> Self {
        if let Some(text) = text.strip_prefix('$') {
            let (parameter, rest) = text.split_at(text.find([':', '=']).unwrap_or(text.len()));
            let question = match rest.split_at_checked(1) {
                None => Question::IsGiven,
                Some(("=", value)) => Question::Equals(value),
                Some((_, kind)) => kind.parse().map_or(Question::IsType(kind), Question::Includes),
            };
            Self::Argument(parameter, question)
        } else if text.starts_with("gfx") || text.starts_with("..") {
            Self::Generations(text)
        } else {
            let (name, arguments) = source::call(text);
            Self::Name(name, arguments)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_follows_its_conditions() {
        let parts = |word| {
            let (conditions, word) = split(word);
            (conditions.collect::<Vec<_>>(), word)
        };
        assert_eq!(parts("a?b|c?word"), (vec!["a", "b|c"], "word"));
        assert_eq!(parts("?clamp"), (vec!["clamp"], "clamp"));
        assert_eq!(parts("clamp"), (vec![], "clamp"));
    }

    #[test]
    fn each_alternative_is_a_test() {
        let expected = [
            (Test::Generations("..gfx7"), false),
            (Test::Name("p", vec!["$a"]), true),
            (Test::Argument("a", Question::IsType("16-bit")), true),
            (Test::Argument("a", Question::Includes(16)), true),
        ];
        assert!(alternatives("!..gfx7|p($a)|$a:16-bit|$a:16").eq(expected));
    }
}
