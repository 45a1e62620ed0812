//! Draws a source line with a caret under it.

use std::io::Write;
use std::ops::Range;

use super::Severity;
use crate::diagnostic::ErrorKind;

const TAB_STOP: usize = 8;

pub(super) fn headline(severity: Severity, kind: &ErrorKind, out: &mut Vec<u8>) {
    out.extend_from_slice(match severity {
        Severity::Error => b"error: ",
        Severity::Warning => b"warning: ",
        Severity::Note => b"note: ",
    });
    _ = write!(out, "{kind}");
    out.push(b'\n');
}

pub(super) fn excerpt(line: &[u8], caret: usize, underline: Range<usize>, out: &mut Vec<u8>) {
    let has_tabs = memchr::memchr(b'\t', line).is_some();
    if has_tabs {
        expand_tabs(
            line,
            line.len(),
            |index| {
                if line[index] == b'\t' { b' ' } else { line[index] }
            },
            out,
        );
    } else {
        out.extend_from_slice(line);
    }
    out.push(b'\n');
    // Where bytes are not columns, a caret could point at the wrong place.
    if !line.is_ascii() {
        return;
    }
    if has_tabs || !underline.is_empty() {
        let mark = |index| match index {
            _ if index == caret => b'^',
            _ if underline.contains(&index) => b'~',
            _ => b' ',
        };
        let length = if underline.is_empty() { 0 } else { underline.end };
        expand_tabs(line, length.max(caret + 1), mark, out);
    } else {
        out.resize(out.len() + caret, b' ');
        out.push(b'^');
    }
    out.push(b'\n');
}

/// Writes a byte for each of the first `length` places of `line`, as wide as that place is shown.
fn expand_tabs(line: &[u8], length: usize, byte_at: impl Fn(usize) -> u8, out: &mut Vec<u8>) {
    let start = out.len();
    for index in 0..length {
        let width = match line.get(index) {
            Some(b'\t') => TAB_STOP - (out.len() - start) % TAB_STOP,
            _ => 1,
        };
        out.resize(out.len() + width, byte_at(index));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(line: &str, caret: usize, underline: Range<usize>) -> String {
        let mut out = Vec::new();
        excerpt(line.as_bytes(), caret, underline, &mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn the_caret_follows_tabs() {
        assert_eq!(drawn("a\tbcd", 2, 2..5), "a       bcd\n        ^~~\n");
    }

    #[test]
    fn a_line_that_is_not_ascii_gets_no_caret() {
        assert_eq!(drawn("é x", 3, 0..0), "é x\n");
    }
}
