//! Patterns as lists of pieces: text, `{{regexes}}` and `[[blocks]]`.

mod parse;

use std::collections::BTreeSet;

use crate::directive::Check;
use crate::error::Diagnostic;
use crate::number_format::Format;
use crate::numeric::Expression;
use crate::options::Options;
use crate::regex::{Compiled, Dialect, Fragments};
use crate::variables::{Value, Values, Variable, Variables};

pub(crate) enum Piece<'a> {
    Text(&'a [u8]),
    /// An index into the [`Fragments`].
    Regex(usize),
    /// Starts a group, which counts towards the numbers of backreferences.
    Open,
    /// Ends a group, which may define a variable.
    Close(Option<Definition<'a>>),
    /// A use of a string variable that the same pattern defines, with the number of that group.
    Backreference(usize),
    Substitution(Substitution<'a>),
}

impl Piece<'_> {
    /// Whether this uses a variable or defines a string variable, which a `-LABEL` check may not.
    /// FileCheck does let a label define a numeric variable.
    pub fn is_variable(&self) -> bool {
        matches!(self, Self::Substitution(_) | Self::Close(Some(Definition { format: None, .. })))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Definition<'a> {
    pub variable: Variable<'a>,
    /// `None` for a string.
    pub format: Option<Format>,
}

/// A block that stands for text known before the search.
pub(crate) enum Substitution<'a> {
    String(Variable<'a>),
    /// `[[@LINE-1]]`, which most checks of diagnostics have, with its value.
    Line(&'a [u8], usize),
    Number(Box<Expression<'a>>, Format),
}

impl<'a> Substitution<'a> {
    pub fn text(&self) -> &'a [u8] {
        match self {
            Self::String(variable) => variable.name,
            Self::Line(text, _) => text,
            Self::Number(expression, _) => expression.text,
        }
    }

    /// Appends the value to `output`, or the reasons why there is none to `errors`.
    pub fn write(&self, values: &Values, output: &mut Vec<u8>, errors: &mut Vec<Diagnostic<'a>>) {
        match self {
            Self::String(variable) => match values.get(*variable) {
                Some(Value::String(text)) => output.extend_from_slice(text),
                _ => errors.push(variable.undefined()),
            },
            Self::Line(_, line) => {
                output.extend_from_slice(itoa::Buffer::new().format(*line).as_bytes())
            }
            Self::Number(expression, format) => {
                match expression.evaluate(values, errors).map(|value| format.write(&value)) {
                    Some(Some(digits)) => output.extend_from_slice(digits.as_bytes()),
                    Some(None) => errors.push(expression.overflow()),
                    None => {}
                }
            }
        }
    }
}

/// The pieces of all of a run's patterns, and what they refer to.
pub(crate) struct Patterns<'a> {
    options: &'a Options,
    pieces: Vec<Piece<'a>>,
    pub fragments: Fragments,
    pub variables: Variables,
}

impl<'a> Patterns<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            pieces: Vec::new(),
            fragments: Fragments::new(Dialect {
                release: options.llvm,
                ignore_case: options.ignore_case,
            }),
            variables: Variables::default(),
        }
    }

    pub fn pieces(&self, check: &Check<'_>) -> &[Piece<'a>] {
        &self.pieces[check.pieces.start as usize..check.pieces.end as usize]
    }

    /// Compiles those of the pattern's regexes that are not kept compiled.
    pub fn recompile(&self, check: &Check<'_>) -> Vec<Compiled> {
        if self.fragments.are_all_kept() {
            return Vec::new();
        }
        let regexes = self.pieces(check).iter().filter_map(|piece| match piece {
            Piece::Regex(index) => self.fragments.recompile(*index),
            _ => None,
        });
        regexes.collect()
    }

    /// The variables that the pattern defines: strings, then numbers, each sorted by name.
    pub fn defined_names(&self, check: &Check<'_>) -> impl Iterator<Item = &'a [u8]> {
        let definitions = self.pieces(check).iter().filter_map(|piece| match piece {
            Piece::Close(Some(Definition { variable, format })) => {
                Some((format.is_some(), variable.name))
            }
            _ => None,
        });
        definitions.collect::<BTreeSet<_>>().into_iter().map(|(_, name)| name)
    }

    /// The pattern as one regex, without its substitutions. FileCheck looks for input that
    /// resembles this text when it suggests a possible intended match.
    pub fn example(&self, check: &Check<'_>) -> Vec<u8> {
        if check.pieces.is_empty() {
            return check.pattern.to_vec();
        }
        let mut regex = Vec::new();
        for piece in self.pieces(check) {
            match piece {
                Piece::Text(text) => {
                    for byte in *text {
                        regex.extend(b"()^$|*+?.[]\\{}".contains(byte).then_some(b'\\'));
                        regex.push(*byte);
                    }
                }
                Piece::Regex(index) => regex.extend(&self.fragments.get(*index).text),
                Piece::Open => regex.push(b'('),
                Piece::Close(_) => regex.push(b')'),
                Piece::Backreference(group @ ..9) => {
                    regex.extend(format!("\\{}", group + 1).bytes())
                }
                Piece::Backreference(group) => {
                    regex.extend(format!("\\g{{{}}}", group + 1).bytes())
                }
                Piece::Substitution(_) => {}
            }
        }
        regex
    }
}
