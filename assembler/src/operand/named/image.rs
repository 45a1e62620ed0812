//! The modifiers of image instructions, and their list of addresses.

use super::Syntax;
use super::simple::{Flag, Number};
use crate::instruction::Instruction;
use crate::isa::{Field, Named, Trait};
use crate::operand::image_size::{self, DIMENSIONS};
use crate::operand::{Operand, Parser, Printer, Value};
use crate::syntax::{Error, Result, TokenKind};
use crate::target::{Feature, Generation, Target};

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

/// An index into [`DIMENSIONS`]. Leaving it out gives -1, which a rule refuses.
pub(crate) struct Dim;

const DIM_PREFIX: &str = "SQ_RSRC_IMG_";

impl Syntax for Dim {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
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
            Some(index) => Ok(Some(index as i64)),
            None => Err(Error::new(first.loc, "invalid dim value")),
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        printer.prefix("dim").text(DIM_PREFIX).text(DIMENSIONS[value as usize].name);
    }

    fn default(&self, _target: &Target) -> i64 {
        -1
    }
}

/// `r128`, whose bit means `a16` on gfx9.
pub(crate) struct ShortDescriptor;

impl Syntax for ShortDescriptor {
    fn parse_value(&self, own: Named, parser: &mut Parser) -> Result<Option<Value>> {
        if let Some(on) = flag_of_feature(parser, "r128", Feature::MimgR128)? {
            return Ok(Some(Value::Named(own, on)));
        }
        A16.parse_value(if parser.target.has(Feature::R128A16) { own } else { Named::A16 }, parser)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let name = if printer.target.has(Feature::R128A16) { "a16" } else { "r128" };
        Flag(name).print(value, printer);
    }
}

pub(crate) struct PackedAddress;

impl Syntax for PackedAddress {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        flag_of_feature(parser, "a16", Feature::A16)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        Flag("a16").print(value, printer);
    }

    /// A ray has a form for each value.
    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        !instruction.is(Trait::Ray)
            || instruction.is(Trait::PackedRay) == (instruction.number(Field::A16) != 0)
    }
}

fn flag_of_feature(parser: &mut Parser, name: &str, feature: Feature) -> Result<Option<i64>> {
    let loc = parser.loc();
    match parser.flag(name) {
        Some(_) if !parser.target.has(feature) => {
            Err(Error::new(loc, format!("{name} modifier is not supported on this GPU")))
        }
        on => Ok(on.map(i64::from)),
    }
}

/// One end of a list of addresses. [`Parser::address_list`] reads it.
pub(crate) struct Bracket(&'static str);

impl Syntax for Bracket {
    fn print(&self, _value: i64, printer: &mut Printer) {
        printer.text(self.0);
    }
}

impl Parser<'_, '_> {
    /// Parses `[v1, v5, v3]`, if it is here. A list of one register is that register.
    pub fn address_list(&mut self) -> Result<bool> {
        let (start, length) = (self.loc(), self.operands.len());
        if !self.target.since(Generation::Gfx10) || !self.eat(TokenKind::LBrac) {
            return Ok(false);
        }
        self.push(Operand::written(Value::Named(Named::ListStart, 0), start));
        loop {
            let loc = self.loc();
            let register =
                self.register()?.ok_or_else(|| Error::new(loc, "expected a register"))?;
            self.push(Operand::written(Value::Register(register), loc));
            if !self.eat(TokenKind::Comma) {
                break;
            }
        }
        let end = self.expect(TokenKind::RBrac, "expected a comma or a closing square bracket")?;
        match self.operands.len() - length {
            2 => _ = self.operands.remove(length),
            _ => self.push(Operand::written(Value::Named(Named::ListEnd, 0), end.loc)),
        }
        Ok(true)
    }
}
