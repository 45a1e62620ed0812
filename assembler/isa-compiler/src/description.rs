//! The statements of a description, sorted by what they define.

use std::cell::RefCell;
use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use crate::descriptor::Descriptor;
use crate::machine::Machine;
use crate::names::NameTables;
use crate::source::{self, Place, Result, SourceFile, Statement};

/// A signature, list or class: a statement that others call by name.
pub struct Template<'a> {
    pub parameters: Vec<&'a str>,
    pub statement: Statement<'a>,
}

/// An operand that is no register or constant, and has its own code in the assembler.
#[derive(Clone, Copy, Default)]
pub struct NamedOperand {
    /// A space comes before it, not a comma.
    pub modifier: bool,
    pub optional: bool,
    /// It stands for no bits.
    pub keyword: bool,
}

#[derive(Default)]
pub struct Description<'a> {
    pub machine: Machine<'a>,
    pub descriptor: Descriptor<'a>,
    pub names: NameTables<'a>,
    pub traits: IndexSet<&'a str>,
    pub named: IndexMap<&'a str, NamedOperand>,
    pub classes: IndexMap<&'a str, Template<'a>>,
    pub lists: IndexMap<&'a str, Template<'a>>,
    pub signatures: IndexMap<&'a str, Template<'a>>,
    pub layouts: Vec<Statement<'a>>,
    pub rows: Vec<Statement<'a>>,
    /// The templates that expansion reached, by keyword and name.
    used: RefCell<HashSet<(&'a str, &'a str)>>,
}

impl<'a> Description<'a> {
    pub fn read(files: &'a [SourceFile]) -> Result<Self> {
        let mut statements = source::statements(files)?;
        let mut description = Self { machine: Machine::read(&mut statements)?, ..Self::default() };
        description.names = NameTables::read(&mut statements, &description.machine)?;
        description.descriptor = Descriptor::read(&mut statements, &description.machine)?;
        for statement in statements {
            description.add(statement)?;
        }
        Ok(description)
    }

    fn add(&mut self, statement: Statement<'a>) -> Result {
        match statement.keyword() {
            "trait" => {
                self.traits.extend(statement.words(1));
                if self.traits.len() > u128::BITS as usize {
                    return Err(statement.place().error("there can be only 128 traits"));
                }
            }
            "operand" | "modifier" => self.add_named(&statement)?,
            "class" => define(&mut self.classes, statement)?,
            "list" => define(&mut self.lists, statement)?,
            "signature" => define(&mut self.signatures, statement)?,
            "layout" => self.layouts.push(statement),
            _ => self.rows.push(statement),
        }
        Ok(())
    }

    /// Reads `operand|modifier [optional] [keyword] NAME...`.
    fn add_named(&mut self, statement: &Statement<'a>) -> Result {
        let mut named =
            NamedOperand { modifier: statement.keyword() == "modifier", ..NamedOperand::default() };
        for word in statement.words(1) {
            match word {
                "optional" => named.optional = true,
                "keyword" => named.keyword = true,
                name if self.named.insert(name, named).is_some() => {
                    return Err(statement.place().error(format!("`{name}` is defined twice")));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Finds a template, and notes that it is in use.
    pub fn template(&self, keyword: &'a str, name: &str, place: Place) -> Result<&Template<'a>> {
        let templates = match keyword {
            "class" => &self.classes,
            "list" => &self.lists,
            _ => &self.signatures,
        };
        let Some((name, template)) = templates.get_key_value(name) else {
            return Err(place.error(format!("no {keyword} is named `{name}`")));
        };
        self.used.borrow_mut().insert((keyword, name));
        Ok(template)
    }

    /// Fails on a template that no row reached.
    pub fn check_all_used(&self) -> Result {
        let used = self.used.borrow();
        for (name, template) in self.signatures.iter().chain(&self.lists).chain(&self.classes) {
            let keyword = template.statement.keyword();
            if !used.contains(&(keyword, name)) {
                return Err(template
                    .statement
                    .place()
                    .error(format!("{keyword} `{name}` is never used")));
            }
        }
        Ok(())
    }

    /// Fails on a tag that is set but never tested, which is most likely misspelled.
    pub fn check_tags(&self) -> Result {
        let templates =
            self.signatures.values().chain(self.lists.values()).chain(self.classes.values());
        let statements: Vec<_> =
            templates.map(|template| &template.statement).chain(&self.rows).collect();
        let mut tested: HashSet<&str> = self.traits.iter().copied().collect();
        tested.extend(crate::form::PAIRING_TAGS);
        for word in statements.iter().flat_map(|statement| statement.words(0)) {
            let (conditions, _) = crate::scope::split_conditions(word);
            tested.extend(conditions.split(['?', '|']).map(|tag| tag.trim_start_matches('!')));
        }
        for statement in statements {
            for word in statement.words(0) {
                let (_, word) = crate::scope::split_conditions(word);
                if let Some(tag) = word.strip_prefix('+').filter(|tag| !tested.contains(tag)) {
                    return Err(statement.place().error(format!("nothing tests the tag `{tag}`")));
                }
            }
        }
        Ok(())
    }
}

fn define<'a>(templates: &mut IndexMap<&'a str, Template<'a>>, statement: Statement<'a>) -> Result {
    let (name, parameters) = source::call(statement.name()?);
    let (keyword, place) = (statement.keyword(), statement.place());
    match templates.insert(name, Template { parameters, statement }) {
        Some(_) => Err(place.error(format!("{keyword} `{name}` is defined twice"))),
        None => Ok(()),
    }
}
