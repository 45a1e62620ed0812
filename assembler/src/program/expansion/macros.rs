//! `.macro` and the directives around it.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::arguments::Parameter;
use super::template::{Filling, Template};
use crate::program::assembler::Assembler;
use crate::program::directives::Mention;
use crate::syntax::{Error, Loc, Result, TokenKind};

pub(in crate::program) struct Macro<'a> {
    name: &'a [u8],
    parameters: Vec<Parameter<'a>>,
    body: &'a [u8],
    /// The body in the ordinary and in the alternate syntax.
    templates: [OnceCell<Template<'a>>; 2],
    uses: Cell<usize>,
}

impl<'a> Macro<'a> {
    fn template(&self, is_alternate: bool) -> &Template<'a> {
        let make = || Template::new(self.body, &self.parameters, is_alternate);
        self.templates[usize::from(is_alternate)].get_or_init(make)
    }

    /// Whether it looks written for an assembler whose macros say `$0` for their first argument.
    fn ignores_its_parameters(&self) -> bool {
        let is_positional = |at: usize| matches!(self.body.get(at + 1), Some(b'n' | b'0'..=b'9'));
        !self.parameters.is_empty()
            && memchr::memchr_iter(b'$', self.body).any(is_positional)
            && !self.template(false).uses_arguments()
    }
}

impl<'a> Assembler<'a> {
    pub(super) fn define_macro(&mut self, at: Mention) -> Result {
        let name = self.name_or("expected identifier in '.macro' directive")?;
        self.cursor.eat(TokenKind::Comma);
        let parameters = self.parameters(name)?;
        let body = self.take_body(&[".macro"], &[".endm", ".endmacro"]);
        let body = body.ok_or_else(|| at.error("no matching '.endmacro' in definition"))?;
        if !self.cursor.at_end() {
            let closer = String::from_utf8_lossy(self.cursor.previous().text);
            return Err(self.cursor.error(format!("unexpected token in '{closer}' directive")));
        }
        if self.expansions.macros.contains_key(name) {
            let name = String::from_utf8_lossy(name);
            return Err(at.error(format!("macro '{name}' is already defined")));
        }
        let definition =
            Macro { name, parameters, body, templates: Default::default(), uses: Cell::new(0) };
        if definition.ignores_its_parameters() {
            let warning = "macro defined with named parameters which are not used in macro body, \
                possible positional parameter found in body which will have no effect";
            self.cursor.warn(at.loc, warning);
        }
        self.expansions.macros.insert(name, Rc::new(definition));
        Ok(())
    }

    pub(in crate::program) fn call_macro(&mut self, definition: &Macro<'a>, loc: Loc) -> Result {
        let limit = self.settings.macro_depth;
        if self.expansions.call_sites().count() >= limit {
            return Err(self.cursor.error(format!(
                "macros cannot be nested more than {limit} levels deep. \
                 Use -asm-macro-max-nesting-depth to increase this limit."
            )));
        }
        let arguments = self.arguments(definition.name, &definition.parameters)?;
        if arguments.len() != definition.parameters.len() {
            return Err(self.cursor.error("Wrong number of arguments"));
        }
        let filling = Filling {
            arguments: &arguments,
            calls: Some(self.expansions.macro_calls),
            uses: definition.uses.replace(definition.uses.get() + 1),
        };
        self.expansions.macro_calls += 1;
        let template = definition.template(self.expansions.is_alternate);
        self.spend_on_expansion(template.holes() + arguments.len(), loc)?;
        self.enter_expansion(loc, |out, limit| template.expand(&filling, out, limit))
    }

    /// Leaves the innermost macro or repetition early.
    pub(super) fn exit_macro(&mut self, at: Mention) -> Result {
        if !self.cursor.at_end() {
            return Err(self.cursor.error(format!("unexpected token in '{at}' directive")));
        }
        let frames = &mut self.expansions.frames;
        let Some(index) = frames.iter().rposition(|frame| frame.call_site.is_some()) else {
            let why = format!("unexpected '{at}' in file, no current macro definition");
            return Err(Error::new(self.next_loc(), why));
        };
        frames.truncate(index + 1);
        self.conditionals.unwind_to(frames[index].conditional_depth);
        self.end_statement()?;
        self.leave_buffer();
        Ok(())
    }

    pub(super) fn purge_macro(&mut self, at: Mention) -> Result {
        let name = self.name_or("expected identifier in '.purgem' directive")?;
        self.end_statement()?;
        match self.expansions.macros.remove(name) {
            Some(_) => Ok(()),
            None => {
                Err(at.error(format!("macro '{}' is not defined", String::from_utf8_lossy(name))))
            }
        }
    }
}
