//! From a statement to an instruction: operands first, then a form, then the rules.

use super::spelling::Spelling;
use super::{diagnose, select};
use crate::diagnostic::{ErrorKind, OperandError};
use crate::isa::{Family, Named, Positions};
use crate::model::{Instruction, Operand, Value};
use crate::operand::{Parser, Written};
use crate::rules;
use crate::syntax::{Cursor, Error, Loc, Result, Token, TokenKind};
use crate::target::Target;

/// Parses the operands after `mnemonic`, which is in lower case and was written at `loc`.
pub fn parse<'t>(
    cursor: &mut Cursor,
    target: &'t Target,
    mnemonic: &[u8],
    loc: Loc,
) -> Result<Instruction<'t>> {
    let spelling = Spelling::read(mnemonic);
    let Some(mnemonic) = spelling.supported_mnemonic(target) else {
        return Err(diagnose::unsupported(&spelling, target, loc));
    };
    let mut operands = Written::new();
    let mut parser = Parser { cursor, target, mnemonic, operands: &mut operands };
    parser.operand_list().map_err(|error| parser.without_lexer_detail(error))?;

    for form in select::candidates(mnemonic, &operands, target) {
        if !spelling.allows(form) || select::mismatch(form, &operands, target).is_some() {
            continue;
        }
        let mut instruction = Instruction::new(target, form, loc);
        instruction.fill(&operands, cursor);
        if rules::prefers_other_form(&instruction, !spelling.suffix.is_empty()) {
            continue;
        }
        return match rules::check(&instruction, cursor) {
            Ok(()) => Ok(instruction),
            Err(fault) => Err(rules::report_all(fault, &instruction, cursor)),
        };
    }
    Err(diagnose::mismatch(mnemonic, &spelling, &operands, target, loc))
}

impl Parser<'_, '_> {
    fn operand_list(&mut self) -> Result {
        let grammars = self.mnemonic.grammars_on(self.target);
        let mut positions =
            grammars.fold(Positions::default(), |all, grammar| all | grammar.positions);
        let family = self.mnemonic.family();
        if matches!(family, Family::Vopd | Family::Vopd3) {
            // In a pair, LLVM reads a modified constant at any source, and leaves it to the forms.
            positions.negated_constant = positions.negated;
        }
        while !self.at_end() {
            if let Some(pair) = self.second_half()? {
                pair.into_iter().for_each(|operand| self.push(operand));
            } else if !self.operand_group(family)? {
                let operand = self.operand(positions)?;
                self.push(operand.ok_or_else(|| self.error(OperandError::NoOperand))?);
            }
            self.eat(TokenKind::Comma);
        }
        Ok(())
    }

    /// LLVM does not say what is wrong with a malformed number in an operand.
    #[cold]
    fn without_lexer_detail(&self, error: Error) -> Error {
        let is_inside = |token: Token| {
            token.is(TokenKind::Error)
                && !token.is_unterminated()
                && (token.loc..=token.end()).contains(&error.loc)
        };
        let is_lexical = matches!(
            error.kind,
            ErrorKind::MalformedToken(_) | ErrorKind::Operand(OperandError::InvalidChoice(_))
        ) && (is_inside(self.token()) || is_inside(self.previous()));
        if is_lexical { Error::new(error.loc, OperandError::Unparsable) } else { error }
    }

    /// No form matches a list that is too long to keep, with or without its tail.
    #[inline]
    pub(crate) fn push(&mut self, operand: Operand) {
        _ = self.operands.try_push(operand);
    }

    /// Parses one operand with the syntaxes that some form of this GPU has at its position.
    #[inline]
    fn operand(&mut self, positions: Positions) -> Result<Option<Operand>> {
        let position = 1u32.checked_shl(self.operands.len() as u32).unwrap_or(0);
        let loc = self.loc();
        if positions.named & position != 0
            && let Some(operand) = self.named_operand(position)?
        {
            return Ok(Some(operand));
        }
        if let Some(register) = self.register()? {
            return Ok(Some(Operand::written(Value::Register(register), loc)));
        }
        if positions.off & position != 0 && self.eat_identifier("off") {
            return Ok(Some(Operand::written(Value::Off, loc)));
        }
        if positions.negated & position != 0
            && let Some(operand) = self.float_source(positions.negated_constant & position != 0)?
        {
            return Ok(Some(operand));
        }
        if positions.extended & position != 0
            && let Some(operand) =
                self.integer_source(positions.extended_constant & position != 0)?
        {
            return Ok(Some(operand));
        }
        self.source()
    }

    fn named_operand(&mut self, position: u32) -> Result<Option<Operand>> {
        let mut tried = [false; Named::ALL.len()];
        for grammar in self.mnemonic.grammars_on(self.target) {
            for named in grammar.named_at(position) {
                if !std::mem::replace(&mut tried[named as usize], true)
                    && let Some(operand) = named.parse(self)?
                {
                    return Ok(Some(operand));
                }
            }
        }
        Ok(None)
    }

    /// Parses a syntax that gives several operands at once, if one is here.
    #[inline]
    fn operand_group(&mut self, family: Family) -> Result<bool> {
        match (family, self.operands.len()) {
            (Family::Mimg, 1) => self.address_list(),
            (Family::Mtbuf, 3) => self.offset_and_format(),
            _ => Ok(false),
        }
    }
}
