//! Directives that fill, skip and align.

use object::elf;

use super::{Directive, Mention};
use crate::program::assembler::Assembler;
use crate::program::limits;
use crate::program::listing::Hex;
use crate::program::object::{Pattern, Tail};
use crate::syntax::{Error, Loc, Result, Value};

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".align" | b".balign" | b".p2align" => |it, at| it.align_directive(at, 1),
        b".balignw" | b".p2alignw" => |it, at| it.align_directive(at, 2),
        b".balignl" | b".p2alignl" | b".align32" => |it, at| it.align_directive(at, 4),
        b".fill" => |it, _| it.fill_directive(),
        b".zero" | b".skip" | b".space" => |it, _| {
            let (loc, count, byte) = it.amount_and_byte()?;
            it.skip(count, byte, loc);
            Ok(())
        },
        b".org" => |it, _| {
            let (loc, offset, byte) = it.amount_and_byte()?;
            it.advance_to(offset, byte as u8, loc);
            Ok(())
        },
        b".ds.b" => |it, at| it.storage(at, 1),
        b".ds" | b".ds.w" => |it, at| it.storage(at, 2),
        b".ds.l" | b".ds.s" => |it, at| it.storage(at, 4),
        b".ds.d" => |it, at| it.storage(at, 8),
        b".ds.p" | b".ds.x" => |it, at| it.storage(at, 12),
        _ => return None,
    })
}

impl Assembler<'_> {
    fn amount_and_byte(&mut self) -> Result<(Loc, Value, i64)> {
        let loc = self.cursor.loc();
        let amount = self.expression()?;
        let byte = self.further_operand()?.map_or(0, |(_, byte)| byte);
        self.end_statement()?;
        Ok((loc, amount, byte))
    }

    fn storage(&mut self, at: Mention, size: i64) -> Result {
        let count = self.repeat_count(at)?;
        self.end_statement()?;
        (0..count.unwrap_or(0)).for_each(|_| self.skip(Value::Constant(size), 0, at.loc));
        Ok(())
    }

    pub(super) fn skip(&mut self, count: Value, byte: i64, loc: Loc) {
        if self.object.is_some() {
            self.fill(count, Pattern { value: byte, size: 1 }, loc);
        } else if count != Value::Constant(0) {
            let byte = (byte != 0).then_some(i64::from(byte as i32));
            self.print(&[&"\t.zero\t", &count, &(",", byte)]);
        }
    }

    pub(super) fn advance_to(&mut self, offset: Value, byte: u8, loc: Loc) {
        match &mut self.object {
            Some(object) => object.defer(Tail::Origin { offset, byte }, loc),
            None => self.print(&[&".org ", &offset, &", ", &byte]),
        }
    }

    fn fill_directive(&mut self) -> Result {
        let loc = self.cursor.loc();
        let count = self.expression()?;
        let size = self.further_operand()?;
        let value = if size.is_some() { self.further_operand()? } else { None };
        self.end_statement()?;
        let ((size_loc, size), (value_loc, value)) =
            (size.unwrap_or((loc, 1)), value.unwrap_or((loc, 0)));
        if size < 0 {
            self.cursor.warn(size_loc, "'.fill' directive with negative size has no effect");
            return Ok(());
        }
        if size > 8 {
            self.cursor.warn(
                size_loc,
                "'.fill' directive with size greater than 8 has been truncated to 8",
            );
        }
        if size > 4 && u32::try_from(value).is_err() {
            self.cursor.warn(value_loc, "'.fill' directive pattern has been truncated to 32-bits");
        }
        let pattern = Pattern { value: (value as u32).into(), size: size.min(8) as u8 };
        if self.object.is_none() {
            self.print(&[
                &"\t.fill\t",
                &count,
                &", ",
                &pattern.size,
                &", ",
                &Hex(pattern.value as u64),
            ]);
        } else if self.absolute(count).is_some_and(|count| count < 0) {
            self.cursor.warn(loc, "'.fill' directive with negative repeat count has no effect");
        } else {
            self.fill(count, pattern, loc);
        }
        Ok(())
    }

    fn fill(&mut self, count: Value, pattern: Pattern, loc: Loc) {
        let known = self.absolute(count).and_then(|count| u64::try_from(count).ok());
        let Some(object) = &mut self.object else {
            return;
        };
        match known {
            None => object.defer(Tail::Fill { count, pattern }, loc),
            Some(count) if object.fill(count, pattern) => {}
            Some(_) => {
                _ = self
                    .abort(Error::new(loc, limits::exceeded("the object", limits::OUTPUT_BYTES)))
            }
        }
    }

    /// `.p2align exponent, fill, most` and `.balign bytes, fill, most`, whose fill has `size` bytes.
    fn align_directive(&mut self, at: Mention, size: u8) -> Result {
        let loc = self.cursor.loc();
        if at.name == b".p2align" && self.cursor.at_end() {
            self.cursor.warn(loc, "p2align directive with no operand(s) is ignored");
            return self.end_statement();
        }
        let amount = self.absolute_expression()?;
        let [mut fill, most] = self.two_further_operands()?;
        self.end_statement()?;
        let log2 = self.alignment_exponent(amount, at.name.starts_with(b".p2"), loc);
        let most = most.and_then(|(loc, most)| self.most_padding(most, log2, loc));
        let section = self.current_section();
        let is_code = section.has(elf::SHF_EXECINSTR);
        if let Some((loc, value)) = &mut fill
            && *value != 0
            && section.kind == elf::SHT_NOBITS
        {
            let name = section.display_name();
            self.cursor.warn(*loc, format!("ignoring non-zero fill value in BSS section '{name}'"));
            *value = 0;
        }
        let value = fill.map(|(_, value)| value).or((!is_code).then_some(0));
        self.align(log2, value.map(|value| Pattern { value, size }), most, loc);
        Ok(())
    }

    /// Reports a faulty alignment, and gives the nearest sound one.
    fn alignment_exponent(&mut self, amount: i64, is_exponent: bool, loc: Loc) -> u32 {
        let mut complain = |why| self.cursor.report(Error::new(loc, why));
        if is_exponent {
            if !(0..32).contains(&amount) {
                complain("invalid alignment value");
            }
            return (amount as u64).min(31) as u32;
        }
        let bytes = (amount as u64).max(1);
        if !bytes.is_power_of_two() {
            complain("alignment must be a power of 2");
        }
        if bytes.ilog2() > 31 {
            complain("alignment must be smaller than 2**32");
        }
        bytes.ilog2().min(31)
    }

    fn most_padding(&mut self, most: i64, log2: u32, loc: Loc) -> Option<u64> {
        if most < 1 {
            let why = "alignment directive can never be satisfied in this many bytes, \
                ignoring maximum bytes expression";
            self.cursor.report(Error::new(loc, why));
        } else if most >= 1 << log2 {
            self.cursor.warn(loc, "maximum bytes expression exceeds alignment and has no effect");
        } else {
            return Some(most as u64);
        }
        None
    }

    /// Pads to a multiple of `1 << log2` with `fill`, or else with no-ops.
    pub(in crate::program) fn align(
        &mut self,
        log2: u32,
        fill: Option<Pattern>,
        most: Option<u64>,
        loc: Loc,
    ) {
        if let Some(object) = &mut self.object {
            object.raise_alignment(1 << log2);
            return object.defer(Tail::Align { alignment: 1 << log2, fill, most }, loc);
        }
        let name = match fill.map_or(1, |fill| fill.size) {
            1 => "\t.p2align\t",
            2 => ".p2alignw ",
            _ => ".p2alignl ",
        };
        let value = fill.map(|fill| Hex(fill.value as u64 & u64::MAX >> (64 - 8 * fill.size)));
        let gap = (fill.is_none() && most.is_some()).then_some("");
        self.print(&[&name, &log2, &(", ", value), &(", ", gap), &(", ", most)]);
    }
}
