//! Integer expressions of any width, kept in postfix order.

use num_bigint::BigInt;

use super::Syntax;
use crate::cursor::Cursor;
use crate::error::{Diagnostic, Parsed, show};
use crate::number_format::{Format, MAX_DIGITS, TOO_LONG};
use crate::variables::{Value, Values, Variable, Variables, is_pseudo, parse_name};

/// How deep parentheses and calls may nest.
const MAX_DEPTH: usize = 200;
/// The size limit of a result, so that repeated squaring cannot fill the memory.
const MAX_BITS: u64 = 4 * MAX_DIGITS as u64;

/// Returns `None` where the result is undefined.
type Function = fn(BigInt, BigInt) -> Option<BigInt>;

fn function(name: &[u8]) -> Option<Function> {
    Some(match name {
        b"add" | b"+" => |left, right| Some(left + right),
        b"sub" | b"-" => |left, right| Some(left - right),
        b"mul" => |left, right| Some(left * right),
        b"div" => |left, right| left.checked_div(&right),
        b"max" => |left, right| Some(left.max(right)),
        b"min" => |left, right| Some(left.min(right)),
        _ => return None,
    })
}

enum Operation<'a> {
    Constant(BigInt),
    Load(Variable<'a>),
    Apply(Function),
}

pub(crate) struct Expression<'a> {
    /// The whole block that holds it.
    pub text: &'a [u8],
    operations: Vec<Operation<'a>>,
}

impl<'a> Expression<'a> {
    /// Returns the value, or adds every reason why there is none to `errors`.
    pub fn evaluate(&self, values: &Values, errors: &mut Vec<Diagnostic<'a>>) -> Option<BigInt> {
        let mut stack = Vec::new();
        for operation in &self.operations {
            let result = match operation {
                Operation::Constant(value) => Ok(value.clone()),
                Operation::Load(variable) => match values.get(*variable) {
                    Some(Value::Number(value)) => Ok(value.clone()),
                    _ => Err(Some(variable.undefined())),
                },
                Operation::Apply(function) => match (stack.pop()?, stack.pop()?) {
                    (Some(right), Some(left)) => match function(left, right) {
                        Some(result) if result.bits() <= MAX_BITS => Ok(result),
                        Some(_) => Err(Some(Diagnostic::new(self.text, TOO_LONG))),
                        None => Err(Some(self.overflow())),
                    },
                    _ => Err(None),
                },
            };
            stack.push(result.map_err(|error| errors.extend(error)).ok());
        }
        stack.pop()?
    }

    pub fn overflow(&self) -> Diagnostic<'a> {
        Diagnostic::new(
            self.text,
            "unable to substitute variable or numeric expression: overflow error",
        )
    }
}

/// The format that an expression's variables share. A conflict matters only if none is stated.
type ImplicitFormat<'a> = Parsed<'a, Option<Format>>;

struct Operand<'a> {
    text: &'a [u8],
    format: ImplicitFormat<'a>,
}

pub(super) struct Parser<'a, 'v> {
    cursor: Cursor<'a>,
    syntax: Syntax,
    line: Option<usize>,
    variables: &'v mut Variables,
    operations: Vec<Operation<'a>>,
    depth: usize,
}

impl<'a, 'v> Parser<'a, 'v> {
    pub fn new(
        cursor: Cursor<'a>,
        syntax: Syntax,
        line: Option<usize>,
        variables: &'v mut Variables,
    ) -> Self {
        Self { cursor, syntax, line, variables, operations: Vec::new(), depth: 0 }
    }

    pub fn parse(
        mut self,
        text: &'a [u8],
        has_constraint: bool,
    ) -> Parsed<'a, (Expression<'a>, ImplicitFormat<'a>)> {
        let expected = if has_constraint { "operand" } else { "matching constraint or operand" };
        let Operand { format, .. } = self.sum(expected, b"")?;
        Ok((Expression { text, operations: self.operations }, format))
    }

    /// Parses operands joined by `+` and `-`, up to the end or one of `closers`.
    fn sum(&mut self, expected: &str, closers: &[u8]) -> Parsed<'a, Operand<'a>> {
        if self.depth == MAX_DEPTH {
            return self
                .cursor
                .fail(format!("expression nests deeper than the limit of {MAX_DEPTH}"));
        }
        self.depth += 1;
        let start = self.cursor;
        let mut left = self.operand(expected)?;
        while let Some(sign) =
            self.cursor.skip_blanks().peek().filter(|byte| !closers.contains(byte))
        {
            let Some(function) = function(&[sign]) else {
                return self.cursor.fail(format!("unsupported operation '{}'", show(&[sign])));
            };
            self.cursor.next();
            self.require_operand()?;
            let right = match self.syntax {
                Syntax::Numeric => self.operand("operand")?,
                Syntax::Line => self.line_offset()?,
            };
            left = self.apply(function, left, right, start);
        }
        self.depth -= 1;
        Ok(left)
    }

    fn require_operand(&mut self) -> Parsed<'a, ()> {
        if self.cursor.skip_blanks().is_empty() {
            return self.cursor.fail("missing operand in expression");
        }
        Ok(())
    }

    fn operand(&mut self, expected: &str) -> Parsed<'a, Operand<'a>> {
        if self.cursor.eat("(") {
            self.require_operand()?;
            let inner = self.sum("operand", b")")?;
            if !self.cursor.eat(")") {
                return self.cursor.fail("missing ')' at end of nested expression");
            }
            return Ok(inner);
        }
        let start = self.cursor;
        if !start.peek().is_some_and(|byte| byte.is_ascii_digit())
            && let Ok(name) = parse_name(&mut self.cursor)
        {
            let is_call = { self.cursor }.skip_blanks().sees("(");
            return if is_call { self.call(name, start) } else { self.variable(name) };
        }
        self.constant(expected)
    }

    fn line_offset(&mut self) -> Parsed<'a, Operand<'a>> {
        if self.cursor.sees("(") {
            return self.cursor.fail("parenthesized expression not permitted here");
        }
        let offset = self.constant("operand")?;
        if !self.cursor.is_empty() {
            let rest = show(self.cursor.rest);
            return self
                .cursor
                .fail(format!("unexpected characters at end of expression '{rest}'"));
        }
        Ok(offset)
    }

    fn constant(&mut self, expected: &str) -> Parsed<'a, Operand<'a>> {
        let start = self.cursor;
        let cursor = &mut self.cursor;
        let is_negative = cursor.eat("-");
        let (prefix_length, radix) = match cursor.rest {
            _ if self.syntax == Syntax::Line => (0, 10),
            [b'0', b'0'..=b'9', ..] => (1, 8),
            [b'0', b'x' | b'X', ..] => (2, 16),
            [b'0', b'b' | b'B', ..] => (2, 2),
            [b'0', b'o', ..] => (2, 8),
            _ => (0, 10),
        };
        cursor.take(prefix_length);
        let digits = cursor.take_while(|byte| char::from(byte).is_digit(radix));
        if digits.len() > MAX_DIGITS {
            return start.fail(TOO_LONG);
        }
        // FileCheck reads a prefix without digits as zero, unless it ends the expression.
        let is_bare_prefix = prefix_length > 0 && digits.is_empty() && !cursor.rest.is_empty();
        let digits = if is_bare_prefix { b"0" } else { digits };
        let Some(value) = BigInt::parse_bytes(digits, radix) else {
            return start.fail(format!("invalid {expected} format"));
        };
        self.operations.push(Operation::Constant(if is_negative { -value } else { value }));
        Ok(Operand { text: self.cursor.since(start), format: Ok(None) })
    }

    fn variable(&mut self, name: &'a [u8]) -> Parsed<'a, Operand<'a>> {
        if is_pseudo(name) && name != b"@LINE" {
            return Err(Diagnostic::new(
                name,
                format!("invalid pseudo numeric variable '{}'", show(name)),
            ));
        }
        let (variable, format) = self.variables.use_number(name, self.line)?;
        self.operations.push(match self.line {
            Some(line) if is_pseudo(name) => Operation::Constant(line.into()),
            _ => Operation::Load(variable),
        });
        Ok(Operand { text: name, format: Ok(Some(format)) })
    }

    fn call(&mut self, name: &'a [u8], start: Cursor<'a>) -> Parsed<'a, Operand<'a>> {
        if self.syntax == Syntax::Line {
            return start.fail("unexpected function call");
        }
        let Some(function) = function(name) else {
            return start.fail(format!("call to undefined function '{}'", show(name)));
        };
        self.cursor.skip_blanks().eat("(");
        let mut arguments = Vec::new();
        while let Some(next) = self.cursor.skip_blanks().peek() {
            match next {
                b')' if arguments.is_empty() => break,
                b')' | b',' => return self.cursor.fail("missing argument"),
                _ => arguments.push(self.sum("operand", b",)")?),
            }
            if !self.cursor.eat(",") {
                break;
            }
        }
        if !self.cursor.eat(")") {
            return self.cursor.fail("missing ')' at end of call expression");
        }
        let given = arguments.len();
        match <[_; 2]>::try_from(arguments) {
            Ok([left, right]) => Ok(self.apply(function, left, right, start)),
            Err(_) => {
                start.fail(format!("function '{}' takes 2 arguments but {given} given", show(name)))
            }
        }
    }

    fn apply(
        &mut self,
        function: Function,
        left: Operand<'a>,
        right: Operand<'a>,
        start: Cursor<'a>,
    ) -> Operand<'a> {
        self.operations.push(Operation::Apply(function));
        let format = match (left.format, right.format) {
            (Ok(Some(one)), Ok(Some(other))) if one != other => start.fail(format!(
                "implicit format conflict between '{}' ({one}) and '{}' ({other}), need an explicit format specifier",
                show(left.text),
                show(right.text)
            )),
            (Ok(one), Ok(other)) => Ok(one.or(other)),
            (Err(conflict), _) | (_, Err(conflict)) => Err(conflict),
        };
        Operand { text: self.cursor.since(start), format }
    }
}
