//! Shortens the expressions that packing fields into words and unpacking them again leaves.

use crate::syntax::{BinaryOp, Function, Node, Symbols, UnaryOp, Value};

/// How far down LLVM follows single bits. What it prints for a deeper field is longer.
const KNOWN_DEPTH: u32 = 16;

/// The bits of a value that are known without the values of its symbols.
#[derive(Clone, Copy, Default)]
struct Known {
    zeros: u64,
    ones: u64,
}

impl Known {
    fn exactly(value: i64) -> Self {
        Self { zeros: !value as u64, ones: value as u64 }
    }

    fn value(self) -> Option<i64> {
        (self.zeros | self.ones == u64::MAX).then_some(self.ones as i64)
    }

    fn or(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones | other.ones }
    }

    fn not(self) -> Self {
        Self { zeros: self.ones, ones: self.zeros }
    }

    fn binary(self, op: BinaryOp, right: Self) -> Self {
        use BinaryOp::*;
        let constants = self.value().zip(right.value());
        if let Some(value) = constants.and_then(|(left, right)| op.apply(left, right)) {
            return Self::exactly(value);
        }
        match (op, right.value()) {
            (Or, _) => self.or(right),
            (And, _) => self.not().or(right.not()).not(),
            (ShiftLeft, Some(by @ 0..64)) => {
                Self { zeros: !(!self.zeros << by), ones: self.ones << by }
            }
            (ShiftRight, Some(by @ 0..64)) => {
                Self { zeros: !(!self.zeros >> by), ones: self.ones >> by }
            }
            (
                LogicalOr | LogicalAnd | Equal | NotEqual | Less | LessEqual | Greater
                | GreaterEqual,
                _,
            ) => Self { zeros: !1, ones: 0 },
            _ => Self::default(),
        }
    }
}

/// `value` with what is known worked out, and without operations that change nothing.
pub fn simplified(value: Value, symbols: &mut Symbols) -> Value {
    symbols.absolute(value).map_or_else(|| simplify(value, 0, symbols).0, Value::Constant)
}

fn simplify(value: Value, depth: u32, symbols: &mut Symbols) -> (Value, Known) {
    let node = match value {
        Value::Constant(constant) => return (value, Known::exactly(constant)),
        Value::Symbolic(expr) => symbols.node(expr).clone(),
    };
    let (simpler, known) = match node {
        Node::Symbol(..) => {
            (value, symbols.absolute(value).map(Known::exactly).unwrap_or_default())
        }
        // `~128` says more than `-129`.
        Node::Unary(UnaryOp::Not, operand) => {
            return (value, simplify(operand, depth + 1, symbols).1.not());
        }
        Node::Unary(..) => {
            return (value, symbols.absolute(value).map(Known::exactly).unwrap_or_default());
        }
        Node::Binary(op, left, right) => {
            let operands = (left, right);
            let (left, right) =
                (simplify(left, depth + 1, symbols), simplify(right, depth + 1, symbols));
            let is_constant = left.0.constant().is_some() && right.0.constant().is_some();
            let known = if is_constant || depth < KNOWN_DEPTH {
                left.1.binary(op, right.1)
            } else {
                Known::default()
            };
            let simpler = match (op, left.1.value(), right.1.value()) {
                (BinaryOp::Add | BinaryOp::Or, Some(0), _) | (BinaryOp::Multiply, Some(1), _) => {
                    right.0
                }
                (
                    BinaryOp::Add
                    | BinaryOp::Subtract
                    | BinaryOp::Or
                    | BinaryOp::ShiftLeft
                    | BinaryOp::ShiftRight,
                    _,
                    Some(0),
                )
                | (BinaryOp::Multiply, _, Some(1)) => left.0,
                _ if (left.0, right.0) == operands => value,
                _ => symbols.build(Node::Binary(op, left.0, right.0)),
            };
            (simpler, known)
        }
        // Its arguments stay as they are written.
        Node::Call(function, arguments) => {
            let known = arguments.iter().map(|&argument| simplify(argument, depth + 1, symbols).1);
            let combined = known.reduce(Known::or).filter(|_| function == Function::Or);
            (value, symbols.absolute(value).map(Known::exactly).or(combined).unwrap_or_default())
        }
    };
    (known.value().map_or(simpler, Value::Constant), known)
}
