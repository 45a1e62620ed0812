//! Puts statements, output and patterns into the words of a [`Mismatch`].

use amdlit_reports::{
    Kind, Listing, Mismatch,
    text::{clipped, squeezed},
};
use bstr::ByteSlice;

use super::pairing::Pairing;

/// A mismatch keeps no more of a line than this many characters.
const MAX_LINE: usize = 1000;

pub fn text(bytes: &[u8]) -> String {
    let start = &bytes[..bytes.len().min(4 * MAX_LINE + 1)];
    clipped(start.to_str_lossy().trim_end(), MAX_LINE).into_owned()
}

/// The beginnings of a mismatch at `statement`.
pub fn about(pairing: &Pairing, statement: Option<usize>) -> Mismatch {
    let statement = statement.map(|index| &pairing.statements[index]);
    Mismatch {
        source_line: statement.map(|statement| statement.line),
        statement: statement
            .map(|statement| text(statement.text))
            .unwrap_or_default(),
        ..Mismatch::default()
    }
}

/// The beginnings of a mismatch whose actual side is a diagnostic, at its statement or `fallback`.
pub fn diagnosed(pairing: &Pairing, index: usize, fallback: Option<usize>) -> Mismatch {
    let (diagnostic, subject) = (&pairing.output.diagnostics[index], pairing.subject(index));
    Mismatch {
        actual: text(diagnostic.text),
        actual_column: subject.and(diagnostic.column),
        ..about(pairing, subject.or(fallback))
    }
}

/// Completes a mismatch between a pattern and a line of output.
pub fn wrong_output(mismatch: Mismatch, pattern: String, line: &[u8]) -> Mismatch {
    let line = text(line);
    let (mut expected, mut actual) = (squeezed(&pattern), squeezed(&line));
    if actual.contains(&expected) {
        // Only the blanks are wrong, under --strict-whitespace.
        (expected, actual) = (pattern, line.trim_start().into());
    }
    let kind = match (Listing::parse(&expected), Listing::parse(&actual)) {
        (
            Listing {
                encoding: Some(wanted),
                text,
            },
            listed @ Listing {
                encoding: Some(found),
                ..
            },
        ) => {
            // Bytes given as a regex cannot be compared, but are wrong if the text is right.
            let differ = if wanted.contains("{{") {
                listed.text.contains(text)
            } else {
                !found.starts_with(wanted) || expected.ends_with(']') && found != wanted
            };
            if differ { Kind::Encoding } else { Kind::Text }
        }
        _ => Kind::Text,
    };
    Mismatch {
        kind,
        expected,
        actual,
        ..mismatch
    }
}

/// A diagnostic as a check, with the `-NEXT` checks after it, spells it out.
pub struct ExpectedDiagnostic {
    text: String,
    column: Option<usize>,
}

impl ExpectedDiagnostic {
    pub fn read(patterns: &[Vec<u8>]) -> Self {
        let header = text(&patterns[0]);
        let start = ["error:", "warning:", "note:"]
            .iter()
            .filter_map(|severity| header.find(severity))
            .min();
        let (place, message) = header.split_at(start.unwrap_or(0));
        let mut numbers = place
            .trim_end_matches([':', ' '])
            .rsplit(':')
            .map(|part| part.parse().ok());
        let column = numbers.next().flatten().filter(|_| {
            numbers
                .next()
                .is_some_and(|line| line.is_some() || place.contains("}}"))
        });
        let caret = patterns[1..].iter().find_map(|pattern| {
            let indent = pattern.strip_prefix(b"{{^}}")?.strip_suffix(b"^")?;
            indent
                .iter()
                .all(|&byte| byte == b' ')
                .then_some(indent.len() + 1)
        });
        Self {
            text: message.into(),
            column: caret.or(column),
        }
    }

    /// Completes a mismatch whose actual side is another diagnostic.
    pub fn against(self, actual: Mismatch) -> Mismatch {
        // A check that does not give a column agrees with any.
        let expected_column = self.column.or(actual.actual_column);
        Mismatch {
            kind: Kind::Diagnostic,
            expected: self.text,
            expected_column,
            ..actual
        }
    }

    /// Completes a mismatch at a statement that gave no diagnostic, and maybe printed a line.
    pub fn missing(self, mismatch: Mismatch, printed: Option<&[u8]>) -> Mismatch {
        Mismatch {
            kind: Kind::MissingError,
            expected: self.text,
            expected_column: self.column,
            actual: printed
                .map(|line| squeezed(&text(line)))
                .unwrap_or_default(),
            ..mismatch
        }
    }
}
