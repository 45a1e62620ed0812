//! A baseline catches everything that got worse.

use crate::support::{BINARY, Run, Sandbox, assert_contains, assert_run};

const TEST: &str = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck %s

s_nop 1
// CHECK: s_nop 1 ; encoding: [0x01,0x00,0x80,0xbf]

s_nop 2
// CHECK: s_nop 2 ; encoding: [0x02,0x00,0x80,0xbf]
";

/// What the tool under test may do to a listing, as the rest of a shell command.
const RIGHT: &str = "";
const WRONG_FIRST: &str = "| sed s/0x01,/0x11,/";
const WRONG_SECOND: &str = "| sed s/0x02,/0x12,/";
const CRASH: &str = "; kill -ABRT $$";

/// A suite of one test, with a baseline of how a tool with `fault` fares.
struct Project(Sandbox);

impl Project {
    fn new(test: &str, fault: &str) -> Self {
        let project = Self(Sandbox::with(&[("t/a.s", test)]));
        let faults = project.0.path("fault");
        project.0.write_program("tool", &format!("ulimit -c 0; . {}", faults.display()));
        project.assert(fault, "--write-baseline b", 0, "Gate passed");
        project.assert_gate(fault, 0, "0 regressions");
        project
    }

    #[track_caller]
    fn assert(&self, fault: &str, flags: &str, code: i32, words: &str) -> Run {
        self.0.write("fault", format!("{BINARY} mc \"$@\" {fault}\n"));
        assert_run(&self.0, &format!("t --tool llvm-mc=./tool {flags}"), code, words)
    }

    #[track_caller]
    fn assert_gate(&self, fault: &str, code: i32, words: &str) -> Run {
        self.assert(fault, "--baseline b", code, words)
    }
}

fn without_line(text: &str, part: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.contains(part)).collect()
}

#[test]
fn a_passing_test_may_not_become_xfail() {
    let project = Project::new(TEST, RIGHT);
    let mut command = project.0.command(&["t", "--tool=llvm-mc=./tool", "--baseline=b"]);
    project.assert_gate(WRONG_FIRST, 1, "new failure");
    let run = Run::of(command.env("LIT_XFAIL", "a.s"));
    assert_eq!(run.code, 1);
    assert_contains(&run.stdout, "t/a.s: became XFAIL (was PASS)");

    project.0.write("t/a.s", format!("{TEST}// XFAIL: *\n"));
    for flags in ["--baseline b", "--baseline b --exclude-xfail --allow-empty-runs"] {
        project.assert(WRONG_FIRST, flags, 1, "became XFAIL");
    }
}

#[test]
fn an_xfail_test_may_not_get_worse() {
    let project = Project::new(&format!("{TEST}// XFAIL: *\n"), WRONG_FIRST);
    project.assert_gate(&format!("{WRONG_FIRST} {WRONG_SECOND}"), 1, "a.s:8: new mismatch: gfx900");
    project.assert_gate(&format!("{WRONG_FIRST} {CRASH}"), 1, "gfx900 crash");
    project.assert_gate(RIGHT, 0, "passes now, so its XFAIL can go");
}

#[test]
fn what_is_deleted_is_not_fixed() {
    for fault in [RIGHT, WRONG_FIRST] {
        let project = Project::new(TEST, fault);
        for (test, words) in [
            (without_line(TEST, "gfx900"), "1 RUN line gone on gfx900"),
            (TEST.replacen(" | FileCheck %s", "", 1), "2 checks gone on gfx900"),
            (without_line(TEST, "CHECK: s_nop 1"), "1 check gone on gfx1010"),
            (TEST.replace("CHECK: s_nop 1", "CHEKC: s_nop 1"), "1 check gone"),
        ] {
            project.0.write("t/a.s", test);
            assert_contains(&project.assert_gate(fault, 1, words).stdout, " 0 fixed");
        }
    }
}

#[test]
fn deleting_a_refused_statement_is_no_fix() {
    let project = Project::new(&format!("{TEST}\ns_unheard_of\n"), RIGHT);
    project.0.write("t/a.s", TEST);
    project.assert_gate(RIGHT, 1, "so is part of the test (3 statements, now 2)");
}

#[test]
fn checks_in_another_file_or_shell_count_too() {
    for line in ["FileCheck %S/checks", "sh -c 'FileCheck %s'"] {
        let checks = "CHECK: a\nCHECK: b\n";
        let test = format!("RUN: echo a b | {line}\n{checks}");
        let sandbox = Sandbox::with(&[("t/a.test", &test), ("t/checks", checks)]);
        assert_run(&sandbox, "t --write-baseline b", 0, "Gate passed");
        sandbox.write("t/a.test", without_line(&test, "CHECK: b"));
        sandbox.write("t/checks", without_line(checks, "CHECK: b"));
        assert_run(&sandbox, "t --baseline b", 1, "1 check gone");
    }
}

#[test]
fn a_known_exit_status_or_crash_hides_no_encoding() {
    for ending in ["; exit 1", CRASH] {
        Project::new(TEST, ending).assert_gate(
            &format!("{WRONG_FIRST} {ending}"),
            1,
            "new mismatch",
        );
        let project = Project::new(TEST, &format!("{WRONG_FIRST} {ending}"));
        project.assert_gate(&format!("{WRONG_FIRST} {WRONG_SECOND} {ending}"), 1, "s_nop 2");
        project.assert_gate(&format!("{WRONG_FIRST} | sed /0x02,/d {ending}"), 1, "Gate failed");
        project.assert_gate(ending, 0, "1 fixed");
    }
}

#[test]
fn known_wrong_bytes_hide_no_text_and_no_exit_status() {
    let project = Project::new(TEST, WRONG_FIRST);
    let wrong_text = format!("{WRONG_FIRST} | sed 's/nop 1/nop 9/'");
    project.assert_gate(&wrong_text, 1, "gfx900 text: s_nop 1 => s_nop 9");
    project.assert_gate(&format!("{WRONG_FIRST}; exit 3"), 1, "Gate failed");
    Project::new(TEST, &wrong_text).assert_gate(WRONG_FIRST, 0, "1 fixed");
}

#[test]
fn a_line_after_a_known_failure_is_guarded_or_named() {
    let lines = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -show-encoding %s | awk /0x02,/ | count 1
// RUN: sh -c true
// RUN: false && true
";
    let project = Project::new(&(without_line(TEST, "CHECK: s_nop 2") + lines), WRONG_FIRST);
    project.assert_gate(&format!("{WRONG_FIRST} {WRONG_SECOND}"), 1, "t/a.s:8: new mismatch");
    let unguarded = "Unguarded RUN Lines (2):\n  t/a.s:9: skipped after a failure\n  t/a.s:10: the";
    project.assert_gate(WRONG_FIRST, 0, unguarded);
}

#[test]
fn a_new_crash_is_never_also_fixed() {
    let project = Project::new(TEST, WRONG_FIRST);
    let run = project.assert_gate(&format!("> /dev/null {CRASH}"), 1, "0 known failures, 0 fixed");
    assert!(!run.stdout.contains("Fixed"), "{run:#?}");
}

#[test]
fn the_assembler_must_be_the_baselines() {
    let project = Project::new(TEST, RIGHT);
    assert_contains(&project.0.read("b"), "PASS a.s (outside assembler, LLVM 22)\n");
    let words = "written with the outside assembler, but 1 test ran with the built-in assembler";
    assert_run(&project.0, "t --baseline b --write-baseline b", 1, words);
    project.assert_gate(RIGHT, 1, "but 1 test ran with the outside assembler");
    assert_run(&project.0, "t --baseline b --llvm 23", 0, "ran as LLVM 23, where it has LLVM 22");
}

#[test]
fn an_exact_baseline_must_record_each_fix() {
    let project = Project::new(TEST, &format!("{WRONG_FIRST} {WRONG_SECOND}"));
    for fault in [WRONG_FIRST, RIGHT] {
        project.assert_gate(fault, 0, "1 fixed");
        let exact = "--baseline b --baseline-exact";
        project.assert(
            fault,
            &format!("{exact} --write-baseline b"),
            1,
            "lacks the fixes of 1 test",
        );
        project.assert(fault, exact, 0, "every fix is recorded");
    }
}

fn two_folders() -> Sandbox {
    let sandbox = Sandbox::with(&[("t/a/x.s", TEST), ("t/a/y.s", TEST), ("t/b/x.s", TEST)]);
    assert_run(&sandbox, "t --write-baseline b", 0, "Gate passed");
    sandbox
}

#[test]
fn a_narrowed_run_says_how_much_it_covered() {
    let sandbox = two_folders();
    assert_run(&sandbox, "t --baseline b", 0, "0 fixed\n");
    assert_run(&sandbox, "t/a --baseline b", 0, "covered 2 of its 3 tests\n");
    assert_run(&sandbox, "t --gpu gfx900 --baseline b", 0, "3 of them only on some GPUs");
}

#[test]
fn a_report_needs_the_whole_run() {
    let sandbox = two_folders();
    for (file, selection) in [
        ("1of2", "t --num-shards 2 --run-shard 1"),
        ("2of2", "t --num-shards 2 --run-shard 2"),
        ("2of3", "t --num-shards 3 --run-shard 2"),
        ("gfx9-1of2", "t --num-shards 2 --run-shard 1 --gpu gfx900"),
        ("gfx9", "t --gpu gfx900"),
        ("gfx10", "t --gpu gfx1010"),
        ("in-a", "t/a"),
        ("in-b", "t/b"),
    ] {
        assert_run(&sandbox, &format!("{selection} -o {file}"), 0, "");
    }
    for files in ["1of2 2of2", "gfx9 gfx10", "in-a in-b"] {
        assert_run(&sandbox, &format!("report {files} --baseline b"), 0, "0 fixed\nGate passed");
    }
    for (args, words) in [
        ("1of2", "lack shard 2 of 2"),
        ("1of2 1of2 --max-fail 9", "lack shard 2 of 2"),
        ("gfx9-1of2 2of2", "lack shard 2 of 2 (3 tests on gfx900"),
        ("1of2 2of3 --baseline b", "mix the shard counts 2 and 3"),
        ("gfx9 --baseline b", "lack gfx1010, which the baseline has"),
        ("in-a --baseline b", "lack b/x.s, which the baseline has"),
    ] {
        assert_run(&sandbox, &format!("report {args}"), 1, words);
        assert_run(&sandbox, &format!("report {args} --allow-partial"), 0, "");
    }
}

#[test]
fn a_known_unsupported_test_is_not_counted() {
    let unsupported = "// REQUIRES: nothing\n// RUN: true\n";
    let sandbox = Sandbox::with(&[("t/a.s", TEST), ("t/b.s", unsupported)]);
    assert_run(&sandbox, "t --write-baseline b", 0, "Gate passed");
    assert_run(&sandbox, "t --baseline b --max-unsupported 0", 0, "besides 1 that the baseline");
    sandbox.write("t/c.s", unsupported);
    assert_run(&sandbox, "t --baseline b --max-unsupported 0", 1, "1 test unsupported");
}

#[test]
fn a_run_that_is_cut_short_fails_every_gate() {
    let sandbox = two_folders();
    for gate in ["-q", "--max-unsupported 0", "--max-fail 9", "--baseline b", "--write-baseline b"]
    {
        assert_run(&sandbox, &format!("t --max-time 0 -o r {gate}"), 1, "the run must finish");
        assert_run(&sandbox, &format!("report r --allow-partial {gate}"), 1, "the run must finish");
    }
}

#[test]
fn an_allowance_loosens_only_its_gpu() {
    let project = Project::new(TEST, WRONG_FIRST);
    project.assert(WRONG_FIRST, "--max-fail gfx900=1", 1, "no test may fail outside gfx900");
    let both = "--max-fail gfx900=1 --max-fail gfx1010=1";
    project.assert(WRONG_FIRST, both, 0, "Gate passed");
    for test in ["// RUN: false\n", "s_nop 0\n"] {
        project.0.write("t/b.s", test);
        project.assert(WRONG_FIRST, both, 1, "outside gfx1010, gfx900: 1 test failed");
    }
}

#[test]
fn junit_agrees_with_the_gate() {
    let project = Project::new(TEST, WRONG_FIRST);
    let junit = |fault, code| {
        project.assert(fault, "--baseline b --xunit-xml-output x", code, "");
        project.0.read("x")
    };
    let known = junit(WRONG_FIRST, 0);
    assert_contains(&known, r#"failures="0" skipped="1""#);
    assert_contains(&known, r#"<skipped message="known failure: 2 mismatches"/>"#);
    assert_contains(&junit(WRONG_SECOND, 1), r#"failures="1" skipped="0""#);
    project.0.write("t/a.s", without_line(TEST, "CHECK: s_nop 1"));
    assert_contains(&junit(WRONG_FIRST, 1), r#"message="Worse than the baseline">t/a.s: 1 check"#);
    std::fs::rename(project.0.path("t/a.s"), project.0.path("t/b.s")).unwrap();
    assert_contains(&junit(RIGHT, 1), "a.s: vanished");
}

#[test]
fn every_output_names_the_assembler_and_the_release() {
    let project = Project::new(TEST, RIGHT);
    let flags = "-q --xunit-xml-output x --markdown m -o j";
    let tool = project.0.path("tool").canonicalize().unwrap().display().to_string();
    for (call, assembler) in [("t", "built-in"), ("t --tool llvm-mc=./tool", &tool)] {
        let run = assert_run(&project.0, &format!("{call} {flags}"), 0, "");
        let merged = assert_run(&project.0, "report j -q", 0, "");
        for text in [run.stdout, merged.stdout, project.0.read("x"), project.0.read("m")] {
            assert_contains(&text.replace("/./", "/"), assembler);
            assert_contains(&text, "LLVM 22");
            assert_eq!(text.contains("built-in"), assembler == "built-in", "{text}");
        }
    }
    project.0.write("t/a.s", "// RUN: true\n");
    assert_run(&project.0, "t -q", 0, "Assembler: none ran");
}

#[test]
fn comments_stay_with_their_tests() {
    let project = Project::new(TEST, WRONG_FIRST);
    let commented = (project.0.read("b"))
        .replace("amdlit baseline 2\n", "# Ours.\namdlit baseline 2\n")
        .replace("FAIL a.s", "# Bug 12.\nFAIL a.s")
        .replace("  gfx900 encoding", "  # Reported.\n  gfx900 encoding");
    project.0.write("b", &commented);
    project.assert(WRONG_FIRST, "--write-baseline b", 0, "");
    assert_eq!(project.0.read("b"), commented);

    project.0.write("t/0.test", "RUN: true");
    project.assert(RIGHT, "--write-baseline b", 0, "");
    assert_contains(&project.0.read("b"), "\n# Bug 12.\nPASS a.s");
    assert_contains(&project.0.read("b"), "\n  # Reported.\nend\n");
}

#[test]
fn a_baseline_holds_no_path_of_the_machine() {
    let project = Project::new(&format!("{TEST}.include \"missing\"\n"), RIGHT);
    let fault = "> /dev/null 2>&1; echo \"$4:4:1: error: cannot open $4:9\" >&2; exit 1";
    project.assert(fault, "--write-baseline b", 0, "");
    assert_contains(&project.0.read("b"), "cannot open …/a.s\n");
}
