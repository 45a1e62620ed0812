//! A message to another unit, with its operation and stream: `sendmsg(MSG_GS, GS_OP_EMIT, 1)`.

use super::names::{LATEST, Names, Spelling, name};
use crate::operand::named::Syntax;
use crate::operand::{Parser, Printer};
use crate::syntax::{Result, TokenKind};
use crate::target::Generation::*;
use crate::target::Target;

pub(crate) static SENDMSG: SendMessage = SendMessage;

pub(crate) struct SendMessage;

const GS: i64 = 2;
const GS_DONE: i64 = 3;
const SYSMSG: i64 = 15;
const GS_OP_NOP: i64 = 0;

static MESSAGES: Names = Names(&[
    name("MSG_INTERRUPT", 1, Gfx6..=LATEST),
    name("MSG_GS", GS, Gfx6..=Gfx10),
    name("MSG_HS_TESSFACTOR", 2, Gfx11..=LATEST),
    name("MSG_GS_DONE", GS_DONE, Gfx6..=Gfx10),
    name("MSG_DEALLOC_VGPRS", 3, Gfx11..=LATEST),
    name("MSG_SAVEWAVE", 4, Gfx8..=Gfx10),
    name("MSG_STALL_WAVE_GEN", 5, Gfx9..=Gfx11),
    name("MSG_HALT_WAVES", 6, Gfx9..=Gfx11),
    name("MSG_ORDERED_PS_DONE", 7, Gfx9..=Gfx10),
    name("MSG_EARLY_PRIM_DEALLOC", 8, Gfx9..=Gfx10),
    name("MSG_GS_ALLOC_REQ", 9, Gfx9..=LATEST),
    name("MSG_GET_DOORBELL", 10, Gfx9..=Gfx10),
    name("MSG_SAVEWAVE_HAS_TDM", 10, Gfx1250..=LATEST),
    name("MSG_GET_DDID", 11, Gfx10..=Gfx10),
    name("MSG_SYSMSG", SYSMSG, Gfx6..=LATEST),
    name("MSG_RTN_GET_DOORBELL", 128, Gfx11..=LATEST),
    name("MSG_RTN_GET_DDID", 129, Gfx11..=LATEST),
    name("MSG_RTN_GET_TMA", 130, Gfx11..=LATEST),
    name("MSG_RTN_GET_REALTIME", 131, Gfx11..=LATEST),
    name("MSG_RTN_SAVE_WAVE", 132, Gfx11..=LATEST),
    name("MSG_RTN_GET_TBA", 133, Gfx11..=LATEST),
    name("MSG_RTN_GET_TBA_TO_PC", 134, Gfx11..=LATEST),
    name("MSG_RTN_GET_SE_AID_ID", 135, Gfx12..=LATEST),
    name("MSG_RTN_GET_CLUSTER_BARRIER_STATE", 136, Gfx1250..=LATEST),
]);

static GS_OPERATIONS: Names = Names(&[
    name("GS_OP_NOP", GS_OP_NOP, Gfx6..=LATEST),
    name("GS_OP_CUT", 1, Gfx6..=LATEST),
    name("GS_OP_EMIT", 2, Gfx6..=LATEST),
    name("GS_OP_EMIT_CUT", 3, Gfx6..=LATEST),
]);

static SYSTEM_OPERATIONS: Names = Names(&[
    name("SYSMSG_OP_ECC_ERR_INTERRUPT", 1, Gfx6..=LATEST),
    name("SYSMSG_OP_REG_RD", 2, Gfx6..=LATEST),
    name("SYSMSG_OP_HOST_TRAP_ACK", 3, Gfx6..=Gfx8),
    name("SYSMSG_OP_TTRACE_PC", 4, Gfx6..=LATEST),
]);

#[derive(Clone, Copy)]
struct Message {
    id: i64,
    operation: i64,
    stream: i64,
}

impl Message {
    /// On newer GPUs the id has taken over the bits of the operation.
    fn largest_id(target: &Target) -> i64 {
        if target.since(Gfx11) { 0xff } else { 0xf }
    }

    fn decode(bits: i64, target: &Target) -> Self {
        let rest = if target.since(Gfx11) { 0 } else { bits };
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
        matches!(self.id, GS | GS_DONE) && !target.since(Gfx11)
    }

    fn takes_operation(self, target: &Target) -> bool {
        self.id == SYSMSG || self.is_geometry(target)
    }

    fn takes_stream(self, target: &Target) -> bool {
        self.is_geometry(target) && self.operation != GS_OP_NOP
    }

    fn operation_name(self, target: &Target) -> Option<&'static str> {
        let name = operations(self.id).of(self.operation, target);
        name.filter(|_| {
            self.takes_operation(target) && (self.id, self.operation) != (GS, GS_OP_NOP)
        })
    }
}

fn operations(id: i64) -> &'static Names {
    match id {
        SYSMSG => &SYSTEM_OPERATIONS,
        _ => &GS_OPERATIONS,
    }
}

/// Parses what follows `sendmsg(`. A message given by name must make sense; numbers need only fit.
fn parse_macro(parser: &mut Parser) -> Result<Message> {
    let (id, spelling) = MESSAGES.parse(parser, "a message name")?;
    let (mut operation, mut stream) = (None, None);
    if parser.eat(TokenKind::Comma) {
        operation = Some(operations(id.value).parse(parser, "an operation name")?);
        if parser.eat(TokenKind::Comma) {
            stream = Some(parser.argument()?);
        }
    }
    parser.expect(TokenKind::RParen, "expected a closing parenthesis")?;

    let (target, by_number) = (parser.target, spelling == Spelling::Number);
    let message = Message {
        id: id.value,
        operation: operation.map_or(0, |(operation, _)| operation.value),
        stream: stream.map_or(0, |stream| stream.value),
    };
    id.require(
        spelling != Spelling::ForeignName,
        "specified message id is not supported on this GPU",
    )?;
    id.up_to(Message::largest_id(target), "invalid message id")?;
    let takes_operation = message.takes_operation(target);
    id.require(by_number || !takes_operation || operation.is_some(), "missing message operation")?;
    if let Some((operation, spelling)) = operation {
        operation.require(by_number || takes_operation, "message does not support operations")?;
        operation.require(
            spelling != Spelling::ForeignName,
            "specified operation id is not supported on this GPU",
        )?;
        let is_valid = match by_number {
            true => (0..8).contains(&operation.value),
            false => message.operation_name(target).is_some(),
        };
        operation.require(is_valid, "invalid operation id")?;
    }
    if let Some(stream) = stream {
        stream.require(
            by_number || message.takes_stream(target),
            "message operation does not support streams",
        )?;
        stream.up_to(3, "invalid message stream id")?;
    }
    Ok(message)
}

impl Syntax for SendMessage {
    fn parse(&self, parser: &mut Parser) -> Result<Option<i64>> {
        match parser.eat_name_before("sendmsg", TokenKind::LParen) {
            true => parse_macro(parser).map(Message::encode),
            false => parser.raw_16_bits("a sendmsg macro"),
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
        match MESSAGES.of(message.id, target).filter(|_| makes_sense) {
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
