//! Parses a statement's operands, before any form is chosen.

use crate::diagnostic::OperandError;
use crate::isa::{Family, Grammar, Mnemonic, Named, Positions};
use crate::model::{Operand, Register, Value};
use crate::operand::Parser;
use crate::syntax::{Result, TokenKind};
use crate::target::{Feature, Target};

/// A syntax that gives no operand, or several at once.
#[derive(Clone, Copy)]
enum Group {
    Addresses,
    ExportFlagThatIsOff,
    OffsetAndFormat,
}

impl Group {
    /// The family's group, with a bit for each position at which it may stand.
    #[inline]
    fn of(family: Family) -> Option<(Self, u32)> {
        match family {
            Family::Mimg => Some((Self::Addresses, 1 << 1)),
            Family::Exp => Some((Self::ExportFlagThatIsOff, u32::MAX << 5)),
            Family::Mtbuf => Some((Self::OffsetAndFormat, 1 << 3)),
            _ => None,
        }
    }
}

impl Mnemonic {
    #[inline]
    fn grammars_on<'t>(
        &self,
        target: &'t Target,
    ) -> impl Iterator<Item = &'static Grammar> + use<'t> {
        self.grammars_in(target.generation()).iter().filter(|it| target.meets(it.requirement))
    }

    /// Where some form of the target takes each syntax.
    #[inline]
    pub(super) fn positions_on(&self, target: &Target) -> Positions {
        let mut positions =
            self.grammars_on(target).fold(Positions::default(), |all, it| all | it.positions);
        if matches!(self.family, Some(Family::Vopd | Family::Vopd3)) {
            // In a pair, LLVM reads a modified constant at any source, and leaves it to the forms.
            positions.negated_constant = positions.negated;
        }
        positions
    }
}

impl Parser<'_, '_> {
    /// `positions` are those of the mnemonic.
    #[inline]
    pub(super) fn operand_list(&mut self, positions: Positions) -> Result {
        let group = self.family().and_then(Group::of);
        // At these positions, what looks like a register may be something else.
        let doubtful = positions.named | group.map_or(0, |(_, positions)| positions);
        loop {
            self.plain_registers(doubtful);
            if self.at_end() {
                return Ok(());
            }
            if let Some(pair) = self.second_half()? {
                pair.into_iter().for_each(|operand| self.push(operand));
            } else if !self.operand_group(group)? {
                self.operand(positions)?;
            }
            self.eat(TokenKind::Comma);
        }
    }

    /// Adds the single registers that come next, up to a `doubtful` position. Most operands are
    /// such, and this loop keeps its state out of memory.
    #[inline(always)]
    fn plain_registers(&mut self, doubtful: u32) {
        let all = self.cursor.remaining();
        let mut rest = all;
        while let [token, next, ..] = rest
            && doubtful.checked_shr(self.operands.len() as u32).is_some_and(|it| it & 1 == 0)
            && let Some(register) = Register::plain(token.text, self.target)
        {
            _ = self.operands.try_push(Operand::written(Value::Register(register), token.loc));
            rest = &rest[1 + usize::from(next.is(TokenKind::Comma))..];
        }
        self.cursor.skip(all.len() - rest.len());
    }

    /// No form matches a list that is too long to keep, with or without its tail.
    #[inline]
    pub(crate) fn push(&mut self, operand: Operand) {
        _ = self.operands.try_push(operand);
    }

    /// Adds one operand, parsed with the syntaxes that some form of this GPU has at its position.
    /// Each kind is added where it is made, as copying a value just written stalls the processor.
    #[inline]
    fn operand(&mut self, positions: Positions) -> Result {
        let position = 1u32.checked_shl(self.operands.len() as u32).unwrap_or(0);
        let loc = self.loc();
        if positions.named & position != 0
            && !(positions.negated_constant & position != 0 && self.at_bare_dpp_control())
            && self.named_operand(position)?
        {
            return Ok(());
        }
        if let Some(register) = self.register()? {
            self.push(Operand::written(Value::Register(register), loc));
        } else {
            let operand = self.other_operand(positions, position)?;
            self.push(operand.ok_or_else(|| self.error(OperandError::NoOperand))?);
        }
        Ok(())
    }

    #[inline]
    fn other_operand(&mut self, positions: Positions, position: u32) -> Result<Option<Operand>> {
        let loc = self.loc();
        if positions.off & position != 0 && self.eat_identifier("off") {
            return Ok(Some(Operand::written(Value::Off, loc)));
        }
        if positions.index & position != 0
            && let Some(operand) = self.resource_index()?
        {
            return Ok(Some(operand));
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

    /// Where a source may stand too, LLVM takes `row_mirror` for a symbol.
    fn at_bare_dpp_control(&self) -> bool {
        self.at_identifier("row_mirror") || self.at_identifier("row_half_mirror")
    }

    /// Adds a named operand, if one that may stand at the position is here.
    fn named_operand(&mut self, position: u32) -> Result<bool> {
        let Some(mnemonic) = self.mnemonic else { return Ok(false) };
        let mut untried = Named::starting_with(self.token().text.first().map_or(0, |&byte| byte));
        for grammar in mnemonic.grammars_on(self.target) {
            for named in grammar.named_at(position) {
                let is_untried = untried >> named as u32 & 1 == 1;
                untried &= !(1 << named as u32);
                if is_untried && let Some(operand) = named.parse(self)? {
                    self.push(operand);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Takes `nodone` or `norow_en`. The flags pick a form, so one that is off is no operand.
    fn export_flag_that_is_off(&mut self) -> bool {
        let has_rows = self.target.has(Feature::ExportRows);
        self.target.has(Feature::ExportFlagsCanBeOff)
            && (self.eat_identifier("nodone") || has_rows && self.eat_identifier("norow_en"))
    }

    /// Parses the group, if it is here.
    #[inline]
    fn operand_group(&mut self, group: Option<(Group, u32)>) -> Result<bool> {
        // The last bit stands for all later positions too.
        let position = 1 << self.operands.len().min(u32::BITS as usize - 1);
        match group.filter(|(_, positions)| positions & position != 0) {
            Some((Group::Addresses, _)) => self.address_list(),
            Some((Group::ExportFlagThatIsOff, _)) => Ok(self.export_flag_that_is_off()),
            Some((Group::OffsetAndFormat, _)) => self.offset_and_format(),
            None => Ok(false),
        }
    }
}
