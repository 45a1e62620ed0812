//! Finds lit's directives in a test and joins their continuation lines.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use anyhow::{Context, Result, bail, ensure};
use memchr::{memchr, memchr_iter};
use regex::{Captures, Regex};

const MAX_DIRECTIVES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Run,
    Define,
    Redefine,
    Requires,
    Unsupported,
    Xfail,
    AllowRetries,
    End,
}

const KEYWORDS: [(&str, Keyword); 8] = [
    ("RUN:", Keyword::Run),
    ("DEFINE:", Keyword::Define),
    ("REDEFINE:", Keyword::Redefine),
    ("REQUIRES:", Keyword::Requires),
    ("UNSUPPORTED:", Keyword::Unsupported),
    ("XFAIL:", Keyword::Xfail),
    ("ALLOW_RETRIES:", Keyword::AllowRetries),
    ("END.", Keyword::End),
];

impl Keyword {
    pub fn spelling(self) -> &'static str {
        KEYWORDS[self as usize].0
    }

    /// Whether its place among the RUN lines matters.
    fn is_step(self) -> bool {
        matches!(self, Self::Run | Self::Define | Self::Redefine)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directive {
    pub keyword: Keyword,
    /// Counted from 1.
    pub line: usize,
    /// Past `line` if the directive is continued.
    pub last_line: usize,
    /// What follows the keyword, with `%(line)` replaced.
    pub text: String,
}

impl Directive {
    /// The comma-separated expressions of a `REQUIRES:`, `UNSUPPORTED:` or `XFAIL:`.
    pub fn conditions(&self) -> impl Iterator<Item = &str> {
        self.text.split(',').map(str::trim).filter(|text| !text.is_empty())
    }

    /// Names the directive in an error.
    pub fn place(&self) -> String {
        format!("'{}' at line {}", self.keyword.spelling(), self.line)
    }

    fn continue_with(&mut self, next: Self) -> Result<()> {
        self.text.pop();
        self.last_line = next.line;
        match self.keyword {
            Keyword::Run => self.text += &next.text,
            _ => {
                ensure!(!next.text.is_empty(), "{} continues with nothing", self.place());
                self.text.truncate(self.text.trim_end().len());
                self.text += if self.keyword.is_step() { " " } else { "" };
                self.text += next.text.trim_start();
            }
        }
        Ok(())
    }
}

/// The directives before `END.`, in the file's order.
pub fn scan(bytes: &[u8]) -> Result<Vec<Directive>> {
    let mut directives: Vec<Directive> = Vec::new();
    // The directives that end in a backslash, as indexes. There is at most one for each keyword.
    let mut open: Vec<usize> = Vec::new();
    for found in raw_directives(bytes) {
        let found = found?;
        let keyword = found.keyword;
        if keyword == Keyword::End {
            if found.text.is_empty() {
                break;
            }
            continue;
        }
        let is_related = |other: Keyword| other == keyword || other.is_step() && keyword.is_step();
        let index = match open.iter().position(|&index| is_related(directives[index].keyword)) {
            Some(slot) if directives[open[slot]].keyword != keyword => break,
            Some(slot) => {
                let index = open.remove(slot);
                directives[index].continue_with(found)?;
                index
            }
            None => {
                ensure!(
                    directives.len() < MAX_DIRECTIVES,
                    "{}: the test has more than {MAX_DIRECTIVES} directives",
                    found.place()
                );
                directives.push(found);
                directives.len() - 1
            }
        };
        open.extend(directives[index].text.ends_with('\\').then_some(index));
    }
    if let Some(&index) = open.first() {
        bail!("{} ends in '\\' but is not continued", directives[index].place());
    }
    Ok(directives)
}

fn raw_directives(bytes: &[u8]) -> impl Iterator<Item = Result<Directive>> {
    static SEARCHER: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let mut builder = AhoCorasick::builder();
        let spellings = KEYWORDS.map(|(spelling, _)| spelling);
        let searcher = builder.match_kind(MatchKind::LeftmostFirst).build(spellings);
        searcher.expect("eight short words fit any automaton")
    });
    let (mut rest, mut line) = (bytes, 1);
    std::iter::from_fn(move || {
        let found = SEARCHER.find(rest)?;
        line += memchr_iter(b'\n', &rest[..found.start()]).count();
        let text = &rest[found.end()..];
        let length = memchr(b'\n', text).unwrap_or(text.len());
        rest = &text[length..];
        let keyword = KEYWORDS[found.pattern()].1;
        let text = decode(keyword, &text[..length], line);
        let text = text.with_context(|| format!("'{}' at line {line}", keyword.spelling()));
        Some(text.map(|text| Directive { keyword, line, last_line: line, text }))
    })
}

fn decode(keyword: Keyword, text: &[u8], line: usize) -> Result<String> {
    static LINE_NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"%\(line(?: *([+-]) *([0-9]{1,9}))?\)").expect("it is valid"));

    // Prose may hold "END." in any encoding.
    if keyword == Keyword::End {
        return Ok(String::from_utf8_lossy(text).trim().to_owned());
    }
    let text = str::from_utf8(text).ok().context("the line is not UTF-8")?.trim_end();
    ensure!(
        !text.contains('\r'),
        "lines end in a lone carriage return; save the file with LF or CRLF"
    );
    if !keyword.is_step() || !text.contains("%(line") {
        return Ok(text.to_owned());
    }
    let number = |found: &Captures<'_>| {
        let offset =
            found.get(1).and_then(|sign| format!("{}{}", sign.as_str(), &found[2]).parse().ok());
        (line as i64 + offset.unwrap_or(0)).to_string()
    };
    Ok(LINE_NUMBER.replace_all(text, number).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(test: &str) -> Vec<String> {
        let show =
            |found: Directive| format!("{} {}{}", found.line, found.keyword.spelling(), found.text);
        scan(test.as_bytes()).unwrap().into_iter().map(show).collect()
    }

    #[test]
    fn keywords_are_listed_in_their_order() {
        assert!(KEYWORDS.iter().all(|(spelling, keyword)| keyword.spelling() == *spelling));
    }

    #[test]
    fn continuations_join_across_other_lines() {
        let test = "; RUN: a \\ \r\n; XFAIL: x || \\\n; RUN:  b %(line) %(line - 1)\n; XFAIL: y";
        assert_eq!(texts(test), ["1 RUN: a   b 3 2", "2 XFAIL: x ||y"]);
    }

    #[test]
    fn only_the_first_keyword_of_a_line_counts() {
        assert_eq!(texts("REDEFINE: %{a} = RUN: b"), ["1 REDEFINE: %{a} = RUN: b"]);
    }

    #[test]
    fn only_a_bare_end_ends() {
        assert_eq!(texts("THE END. Or not\nRUN: a\nEND. \nRUN: b"), ["2 RUN: a"]);
    }

    #[test]
    fn an_open_continuation_is_an_error() {
        for test in ["RUN: a \\", "RUN: a \\\nDEFINE: %{b} = c\nRUN: d"] {
            let error = scan(test.as_bytes()).unwrap_err().to_string();
            assert_eq!(error, "'RUN:' at line 1 ends in '\\' but is not continued");
        }
    }
}
