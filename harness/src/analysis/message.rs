//! Reads what tools say into values.
//!
//! An outside tool gives nothing but text, so its words have to be recognised somewhere. This is
//! the one place that knows them.

use std::ops::Range;

use amdlit_filecheck::Kind as Directive;
use bstr::ByteSlice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }

    /// The severity that `text` ends with. GNU's assembler writes it with a capital.
    pub fn ending(text: &[u8]) -> Option<Self> {
        const SPELLINGS: [(&str, Severity); 5] = [
            ("error", Severity::Error),
            ("warning", Severity::Warning),
            ("note", Severity::Note),
            ("Error", Severity::Error),
            ("Warning", Severity::Warning),
        ];
        SPELLINGS.iter().find_map(|&(word, it)| text.ends_with(word.as_bytes()).then_some(it))
    }

    /// The first `error:` or the like in `text`, and where it starts.
    pub fn find(text: &str) -> Option<(usize, Self)> {
        memchr::memchr_iter(b':', text.as_bytes()).find_map(|colon| {
            let severity = Self::ending(&text.as_bytes()[..colon])?;
            let before = &text[..colon - severity.name().len()];
            let is_in_name = before.ends_with(|c: char| c.is_alphanumeric() || "_.".contains(c));
            (!is_in_name).then_some((before.len(), severity))
        })
    }
}

/// What a diagnostic is about, as far as the analysis needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The disassembler cannot decode some bytes.
    InvalidEncoding,
    /// The disassembler has decoded some bytes, but doubts them.
    SuspectEncoding,
    /// The assembler does not know the mnemonic or directive, whatever its operands are.
    Mnemonic,
    /// It says where the macro was used that the diagnostic before it is in.
    MacroUse,
    Other,
}

impl Topic {
    /// `message` is without its place and severity.
    pub fn of(message: &[u8]) -> Self {
        const STARTS: [(&str, Topic); 6] = [
            ("potentially undefined instruction encoding", Topic::SuspectEncoding),
            ("invalid instruction encoding", Topic::InvalidEncoding),
            ("invalid instruction", Topic::Mnemonic),
            ("instruction not supported", Topic::Mnemonic),
            ("unknown directive", Topic::Mnemonic),
            ("while in macro instantiation", Topic::MacroUse),
        ];
        let known = STARTS.iter().find(|(start, _)| message.starts_with(start.as_bytes()));
        known.map_or(Self::Other, |&(_, topic)| topic)
    }
}

/// A diagnostic's message, without its place and severity.
pub fn bare(diagnostic: &str) -> &str {
    let line = diagnostic.trim_start().lines().next().unwrap_or_default();
    let start = Severity::find(line).map_or(0, |(at, severity)| at + severity.name().len() + 1);
    line[start..].trim()
}

/// The [`bare`] message, without the suggestions and names that vary with the statement.
pub fn gist(diagnostic: &str) -> &str {
    let message = bare(diagnostic);
    let message = &message[message.find("register not available").unwrap_or(0)..];
    if let Some(at) = message.find("on this GPU (") {
        return &message[..at + "on this GPU".len()];
    }
    message.split(", did you mean").next().unwrap_or(message)
}

/// An option's value that llvm-mc does not know. It says so before anything else, and goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Processor,
    Feature,
}

impl Ignored {
    fn words(self) -> &'static str {
        match self {
            Self::Processor => " is not a recognized processor",
            Self::Feature => " is not a recognized feature",
        }
    }

    /// The value that the start of `output` warns of, unless `test` expects that warning.
    pub fn find(self, output: &[u8], test: &[u8]) -> Option<String> {
        const MAX_LINES: usize = 8;
        let mut lines = output.lines().take(MAX_LINES);
        let (name, _) = lines.find_map(|line| line.split_once_str(self.words()))?;
        (!self.is_expected_by(test)).then(|| name.to_str_lossy().trim_matches('\'').into())
    }

    pub fn is_expected_by(self, test: &[u8]) -> bool {
        test.contains_str(self.words().trim_start_matches(" is "))
    }
}

/// What a program prints as it dies: a traceback, a panic or a stack dump.
#[derive(Debug, PartialEq, Eq)]
pub struct Traceback<'a> {
    pub span: Range<usize>,
    /// The line that says why.
    pub reason: &'a [u8],
}

/// Which line of a traceback has its reason.
#[derive(Clone, Copy)]
enum Reason {
    Before,
    First,
    Second,
    /// The first one that is not indented, which ends the traceback.
    Last,
}

impl<'a> Traceback<'a> {
    /// The first traceback in `output`, unless `test` expects it.
    pub fn find(output: &'a [u8], test: &[u8]) -> Option<Self> {
        const OPENINGS: [(&str, Reason); 8] = [
            ("Traceback (most recent call last):", Reason::Last),
            ("thread '", Reason::Second),
            ("terminate called", Reason::First),
            ("Exception in thread", Reason::First),
            ("panic: ", Reason::First),
            ("LLVM ERROR: ", Reason::First),
            ("PLEASE submit a bug report", Reason::Before),
            ("Stack dump:", Reason::Before),
        ];
        let (mut start, mut previous) = (0, &output[..0]);
        let (opening, reason) = output.lines_with_terminator().find_map(|line| {
            let found =
                OPENINGS.iter().find(|(opening, _)| line.starts_with(opening.as_bytes())).copied();
            if found.is_none() {
                (start, previous) = (start + line.len(), line);
            }
            found
        })?;
        if test.contains_str(opening) {
            return None;
        }
        let mut lines = output[start..].lines_with_terminator();
        let mut end = output.len();
        let reason = match reason {
            // A listing or a diagnostic that happens to come before is no reason.
            Reason::Before if previous.first().is_some_and(|byte| b"\t ^".contains(byte)) => None,
            Reason::Before => Some(previous),
            Reason::First => lines.next(),
            Reason::Second => lines.nth(1),
            // Buffered output may follow it.
            Reason::Last => {
                end = start + lines.next().map_or(0, <[u8]>::len);
                lines.inspect(|line| end += line.len()).find(|line| !line.starts_with(b" "))
            }
        };
        Some(Self { span: start..end, reason: reason.unwrap_or_default().trim_ascii() })
    }
}

/// FileCheck's error for the first check that does not hold.
#[derive(Debug, PartialEq, Eq)]
pub struct CheckFailure<'a> {
    /// The check file, as FileCheck names it.
    pub file: &'a [u8],
    pub line: usize,
    pub directive: Directive,
    /// The check's line.
    pub quote: &'a [u8],
    /// The line of input that FileCheck points at last, which is its best guess at the one meant.
    pub nearest: &'a [u8],
}

impl<'a> CheckFailure<'a> {
    pub fn parse(output: &'a [u8]) -> Option<Self> {
        const ENDINGS: [&str; 6] = [
            "expected string not found in input",
            "excluded string found in input",
            "is not on the line after the previous match",
            "is on the same line as previous match",
            "is not on the same line as the previous match",
            "match discarded",
        ];
        const POINTERS: [&str; 4] =
            ["scanning from here", "possible intended match here", "found here", "match was here"];
        let lines: Vec<_> = without_dump(output).lines().collect();
        let (place, rest) = lines.first()?.split_once_str(": error: ")?;
        let (head, complaint) = rest.split_once_str(": ")?;
        ENDINGS.iter().find(|ending| complaint.starts_with_str(ending))?;
        let mut parts = place.rsplitn_str(3, ":").skip(1);
        let line = parts.next()?.to_str().ok()?.parse().ok()?;
        let kinds = Directive::WORDS.into_iter().chain([Directive::Count(2)]);
        let directive = kinds.into_iter().find(|kind| head.ends_with_str(kind.suffix()));
        let this_check = lines[1..].split(|line| line.contains_str(": error: ")).next()?;
        let points = |pair: &&[&[u8]]| POINTERS.iter().any(|words| pair[0].ends_with_str(words));
        Some(Self {
            file: parts.next()?,
            line,
            directive: directive.unwrap_or(Directive::Plain),
            quote: lines.get(1).copied().unwrap_or_default(),
            nearest: this_check.windows(2).rfind(points).map_or(&[], |pair| pair[1]),
        })
    }
}

/// What FileCheck said, without the long dump of its input that ends it.
pub fn without_dump(output: &[u8]) -> &[u8] {
    output.split_once_str("\nInput file: ").map_or(output, |(before, _)| before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gist_is_the_same_for_every_statement() {
        for (diagnostic, expected) in [
            ("t.s:1:2: error: invalid instruction, did you mean: v_b?", "invalid instruction"),
            ("error: not supported on this GPU (gfx90a): s_clause", "not supported on this GPU"),
            ("Error: s102 register not available here", "register not available here"),
            ("warning: a: error: b", "a: error: b"),
            ("struct.error: short read", "struct.error: short read"),
        ] {
            assert_eq!(gist(diagnostic), expected);
        }
    }

    #[test]
    fn a_traceback_has_a_reason_and_an_end() {
        let python = "Traceback (most recent call last):\n  File \"a\"\n    f()\nKeyError: 'v'\n";
        for (before, traceback, after, reason) in [
            ("\ts_nop 0\n", python, "\ts_nop 1\n", "KeyError: 'v'"),
            ("\n", "thread 'main' panicked at a.rs:1:1:\noverflow\nnote: b\n", "", "overflow"),
            (
                "Assertion `a' failed.\n",
                "PLEASE submit a bug report\n",
                "",
                "Assertion `a' failed.",
            ),
            ("\ts_nop 0\n", "Stack dump:\n0. a\n", "", ""),
        ] {
            let output = [before, traceback, after].concat();
            let found = Traceback::find(output.as_bytes(), b"").unwrap();
            assert_eq!((&output[found.span], found.reason), (traceback, reason.as_bytes()));
        }
        assert_eq!(Traceback::find(b"LLVM ERROR: no\n", b"// CHECK: LLVM ERROR: yes"), None);
    }
}
