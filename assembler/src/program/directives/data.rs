//! Directives that emit numbers and strings.

use base64::Engine;
use gimli::leb128::write::Leb128;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Double, Single};

use super::{Directive, Handler};
use crate::program::parser::Parser;
use crate::program::streamer::Data;
use crate::syntax::{Error, Result, TokenKind, Value, fits};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".byte" | b".dc.b" => |parser, _| integers(parser, 1),
        b".short" | b".2byte" | b".value" | b".dc" | b".dc.w" => |parser, _| integers(parser, 2),
        b".long" | b".int" | b".4byte" | b".dc.l" => |parser, _| integers(parser, 4),
        b".quad" | b".8byte" | b".dc.a" => |parser, _| integers(parser, 8),
        b".octa" => |parser, _| parser.each_operand(octa),
        b".single" | b".float" | b".dc.s" => |parser, _| reals(parser, 4),
        b".double" | b".dc.d" => |parser, _| reals(parser, 8),
        b".ascii" => |parser, _| strings(parser, false),
        b".asciz" | b".string" => |parser, _| strings(parser, true),
        b".base64" => |parser, _| base64(parser),
        b".sleb128" => |parser, _| parser.each_operand(|parser| leb128(parser, true)),
        b".uleb128" => |parser, _| parser.each_operand(|parser| leb128(parser, false)),
        b".dcb.b" => |parser, directive| block(parser, directive, 1, sized_integer),
        b".dcb" | b".dcb.w" => |parser, directive| block(parser, directive, 2, sized_integer),
        b".dcb.l" => |parser, directive| block(parser, directive, 4, sized_integer),
        b".dcb.s" => |parser, directive| block(parser, directive, 4, real),
        b".dcb.d" => |parser, directive| block(parser, directive, 8, real),

        _ => return None,
    })
}

fn integers(parser: &mut Parser, size: u8) -> Result {
    parser.each_operand(|parser| {
        let loc = parser.cursor.loc();
        let value = sized_integer(parser, size)?;
        parser.emit_data(Data::Integer { value, size, loc });
        Ok(())
    })
}

fn sized_integer(parser: &mut Parser, size: u8) -> Result<Value> {
    let loc = parser.cursor.loc();
    match parser.expression()? {
        Value::Constant(value) if !fits(value, 8 * u32::from(size)) => {
            Err(Error::new(loc, "out of range literal value"))
        }
        value => Ok(value),
    }
}

pub(super) fn wide_integer(parser: &mut Parser) -> Result<u128> {
    if !matches!(parser.cursor.kind(), TokenKind::Integer | TokenKind::BigNum) {
        return Err(parser.cursor.error("unknown token in expression"));
    }
    let token = parser.cursor.bump();
    token.wide_integer().ok_or_else(|| Error::new(token.loc, "out of range literal value"))
}

fn octa(parser: &mut Parser) -> Result {
    let value = wide_integer(parser)?;
    parser.emit_data(Data::constant(value as i64, 8));
    parser.emit_data(Data::constant((value >> 64) as i64, 8));
    Ok(())
}

fn reals(parser: &mut Parser, size: u8) -> Result {
    parser.each_operand(|parser| {
        let (loc, value) = (parser.cursor.loc(), real(parser, size)?);
        parser.emit_data(Data::Integer { value, size, loc });
        Ok(())
    })
}

/// Parses a floating-point number of `size` bytes, and gives its bits.
fn real(parser: &mut Parser, size: u8) -> Result<Value> {
    let is_negative = parser.cursor.eat(TokenKind::Minus);
    if !is_negative {
        parser.cursor.eat(TokenKind::Plus);
    }
    let token = parser.cursor.token();
    if !matches!(token.kind, TokenKind::Integer | TokenKind::Real | TokenKind::Identifier) {
        return Err(parser
            .cursor
            .error(token.problem().unwrap_or("unexpected token in directive")));
    }
    let bits = if size == 4 { real_bits::<Single> } else { real_bits::<Double> };
    let bits =
        bits(token.text).ok_or_else(|| parser.cursor.error("invalid floating point literal"))?;
    parser.cursor.bump();
    Ok(Value::Constant(bits ^ i64::from(is_negative) << (size * 8 - 1)))
}

fn strings(parser: &mut Parser, is_terminated: bool) -> Result {
    parser.each_operand(|parser| {
        loop {
            let text = parser.cursor.parse_string()?;
            parser.emit_data(Data::Bytes(&text));
            if is_terminated {
                parser.emit_data(Data::Bytes(&[0]));
            }
            if is_terminated || !parser.cursor.at(TokenKind::String) {
                return Ok(());
            }
        }
    })
}

fn base64(parser: &mut Parser) -> Result {
    if parser.cursor.at_end() {
        return Err(parser.cursor.error("expected string"));
    }
    parser.each_operand(|parser| {
        let token = parser.cursor.expect(TokenKind::String, "expected string")?;
        let fail = |why| Err(Error::new(token.loc, why));
        match base64::prelude::BASE64_STANDARD.decode(token.unquoted()) {
            Ok(bytes) if bytes.is_empty() => return fail("expected nonempty string"),
            Ok(bytes) => parser.emit_data(Data::Bytes(&bytes)),
            Err(_) => return fail("failed to base64 decode string data"),
        }
        Ok(())
    })
}

fn leb128(parser: &mut Parser, is_signed: bool) -> Result {
    let loc = parser.cursor.loc();
    let value = parser.expression()?;
    match parser.absolute(value) {
        Some(known) if is_signed => parser.emit_data(Data::Bytes(Leb128::signed(known).bytes())),
        Some(known) => parser.emit_data(Data::Bytes(Leb128::unsigned(known as u64).bytes())),
        None => parser.emit_data(Data::Leb128 { value, is_signed, loc }),
    }
    Ok(())
}

/// `.dcb count, value`
fn block(
    parser: &mut Parser,
    directive: Directive,
    size: u8,
    operand: fn(&mut Parser, u8) -> Result<Value>,
) -> Result {
    let Some(count) = repeat_count(parser, directive)? else {
        return Ok(());
    };
    parser.comma()?;
    let loc = parser.cursor.loc();
    let value = operand(parser, size)?;
    if value.constant().is_none() {
        // Each copy prints or walks the whole expression.
        let length = parser.cursor.lexer.text_between(loc, parser.cursor.loc()).len();
        parser.spend_on_expansion(count.saturating_mul(length), loc)?;
    }
    (0..count).for_each(|_| parser.emit_data(Data::Integer { value, size, loc }));
    parser.end_statement()
}

/// Parses how often a directive repeats, which is a kind of expansion. `None` means never.
pub(super) fn repeat_count(parser: &mut Parser, directive: Directive) -> Result<Option<usize>> {
    const COST: usize = 32;
    let loc = parser.cursor.loc();
    let count = usize::try_from(parser.absolute_expression()?).ok();
    match count {
        Some(count) => parser.spend_on_expansion(count.saturating_mul(COST), loc)?,
        None => parser
            .cursor
            .warn(loc, format!("'{directive}' directive with negative repeat count has no effect")),
    }
    Ok(count)
}

fn real_bits<F: Float>(text: &[u8]) -> Option<i64> {
    let value = match &*super::lower_case(text) {
        b"inf" | b"infinity" => F::INFINITY,
        b"nan" => F::qnan(Some(u128::MAX)),
        [b'a'..=b'z', ..] => return None,
        number => str::from_utf8(number).ok()?.parse().ok()?,
    };
    Some(value.to_bits() as i64)
}
