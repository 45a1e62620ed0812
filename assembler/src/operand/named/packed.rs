//! Lists of a bit for each source: `op_sel:[1,0,1]`, `op_sel_hi`, `neg_lo` and `neg_hi`.

use super::Syntax;
use crate::instruction::Instruction;
use crate::isa::{Family, Field, Named, Trait};
use crate::operand::{Half, Parser, Printer, Value};
use crate::syntax::{Error, Result, TokenKind};

pub(crate) static OP_SEL: OpSel = OpSel;
pub(crate) static OP_SEL_HI: SourceBits = SourceBits(Named::OpSelHi);
pub(crate) static NEG_LO: SourceBits = SourceBits(Named::NegLo);
pub(crate) static NEG_HI: SourceBits = SourceBits(Named::NegHi);

pub(crate) const SOURCES: [Field; 3] = [Field::Src0, Field::Src1, Field::Src2];

/// An operand's value keeps the list as written above the bits that are encoded, for the rules.
const WRITTEN_SHIFT: u32 = 8;

/// The bit of an `op_sel` entry that is printed, but lies outside the field.
const UNENCODED: u32 = 4;

impl Instruction<'_> {
    /// The bits of a list as they were written, or 0.
    pub(crate) fn written_bits(&self, list: Named) -> i64 {
        self.named(list)
            .and_then(|operand| operand.number())
            .map_or(0, |value| value >> WRITTEN_SHIFT)
    }

    fn set_bits(&mut self, list: Named, encoded: i64, written: i64) {
        if let Some(operand) = self.operands.iter_mut().find(|operand| operand.is(list)) {
            operand.value = Value::Named(list, encoded | written << WRITTEN_SHIFT);
        }
    }

    /// A bit for each source that has no sign to flip.
    pub(crate) fn plain_sources(&self) -> i64 {
        let traits = [Trait::PlainSrc0, Trait::PlainSrc1, Trait::PlainSrc2].into_iter().enumerate();
        traits.map(|(index, plain)| i64::from(self.is(plain)) << index).sum()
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

pub(super) fn parse_list(name: &str, parser: &mut Parser) -> Result<Option<i64>> {
    if !parser.eat_prefix(name) {
        return Ok(None);
    }
    parser.expect(TokenKind::LBrac, "expected a left square bracket")?;
    let mut bits = 0;
    for index in 0..4 {
        if index > 0 {
            parser.expect(TokenKind::Comma, "expected a comma")?;
        }
        let loc = parser.loc();
        match parser.parse_absolute_expression()? {
            bit @ (0 | 1) => bits |= bit << index,
            _ => return Err(Error::new(loc, format!("invalid {name} value."))),
        }
        if parser.eat(TokenKind::RBrac) {
            return Ok(Some(bits));
        }
    }
    Err(parser.error("expected a closing square bracket"))
}

/// A list of packed math. The bits of sources that the instruction lacks keep their default.
pub(crate) struct SourceBits(Named);

impl SourceBits {
    /// The default bits, and which bits belong to a source.
    fn default_and_mask(&self, instruction: &Instruction) -> (i64, i64) {
        let is_set = self.0 == Named::OpSelHi && !instruction.is(Trait::MixedPrecision);
        (if is_set { 0b111 } else { 0 }, (1 << instruction.source_count()) - 1)
    }
}

impl Syntax for SourceBits {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        parse_list(self.0.name(), parser)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let (default, mask) = self.default_and_mask(printer.instruction);
        if (value ^ default) & mask != 0 {
            printer.prefix(self.0.name()).list((0..mask.count_ones()).map(|bit| value >> bit & 1));
        }
    }

    fn after_match(&self, value: i64, instruction: &mut Instruction) {
        let (default, mask) = self.default_and_mask(instruction);
        let is_written = instruction.named(self.0).is_some_and(|operand| operand.written);
        let encoded = if is_written { value & mask | default & !mask } else { default };
        instruction.set_bits(self.0, encoded, value);
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        let (default, mask) = self.default_and_mask(instruction);
        let value = instruction.named(self.0).and_then(|operand| operand.number()).unwrap_or(0);
        instruction.set_bits(self.0, value & mask | default & !mask, 0);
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
    fn is_implied(value: i64, instruction: &Instruction) -> bool {
        instruction.family() == Family::Vinterp
            && instruction.operands[0].written
            && value >> WRITTEN_SHIFT == 0
    }

    /// The encoded bits, given those of the entries that are no register half.
    fn gather(instruction: &Instruction, otherwise: impl Fn(usize, u32) -> i64) -> i64 {
        let entries = instruction.op_sel_entries().enumerate();
        let bits = entries.map(|(index, (field, bit))| {
            match instruction.register(field).and_then(|register| register.half) {
                Some(half) => i64::from(half == Half::High) << bit,
                None if instruction.operand(field).is_none() => 0,
                None => (otherwise(index, bit) & 1) << bit,
            }
        });
        bits.sum()
    }
}

impl Syntax for OpSel {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        Self::PACKED.parse(parser)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let instruction = printer.instruction;
        if instruction.is(Trait::PackedMath) {
            Self::PACKED.print(value, printer);
        } else if value & ((1 << WRITTEN_SHIFT) - 1) != 0 && !Self::is_implied(value, instruction) {
            printer
                .prefix("op_sel")
                .list(instruction.op_sel_entries().map(|(_, bit)| value >> bit & 1));
        }
    }

    fn after_match(&self, value: i64, instruction: &mut Instruction) {
        if instruction.is(Trait::PackedMath) {
            return Self::PACKED.after_match(value, instruction);
        }
        let encoded = Self::gather(instruction, |index, _| value >> index);
        instruction.set_bits(Named::OpSel, encoded, value);
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        if instruction.is(Trait::PackedMath) {
            return Self::PACKED.after_decode(instruction);
        }
        let value =
            instruction.named(Named::OpSel).and_then(|operand| operand.number()).unwrap_or(0);
        // A dot product reads both halves of its first two sources.
        let value = if instruction.is(Trait::Dot) { value & !0b11 } else { value };
        let encoded = Self::gather(instruction, |_, bit| value >> bit) & !(1 << UNENCODED);
        instruction.set_bits(Named::OpSel, encoded, 0);
        value & !encoded == 0
    }
}
