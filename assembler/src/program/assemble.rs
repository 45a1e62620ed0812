//! Assembles a program, from its first statement to its last.

use bumpalo::Bump;

use super::parser::Parser;
use super::reporter::NO_BREAK_SPACE;
use super::{Host, Settings, Source, Transcript, directives, limits, statement};
use crate::syntax::{Error, Loc, TokenKind};

/// How many tokens pass between two looks at the limits and the clock.
const TOKENS_BETWEEN_CHECKS: usize = 4096;

/// Assembles a program.
pub fn assemble(source: Source, settings: &Settings, host: &dyn Host, transcript: &mut Transcript) {
    let arena = Bump::new();
    let mut parser = Parser::new(settings, host, &arena, transcript);
    if let Err(why) = parser.open(source) {
        return parser.reporter.transcript.fail(format_args!("error: {why}"));
    }
    directives::amdgpu::start(&mut parser);
    parser.keep_leading_comments();
    read_statements(&mut parser);
    finish(&mut parser);
}

fn read_statements(parser: &mut Parser) {
    let mut tokens = 0;
    while !parser.reporter.is_aborted() && (!parser.statement_ended || parser.next_statement()) {
        let start = parser.cursor.loc();
        if let Err(error) = statement::parse(parser) {
            recover(parser, error, start);
        }
        if !parser.cursor.diagnostics.is_empty() {
            parser.flush_diagnostics();
        }
        tokens += parser.cursor.tokens().len();
        let transcript = &mut parser.reporter.transcript;
        if tokens >= TOKENS_BETWEEN_CHECKS || transcript.output.len() > limits::OUTPUT_BYTES {
            tokens = 0;
            transcript.offer_output(parser.host);
            check_limits(parser);
        }
    }
}

/// Reports why the statement at `start` failed, and drops the rest of it.
#[cold]
fn recover(parser: &mut Parser, error: Error, start: Loc) {
    parser.place_dots();
    let cursor = &mut parser.cursor;
    // A directive that has run past a limit has reported that already.
    if !parser.reporter.is_aborted() {
        cursor.report(error);
        // A no-break space looks like a space, so LLVM's message alone would puzzle the user.
        let mut tokens = cursor.tokens().iter();
        if let Some(token) = tokens.find(|it| it.is(TokenKind::Error) && it.text == b"\xa0") {
            cursor.note(token.loc, NO_BREAK_SPACE);
        }
    }
    // A block that fails at the start of a later line leaves that line to be read.
    let line = cursor.tokens()[0].loc;
    if line <= start || line != cursor.loc() || cursor.is_exhausted() {
        parser.skip_statement();
    }
}

fn check_limits(parser: &mut Parser) {
    let symbols = &parser.cursor.symbols;
    let why = if let Some(why) = limits::reason_to_stop(parser.reporter.transcript, parser.host) {
        why
    } else if symbols.population() > limits::SYMBOLS_AND_TERMS {
        let limit = limits::SYMBOLS_AND_TERMS;
        format!("the program has more than {limit} symbols and terms of expressions")
    } else if symbols.is_exhausted() {
        limits::EVALUATION_EXHAUSTED.to_owned()
    } else if parser.records() > limits::OBJECT_RECORDS {
        let limit = limits::OBJECT_RECORDS;
        format!("the program has more than {limit} alignments, fixups and debugging records")
    } else {
        return;
    };
    parser.reporter.abort(Error::new(parser.cursor.tokens()[0].loc, why));
}

fn finish(parser: &mut Parser) {
    check_limits(parser);
    if !parser.reporter.is_aborted() {
        directives::amdgpu::end_of_file(parser);
        check_nothing_is_missing(parser);
        parser.flush_diagnostics();
    }
    if !parser.reporter.has_failed() && parser.debug.is_frame_open {
        parser.reporter.error(parser.cursor.error("Unfinished frame!"));
    }
    if !parser.reporter.has_failed() {
        directives::amdgpu::finish(parser);
        parser.finish_output();
    }
}

/// Reports each `.endif`, `.file` and numeric label that the program has left out.
fn check_nothing_is_missing(parser: &mut Parser) {
    const MAX_REPORTED_FILES: usize = 100;
    let Parser { cursor, reporter, .. } = parser;
    if parser.conditionals.depth() > 0 {
        reporter.error(cursor.error("unmatched .ifs or .elses"));
    }
    for number in parser.debug.files.gaps().take(MAX_REPORTED_FILES) {
        let why = format!("unassigned file number: {number} for .file directives");
        reporter.error(cursor.error(why));
    }
    for &(id, loc) in &cursor.symbols.forward_references {
        if !cursor.symbols[id].is_defined() {
            reporter.error(Error::new(loc, "directional label undefined"));
        }
    }
}
