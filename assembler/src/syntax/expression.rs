//! Expression trees. Their nodes live in [`Symbols`].

use super::{Function, Loc, SymbolId, Symbols};

/// A handle to an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expr(u32);

/// What a parsed expression came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Constant(i64),
    /// It names a symbol whose value is not known yet.
    Symbolic(Expr),
}

impl Value {
    pub fn constant(self) -> Option<i64> {
        match self {
            Value::Constant(value) => Some(value),
            Value::Symbolic(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Symbol(SymbolId, Option<Specifier>),
    Unary(UnaryOp, Value),
    Binary(BinaryOp, Value, Value),
    Call(Function, Box<[Value]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Minus,
    Not,
    LogicalNot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    LogicalOr,
    LogicalAnd,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Add,
    Subtract,
    Or,
    OrNot,
    Xor,
    And,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
}

/// The `@...` after a symbol, which chooses a relocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specifier {
    GotPcRel,
    GotPcRel32Lo,
    GotPcRel32Hi,
    Rel32Lo,
    Rel32Hi,
    Rel64,
    Abs32Lo,
    Abs32Hi,
    Abs64,
}

impl Specifier {
    const NAMES: [(Specifier, &str); 9] = [
        (Self::GotPcRel, "gotpcrel"),
        (Self::GotPcRel32Lo, "gotpcrel32@lo"),
        (Self::GotPcRel32Hi, "gotpcrel32@hi"),
        (Self::Rel32Lo, "rel32@lo"),
        (Self::Rel32Hi, "rel32@hi"),
        (Self::Rel64, "rel64"),
        (Self::Abs32Lo, "abs32@lo"),
        (Self::Abs32Hi, "abs32@hi"),
        (Self::Abs64, "abs64"),
    ];

    pub fn named(name: &[u8]) -> Option<Self> {
        let mut names = Self::NAMES.iter();
        let found = names.find(|(_, known)| name.eq_ignore_ascii_case(known.as_bytes()));
        found.map(|&(specifier, _)| specifier)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

/// The nodes of all expressions, each with the height of its tree and its place in the source.
#[derive(Debug, Default)]
pub(super) struct Nodes(Vec<(Node, u32, Loc)>);

impl Nodes {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    /// Gives a node its place, unless it has one.
    pub(super) fn locate(&mut self, value: Value, loc: Loc) {
        if let Value::Symbolic(expr) = value
            && self.0[expr.0 as usize].2 == Loc::UNKNOWN
        {
            self.0[expr.0 as usize].2 = loc;
        }
    }

    pub(super) fn height(&self, value: Value) -> u32 {
        match value {
            Value::Constant(_) => 0,
            Value::Symbolic(expr) => self.0[expr.0 as usize].1,
        }
    }
}

impl Node {
    pub fn operands(&self) -> impl Iterator<Item = Value> {
        let (pair, rest) = match self {
            Node::Symbol(..) => ([None, None], &[][..]),
            Node::Unary(_, operand) => ([Some(*operand), None], &[][..]),
            Node::Binary(_, left, right) => ([Some(*left), Some(*right)], &[][..]),
            Node::Call(_, arguments) => ([None, None], &arguments[..]),
        };
        pair.into_iter().flatten().chain(rest.iter().copied())
    }
}

impl Symbols {
    pub fn node(&self, expr: Expr) -> &Node {
        &self.nodes.0[expr.0 as usize].0
    }

    /// Where a parsed expression is written. For an operation that is at its first operator.
    pub fn loc(&self, value: Value) -> Option<Loc> {
        let Value::Symbolic(expr) = value else {
            return None;
        };
        Some(self.nodes.0[expr.0 as usize].2).filter(|&loc| loc != Loc::UNKNOWN)
    }

    /// Stores a node as it is, without folding it.
    pub fn build(&mut self, node: Node) -> Value {
        let below = node.operands().map(|value| self.nodes.height(value)).max();
        self.nodes.0.push((node, below.unwrap_or(0) + 1, Loc::UNKNOWN));
        Value::Symbolic(Expr(self.nodes.len() as u32 - 1))
    }

    /// `left op right`, folded if both are constants.
    pub(crate) fn binary(&mut self, left: Value, op: BinaryOp, right: Value) -> Value {
        let constants = left.constant().zip(right.constant());
        let folded = constants.and_then(|(left, right)| op.apply(left, right));
        folded.map_or_else(|| self.build(Node::Binary(op, left, right)), Value::Constant)
    }

    /// A call of `function`, folded if its value is known.
    pub(crate) fn call(&mut self, function: Function, arguments: &[Value]) -> Value {
        let call = self.build(Node::Call(function, arguments.into()));
        self.absolute(call).map_or(call, Value::Constant)
    }

    /// Calls `visit` with each symbol that `value` itself names, from left to right.
    pub(crate) fn each_symbol(&self, value: Value, visit: &mut impl FnMut(SymbolId)) {
        let Value::Symbolic(expr) = value else { return };
        match self.node(expr) {
            Node::Symbol(id, _) => visit(*id),
            node => node.operands().for_each(|operand| self.each_symbol(operand, visit)),
        }
    }

    /// Whether a literal operand with this expression is relative to the program counter: it is if
    /// it names a symbol outside any subtraction or function, and without an `@abs` specifier.
    pub fn is_pc_relative(&self, expr: Expr) -> bool {
        use Specifier::{Abs32Hi, Abs32Lo, Abs64};
        match self.node(expr) {
            Node::Symbol(_, specifier) => !matches!(specifier, Some(Abs32Lo | Abs32Hi | Abs64)),
            Node::Binary(BinaryOp::Subtract, ..) | Node::Call(..) => false,
            node => node
                .operands()
                .any(|value| matches!(value, Value::Symbolic(expr) if self.is_pc_relative(expr))),
        }
    }
}
