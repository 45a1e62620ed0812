//! The syntaxes of a register: `v1`, `v1.h`, `v[0:3]`, `[s0, s1]` and `vcc_lo`.

use super::Parser;
use crate::diagnostic::{Expected, OperandError};
use crate::isa::Special;
use crate::model::{File, Half, Register};
use crate::syntax::{Error, Loc, Result, Token, TokenKind};
use crate::target::{Feature, Target};

/// Splits a name into its register file and the rest.
#[inline]
fn split_file(name: &[u8]) -> Option<(File, &[u8])> {
    match name {
        [b'v', rest @ ..] => Some((File::Vgpr, rest)),
        [b's', rest @ ..] => Some((File::Sgpr, rest)),
        [b't', b't', b'm', b'p', rest @ ..] => Some((File::Ttmp, rest)),
        [b'a', b'c', b'c', rest @ ..] | [b'a', rest @ ..] => Some((File::Agpr, rest)),
        _ => None,
    }
}

/// Reads the `12` or `12.h` after a file's letter.
#[inline(always)]
fn read_index(text: &[u8]) -> Option<(u32, Option<Half>)> {
    let (digits, half) = match text {
        [digit @ b'0'..=b'9'] => return Some(((digit - b'0').into(), None)),
        [digits @ .., b'.', b'l'] => (digits, Some(Half::Low)),
        [digits @ .., b'.', b'h'] => (digits, Some(Half::High)),
        _ => (text, None),
    };
    let add_digit = |index: u32, digit: &u8| {
        index.checked_mul(10)?.checked_add(char::from(*digit).to_digit(10)?)
    };
    let index = digits.iter().try_fold(0, add_digit).filter(|_| !digits.is_empty())?;
    Some((index, half))
}

#[inline]
pub(super) fn starts_register(token: Token, next: Token) -> bool {
    if !token.is(TokenKind::Identifier) {
        return token.is(TokenKind::LBrac);
    }
    match split_file(token.text) {
        Some((_, [])) if next.is(TokenKind::LBrac) => true,
        Some((_, rest)) if read_index(rest).is_some() => true,
        _ => Special::named(token.text).is_some(),
    }
}

impl Register {
    /// Reads a valid `v1`, `v1.h` or `s1`.
    #[inline(always)]
    pub fn plain(text: &[u8], target: &Target) -> Option<Self> {
        let (file, (index, half)) = match text {
            [b'v', rest @ ..] => (File::Vgpr, read_index(rest)?),
            [b's', rest @ ..] => (File::Sgpr, read_index(rest).filter(|it| it.1.is_none())?),
            _ => return None,
        };
        let register = Self { file, index: index as u16, dwords: 1, half };
        (index < file.size() && register.exists_on(target)).then_some(register)
    }
}

/// The error for a register that the target does not have.
#[cold]
fn unavailable(register: Register) -> OperandError {
    if register.is(Special::Null) {
        return OperandError::UnsupportedNull;
    }
    let mut text = Vec::new();
    register.print(&mut text);
    // The high half of a scalar register has no name in assembly, so LLVM gives its own.
    OperandError::UnavailableRegister(match (register.half, register.file) {
        (Some(Half::High), File::Sgpr) => format!("SGPR{}_HI16", register.index),
        (Some(Half::High), File::Ttmp) => format!("TTMP{}_HI16", register.index),
        _ => String::from_utf8_lossy(&text).into(),
    })
}

impl Parser<'_, '_> {
    /// A list may hold lists, to no use. Deeper ones are refused rather than recursed into.
    const MAX_LIST_DEPTH: u32 = 32;

    #[inline]
    pub fn at_register(&self) -> bool {
        starts_register(self.token(), self.peek(1))
    }

    /// Parses a register, if one starts here.
    #[inline(always)]
    pub fn register(&mut self) -> Result<Option<Register>> {
        if let Some(register) = Register::plain(self.token().text, self.target) {
            self.bump();
            return Ok(Some(register));
        }
        if self.at_register() { self.any_register(0).map(Some) } else { Ok(None) }
    }

    fn any_register(&mut self, depth: u32) -> Result<Register> {
        let loc = self.loc();
        let register = match self.kind() {
            TokenKind::Identifier => self.named_register()?,
            _ => self.register_list(depth)?,
        };
        self.available(register, loc)
    }

    #[inline]
    fn available(&self, register: Register, loc: Loc) -> Result<Register> {
        if register.exists_on(self.target) || register.reaches_vcc() {
            return Ok(register);
        }
        Err(Error::new(loc, unavailable(register)))
    }

    fn named_register(&mut self) -> Result<Register> {
        let Token { text, loc, .. } = self.bump();
        if let Some((special, half)) = Special::named(text) {
            let is_wide = half.is_none() && special.is_pair();
            return Ok(Register::new(
                File::Special(special),
                half.unwrap_or(0),
                1 + u8::from(is_wide),
            ));
        }
        match split_file(text) {
            None => Err(Error::new(loc, OperandError::RegisterName)),
            Some((file, [])) => self.register_range(file, loc),
            Some((file, rest)) => match read_index(rest) {
                Some((index, half)) => self.run(file, index, 1, half, loc),
                None => Err(Error::new(loc, OperandError::RegisterIndex)),
            },
        }
    }

    fn register_range(&mut self, file: File, loc: Loc) -> Result<Register> {
        self.expect(TokenKind::LBrac, OperandError::MissingRegisterIndex)?;
        let first = (self.loc(), self.parse_absolute_expression()?);
        let last = if self.eat(TokenKind::Colon) {
            (self.loc(), self.parse_absolute_expression()?)
        } else {
            first
        };
        self.expect(TokenKind::RBrac, Expected::ClosingBracket)?;
        let index = |(loc, index): (Loc, i64)| {
            u32::try_from(index).map_err(|_| Error::new(loc, OperandError::RegisterIndex))
        };
        let (start, end) = (index(first)?, index(last)?);
        if start > end {
            return Err(Error::new(first.0, OperandError::ReversedRange));
        }
        let half = if start == end { self.half_suffix() } else { None };
        self.run(file, start, u64::from(end - start) + 1, half, loc)
    }

    fn half_suffix(&mut self) -> Option<Half> {
        if self.eat_identifier(".l") {
            Some(Half::Low)
        } else {
            self.eat_identifier(".h").then_some(Half::High)
        }
    }

    fn register_list(&mut self, depth: u32) -> Result<Register> {
        if depth == Self::MAX_LIST_DEPTH {
            return Err(self.error(OperandError::ListTooDeep));
        }
        let list = self.expect(TokenKind::LBrac, Expected::RegisterOrList)?;
        let (_, first) = self.list_item(depth)?;
        let (mut dwords, mut ends_in_vcc) = (1, false);
        while self.eat(TokenKind::Comma) {
            let (loc, next) = self.list_item(depth)?;
            let end = u64::from(first.index) + dwords;
            let goes_on_into_vcc = first.file == File::Sgpr
                && next.is(Special::Vcc)
                && next.dwords == 1
                && u64::from(File::Sgpr.size() + u32::from(next.index)) == end
                && self.target.has(Feature::ScalarTuplesReachVcc);
            let follows =
                next.file == first.file && u64::from(next.index) == end || goes_on_into_vcc;
            ends_in_vcc = goes_on_into_vcc;
            let fault = match (first.file, next.file) {
                _ if follows && first.dwords == 1 && !first.is(Special::SrcFlatScratchBase) => None,
                (File::Special(_), File::Special(_)) => Some(OperandError::MisfitInList),
                _ if next.file == first.file => Some(OperandError::GapInList),
                _ => Some(OperandError::MixedList),
            };
            fault.map_or(Ok(()), |error| Err(Error::new(loc, error)))?;
            dwords += 1;
        }
        self.expect(TokenKind::RBrac, Expected::CommaOrClosingBracket)?;
        match first.file {
            File::Special(_) if dwords == 1 => Ok(first),
            File::Special(_) => Ok(Register { dwords: 2, ..first }),
            // Only its start is checked against the size of the file.
            file if ends_in_vcc && u64::from(first.index) % file.alignment(dwords) == 0 => {
                Ok(Register { dwords: dwords as u8, ..first })
            }
            file => self.run(file, first.index.into(), dwords, None, list.loc),
        }
    }

    /// Any special register counts as one item, whatever its size.
    fn list_item(&mut self, depth: u32) -> Result<(Loc, Register)> {
        let loc = self.loc();
        let register = self.any_register(depth + 1)?;
        if register.dwords == 1 || matches!(register.file, File::Special(_)) {
            Ok((loc, register))
        } else {
            Err(Error::new(loc, Expected::SingleRegister))
        }
    }

    #[inline]
    fn run(
        &self,
        file: File,
        index: u32,
        dwords: u64,
        half: Option<Half>,
        loc: Loc,
    ) -> Result<Register> {
        let register = Register { file, index: index as u16, dwords: dwords as u8, half };
        // Where tuples run on into `vcc`, it counts as two more SGPRs, whose halves fit nowhere.
        let is_half_of_vcc = half.is_some()
            && index < 2 * file.size()
            && register.reaches_vcc()
            && self.target.has(Feature::ScalarTuplesReachVcc);
        let fault = if u64::from(index) & (file.alignment(dwords) - 1) != 0 {
            OperandError::RegisterAlignment
        } else if !file.has_runs_of(dwords) {
            OperandError::RegisterSize
        } else if !is_half_of_vcc && (index >= file.size() || !register.is_in_range(self.target)) {
            OperandError::RegisterOutOfRange
        } else if half == Some(Half::High)
            && file != File::Vgpr
            && self.target.has(Feature::HighHalvesNeedVgprs)
        {
            OperandError::Subregister
        } else if is_half_of_vcc {
            return Ok(Register { file: File::Special(Special::Vcc), index: 0, ..register });
        } else {
            return Ok(register);
        };
        Err(Error::new(loc, fault))
    }
}
