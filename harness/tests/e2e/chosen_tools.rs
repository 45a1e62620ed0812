//! The tool under test must be the one that ran.

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{BINARY, Run, Sandbox, assert_contains};

const TEST: &str =
    "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 %s | FileCheck %s\ns_nop 0\n// CHECK: s_nop 0\n";

/// A suite of one good test, and an assembler in `bin` that fails it.
fn with_wrong_assembler() -> Sandbox {
    let sandbox = Sandbox::with(&[("t/a.s", TEST)]);
    sandbox.write_program("bin/llvm-mc", "echo wrong");
    sandbox
}

/// Runs the `rerun:` line of a report as a shell would.
fn rerun(sandbox: &Sandbox, report: &Run) -> Run {
    let line = report.stdout.lines().find_map(|line| line.trim().strip_prefix("rerun: "));
    let words = shlex::split(line.unwrap_or_else(|| panic!("{report:#?}"))).unwrap();
    sandbox.run(&Vec::from_iter(words[1..].iter().map(String::as_str)))
}

#[test]
fn a_tool_name_that_nothing_calls_is_refused_with_the_nearest() {
    let sandbox = with_wrong_assembler();
    let run = sandbox.run(&["t", "--tool", "llvm_mc=bin/llvm-mc"]);
    assert_eq!(run.code, 2);
    assert_contains(&run.stderr, "did you mean 'llvm-mc'?");

    sandbox.write("t/amdlit.toml", "tools.speek = '/bin/echo'");
    sandbox.write("t/other/b.s", "RUN: %if absent %{ speak %}");
    assert_contains(&sandbox.run(&["t/a.s"]).stderr, "did you mean 'speak'?");
    sandbox.write("t/amdlit.toml", "tools.speak = '/bin/echo'");
    assert_eq!(sandbox.verdicts(&["t/a.s", "--tool=llvm-objdump=/bin/echo"]), "PASS");
}

#[test]
fn a_call_cannot_escape_the_chosen_tool() {
    let sandbox = with_wrong_assembler();
    sandbox.write_program("other/llvm-mc", "echo s_nop 0");
    let settings = "[substitutions]\n'%llvm-mc' = '%{here}/../other/llvm-mc -g'\n\
                    '%mc' = '%{here}/../other/llvm-mc'";
    sandbox.write("t/amdlit.toml", settings);
    sandbox.write("t/a.s", TEST.replace("llvm-mc", "%llvm-mc"));
    sandbox.write("t/b.s", TEST.replace("llvm-mc", "%mc"));
    sandbox.write("t/c.s", "RUN: sh -c '%mc | cat'");
    assert_eq!(sandbox.verdicts(&["t"]), "PASS PASS PASS");
    let chosen = ["t", "--tool=llvm-mc=bin/llvm-mc"];
    assert_eq!(sandbox.verdicts(&chosen), "FAIL UNRESOLVED UNRESOLVED");

    let output = sandbox.results(&chosen)["t/b.s"]["output"].as_str().unwrap().to_owned();
    let advice = output.rsplit(' ').next().unwrap().replace("=PATH", "=other/llvm-mc");
    assert_eq!(sandbox.verdicts(&[chosen[0], chosen[1], "--tool", &advice]), "FAIL PASS PASS");
}

#[test]
fn a_builtin_never_stands_in_for_a_supplied_program() {
    let sandbox = with_wrong_assembler();
    assert_eq!(sandbox.verdicts(&["t", "--path=bin"]), "FAIL");
    assert_eq!(sandbox.verdicts(&["t", "--path=bin", "--tool=llvm-mc=built-in"]), "PASS");
    assert_eq!(sandbox.run(&["t", "--path=bim"]).code, 2);

    // What merely happens to be installed is not supplied.
    let ambient = format!("{}:/usr/bin:/bin", sandbox.path("bin").display());
    assert_eq!(sandbox.verdicts_of(sandbox.command(&["t"]).env("PATH", ambient)), "PASS");

    sandbox.write("t/b.s", TEST.replace("RUN:", "RUN: env PATH=%S/../bin"));
    assert_eq!(sandbox.verdicts(&["t"]), "PASS FAIL");
    sandbox.write("t/amdlit.toml", "environment.PATH = '%{here}/../bin:%{inherited}'");
    assert_eq!(sandbox.verdicts(&["t"]), "FAIL FAIL");
}

#[test]
fn a_users_own_helpers_run() {
    let script = "RUN: echo x | FileCheck %s\nRUN: not false\nRUN: echo | count 1\nRUN: sed s/a/b/ %s\nCHECK: x";
    for name in ["FileCheck", "not", "count", "sed"] {
        let sandbox = Sandbox::with(&[("a.s", script)]);
        sandbox.write_program(&format!("bin/{name}"), "exit 1");
        assert_eq!(sandbox.verdicts(&["a.s", "--path=bin"]), "FAIL", "{name}");
        let ours = format!("--tool={name}=built-in");
        assert_eq!(sandbox.verdicts(&["a.s", "--path=bin", &ours]), "PASS", "{name}");
    }
}

#[test]
fn a_builds_filecheck_runs_in_its_own_tests() {
    let test = "RUN: echo x | FileCheck %s\nCHECK: x";
    let sandbox = Sandbox::with(&[("test/FileCheck/a.s", test), ("test/MC/b.s", test)]);
    sandbox.write_program("build/bin/FileCheck", "exit 1");
    assert_eq!(sandbox.verdicts(&["test", "--build-dir=build"]), "FAIL PASS");
}

#[test]
fn every_output_says_which_assembler_ran() {
    let sandbox = with_wrong_assembler();
    sandbox.write("t/b.s", "RUN: %S/../wrapper");
    sandbox.write_program("wrapper", "llvm-mc -triple=amdgcn < /dev/null");
    let outside = sandbox.path("bin/llvm-mc").display().to_string();
    for test in ["t/a.s", "t/b.s"] {
        for (flag, said, unsaid) in
            [("--path=bin", &*outside, "built-in"), ("-s", "built-in", &outside)]
        {
            let run = sandbox.run(&[test, flag, "-q", "--xunit-xml-output=junit.xml"]);
            for output in [run.stdout, sandbox.read("junit.xml")] {
                assert_contains(&output, said);
                assert!(!output.contains(unsaid), "{output}");
            }
        }
    }
}

#[test]
fn a_tool_that_cannot_start_is_unresolved() {
    let sandbox = Sandbox::with(&[
        ("t/a.s", "XFAIL: *\nRUN: llvm-mc %s"),
        ("t/b.s", "RUN: not llvm-mc %s"),
        ("t/c.s", "XFAIL: *\nRUN: false\nRUN: llvm-mc %s"),
        ("t/d.s", "XFAIL: *\nRUN: sh -c 'llvm-mc %s | FileCheck %s'"),
    ]);
    for (first_line, cause) in [
        ("#!/no/such/shell", "its interpreter /no/such/shell does not exist"),
        ("#!/bin/sh\r", "carriage return"),
        ("#!/usr/bin/env sh\r", "carriage return"),
        ("#!/usr/bin/env no-such-shell", "no-such-shell"),
    ] {
        sandbox.write("text", format!("{first_line}\nexit 1\n"));
        assert!(
            Command::new("install")
                .args([sandbox.path("text"), sandbox.path("mc")])
                .status()
                .unwrap()
                .success()
        );
        for test in sandbox.results(&["t", "--tool=llvm-mc=./mc"]).values() {
            assert_eq!(test["code"], "UNRESOLVED", "{first_line:?}");
            assert_contains(test["output"].as_str().unwrap(), cause);
        }
    }
}

#[test]
fn many_workers_fit_in_few_descriptors() {
    let sandbox = Sandbox::new();
    for number in 0..128 {
        sandbox.write(format!("t/{number}.s"), "RUN: echo | sleep 0.1 2> %t");
    }
    let mut limited = Command::new("sh");
    limited
        .args(["-c", "ulimit -n 256 && exec \"$0\" -j64 t", BINARY])
        .current_dir(sandbox.path(""));
    let run = Run::of(&mut limited);
    assert_eq!(run.code, 0, "{run:#?}");
}

#[test]
fn a_rerun_line_reproduces_its_failure() {
    let sandbox = Sandbox::with(&[("slow/a.s", "RUN: sleep 5"), ("t/a.s", TEST)]);
    sandbox.write(
        "t/a.s",
        format!("// XFAIL: *\n{}", TEST.replace("CHECK: s_nop 0", "CHECK: s_nop 1")),
    );
    for args in [["slow", "--timeout=0.2"], ["t", "--xfail-not=a.s"]] {
        let report = sandbox.run(&args);
        assert_eq!(rerun(&sandbox, &report).code, 1, "{report:#?}");
    }
}

#[test]
fn a_link_with_a_version_is_the_same_tool() {
    let sandbox = Sandbox::with(&[("a.s", &TEST.replace("llvm-mc", "%S/llvm-mc-22"))]);
    symlink(BINARY, sandbox.path("llvm-mc-22")).unwrap();
    let test = &sandbox.results(&["a.s"])["a.s"];
    assert_eq!(
        [&test["code"], &test["assembler"], &test["runs"][0]["gpu"]],
        ["PASS", "outside", "gfx900"]
    );
}

#[test]
fn a_supplied_tool_that_cannot_run_is_not_passed_over() {
    let sandbox = Sandbox::with(&[("t/a.s", TEST), ("bin/llvm-mc", "#!/bin/sh")]);
    let check = |cause| {
        for flag in ["--path=bin", "--build-dir=."] {
            let test = &sandbox.results(&["t", flag])["t/a.s"];
            assert_eq!(test["code"], "UNRESOLVED");
            assert_contains(test["output"].as_str().unwrap(), cause);
        }
    };
    check("it is not executable");
    std::fs::remove_file(sandbox.path("bin/llvm-mc")).unwrap();
    assert_contains(&sandbox.run(&["t", "--build-dir=."]).stdout, "the build has no llvm-mc");
    symlink("nowhere", sandbox.path("bin/llvm-mc")).unwrap();
    check("it is a broken link");
}

#[test]
fn part_of_a_suite_without_a_configuration_may_name_the_tools_of_the_rest() {
    let sandbox = Sandbox::with(&[("t/one/a.s", TEST), ("t/two/b.s", "RUN: speak")]);
    assert_eq!(sandbox.verdicts(&["t/one", "--tool=speak=/bin/echo"]), "PASS");
    assert_contains(&sandbox.run(&["t/one", "--tool=speek=/bin/echo"]).stderr, "mean 'speak'?");
    sandbox.write("t/c.s", TEST);
    let mut inside = sandbox.command(&[".", "--tool=speak=/bin/echo"]);
    assert_eq!(Run::of(inside.current_dir(sandbox.path("t/one"))).code, 0);
}
