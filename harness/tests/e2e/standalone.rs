//! The binary as one tool, and the documents that it prints.

use std::fs::File;
use std::os::unix::process::CommandExt;

use crate::support::{Run, Sandbox, assert_contains};

#[test]
fn the_binary_acts_as_the_tool_whose_name_it_has() {
    let sandbox =
        Sandbox::with(&[("input", "one\n"), ("good", "CHECK: one"), ("bad", "CHECK: two")]);
    for (call, code, message) in [
        ("amdlit filecheck good", 0, ""),
        ("amdlit filecheck bad", 1, "expected string not found"),
        ("bin/FileCheck good", 0, ""),
        ("FileCheck input", 2, "no check strings found"),
        ("amdlit mc -no-such-option", 1, "llvm-mc: Unknown command line argument"),
        ("llvm-mc -no-such-option", 1, "llvm-mc: Unknown command line argument"),
        ("count 1", 0, ""),
        ("count 2", 1, "Expected 2 lines, got 1."),
        ("split-file - out", 1, "no part separator"),
        ("not false", 0, ""),
        ("not true", 1, ""),
        ("not --crash false", 1, ""),
        ("not no-such-program", 1, "unable to run"),
    ] {
        let words: Vec<_> = call.split(' ').collect();
        let input = File::open(sandbox.path("input")).unwrap();
        let run = Run::of(sandbox.command(&words[1..]).arg0(words[0]).stdin(input));
        assert_eq!(run.code, code, "{call}: {run:?}");
        assert_contains(&run.stderr, message);
    }
}

#[test]
fn help_completions_and_the_man_page_know_the_flags() {
    let sandbox = Sandbox::new();
    assert_contains(&sandbox.run(&["--help"]).stdout, "Examples:");
    assert_contains(&sandbox.run(&["man"]).stdout, r"\-\-num\-shards");
    assert_contains(&sandbox.run(&["man", "triage"]).stdout, r"amdlit\-triage");
    assert_contains(&sandbox.run(&["man", "nothing"]).stderr, "there is no command 'nothing'");
    for shell in ["bash", "zsh", "fish"] {
        assert_contains(&sandbox.run(&["completions", shell]).stdout, "num-shards");
    }
}

#[test]
fn a_long_listing_arrives_whole_or_fails_with_the_reason() {
    let sandbox = Sandbox::with(&[("long.s", ".rept 30000\ns_nop 1\n.endr\ns_nop\n")]);
    let args = ["mc", "-triple=amdgcn", "-mcpu=gfx900", "long.s"];
    let run = sandbox.run(&args);
    assert_eq!(run.stdout.matches("\ts_nop 1\n").count(), 30_000);
    assert_contains(&run.stderr, "long.s:4:1: error: too few operands");

    let run = Run::of(sandbox.command(&args).stdout(File::create("/dev/full").unwrap()));
    assert_eq!(run.code, 1);
    assert_contains(&run.stderr, "cannot write the output");
}
