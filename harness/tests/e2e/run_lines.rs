//! Each RUN line has its own result, with its GPU.

use crate::support::{Sandbox, assert_contains};

/// An assembler that fails for gfx900 only.
fn sandbox(script: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[("t.s", script)]);
    let program = r#"case "$*" in --version) echo "mine 1.2";; *gfx900*) exit 1;; esac"#;
    sandbox.write_program("mc", program);
    sandbox
}

/// The test's verdict, then each line's GPU and result.
fn runs(script: &str, flags: &[&str]) -> String {
    let test = &sandbox(script).results(&[&["t.s", "--tool=llvm-mc=./mc"], flags].concat())["t.s"];
    let text = |value: &serde_json::Value| value.as_str().unwrap_or("-").to_owned();
    let runs = test["runs"].as_array().unwrap().iter();
    let runs = runs.map(|run| format!(" {}:{}", text(&run["gpu"]), text(&run["code"])));
    text(&test["code"]) + &runs.collect::<String>()
}

const THROUGH_FILES: &str = "
    RUN: llvm-mc -mcpu=gfx900 > %t
    RUN: cat %t
    RUN: llvm-mc -mcpu gfx1100 > %t
    RUN: cat %t";

#[test]
fn lines_that_do_not_depend_on_a_failure_still_run() {
    let expected = "FAIL gfx900:FAIL gfx900:SKIPPED gfx1100:PASS gfx1100:PASS";
    assert_eq!(runs(THROUGH_FILES, &[]), expected);
    assert_eq!(runs("RUN: false\nRUN: true\nRUN: false", &[]), "FAIL -:FAIL -:PASS -:FAIL");
}

#[test]
fn a_failure_still_guards_what_could_do_harm() {
    let sandbox = sandbox("RUN: false\nRUN: rm %s\nRUN: echo > %s\nRUN: sh -c 'rm %s'");
    let before = sandbox.read("t.s");
    assert_eq!(sandbox.verdicts(&["t.s"]), "FAIL");
    assert_eq!(sandbox.read("t.s"), before);
    assert_eq!(
        runs("RUN: false\nRUN: export A=1\nRUN: true", &[]),
        "FAIL -:FAIL -:SKIPPED -:SKIPPED"
    );
}

#[test]
fn gpu_chooses_lines_and_keeps_those_that_they_need() {
    let script = format!("RUN: mkdir %t.dir{THROUGH_FILES}\nRUN: llvm-mc");
    let expected =
        "PASS -:PASS gfx900:EXCLUDED gfx900:EXCLUDED gfx1100:PASS gfx1100:PASS -:EXCLUDED";
    assert_eq!(runs(&script, &["--gpu=gfx90a,gfx11*"]), expected);
}

#[test]
fn a_gpu_is_one_under_all_its_names() {
    let script = "RUN: llvm-mc -mcpu=tahiti\nRUN: llvm-mc -mcpu=gfx600";
    for flag in ["--gpu=tahiti", "--gpu=gfx6*"] {
        assert_eq!(runs(script, &[flag]), "PASS gfx600:PASS gfx600:PASS");
    }
}

#[test]
fn a_marker_is_not_stale_because_gpu_left_its_failure_out() {
    let script = "XFAIL: *\nRUN: llvm-mc -mcpu=gfx900\nRUN: llvm-mc -mcpu=gfx1100";
    assert_eq!(runs(script, &[]), "XFAIL gfx900:FAIL gfx1100:PASS");
    assert_eq!(runs(script, &["--gpu=gfx1100"]), "PASS gfx900:EXCLUDED gfx1100:PASS");
}

#[test]
fn the_report_names_an_outside_assembler() {
    let run = sandbox("RUN: llvm-mc -show-inst").run(&["t.s", "--tool", "llvm-mc=mc"]);
    assert_eq!(run.code, 0);
    assert_contains(&run.stdout, "/mc (mine 1.2)");
}

#[test]
fn a_stand_in_can_wrap_the_real_tool() {
    let sandbox = Sandbox::with(&[("t.s", "RUN: llvm-mc | FileCheck %s\nCHECK: real wrapped")]);
    sandbox.write_program("bin/llvm-mc", "echo real $1");
    sandbox.write_program("wrapper", r#"test -z "$1" && exec llvm-mc wrapped"#);
    assert_eq!(sandbox.verdicts(&["t.s", "--path=bin", "--tool=llvm-mc=./wrapper"]), "PASS");
}

#[test]
fn a_script_that_changes_its_own_file_reads_the_change() {
    let sandbox = sandbox("RUN: echo one > %s\nRUN: count 1 < %s\n\n\n");
    assert_eq!(sandbox.verdicts(&["t.s"]), "PASS");
}
