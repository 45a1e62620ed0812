//! What a check expects of the assembler. Nothing else takes a check's pattern apart.

use std::borrow::Cow;

use amdlit_filecheck::{Check, Checks};
use amdlit_reports::Listing;
use bstr::ByteSlice;

use super::listing;
use super::message::Severity;
use super::statements::Role;

/// The pattern that gives a prefix a check, and holds for any input.
pub const ANYTHING: &str = "{{.*}}";

/// What a check's pattern describes, whether the check demands it or forbids it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expectation<'a> {
    /// A listed instruction: its text, its bytes or both, in whole or in part.
    Instruction {
        text: Cow<'a, str>,
        encoding: Option<Cow<'a, str>>,
    },
    Diagnostic(Diagnostic<'a>),
    /// The caret under the statement that a diagnostic quotes.
    Caret {
        column: Option<usize>,
    },
    /// The pattern is [`ANYTHING`].
    Anything,
    /// Other output, such as a directive or a label.
    Text,
}

/// As much of `file:line:column: severity: message` as a check spells out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic<'a> {
    /// The line of the test that a `[[@LINE-n]]` names.
    pub line: Option<usize>,
    /// Whether the check has a `[[@LINE]]` with a colon after it, as a place has.
    pub has_relative_place: bool,
    pub column: Option<usize>,
    pub severity: Option<Severity>,
    /// The pattern from the severity on, or all of it if it has none.
    pub text: Cow<'a, str>,
}

impl<'a> Expectation<'a> {
    /// One for each check, with the variables that `-D` defines filled in.
    pub fn of_all(checks: &Checks<'a>) -> Vec<Self> {
        let matcher = checks.matcher();
        let read = |(index, check): (usize, &Check<'a>)| {
            let place = relative_place(check);
            let brackets = memchr::memchr_iter(b'[', check.pattern);
            let blocks = brackets.filter(|&at| check.pattern.get(at + 1) == Some(&b'[')).count();
            match str::from_utf8(check.pattern) {
                Ok(pattern) if blocks == usize::from(place.is_some()) => {
                    Self::parse(pattern, place)
                }
                _ => Expectation::parse(&matcher.expand(index).to_str_lossy(), place).into_owned(),
            }
        };
        checks.as_slice().iter().enumerate().map(read).collect()
    }

    fn parse(pattern: &'a str, relative: Option<RelativePlace>) -> Self {
        let severity = Severity::find(pattern);
        if severity.is_some() || relative.is_some() {
            let (place, text) = pattern.split_at(severity.map_or(0, |(at, _)| at));
            return Self::Diagnostic(Diagnostic {
                line: relative.and_then(|place| place.line),
                has_relative_place: relative.is_some_and(|place| place.has_colon),
                column: column_in(place),
                severity: severity.map(|(_, severity)| severity),
                text: text.into(),
            });
        }
        let anchored = pattern.strip_prefix("{{^}}");
        let line = anchored.unwrap_or(pattern).trim_end_matches("{{$}}");
        let Listing { text, encoding } = listing::parse(line);
        if pattern == ANYTHING {
            Self::Anything
        } else if text == "^" {
            Self::Caret { column: anchored.and(line.find('^')).map(|at| at + 1) }
        } else if encoding.is_some()
            || pattern.starts_with("{{")
            || Role::of(pattern.as_bytes()) != Role::Directive
        {
            Self::Instruction { text: text.into(), encoding: encoding.map(Cow::from) }
        } else {
            Self::Text
        }
    }

    fn into_owned(self) -> Expectation<'static> {
        let own = |text: Cow<str>| Cow::Owned(text.into_owned());
        match self {
            Self::Instruction { text, encoding } => {
                Expectation::Instruction { text: own(text), encoding: encoding.map(own) }
            }
            Self::Diagnostic(diagnostic) => {
                Expectation::Diagnostic(Diagnostic { text: own(diagnostic.text), ..diagnostic })
            }
            Self::Caret { column } => Expectation::Caret { column },
            Self::Anything => Expectation::Anything,
            Self::Text => Expectation::Text,
        }
    }

    pub fn listing(&self) -> Option<Listing<'_>> {
        match self {
            Self::Instruction { text, encoding } => {
                Some(Listing { text, encoding: encoding.as_deref() })
            }
            _ => None,
        }
    }

    pub fn diagnostic(&self) -> Option<&Diagnostic<'a>> {
        match self {
            Self::Diagnostic(diagnostic) => Some(diagnostic),
            _ => None,
        }
    }

    /// The line of the test that the check names with `[[@LINE-n]]`.
    pub fn line(&self) -> Option<usize> {
        self.diagnostic()?.line
    }
}

impl Diagnostic<'_> {
    /// The start of the message, up to the first regex or variable.
    pub fn literal_message(&self) -> &str {
        let start = self.severity.map_or(0, |severity| severity.name().len() + 1);
        let message = &self.text[start..];
        let end = ["{{", "[["].iter().filter_map(|opener| message.find(opener)).min();
        message[..end.unwrap_or(message.len())].trim()
    }
}

#[derive(Clone, Copy)]
struct RelativePlace {
    /// `None` if it is before the start of the file.
    line: Option<usize>,
    has_colon: bool,
}

/// Reads a check's first `[[@LINE+n]]`.
fn relative_place(check: &Check) -> Option<RelativePlace> {
    // Most patterns have no `@`, which is quicker to see than that they have no `@LINE`.
    let from_at = &check.pattern[check.pattern.find_byte(b'@').filter(|_| !check.is_literal)?..];
    let (offset, after) = from_at.split_once_str("@LINE")?.1.split_once_str("]]")?;
    let offset = offset.to_str().ok()?.replace(' ', "");
    let offset = if offset.is_empty() { 0 } else { offset.parse().ok()? };
    let line = check.line.checked_add_signed(offset);
    Some(RelativePlace { line, has_colon: after.starts_with(b":") })
}

/// The column in `file:line:column: `. A number right after the file is a line.
fn column_in(place: &str) -> Option<usize> {
    let (before, column) = place.trim_end().strip_suffix(':')?.rsplit_once(':')?;
    let line = before.rsplit([':', ' ']).next()?;
    let is_line = line.ends_with("]]") || line.ends_with("}}") || line.parse::<usize>().is_ok();
    column.parse().ok().filter(|_| is_line)
}

#[cfg(test)]
mod tests {
    use amdlit_filecheck::{CheckFile, Options};

    use super::*;

    /// What `pattern` expects as the check on line 2.
    fn expectation(pattern: &str) -> Expectation<'static> {
        let file = CheckFile::new(format!("\nCHECK:{pattern}\n").into_bytes());
        let options = Options::parse(&["t", "--strict-whitespace", "-DWHY=too big"], None).unwrap();
        let checks = Checks::parse(&file, &options).unwrap();
        Expectation::of_all(&checks).remove(0).into_owned()
    }

    #[test]
    fn a_diagnostic_has_only_what_its_check_spells_out() {
        for (pattern, line, column, message) in [
            (":[[@LINE-1]]:17: error: no", Some(1), Some(17), "no"),
            (":[[#@LINE + 1]]:{{[0-9]+}}: warning: bad {{.*}} here", Some(3), None, "bad"),
            ("t.s:4:17: error: [[WHY]]", None, Some(17), "too big"),
            (":{{[0-9]+}}:17: error: no", None, Some(17), "no"),
            ("u.s:3: error: no", None, None, "no"),
            ("file2:3: error: no", None, None, "no"),
            (":12: error:", None, None, ""),
        ] {
            let expectation = expectation(pattern);
            let found = expectation.diagnostic().unwrap();
            let found = (found.line, found.column, found.literal_message());
            assert_eq!(found, (line, column, message), "{pattern}");
        }
    }

    #[test]
    fn other_patterns_are_told_apart() {
        let instruction = |text: &'static str, encoding: Option<&'static str>| {
            Expectation::Instruction { text: text.into(), encoding: encoding.map(Cow::from) }
        };
        for (pattern, expected) in [
            ("s_nop 0 ; encoding: [0x00,0xbf]", instruction("s_nop 0", Some("0x00,0xbf"))),
            ("{{^}}s_branch on_error{{$}}", instruction("s_branch on_error", None)),
            ("{{^}}   ^", Expectation::Caret { column: Some(4) }),
            ("{{.*}}", Expectation::Anything),
            (".byte 1", Expectation::Text),
            ("on_error:", Expectation::Text),
        ] {
            assert_eq!(expectation(pattern), expected, "{pattern}");
        }
    }
}
