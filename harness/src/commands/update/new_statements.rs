//! Tells a statement that has just been added to a test from one that its author left unchecked.

use std::collections::HashSet;

use bstr::ByteSlice;

use crate::analysis::recording::AlignedCall;
use crate::analysis::statements::{Role, Statement, Statements, names, without_labels};

/// For each statement, whether it is plainly new: an instruction that no check of any call stands
/// by or matches, that has no disabled check or note such as `FIXME:` next to it, and that is no
/// padding around a label.
pub fn find(calls: &[AlignedCall], statements: &Statements, text: &[u8]) -> Vec<bool> {
    let mut is_new: Vec<_> = statements.iter().map(|it| it.role != Role::Directive).collect();
    let mut lines: Vec<_> = text.lines().collect();
    for aligned in calls {
        let (pairing, alignment) = (&aligned.pairing, &aligned.alignment);
        for (index, check) in aligned.checks.as_slice().iter().enumerate() {
            let matched = alignment.matches[index].as_ref().and_then(|found| {
                let diagnosed = || pairing.subject(pairing.output.diagnostic_at(found.start)?);
                pairing.origin(found.start).or_else(diagnosed)
            });
            if let Some(statement) = matched.or(alignment.owners[index]) {
                is_new[statement] = false;
            }
            // A check that is enabled is accounted for.
            lines[check.line - 1] = b"";
        }
    }
    for (statement, is_new) in statements.iter().zip(&mut is_new) {
        let beside = lines[statement.line - 1].get(statement.text.len()..).unwrap_or_default();
        let around = [lines.get(statement.line.wrapping_sub(2)), lines.get(statement.line)];
        *is_new = *is_new && !around.into_iter().flatten().chain([&beside]).any(|it| is_remark(it));
    }
    exclude_padding(statements, &mut is_new);
    is_new
}

/// In a paragraph with a label that the test refers to, an instruction without a check is there
/// for the sake of distances.
fn exclude_padding(statements: &Statements, is_new: &mut [bool]) {
    let has_label = |it: &Statement| labels(it.text).next().is_some();
    if !statements.iter().any(has_label) {
        return;
    }
    let instructions = statements.iter().filter(|it| it.role == Role::Instruction);
    let used: HashSet<_> = instructions.flat_map(|it| names(without_labels(it.text))).collect();
    let mut start = 0;
    for paragraph in statements.chunk_by(|a, b| !statements.has_blank_between(a.line, b.line)) {
        if paragraph.iter().flat_map(|it| labels(it.text)).any(|label| used.contains(label)) {
            is_new[start..start + paragraph.len()].fill(false);
        }
        start += paragraph.len();
    }
}

fn labels(statement: &[u8]) -> impl Iterator<Item = &[u8]> {
    names(&statement[..statement.len() - without_labels(statement).len()])
}

/// Whether a line is a comment that starts with a word such as `GFX9:` or `TODO:`, other than `RUN:`.
fn is_remark(line: &[u8]) -> bool {
    let text = line.trim_start_with(|c| "/#; \t".contains(c));
    let is_comment = text.len() < line.trim_ascii_start().len();
    let is_keyword = |word: &[u8]| {
        word != b"RUN"
            && word.iter().any(u8::is_ascii_uppercase)
            && !word.iter().any(u8::is_ascii_whitespace)
    };
    is_comment && text.split_once_str(":").is_some_and(|(word, _)| is_keyword(word))
}
