//! Finds the statement behind each instruction that an assembler printed.

use super::Pairing;
use crate::analysis::message::Severity;
use crate::analysis::statements::{Role, first_word, without_labels};

/// How many lines to look ahead for the place where statements and output agree again.
const LOOKAHEAD: usize = 48;

/// For each printed instruction, its statement. The statements ascend.
pub fn origins(pairing: &Pairing) -> Vec<Option<usize>> {
    let is_accepted = |&index: &usize| {
        let mut diagnostics = pairing.diagnostics(index);
        pairing.statements[index].role == Role::Instruction
            && diagnostics.all(|(_, found)| found.severity != Severity::Error)
    };
    let accepted: Vec<_> = (0..pairing.statements.len()).filter(is_accepted).collect();
    let printed = &pairing.output.instructions;
    if accepted.len() == printed.len() {
        return accepted.into_iter().map(Some).collect();
    }

    // Macros, conditions or a faulty assembler have added or dropped lines.
    let written: Vec<_> =
        accepted.iter().map(|&index| stem(pairing.statements[index].text)).collect();
    let printed: Vec<_> =
        printed.iter().map(|line| stem(&pairing.output.text[line.clone()])).collect();
    let mut origins = Vec::with_capacity(printed.len());
    let mut next = 0;
    while next < written.len() && origins.len() < printed.len() {
        let (written, printed) = (&written[next..], &printed[origins.len()..]);
        let agrees = |&(skipped, extra): &(usize, usize)| {
            written.get(skipped).is_some_and(|stem| printed.get(extra) == Some(stem))
        };
        let mut nearest_first = (0..LOOKAHEAD)
            .flat_map(|distance| (0..=distance).map(move |skipped| (skipped, distance - skipped)));
        let (skipped, extra) = nearest_first.find(agrees).unwrap_or((0, 0));
        // In between, lines pair off, and the last statement takes those left over.
        origins.extend(
            (0..extra)
                .map(|line| skipped.checked_sub(1).map(|last| accepted[next + line.min(last)])),
        );
        origins.push(Some(accepted[next + skipped]));
        next += skipped + 1;
    }
    origins
}

/// A mnemonic without the suffixes that the printer adds.
fn stem(line: &[u8]) -> &[u8] {
    let suffixes = ["_dpp", "_sdwa", "_e64", "_e32"];
    suffixes.iter().fold(first_word(without_labels(line)), |stem, suffix| {
        stem.strip_suffix(suffix.as_bytes()).unwrap_or(stem)
    })
}
