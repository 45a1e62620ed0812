//! Inputs that would take forever, or overflow the stack, if they were handled naively.

use crate::{Files, run};

#[test]
fn what_is_past_a_limit_is_refused() {
    let nested = |open: &str| open.repeat(200_000);
    for (pattern, reason) in [
        (format!("[[#{}1]]", nested("(")), "nests deeper than the limit"),
        (format!("[[#{}1]]", nested("add(1,")), "nests deeper than the limit"),
        (format!("{{{{{}a}}}}", nested("(")), "nest deeper than the limit"),
        ("{{((((ab){255}){255}){255})}}".into(), "over the limit of 10 MiB"),
        ("[[#%.4000000000u,1]]".into(), "precision is over the limit"),
        (format!("[[#{}]]", nested("9")), "over the limit of 65,535 digits"),
    ] {
        let (code, messages) = run(format!("CHECK: {pattern}\n"), "a", "");
        assert_eq!(code, 2);
        assert!(messages.contains(reason), "{messages:.200}");
    }
}

#[test]
fn a_backreference_that_cannot_be_searched_fails_even_a_negative_check() {
    for (pattern, reason) in [
        (r"{{((a)\2|b)}}", "names the group that it is in"),
        (r"{{(((a)\3){255}){255}b}}", "limit of 100,000 steps"),
    ] {
        let (code, messages) = run(format!("CHECK-NOT: {pattern}\n"), "c", "");
        assert_eq!(code, 1);
        assert!(messages.contains(reason), "{messages:.200}");
    }
}

#[test]
fn a_hopeless_backreference_fails_even_a_negative_check() {
    let checks = "CHECK-NOT: [[A:a*]][[B:a*]][[C:a*]][[D:a*]][[A]][[B]][[C]][[D]]b\n";
    // Only the first of many gets the whole allowance, or this would take minutes.
    let (code, messages) = run(checks.repeat(100), "a".repeat(5000) + " b", "--dump-input=never");
    assert_eq!(code, 1);
    assert!(messages.contains("backtracks too much"), "{messages:.200}");
}

#[test]
fn values_cannot_multiply_without_bound() {
    let squares = (0..40).map(|step| format!(" -D#V{}=mul(V{step},V{step})", step + 1));
    let options = "-D#V0=99".to_owned() + &squares.collect::<String>();
    let line = "9".repeat(200_000) + "\n";
    let copies = format!("CHECK: [[A:.*]]\nCHECK-NOT: {}\n", "[[A]]".repeat(100_000));
    for (checks, options, expected, reason) in [
        ("CHECK: [[#V40]]\n", &*options, 2, "over the limit of 65,535 digits"),
        ("CHECK: [[#N:]]\n", "", 1, "over the limit of 65,535 digits"),
        (&copies, "--dump-input=never", 1, "over the limit of 16 MiB"),
    ] {
        let (code, messages) = run(checks, &line, options);
        assert_eq!(code, expected);
        assert!(messages.contains(reason), "{messages:.200}");
    }
}

#[test]
fn a_report_ends_at_its_limit_and_keeps_the_verdict() {
    let line = "a".repeat(100_000) + "\n";
    for (checks, options, expected) in [
        ("CHECK-NOT: a\n".repeat(100_000), "", 1),
        ("CHECK-COUNT-100000: a\n".into(), "-v --dump-input=always", 0),
    ] {
        let (code, messages) = run(checks, &line, options);
        assert_eq!(code, expected);
        assert!(messages.ends_with("at its limit of 128 MiB\n"));
    }
}

#[test]
fn regexes_without_backreferences_are_linear() {
    let line = "a".repeat(200_000);
    for regex in [".*.*.*[bc]", "(a|aa)+[bc]", "(a*)*[bc]", "(.|[[:space:]])*a*[bc]"] {
        assert_eq!(run(format!("CHECK-NOT: {{{{{regex}}}}}\n"), &line, "").0, 0);
    }
    for part in ["a?", "(a|a|aa)"] {
        let checks = format!("CHECK-NOT: {{{{{}[bc]}}}}\n", part.repeat(60));
        assert_eq!(run(checks, &line[..100], "").0, 0);
    }
}

#[test]
fn long_patterns_and_counts_are_matched() {
    let many = |piece: &str| piece.repeat(100_000);
    assert_eq!(run(format!("CHECK: {}\n", many("{{a}}")), many("a"), "").0, 0);
    assert_eq!(run(format!("CHECK: {}\n", many("[[X:a]][[Y]]")), many("ab"), "-DY=b -v").0, 0);
    assert_eq!(run(format!("CHECK: [[#{}0]]\n", many("1+")), "100000", "").0, 0);
    assert_eq!(run(many("CHECK-DAG: a\n"), many("a"), "").0, 0);
    assert_eq!(run("CHECK-COUNT-2000000000: {{a?}}\n", "aa", "").0, 0);
}

#[test]
fn a_cancelled_run_fails() {
    let (checks, input) = ("CHECK: a\n".repeat(1000), "a".repeat(1000));
    let files = Files { checks: checks.as_bytes(), input: input.as_bytes(), is_cancelled: true };
    assert_eq!(files.run(""), (2, "FileCheck: cancelled\n".into()));
}
