//! `.rept`, `.irp` and `.irpc`.

use std::borrow::Cow;

use super::arguments::Parameter;
use super::template::{Filling, Template};
use crate::program::assembler::Assembler;
use crate::program::directives::Mention;
use crate::syntax::{Error, Result};

impl<'a> Assembler<'a> {
    pub(super) fn repeat(&mut self, at: Mention) -> Result {
        let loc = self.cursor.loc();
        let count = self.expression()?;
        let unknown = || Error::new(loc, format!("unexpected token in '{at}' directive"));
        let count = self.absolute(count).ok_or_else(unknown)?;
        let count = usize::try_from(count).map_err(|_| Error::new(loc, "Count is negative"))?;
        self.end_statement()?;
        let template = self.repeated_body(at, &[])?;
        self.expand_repeatedly(at, &template, count, |uses| Filling {
            arguments: &[],
            calls: None,
            uses,
        })
    }

    pub(super) fn repeat_for_each(&mut self, at: Mention) -> Result {
        let loc = self.cursor.loc();
        let missing = || Error::new(loc, format!("expected identifier in '{at}' directive"));
        let name = self.cursor.eat_name().ok_or_else(missing)?;
        self.comma()?;
        let start = self.cursor.mark();
        let mut values = self.arguments(b"", &[])?;
        if at.name == b".irpc" {
            if values.len() != 1 {
                return Err(self.cursor.error("unexpected token in '.irpc' directive"));
            }
            self.cursor.rewind(start);
            values = self.cursor.bump().unquoted().chunks(1).map(Cow::from).collect();
            if !self.cursor.at_end() {
                self.cursor.take_rest();
                return Err(self.cursor.error("unexpected token in '.irpc' directive"));
            }
        }
        self.end_statement()?;
        let template = self.repeated_body(at, &[Parameter { name, ..Parameter::default() }])?;
        let calls = Some(self.expansions.macro_calls);
        self.expand_repeatedly(at, &template, values.len(), |uses| Filling {
            arguments: &values[uses..=uses],
            calls,
            uses,
        })
    }

    fn repeated_body(&mut self, at: Mention, parameters: &[Parameter]) -> Result<Template<'a>> {
        let body = self.take_body(&[".rep", ".rept", ".irp", ".irpc"], &[".endr"]);
        let body = body.ok_or_else(|| at.error("no matching '.endr' in definition"))?;
        if !self.cursor.at_end() {
            return Err(self.cursor.error("expected newline"));
        }
        Ok(Template::new(body, parameters, self.expansions.is_alternate))
    }

    fn expand_repeatedly<'f>(
        &mut self,
        at: Mention,
        template: &Template,
        count: usize,
        filling: impl Fn(usize) -> Filling<'f, Cow<'f, [u8]>>,
    ) -> Result {
        self.spend_on_expansion(count.saturating_mul(template.holes()), at.loc)?;
        self.enter_expansion(at.loc, |out, limit| {
            for index in 0..count {
                template.expand(&filling(index), out, limit);
                if out.len() > limit {
                    break;
                }
            }
        })
    }
}
