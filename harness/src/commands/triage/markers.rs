//! A test's `XFAIL:` lines: which apply, what is said of them, and the test without them.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use amdlit_lit::Test;
use amdlit_lit::input::read_file;
use amdlit_lit::script::condition;
use amdlit_lit::script::directives::{self, Directive, Keyword};
use anyhow::{Result, bail};
use bstr::ByteSlice;
use regex::bytes::Regex;

const COMMENT_MARKS: [char; 5] = ['/', ';', '#', ' ', '\t'];

pub struct Markers {
    source: Vec<u8>,
    /// Each marker that applies, with those of its conditions that are about other hosts.
    markers: Vec<(Directive, Vec<String>)>,
}

impl Markers {
    /// `None` if no marker applies to the test.
    pub fn read(test: &Test) -> Result<Option<Self>> {
        if let Some(problem) = &test.problem {
            bail!("{problem}");
        }
        let source = read_file(&test.absolute_path)?;
        Self::find(source, |condition| condition::evaluate(condition, &test.config.features))
    }

    fn find(source: Vec<u8>, holds: impl Fn(&str) -> Result<bool>) -> Result<Option<Self>> {
        if !source.contains_str(Keyword::Xfail.spelling()) {
            return Ok(None);
        }
        let mut markers = Vec::new();
        for marker in
            directives::scan(&source)?.into_iter().filter(|found| found.keyword == Keyword::Xfail)
        {
            let mut others = Vec::new();
            for condition in marker.conditions() {
                if condition != "*" && !holds(condition)? {
                    others.push(condition.to_owned());
                }
            }
            if others.len() < marker.conditions().count() {
                markers.push((marker, others));
            }
        }
        Ok((!markers.is_empty()).then_some(Self { source, markers }))
    }

    pub fn source(&self) -> &[u8] {
        &self.source
    }

    pub fn line(&self) -> usize {
        self.markers[0].0.line
    }

    /// The prose right above the first marker, or else the next below it.
    pub fn comment(&self) -> String {
        let marker = &self.markers[0].0;
        let lines: Vec<_> = self.source.lines().collect();
        let above = lines[..marker.line - 1].iter().rev();
        let mut comment: Vec<_> = above.map_while(|line| prose(line)).collect();
        comment.reverse();
        if comment.is_empty() {
            let below =
                lines[marker.last_line..].iter().skip_while(|line| line.trim_ascii().is_empty());
            comment.extend(below.map_while(|line| prose(line)));
        }
        comment.join(" ")
    }

    /// The test without the conditions that apply, and with every other byte as it was.
    pub fn removed(&self) -> Vec<u8> {
        let mut lines: Vec<_> = self.source.lines_with_terminator().map(<[u8]>::to_vec).collect();
        let counted = self.counted_lines();
        for (marker, others) in &self.markers {
            for number in marker.line..=marker.last_line {
                let line = &mut lines[number - 1];
                let Some(keyword) = line.find(Keyword::Xfail.spelling()) else {
                    continue;
                };
                let end = line.lines().next().map_or(0, <[u8]>::len);
                let code = line[..keyword].trim_end_with(|c| COMMENT_MARKS.contains(&c)).len();
                if number == marker.line && !others.is_empty() {
                    line.splice(keyword..end, format!("XFAIL: {}", others.join(", ")).into_bytes());
                } else if line[..code].trim_start_with(|c| c == '\u{feff}').is_empty()
                    && !counted.iter().any(|span| span.contains(&number))
                {
                    line.truncate(code);
                } else {
                    line.drain(code..end);
                }
            }
        }
        lines.concat()
    }

    /// The spans within which no line can go without making a check point at another line.
    fn counted_lines(&self) -> Vec<RangeInclusive<usize>> {
        static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
            let relative = r"(?:@LINE|%\(line) *([+-]) *([0-9]+)";
            let absolute = r"[ :]([0-9]+):[^ ]* *(?:error|warning|note):";
            Regex::new(&format!("(?-u){relative}|{absolute}")).expect("it is valid")
        });
        let spans = self.source.lines().zip(1_usize..).flat_map(|(text, line)| {
            // In `[[@LINE-1]]:7: error:`, the number is a column.
            let is_relative = text.contains_str("@LINE");
            REFERENCE.captures_iter(text).filter_map(move |found| {
                let value =
                    |group| found.get(group)?.as_bytes().to_str().ok()?.parse::<usize>().ok();
                match (found.get(1).map(|sign| sign.as_bytes()), value(2)) {
                    (Some(b"+"), Some(offset)) => Some(line..=line.saturating_add(offset)),
                    (_, Some(offset)) => Some(line.saturating_sub(offset)..=line),
                    _ => value(3).filter(|_| !is_relative).map(|target| 1..=target),
                }
            })
        });
        spans.collect()
    }
}

/// The words of a comment line, unless it is a directive, a check or a rule.
fn prose(line: &[u8]) -> Option<String> {
    let line = line.to_str_lossy();
    let line = line.trim_start_matches('\u{feff}').trim();
    let text = line.trim_start_matches(COMMENT_MARKS);
    let is_keyword = |word: &str| {
        let is_note = ["FIXME", "TODO", "NOTE", "BUG", "XXX", "COM"].contains(&word);
        !is_note && !word.contains(|c: char| c.is_lowercase() || c.is_whitespace())
    };
    let is_directive = text.split_once(':').is_some_and(|(word, _)| is_keyword(word));
    (text.len() < line.len() && !is_directive && text.contains(char::is_alphanumeric))
        .then(|| text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn markers(source: &str) -> Option<Markers> {
        Markers::find(source.into(), |condition| Ok(condition == "here")).unwrap()
    }

    #[test]
    fn removes_the_marker_and_nothing_else() {
        for (before, after) in [
            ("; RUN: a\r\n; Why.\r\n; XFAIL: *\r\nb", "; RUN: a\r\n; Why.\r\nb"),
            ("\u{feff}// XFAIL: *\n// RUN: a\n", "\u{feff}// RUN: a\n"),
            ("s_nop 0 // XFAIL: *\r\n", "s_nop 0\r\n"),
            ("# XFAIL: here, there\n# XFAIL: elsewhere\n", "# XFAIL: there\n# XFAIL: elsewhere\n"),
            ("# XFAIL: here, \\\n# Why.\n# XFAIL: *", "# Why.\n"),
        ] {
            assert_eq!(markers(before).unwrap().removed().as_bstr(), after);
        }
    }

    #[test]
    fn leaves_a_blank_line_where_checks_count_lines() {
        for (before, after) in [
            ("a\n; XFAIL: *\n; CHECK: :[[@LINE-2]]:1: error: x\n", "a\n\n"),
            ("; XFAIL: *\na\n; CHECK: :2:1: error: x\n", "\na\n"),
            ("; XFAIL: *\na\n; CHECK: :[[@LINE-1]]:7: error: x\n", "a\n"),
        ] {
            let removed = markers(before).unwrap().removed();
            assert_eq!(removed.split_once_str("; CHECK").unwrap().0.as_bstr(), after);
        }
    }

    #[test]
    fn a_marker_for_another_host_does_not_count() {
        assert!(markers("# XFAIL: there\n").is_none());
    }

    #[test]
    fn the_comment_is_the_prose_beside_the_marker() {
        let comment = |source| markers(source).unwrap().comment();
        assert_eq!(comment("; RUN: a\n; FIXME: one\n; two\n; XFAIL: *\n; three"), "FIXME: one two");
        assert_eq!(comment("; RUN: a\n; XFAIL: *\n\n; Note: three\ns_nop 0"), "Note: three");
        assert_eq!(comment("; XFAIL: *\n; GFX9: a"), "");
    }
}
