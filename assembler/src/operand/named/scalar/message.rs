//! A message to another unit, with its operation and stream: `sendmsg(MSG_GS, GS_OP_EMIT, 1)`.

use super::names::Spelling;
use crate::diagnostic::{Expected, OperandError};
use crate::isa::{self, Name};
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Result, TokenKind};
use crate::target::{Feature, Target};

pub(crate) static SENDMSG: SendMessage = SendMessage;

pub(crate) struct SendMessage;

const GS: i64 = 2;
const GS_DONE: i64 = 3;
const SYSMSG: i64 = 15;
const GS_OP_NOP: i64 = 0;

#[derive(Clone, Copy)]
struct Message {
    id: i64,
    operation: i64,
    stream: i64,
}

impl Message {
    /// On newer GPUs the id has taken over the bits of the operation.
    fn largest_id(target: &Target) -> i64 {
        if target.has(Feature::MessageOperations) { 0xf } else { 0xff }
    }

    fn decode(bits: i64, target: &Target) -> Self {
        let rest = if target.has(Feature::MessageOperations) { bits } else { 0 };
        Self {
            id: bits & Self::largest_id(target),
            operation: rest >> 4 & 7,
            stream: rest >> 8 & 3,
        }
    }

    fn encode(self) -> i64 {
        self.id | self.operation << 4 | self.stream << 8
    }

    fn is_geometry(self, target: &Target) -> bool {
        matches!(self.id, GS | GS_DONE) && target.has(Feature::MessageOperations)
    }

    fn takes_operation(self, target: &Target) -> bool {
        self.id == SYSMSG || self.is_geometry(target)
    }

    fn takes_stream(self, target: &Target) -> bool {
        self.is_geometry(target) && self.operation != GS_OP_NOP
    }

    fn operation_name(self, target: &Target) -> Option<&'static str> {
        let name = Name::text_of(operations(self.id), self.operation, target);
        name.filter(|_| {
            self.takes_operation(target) && (self.id, self.operation) != (GS, GS_OP_NOP)
        })
    }
}

fn operations(id: i64) -> &'static [Name] {
    match id {
        SYSMSG => &isa::SYSTEM_OPERATIONS,
        _ => &isa::GEOMETRY_OPERATIONS,
    }
}

/// Parses what follows `sendmsg(`. A message given by name must make sense; numbers need only fit.
fn parse_macro(parser: &mut Parser) -> Result<Message> {
    let (id, spelling) = parser.name_or_number(&isa::MESSAGES, "a message name")?;
    let (mut operation, mut stream) = (None, None);
    if parser.eat(TokenKind::Comma) {
        operation = Some(parser.name_or_number(operations(id.value), "an operation name")?);
        if parser.eat(TokenKind::Comma) {
            stream = Some(parser.argument()?);
        }
    }
    parser.expect(TokenKind::RParen, Expected::ClosingParenthesis)?;

    let (target, by_number) = (parser.target, spelling == Spelling::Number);
    let message = Message {
        id: id.value,
        operation: operation.map_or(0, |(operation, _)| operation.value),
        stream: stream.map_or(0, |stream| stream.value),
    };
    id.require(
        spelling != Spelling::ForeignName,
        OperandError::Unsupported("specified message id"),
    )?;
    id.up_to(Message::largest_id(target), OperandError::MessageId)?;
    let takes_operation = message.takes_operation(target);
    id.require(
        by_number || !takes_operation || operation.is_some(),
        OperandError::MissingOperation,
    )?;
    if let Some((operation, spelling)) = operation {
        operation.require(by_number || takes_operation, OperandError::NeedlessOperation)?;
        operation.require(
            spelling != Spelling::ForeignName,
            OperandError::Unsupported("specified operation id"),
        )?;
        let is_valid = if by_number {
            (0..8).contains(&operation.value)
        } else {
            message.operation_name(target).is_some()
        };
        operation.require(is_valid, OperandError::OperationId)?;
    }
    if let Some(stream) = stream {
        stream.require(by_number || message.takes_stream(target), OperandError::NeedlessStream)?;
        stream.up_to(3, OperandError::StreamId)?;
    }
    Ok(message)
}

impl Syntax for SendMessage {
    type Value = i64;

    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        if parser.eat_name_before("sendmsg", TokenKind::LParen) {
            parse_macro(parser).map(Message::encode)
        } else {
            parser.raw_16_bits("a sendmsg macro")
        }
        .map(Some)
    }

    fn print(&self, value: i64, printer: &mut Printer) {
        let target = printer.target;
        let message = Message::decode(value, target);
        let operation = message.operation_name(target);
        let makes_sense = (operation.is_some()
            || !message.takes_operation(target) && message.operation == 0)
            && (message.takes_stream(target) || message.stream == 0);
        match Name::text_of(&isa::MESSAGES, message.id, target).filter(|_| makes_sense) {
            Some(name) => {
                printer.text("sendmsg(").text(name);
                if let Some(operation) = operation {
                    printer.text(", ").text(operation);
                }
                if message.takes_stream(target) {
                    printer.text(", ").decimal(message.stream);
                }
                printer.text(")");
            }
            None if message.encode() == value => {
                printer.text("sendmsg(").decimal(message.id);
                printer.text(", ").decimal(message.operation);
                printer.text(", ").decimal(message.stream).text(")");
            }
            None => _ = printer.decimal(value),
        }
    }
}
