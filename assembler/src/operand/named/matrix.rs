//! Modifiers of matrix products: formats, scales, broadcasts and the indices of sparse matrices.

use super::Syntax;
use super::packed::parse_list;
use super::simple::{Choice, Flag, Number};
use crate::diagnostic::OperandError;
use crate::isa::{Family, Field, Named, Trait};
use crate::model::{Instruction, LanePattern, Operand, Value};
use crate::operand::{Parser, Printer};
use crate::syntax::{Error, Result};

pub(crate) static CBSZ: Number = Number::up_to("cbsz", 7);
pub(crate) static ABID: Number = Number::up_to("abid", 15);
pub(crate) static BLGP: PatternSyntax = PatternSyntax;
pub(crate) static SCALE_OP_SEL: ScaleBytes = ScaleBytes { name: "op_sel", always: false };
pub(crate) static SCALE_OP_SEL_HI: ScaleBytes = ScaleBytes { name: "op_sel_hi", always: true };

pub(crate) static INDEX_KEY: IndexKey = IndexKey { max: 1 };
pub(crate) static WIDE_INDEX_KEY: IndexKey = IndexKey { max: 3 };
pub(crate) static MATRIX_A_FMT: MatrixChoice = choice("matrix_a_fmt", MATRIX_FORMATS);
pub(crate) static MATRIX_B_FMT: MatrixChoice = choice("matrix_b_fmt", MATRIX_FORMATS);
pub(crate) static MATRIX_A_SCALE: MatrixChoice = choice("matrix_a_scale", SCALE_ROWS);
pub(crate) static MATRIX_B_SCALE: MatrixChoice = choice("matrix_b_scale", SCALE_ROWS);
pub(crate) static MATRIX_A_SCALE_FMT: MatrixChoice = choice("matrix_a_scale_fmt", SCALE_FORMATS);
pub(crate) static MATRIX_B_SCALE_FMT: MatrixChoice = choice("matrix_b_scale_fmt", SCALE_FORMATS);
pub(crate) static MATRIX_A_REUSE: Flag = Flag("matrix_a_reuse");
pub(crate) static MATRIX_B_REUSE: Flag = Flag("matrix_b_reuse");

pub(crate) const MATRIX_FORMATS: &[&str] =
    &["MATRIX_FMT_FP8", "MATRIX_FMT_BF8", "MATRIX_FMT_FP6", "MATRIX_FMT_BF6", "MATRIX_FMT_FP4"];
const SCALE_ROWS: &[&str] = &["MATRIX_SCALE_ROW0", "MATRIX_SCALE_ROW1"];
const SCALE_FORMATS: &[&str] =
    &["MATRIX_SCALE_FMT_E8", "MATRIX_SCALE_FMT_E5M3", "MATRIX_SCALE_FMT_E4M3"];

const fn choice(name: &'static str, names: &'static [&'static str]) -> MatrixChoice {
    MatrixChoice(Choice { name, names, default: 0, always: false })
}

/// What a modifier says of the elements of A or B.
pub(crate) struct MatrixFormat {
    pub matrix: Field,
    /// The modifier's field and value.
    pub field: Field,
    pub number: i64,
    /// The size that the matrix then has.
    pub dwords: u8,
}

/// The formats of A and B, if the instruction has a choice.
pub(crate) fn matrix_formats(
    instruction: &Instruction,
) -> impl Iterator<Item = MatrixFormat> + use<> {
    let formats = instruction.is(Trait::MixedFormats).then(|| {
        let (a, b, dwords_per_bit) = match instruction.family() {
            Family::Mfma => (Field::Cbsz, Field::Blgp, 1),
            _ => (Field::MatrixAFmt, Field::MatrixBFmt, 2),
        };
        [(Field::Src0, a), (Field::Src1, b)].map(|(matrix, field)| {
            let number = match field {
                Field::Blgp => instruction.value::<LanePattern>(field).bits.into(),
                _ => instruction.number(field),
            };
            let element_bits = match number {
                2 | 3 => 6,
                4 => 4,
                _ => 8,
            };
            MatrixFormat { matrix, field, number, dwords: element_bits * dwords_per_bit }
        })
    });
    formats.into_iter().flatten()
}

/// Gives a decoded A and B the sizes of their formats. False if one then runs out of its file.
fn size_matrices(instruction: &mut Instruction) -> bool {
    let target = instruction.target;
    matrix_formats(instruction).all(|format| match instruction.operand_mut(format.matrix) {
        Some(Operand { value: Value::Register(register), .. }) if register.dwords > 1 => {
            register.dwords = format.dwords;
            register.is_in_range(target)
        }
        _ => true,
    })
}

/// A choice that may decide the sizes of A and B.
pub(crate) struct MatrixChoice(Choice);

impl Syntax for MatrixChoice {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        self.0.parse(parser)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        self.0.print(value, printer);
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        size_matrices(instruction)
    }
}

/// `blgp:5`, which rearranges the lanes of B or names its format, or `neg:[1,0,1]` in its bits.
pub(crate) struct PatternSyntax;

impl Syntax for PatternSyntax {
    type Value = LanePattern;

    fn parse(&self, parser: &mut Parser) -> Result<Option<LanePattern>> {
        if let Some(number) = parser.prefixed_number("blgp")? {
            // No form accepts the largest byte.
            let bits = u8::try_from(number).unwrap_or(u8::MAX);
            return Ok(Some(LanePattern { bits, is_written_as_neg: false }));
        }
        Ok(parse_list("neg", parser)?.map(|bits| LanePattern { bits, is_written_as_neg: true }))
    }

    fn accepts(&self, _own: Named, operand: &Operand) -> bool {
        operand.get().is_some_and(|pattern: LanePattern| pattern.bits <= 0b111)
    }

    fn print(&self, pattern: LanePattern, printer: &mut Printer) {
        match i64::from(pattern.bits) {
            0 => printer,
            bits if printer.instruction().is(Trait::Negates) => {
                printer.prefix("neg").list((0..3).map(|bit| bits >> bit & 1))
            }
            number => printer.prefix("blgp").decimal(number),
        };
    }

    fn after_decode(&self, instruction: &mut Instruction) -> bool {
        size_matrices(instruction)
    }
}

/// One bit of the index of the byte that scales A, and one of that for B. The list has a third
/// entry, which means nothing.
pub(crate) struct ScaleBytes {
    name: &'static str,
    /// It is printed even when both bits are clear.
    always: bool,
}

impl Syntax for ScaleBytes {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        Ok(parse_list(self.name, parser)?.map(|bits| i64::from(bits & 0b11)))
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if self.always || value != 0 {
            printer.prefix(self.name).list([value & 1, value >> 1, 0]);
        }
    }
}

/// Which part of a register holds the indices of a sparse matrix.
pub(crate) struct IndexKey {
    max: i64,
}

impl Syntax for IndexKey {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        let loc = parser.loc();
        match parser.prefixed_number("index_key")? {
            Some(key) if !(0..=self.max).contains(&key) => {
                parser.report_and_go_on(Error::new(loc, OperandError::OutOfRange("index_key")));
                Ok(Some(0))
            }
            key => Ok(key),
        }
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        if value != 0 {
            printer.prefix("index_key").decimal(value);
        }
    }
}
