//! The binary as one tool, and the documents that it prints.

use std::fs::File;
use std::os::unix::process::CommandExt;

use crate::support::{Run, Sandbox, assert_contains, assert_run};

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

#[test]
fn every_builtin_has_a_help_and_a_version() {
    let sandbox = Sandbox::new();
    let tools = "llvm-mc FileCheck llvm-objdump llvm-readelf llvm-readobj count not split-file";
    for tool in tools.split(' ') {
        for (flag, words) in
            [("--help", format!("USAGE: {tool} ")), ("--version", env!("CARGO_PKG_VERSION").into())]
        {
            let run = Run::of(sandbox.command(&[flag]).arg0(tool));
            assert_eq!(run.code, 0, "{tool} {flag}: {run:?}");
            assert_contains(&run.stdout, &words);
        }
    }
    assert_run(&sandbox, "mc --llvm 23 --version", 0, "LLVM version 23.1.4");
}

#[test]
fn the_list_of_gpus_is_that_of_the_release() {
    let sandbox = Sandbox::new();
    for call in ["mc -mcpu=help", "mc -mattr=help", "objdump --mcpu=help", "objdump --mattr=help"] {
        assert_run(&sandbox, call, 0, "- Select the gfx1310 processor.");
        let old = assert_run(&sandbox, &format!("{call} --llvm=22"), 0, "  wavefrontsize64");
        assert!(!old.stderr.contains("gfx1310"));
    }
}

#[test]
fn a_kernel_and_its_object_are_led_to_the_right_tool() {
    let sandbox = Sandbox::with(&[("kernel.s", "s_endpgm\n")]);
    assert_run(&sandbox, "kernel.s", 1, "`amdlit mc -mcpu=GPU`");
    assert_run(&sandbox, "mc -mcpu=gfx1100 -filetype=obj kernel.s -o kernel.hsaco", 0, "");
    assert_run(&sandbox, "mc -mcpu=gfx1100 kernel.hsaco", 1, "`amdlit objdump -d`");
    assert_run(&sandbox, "objdump -d kernel.hsaco", 0, "s_endpgm");
}
