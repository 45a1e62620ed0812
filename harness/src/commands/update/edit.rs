//! Carries out a plan on a test's text, and keeps every reference to a line right.

use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;

use bstr::ByteSlice;
use regex::bytes::{Captures, Regex};

use super::pattern::Pattern;
use super::plan::Plan;
use crate::analysis::pairing::Direction;
use crate::analysis::recording::Recording;
use crate::analysis::statements::Statements;

const PLACEHOLDER_NOTE: &str =
    "No statement needs these prefixes, but FileCheck demands a check for each.";

pub struct Draft {
    pub text: Vec<u8>,
    /// The new number of each old line, by its old number. A removed line has that of the next.
    pub numbers: Vec<usize>,
}

/// One line of the new text.
enum Row<'a> {
    Old(usize, &'a [u8]),
    /// An index into the plan's insertions.
    New(usize),
    Blank,
    Note,
}

impl Draft {
    pub fn new(recording: &Recording, statements: &Statements, plan: &Plan) -> Self {
        let old = recording.script.source.bytes();
        let lines: Vec<_> = old.lines_with_terminator().collect();
        let (rows, numbers) = lay_out(&lines, statements, plan);
        let comment_marker = comment_marker(recording, &lines);
        let mut draft = Self { text: Vec::with_capacity(2 * old.len()), numbers };
        let mut text = std::mem::take(&mut draft.text);
        // A new line ends as the line above it does.
        let mut line_end: &[u8] = b"\n";
        for (number, row) in (1..).zip(rows) {
            let distance = |old_line| draft.number(old_line) as isize - number;
            match row {
                Row::Old(old_number, kept) => {
                    text.extend_from_slice(&retarget(kept, old_number, distance));
                    match lines[old_number - 1] {
                        [.., b'\r', b'\n'] => line_end = b"\r\n",
                        [.., b'\n'] => line_end = b"\n",
                        _ => {}
                    }
                }
                Row::New(index) => {
                    let insertion = &plan.insertions[index];
                    text.extend_from_slice(comment_marker);
                    text.extend_from_slice(insertion.prefix.as_bytes());
                    insertion.pattern.write(&mut text, insertion.options, distance);
                }
                Row::Blank => {}
                Row::Note => text.extend([comment_marker, PLACEHOLDER_NOTE.as_bytes()].concat()),
            }
            text.extend_from_slice(line_end);
        }
        if !old.ends_with(b"\n") {
            text.truncate(text.len() - line_end.len());
        }
        Self { text, ..draft }
    }

    /// The new number of an old line, which may be past the end.
    fn number(&self, old: usize) -> usize {
        let known = old.min(self.numbers.len() - 1);
        self.numbers[known] + (old - known)
    }

    /// What an assembler that printed `output` for the old text prints for the new.
    pub fn renumber(&self, output: &[u8], test: &Path) -> Vec<u8> {
        static PLACE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?-u):(\d{1,9})(:\d+: )").expect("valid"));
        let names = [b"<stdin>", test.as_os_str().as_encoded_bytes()];
        let mut renumbered = Vec::with_capacity(output.len());
        for line in output.lines_with_terminator() {
            let place = line.contains_str(": ").then(|| PLACE.find(line)).flatten();
            match place
                .filter(|place| names.iter().any(|name| line[..place.start()].ends_with(name)))
            {
                Some(place) => {
                    let digits = place.as_bytes()[1..].split_str(":").next().unwrap_or_default();
                    renumbered.extend_from_slice(&line[..=place.start()]);
                    renumbered
                        .extend(self.number(parse(digits).unsigned_abs()).to_string().bytes());
                    renumbered.extend_from_slice(&line[place.start() + 1 + digits.len()..]);
                }
                None => renumbered.extend_from_slice(line),
            }
        }
        renumbered
    }
}

fn lay_out<'a>(
    lines: &[&'a [u8]],
    statements: &Statements<'a>,
    plan: &Plan,
) -> (Vec<Row<'a>>, Vec<usize>) {
    let mut rows = Vec::with_capacity(lines.len() + plan.insertions.len());
    let mut numbers = vec![0];
    let mut insertions = plan.insertions.iter().enumerate().peekable();
    for (number, line) in (1..).zip(lines) {
        numbers.push(rows.len() + 1);
        let kept = match plan.stale_lines.contains(&number) {
            // A stale check may share its line with a statement.
            true => statements.at_line(number).map(|index| statements[index].text),
            false => line.lines().next(),
        };
        rows.extend(kept.map(|kept| Row::Old(number, kept)));
        while let Some((index, _)) = insertions.next_if(|(_, insertion)| insertion.after <= number)
        {
            rows.push(Row::New(index));
        }
    }
    if insertions.peek().is_some_and(|(_, insertion)| insertion.pattern == Pattern::Placeholder) {
        rows.extend([Row::Blank, Row::Note]);
    }
    rows.extend(insertions.map(|(index, _)| Row::New(index)));
    numbers.push(rows.len() + 1);
    (rows, numbers)
}

/// What starts a comment in this test: what its first RUN line has, if that is of a known kind.
fn comment_marker<'a>(recording: &Recording, lines: &[&'a [u8]]) -> &'a [u8] {
    let first =
        recording.calls.first().and_then(|call| lines[call.line - 1].split_once_str("RUN:"));
    let written = first.map_or(&[][..], |(before, _)| before.trim_start_with(|c| c == '\u{feff}'));
    let disassembles =
        recording.calls.iter().any(|call| call.direction == Some(Direction::Disassemble));
    match written.trim_ascii() {
        b"#" | b"//" | b";" => written,
        _ if disassembles => b"# ",
        _ => b"// ",
    }
}

/// Rewrites each `[[@LINE+n]]` in `line`, whose old number is `number`, to name the same line.
fn retarget(line: &[u8], number: usize, distance: impl Fn(usize) -> isize) -> Cow<'_, [u8]> {
    static OFFSET: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)(\[\[(?:# *)?@LINE *)([-+]) *(\d{1,9})").expect("valid")
    });
    if !line.contains(&b'@') {
        return line.into();
    }
    OFFSET.replace_all(line, |found: &Captures| {
        let old = parse(&[&found[2], &found[3]].concat());
        match number.checked_add_signed(old).map(&distance) {
            Some(new) if new != old => [&found[1], format!("{new:+}").as_bytes()].concat(),
            _ => found[0].to_vec(),
        }
    })
}

/// Reads a number that a regex has vetted.
fn parse(number: &[u8]) -> isize {
    number.to_str_lossy().parse().unwrap_or_default()
}
