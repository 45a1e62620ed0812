//! Directives that fill, skip and align.

use object::elf;

use super::data::repeat_count;
use super::{Directive, Handler};
use crate::program::object::Pattern;
use crate::program::parser::Parser;
use crate::program::streamer::Data;
use crate::syntax::{Error, Loc, Result, Value};
use crate::target::Feature;

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".align" | b".balign" | b".p2align" => |parser, directive| align(parser, directive, 1),
        b".balignw" | b".p2alignw" => |parser, directive| align(parser, directive, 2),
        b".balignl" | b".p2alignl" | b".align32" => |parser, directive| align(parser, directive, 4),
        b".prefalign" => preferred_alignment,
        b".bundle_align_mode" | b".bundle_lock" | b".bundle_unlock" => |parser, directive| {
            directive.require(Feature::BundleDirectives, parser)?;
            Err(directive.error(format!("{directive} is not supported by this assembler")))
        },
        b".fill" => |parser, _| fill(parser),
        b".zero" | b".skip" | b".space" => |parser, _| {
            let (loc, count, byte) = amount_and_byte(parser)?;
            parser.emit_data(Data::Skip { count, byte, loc });
            Ok(())
        },
        b".org" => |parser, _| {
            let (loc, offset, byte) = amount_and_byte(parser)?;
            parser.emit_data(Data::Origin { offset, byte: byte as u8, loc });
            Ok(())
        },
        b".ds.b" => |parser, directive| storage(parser, directive, 1),
        b".ds" | b".ds.w" => |parser, directive| storage(parser, directive, 2),
        b".ds.l" | b".ds.s" => |parser, directive| storage(parser, directive, 4),
        b".ds.d" => |parser, directive| storage(parser, directive, 8),
        b".ds.p" | b".ds.x" => |parser, directive| storage(parser, directive, 12),
        _ => return None,
    })
}

fn amount_and_byte(parser: &mut Parser) -> Result<(Loc, Value, i64)> {
    let loc = parser.cursor.loc();
    let amount = parser.expression()?;
    let byte = parser.further_operand()?.map_or(0, |(_, byte)| byte);
    parser.end_statement()?;
    Ok((loc, amount, byte))
}

fn storage(parser: &mut Parser, directive: Directive, size: i64) -> Result {
    let count = repeat_count(parser, directive)?;
    parser.end_statement()?;
    let unit = Data::Skip { count: Value::Constant(size), byte: 0, loc: directive.loc };
    (0..count.unwrap_or(0)).for_each(|_| parser.emit_data(unit));
    Ok(())
}

fn fill(parser: &mut Parser) -> Result {
    let loc = parser.cursor.loc();
    let count = parser.expression()?;
    let size = parser.further_operand()?;
    let value = if size.is_some() { parser.further_operand()? } else { None };
    parser.end_statement()?;
    let ((size_loc, size), (value_loc, value)) =
        (size.unwrap_or((loc, 1)), value.unwrap_or((loc, 0)));
    if size < 0 {
        parser.cursor.warn(size_loc, "'.fill' directive with negative size has no effect");
        return Ok(());
    }
    if size > 8 {
        parser
            .cursor
            .warn(size_loc, "'.fill' directive with size greater than 8 has been truncated to 8");
    }
    if size > 4 && u32::try_from(value).is_err() {
        parser.cursor.warn(value_loc, "'.fill' directive pattern has been truncated to 32-bits");
    }
    let pattern = Pattern { value: (value as u32).into(), size: size.min(8) as u8 };
    parser.emit_data(Data::Fill { count, pattern, loc });
    Ok(())
}

/// `.p2align exponent, fill, max_padding` and `.balign bytes, fill, max_padding`, whose fill has `size` bytes.
fn align(parser: &mut Parser, directive: Directive, size: u8) -> Result {
    let loc = parser.cursor.loc();
    if directive.name == b".p2align" && parser.cursor.at_end() {
        parser.cursor.warn(loc, "p2align directive with no operand(s) is ignored");
        return parser.end_statement();
    }
    let amount = parser.absolute_expression()?;
    let [mut fill, max_padding] = parser.two_further_operands()?;
    parser.end_statement()?;
    let log2 = alignment_exponent(parser, amount, directive.name.starts_with(b".p2"), loc);
    let max_padding = max_padding
        .and_then(|(loc, max_padding)| check_max_padding(parser, max_padding, log2, loc));
    let section = parser.sections.current_section();
    let is_code = section.has(elf::SHF_EXECINSTR);
    if let Some((loc, value)) = &mut fill
        && *value != 0
        && section.kind == elf::SHT_NOBITS
    {
        let name = section.display_name();
        parser.cursor.warn(*loc, format!("ignoring non-zero fill value in BSS section '{name}'"));
        *value = 0;
    }
    let value = fill.map(|(_, value)| value).or((!is_code).then_some(0));
    let fill = value.map(|value| Pattern { value, size });
    parser.emit_data(Data::Align { log2, fill, max_padding, loc });
    Ok(())
}

/// `.prefalign exponent, end, fill`, whose fill is a byte or `nop`.
fn preferred_alignment(parser: &mut Parser, directive: Directive) -> Result {
    directive.require(Feature::PrefalignDirective, parser)?;
    let log2 = match (parser.cursor.loc(), parser.absolute_expression()?) {
        (_, log2 @ 0..64) => log2 as u32,
        (loc, _) => return Err(Error::new(loc, "log2 alignment must be in the range [0, 63]")),
    };
    parser.comma()?;
    let end = parser.symbol_or("expected symbol name")?;
    let comma = parser.cursor.loc();
    parser.comma()?;
    let fill = if parser.cursor.eat_identifier("nop") {
        None
    } else {
        match (parser.cursor.loc(), parser.absolute_expression()?) {
            (_, byte @ 0..256) => Some(Pattern::byte(byte)),
            (loc, _) => return Err(Error::new(loc, "fill value must be in range [0, 255]")),
        }
    };
    parser.end_statement()?;
    let section = parser.sections.current_section();
    if section.kind == elf::SHT_NOBITS && fill.is_none_or(|fill| fill.value != 0) {
        let why = format!("non-zero fill in BSS section '{}'", section.display_name());
        return Err(Error::new(comma, why));
    }
    parser.emit_data(Data::PreferredAlign { log2, end, fill });
    Ok(())
}

/// Reports a faulty alignment, and gives the nearest sound one.
fn alignment_exponent(parser: &mut Parser, amount: i64, is_exponent: bool, loc: Loc) -> u32 {
    let mut report = |why| parser.cursor.report(Error::new(loc, why));
    if is_exponent {
        if !(0..32).contains(&amount) {
            report("invalid alignment value");
        }
        return (amount as u64).min(31) as u32;
    }
    let bytes = (amount as u64).max(1);
    if !bytes.is_power_of_two() {
        report("alignment must be a power of 2");
    }
    if bytes.ilog2() > 31 {
        report("alignment must be smaller than 2**32");
    }
    bytes.ilog2().min(31)
}

fn check_max_padding(parser: &mut Parser, max_padding: i64, log2: u32, loc: Loc) -> Option<u64> {
    if max_padding < 1 {
        let why = "alignment directive can never be satisfied in this many bytes, \
            ignoring maximum bytes expression";
        parser.cursor.report(Error::new(loc, why));
    } else if max_padding >= 1 << log2 {
        parser.cursor.warn(loc, "maximum bytes expression exceeds alignment and has no effect");
    } else {
        return Some(max_padding as u64);
    }
    None
}
