//! The body of a macro or repetition, with its holes found once.

use std::borrow::Cow;

/// The text of an argument, or `None` if it is left out. `""` is an argument with no text.
pub type Argument<'a> = Option<Cow<'a, [u8]>>;

#[derive(Default)]
pub struct Parameter<'a> {
    pub name: &'a [u8],
    pub default: Argument<'a>,
    pub is_required: bool,
    /// Whether it takes the rest of the statement.
    pub is_variadic: bool,
}

enum Hole {
    Argument(usize),
    /// `\@`: how many macros have been called.
    Calls,
    /// `\+`: how many times this body has been expanded.
    Uses,
    /// `\()`, which only separates.
    Nothing,
}

pub struct Template<'a> {
    /// Each hole, after the text that leads to it.
    parts: Vec<(&'a [u8], Hole)>,
}

/// What fills the holes in one expansion.
pub struct Substitutions<'a, T> {
    pub arguments: &'a [T],
    /// `None` where `\@` stays as it is.
    pub calls: Option<usize>,
    pub uses: usize,
}

fn word_length(text: &[u8]) -> usize {
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
    text.iter().take_while(is_part).count()
}

impl<'a> Template<'a> {
    /// In the alternate syntax a parameter needs no backslash, and `&` may end it.
    pub fn new(body: &'a [u8], parameters: &[Parameter], is_alternate: bool) -> Self {
        let parameter_at = |start: usize| {
            let end = start + word_length(&body[start..]);
            let found = parameters.iter().position(|it| it.name == &body[start..end]);
            let joins = is_alternate && found.is_some() && body.get(end) == Some(&b'&');
            (found.map(Hole::Argument), end + usize::from(joins))
        };
        let (mut parts, mut copied, mut index) = (Vec::new(), 0, 0);
        while index < body.len() {
            let (hole, end) = match body[index..] {
                [b'\\', b'@', ..] => (Some(Hole::Calls), index + 2),
                [b'\\', b'+', ..] => (Some(Hole::Uses), index + 2),
                [b'\\', b'(', b')', ..] => (Some(Hole::Nothing), index + 3),
                [b'\\', ..] => parameter_at(index + 1),
                _ if is_alternate => parameter_at(index),
                _ => (
                    None,
                    memchr::memchr(b'\\', &body[index..]).map_or(body.len(), |at| index + at),
                ),
            };
            if let Some(hole) = hole {
                parts.push((&body[copied..index], hole));
                copied = end;
            }
            index = end.max(index + 1);
        }
        parts.push((&body[copied..], Hole::Nothing));
        Self { parts }
    }

    pub fn uses_arguments(&self) -> bool {
        self.parts.iter().any(|(_, hole)| matches!(hole, Hole::Argument(_)))
    }

    /// How much work an expansion is, if it writes nothing.
    pub fn holes(&self) -> usize {
        self.parts.len()
    }

    /// Adds the expansion to `out`, and gives up once that is longer than `limit`.
    pub fn expand(
        &self,
        values: &Substitutions<impl AsRef<[u8]>>,
        out: &mut Vec<u8>,
        limit: usize,
    ) {
        let mut digits = itoa::Buffer::new();
        for (text, hole) in &self.parts {
            out.extend_from_slice(text);
            out.extend_from_slice(match (hole, values.calls) {
                (Hole::Argument(index), _) => values.arguments[*index].as_ref(),
                (Hole::Calls, Some(calls)) => digits.format(calls).as_bytes(),
                (Hole::Calls, None) => b"\\@",
                (Hole::Uses, _) => digits.format(values.uses).as_bytes(),
                (Hole::Nothing, _) => b"",
            });
            if out.len() > limit {
                return;
            }
        }
    }
}
