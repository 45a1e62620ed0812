//! The statements of a description, sorted by what they define.

use std::cell::Cell;

use indexmap::{IndexMap, IndexSet};

use crate::descriptor::Descriptor;
use crate::machine::Machine;
use crate::names::{self, NameTables};
use crate::source::{self, Place, Result, SourceFile, Statement};

/// Every form tagged with the first is joined to every form of its layout tagged with the second.
pub const PAIRING_TAGS: [&str; 2] = ["first-of-pair", "second-of-pair"];

/// The parameter that every class has: the type of the operand.
pub const CLASS_PARAMETER: &str = "type";

/// The cell of a generation that lacks a row's instruction.
pub const NO_OPCODE: &str = "-";

/// The cell of a generation that lacks the instruction, but in which the row's other spellings hold.
pub const ONLY_NAMES: &str = "(-)";

/// Whether a statement is an instruction's row. A mnemonic is any word that is no keyword.
pub fn is_row(statement: &Statement) -> bool {
    const KEYWORDS: [&str; 10] = [
        "import",
        "tag",
        "trait",
        "predicate",
        "operand",
        "modifier",
        "class",
        "list",
        "signature",
        "layout",
    ];
    let keyword = statement.keyword();
    !(KEYWORDS.contains(&keyword)
        || names::KEYWORDS.contains(&keyword)
        || Machine::reads(keyword)
        || keyword.starts_with("descriptor-"))
}

/// A signature, list, class or predicate: a statement that others call by name.
pub struct Template<'a> {
    pub parameters: Vec<&'a str>,
    pub statement: Statement<'a>,
    /// An expansion has reached it.
    is_used: Cell<bool>,
}

/// An operand that is no register or constant, and has its own code in the assembler.
#[derive(Clone, Copy, Default)]
pub struct NamedOperand {
    /// A space comes before it, not a comma.
    pub modifier: bool,
    pub optional: bool,
    /// It stands for no bits.
    pub keyword: bool,
    /// It acts on other operands, once all are matched or decoded.
    pub hooks: bool,
    /// What comes between it and the next operand, in place of a comma.
    pub separator_after: Option<&'static str>,
}

#[derive(Default)]
pub struct Description<'a> {
    pub machine: Machine<'a>,
    pub descriptor: Descriptor<'a>,
    pub names: NameTables<'a>,
    /// Each tag, with the place of its declaration.
    pub tags: IndexMap<&'a str, Place<'a>>,
    /// The tags that the assembler's code can test.
    pub traits: IndexSet<&'a str>,
    pub predicates: IndexMap<&'a str, Template<'a>>,
    /// Each file that imports another, with that other.
    pub imports: IndexMap<(&'a str, &'a str), Place<'a>>,
    pub named: IndexMap<&'a str, NamedOperand>,
    pub classes: IndexMap<&'a str, Template<'a>>,
    pub lists: IndexMap<&'a str, Template<'a>>,
    pub signatures: IndexMap<&'a str, Template<'a>>,
    pub layouts: Vec<Statement<'a>>,
    pub rows: Vec<Statement<'a>>,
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
        let place = statement.place();
        match statement.keyword() {
            _ if is_row(&statement) => self.rows.push(statement),
            "import" => {
                self.imports.extend(statement.words(1).map(|file| ((place.stem(), file), place)))
            }
            "tag" | "trait" => self.add_tag(&statement)?,
            "predicate" => {
                self.check_declaration(&statement)?;
                define(&mut self.predicates, statement)?
            }
            "operand" | "modifier" => self.add_named(&statement)?,
            "class" => define(&mut self.classes, statement)?,
            "list" => define(&mut self.lists, statement)?,
            "signature" => define(&mut self.signatures, statement)?,
            "layout" => self.layouts.push(statement),
            keyword => return Err(place.error(format!("no statement starts with `{keyword}`"))),
        }
        Ok(())
    }

    /// Reads `tag NAME` or `trait NAME`.
    fn add_tag(&mut self, statement: &Statement<'a>) -> Result {
        let (name, place) = (statement.name()?, statement.place());
        if statement.words(2).next().is_some() {
            return Err(place.error("each tag needs a statement of its own"));
        }
        self.check_declaration(statement)?;
        self.tags.insert(name, place);
        if statement.keyword() == "trait" {
            self.traits.insert(name);
        }
        if self.traits.len() > u128::BITS as usize {
            return Err(place.error("there can be only 128 traits"));
        }
        Ok(())
    }

    /// A tag or predicate is explained, and its name means one thing in the whole description.
    fn check_declaration(&self, statement: &Statement) -> Result {
        statement.sentence()?;
        let (name, _) = source::call(statement.name()?);
        let predicate = self.predicates.get(name).map(|predicate| predicate.statement.place());
        match predicate.or(self.tags.get(name).copied()) {
            Some(first) => {
                Err(statement.place().error(format!("`{name}` is already declared at {first}")))
            }
            None => Ok(()),
        }
    }

    /// Reads `operand|modifier [QUALIFIER...] NAME...`.
    fn add_named(&mut self, statement: &Statement<'a>) -> Result {
        let mut named =
            NamedOperand { modifier: statement.keyword() == "modifier", ..NamedOperand::default() };
        for word in statement.words(1) {
            match word {
                "optional" => named.optional = true,
                "keyword" => named.keyword = true,
                "hooks" => named.hooks = true,
                "space-after" => named.separator_after = Some(" "),
                "nothing-after" => named.separator_after = Some(""),
                name if self.named.insert(name, named).is_some() => {
                    return Err(statement.place().error(format!("`{name}` is defined twice")));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Finds a template, and notes that it is in use.
    pub fn template(&self, keyword: &str, name: &str, place: Place) -> Result<&Template<'a>> {
        let templates = match keyword {
            "class" => &self.classes,
            "list" => &self.lists,
            _ => &self.signatures,
        };
        let Some(template) = templates.get(name) else {
            return Err(place.error(format!("no {keyword} is named `{name}`")));
        };
        template.is_used.set(true);
        Ok(template)
    }

    /// Fails on a template that no row reached.
    pub fn check_all_used(&self) -> Result {
        for (name, template) in self.signatures.iter().chain(&self.lists).chain(&self.classes) {
            let keyword = template.statement.keyword();
            if !template.is_used.get() {
                return Err(template
                    .statement
                    .place()
                    .error(format!("{keyword} `{name}` is never used")));
            }
        }
        Ok(())
    }
}

fn define<'a>(templates: &mut IndexMap<&'a str, Template<'a>>, statement: Statement<'a>) -> Result {
    let (name, mut parameters) = source::call(statement.name()?);
    let (keyword, place) = (statement.keyword(), statement.place());
    if keyword == "class" {
        parameters.insert(0, CLASS_PARAMETER);
    }
    match templates.insert(name, Template { parameters, statement, is_used: Cell::new(false) }) {
        Some(_) => Err(place.error(format!("{keyword} `{name}` is defined twice"))),
        None => Ok(()),
    }
}
