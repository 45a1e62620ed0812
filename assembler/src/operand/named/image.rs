//! The modifiers of image instructions, and their list of addresses.

use super::Syntax;
use super::simple::{Flag, Number};
use crate::diagnostic::{Expected, OperandError};
use crate::isa::{Field, Named, Trait};
use crate::model::{Code, Dimension, Instruction, Keyword, Operand, Value};
use crate::operand::image_size::{self, DIMENSIONS};
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result, TokenKind};
use crate::target::Feature;

pub(crate) static UNORM: Flag = Flag("unorm");
pub(crate) static TFE: Flag = Flag("tfe");
pub(crate) static LWE: Flag = Flag("lwe");
pub(crate) static DA: Flag = Flag("da");
pub(crate) static D16: Flag = Flag("d16");
pub(crate) static DMASK: ComponentMask =
    ComponentMask(Number { in_hex: true, ..Number::new("dmask") });
pub(crate) static DIM: Dim = Dim;
pub(crate) static R128: ShortDescriptor = ShortDescriptor;
pub(crate) static A16: PackedAddress = PackedAddress;
pub(crate) static LIST_START: Bracket = Bracket("[");
pub(crate) static LIST_END: Bracket = Bracket("]");

pub(crate) struct ComponentMask(Number);

impl Syntax for ComponentMask {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        self.0.parse(parser)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        self.0.print(value, printer);
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        image_size::resize(instruction);
        true
    }
}

/// `dim:2D`. It may be left out, so that a rule can say that it is missing.
pub(crate) struct Dim;

const DIM_PREFIX: &str = "SQ_RSRC_IMG_";

impl Syntax for Dim {
    type Value = Dimension;

    fn parse(&self, parser: &mut Parser) -> Result<Option<Dimension>> {
        if !parser.eat_prefix("dim") {
            return Ok(None);
        }
        // `2D` is two tokens.
        let first = parser.bump();
        let is_split = first.is(TokenKind::Integer)
            && parser.at(TokenKind::Identifier)
            && first.end() == parser.loc();
        let end = if is_split { parser.bump().end() } else { first.end() };
        let name = parser.lexer.text_between(first.loc, end);
        let name = name.strip_prefix(DIM_PREFIX.as_bytes()).unwrap_or(name);
        match DIMENSIONS.iter().position(|dimension| dimension.name.as_bytes() == name) {
            Some(index) => Ok(Some(Dimension(Some(index as u8)))),
            None => Err(Error::new(first.loc, OperandError::InvalidChoice("dim"))),
        }
    }

    fn print(&self, value: Dimension, printer: &mut Printer) {
        printer.prefix("dim").text(DIM_PREFIX).text(DIMENSIONS[value.code() as usize].name);
    }
}

/// `r128`, whose bit means `a16` on gfx9.
pub(crate) struct ShortDescriptor;

impl Syntax for ShortDescriptor {
    type Value = bool;

    fn parse_operand(&self, own: Named, parser: &mut Parser) -> Result<Option<Operand>> {
        let loc = parser.loc();
        if let Some(on) = flag_of_feature(parser, "r128", Feature::MimgR128)? {
            return Ok(Some(Operand::named(own, on, loc)));
        }
        A16.parse_operand(
            if parser.target.has(Feature::R128A16) { own } else { Named::A16 },
            parser,
        )
    }

    fn print(&self, value: bool, printer: &mut Printer) {
        let name = if printer.target.has(Feature::R128A16) { "a16" } else { "r128" };
        Flag(name).print(value, printer);
    }
}

pub(crate) struct PackedAddress;

impl Syntax for PackedAddress {
    type Value = bool;

    fn parse(&self, parser: &mut Parser) -> Result<Option<bool>> {
        flag_of_feature(parser, "a16", Feature::A16)
    }

    fn print(&self, value: bool, printer: &mut Printer) {
        Flag("a16").print(value, printer);
    }

    /// A ray has a form for each value.
    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        !instruction.is(Trait::Ray)
            || instruction.is(Trait::PackedRay) == instruction.flag(Field::A16)
    }
}

fn flag_of_feature(
    parser: &mut Parser,
    name: &'static str,
    feature: Feature,
) -> Result<Option<bool>> {
    let loc = parser.loc();
    match parser.flag(name) {
        Some(_) if !parser.target.has(feature) => {
            Err(Error::new(loc, OperandError::UnsupportedModifier(name)))
        }
        on => Ok(on),
    }
}

/// One end of a list of addresses. [`Parser::address_list`] reads it.
pub(crate) struct Bracket(&'static str);

impl Syntax for Bracket {
    type Value = Keyword;

    fn print(&self, _value: Keyword, printer: &mut Printer) {
        printer.text(self.0);
    }
}

impl Parser<'_, '_> {
    /// Parses `[v1, v5, v3]`, if it is here. A list of one register is that register.
    pub fn address_list(&mut self) -> Result<bool> {
        let (start, length) = (self.loc(), self.operands.len());
        if !self.target.has(Feature::ImageAddressLists) || !self.eat(TokenKind::LBrac) {
            return Ok(false);
        }
        self.push(Operand::named(Named::ListStart, Keyword, start));
        loop {
            let loc = self.loc();
            let register = self.register()?.ok_or_else(|| Error::new(loc, Expected::Register))?;
            self.push(Operand::written(Value::Register(register), loc));
            if !self.eat(TokenKind::Comma) {
                break;
            }
        }
        let end = self.expect(TokenKind::RBrac, Expected::CommaOrClosingBracket)?;
        match self.operands.len() - length {
            2 => _ = self.operands.remove(length),
            _ => self.push(Operand::named(Named::ListEnd, Keyword, end.loc)),
        }
        Ok(true)
    }
}
