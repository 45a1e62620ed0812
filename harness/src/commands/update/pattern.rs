//! How a line of output is written as a check.

use std::io::Write;

use amdlit_filecheck::Options;
use bstr::ByteSlice;

use crate::analysis::expectation::ANYTHING;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern<'a> {
    Instruction(&'a [u8]),
    Diagnostic {
        /// The line in the old text, and the column unless any will do.
        place: Option<(usize, Option<usize>)>,
        text: &'a [u8],
    },
    /// The statement or the caret under a diagnostic.
    Quote(&'a [u8]),
    /// It keeps FileCheck from refusing a prefix that nothing needs.
    Placeholder,
}

impl Pattern<'_> {
    /// What GPUs that differ only in a diagnostic's column can share.
    pub fn in_any_column(self) -> Self {
        match self {
            Self::Diagnostic { place, text } => {
                Self::Diagnostic { place: place.map(|(line, _)| (line, None)), text }
            }
            other => other,
        }
    }

    /// Writes what follows the prefix. `distance` says how far a line of the old text is from here.
    pub fn write(self, out: &mut Vec<u8>, options: &Options, distance: impl Fn(usize) -> isize) {
        let keeps_margins = options.match_full_lines && options.strict_whitespace;
        let colon = if keeps_margins { ":" } else { ": " };
        let text = match self {
            Self::Instruction(line) => {
                out.extend(colon.as_bytes());
                if keeps_margins { line } else { line.trim_ascii() }
            }
            Self::Diagnostic { place, text } => {
                out.extend(colon.as_bytes());
                out.extend(if options.match_full_lines { "{{.*}}" } else { "" }.bytes());
                if let Some((line, column)) = place {
                    let column = column.map_or("{{[0-9]+}}".into(), |column| column.to_string());
                    let _ = write!(out, ":[[@LINE{:+}]]:{column}: ", distance(line));
                }
                text
            }
            Self::Quote(line) => {
                out.extend(b"-NEXT:{{^}}");
                line.trim_ascii_end()
            }
            Self::Placeholder => return out.extend(colon.bytes().chain(ANYTHING.bytes())),
        };
        write_literally(out, text);
    }
}

/// Writes `text` so that nothing in it opens a regex or a variable.
fn write_literally(out: &mut Vec<u8>, mut text: &[u8]) {
    let is_opener = |text: &[u8], at: usize| matches!(text.get(at + 1), Some(b'[' | b'{'));
    while let Some(at) = memchr::memchr2_iter(b'[', b'{', text).find(|&at| is_opener(text, at)) {
        out.extend(&text[..at]);
        let run = text[at..].find_not_byteset("[{").unwrap_or(text.len() - at);
        out.extend(b"{{");
        out.extend(text[at..at + run].iter().flat_map(|&bracket| [b'\\', bracket]));
        out.extend(b"}}");
        text = &text[at + run..];
    }
    out.extend(text);
}

#[cfg(test)]
mod tests {
    use amdlit_filecheck::{CheckFile, Checks};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_check_matches_the_line_it_was_made_from_and_no_other(line in r"[a\[\]{}\\.*]{1,12}") {
            let options = Options { match_full_lines: true, ..Options::default() };
            let mut text = b"CHECK".to_vec();
            Pattern::Instruction(line.as_bytes()).write(&mut text, &options, |_| 0);
            let file = CheckFile::new(text);
            let checks = Checks::parse(&file, &options).unwrap();
            prop_assert!(checks.verify(line.as_bytes()).is_empty());
            prop_assert!(!checks.verify((line + "a").as_bytes()).is_empty());
        }
    }
}
