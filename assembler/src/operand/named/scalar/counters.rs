//! Lists of counters to wait for: `vmcnt(0) lgkmcnt(1)` and `depctr_va_vdst(3)`.
//!
//! A counter that is not named has its largest value, which waits for nothing.

use super::{Argument, error_naming};
use crate::isa::Named;
use crate::operand::named::Syntax;
use crate::operand::{Operand, Parser, Printer, Value};
use crate::syntax::{Result, Token, TokenKind, fits};
use crate::target::{Feature, Generation, Target};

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
        let name = parser.expect(TokenKind::Identifier, "expected a counter name")?;
        parser.expect(TokenKind::LParen, "expected a left parenthesis")?;
        operand = update(operand, name, parser.argument()?)?;
        parser.expect(TokenKind::RParen, "expected a closing parenthesis")?;
        if !parser.eat(TokenKind::Amp) && !parser.eat(TokenKind::Comma) && parser.at_end() {
            return Ok(Some(operand));
        }
    }
}

/// The operand of `s_waitcnt`.
pub(crate) struct MemoryCounters;

impl MemoryCounters {
    fn on(target: &Target) -> [Counter; 3] {
        let (vector, export, scalar) = match target.generation() {
            Generation::Gfx6 | Generation::Gfx7 | Generation::Gfx8 => (0x000f, 0x0070, 0x0f00),
            Generation::Gfx9 => (0xc00f, 0x0070, 0x0f00),
            Generation::Gfx10 => (0xc00f, 0x0070, 0x3f00),
            _ => (0xfc00, 0x0007, 0x03f0),
        };
        [Counter("vmcnt", vector), Counter("expcnt", export), Counter("lgkmcnt", scalar)]
    }
}

impl Syntax for MemoryCounters {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let counters = Self::on(parser.target);
        parse_counters(parser, all_bits(&counters), |operand, name, count| {
            let saturated = name.text.strip_suffix(b"_sat");
            let counter = counters
                .iter()
                .find(|counter| counter.0.as_bytes() == saturated.unwrap_or(name.text))
                .ok_or_else(|| error_naming(name.loc, "invalid counter name ", name.text, ""))?;
            counter
                .set(operand, count.value)
                .or(saturated.map(|_| operand | counter.1))
                .ok_or_else(|| error_naming(count.loc, "too large value for ", name.text, ""))
        })
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        print_counters(&Self::on(printer.target), value, printer);
    }
}

/// The operand of `s_waitcnt_depctr` and `s_wait_alu`.
pub(crate) struct DependencyCounters;

impl DependencyCounters {
    const ALL: [Counter; 7] = [
        Counter("depctr_hold_cnt", 0x0080),
        Counter("depctr_sa_sdst", 0x0001),
        Counter("depctr_va_vdst", 0xf000),
        Counter("depctr_va_sdst", 0x0e00),
        Counter("depctr_va_ssrc", 0x0100),
        Counter("depctr_va_vcc", 0x0002),
        Counter("depctr_vm_vsrc", 0x001c),
    ];

    /// The first counter came with gfx10.3.
    fn on(target: &Target) -> &'static [Counter] {
        &Self::ALL[usize::from(!target.has(Feature::Gfx10BEncoding))..]
    }
}

impl Syntax for DependencyCounters {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let supported = all_bits(Self::on(parser.target));
        let mut named = 0;
        parse_counters(parser, supported, |operand, name, count| {
            let error = |before, after| error_naming(name.loc, before, name.text, after);
            match Self::ALL.iter().find(|each| each.0.as_bytes() == name.text) {
                None => Err(error("invalid counter name ", "")),
                Some(counter) if counter.1 & supported == 0 => {
                    Err(error("", " is not supported on this GPU"))
                }
                Some(counter) if counter.1 & named != 0 => {
                    Err(error("duplicate counter name ", ""))
                }
                Some(counter) => {
                    named |= counter.1;
                    let operand = counter.set(operand, count.value);
                    operand.ok_or_else(|| error("invalid value for ", ""))
                }
            }
        })
    }

    fn accepts(&self, own: Named, operand: &Operand, _target: &Target) -> bool {
        matches!(operand.value, Value::Named(kind, bits) if kind == own && fits(bits, 16))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let (counters, value) = (Self::on(printer.target), value & 0xffff);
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
