//! A kernel descriptor whose fields may hold expressions.

use super::Record;
use crate::descriptor::{self, BitField, Field, Row, ValueKind};
use crate::syntax::BinaryOp::{Add, And, Multiply, Or, ShiftLeft, ShiftRight};
use crate::syntax::Value::Constant;
use crate::syntax::{Node, Symbols, UnaryOp, Value};
use crate::target::Target;

pub struct KernelDescriptor {
    pub record: Record,
    /// The operand of each directive that was written, by its field.
    operands: [Option<Value>; Field::ALL.len()],
}

impl KernelDescriptor {
    /// A descriptor with the target's defaults.
    pub fn new(target: &Target, symbols: &mut Symbols) -> Self {
        let mut descriptor = Self { record: Record::default(), operands: [None; Field::ALL.len()] };
        for row in descriptor::rows(target) {
            if let (Some(bits), default @ 1..) = (row.bits, row.default(target)) {
                descriptor.set_bits(bits, Constant(default), symbols);
            }
        }
        descriptor
    }

    pub fn written(&self, field: Field) -> Option<Value> {
        self.operands[field as usize]
    }

    pub fn written_or(&self, field: Field, default: i64) -> Value {
        self.written(field).unwrap_or(Constant(default))
    }

    /// Records a directive's operand, and stores it unless its bits are derived.
    pub fn write(&mut self, row: &Row, value: Value, symbols: &mut Symbols) {
        self.operands[row.field as usize] = Some(value);
        if let Some(bits) = row.bits.filter(|_| row.kind != ValueKind::Derived) {
            self.set_bits(bits, value, symbols);
        }
    }

    /// The operand that a listing shows for a field.
    pub fn operand(&self, row: &Row, target: &Target, symbols: &mut Symbols) -> Value {
        match (row.field, row.bits) {
            // The bits hold blocks of registers, from which the count cannot be had back.
            (Field::NextFreeVgpr | Field::NextFreeSgpr, _) | (_, None) => {
                self.written_or(row.field, row.default(target))
            }
            (Field::AccumOffset, Some(bits)) => {
                let stored = self.bits(bits, symbols);
                let quads = symbols.binary(stored, Add, Constant(1));
                symbols.binary(quads, Multiply, Constant(4))
            }
            (_, Some(bits)) => self.bits(bits, symbols),
        }
    }

    pub fn set_bits(&mut self, bits: BitField, value: Value, symbols: &mut Symbols) {
        if bits.is_whole() {
            return self.record.set(bits.word, value);
        }
        let others = match self.record.get(bits.word) {
            Constant(word) => Constant(word & !bits.mask()),
            word => {
                let mask = symbols.build(Node::Unary(UnaryOp::Not, Constant(bits.mask())));
                symbols.binary(word, And, mask)
            }
        };
        let shifted = symbols.binary(value, ShiftLeft, Constant(bits.shift.into()));
        self.record.set(bits.word, symbols.binary(others, Or, shifted));
    }

    fn bits(&self, bits: BitField, symbols: &mut Symbols) -> Value {
        let word = self.record.get(bits.word);
        if bits.is_whole() {
            return word;
        }
        let masked = symbols.binary(word, And, Constant(bits.mask()));
        symbols.binary(masked, ShiftRight, Constant(bits.shift.into()))
    }
}
