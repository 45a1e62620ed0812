//! Writes a baseline in format 2:
//!
//! ```text
//! amdlit baseline 2
//! PASS smem.s (built-in assembler, LLVM 22)
//!   gfx900 PASS: 1 RUN line, 40 checks
//! # A comment of the user's.
//! FAIL sop1.s (built-in assembler, LLVM 22, 12 statements)
//!   gfx900 FAIL: 1 RUN line, 12 checks, 11 passing
//!   gfx900 command: FileCheck exited with status 1
//!   gfx900 encoding: s_mov_b32 s1, s2 => [0x02,0x00,0x81,0xbe]
//! end
//! ```

use std::collections::BTreeSet;
use std::fmt;

use super::entry::{Anchor, Counts, Entry};
use super::parse::split_facts;
use super::{Baseline, FOOTER, HEADER, assembler_name};
use crate::text::counted;

const INDENT: &str = "  ";

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_lines(f, "", &self.comments.above_header)?;
        writeln!(f, "{HEADER} 2")?;
        if !self.comments.below_header.is_empty() {
            write_lines(f, "", &self.comments.below_header)?;
            writeln!(f)?;
        }
        self.tests.iter().try_for_each(|(path, entry)| write_entry(f, path, entry))?;
        write_lines(f, "", &self.comments.at_end)?;
        writeln!(f, "{FOOTER}")
    }
}

fn write_entry(f: &mut fmt::Formatter<'_>, path: &str, entry: &Entry) -> fmt::Result {
    // Taking the comments out prints them once, even above a fault that is listed twice.
    let mut comments = entry.comments.clone();
    let mut comments = |anchor| comments.remove(&anchor).unwrap_or_default();
    write_lines(f, "", &comments(Anchor::AboveTest))?;
    let facts = [
        entry.assembler.map(|assembler| assembler_name(assembler).to_owned()),
        entry.llvm.map(|release| format!("LLVM {release}")),
        entry.statements.map(|count| counted(count, "statement")),
    ];
    match facts.into_iter().flatten().collect::<Vec<_>>().as_slice() {
        // Empty brackets keep those at the end of a path from being read as facts.
        [] if split_facts(path).is_none() => writeln!(f, "{} {path}", entry.code)?,
        facts => writeln!(f, "{} {path} ({})", entry.code, facts.join(", "))?,
    }
    let faulty = entry.faults.iter().map(|fault| &fault.target);
    let mut faults = entry.faults.iter().peekable();
    for target in entry.targets.keys().chain(faulty).collect::<BTreeSet<_>>() {
        if let Some(counts) = entry.targets.get(target) {
            write_lines(f, INDENT, &comments(Anchor::AboveTarget(target.clone())))?;
            writeln!(f, "{INDENT}{target} {counts}")?;
        }
        while let Some(fault) = faults.next_if(|fault| fault.target == *target) {
            write_lines(f, INDENT, &comments(Anchor::AboveFault(fault.clone())))?;
            writeln!(f, "{INDENT}{fault}")?;
        }
    }
    write_lines(f, INDENT, &comments(Anchor::BelowAll))
}

fn write_lines(f: &mut fmt::Formatter<'_>, indent: &str, lines: &[String]) -> fmt::Result {
    lines.iter().try_for_each(|line| writeln!(f, "{indent}{line}"))
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code, counted(self.lines, "RUN line"))?;
        if self.skipped > 0 {
            write!(f, ", {} skipped", self.skipped)?;
        }
        if let Some(checks) = self.checks {
            write!(f, ", {}", counted(checks, "check"))?;
        }
        match self.passed_checks {
            Some(passed) if self.passed_checks != self.checks => write!(f, ", {passed} passing"),
            _ => Ok(()),
        }
    }
}
