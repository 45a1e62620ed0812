//! Parses expressions, by precedence climbing.

use super::evaluate::MAX_DEPTH;
use super::{
    BinaryOp, Cursor, Definition, Error, Function, Loc, Node, Result, Specifier, SymbolId, Symbols,
    TokenKind, UnaryOp, Value,
};
use crate::diagnostic::ErrorKind;

/// How many brackets, calls and unary operators may be open at once.
const MAX_NESTING: u32 = 256;
/// How high one tree may grow. Evaluation needs room below it for the symbols that it names.
const MAX_HEIGHT: u32 = MAX_DEPTH / 2;

impl BinaryOp {
    #[inline]
    fn spelled(kind: TokenKind) -> Option<Self> {
        Some(match kind {
            TokenKind::PipePipe => Self::LogicalOr,
            TokenKind::AmpAmp => Self::LogicalAnd,
            TokenKind::EqualEqual => Self::Equal,
            TokenKind::ExclaimEqual | TokenKind::LessGreater => Self::NotEqual,
            TokenKind::Less => Self::Less,
            TokenKind::LessEqual => Self::LessEqual,
            TokenKind::Greater => Self::Greater,
            TokenKind::GreaterEqual => Self::GreaterEqual,
            TokenKind::Plus => Self::Add,
            TokenKind::Minus => Self::Subtract,
            TokenKind::Pipe => Self::Or,
            TokenKind::Exclaim => Self::OrNot,
            TokenKind::Caret => Self::Xor,
            TokenKind::Amp => Self::And,
            TokenKind::Star => Self::Multiply,
            TokenKind::Slash => Self::Divide,
            TokenKind::Percent => Self::Remainder,
            TokenKind::LessLess => Self::ShiftLeft,
            TokenKind::GreaterGreater => Self::ShiftRight,
            _ => return None,
        })
    }

    /// The GNU assembler's order, in which bitwise operators bind tighter than `+`.
    fn precedence(self) -> u8 {
        use BinaryOp::*;
        match self {
            LogicalOr => 1,
            LogicalAnd => 2,
            Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual => 3,
            Add | Subtract => 4,
            Or | OrNot | Xor | And => 5,
            Multiply | Divide | Remainder | ShiftLeft | ShiftRight => 6,
        }
    }
}

impl Cursor<'_> {
    /// Parses an expression. The result is a constant whenever its value is known.
    #[inline]
    pub fn parse_expression(&mut self) -> Result<Value> {
        let next = self.peek(1).kind;
        let may_go_on = matches!(next, TokenKind::Identifier | TokenKind::At)
            || BinaryOp::spelled(next).is_some();
        if self.at(TokenKind::Integer) && !may_go_on {
            return Ok(Value::Constant(self.bump().value));
        }
        self.expression(0)
    }

    /// Parses an operand of a binary operator, such as the `x` of `|x|`, and folds it.
    pub fn parse_primary_expression(&mut self) -> Result<Value> {
        self.folded(|cursor| cursor.primary(0))
    }

    /// Parses an expression whose value must be known now.
    #[inline]
    pub fn parse_absolute_expression(&mut self) -> Result<i64> {
        let loc = self.loc();
        let constant = self.parse_expression()?.constant();
        constant.ok_or_else(|| Error::new(loc, "expected absolute expression"))
    }

    /// Replaces what `parse` built by its value, if it has one, and frees its nodes.
    fn folded(&mut self, parse: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        let (nodes, loc) = (self.symbols.nodes.len(), self.loc());
        let value = parse(self)?;
        let Some(constant) = self.symbols.absolute(value) else {
            self.symbols.nodes.locate(value, loc);
            return Ok(value);
        };
        self.symbols.nodes.truncate(nodes);
        Ok(Value::Constant(constant))
    }

    fn expression(&mut self, nesting: u32) -> Result<Value> {
        self.folded(|cursor| {
            let value = cursor.operators(1, nesting)?;
            if cursor.eat(TokenKind::At) {
                return cursor.trailing_specifier(value);
            }
            Ok(value)
        })
    }

    fn operators(&mut self, weakest: u8, nesting: u32) -> Result<Value> {
        let mut left = self.call_or_primary(nesting)?;
        let first_operator = self.loc();
        while let Some(op) = BinaryOp::spelled(self.kind()).filter(|op| op.precedence() >= weakest)
        {
            let loc = self.bump().loc;
            let right = self.operators(op.precedence() + 1, nesting)?;
            left = self.symbols.build(Node::Binary(op, left, right));
            self.symbols.nodes.locate(left, first_operator);
            if let Err(error) = self.symbols.check_height(left, loc) {
                left = Value::Constant(self.symbols.absolute(left).ok_or(error)?);
            }
        }
        Ok(left)
    }

    fn call_or_primary(&mut self, nesting: u32) -> Result<Value> {
        if self.at(TokenKind::Identifier)
            && self.peek(1).is(TokenKind::LParen)
            && let Some(function) = Function::named(self.token().text, self.symbols.register_model)
        {
            return self.call(function, self.deeper(nesting)?);
        }
        self.primary(nesting)
    }

    fn deeper(&self, nesting: u32) -> Result<u32> {
        match nesting {
            MAX_NESTING => Err(too_deep(self.loc(), MAX_NESTING)),
            _ => Ok(nesting + 1),
        }
    }

    fn call(&mut self, function: Function, nesting: u32) -> Result<Value> {
        let fail = |cursor: &Self, problem| {
            Err(cursor.error(format!("{problem} {} expression", function.name())))
        };
        self.bump();
        self.bump();
        if self.eat(TokenKind::RParen) {
            return fail(self, "empty");
        }
        let mut arguments = Vec::new();
        loop {
            arguments.push(self.expression(nesting)?);
            match (self.eat(TokenKind::Comma), self.eat(TokenKind::RParen)) {
                (true, false) => {}
                (false, true) => break,
                (true, true) => return fail(self, "mismatch of commas in"),
                (false, false) => return fail(self, "unexpected token in"),
            }
        }
        let required = function.required_arguments(self.symbols.register_model);
        if let Some(count) = required.filter(|&count| count != arguments.len()) {
            let name = function.name();
            return Err(self.error(format!("{name} expression expects {count} operands")));
        }
        Ok(self.symbols.build(Node::Call(function, arguments.into())))
    }

    fn primary(&mut self, nesting: u32) -> Result<Value> {
        use TokenKind::*;
        let op = match self.kind() {
            Integer => return self.integer_or_numeric_label(),
            Identifier | String | Dollar | At => return self.symbol(),
            Real => {
                let value = self.bump().real().unwrap_or_default();
                return Ok(Value::Constant(value.to_bits() as i64));
            }
            Dot => {
                self.bump();
                let here = self.symbols.temporary();
                self.symbols.unplaced.push(here);
                return Ok(self.symbols.reference(here));
            }
            LParen => return self.bracketed(RParen, "expected ')'", nesting),
            LBrac => return self.bracketed(RBrac, "expected ']' in brackets expression", nesting),
            Star => return Err(self.error("invalid token in expression")),
            BigNum => return Err(self.error("literal value out of range for directive")),
            Plus => UnaryOp::Plus,
            Minus => UnaryOp::Minus,
            Tilde => UnaryOp::Not,
            Exclaim => UnaryOp::LogicalNot,
            _ => {
                let problem = self.token().problem().map(ErrorKind::MalformedToken);
                return Err(self.error(problem.unwrap_or("unknown token in expression".into())));
            }
        };
        self.bump();
        let operand = self.primary(self.deeper(nesting)?)?;
        Ok(self.symbols.build(Node::Unary(op, operand)))
    }

    fn bracketed(
        &mut self,
        close: TokenKind,
        message: &'static str,
        nesting: u32,
    ) -> Result<Value> {
        let nesting = self.deeper(nesting)?;
        self.bump();
        let value = self.expression(nesting)?;
        self.expect(close, message)?;
        Ok(value)
    }

    fn integer_or_numeric_label(&mut self) -> Result<Value> {
        let number = self.bump();
        if !self.at(TokenKind::Identifier) {
            return Ok(Value::Constant(number.value));
        }
        let (direction, specifier) = self.split_specifier(self.token().text, self.loc())?;
        let id = match direction {
            b"b" => self.symbols.last_numeric_label(number.value),
            b"f" => Some(self.symbols.next_numeric_label(number.value)),
            _ => return Ok(Value::Constant(number.value)),
        };
        let id = id.ok_or_else(|| Error::new(number.loc, "directional label undefined"))?;
        self.symbols.forward_references.push((id, number.loc));
        self.bump();
        Ok(self.symbols.specified(id, specifier))
    }

    fn split_specifier<'t>(
        &self,
        text: &'t [u8],
        loc: Loc,
    ) -> Result<(&'t [u8], Option<Specifier>)> {
        match text.iter().position(|&byte| byte == b'@') {
            Some(at) if at + 1 < text.len() => {
                let specifier = specifier(&text[at + 1..], loc.after(at + 1))?;
                Ok((&text[..at], Some(specifier)))
            }
            _ => Ok((text, None)),
        }
    }

    fn symbol(&mut self) -> Result<Value> {
        let first = self.token();
        let Some(text) = self.eat_name() else {
            return Err(self.error(match first.kind {
                TokenKind::Dollar => "invalid token in expression",
                _ => "expected a symbol reference",
            }));
        };
        let (name, specifier) = if !first.is(TokenKind::String) {
            self.split_specifier(text, first.loc)?
        } else if self.eat(TokenKind::At) {
            let loc = self.loc();
            let missing = || Error::new(loc, "expected symbol variant after '@'");
            let name = self.eat_name().ok_or_else(missing)?;
            (text, Some(specifier(name, loc)?))
        } else {
            (text, None)
        };
        if name.is_empty() {
            return Err(self.error("expected a symbol reference"));
        }
        let id = self.symbols.intern(name);
        match self.symbols[id].definition {
            // The value is taken now, so that a later assignment does not change it.
            Definition::Variable { value: value @ Value::Constant(_), .. }
                if specifier.is_none() =>
            {
                Ok(value)
            }
            _ => Ok(self.symbols.specified(id, specifier)),
        }
    }

    /// Parses the specifier of `a + b @ specifier`, which goes to each symbol.
    fn trailing_specifier(&mut self, value: Value) -> Result<Value> {
        if !self.at(TokenKind::Identifier) {
            return Err(self.error("unexpected symbol modifier following '@'"));
        }
        let name = self.token().text;
        let specifier = specifier(name, self.loc())?;
        let name = String::from_utf8_lossy(name);
        match self.symbols.with_specifier(value, specifier) {
            Ok(changed) if changed != value => {
                self.bump();
                Ok(changed)
            }
            Ok(_) => Err(self.error(format!("invalid modifier '{name}' (no symbols present)"))),
            Err(AlreadySpecified) => {
                Err(self
                    .error(format!("invalid variant on expression '{name}' (already modified)")))
            }
        }
    }
}

fn specifier(name: &[u8], loc: Loc) -> Result<Specifier> {
    Specifier::named(name).ok_or_else(|| {
        let name = String::from_utf8_lossy(name);
        Error::new(loc, format!("invalid variant '{name}'"))
    })
}

fn too_deep(loc: Loc, limit: u32) -> Error {
    Error::new(loc, format!("expression is more than {limit} levels deep"))
}

struct AlreadySpecified;

impl Symbols {
    /// Fails at `loc` if a recursive walk of `value` could overflow the stack.
    pub(crate) fn check_height(&self, value: Value, loc: Loc) -> Result {
        match self.nodes.height(value) {
            ..=MAX_HEIGHT => Ok(()),
            _ => Err(too_deep(loc, MAX_HEIGHT)),
        }
    }

    pub(crate) fn specified(&mut self, id: SymbolId, specifier: Option<Specifier>) -> Value {
        self[id].referenced = true;
        self.build(Node::Symbol(id, specifier))
    }

    /// `value` with the specifier on each of its symbols, or `value` itself if it has none.
    fn with_specifier(&mut self, value: Value, new: Specifier) -> Result<Value, AlreadySpecified> {
        let Value::Symbolic(expr) = value else {
            return Ok(value);
        };
        let node = match *self.node(expr) {
            Node::Symbol(_, Some(_)) => return Err(AlreadySpecified),
            Node::Symbol(id, None) => Node::Symbol(id, Some(new)),
            Node::Unary(op, operand) => Node::Unary(op, self.with_specifier(operand, new)?),
            Node::Binary(op, left, right) => {
                let left = self.with_specifier(left, new)?;
                Node::Binary(op, left, self.with_specifier(right, new)?)
            }
            Node::Call(..) => return Ok(value),
        };
        Ok(if node == *self.node(expr) { value } else { self.build(node) })
    }
}
