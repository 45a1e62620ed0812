//! What `--exact` demands beyond the meaning: LLVM's own bytes, text and messages.

use amdlit_reports::conform::Fault;
use anyhow::Result;

use super::tool::{Answer, LlvmMc, Message, Output, Tool};
use crate::analysis::cases::{Case, Direction, Mode};
use crate::analysis::message::gist;

/// What the built-in llvm-mc answers.
pub fn answers(
    built_in: &LlvmMc,
    mode: &Mode,
    direction: Direction,
    cases: &[&Case],
) -> Result<Vec<Answer>> {
    if direction == Direction::Assemble || mode.llvm_disassembles() {
        return built_in.answer(mode, direction, cases);
    }
    // Where LLVM has no disassembler, its spelling is the one that its assembler lists.
    let listed = |case: &&Case| match mode.target.decode(&case.bytes) {
        Some(found) if case.is_legal() => {
            Answer::Instruction(Output { text: Some(found.to_string()), ..Output::default() })
        }
        _ => Answer::Unsupported,
    };
    Ok(cases.iter().map(listed).collect())
}

/// How an answer that means the right thing differs from LLVM's, if it does.
pub fn misspelling(answer: &Answer, exact: &Answer) -> Option<Fault> {
    let same_words = |a: &str, b: &str| a == b || a.split_whitespace().eq(b.split_whitespace());
    // A tool that speaks JSON has one message, with no column.
    let same_messages = |own: &[Message], exact: &[Message]| match (own, exact) {
        ([Message { column: None, text, .. }], [first, ..]) => *text == first.text,
        _ => own == exact,
    };
    let other_messages = |exact: &[Message]| {
        let expected = exact.first().map_or("", |first| gist(&first.text));
        Fault::InexactMessages { expected: expected.into() }
    };
    let fault = match (answer, exact) {
        (Answer::Instruction(own), Answer::Instruction(llvm)) => {
            let is_listing = own.is_listed;
            match (&own.text, &llvm.text) {
                _ if own.bytes.is_some() && llvm.bytes.is_some() && own.bytes != llvm.bytes => {
                    Fault::InexactBytes
                }
                (Some(own), Some(llvm)) if !same_words(own, llvm) => Fault::InexactText,
                (None, _) if is_listing || own.size.is_some() => Fault::InexactText,
                _ if is_listing && own.warnings != llvm.warnings => other_messages(&llvm.warnings),
                _ => return None,
            }
        }
        (Answer::Refusal(own), Answer::Refusal(llvm)) if !same_messages(own, llvm) => {
            other_messages(llvm)
        }
        (Answer::Refusal(_), Answer::Instruction(_))
        | (Answer::Instruction(_), Answer::Refusal(_)) => Fault::InexactText,
        _ => return None,
    };
    Some(fault)
}
