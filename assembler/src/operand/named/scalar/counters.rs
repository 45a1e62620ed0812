//! Lists of counters to wait for: `vmcnt(0) lgkmcnt(1)` and `depctr_va_vdst(3)`.
//!
//! A counter that is not named has its largest value, which waits for nothing.

use arrayvec::ArrayVec;

use super::{Argument, error_quoting};
use crate::diagnostic::{Expected, OperandError};
use crate::isa::{self, Name, Named};
use crate::model::Operand;
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result, Token, TokenKind, fits};
use crate::target::Target;

pub(crate) static WAITCNT: MemoryCounters = MemoryCounters;
pub(crate) static DEPCTR: DependencyCounters = DependencyCounters;

/// A counter's name and its bits in the operand, which need not be adjacent.
#[derive(Clone, Copy)]
struct Counter(&'static str, i64);

impl Counter {
    fn bits(self) -> impl Iterator<Item = (usize, u32)> {
        (0..16).filter(move |bit| self.1 >> bit & 1 == 1).enumerate()
    }

    fn get(self, operand: i64) -> i64 {
        self.bits().map(|(index, bit)| (operand >> bit & 1) << index).sum()
    }

    /// Gives `None` if the count does not fit.
    fn set(self, operand: i64, count: i64) -> Option<i64> {
        let bits = self.bits().map(|(index, bit)| (count >> index & 1) << bit);
        (count >> self.1.count_ones() == 0).then(|| operand & !self.1 | bits.sum::<i64>())
    }

    fn is_idle(self, operand: i64) -> bool {
        operand & self.1 == self.1
    }
}

/// The counters of a table that the target has. Each takes at least one of the operand's bits.
fn counters_of(table: &[Name], target: &Target) -> ArrayVec<Counter, 16> {
    table.iter().filter_map(|row| Some(Counter(row.text, row.value_on(target)?))).collect()
}

fn all_bits(counters: &[Counter]) -> i64 {
    counters.iter().map(|counter| counter.1).sum()
}

/// Prints the counters that are waited for, or all if none is.
fn print_counters(counters: &[Counter], value: i64, printer: &mut Printer) {
    let all_idle = counters.iter().all(|counter| counter.is_idle(value));
    let shown = counters.iter().filter(|counter| all_idle || !counter.is_idle(value));
    for (index, counter) in shown.enumerate() {
        printer.text(if index == 0 { "" } else { " " });
        printer.text(counter.0).text("(");
        printer.decimal(counter.get(value)).text(")");
    }
}

/// Parses a number, or the rest of the statement as counters. `update` applies one of them.
fn parse_counters(
    parser: &mut Parser,
    mut operand: i64,
    mut update: impl FnMut(i64, Token, Argument) -> Result<i64>,
) -> Result<Option<i64>> {
    if !parser.at_call() {
        return parser.parse_absolute_expression().map(Some);
    }
    loop {
        let name = parser.expect(TokenKind::Identifier, Expected::CounterName)?;
        parser.expect(TokenKind::LParen, Expected::LeftParenthesis)?;
        operand = update(operand, name, parser.argument()?)?;
        parser.expect(TokenKind::RParen, Expected::ClosingParenthesis)?;
        if !parser.eat(TokenKind::Amp) && !parser.eat(TokenKind::Comma) && parser.at_end() {
            return Ok(Some(operand));
        }
    }
}

/// The operand of `s_waitcnt`.
pub(crate) struct MemoryCounters;

impl Syntax for MemoryCounters {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let counters = counters_of(&isa::MEMORY_COUNTERS, parser.target);
        parse_counters(parser, all_bits(&counters), |operand, name, count| {
            let saturated = name.text.strip_suffix(b"_sat");
            let counter = counters
                .iter()
                .find(|counter| counter.0.as_bytes() == saturated.unwrap_or(name.text))
                .ok_or_else(|| error_quoting(name, name.loc, OperandError::UnknownCounter))?;
            counter
                .set(operand, count.value)
                .or(saturated.map(|_| operand | counter.1))
                .ok_or_else(|| error_quoting(name, count.loc, OperandError::CountTooLarge))
        })
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        print_counters(&counters_of(&isa::MEMORY_COUNTERS, printer.target), value, printer);
    }
}

/// The operand of `s_waitcnt_depctr` and `s_wait_alu`.
pub(crate) struct DependencyCounters;

impl Syntax for DependencyCounters {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let (target, mut named) = (parser.target, 0);
        let idle = all_bits(&counters_of(&isa::DEPENDENCY_COUNTERS, target));
        parse_counters(parser, idle, |operand, name, count| {
            let row = isa::DEPENDENCY_COUNTERS.iter().find(|row| name.is_identifier(row.text));
            let row =
                row.ok_or_else(|| error_quoting(name, name.loc, OperandError::UnknownCounter))?;
            let fail =
                |error: fn(&'static str) -> OperandError| Error::new(name.loc, error(row.text));
            let bits = row.value_on(target).ok_or_else(|| fail(OperandError::Unsupported))?;
            if bits & named != 0 {
                return Err(fail(OperandError::DuplicateCounter));
            }
            named |= bits;
            Counter(row.text, bits)
                .set(operand, count.value)
                .ok_or_else(|| fail(OperandError::InvalidCount))
        })
    }

    fn accepts(&self, own: Named, operand: &Operand) -> bool {
        operand.is(own) && operand.number().is_some_and(|bits| fits(bits, 16))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let (counters, value) =
            (&counters_of(&isa::DEPENDENCY_COUNTERS, printer.target), value & 0xffff);
        match value & !all_bits(counters) {
            0 => print_counters(counters, value, printer),
            _ => _ = printer.hex(value as u64),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Counter;

    #[test]
    fn a_split_counter_keeps_its_high_bits_apart() {
        let counter = Counter("vmcnt", 0xc00f);
        assert_eq!(counter.set(0x0ff0, 0x25), Some(0x8ff5));
        assert_eq!(counter.get(0x8ff5), 0x25);
        assert_eq!(counter.set(0, 64), None);
        assert_eq!(counter.set(0, -1), None);
    }
}
