//! Conditions and parameters: which words of a line hold, and what they say.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::description::Template;
use crate::machine::Machine;
use crate::operand::type_tags;
use crate::source::{Place, Result};

pub type Tags = BTreeSet<String>;

/// Splits `a?b?word` into `a?b` and `word`. `?word` is short for `word?word`.
pub fn split_conditions(word: &str) -> (&str, &str) {
    match word.rsplit_once('?') {
        Some(("", word)) => (word, word),
        Some(split) => split,
        None => ("", word),
    }
}

/// The generation being expanded, and the arguments of the template being read.
#[derive(Clone)]
pub struct Scope<'a> {
    machine: &'a Machine<'a>,
    pub generation: usize,
    arguments: Vec<(&'a str, String)>,
    depth: usize,
}

impl<'a> Scope<'a> {
    const MAX_DEPTH: usize = 16;

    pub fn new(machine: &'a Machine<'a>, generation: usize) -> Self {
        Self { machine, generation, arguments: Vec::new(), depth: 0 }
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

    /// The word without its conditions and with its parameters replaced, if the conditions hold.
    pub fn resolve<'w>(
        &self,
        word: &'w str,
        tags: &Tags,
        place: Place,
    ) -> Result<Option<Cow<'w, str>>> {
        let (conditions, word) = split_conditions(word);
        for condition in conditions.split_terminator('?') {
            let mut holds = false;
            for alternative in condition.split('|') {
                holds |= self.holds(alternative, tags, place)?;
            }
            if !holds {
                return Ok(None);
            }
        }
        self.substitute(word, place).map(Some)
    }

    fn holds(&self, condition: &str, tags: &Tags, place: Place) -> Result<bool> {
        if let Some(opposite) = condition.strip_prefix('!') {
            return Ok(!self.holds(opposite, tags, place)?);
        }
        if let Some(parameter) = condition.strip_prefix('$') {
            if let Some((parameter, tag)) = parameter.split_once(':') {
                let Ok(number) = tag.parse() else {
                    return Ok(type_tags(self.argument(parameter, place)?).contains(tag));
                };
                let (first, last) = self.range(parameter, place)?;
                return Ok((first..=last).contains(&number));
            }
            return Ok(match parameter.split_once('=') {
                Some((parameter, value)) => self.argument(parameter, place)? == value,
                None => !self.argument(parameter, place)?.is_empty(),
            });
        }
        if !condition.starts_with("gfx") && !condition.starts_with("..") {
            return Ok(tags.contains(condition));
        }
        match self.machine.generation_range(condition) {
            Some(generations) => Ok(generations >> self.generation & 1 == 1),
            None => Err(place.error(format!("`{condition}` is no range of generations"))),
        }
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
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len());
        let value = self.argument(&rest[..end], place)?;
        Ok(format!("{before}{value}{}", self.substitute(&rest[end..], place)?).into())
    }
}
