//! Conditions and parameters: which words of a line hold, and what they say.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::condition::{self, Question, Test};
use crate::description::{Description, Template};
use crate::machine::has;
use crate::source::{self, Place, Result};
use crate::types::{self, Type};

pub type Tags = BTreeSet<String>;

/// A word without its conditions and with its parameters replaced, or the condition that failed.
pub type Resolved<'w> = std::result::Result<Cow<'w, str>, &'w str>;

/// The generation being expanded, and the arguments of the template being read.
#[derive(Clone)]
pub struct Scope<'a> {
    description: &'a Description<'a>,
    pub generation: usize,
    arguments: Vec<(&'a str, String)>,
    depth: usize,
}

impl<'a> Scope<'a> {
    const MAX_DEPTH: usize = 32;

    pub fn new(description: &'a Description<'a>, generation: usize) -> Self {
        Self { description, generation, arguments: Vec::new(), depth: 0 }
    }

    /// The scope inside a template. Arguments left out are empty.
    pub fn enter(&self, template: &Template<'a>, arguments: &[&str], place: Place) -> Result<Self> {
        let name = template.statement.name()?;
        if arguments.len() > template.parameters.len() {
            return Err(place.error(format!("too many arguments for `{name}`")));
        }
        if self.depth == Self::MAX_DEPTH {
            return Err(place.error(format!("`{name}` uses itself")));
        }
        let values =
            arguments.iter().map(|text| text.to_string()).chain(std::iter::repeat(String::new()));
        Ok(Self {
            arguments: template.parameters.iter().copied().zip(values).collect(),
            depth: self.depth + 1,
            ..*self
        })
    }

    pub fn resolve<'w>(&self, word: &'w str, tags: &Tags, place: Place) -> Result<Resolved<'w>> {
        let (conditions, word) = condition::split(word);
        match self.first_failure(conditions, tags, place)? {
            Some(condition) => Ok(Err(condition)),
            None => self.substitute(word, place).map(Ok),
        }
    }

    fn first_failure<'w>(
        &self,
        conditions: impl IntoIterator<Item = &'w str>,
        tags: &Tags,
        place: Place,
    ) -> Result<Option<&'w str>> {
        for condition in conditions {
            if !self.holds(condition, tags, place)? {
                return Ok(Some(condition));
            }
        }
        Ok(None)
    }

    fn holds(&self, condition: &str, tags: &Tags, place: Place) -> Result<bool> {
        for (test, wanted) in condition::alternatives(condition) {
            if self.answer(test, tags, place)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn answer(&self, test: Test, tags: &Tags, place: Place) -> Result<bool> {
        Ok(match test {
            Test::Generations(range) => {
                has(self.description.machine.generations_in(range, place)?, self.generation)
            }
            Test::Name(name, arguments) => match self.description.predicates.get(name) {
                Some(predicate) => self.meets(predicate, &arguments, tags, place)?,
                None => tags.contains(name),
            },
            Test::Argument(parameter, question) => {
                let argument = self.argument(parameter, place)?;
                match question {
                    Question::IsGiven => !argument.is_empty(),
                    Question::Equals(text) => argument == text,
                    Question::IsType(kind) => {
                        types::kind(kind).is_some_and(|test| Type::find(argument).is_some_and(test))
                    }
                    Question::Includes(number) => {
                        let (first, last) = self.range(parameter, place)?;
                        (first..=last).contains(&number)
                    }
                }
            }
        })
    }

    fn meets(
        &self,
        predicate: &Template<'a>,
        arguments: &[&str],
        tags: &Tags,
        place: Place,
    ) -> Result<bool> {
        let arguments = arguments.iter().map(|argument| self.substitute(argument, place));
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        let arguments: Vec<&str> = arguments.iter().map(AsRef::as_ref).collect();
        let scope = self.enter(predicate, &arguments, place)?;
        for group in condition::groups(&predicate.statement).unwrap_or_default() {
            if scope.first_failure(group, tags, predicate.statement.place())?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn argument(&self, parameter: &str, place: Place) -> Result<&str> {
        let found = self.arguments.iter().find(|(name, _)| *name == parameter);
        let found = found.map(|(_, value)| value.as_str());
        found.ok_or_else(|| place.error(format!("no parameter is named `{parameter}`")))
    }

    /// An argument that is a number, or a range such as `2-9`.
    fn range(&self, parameter: &str, place: Place) -> Result<(u32, u32)> {
        let text = self.argument(parameter, place)?;
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Ok((place.number(first)?, place.number(last)?))
    }

    /// Works out `count+1` or `count-4`. A range moves as a whole, and is cut off at 1.
    fn moved_range(&self, sum: &str, place: Place) -> Result<String> {
        let (parameter, step) = sum.split_at(sum.find(['+', '-']).unwrap_or(sum.len()));
        let Ok(step) = step.parse() else {
            return Err(place.error(format!("expected `NAME+N` or `NAME-N`, found `{sum}`")));
        };
        let (first, last) = self.range(parameter, place)?;
        let [first, last] = [first, last].map(|end| end.saturating_add_signed(step).max(1));
        Ok(format!("{first}-{last}"))
    }

    fn substitute<'w>(&self, word: &'w str, place: Place) -> Result<Cow<'w, str>> {
        let Some((before, rest)) = word.split_once('$') else {
            return Ok(word.into());
        };
        if let Some((sum, rest)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            let value = self.moved_range(sum, place)?;
            return Ok(format!("{before}{value}{}", self.substitute(rest, place)?).into());
        }
        let (parameter, rest) = source::split_parameter(rest);
        let value = self.argument(parameter, place)?;
        Ok(format!("{before}{value}{}", self.substitute(rest, place)?).into())
    }
}
