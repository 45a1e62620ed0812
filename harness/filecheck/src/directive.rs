//! Directives and their heads.
//!
//! The *head* is the part before the pattern: prefix, suffix, modifiers and colon, as in
//! `GFX9-NEXT{LITERAL}:`.

use std::ops::Range;

use foldhash::HashMap;

use crate::cursor::Cursor;
use crate::error::{Diagnostic, Parsed, show};
use crate::options::Options;
use crate::simd::find;

/// What a directive's suffix asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Next,
    Same,
    Not,
    Dag,
    Label,
    Empty,
    /// Two or more matches: `-COUNT-1` is [`Kind::Plain`].
    Count(u32),
}

impl Kind {
    /// The kinds whose suffix is only a word.
    pub const WORDS: [Self; 6] =
        [Self::Next, Self::Same, Self::Not, Self::Dag, Self::Label, Self::Empty];

    /// The suffix with its hyphen, and without a count.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Next => "-NEXT",
            Self::Same => "-SAME",
            Self::Not => "-NOT",
            Self::Dag => "-DAG",
            Self::Label => "-LABEL",
            Self::Empty => "-EMPTY",
            Self::Count(_) => "-COUNT",
        }
    }

    /// How many line ends must lie between the previous match and this one.
    pub(crate) fn line_distance(self) -> Option<usize> {
        match self {
            Self::Same => Some(0),
            Self::Next | Self::Empty => Some(1),
            _ => None,
        }
    }
}

/// One enabled directive.
#[derive(Clone, Debug)]
pub struct Check<'a> {
    /// The line in the check file, counted from 1. It is 0 for an `--implicit-check-not`.
    pub line: usize,
    pub prefix: &'a str,
    pub kind: Kind,
    /// The text after the colon, trimmed, with runs of blanks squeezed unless whitespace is strict.
    pub pattern: &'a [u8],
    /// Whether the directive has the `{LITERAL}` modifier.
    pub is_literal: bool,
    /// The pattern's place in the list of all parsed pieces. It is empty for plain text.
    pub(crate) pieces: Range<u32>,
}

/// What a head means, given the check and comment prefixes of a run.
#[derive(Clone, Copy)]
pub(crate) enum Head<'a> {
    Comment,
    Check { prefix: &'a str, kind: Kind, is_literal: bool },
}

/// Returns the head that begins with `word`, if some choice of prefix would make it one.
#[inline(always)]
pub(crate) fn head_at(text: &[u8], word: Range<usize>) -> Option<&[u8]> {
    if text.get(word.end) == Some(&b':') {
        return Some(&text[word.start..word.end + 1]);
    }
    unusual_head_at(text, word)
}

#[inline(never)]
fn unusual_head_at(text: &[u8], word: Range<usize>) -> Option<&[u8]> {
    let mut after = Cursor::new(&text[word.end..]);
    let end = if eat_modifiers(&mut after) {
        text.len() - after.rest.len()
    } else {
        // A malformed count is an error even without a colon.
        find(&text[word.clone()], b"COUNT-")?;
        word.end + usize::from(text.get(word.end) == Some(&b'{'))
    };
    Some(&text[word.start..end])
}

fn eat_modifiers(cursor: &mut Cursor<'_>) -> bool {
    let mut separator = "{";
    while cursor.eat(separator) {
        if !cursor.skip_blanks().eat("LITERAL") {
            return false;
        }
        if cursor.skip_blanks().eat("}:") {
            return true;
        }
        separator = ",";
    }
    false
}

impl<'a> Head<'a> {
    /// Reads `head` by the longest prefix that it starts with.
    pub fn parse(head: &'a [u8], prefixes: &Prefixes<'a>) -> Parsed<'a, Option<Self>> {
        let Some((prefix, role)) = prefixes.longest_in(head) else {
            return Ok(None);
        };
        let mut cursor = Cursor::new(&head[prefix.len()..]);
        if role == Role::Comment {
            return Ok(cursor.sees(":").then_some(Self::Comment));
        }
        let is_misspelled = cursor.sees("_");
        let kind = if cursor.eat("-") || cursor.eat("_") {
            parse_suffix(&mut cursor, prefix)
        } else {
            Ok(Some(Kind::Plain))
        };
        let is_literal = cursor.sees("{");
        let is_complete = cursor.eat(":") || eat_modifiers(&mut cursor);
        let misspelled = |end: &[u8]| {
            let written = show(&head[..head.len() - end.len()]);
            Diagnostic::new(head, format!("misspelled directive '{written}'"))
        };
        match kind {
            Err(error) if is_misspelled => Err(misspelled(error.at)),
            Err(error) => Err(error),
            Ok(Some(_)) if is_complete && is_misspelled => Err(misspelled(cursor.rest)),
            Ok(Some(kind)) if is_complete => Ok(Some(Self::Check { prefix, kind, is_literal })),
            Ok(_) => Ok(None),
        }
    }
}

/// The check and comment prefixes of some options, indexed so that thousands of them cost no more
/// for each directive than a few.
pub struct Prefixes<'a> {
    roles: HashMap<&'a [u8], (&'a str, Role)>,
    /// Each length that a prefix has, longest first.
    lengths: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Check,
    Comment,
}

impl<'a> Prefixes<'a> {
    pub fn new(options: &'a Options) -> Self {
        let entry = |role| move |prefix: &'a String| (prefix.as_bytes(), (prefix.as_str(), role));
        let checks = options.check_prefixes.iter().map(entry(Role::Check));
        let comments = options.comment_prefixes.iter().map(entry(Role::Comment));
        let mut lengths: Vec<_> = options.prefixes().map(str::len).collect();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        lengths.dedup();
        Self { roles: checks.chain(comments).collect(), lengths }
    }

    /// Whether `head`, such as `GFX9-NEXT:`, is a check, a comment or an error, and not just text.
    pub fn recognize(&self, head: &str) -> bool {
        !matches!(Head::parse(head.as_bytes(), self), Ok(None))
    }

    fn longest_in(&self, head: &[u8]) -> Option<(&'a str, Role)> {
        self.lengths.iter().find_map(|&length| self.roles.get(head.get(..length)?).copied())
    }
}

fn parse_suffix<'a>(cursor: &mut Cursor<'a>, prefix: &str) -> Parsed<'a, Option<Kind>> {
    if cursor.eat("COUNT-") {
        let mut number = *cursor;
        let is_negative = number.eat("-");
        let digits = number.take_while(|byte| byte.is_ascii_digit());
        if !digits.is_empty() {
            *cursor = number;
        }
        let is_ended = !is_negative && matches!(cursor.peek(), Some(b':' | b'{'));
        return match Cursor::new(digits).number() {
            Some(1) if is_ended => Ok(Some(Kind::Plain)),
            Some(count @ 2..=0x7fff_ffff) if is_ended => Ok(Some(Kind::Count(count))),
            _ => cursor.fail(format!("invalid count in -COUNT specification on prefix '{prefix}'")),
        };
    }
    let is_not_with =
        |word| cursor.sees(&format!("{word}-NOT:")) || cursor.sees(&format!("NOT-{word}:"));
    if cursor.rest.contains(&b'-') && ["DAG", "NEXT", "SAME", "EMPTY"].into_iter().any(is_not_with)
    {
        return cursor.fail(format!("unsupported -NOT combo on prefix '{prefix}'"));
    }
    Ok(Kind::WORDS.into_iter().find(|kind| cursor.eat(&kind.suffix()[1..])))
}
