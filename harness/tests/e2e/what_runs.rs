//! What did not run did not pass, and what is asked for runs.

use crate::support::{Run, Sandbox, assert_contains, assert_run};

const MC: &str = "llvm-mc -triple=amdgcn -show-encoding";

#[test]
fn a_run_of_unsupported_tests_fails() {
    let sandbox = Sandbox::with(&[("a.s", "REQUIRES: absent\nRUN: true")]);
    assert_eq!(sandbox.run(&["a.s"]).code, 1);
    assert_eq!(sandbox.run(&["a.s", "--allow-empty-runs"]).code, 0);
    assert_eq!(sandbox.run(&["a.s", "--num-shards=2", "--run-shard=1"]).code, 0);
}

#[test]
fn a_named_file_runs_whatever_it_is_called() {
    let names = ["a.asm", ".hidden.s", "README.txt", "bare"];
    let sandbox = Sandbox::with(&[("good.s", "RUN: true")]);
    for name in names {
        sandbox.write(name, "RUN: false");
        assert_eq!(sandbox.results(&["good.s", name])[name]["code"], "FAIL");
    }
}

#[test]
fn files_with_run_lines_and_another_suffix_are_counted() {
    let sandbox = Sandbox::with(&[
        ("t/a.s", "RUN: true"),
        ("t/b.ll", "; RUN: false"),
        ("t/c.mir", "# RUN: false"),
        ("t/d.inc", "s_nop 0"),
        ("t/README.md", "RUN: is a command"),
    ]);
    assert_contains(&sandbox.run(&["t"]).stdout, "passed over 2 files with RUN lines");
    assert_contains(&sandbox.run(&["lint", "t"]).stderr, "passed over 2 files with RUN lines");
}

#[test]
fn llvms_sources_have_llvms_suffixes() {
    for settings in ["config.name = 'LLVM'", "config.suffixes = ['.s',\n \".ll\", '.mir']"] {
        let sandbox = Sandbox::with(&[
            ("llvm/test/lit.cfg.py", settings),
            ("llvm/test/lit.site.cfg.py.in", ""),
            ("llvm/test/CodeGen/a.ll", "; RUN: false"),
            ("llvm/test/CodeGen/b.mir", "# RUN: true"),
        ]);
        for path in ["llvm", "llvm/test/CodeGen"] {
            assert_eq!(sandbox.verdicts(&[path]), "FAIL PASS");
        }
    }
}

#[test]
fn gpu_runs_a_check_that_reads_two_gpus_files() {
    let test = format!(
        "// RUN: {MC} -mcpu=gfx900 %s > %t.a\n// RUN: {MC} -mcpu=gfx1100 %s > %t.b\n\
         // RUN: {MC} -mcpu=gfx803 %s > %t.c\n// RUN: cat %t.a %t.b | FileCheck %s\n\
         s_nop 0\n// CHECK: s_nop 1\n"
    );
    let sandbox = Sandbox::with(&[("a.s", &test)]);
    for gpu in ["gfx900", "gfx1100"] {
        let runs = &sandbox.results(&["a.s", "--gpu", gpu])["a.s"]["runs"];
        let codes: Vec<_> = runs.as_array().unwrap().iter().map(|run| &run["code"]).collect();
        assert_eq!(codes, ["PASS", "PASS", "EXCLUDED", "FAIL"]);
    }
}

#[test]
fn gpu_follows_relative_file_names() {
    let test = format!(
        "// RUN: mkdir %t && cd %t\n\
         // RUN: {MC} -mcpu=gfx900 %s -o a.out\n// RUN: FileCheck %s --input-file=./a.out\n\
         // RUN: {MC} -mcpu=gfx1100 %s > b.out\n// RUN: FileCheck %s --check-prefix=WRONG < %t/b.out\n\
         s_nop 0\n// CHECK: s_nop 0\n// WRONG: s_nop 1\n"
    );
    let sandbox = Sandbox::with(&[("a.s", &test)]);
    assert_eq!(sandbox.verdicts(&["a.s", "--gpu=gfx900"]), "PASS");
    assert_eq!(sandbox.verdicts(&["a.s", "--gpu=gfx1100"]), "FAIL");

    let test = format!(
        "// RUN: {MC} -mcpu=gfx900 %s -o a.out\n// RUN: {MC} -mcpu=gfx1100 a.out > b.out\n\
         // RUN: FileCheck %s < a.out\n// RUN: FileCheck %s --input-file=./b.out\n\
         s_nop 0\n// CHECK: s_nop 0\n"
    );
    sandbox.write("a.s", test);
    for gpu in ["gfx900", "gfx1100"] {
        assert_eq!(sandbox.verdicts(&["a.s", "--gpu", gpu]), "PASS");
    }
}

#[test]
fn a_compiler_gives_a_line_its_gpu() {
    let test = "; RUN: llc -mtriple=amdgcn -mcpu=gfx900 < %s\n; RUN: llc -mtriple=x86_64 -mcpu=skx < %s\n\
                ; RUN: not llc -mtriple=amdgcn -mcpu=gfx1100 < %s";
    let sandbox = Sandbox::with(&[("a.ll", test)]);
    sandbox.write_program("bin/llc", "true");
    let runs = sandbox.results(&["a.ll", "--path=bin"])["a.ll"]["runs"].clone();
    let gpus: Vec<_> = runs.as_array().unwrap().iter().map(|run| run["gpu"].as_str()).collect();
    assert_eq!(gpus, [Some("gfx900"), None, Some("gfx1100")]);
    assert_eq!(sandbox.verdicts(&["a.ll", "--path=bin", "--gpu=gfx900"]), "PASS");
}

#[test]
fn another_architecture_is_unsupported_whatever_its_options() {
    let sandbox = Sandbox::with(&[
        ("a.s", "RUN: llvm-mc -triple x86_64-linux -x86-asm-syntax=intel %s"),
        ("b.s", "RUN: not llvm-mc -arch=aarch64 -aarch64-neon-syntax apple %s"),
        ("c.s", "RUN: not llvm-mc -triple=amdgcn -x86-asm-syntax=intel %s"),
        ("d.s", "RUN: llvm-mc -triple=amdgcn -show-encodings %s"),
        ("e.s", "RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -mattr=-mai-insts %s"),
    ]);
    assert_eq!(sandbox.verdicts(&["."]), "UNSUPPORTED UNSUPPORTED UNSUPPORTED FAIL UNSUPPORTED");
}

#[test]
fn lits_lists_of_unsupported_tests_apply() {
    let sandbox = Sandbox::with(&[
        ("t/a.s", "RUN: false"),
        ("t/b.s", "UNSUPPORTED: true\nRUN: false"),
        ("t/c.s", "REQUIRES: absent\nRUN: false"),
    ]);
    let expected = "UNSUPPORTED FAIL UNSUPPORTED";
    assert_eq!(
        sandbox.verdicts(&["t", "--unsupported=a.s;b.s", "--unsupported-not=b.s;c.s"]),
        expected
    );
    let variables = [("LIT_UNSUPPORTED", "t :: a.s"), ("LIT_UNSUPPORTED_NOT", "b.s")];
    assert_eq!(sandbox.verdicts_of(sandbox.command(&["t"]).envs(variables)), expected);
}

#[test]
fn lits_other_arguments_work_or_are_refused_by_name() {
    let sandbox = Sandbox::with(&[
        ("t/a.s", "RUN: false"),
        ("t/ab.s", "RUN: true"),
        ("flags", "--shuffle\r\n--no-execute\r\n"),
    ]);
    assert_eq!(sandbox.verdicts(&["t", "--filter=A(?!\\.)"]), "EXCLUDED PASS");
    assert_eq!(sandbox.verdicts(&["t", "@flags"]), "PASS PASS");
    assert_eq!(sandbox.run(&["t", "--no-execute", "--write-baseline=b"]).code, 2);
    for option in ["--vg", "--resultdb-output", "--filter-failed"] {
        let run = Run::of(sandbox.command(&["t"]).env("LIT_OPTS", option));
        assert_eq!(run.code, 2);
        assert_contains(&run.stderr, &format!("lit's option {option} is not supported"));
    }
}

#[test]
fn a_configured_temporary_folder_stays() {
    let sandbox = Sandbox::with(&[
        ("amdlit.toml", "environment.TMPDIR = '/mine'"),
        ("a.s", "RUN: env | FileCheck %s\nCHECK: {{^}}TMPDIR=/mine{{$}}"),
    ]);
    assert_eq!(sandbox.verdicts(&["a.s"]), "PASS");
}

#[test]
fn update_tests_rewrites_only_generated_checks() {
    let test = format!(
        "// RUN: {MC} -mcpu=gfx900 %s | FileCheck %s\n\ns_nop 1\n// CHECK: s_nop 2 ; encoding: [0x02,0x00,0x80,0xbf]\n"
    );
    let note = "// NOTE: Assertions have been autogenerated by utils/update_mc_test_checks.py UTC_ARGS: --version 6\n";
    let sandbox = Sandbox::with(&[("a.s", &format!("{note}{test}")), ("b.s", &test)]);
    assert_contains(&sandbox.run(&[".", "--update-tests"]).stdout, "updated the checks of ./a.s");
    assert_eq!(sandbox.verdicts(&["."]), "PASS FAIL");
}

#[test]
fn lits_display_arguments_choose_what_is_printed() {
    let sandbox = Sandbox::with(&[("a.s", "RUN: echo passing"), ("b.s", "RUN: false")]);
    let count =
        |flags: &[&str], text| sandbox.run(&[flags, &["."]].concat()).stdout.matches(text).count();
    assert_eq!(count(&["--test-output=all"], "$ "), 2);
    assert_eq!(count(&["-a", "--test-output=failed"], "$ "), 1);
    assert_eq!(count(&["-v", "--test-output=off"], "$ "), 0);
    let timed = |flag| count(&[flag], "s: .tmp");
    assert_eq!(["--time-tests", "--time-tests=1", "--time-tests=all"].map(timed), [2, 1, 2]);
}

#[test]
fn update_tests_rewrites_what_a_failed_diff_expects() {
    let split = |text| {
        format!(
            "RUN: split-file %s %t\nRUN: echo new > %t/out\nRUN: diff %t/out %t/want\n#--- want\n{text}\n#--- z\n"
        )
    };
    let sandbox = Sandbox::with(&[
        ("a.s", "RUN: echo new > %t\nRUN: diff -u %S/a.out %t"),
        ("b.s", &split("old")),
        ("c.s", "XFAIL: *\nRUN: echo new > %t\nRUN: diff %S/kept.out %t"),
        ("d.s", "RUN: false > %t; diff %S/kept.out %t"),
        ("a.out", "old\n"),
        ("kept.out", "old\n"),
    ]);
    assert_eq!(sandbox.verdicts(&[".", "--update-tests"]), "FAIL FAIL XFAIL FAIL");
    assert_eq!(
        ["a.out", "b.s", "kept.out"].map(|file| sandbox.read(file)),
        ["new\n", &split("new"), "old\n"]
    );
    assert_eq!(sandbox.verdicts(&["."]), "PASS PASS XFAIL FAIL");
}

#[test]
fn a_misspelt_gpu_is_refused_beside_a_good_one() {
    let test = format!("// RUN: {MC} -mcpu=gfx900 %s\n// RUN: {MC} -mcpu=gfx9999 %s");
    let sandbox = Sandbox::with(&[("a.s", &test)]);
    assert_run(&sandbox, "a.s --gpu=gfx900,gfx110", 2, "--gpu gfx110 matches no GPU");
    assert_run(&sandbox, "a.s --gpu=gfx900,gfx9999,gfx11*,tahiti", 0, "Passed: 1");
}

#[test]
fn an_unclosed_quote_is_unresolved() {
    for quote in ['"', '\''] {
        let sandbox = Sandbox::with(&[("a.s", &format!("RUN: echo {quote}a | FileCheck %s"))]);
        assert_eq!(sandbox.verdicts(&["a.s"]), "UNRESOLVED");
    }
}

#[test]
fn a_check_that_can_no_longer_fail_is_gone_for_a_baseline() {
    let test = |line: &str, last| format!("RUN: echo a b | {line}\nCHECK: a\nCHECK: {last}");
    let sandbox = Sandbox::with(&[("t/a.s", &test("FileCheck %s", 'b'))]);
    assert_run(&sandbox, "t --write-baseline=b", 0, "");
    for line in
        ["FileCheck %s || true", "FileCheck %s ; true", "cat || FileCheck %s", "not FileCheck %s"]
    {
        sandbox.write("t/a.s", test(line, 'c'));
        assert_run(&sandbox, "t --baseline=b", 1, "1 regression");
    }
    sandbox.write("t/a.s", test("FileCheck %s && true", 'b'));
    assert_run(&sandbox, "t --baseline=b", 0, "0 regressions");
}
