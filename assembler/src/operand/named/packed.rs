//! Lists of a bit for each source: `op_sel:[1,0,1]`, `op_sel_hi`, `neg_lo` and `neg_hi`.

use super::Syntax;
use crate::diagnostic::{Expected, OperandError};
use crate::isa::{Family, Field, Named, Trait};
use crate::model::{BitList, Half, Instruction, Operand, SOURCES, Typed};
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result, TokenKind};
use crate::target::Feature;

pub(crate) static OP_SEL: OpSel = OpSel;
pub(crate) static OP_SEL_HI: SourceBits = SourceBits(Named::OpSelHi);
pub(crate) static NEG_LO: SourceBits = SourceBits(Named::NegLo);
pub(crate) static NEG_HI: SourceBits = SourceBits(Named::NegHi);

/// The bit of an `op_sel` entry that is printed, but lies outside the field.
const UNENCODED: u32 = 4;

impl Instruction<'_> {
    /// The list of this kind. It is all zeros if the form has none.
    pub(crate) fn list(&self, kind: Named) -> BitList {
        self.named(kind).and_then(Operand::get).unwrap_or_default()
    }

    fn set_encoded_bits(&mut self, kind: Named, encoded: u8) {
        if let Some(operand) = self.operands.iter_mut().find(|operand| operand.is(kind)) {
            operand.value = BitList { encoded, ..operand.get().unwrap_or_default() }.into_value();
        }
    }

    /// A bit for each source that has no sign to flip.
    pub(crate) fn plain_sources(&self) -> u8 {
        let traits = [Trait::PlainSrc0, Trait::PlainSrc1, Trait::PlainSrc2].into_iter().enumerate();
        traits.map(|(index, plain)| u8::from(self.is(plain)) << index).sum()
    }

    fn source_count(&self) -> u32 {
        // An interpolation has src2 and no src1.
        let last = SOURCES.iter().rposition(|&field| self.operand(field).is_some());
        last.map_or(0, |index| index as u32 + 1)
    }

    /// What each entry of a VOP3 `op_sel` selects, with its bit in the encoding.
    pub(crate) fn op_sel_entries(&self) -> impl Iterator<Item = (Field, u32)> + use<> {
        let is_lane_control = self.is(Trait::PermutesLanes);
        let sources =
            SOURCES.into_iter().zip(0..if is_lane_control { 2 } else { self.source_count() });
        let accumulator = self.is(Trait::Accumulates).then_some((Field::Vdst, UNENCODED));
        let byte = self.is(Trait::SelectsResultByte).then_some((Field::Vdst, 2));
        let has_result = self.operand(Field::Vdst).is_some()
            || self.operand(Field::Sdst).is_some() && self.family() == Family::Vop3;
        let result = (has_result && !is_lane_control).then_some((Field::Vdst, 3));
        sources.chain(accumulator).chain(byte).chain(result)
    }
}

pub(super) fn parse_list(name: &'static str, parser: &mut Parser) -> Result<Option<u8>> {
    if !parser.eat_prefix(name) {
        return Ok(None);
    }
    parser.expect(TokenKind::LBrac, Expected::BitList)?;
    let mut bits = 0;
    for index in 0..4 {
        if index > 0 {
            parser.expect(TokenKind::Comma, Expected::Comma)?;
        }
        let loc = parser.loc();
        match parser.parse_absolute_expression()? {
            bit @ (0 | 1) => bits |= (bit as u8) << index,
            _ => return Err(Error::new(loc, OperandError::InvalidNumber(name))),
        }
        if parser.eat(TokenKind::RBrac) {
            return Ok(Some(bits));
        }
    }
    Err(parser.error(Expected::ClosingBracket))
}

fn entry(list: BitList, bit: u32) -> i64 {
    (list.encoded >> bit & 1).into()
}

/// A list of packed math. The bits of sources that the instruction does not have keep their default.
pub(crate) struct SourceBits(Named);

impl SourceBits {
    /// The default bits, and which bits belong to a source.
    fn default_and_mask(&self, instruction: &Instruction) -> (u8, u8) {
        let is_set = self.0 == Named::OpSelHi && !instruction.is(Trait::MixedPrecision);
        (if is_set { 0b111 } else { 0 }, (1 << instruction.source_count()) - 1)
    }
}

impl Syntax for SourceBits {
    type Value = BitList;

    fn may_start_with(&self, byte: u8) -> bool {
        self.0.name().as_bytes().starts_with(&[byte])
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<BitList>> {
        Ok(parse_list(self.0.name(), parser)?.map(|written| BitList { written, encoded: 0 }))
    }

    fn print(&self, value: BitList, printer: &mut Printer) {
        let (default, mask) = self.default_and_mask(printer.instruction());
        if (value.encoded ^ default) & mask != 0 {
            printer.prefix(self.0.name()).list((0..mask.count_ones()).map(|bit| entry(value, bit)));
        }
    }

    fn after_match(&self, instruction: &mut Instruction) {
        let (default, mask) = self.default_and_mask(instruction);
        let given =
            instruction.named(self.0).filter(|operand| operand.written).and_then(Operand::get);
        let encoded = given.map_or(default, |list: BitList| list.written & mask | default & !mask);
        instruction.set_encoded_bits(self.0, encoded);
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        let (default, mask) = self.default_and_mask(instruction);
        let value = instruction.list(self.0).encoded;
        instruction.set_encoded_bits(self.0, value & mask | default & !mask);
        let is_negation = matches!(self.0, Named::NegLo | Named::NegHi);
        let settable = if is_negation { mask & !instruction.plain_sources() } else { mask };
        self.0 == Named::OpSelHi || value & !settable == 0
    }
}

/// In packed math a list like the others. Elsewhere it has an entry for the result too, and a
/// register's `.l` or `.h` decides that register's entry.
pub(crate) struct OpSel;

impl OpSel {
    const PACKED: SourceBits = SourceBits(Named::OpSel);

    /// An assembled VINTERP instruction shows only the list that was written.
    fn is_implied(list: BitList, instruction: &Instruction) -> bool {
        instruction.family() == Family::Vinterp
            && instruction.operands[0].written
            && list.written == 0
    }

    /// The encoded bits, given those of the entries that are no register half.
    fn gather(instruction: &Instruction, otherwise: impl Fn(usize, u32) -> u8) -> u8 {
        let entries = instruction.op_sel_entries().enumerate();
        let bits = entries.map(|(index, (field, bit))| {
            match instruction.register(field).and_then(|register| register.half) {
                Some(half) => u8::from(half == Half::High) << bit,
                None if instruction.operand(field).is_none() => 0,
                None => (otherwise(index, bit) & 1) << bit,
            }
        });
        bits.sum()
    }
}

impl Syntax for OpSel {
    type Value = BitList;

    fn may_start_with(&self, byte: u8) -> bool {
        Self::PACKED.may_start_with(byte)
    }

    fn parse(&self, parser: &mut Parser) -> Result<Option<BitList>> {
        Self::PACKED.parse(parser)
    }

    fn print(&self, value: BitList, printer: &mut Printer) {
        let instruction = printer.instruction();
        if instruction.is(Trait::PackedMath) {
            Self::PACKED.print(value, printer);
        } else if value.encoded != 0
            && instruction.op_sel_entries().any(|(_, bit)| entry(value, bit) != 0)
            && !Self::is_implied(value, instruction)
        {
            printer
                .prefix("op_sel")
                .list(instruction.op_sel_entries().map(|(_, bit)| entry(value, bit)));
        }
    }

    fn after_match(&self, instruction: &mut Instruction) {
        if instruction.is(Trait::PackedMath) {
            return Self::PACKED.after_match(instruction);
        }
        let written = instruction.list(Named::OpSel).written;
        let mut encoded = Self::gather(instruction, |index, _| written >> index);
        if instruction.target.has(Feature::AccumulatorHasNoOpSel)
            && instruction.family() == Family::Vop3
        {
            encoded &= !(1 << UNENCODED);
        }
        instruction.set_encoded_bits(Named::OpSel, encoded);
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        if instruction.is(Trait::PackedMath) {
            return Self::PACKED.after_decode(instruction);
        }
        let value = instruction.list(Named::OpSel).encoded;
        // The bits beyond `fi` and `bound_ctrl` mean nothing, but survive decoding. That of a
        // third source needs one.
        if instruction.is(Trait::PermutesLanes) {
            return value & 0b100 == 0 || instruction.operand(Field::Src2).is_some();
        }
        // A dot product reads both halves of its first two sources.
        let value = if instruction.is(Trait::Dot) { value & !0b11 } else { value };
        let encoded = Self::gather(instruction, |_, bit| value >> bit) & !(1 << UNENCODED);
        instruction.set_encoded_bits(Named::OpSel, encoded);
        value & !encoded == 0
    }
}
