//! Reads a baseline. Format 1 is format 2 without the counts and the facts in brackets.

use std::mem;
use std::str::FromStr;

use super::entry::{Anchor, Counts, Entry};
use super::fault::Fault;
use super::{ASSEMBLERS, Baseline, FOOTER, HEADER};
use crate::text::{clipped, printable, squeezed};
use crate::{Code, Damage};

impl FromStr for Baseline {
    type Err = Damage;

    fn from_str(text: &str) -> Result<Self, Damage> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut parser = Parser::default();
        let mut last = 1;
        for (line, number) in text.lines().zip(1..) {
            parser.add_line(line).map_err(|problem| Damage { line: number, problem })?;
            if !line.trim().is_empty() {
                last = number;
            }
        }
        parser.finish().map_err(|problem| Damage { line: last, problem })
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    AboveHeader,
    Tests,
    BelowFooter,
}

#[derive(Default)]
struct Parser {
    baseline: Baseline,
    section: Section,
    is_format_1: bool,
    /// The path of the last test.
    test: Option<String>,
    /// The comments since the last line that was none, and whether each was indented.
    comments: Vec<(String, bool)>,
}

impl Parser {
    fn add_line(&mut self, whole: &str) -> Result<(), String> {
        let line = whole.trim();
        match self.section {
            _ if line.starts_with('#') => {
                self.comments.push((line.into(), !whole.starts_with('#')));
            }
            Section::Tests if line.is_empty() && self.test.is_none() => {
                let comments = self.take_comments();
                self.baseline.comments.below_header.extend(comments);
            }
            _ if line.is_empty() => {}
            _ if line.starts_with("<<<<<<<") => {
                return Err("the baseline has an unresolved merge conflict".into());
            }
            Section::AboveHeader => self.add_header(line)?,
            Section::Tests if line == FOOTER => {
                self.close_test();
                self.section = Section::BelowFooter;
            }
            Section::Tests => {
                let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
                match code_named(first).filter(|code| code.was_selected() && !rest.is_empty()) {
                    Some(code) => self.add_test(code, rest.trim_start())?,
                    None => self.add_detail(first, &squeezed(rest))?,
                }
            }
            Section::BelowFooter => return Err(format!("the baseline goes on after `{FOOTER}`")),
        }
        Ok(())
    }

    fn add_header(&mut self, line: &str) -> Result<(), String> {
        match squeezed(line).strip_prefix(HEADER).ok_or_else(no_header)?.trim() {
            "1" => self.is_format_1 = true,
            "2" => {}
            version => {
                let version = clipped(version, 20);
                let version = printable(&version);
                return Err(format!("this amdlit cannot read baseline format `{version}`"));
            }
        }
        self.baseline.comments.above_header = self.take_comments();
        self.section = Section::Tests;
        Ok(())
    }

    fn add_test(&mut self, code: Code, text: &str) -> Result<(), String> {
        self.close_test();
        let with_facts = split_facts(text).filter(|_| !self.is_format_1);
        let (path, entry) = with_facts.unwrap_or((text, Entry::default()));
        if self.baseline.tests.insert(path.into(), Entry { code, ..entry }).is_some() {
            return Err(format!("`{}` is listed twice", printable(path)));
        }
        self.test = Some(path.into());
        let comments = self.take_comments();
        self.attach(Anchor::AboveTest, comments);
        Ok(())
    }

    /// Adds the last test's counts for `target`, or one of its faults there.
    fn add_detail(&mut self, target: &str, text: &str) -> Result<(), String> {
        let (label, rest) = text.split_once(':').unwrap_or_default();
        let counts = code_named(label).and_then(|code| parse_counts(code, rest));
        if counts.is_none() && !Fault::is_label(label) {
            let line = format!("{target} {text}");
            let line = clipped(line.trim(), 60);
            return Err(format!("expected a test or a mismatch, found `{}`", printable(&line)));
        }
        let entry = self.entry().filter(|entry| counts.is_some() || entry.code >= Code::XFail);
        let entry = entry.ok_or("a mismatch must follow a failed test")?;
        let anchor = if let Some(counts) = counts {
            if entry.targets.insert(target.into(), counts).is_some() {
                return Err(format!("`{}` is counted twice", printable(target)));
            }
            Anchor::AboveTarget(target.into())
        } else {
            let fault = Fault { target: target.into(), summary: text.into() };
            entry.faults.push(fault.clone());
            Anchor::AboveFault(fault)
        };
        let comments = self.take_comments();
        self.attach(anchor, comments);
        Ok(())
    }

    /// Gives the last test the indented comments that follow its last line.
    fn close_test(&mut self) {
        if self.test.is_some() {
            let count = self.comments.iter().take_while(|(_, is_indented)| *is_indented).count();
            let comments = self.comments.drain(..count).map(|(comment, _)| comment).collect();
            self.attach(Anchor::BelowAll, comments);
        }
    }

    fn entry(&mut self) -> Option<&mut Entry> {
        self.baseline.tests.get_mut(self.test.as_ref()?)
    }

    fn take_comments(&mut self) -> Vec<String> {
        mem::take(&mut self.comments).into_iter().map(|(comment, _)| comment).collect()
    }

    fn attach(&mut self, anchor: Anchor, comments: Vec<String>) {
        if !comments.is_empty()
            && let Some(entry) = self.entry()
        {
            entry.comments.entry(anchor).or_default().extend(comments);
        }
    }

    fn finish(mut self) -> Result<Baseline, String> {
        match self.section {
            Section::AboveHeader => Err(no_header()),
            Section::Tests => {
                Err(format!("the baseline is cut short: its last line must be `{FOOTER}`"))
            }
            Section::BelowFooter => {
                self.baseline.comments.at_end = self.take_comments();
                self.baseline.tests.values_mut().for_each(|entry| entry.faults.sort());
                Ok(self.baseline)
            }
        }
    }
}

fn no_header() -> String {
    format!("not a baseline: it does not begin with `{HEADER} 2`")
}

fn code_named(name: &str) -> Option<Code> {
    Code::ALL.into_iter().find(|code| code.name() == name)
}

/// Splits `a.s (built-in assembler, LLVM 22)` or `a.s ()`. Any other brackets are part of the path.
pub(super) fn split_facts(text: &str) -> Option<(&str, Entry)> {
    let (path, facts) = text.strip_suffix(')')?.rsplit_once('(')?;
    let mut entry = Entry::default();
    for fact in facts.split_terminator(',').map(squeezed) {
        if let Some(&(assembler, _)) = ASSEMBLERS.iter().find(|(_, name)| *name == fact) {
            entry.assembler = Some(assembler);
        } else if let Some(release) = fact.strip_prefix("LLVM ") {
            entry.llvm = Some(release.parse().ok()?);
        } else {
            entry.statements = Some(split_count(&fact).filter(|(_, noun)| *noun == "statement")?.0);
        }
    }
    path.ends_with(char::is_whitespace).then_some((path.trim_end(), entry))
}

/// Reads `2 RUN lines, 1 skipped, 12 checks, 11 passing`.
fn parse_counts(code: Code, text: &str) -> Option<Counts> {
    let mut counts = Counts { code, lines: 0, skipped: 0, checks: None, passed_checks: None };
    for part in text.split(',') {
        match split_count(part.trim())? {
            (count, "RUN line") => counts.lines = count,
            (count, "skipped") => counts.skipped = count,
            (count, "check") => counts.checks = Some(count),
            (count, "passing") => counts.passed_checks = Some(count),
            _ => return None,
        }
    }
    counts.passed_checks = counts.passed_checks.or(counts.checks);
    Some(counts)
}

/// Splits `2 checks` into its number and its noun in the singular.
fn split_count(text: &str) -> Option<(usize, &str)> {
    let (count, noun) = text.split_once(' ')?;
    Some((count.parse().ok()?, noun.strip_suffix('s').unwrap_or(noun)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "\
# Above the header.
amdlit baseline 2
# About the file.

# About a test.
PASS a (b)/é.s (outside assembler, LLVM 23)
  - PASS: 2 RUN lines, 1 check
  # Below a test.
FAIL c.s (built-in assembler, LLVM 22, 3 statements)
  gfx900 FAIL: 2 RUN lines, 1 skipped, 3 checks, 2 passing
  # About a mismatch.
  gfx900 text: s_nop 0 => s_nop 1
UNSUPPORTED d.s (copy)
# At the end.
end
";

    #[test]
    fn prints_what_it_read() {
        assert_eq!(CLEAN.parse::<Baseline>().unwrap().to_string(), CLEAN);
    }

    #[test]
    fn a_path_that_ends_like_facts_stays_whole() {
        for path in ["a (LLVM 22)", "a (1 statement)", "a ()", "a (copy)"] {
            let old: Baseline = format!("amdlit baseline 1\nPASS {path}\nend").parse().unwrap();
            let new: Baseline = old.to_string().parse().unwrap();
            assert_eq!(Vec::from_iter(new.tests.keys()), [path]);
        }
    }

    #[test]
    fn an_editor_changes_nothing() {
        for saved in [
            CLEAN.replace('\n', "\r\n"),
            CLEAN.replace('\n', "\r"),
            CLEAN.replace('\n', " \t\n"),
            CLEAN.replace("  ", "\t").replace("FAIL ", "FAIL\t"),
            CLEAN.trim_end().into(),
        ] {
            assert_eq!(saved.parse::<Baseline>(), CLEAN.parse(), "{saved:?}");
        }
    }

    #[test]
    fn damage_is_named_with_its_line() {
        for (from, to, line, words) in [
            (CLEAN, "", 1, "not a baseline"),
            ("baseline 2", "baseline 3", 2, "format `3`"),
            ("\nend\n", "\n", 14, "cut short"),
            ("\nend\n", "\nend\nPASS d.s\n", 16, "goes on"),
            ("a (b)/é.s", "c.s", 9, "twice"),
            ("PASS a", "PAS a", 6, "expected a test"),
            ("3 checks", "many checks", 10, "expected a test"),
            ("FAIL c", "PASS c", 12, "failed test"),
            ("FAIL c", "<<<<<<< HEAD\nFAIL c", 9, "merge conflict"),
        ] {
            let damage = CLEAN.replace(from, to).parse::<Baseline>().unwrap_err();
            assert!(damage.line == line && damage.problem.contains(words), "{damage:?}");
        }
    }

    #[test]
    fn no_truncation_goes_unnoticed() {
        for (end, _) in CLEAN.trim_end().char_indices() {
            assert!(CLEAN[..end].parse::<Baseline>().is_err(), "{end}");
        }
    }
}
