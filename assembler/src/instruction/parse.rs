//! From a statement to an instruction: operands first, then a form, then the rules.

use super::spelling::{Spelling, Suffix};
use super::{diagnose, select};
use crate::diagnostic::{ErrorKind, OperandError};
use crate::isa::{Mnemonic, Positions};
use crate::model::Instruction;
use crate::operand::{Parser, Written};
use crate::rules;
use crate::syntax::{Cursor, Error, Loc, Result, TokenKind};
use crate::target::Target;

/// What a mnemonic stands for on a target, as it is written.
#[derive(Clone, Copy)]
pub struct Opening {
    suffix: Suffix,
    mnemonic: &'static Mnemonic,
    positions: Positions,
}

impl Opening {
    /// Looks up the mnemonic `name`, which stands at `loc` before the cursor.
    #[inline]
    pub fn find(name: &[u8], loc: Loc, target: &Target, cursor: &mut Cursor) -> Result<Self> {
        let spelling = Spelling::read(name);
        if let Some(mnemonic) = spelling.supported_mnemonic(target) {
            Ok(Self { suffix: spelling.suffix, mnemonic, positions: mnemonic.positions_on(target) })
        } else if name.iter().any(u8::is_ascii_uppercase) {
            Self::find(&name.to_ascii_lowercase(), loc, target, cursor)
        } else {
            Err(refuse_mnemonic(cursor, target, &spelling, loc))
        }
    }
}

impl Instruction<'_> {
    /// Becomes the instruction with the operands that follow its mnemonic.
    ///
    /// A statement may have several errors. All but the last are reported to the cursor.
    pub(crate) fn parse(&mut self, cursor: &mut Cursor, opening: &Opening) -> Result {
        let (target, loc) = (self.target, self.loc);
        let &Opening { suffix, mnemonic, positions } = opening;
        let mut operands = Written::new();
        let mut parser = Parser {
            cursor,
            target,
            mnemonic: Some(mnemonic),
            operands: &mut operands,
            has_failed: false,
        };
        let parsed = parser.operand_list(positions);
        if parsed.is_err() || parser.has_failed {
            return Err(give_up(&mut parser, parsed.err()));
        }

        for candidate in select::candidates(mnemonic, suffix, &operands, target) {
            if self.fill(candidate, &operands, cursor)
                && !rules::prefers_other_form(self, !suffix.text.is_empty())
            {
                return rules::check(self, cursor);
            }
        }
        cursor.withdraw_departures();
        Err(diagnose::mismatch(mnemonic, suffix, &operands, target, loc))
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
    let positions = mnemonic.map(|it| it.positions_on(target)).unwrap_or_default();
    if parser.operand_list(positions).is_ok() && parser.has_failed {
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
