//! Choosing the LLVM release.

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{BINARY, Run, Sandbox, assert_contains};

/// Only LLVM 23 and later take a list in `--check-prefix`.
const NEEDS_23: &str = "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 %s | FileCheck --check-prefix=A,B %s\n\
                        s_nop 0\ns_nop 1\n// A: s_nop 0\n// B: s_nop 1\n";

fn tree(version: u32) -> String {
    format!("if(NOT DEFINED LLVM_VERSION_MAJOR)\n  set(LLVM_VERSION_MAJOR {version})\nendif()\n")
}

#[test]
fn the_flag_comes_before_the_file_the_tree_and_the_gpus() {
    let sandbox = Sandbox::with(&[("llvm/t/a.s", NEEDS_23)]);
    let release = |flags: &[&str]| {
        let [whole, one] = [".", "llvm/t/a.s"].map(|path| {
            let test = sandbox.results(&[flags, &[path]].concat()).pop_first().unwrap().1;
            format!("{} {}", test["llvm"], test["code"].as_str().unwrap())
        });
        assert_eq!(whole, one);
        one
    };
    assert_eq!(release(&[]), "22 FAIL");
    sandbox.write(
        "llvm/t/a.s",
        format!("{NEEDS_23}// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1154 /dev/null"),
    );
    assert_eq!(release(&[]), "23 PASS");
    sandbox.write("cmake/Modules/LLVMVersion.cmake", tree(24));
    assert_eq!(release(&[]), "24 PASS");
    sandbox.write("llvm/amdlit.toml", "llvm = 23");
    assert_eq!(release(&[]), "23 PASS");
    assert_eq!(release(&["--llvm=22"]), "22 FAIL");
    sandbox.write("llvm/amdlit.toml", "llvm = 21");
    assert_contains(&sandbox.run(&["llvm"]).stderr, "amdlit.toml: llvm must be one of");
}

#[test]
fn a_tree_outside_the_range_gets_the_nearest_release() {
    let sandbox =
        Sandbox::with(&[("t/a.s", NEEDS_23), ("cmake/Modules/LLVMVersion.cmake", &tree(31))]);
    let run = sandbox.run(&["t"]);
    assert_eq!(run.code, 0);
    assert_contains(
        &run.stdout,
        "the sources are LLVM 31; the nearest release that amdlit follows is LLVM 24",
    );
}

#[test]
fn the_release_reaches_tools_that_another_program_starts() {
    let test = "RUN: echo a b | sh -c 'FileCheck --check-prefix=A,B %s'\nA: a\nB: b";
    let sandbox = Sandbox::with(&[("a.s", test)]);
    assert_eq!(sandbox.verdicts(&["a.s"]), "FAIL");
    assert_eq!(sandbox.verdicts(&["a.s", "--llvm=23"]), "PASS");
}

#[test]
fn a_link_is_the_release_in_its_name() {
    let sandbox = Sandbox::with(&[("in", "a b"), ("checks", "A: a\nB: b"), ("empty", "")]);
    let run = |link: &str, args: &[&str]| {
        let _ = symlink(BINARY, sandbox.path(link));
        Run::of(Command::new(sandbox.path(link)).args(args).current_dir(sandbox.path("")))
    };
    let check = ["--check-prefix=A,B", "--input-file=in", "checks"];
    assert_eq!([run("FileCheck-22", &check).code, run("FileCheck-23", &check).code], [2, 0]);
    let assemble = ["-triple=amdgcn", "-mcpu=gfx1154", "empty"];
    assert_contains(&run("llvm-mc-22", &assemble).stderr, "not a recognized processor");
    assert_eq!(run("llvm-mc-23", &assemble).stderr, "");
    assert_ne!(run("llvm-mc-19", &assemble).code, 0);
}

#[test]
fn the_report_says_once_which_release_would_pass() {
    let hopeless = NEEDS_23.replace("B: s_nop 1", "B: s_nop 2");
    let sandbox = Sandbox::with(&[("a.s", NEEDS_23), ("b.s", NEEDS_23), ("c.s", &hopeless)]);
    let run = sandbox.run(&[".", "-o", "results.json"]);
    assert_eq!(run.code, 1);
    assert_eq!(run.stdout.matches("would pass").count(), 1);
    assert_contains(&run.stdout, "2 failed tests would pass under LLVM 23: --llvm 23");
    assert_eq!(sandbox.run(&["report", "results.json", "--llvm=23"]).code, 2);
}

#[test]
fn an_amdgpu_triple_chooses_the_first_release_that_takes_it() {
    let test = "; RUN: not llvm-mc -triple=amdgpu9.0a %s 2>&1 | FileCheck %s\n\
        s_clause 0\n; CHECK: not supported on this GPU (gfx90a): s_clause\n";
    let sandbox = Sandbox::with(&[("a.s", test)]);
    assert_eq!(sandbox.verdicts(&["a.s"]), "PASS");
    assert_eq!(sandbox.verdicts(&["a.s", "--llvm=22"]), "FAIL");
}
