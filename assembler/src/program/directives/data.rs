//! Directives that lay down numbers and strings.

use base64::Engine;
use gimli::leb128::write::Leb128;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Double, Single};

use super::{Directive, Mention};
use crate::program::assembler::Assembler;
use crate::program::listing::Quoted;
use crate::program::object::{FixupKind, Tail};
use crate::program::section::Section;
use crate::syntax::{Error, Loc, Result, TokenKind, Value, fits};

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".byte" | b".dc.b" => |it, _| it.integers(1),
        b".short" | b".2byte" | b".value" | b".dc" | b".dc.w" => |it, _| it.integers(2),
        b".long" | b".int" | b".4byte" | b".dc.l" => |it, _| it.integers(4),
        b".quad" | b".8byte" | b".dc.a" => |it, _| it.integers(8),
        b".octa" => |it, _| it.each_operand(Assembler::octa),
        b".single" | b".float" | b".dc.s" => |it, _| it.reals(4),
        b".double" | b".dc.d" => |it, _| it.reals(8),
        b".ascii" => |it, _| it.strings(false),
        b".asciz" | b".string" => |it, _| it.strings(true),
        b".base64" => |it, _| it.base64(),
        b".sleb128" => |it, _| it.each_operand(|it| it.leb128(true)),
        b".uleb128" => |it, _| it.each_operand(|it| it.leb128(false)),
        b".dcb.b" => |it, at| it.block(at, 1, Assembler::sized_integer),
        b".dcb" | b".dcb.w" => |it, at| it.block(at, 2, Assembler::sized_integer),
        b".dcb.l" => |it, at| it.block(at, 4, Assembler::sized_integer),
        b".dcb.s" => |it, at| it.block(at, 4, Assembler::real),
        b".dcb.d" => |it, at| it.block(at, 8, Assembler::real),
        b".ident" => |it, _| it.ident(),
        _ => return None,
    })
}

impl Assembler<'_> {
    /// Lays down an integer of `size` bytes.
    pub(in crate::program) fn integer(&mut self, value: Value, size: u8, loc: Loc) {
        self.settle_row();
        let known = self.absolute(value);
        let Some(object) = &mut self.object else {
            let name = ["\t.byte\t", "\t.short\t", "\t.long\t", "\t.quad\t"][size.ilog2() as usize];
            return self.print(&[&name, &value]);
        };
        object.mention(value, &self.cursor.symbols);
        match known {
            Some(known) if fits(known, 8 * u32::from(size)) => object.integer(known, size),
            Some(known) => self
                .complain(Error::new(loc, format!("value evaluated as {known} is out of range."))),
            None => object.reserve(
                FixupKind::Data(size),
                value,
                self.cursor.symbols.loc(value).unwrap_or(loc),
            ),
        }
    }

    pub(in crate::program) fn constant(&mut self, value: i64, size: u8) {
        self.integer(Value::Constant(value), size, Loc::UNKNOWN);
    }

    pub(in crate::program) fn bytes(&mut self, bytes: &[u8]) {
        self.settle_row();
        match (&mut self.object, bytes) {
            (Some(object), _) => object.bytes(bytes),
            (None, []) => {}
            (None, [byte]) => self.print(&[&"\t.byte\t", byte]),
            (None, [text @ .., 0]) => self.print(&[&"\t.asciz\t", &Quoted(text)]),
            (None, _) => self.print(&[&"\t.ascii\t", &Quoted(bytes)]),
        }
    }

    fn integers(&mut self, size: u8) -> Result {
        self.each_operand(|it| {
            let loc = it.cursor.loc();
            let value = it.sized_integer(size)?;
            it.integer(value, size, loc);
            Ok(())
        })
    }

    fn sized_integer(&mut self, size: u8) -> Result<Value> {
        let loc = self.cursor.loc();
        match self.expression()? {
            Value::Constant(value) if !fits(value, 8 * u32::from(size)) => {
                Err(Error::new(loc, "out of range literal value"))
            }
            value => Ok(value),
        }
    }

    pub(super) fn wide_integer(&mut self) -> Result<u128> {
        if !matches!(self.cursor.kind(), TokenKind::Integer | TokenKind::BigNum) {
            return Err(self.cursor.error("unknown token in expression"));
        }
        let token = self.cursor.bump();
        token.wide_integer().ok_or_else(|| Error::new(token.loc, "out of range literal value"))
    }

    fn octa(&mut self) -> Result {
        let value = self.wide_integer()?;
        self.constant(value as i64, 8);
        self.constant((value >> 64) as i64, 8);
        Ok(())
    }

    fn reals(&mut self, size: u8) -> Result {
        self.each_operand(|it| it.real(size).map(|bits| it.integer(bits, size, Loc::UNKNOWN)))
    }

    /// Parses a floating-point number of `size` bytes, and gives its bits.
    fn real(&mut self, size: u8) -> Result<Value> {
        let is_negative = self.cursor.eat(TokenKind::Minus);
        if !is_negative {
            self.cursor.eat(TokenKind::Plus);
        }
        let token = self.cursor.token();
        if !matches!(token.kind, TokenKind::Integer | TokenKind::Real | TokenKind::Identifier) {
            return Err(self
                .cursor
                .error(token.problem().unwrap_or("unexpected token in directive")));
        }
        let bits = if size == 4 { real_bits::<Single> } else { real_bits::<Double> };
        let bits =
            bits(token.text).ok_or_else(|| self.cursor.error("invalid floating point literal"))?;
        self.cursor.bump();
        Ok(Value::Constant(bits ^ i64::from(is_negative) << (size * 8 - 1)))
    }

    fn strings(&mut self, is_terminated: bool) -> Result {
        self.each_operand(|it| {
            loop {
                let text = it.cursor.parse_string()?;
                it.bytes(&text);
                if is_terminated {
                    it.bytes(&[0]);
                }
                if is_terminated || !it.cursor.at(TokenKind::String) {
                    return Ok(());
                }
            }
        })
    }

    fn base64(&mut self) -> Result {
        if self.cursor.at_end() {
            return Err(self.cursor.error("expected string"));
        }
        self.each_operand(|it| {
            let token = it.cursor.expect(TokenKind::String, "expected string")?;
            let fail = |why| Err(Error::new(token.loc, why));
            match base64::prelude::BASE64_STANDARD.decode(token.unquoted()) {
                Ok(bytes) if bytes.is_empty() => return fail("expected nonempty string"),
                Ok(bytes) => it.bytes(&bytes),
                Err(_) => return fail("failed to base64 decode string data"),
            }
            Ok(())
        })
    }

    fn leb128(&mut self, is_signed: bool) -> Result {
        let loc = self.cursor.loc();
        let value = self.expression()?;
        match (self.absolute(value), &mut self.object) {
            (Some(known), _) if is_signed => self.bytes(Leb128::signed(known).bytes()),
            (Some(known), _) => self.bytes(Leb128::unsigned(known as u64).bytes()),
            (None, Some(object)) => object.defer(
                Tail::Leb128 { value, is_signed },
                self.cursor.symbols.loc(value).unwrap_or(loc),
            ),
            (None, None) => {
                self.print(&[if is_signed { &"\t.sleb128 " } else { &"\t.uleb128 " }, &value])
            }
        }
        Ok(())
    }

    /// `.dcb count, value`
    fn block(
        &mut self,
        at: Mention,
        size: u8,
        operand: fn(&mut Self, u8) -> Result<Value>,
    ) -> Result {
        let Some(count) = self.repeat_count(at)? else {
            return Ok(());
        };
        self.comma()?;
        let loc = self.cursor.loc();
        let value = operand(self, size)?;
        if value.constant().is_none() {
            // Each copy prints or walks the whole expression.
            let length = self.cursor.lexer.text_between(loc, self.cursor.loc()).len();
            self.spend_on_expansion(count.saturating_mul(length), loc)?;
        }
        (0..count).for_each(|_| self.integer(value, size, loc));
        self.end_statement()
    }

    /// Parses how often a directive repeats, which is a kind of expansion. `None` means never.
    pub(super) fn repeat_count(&mut self, at: Mention) -> Result<Option<usize>> {
        const COST: usize = 32;
        let loc = self.cursor.loc();
        let count = usize::try_from(self.absolute_expression()?).ok();
        match count {
            Some(count) => self.spend_on_expansion(count.saturating_mul(COST), loc)?,
            None => self
                .cursor
                .warn(loc, format!("'{at}' directive with negative repeat count has no effect")),
        }
        Ok(count)
    }

    fn ident(&mut self) -> Result {
        let text = self.cursor.expect(TokenKind::String, "expected string")?.unquoted();
        self.end_statement_or("expected end of directive")?;
        if self.object.is_none() {
            self.print(&[&"\t.ident\t", &Quoted(text)]);
            return Ok(());
        }
        let section = Section::new(b".comment", object::elf::SHT_PROGBITS, "MS");
        self.in_section(section, |it| {
            if it
                .object
                .as_mut()
                .is_some_and(|object| !std::mem::replace(&mut object.has_ident, true))
            {
                it.bytes(&[0]);
            }
            it.bytes(&[text, &[0]].concat());
        });
        Ok(())
    }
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
