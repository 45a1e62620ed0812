//! Expands a row through its signature into the drafts of its forms.

use crate::condition;
use crate::description::{Description, NO_OPCODE, ONLY_NAMES};
use crate::layout::Filler;
use crate::machine::{Generations, Needs, has};
use crate::operand::Kind;
use crate::scope::{Scope, Tags};
use crate::source::{self, Line, Place, Result, Statement};
use crate::trace::Trace;

/// The groups that a mnemonic's forms are tried in, in order.
pub const VARIANTS: [&str; 6] = ["plain", "vop3", "sdwa", "sdwa9", "dpp", "vop3-dpp"];

/// One form in one generation, before its fields are looked up in its layout.
#[derive(Clone)]
pub struct Draft<'a> {
    /// The row.
    pub place: Place<'a>,
    pub generation: usize,
    pub mnemonic: String,
    /// The mnemonic that finds the form, if another is printed.
    pub written: Option<String>,
    /// The second mnemonic of a dual-issue pair.
    pub partner: Option<String>,
    pub layout: String,
    pub variant: usize,
    pub suffix: String,
    pub tags: Tags,
    pub needs: Needs,
    pub opcode: u32,
    pub opcode_field: String,
    /// Each operand with its field, if it names one.
    pub operands: Vec<(Option<String>, Kind)>,
    pub fillers: Vec<(String, Filler)>,
}

/// Another spelling of a mnemonic in one generation.
pub struct Alias {
    pub spelling: String,
    pub mnemonic: String,
    pub generation: usize,
    pub needs: Needs,
}

pub struct Expander<'a> {
    description: &'a Description<'a>,
    pub drafts: Vec<Draft<'a>>,
    pub aliases: Vec<Alias>,
    trace: Trace,
}

impl<'a> Expander<'a> {
    pub fn new(description: &'a Description<'a>) -> Self {
        Self { description, drafts: Vec::new(), aliases: Vec::new(), trace: Trace::default() }
    }

    /// Expands a row, and gives the steps that this took.
    pub fn trace(
        description: &'a Description<'a>,
        row: &Statement<'a>,
        generations: Generations,
    ) -> Result<String> {
        let mut expander = Self { trace: Trace::recording(), ..Self::new(description) };
        expander.row(row, generations)?;
        Ok(expander.trace.into_text())
    }

    /// Whether the rows so far give a meaning to this spelling.
    pub fn defines(&self, spelling: &str) -> bool {
        let names = |draft: &Draft| {
            draft.mnemonic == spelling || draft.written.as_deref() == Some(spelling)
        };
        self.drafts.iter().any(names) || self.aliases.iter().any(|alias| alias.spelling == spelling)
    }

    /// Reads `MNEMONIC SIGNATURE OPCODE... WORD...`, with an opcode or `-` for each generation.
    pub fn row(&mut self, row: &Statement<'a>, generations: Generations) -> Result {
        let machine = &self.description.machine;
        let (place, columns) = (row.place(), machine.generations.len());
        let Some(opcodes) = row.head.words.get(2..2 + columns) else {
            return Err(
                place.error(format!("a row needs a mnemonic, a signature and {columns} opcodes"))
            );
        };
        for (generation, opcode) in opcodes.iter().enumerate() {
            if *opcode == NO_OPCODE || !has(generations, generation) {
                continue;
            }
            let name = machine.generations.keys()[generation];
            let mut draft = Draft {
                place,
                generation,
                mnemonic: row.keyword().into(),
                written: None,
                partner: None,
                layout: String::new(),
                variant: 0,
                suffix: String::new(),
                tags: Tags::new(),
                needs: Needs::default(),
                opcode: 0,
                opcode_field: "op".into(),
                operands: Vec::new(),
                fillers: Vec::new(),
            };
            let scope = Scope::new(self.description, generation);
            if *opcode == ONLY_NAMES {
                self.apply_all(row.placed_words(2 + columns), &scope, &mut draft)?;
                continue;
            }
            self.trace.enter(format_args!("{} on {name}, opcode 0x{opcode}", row.keyword()), place);
            draft.opcode = place.number(&format!("0x{opcode}"))?;
            self.apply_all(row.placed_words(2 + columns), &scope, &mut draft)?;
            let before = self.drafts.len();
            self.signature(row.name()?, &scope, &draft, place)?;
            if self.drafts.len() == before {
                return Err(place.error(format!("the signature has no form on {name}")));
            }
            self.trace.leave();
        }
        Ok(())
    }

    /// Expands each `form LAYOUT WORD...` and `use SIGNATURE WORD...` line of a signature.
    fn signature(
        &mut self,
        call: &str,
        scope: &Scope<'a>,
        outer: &Draft<'a>,
        place: Place,
    ) -> Result {
        let (name, arguments) = source::call(call);
        let template = self.description.template("signature", name, place)?;
        let scope = scope.enter(template, &arguments, place)?;
        let statement = &template.statement;
        self.trace.enter(format_args!("signature {call}{}", mark(statement)), statement.place());
        let mut outer = outer.clone();
        self.apply_all(statement.head.placed_words(2), &scope, &mut outer)?;
        for line in &statement.body {
            self.line(line, &scope, &outer)?;
        }
        self.trace.leave();
        Ok(())
    }

    fn line(&mut self, line: &Line<'a>, scope: &Scope<'a>, outer: &Draft<'a>) -> Result {
        let (place, subject) = (line.place, line.words.get(1).copied().unwrap_or_default());
        let keyword = match scope.resolve(line.words[0], &outer.tags, place)? {
            Ok(keyword) => keyword,
            Err(failed) => {
                self.trace.enter(format_args!("(no {subject}: {failed} fails)"), place);
                self.trace.leave();
                return Ok(());
            }
        };
        let subject = scope.resolve(subject, &outer.tags, place)?.unwrap_or_default();
        self.trace.enter(format_args!("{keyword} {subject}"), place);
        let mut draft = outer.clone();
        self.apply_all(line.placed_words(2), scope, &mut draft)?;
        match &*keyword {
            "form" => {
                self.trace.step(format_args!("=> {}{}", draft.mnemonic, draft.suffix));
                draft.layout = subject.into();
                self.drafts.push(draft);
            }
            "use" => self.signature(&subject, scope, &draft, place)?,
            _ => return Err(place.error("a signature's lines start with `form` or `use`")),
        }
        self.trace.leave();
        Ok(())
    }

    fn apply_all<'w>(
        &mut self,
        words: impl Iterator<Item = (&'w str, Place<'w>)>,
        scope: &Scope<'a>,
        draft: &mut Draft,
    ) -> Result {
        for (word, place) in words {
            match scope.resolve(word, &draft.tags, place)? {
                Ok(word) if word.is_empty() => {}
                Ok(word) => match word.strip_prefix('@') {
                    Some(call) => self.list(call, scope, draft, place)?,
                    None => {
                        self.trace.step(&word);
                        self.apply(&word, scope, draft, place)?
                    }
                },
                Err(failed) => {
                    let (_, word) = condition::split(word);
                    self.trace.step(format_args!("(no {word}: {failed} fails)"))
                }
            }
        }
        Ok(())
    }

    fn list(&mut self, call: &str, scope: &Scope<'a>, draft: &mut Draft, place: Place) -> Result {
        let (name, arguments) = source::call(call);
        let list = self.description.template("list", name, place)?;
        let (scope, statement) = (scope.enter(list, &arguments, place)?, &list.statement);
        self.trace.enter(format_args!("list {call}{}", mark(statement)), statement.place());
        self.apply_all(statement.placed_words(2), &scope, draft)?;
        self.trace.leave();
        Ok(())
    }

    fn apply(&mut self, word: &str, scope: &Scope<'a>, draft: &mut Draft, place: Place) -> Result {
        let description = self.description;
        if let Some(tag) = word.strip_prefix('+') {
            draft.tags.insert(tag.into());
        } else if let Some(tag) = word.strip_prefix('-') {
            draft.tags.remove(tag);
        } else if let Some(offset) = word.strip_prefix("op+") {
            draft.opcode = draft.opcode.saturating_add(place.number(offset)?);
        } else if let Some((field, value)) = word.split_once('~') {
            let filler = Filler { value: place.number(value)?, loose: true };
            draft.fillers.push((field.into(), filler));
        } else if let Some((key, value)) = word.split_once('=') {
            self.set(key, value, draft, place)?;
        } else {
            let (field, kind) = match word.split_once(':') {
                Some((field, kind)) => (Some(field.into()), kind),
                None => (None, word),
            };
            let kind = Kind::read(kind, description, scope, &draft.tags, place)?;
            draft.operands.push((field, kind));
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: &str, draft: &mut Draft, place: Place) -> Result {
        match key {
            "needs" => self.description.machine.add_needs(&mut draft.needs, value, place)?,
            "suffix" => draft.suffix = value.into(),
            "op-field" => draft.opcode_field = value.into(),
            "variant" => match VARIANTS.iter().position(|variant| *variant == value) {
                Some(variant) => draft.variant = variant,
                None => return Err(place.error(format!("no variant is named `{value}`"))),
            },
            "alias" => value.split(',').for_each(|spelling| self.alias(spelling.into(), draft)),
            "renamed" => {
                let old_name = std::mem::replace(&mut draft.mnemonic, value.into());
                self.alias(old_name, draft);
            }
            "written" => draft.written = Some(value.into()),
            "name" => draft.mnemonic = value.into(),
            field => {
                let filler = Filler { value: place.number(value)?, loose: false };
                draft.fillers.push((field.into(), filler));
            }
        }
        Ok(())
    }

    fn alias(&mut self, spelling: String, draft: &Draft) {
        self.aliases.push(Alias {
            spelling,
            mnemonic: draft.mnemonic.clone(),
            generation: draft.generation,
            needs: draft.needs.clone(),
        });
    }
}

/// What a trace says after a template's name.
fn mark(template: &Statement) -> &'static str {
    if template.is_quirk { ", a quirk" } else { "" }
}
