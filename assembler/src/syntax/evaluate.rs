//! Works out what an expression comes to.

use hashbrown::HashMap;

use super::{
    BinaryOp, Definition, Expr, Node, Place, Specifier, SymbolId, Symbols, UnaryOp, Value,
};

/// How deep an expression may be, counting the expressions of the symbols that it names.
pub(super) const MAX_DEPTH: u32 = 1000;

/// How many terms may be visited, in all, through the symbols that expressions name.
const MAX_INDIRECT_STEPS: u32 = 20_000_000;

/// `added - subtracted + constant`: the most that a relocation can express.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Relocatable {
    pub added: Option<SymbolId>,
    pub subtracted: Option<SymbolId>,
    pub constant: i64,
    pub specifier: Option<Specifier>,
    /// The variable that the expression named, if `added` came from it.
    pub alias: Option<SymbolId>,
}

impl Relocatable {
    fn of(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    pub fn absolute(self) -> Option<i64> {
        (self.added.is_none() && self.subtracted.is_none()).then_some(self.constant)
    }

    fn negated(self) -> Self {
        Self {
            added: self.subtracted,
            subtracted: self.added,
            constant: self.constant.wrapping_neg(),
            specifier: self.specifier,
            alias: None,
        }
    }
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unresolved {
    NotRelocatable,
    Cycle(SymbolId),
    TooDeep,
    /// The program has used up its allowance of evaluation.
    Exhausted,
}

/// What is known of where labels lie.
pub trait Layout {
    /// The number of bytes from one place to another.
    fn distance(&self, from: Place, to: Place) -> Option<i64>;
}

type Outcome = Result<Relocatable, Unresolved>;

impl Symbols {
    /// The value, if it depends on no label and no undefined symbol.
    #[inline]
    pub fn absolute(&self, value: Value) -> Option<i64> {
        let evaluated = || self.evaluate(value, None).ok()?.absolute();
        value.constant().or_else(evaluated)
    }

    /// Whether the symbol is a label, or a variable that does not wait for an undefined one.
    pub(crate) fn has_value(&self, id: SymbolId) -> bool {
        let Definition::Variable { value, .. } = self[id].definition else {
            return self[id].is_defined();
        };
        match self.evaluate(value, None) {
            Ok(Relocatable { added: Some(base), subtracted: None, .. }) => self[base].is_defined(),
            outcome => outcome.is_ok(),
        }
    }

    /// Whether so much has been evaluated that nothing more will be.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.indirect_steps.get() > MAX_INDIRECT_STEPS
    }

    /// Without a `layout`, the difference of two labels stays symbolic.
    pub fn evaluate(&self, value: Value, layout: Option<&dyn Layout>) -> Outcome {
        let mut evaluation = Evaluation { symbols: self, layout, variables: HashMap::new() };
        evaluation.value(value, 0)
    }
}

struct Evaluation<'a> {
    symbols: &'a Symbols,
    layout: Option<&'a dyn Layout>,
    /// Keeps shared variables from costing exponential time. One under way maps to a cycle.
    variables: HashMap<SymbolId, Outcome>,
}

impl Evaluation<'_> {
    fn value(&mut self, value: Value, depth: u32) -> Outcome {
        match value {
            _ if self.is_exhausted() => Err(Unresolved::Exhausted),
            Value::Constant(constant) => Ok(Relocatable::of(constant)),
            Value::Symbolic(_) if depth > MAX_DEPTH => Err(Unresolved::TooDeep),
            Value::Symbolic(expr) => self.node(expr, depth + 1),
        }
    }

    /// Counts a step. Those before the first variable are paid for by the expression's own text.
    fn is_exhausted(&self) -> bool {
        if self.variables.is_empty() {
            return false;
        }
        self.symbols.indirect_steps.update(|steps| steps.saturating_add(1));
        self.symbols.is_exhausted()
    }

    fn node(&mut self, expr: Expr, depth: u32) -> Outcome {
        let result = match *self.symbols.node(expr) {
            Node::Symbol(id, specifier) => return self.symbol(id, specifier, depth),
            Node::Unary(op, operand) => unary(op, self.value(operand, depth)?),
            Node::Binary(op, left, right) => {
                let (left, right) = (self.value(left, depth)?, self.value(right, depth)?);
                self.binary(op, left, right)
            }
            Node::Call(function, ref arguments) => {
                let mut constants = Vec::with_capacity(arguments.len());
                for &argument in arguments {
                    let constant = self.value(argument, depth)?.absolute();
                    constants.push(constant.ok_or(Unresolved::NotRelocatable)?);
                }
                let result = function.apply(&constants, self.symbols.register_model);
                result.map(Relocatable::of)
            }
        };
        result.ok_or(Unresolved::NotRelocatable)
    }

    fn symbol(&mut self, id: SymbolId, specifier: Option<Specifier>, depth: u32) -> Outcome {
        let itself = Relocatable { added: Some(id), specifier, ..Relocatable::default() };
        let Definition::Variable { value, .. } = self.symbols[id].definition else {
            return Ok(itself);
        };
        let expanded = self.variable(id, value, depth)?;
        match expanded.absolute() {
            Some(_) if specifier.is_some() => Ok(itself),
            Some(constant) => Ok(Relocatable::of(constant)),
            None => Ok(Relocatable {
                specifier: specifier.or(expanded.specifier),
                alias: expanded.subtracted.is_none().then_some(id),
                ..expanded
            }),
        }
    }

    fn variable(&mut self, id: SymbolId, value: Value, depth: u32) -> Outcome {
        if let Value::Constant(constant) = value {
            return Ok(Relocatable::of(constant));
        }
        if let Some(&known) = self.variables.get(&id) {
            return known;
        }
        self.variables.insert(id, Err(Unresolved::Cycle(id)));
        let outcome = self.value(value, depth);
        self.variables.insert(id, outcome);
        outcome
    }

    fn binary(&self, op: BinaryOp, left: Relocatable, right: Relocatable) -> Option<Relocatable> {
        match (op, left.absolute(), right.absolute()) {
            (_, Some(left), Some(right)) => op.apply(left, right).map(Relocatable::of),
            (BinaryOp::Add, ..) => self.sum(left, right),
            (BinaryOp::Subtract, ..) => self.sum(left, right.negated()),
            _ => None,
        }
    }

    fn sum(&self, left: Relocatable, right: Relocatable) -> Option<Relocatable> {
        let mut constant = left.constant.wrapping_add(right.constant);
        if left.absolute().is_some() {
            return Some(Relocatable { constant, ..right });
        }
        if right.absolute().is_some() {
            return Some(Relocatable { constant, ..left });
        }
        let specified = |term: &Relocatable| term.specifier.is_some();
        if [left, right].iter().any(|term| specified(term) && term.subtracted.is_some()) {
            return None;
        }
        let mut added = [left.added, right.added];
        let mut subtracted = [left.subtracted, right.subtracted];
        if !specified(&left) && !specified(&right) {
            for (plus, minus) in [(0, 1), (1, 0)] {
                if let Some(distance) = self.difference(added[plus], subtracted[minus]) {
                    constant = constant.wrapping_add(distance);
                    (added[plus], subtracted[minus]) = (None, None);
                }
            }
        }
        let at_most_one = |[a, b]: [Option<SymbolId>; 2]| a.and(b).is_none().then_some(a.or(b));
        Some(Relocatable {
            added: at_most_one(added)?,
            subtracted: at_most_one(subtracted)?,
            constant,
            specifier: left.specifier.or(right.specifier),
            alias: None,
        })
    }

    fn difference(&self, to: Option<SymbolId>, from: Option<SymbolId>) -> Option<i64> {
        match (self.symbols[from?].definition, self.symbols[to?].definition) {
            (Definition::Label(from), Definition::Label(to)) => self.layout?.distance(from, to),
            _ => None,
        }
    }
}

fn unary(op: UnaryOp, operand: Relocatable) -> Option<Relocatable> {
    match op {
        UnaryOp::Plus => Some(operand),
        UnaryOp::Minus if operand.added.is_some() && operand.subtracted.is_none() => None,
        UnaryOp::Minus => Some(operand.negated()),
        UnaryOp::Not => Some(Relocatable::of(!operand.absolute()?)),
        UnaryOp::LogicalNot => Some(Relocatable::of((operand.absolute()? == 0).into())),
    }
}

impl BinaryOp {
    /// `None` for a division by zero.
    pub fn apply(self, left: i64, right: i64) -> Option<i64> {
        // As in the GNU assembler, a comparison that holds is all ones.
        let mask = |holds: bool| -i64::from(holds);
        Some(match self {
            Self::LogicalOr => (left != 0 || right != 0).into(),
            Self::LogicalAnd => (left != 0 && right != 0).into(),
            Self::Equal => mask(left == right),
            Self::NotEqual => mask(left != right),
            Self::Less => mask(left < right),
            Self::LessEqual => mask(left <= right),
            Self::Greater => mask(left > right),
            Self::GreaterEqual => mask(left >= right),
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Or => left | right,
            Self::OrNot => left | !right,
            Self::Xor => left ^ right,
            Self::And => left & right,
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide | Self::Remainder if right == 0 => return None,
            Self::Divide => left.wrapping_div(right),
            Self::Remainder => left.wrapping_rem(right),
            Self::ShiftLeft => left.wrapping_shl(right as u32),
            Self::ShiftRight => (left as u64).wrapping_shr(right as u32) as i64,
        })
    }
}
