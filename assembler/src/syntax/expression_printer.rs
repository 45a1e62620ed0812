//! Writes expressions and symbol names as text.

use super::{BinaryOp, Expr, Node, SymbolId, Symbols, UnaryOp, Value};

/// Where an operation stands. It is bracketed inside another, except as in `a+b-c`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Alone,
    StartOfSum,
    Operand,
}

impl Symbols {
    pub fn print(&self, expr: Expr, out: &mut Vec<u8>) {
        self.print_value(Value::Symbolic(expr), out);
    }

    pub fn print_value(&self, value: Value, out: &mut Vec<u8>) {
        self.print_operand(value, Context::Alone, out);
    }

    /// Writes the symbol's name, in quotes if it would not be read back without.
    pub fn print_name(&self, id: SymbolId, out: &mut Vec<u8>) {
        let name = &*self[id].name;
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
        if !name.is_empty() && name.iter().all(is_plain) {
            return out.extend_from_slice(name);
        }
        out.push(b'"');
        for &byte in name {
            match byte {
                b'\n' => out.extend_from_slice(b"\\n"),
                b'"' | b'\\' => out.extend_from_slice(&[b'\\', byte]),
                _ => out.push(byte),
            }
        }
        out.push(b'"');
    }

    fn print_operand(&self, value: Value, context: Context, out: &mut Vec<u8>) {
        let node = match value {
            Value::Constant(constant) => {
                return out.extend_from_slice(itoa::Buffer::new().format(constant).as_bytes());
            }
            Value::Symbolic(expr) => self.node(expr),
        };
        match *node {
            Node::Symbol(id, specifier) => {
                self.print_name(id, out);
                if let Some(specifier) = specifier {
                    out.push(b'@');
                    out.extend_from_slice(specifier.name().as_bytes());
                }
            }
            Node::Unary(op, operand) => {
                out.push(match op {
                    UnaryOp::Plus => b'+',
                    UnaryOp::Minus => b'-',
                    UnaryOp::Not => b'~',
                    UnaryOp::LogicalNot => b'!',
                });
                self.print_operand(operand, Context::Operand, out);
            }
            Node::Binary(op, left, right) => {
                let is_sum = matches!(op, BinaryOp::Add | BinaryOp::Subtract);
                let on_the_left = if is_sum { Context::StartOfSum } else { Context::Operand };
                let bracketed =
                    context == Context::Operand || (context == Context::StartOfSum && !is_sum);
                out.extend(bracketed.then_some(b'('));
                self.print_operand(left, on_the_left, out);
                if !matches!((op, right), (BinaryOp::Add, Value::Constant(..0))) {
                    out.extend_from_slice(op.spelling().as_bytes());
                }
                self.print_operand(right, Context::Operand, out);
                out.extend(bracketed.then_some(b')'));
            }
            Node::Call(function, ref arguments) => {
                out.extend_from_slice(function.name().as_bytes());
                for (index, &argument) in arguments.iter().enumerate() {
                    out.extend_from_slice(if index == 0 { b"(" } else { b", " });
                    self.print_value(argument, out);
                }
                out.push(b')');
            }
        }
    }
}

impl BinaryOp {
    fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::LogicalOr => "||",
            Self::LogicalAnd => "&&",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessEqual => "<=",
            Self::Greater => ">",
            Self::GreaterEqual => ">=",
            Self::Or => "|",
            Self::OrNot => "!",
            Self::Xor => "^",
            Self::And => "&",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
        }
    }
}
