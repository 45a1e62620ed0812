//! Pairs each statement of a test with its checks, and with what the assembler made of it.
//!
//! The assembler may be anyone's, so nothing here asks it for more than llvm-mc prints: lines of
//! instructions without line numbers, and diagnostics with them.

mod assembly;
mod disassembly;

use std::ops::Range;

use super::output::{Diagnostic, Output};
use super::statements::Statements;
pub use disassembly::{Decoded, Decoding};

/// What an assembler was asked to do with a test's statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Assemble,
    Disassemble,
}

/// An [`Output`], shared out among the [`Statements`] that caused it, which are named by index.
pub struct Pairing<'a> {
    pub statements: &'a Statements<'a>,
    pub output: Output<'a>,
    /// For each statement, a range of the output's instructions. The ranges ascend.
    printed: Vec<Range<usize>>,
    /// Each diagnostic's statement.
    subjects: Vec<Option<usize>>,
    /// The diagnostics that have a statement, sorted by it.
    by_subject: Vec<usize>,
    /// For each statement, a range of `by_subject`.
    diagnosed: Vec<Range<usize>>,
    /// It is there if the output is a disassembler's.
    pub decoding: Option<Decoding>,
}

impl<'a> Pairing<'a> {
    /// Without a `direction`, the output is another tool's, and only diagnostics are paired.
    pub fn new(
        statements: &'a Statements<'a>,
        output: Output<'a>,
        direction: Option<Direction>,
    ) -> Self {
        let subjects: Vec<_> =
            output.diagnostics.iter().map(|diagnostic| diagnostic.subject(statements)).collect();
        let mut by_subject: Vec<_> =
            (0..subjects.len()).filter(|&index| subjects[index].is_some()).collect();
        by_subject.sort_by_key(|&index| subjects[index]);
        let sorted: Vec<_> = by_subject.iter().map(|&index| subjects[index]).collect();
        let diagnosed = ranges_by_origin(&sorted, statements.len());
        let mut pairing = Self {
            statements,
            output,
            printed: Vec::new(),
            subjects,
            by_subject,
            diagnosed,
            decoding: None,
        };
        let origins = match direction {
            Some(Direction::Assemble) => assembly::origins(&pairing),
            Some(Direction::Disassemble) => {
                let decoding = Decoding::follow(&pairing);
                pairing.decoding.insert(decoding).origins()
            }
            None => Vec::new(),
        };
        pairing.printed = ranges_by_origin(&origins, statements.len());
        pairing
    }

    /// The instruction lines that a statement printed, as ranges of the output's text.
    pub fn printed(&self, statement: usize) -> &[Range<usize>] {
        &self.output.instructions[self.printed[statement].clone()]
    }

    /// A statement's diagnostics, with their indices in the output.
    pub fn diagnostics(&self, statement: usize) -> impl Iterator<Item = (usize, &Diagnostic<'a>)> {
        self.diagnostics_from(statement, 0)
    }

    /// The same, without those that end before `offset` in the output's text.
    pub fn diagnostics_from(
        &self,
        statement: usize,
        offset: usize,
    ) -> impl Iterator<Item = (usize, &Diagnostic<'a>)> {
        let (own, all) =
            (&self.by_subject[self.diagnosed[statement].clone()], &self.output.diagnostics);
        let skipped = own.partition_point(|&index| all[index].ends_before(offset));
        own[skipped..].iter().map(|&index| (index, &all[index]))
    }

    /// The statement that a diagnostic is about.
    pub fn subject(&self, diagnostic: usize) -> Option<usize> {
        self.subjects[diagnostic]
    }

    /// The statement that printed the line at `offset` in the output's text.
    pub fn origin(&self, offset: usize) -> Option<usize> {
        let lines = &self.output.instructions;
        let line = lines.partition_point(|line| line.end < offset);
        lines.get(line).filter(|line| line.start <= offset)?;
        let statement = self.printed.partition_point(|range| range.end <= line);
        self.printed.get(statement)?.contains(&line).then_some(statement)
    }

    /// Whether the disassembler, out of step after an earlier statement, missed this one's start.
    pub fn was_swallowed(&self, statement: usize) -> bool {
        let decoded = |decoding: &Decoding| Some(decoding.at(decoding.start_of(statement)?));
        self.decoding.as_ref().and_then(decoded) == Some(Decoded::Swallowed)
    }

    /// The last statement that printed an instruction or got a diagnostic.
    pub fn last_with_output(&self) -> Option<usize> {
        let diagnosed = self.by_subject.last().and_then(|&index| self.subjects[index]);
        diagnosed.max(self.printed.iter().rposition(|lines| !lines.is_empty()))
    }
}

/// Turns each item's statement, in ascending order, into each statement's items.
fn ranges_by_origin(origins: &[Option<usize>], statements: usize) -> Vec<Range<usize>> {
    let mut next = 0;
    let range_of = |statement| {
        let unowned = origins[next..].iter().take_while(|origin| origin.is_none());
        let start = next + unowned.count();
        next = start
            + origins[start..].iter().take_while(|&&origin| origin == Some(statement)).count();
        start..next
    };
    (0..statements).map(range_of).collect()
}

#[cfg(test)]
mod tests {
    use bstr::ByteSlice;

    use super::*;
    use crate::analysis::statements::first_word;

    /// For each statement, the first word of each line that it printed, and `!` for a diagnostic.
    fn paired(source: &str, stdout: &str, stderr: &str, direction: Direction) -> Vec<String> {
        let statements = Statements::parse(source.as_bytes());
        let pairing = Pairing::new(
            &statements,
            Output::parse(stdout.as_bytes(), stderr.as_bytes()),
            Some(direction),
        );
        let describe = |statement| {
            let lines =
                pairing.printed(statement).iter().map(|line| &stdout.as_bytes()[line.clone()]);
            let words = lines.map(|line| first_word(line).to_str().unwrap());
            let marks = pairing.diagnostics(statement).map(|_| "!");
            let swallowed = pairing.was_swallowed(statement).then_some("swallowed");
            marks.chain(swallowed).chain(words).collect::<Vec<_>>().join(" ")
        };
        (0..statements.len()).map(describe).collect()
    }

    #[test]
    fn errors_and_directives_print_no_instruction() {
        let source = "// c\nv_a 1\n.set x, 1\nv_b 2 // d\nl: v_c\n";
        let stdout = "\t.text\n\tv_renamed 1\nx = 1\nl:\n\tv_c\n";
        let stderr = "t.s:4:5: error: no\nv_b 2 // d\n    ^\n";
        assert_eq!(
            paired(source, stdout, stderr, Direction::Assemble),
            ["v_renamed", "", "!", "v_c"]
        );
    }

    #[test]
    fn mnemonics_find_the_way_past_a_macro() {
        let source = ".macro m\nv_x\nv_y\n.endm\nv_a\nm\nv_b\n";
        let stdout = "\tv_a_e32\n\tv_x\n\tv_y\n\tv_b_e64\n";
        assert_eq!(
            paired(source, stdout, "", Direction::Assemble)[4..],
            ["v_a_e32", "v_x v_y", "v_b_e64"]
        );
    }

    #[test]
    fn follows_a_disassembler_that_falls_out_of_step() {
        let source =
            "0x01,0x00,0x00,0x00,0x02,0x00,0x00,0x00\n0x03,0x00,0x00,0x00\n0x04 0x00 0x00 0x00\n";
        let stdout = "\tjunk ; encoding: [0x02,0x00,0x00,0x00,0x03,0x00,0x00,0x00]\n\td ; encoding: [0x04,0x00,0x00,0x00]\n";
        let stderr = "<stdin>:1:1: warning: invalid instruction encoding\n";
        assert_eq!(
            paired(source, stdout, stderr, Direction::Disassemble),
            ["! junk", "swallowed", "d"]
        );
    }

    #[test]
    fn follows_a_disassembler_that_skips_bytes_in_silence() {
        let source = "0x01,0,0,0,0x02,0,0,0\n0x03,0,0,0\n0x04,0,0,0\n0x05,0,0,0\n";
        let stdout = "\tjunk ; encoding: [0x02,0x00,0x00,0x00]\n\td ; encoding: [0x04,0x00,0x00,0x00]\n\te ; encoding: [0x05,0x00,0x00,0x00]\n";
        assert_eq!(paired(source, stdout, "", Direction::Disassemble), ["junk", "", "d", "e"]);
    }

    #[test]
    fn an_instruction_may_be_listed_shorter_than_it_was_read() {
        let source = "0xff,0x00,0x00,0x00,0x01,0x00,0x00,0x00\n0x04,0x00,0x00,0x00\n";
        let stdout =
            "\ta ; encoding: [0x81,0x00,0x00,0x00]\n\tb ; encoding: [0x04,0x00,0x00,0x00]\n";
        assert_eq!(paired(source, stdout, "", Direction::Disassemble), ["a", "b"]);
    }
}
