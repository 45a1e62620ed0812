//! The `.if` family.

use super::{Mention, lower_case};
use crate::program::assembler::Assembler;
use crate::syntax::{Error, Loc, Result, TokenKind};

#[derive(Clone, Copy, Default)]
struct Branch {
    /// Whether this branch or an earlier one of its `.if` was chosen.
    is_decided: bool,
    is_skipped: bool,
    is_else: bool,
}

/// The branches that the current statement is inside, outermost first.
#[derive(Default)]
pub(in crate::program) struct Conditionals(Vec<Branch>);

impl Conditionals {
    #[inline]
    pub fn is_skipping(&self) -> bool {
        self.0.last().is_some_and(|branch| branch.is_skipped)
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn unwind_to(&mut self, depth: usize) {
        self.0.truncate(depth);
    }
}

/// Parses a condition up to the end of the statement, and says whether it holds.
type Test = fn(&mut Assembler, Mention) -> Result<bool>;

fn test(name: &[u8]) -> Option<Test> {
    Some(match name {
        b".if" | b".ifne" => |it, _| Ok(it.absolute_expression()? != 0),
        b".ifeq" => |it, _| Ok(it.absolute_expression()? == 0),
        b".ifge" => |it, _| Ok(it.absolute_expression()? >= 0),
        b".ifgt" => |it, _| Ok(it.absolute_expression()? > 0),
        b".ifle" => |it, _| Ok(it.absolute_expression()? <= 0),
        b".iflt" => |it, _| Ok(it.absolute_expression()? < 0),
        b".ifb" => |it, _| Ok(it.cursor.take_rest().is_empty()),
        b".ifnb" => |it, _| Ok(!it.cursor.take_rest().is_empty()),
        b".ifc" => |it, _| it.texts_are_equal(),
        b".ifnc" => |it, _| Ok(!it.texts_are_equal()?),
        b".ifeqs" => |it, at| it.strings_are_equal(at),
        b".ifnes" => |it, at| Ok(!it.strings_are_equal(at)?),
        b".ifdef" => |it, _| it.symbol_is_defined(),
        b".ifndef" | b".ifnotdef" => |it, _| Ok(!it.symbol_is_defined()?),
        _ => return None,
    })
}

impl Assembler<'_> {
    /// Carries out the directive if it is a conditional one. Those count even in a skipped branch.
    pub(in crate::program) fn conditional(&mut self, name: &[u8], loc: Loc) -> Option<Result> {
        if !matches!(name[1], b'i' | b'e' | b'I' | b'E') {
            return None;
        }
        let name = &*lower_case(name);
        let at = Mention { name, loc };
        Some(match name {
            b".elseif" => self.next_branch(at, Some(|it, _| Ok(it.absolute_expression()? != 0))),
            b".else" => self.end_statement().and_then(|()| self.next_branch(at, None)),
            b".endif" => self.end_statement().and_then(|()| {
                let why = "Encountered a .endif that doesn't follow an .if or .else";
                self.conditionals.0.pop().map(drop).ok_or_else(|| at.error(why))
            }),
            _ => self.open_branch(at, Some(test(name)?), self.conditionals.is_skipping()),
        })
    }

    fn next_branch(&mut self, at: Mention, test: Option<Test>) -> Result {
        match self.conditionals.0.pop_if(|branch| !branch.is_else) {
            Some(branch) => self.open_branch(at, test, branch.is_decided),
            None if test.is_some() => {
                Err(at.error("Encountered a .elseif that doesn't follow an .if or  an .elseif"))
            }
            None => Err(at.error("Encountered a .else that doesn't follow  an .if or an .elseif")),
        }
    }

    /// Opens a branch, which is an `.else` if it has no test. One whose test is faulty is taken.
    fn open_branch(&mut self, at: Mention, test: Option<Test>, is_decided: bool) -> Result {
        let outcome = match test {
            _ if is_decided => self.skip_statement().map(|()| false),
            // These two leave the end of their line to be read as an empty statement.
            Some(test) if matches!(at.name, b".ifeqs" | b".ifnes") => test(self, at),
            Some(test) => test(self, at).and_then(|holds| self.end_statement().map(|()| holds)),
            None => Ok(true),
        };
        let is_in_chosen =
            self.conditionals.0.last().is_some_and(|outer| outer.is_decided && !outer.is_else);
        self.conditionals.0.push(Branch {
            is_decided: is_decided || *outcome.as_ref().unwrap_or(&is_in_chosen),
            is_skipped: outcome == Ok(false),
            is_else: test.is_none(),
        });
        outcome.map(drop)
    }

    fn texts_are_equal(&mut self) -> Result<bool> {
        let start = self.cursor.loc();
        while !self.cursor.at_end() && !self.cursor.at(TokenKind::Comma) {
            self.cursor.bump();
        }
        let first = self.cursor.lexer.text_between(start, self.cursor.loc());
        self.comma()?;
        Ok(first.trim_ascii() == self.cursor.take_rest().trim_ascii())
    }

    fn strings_are_equal(&mut self, at: Mention) -> Result<bool> {
        let mut expect = |kind, what| match self.cursor.bump() {
            token if token.is(kind) => Ok(token.text),
            token => Err(Error::new(token.loc, format!("expected {what} for '{at}' directive"))),
        };
        let first = expect(TokenKind::String, "string parameter")?;
        expect(TokenKind::Comma, "comma after first string")?;
        Ok(first == expect(TokenKind::String, "string parameter")?)
    }

    fn symbol_is_defined(&mut self) -> Result<bool> {
        let name = self.name_or("expected identifier after '.ifdef'")?;
        let symbols = &self.cursor.symbols;
        Ok(symbols.lookup(name).is_some_and(|id| symbols.has_value(id)))
    }

    pub(in crate::program) fn check_conditionals_closed(&mut self) {
        if self.conditionals.depth() > 0 {
            self.complain(self.cursor.error("unmatched .ifs or .elses"));
        }
    }
}
