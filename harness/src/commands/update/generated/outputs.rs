//! What one call's FileCheck reads about each statement.

use std::borrow::Cow;
use std::ops::Range;

use crate::analysis::listing;
use crate::analysis::message::Severity;
use crate::analysis::output::lines_in;
use crate::analysis::pairing::Pairing;
use crate::analysis::recording::PairedCall;
use crate::analysis::statements::{Role, first_word};
use crate::commands::update::pattern::Pattern;

/// How many lines of the listing may come before that of a directive, such as a section's name.
const LOOKAHEAD: usize = 4;

pub struct Outputs<'a> {
    pairing: &'a Pairing<'a>,
    /// For each statement, its lines of the listing.
    listed: Vec<Range<usize>>,
}

impl<'a> Outputs<'a> {
    pub fn new(paired: &'a PairedCall<'a>) -> Self {
        let (pairing, output) = (&paired.pairing, &paired.pairing.output);
        let text = |line: &Range<usize>| output.text[line.clone()].trim_ascii();
        // `offset` is at the start or the end of a line.
        let after = |offset: usize| {
            lines_in(output.text, offset..output.text.len()).filter(|line| !text(line).is_empty())
        };
        let mut cursor = 0;
        let mut listed = Vec::with_capacity(pairing.statements.len());
        for (index, statement) in pairing.statements.iter().enumerate() {
            let printed = pairing.printed(index);
            let lines = match printed.first().zip(printed.last()) {
                // Comments such as an instruction's fixups follow it.
                Some((first, last)) => {
                    let comments = after(last.end).take_while(|line| text(line).starts_with(b";"));
                    Some(first.start..comments.last().map_or(last.end, |line| line.end))
                }
                None if statement.role == Role::Directive => {
                    after(cursor).take(LOOKAHEAD).find(|line| {
                        first_word(text(line)) == first_word(statement.text)
                            && output.diagnostic_at(line.start).is_none()
                    })
                }
                None => None,
            };
            cursor = lines.as_ref().map_or(cursor, |lines| lines.end);
            listed.push(lines.unwrap_or_default());
        }
        Self { pairing, listed }
    }

    /// The checks of a statement: its first error or warning, and failing that its listing.
    pub fn patterns(&self, statement: usize) -> Vec<Pattern<'a>> {
        let mut diagnostics = self.pairing.diagnostics(statement).map(|(_, diagnostic)| diagnostic);
        match diagnostics
            .find(|diagnostic| diagnostic.span.is_some() && diagnostic.severity != Severity::Note)
        {
            Some(diagnostic) => {
                let place = Some((self.pairing.statements[statement].line, diagnostic.column));
                vec![Pattern::Diagnostic { place, text: diagnostic.text }]
            }
            None => self.lines(statement).map(Pattern::Instruction).collect(),
        }
    }

    /// The first line of a statement's listing, if that has an encoding.
    pub fn listing(&self, statement: usize) -> Option<&'a [u8]> {
        let line = self.lines(statement).next()?.trim_ascii();
        listing::parse(str::from_utf8(line).ok()?).encoding.and(Some(line))
    }

    fn lines(&self, statement: usize) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let text = self.pairing.output.text;
        lines_in(text, self.listed[statement].clone()).map(|line| &text[line])
    }

    /// The output for a test that has just these statements, in this order.
    pub fn in_order(&self, order: &[usize]) -> Cow<'a, [u8]> {
        let (pairing, output) = (self.pairing, &self.pairing.output);
        if order.iter().copied().eq(0..self.listed.len()) {
            return output.text.into();
        }
        // In one stream, llvm-mc's diagnostics come before its listing, which it buffers.
        let placeless = (output.diagnostics.iter().enumerate())
            .filter(|&(index, _)| pairing.subject(index).is_none());
        let diagnostics =
            placeless.chain(order.iter().flat_map(|&index| pairing.diagnostics(index)));
        let listed = order.iter().map(|&index| self.listed[index].clone());
        let spans = diagnostics.filter_map(|(_, diagnostic)| diagnostic.span.clone()).chain(listed);
        let parts = spans.filter(|span| !span.is_empty()).flat_map(|it| [&output.text[it], b"\n"]);
        parts.collect::<Vec<_>>().concat().into()
    }
}
