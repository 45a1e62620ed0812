//! Checks the names in conditions and tags, whether or not an expansion reaches them.

use std::collections::HashSet;

use crate::condition::{self, Question, Test};
use crate::description::{CLASS_PARAMETER, Description, NO_OPCODE, PAIRING_TAGS};
use crate::source::{self, Place, Result, Statement};
use crate::types;

/// More tests than this before one word need a name.
const MAX_TESTS: usize = 3;

/// Fails on a name that is misspelled or out of scope, and on a declaration that has no effect.
pub fn check(description: &Description) -> Result {
    let mut checker = Checker::new(description);
    for statement in description.rows.iter().chain(&description.layouts) {
        checker.statement(statement, &[])?;
    }
    for template in description.signatures.values().chain(description.lists.values()) {
        checker.statement(&template.statement, &template.parameters)?;
    }
    for class in description.classes.values() {
        checker.statement(&class.statement, &[CLASS_PARAMETER])?;
    }
    for predicate in description.predicates.values() {
        checker.predicate(&predicate.statement, &predicate.parameters)?;
    }
    checker.finish()
}

struct Checker<'a> {
    description: &'a Description<'a>,
    set: HashSet<&'a str>,
    tested: HashSet<&'a str>,
    /// Each file that names something of another, with that other.
    needed_imports: HashSet<(&'a str, &'a str)>,
    /// Every text that is passed to a template.
    arguments: HashSet<&'a str>,
    /// Every text that an argument is compared with.
    compared: Vec<(&'a str, Place<'a>)>,
}

impl<'a> Checker<'a> {
    fn new(description: &'a Description<'a>) -> Self {
        Self {
            description,
            set: HashSet::new(),
            // The assembler tests traits, and the compiler tests the tags of pairs.
            tested: description.traits.iter().copied().chain(PAIRING_TAGS).collect(),
            needed_imports: HashSet::new(),
            arguments: HashSet::new(),
            compared: Vec::new(),
        }
    }

    fn statement(&mut self, statement: &Statement<'a>, parameters: &[&str]) -> Result {
        // In a class, `-name` takes a member away.
        let has_tags = statement.keyword() != "class";
        for (word, place) in statement.placed_words(1).filter(|(word, _)| *word != NO_OPCODE) {
            let (conditions, word) = condition::split(word);
            let tests: Vec<_> = conditions.flat_map(condition::alternatives).collect();
            if tests.len() > MAX_TESTS {
                let count = tests.len();
                return Err(place.error(format!(
                    "`{word}` follows {count} tests: give them a name with `predicate`"
                )));
            }
            for (test, _) in tests {
                self.test(test, parameters, place)?;
            }
            mentioned_parameters(word).try_for_each(|it| check_parameter(it, parameters, place))?;
            self.arguments.extend(source::call(word).1);
            if let Some(tag) = word.strip_prefix(['+', '-']).filter(|_| has_tags) {
                let Some(&declared) = self.description.tags.get(tag) else {
                    return Err(place.error(format!("no tag is named `{tag}`")));
                };
                self.check_scope(tag, declared, place)?;
                self.set.extend(word.strip_prefix('+'));
            }
        }
        Ok(())
    }

    fn predicate(&mut self, statement: &Statement<'a>, parameters: &[&str]) -> Result {
        if condition::groups(statement).is_none() {
            return Err(statement.place().error("expected conditions joined by `and` and `or`"));
        }
        for (word, place) in statement.placed_words(2).step_by(2) {
            for (test, _) in condition::alternatives(word) {
                self.test(test, parameters, place)?;
            }
        }
        Ok(())
    }

    fn test(&mut self, test: Test<'a>, parameters: &[&str], place: Place<'a>) -> Result {
        match test {
            Test::Generations(range) => {
                _ = self.description.machine.generations_in(range, place)?
            }
            Test::Name(name, arguments) => {
                let predicate = self.description.predicates.get(name);
                let declared = predicate.map(|predicate| predicate.statement.place());
                let Some(declared) = declared.or(self.description.tags.get(name).copied()) else {
                    return Err(place.error(format!("no tag or predicate is named `{name}`")));
                };
                self.check_scope(name, declared, place)?;
                let expected = predicate.map_or(0, |predicate| predicate.parameters.len());
                if arguments.len() != expected {
                    return Err(place.error(format!("`{name}` takes {expected} arguments")));
                }
                for parameter in arguments.iter().flat_map(|it| mentioned_parameters(it)) {
                    check_parameter(parameter, parameters, place)?;
                }
                self.arguments.extend(arguments);
                self.tested.insert(name);
            }
            Test::Argument(parameter, question) => {
                check_parameter(parameter, parameters, place)?;
                match question {
                    Question::IsType(kind) if types::kind(kind).is_none() => {
                        return Err(place.error(format!("no kind of type is named `{kind}`")));
                    }
                    Question::Equals(text) => self.compared.push((text, place)),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// A file sees what it declares, and what the files that it imports declare.
    fn check_scope(&mut self, name: &str, declared: Place<'a>, place: Place<'a>) -> Result {
        let (user, owner) = (place.stem(), declared.stem());
        if user != owner && !self.description.imports.contains_key(&(user, owner)) {
            return Err(place.error(format!(
                "`{name}` belongs to {declared}, and this file has no `import {owner}`"
            )));
        }
        self.needed_imports.insert((user, owner));
        Ok(())
    }

    fn finish(self) -> Result {
        for (tag, place) in &self.description.tags {
            if !self.set.contains(tag) {
                return Err(place.error(format!("nothing sets the tag `{tag}`")));
            }
            if !self.tested.contains(tag) {
                return Err(place.error(format!("nothing tests the tag `{tag}`")));
            }
        }
        for (name, predicate) in &self.description.predicates {
            if !self.tested.contains(name) {
                let place = predicate.statement.place();
                return Err(place.error(format!("predicate `{name}` is never used")));
            }
        }
        for (import @ (_, owner), place) in &self.description.imports {
            if !self.needed_imports.contains(import) {
                return Err(place.error(format!("no tag or predicate of `{owner}` is used here")));
            }
        }
        match self.compared.iter().find(|(text, _)| !self.arguments.contains(text)) {
            Some((text, place)) => Err(place.error(format!("no argument is ever `{text}`"))),
            None => Ok(()),
        }
    }
}

/// The names after each `$` or `${` of a word.
fn mentioned_parameters(word: &str) -> impl Iterator<Item = &str> {
    word.split('$').skip(1).map(|rest| source::split_parameter(rest.trim_start_matches('{')).0)
}

fn check_parameter(name: &str, parameters: &[&str], place: Place) -> Result {
    if parameters.contains(&name) {
        Ok(())
    } else {
        Err(place.error(format!("no parameter is named `{name}`")))
    }
}
