//! The cases give what `scripts/compare_programs.py --record` got from LLVM 22.

use std::fmt::Write;

use crate::support::{Memory, calls, cases};

fn transcript(source: &str, saved_as: impl Fn(&str) -> String) -> String {
    let mut text = String::new();
    for call in calls(source) {
        let outcome = Memory::new(saved_as(source)).run(call);
        writeln!(text, "=== {call}").unwrap();
        if outcome.output.starts_with(b"\x7fELF") {
            for row in outcome.output.chunks(32) {
                row.iter().for_each(|byte| write!(text, "{byte:02x}").unwrap());
                text.push('\n');
            }
        } else {
            text += &outcome.text();
        }
        writeln!(text, "--- messages\n{}--- exit {}", outcome.messages, outcome.code).unwrap();
    }
    text
}

fn check_all(saved_as: impl Fn(&str) -> String) {
    for (path, source) in cases() {
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        let actual = transcript(&source, &saved_as);
        let first_difference =
            actual.lines().zip(expected.lines()).find(|(ours, llvm)| ours != llvm);
        assert!(actual == expected, "{}: ours and LLVM's: {first_difference:?}", path.display());
    }
}

#[test]
fn output_messages_and_objects_are_those_of_llvm() {
    check_all(str::to_owned);
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_change_nothing() {
    check_all(|source| format!("\u{feff}{}", source.replace('\n', "\r\n")));
}
