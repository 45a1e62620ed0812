//! Bytes that the disassembler passes over with a warning, while it still exits with 0.

use std::collections::BTreeSet;

use amdlit_assembler::mc;
use amdlit_lit::script::RunLine;
use amdlit_lit::source::Source;
use amdlit_lit::syntax::Command;
use amdlit_reports::lint::{Fault, Rule};
use rayon::prelude::*;

use crate::analysis::message::Topic;
use crate::analysis::output::Output;
use crate::tools::InMemory;

pub type Call<'a> = (&'a RunLine, &'a Command, mc::Options);

/// Bytes that no call decodes are a fault of their own line. If another GPU or mode decodes them,
/// the fault is that of the RUN line whose warnings are `unread`.
pub fn faults<'a>(
    unread: &[Call<'a>],
    all: impl Iterator<Item = Call<'a>>,
    source: &Source,
) -> Vec<(usize, Fault)> {
    const READER: &str =
        "add a RUN line with '-filetype=null 2>&1 | FileCheck --implicit-check-not=warning:'";
    let skipped = unread.par_iter().filter_map(|call| Some((call.0.line, lines(call, source)?)));
    let skipped: Vec<_> = skipped.collect();
    let shared = skipped.iter().map(|(_, lines)| lines.clone()).reduce(|a, b| &a & &b);
    let mut by_all = shared.unwrap_or_default();
    let is_unread = |call: &Call| unread.iter().any(|other| std::ptr::eq(other.1, call.1));
    for call in all.filter(|call| !is_unread(call)) {
        if !by_all.is_empty()
            && let Some(lines) = lines(&call, source)
        {
            by_all = &by_all & &lines;
        }
    }
    let of_bytes = Fault::new(
        Rule::UncheckedWarnings,
        "these bytes are no instruction, and no RUN line reads the warning",
        format!("correct the bytes, or {READER}"),
    );
    let of_run_line = Fault::new(
        Rule::UncheckedWarnings,
        "some bytes are no instruction for this GPU and mode, and no RUN line reads the warnings",
        format!("{READER}, then run 'amdlit update'"),
    );
    let run_lines = skipped.iter().filter(|(_, lines)| !lines.is_subset(&by_all));
    let run_lines = run_lines.map(|&(line, _)| (line, of_run_line.clone()));
    run_lines.chain(by_all.iter().map(|&line| (line, of_bytes.clone()))).collect()
}

/// The lines of the test that the built-in disassembler cannot decode, if it is the call's input.
fn lines((_, command, options): &Call<'_>, source: &Source) -> Option<BTreeSet<usize>> {
    let redirected = command.redirects.iter().find(|redirect| &*redirect.operator == "<");
    let input =
        options.input.as_deref().or(redirected.map(|redirect| redirect.target.text.as_str()));
    if !options.disassemble || !input.is_some_and(|path| source.is_at(path.as_ref())) {
        return None;
    }
    let (mut args, mut messages) = (command.args(), Vec::new());
    args.push("-filetype=null");
    mc::run(&args, &InMemory(source.bytes()), &mut Vec::new(), &mut messages);
    let diagnostics = Output::parse(&[], &messages).diagnostics;
    let invalid = diagnostics.iter().filter(|it| it.topic == Topic::InvalidEncoding);
    Some(invalid.filter_map(|it| it.line).collect())
}
