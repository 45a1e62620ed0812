//! Tests of the whole pass. A stand-in for the assembler prints what each test says.

use std::path::Path;

use amdlit_filecheck::Checks;
use amdlit_lit::shell::{Stage, Status};
use amdlit_lit::syntax::Command;
use proptest::prelude::*;

use super::*;
use crate::analysis::invocation::check_options;

const PATH: &str = "/t.s";

/// A mismatch's kind, and the lines of its statement and check.
type Place = (Kind, Option<usize>, Option<usize>);

fn stage(words: &[&str], stdin: &str, stdout: &str, stderr: &str, passed: bool) -> Stage {
    let [stdin, stdout, stderr] = [stdin, stdout, stderr].map(|text| text.to_owned().into());
    Stage {
        command: Command::new(words.iter().copied()),
        stdin,
        stdout,
        stderr,
        status: Status::Exited(i32::from(!passed)),
        passed,
    }
}

/// The mismatches of `llvm-mc %s | FileCheck %s OPTION`, if the assembler prints as given.
fn mismatches(test: &str, option: &str, stdout: &str, stderr: &str) -> Vec<Mismatch> {
    let source = tools::source(Path::new(PATH), test.into());
    let mut checker = stage(&["FileCheck", PATH, option], stdout, "", "", false);
    let options = check_options(&checker.command, &source).unwrap();
    checker.passed = Checks::parse(tools::check_file(&source), &options)
        .unwrap()
        .verify(stdout.as_bytes())
        .is_empty();
    let stages = [stage(&["llvm-mc", PATH], "", stdout, stderr, stderr.is_empty()), checker];
    let mut found =
        compare(&source, &Pipeline { is_built_in: true, ..Pipeline::read(&stages, &source) })
            .mismatches;
    found.sort_by_key(|mismatch| mismatch.source_line);
    found
}

fn places(found: &[Mismatch]) -> Vec<Place> {
    found.iter().map(|m| (m.kind, m.source_line, m.check_line)).collect()
}

#[test]
fn a_diagnostic_with_its_quote_and_caret_is_one_mismatch() {
    let test = "v_a 1, 2\n// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: too big\n\
                // CHECK-NEXT:{{^}}v_a 1, 2\n// CHECK-NEXT:{{^}}       ^\n";
    let found = mismatches(
        test,
        "--strict-whitespace",
        "/t.s:1:5: error: too small\nv_a 1, 2\n    ^\n",
        "",
    );
    assert_eq!(places(&found), [(Kind::Diagnostic, Some(1), Some(2))]);
    assert_eq!((&*found[0].expected, &*found[0].actual), ("error: too big", "error: too small"));
    assert_eq!((found[0].expected_column, found[0].actual_column), (Some(8), Some(5)));

    let accepted = mismatches(test, "--strict-whitespace", "\tv_a 1, 2\n", "");
    assert_eq!(places(&accepted), [(Kind::MissingError, Some(1), Some(2))]);
}

#[test]
fn an_implicit_check_finds_every_unexpected_error() {
    let test = "v_a\nv_b\n// CHECK: :[[@LINE-1]]:1: error: no\nv_c\n";
    let errors = "/t.s:1:1: error: no\n/t.s:2:1: error: no\n/t.s:4:1: error: no\n";
    let found = mismatches(test, "--implicit-check-not=error:", errors, "");
    assert_eq!(places(&found), [1, 4].map(|line| (Kind::UnexpectedError, Some(line), None)));
}

#[test]
fn a_wrong_check_that_matches_far_ahead_is_the_only_one_reported() {
    let test = "; CHECK: .size 2\n; CHECK: .kind a\n; CHECK: .name a\n; CHECK: .size 2\n; CHECK: .name b\n.kernels\n";
    let output = ".size 1\n.kind a\n.name a\n.size 2\n.name b\n";
    let found = mismatches(test, "-v", output, "");
    assert_eq!(places(&found), [(Kind::Text, None, Some(1))]);
    assert_eq!(found[0].actual, ".size 1");
}

#[test]
fn a_check_like_no_line_is_left_unpaired() {
    let found = mismatches(".text\n; CHECK: .unheard of\n", "-v", "\t.text\n", "");
    assert_eq!(places(&found), [(Kind::Other, None, Some(2))]);
}

/// Each of these would take hours if a check cost the length of the output, or of its count.
#[test]
fn many_checks_against_a_long_output_are_explained() {
    let (lines, line) = ("\ts_nop 0\n".repeat(200_000), "a".repeat(2_000_000));
    for (test, output, count) in [
        ("; CHECK-NOT: s_nop\n".repeat(20_000), &lines, 1),
        ("; CHECK: a\n".to_owned() + &"; CHECK-SAME: b\n".repeat(20_000), &line, 20_000),
        ("; CHECK-COUNT-2000000000: {{z?}}\n; CHECK: z\n".into(), &lines, 1),
    ] {
        assert_eq!(mismatches(&test, "-v", output, "").len(), count);
    }
}

#[test]
fn each_of_a_macros_many_errors_is_paired_with_a_check() {
    let errors = format!("{PATH}:1:1: error: one\n").repeat(20_000);
    let named = (1..=20_000).map(|up| format!("// CHECK: :[[@LINE-{up}]]:1: error: other\n"));
    for checks in [named.collect(), "// CHECK: error: other\n".repeat(20_000)] {
        let found = mismatches(&format!("m\n{checks}"), "-v", &errors, "");
        assert_eq!(found.iter().filter(|it| it.kind == Kind::Diagnostic).count(), 20_000);
    }
}

#[test]
fn a_deadline_ends_the_search() {
    let source = tools::source(Path::new(PATH), "s_a\n// CHECK: s_b\ns_c\n// CHECK: s_d\n".into());
    let stages = [
        stage(&["llvm-mc", PATH], "", "s_a\ns_c\n", "", true),
        stage(&["FileCheck", PATH], "s_a\ns_c\n", "", "", false),
    ];
    let found = |deadline| {
        compare(&source, &Pipeline { deadline, ..Pipeline::read(&stages, &source) }).mismatches
    };
    assert_eq!(found(None).len(), 2);
    let [only] = &found(Some(Instant::now()))[..] else { panic!() };
    assert!(only.explanation.contains("timeout"));
}

/// A test, what a faulty assembler prints for it, and the mismatches that this makes.
#[derive(Debug, Default)]
struct Case {
    test: String,
    stdout: String,
    stderr: String,
    planted: Vec<Place>,
}

impl Case {
    fn add(&mut self, value: u8, fault: Option<Kind>, checks_lead: bool) {
        let listing = |operand, byte| format!("s_nop {operand} ; encoding: [0x0{byte},0xbf]\n");
        let (statement, check) =
            (format!("s_nop {value}\n"), format!("// CHECK: {}", listing(value, value)));
        let first = self.test.lines().count() + 1;
        let (line, check_line) = if checks_lead { (first + 1, first) } else { (first, first + 1) };
        self.test.extend(if checks_lead { [check, statement] } else { [statement, check] });
        self.planted.extend(fault.map(|kind| (kind, Some(line), Some(check_line))));
        let other = (value + 1) % 3;
        match fault {
            None => self.stdout += &listing(value, value),
            Some(Kind::Encoding) => self.stdout += &listing(other, other),
            Some(Kind::Text) => self.stdout += &listing(other, value),
            Some(_) => self.stderr += &format!("{PATH}:{line}:1: error: no\n"),
        }
    }
}

fn faults() -> impl Strategy<Value = Option<Kind>> {
    prop::option::of(prop::sample::select(&[Kind::Encoding, Kind::Text, Kind::UnexpectedError][..]))
}

proptest! {
    #![proptest_config(crate::seeded())]

    /// There are so few instructions that most checks would also match a neighbour's output.
    #[test]
    fn every_fault_is_reported_at_its_line_and_nothing_else(
        statements in prop::collection::vec((0..3_u8, faults()), 1..30),
        checks_lead: bool,
        has_blanks: bool,
    ) {
        let mut case = Case::default();
        for (value, fault) in statements {
            case.add(value, fault, checks_lead);
            case.test += if has_blanks { "\n" } else { "" };
        }
        let found = mismatches(&case.test, "-v", &case.stdout, &case.stderr);
        prop_assert_eq!(places(&found), case.planted);
    }
}
