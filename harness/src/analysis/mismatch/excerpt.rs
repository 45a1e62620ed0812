//! Puts statements, output and patterns into the words of a [`Mismatch`].

use amdlit_reports::Mismatch;
use amdlit_reports::text::clipped;
use bstr::ByteSlice;

use crate::analysis::pairing::Pairing;

/// A mismatch keeps no more of a line than this many characters.
const MAX_LINE: usize = 1000;

pub fn line(bytes: &[u8]) -> String {
    let start = &bytes[..bytes.len().min(4 * MAX_LINE + 1)];
    clipped(start.to_str_lossy().trim_end(), MAX_LINE).into_owned()
}

/// A mismatch with only its statement filled in.
pub fn about(pairing: &Pairing, statement: Option<usize>) -> Mismatch {
    let statement = statement.map(|index| &pairing.statements[index]);
    Mismatch {
        source_line: statement.map(|statement| statement.line),
        statement: statement.map(|statement| line(statement.text)).unwrap_or_default(),
        ..Mismatch::default()
    }
}

/// A mismatch with a diagnostic as its actual side, at that diagnostic's statement or `fallback`.
pub fn diagnosed(pairing: &Pairing, index: usize, fallback: Option<usize>) -> Mismatch {
    let (diagnostic, subject) = (&pairing.output.diagnostics[index], pairing.subject(index));
    Mismatch {
        actual: line(diagnostic.text),
        actual_column: subject.and(diagnostic.column),
        ..about(pairing, subject.or(fallback))
    }
}
