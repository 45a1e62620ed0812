//! From a statement to an instruction: operands first, then a form, then the rules.

use super::spelling::Spelling;
use super::{diagnose, select};
use crate::diagnostic::{ErrorKind, OperandError};
use crate::model::Instruction;
use crate::operand::{Parser, Written};
use crate::rules;
use crate::syntax::{Cursor, Error, Loc, Result, TokenKind};
use crate::target::Target;

impl Instruction<'_> {
    /// Becomes the instruction with the operands after the mnemonic `name`.
    ///
    /// A statement may have several errors. All but the last are reported to the cursor.
    pub(crate) fn parse(&mut self, cursor: &mut Cursor, name: &[u8]) -> Result {
        let (target, loc) = (self.target, self.loc);
        let spelling = Spelling::read(name);
        let Some(mnemonic) = spelling.supported_mnemonic(target) else {
            if name.iter().any(u8::is_ascii_uppercase) {
                return self.parse(cursor, &name.to_ascii_lowercase());
            }
            return Err(refuse_mnemonic(cursor, target, &spelling, loc));
        };
        let mut operands = Written::new();
        let mut parser = Parser {
            cursor,
            target,
            mnemonic: Some(mnemonic),
            operands: &mut operands,
            has_failed: false,
        };
        let parsed = parser.operand_list();
        if parsed.is_err() || parser.has_failed {
            return Err(give_up(&mut parser, parsed.err()));
        }

        for candidate in select::candidates(mnemonic, &spelling, &operands, target) {
            if self.fill(candidate, &operands, cursor)
                && !rules::prefers_other_form(self, !spelling.suffix.is_empty())
            {
                return rules::check(self, cursor);
            }
        }
        cursor.withdraw_departures();
        Err(diagnose::mismatch(mnemonic, &spelling, &operands, target, loc))
    }
}

/// LLVM parses the operands before it looks at the mnemonic. An error that ends the parsing gives
/// way to the one about the mnemonic, but errors that let it go on are reported in its place.
#[cold]
fn refuse_mnemonic(cursor: &mut Cursor, target: &Target, spelling: &Spelling, loc: Loc) -> Error {
    let unsupported = diagnose::unsupported(spelling, target, loc);
    let mnemonic = Spelling::bare(spelling.stem).supported_mnemonic(target);
    if mnemonic.is_none() && !cursor.tokens().iter().any(|token| token.is(TokenKind::Error)) {
        return unsupported;
    }
    let (mut operands, reported) = (Written::new(), cursor.diagnostics.len());
    let mut parser =
        Parser { cursor, target, mnemonic, operands: &mut operands, has_failed: false };
    if parser.operand_list().is_ok() && parser.has_failed {
        return give_up(&mut parser, None);
    }
    parser.diagnostics.truncate(reported);
    parser.has_failed = false;
    give_up(&mut parser, Some(unsupported))
}

/// Reports the error that ended the parsing, if one did, and then each malformed token that follows.
/// Gives the statement's last error.
#[cold]
fn give_up(parser: &mut Parser, error: Option<Error>) -> Error {
    parser.withdraw_departures();
    if let Some(mut error) = error {
        // LLVM does not say what is wrong with a malformed token that a parser runs into.
        if let ErrorKind::MalformedToken(_) = error.kind {
            error.kind = OperandError::Unparsable.into();
        }
        // It has these two only for want of any other.
        let is_vague = matches!(
            error.kind,
            ErrorKind::Operand(OperandError::Unparsable | OperandError::NoOperand)
        );
        if !(is_vague && parser.has_failed) {
            parser.report(error);
            parser.bump();
        }
    }
    while let Some((loc, problem)) = parser.take_up_to_malformed_token() {
        parser.report(Error::new(loc, ErrorKind::MalformedToken(problem)));
    }
    parser.diagnostics.pop().expect("the statement has failed").1
}
