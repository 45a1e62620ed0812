//! Gates on counts, and baselines.

use std::fs;

use crate::support::{Sandbox, assert_run};

const RUN_LINES: &str = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 %s | FileCheck --check-prefixes=ALL,GFX9 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 %s | FileCheck --check-prefixes=ALL,GFX10 %s
";

/// A test that passes on gfx900 if `gfx9` is 1, on gfx1010 if `gfx10` is, and only if `all` is 2.
fn test(gfx9: u8, gfx10: u8, all: u8) -> String {
    format!(
        "{RUN_LINES}s_nop 1\n// GFX9: s_nop {gfx9}\n// GFX10: s_nop {gfx10}\ns_nop 2\n// ALL: s_nop {all}\n"
    )
}

fn suite() -> Sandbox {
    Sandbox::with(&[
        ("t/good.s", &test(1, 1, 2)),
        ("t/sub/bad.s", &test(7, 1, 2)),
        ("t/sub/good.s", &test(1, 1, 2)),
        ("t/unsupported.s", "// REQUIRES: nothing\n// RUN: false\n"),
    ])
}

fn suite_with_baseline() -> Sandbox {
    let sandbox = suite();
    assert_eq!(sandbox.run(&["t", "--write-baseline", "b"]).code, 0);
    sandbox
}

#[test]
fn counts_decide() {
    let sandbox = suite();
    for (args, code, words) in [
        ("t --max-fail 1", 0, "Holds: --max-fail 1: 1 test failed\nGate passed\n"),
        ("t --max-fail 0", 1, "Gate failed: --max-fail 0: 1 test failed\n"),
        ("t --min-pass 2", 0, "Gate passed"),
        ("t --min-pass 3 --max-fail 1", 1, "Gate failed: --min-pass 3: 2 tests passed\n"),
        ("t --min-pass gfx1010=3 --max-fail gfx900=1", 0, "Gate passed"),
        ("t --max-fail gfx1010=1", 1, "no test may fail outside gfx1010: 1 test failed"),
        ("t --min-pass gfx1010=3", 1, "no test may fail outside gfx1010: 1 test failed"),
        (
            "t --min-pass gfx900=3 --min-pass gfx1010=3",
            1,
            "Gate failed: --min-pass gfx900=3: 2 tests passed on gfx900\n",
        ),
        ("t --max-fail gfx90=0", 1, "no test ran on gfx90"),
        (
            "t --max-fail 1 --max-unsupported 0",
            1,
            "Gate failed: --max-unsupported 0: 1 test unsupported\n",
        ),
        ("t --max-unsupported 1", 1, "Gate failed: no test may fail"),
        ("t --max-fail 5 --max-failures 1 -j1 --order lexical", 1, "the run must finish"),
        ("t --max-fail 0 --ignore-fail", 0, "Gate failed"),
        ("t --max-fail many", 2, "expected a count"),
    ] {
        assert_run(&sandbox, args, code, words);
    }
}

#[test]
fn a_baseline_is_sorted_text_without_places() {
    let baseline = suite_with_baseline().read("b");
    let starts = [
        "amdlit baseline 2",
        "PASS good.s",
        "  gfx1010 PASS: 1 RUN line, 2 checks",
        "  gfx900 PASS: 1 RUN line, 2 checks",
        "FAIL sub/bad.s",
        "  gfx1010 PASS: 1 RUN line, 2 checks",
        "  gfx900 FAIL: 1 RUN line, 2 checks",
        "  gfx900 command: FileCheck exited with status 1",
        "  gfx900 text: s_nop 1 => s_nop 1",
        "PASS sub/good.s",
        "  gfx1010 PASS: 1 RUN line, 2 checks",
        "  gfx900 PASS: 1 RUN line, 2 checks",
        "UNSUPPORTED unsupported.s",
        "end",
    ];
    assert_eq!(baseline.lines().count(), starts.len(), "{baseline}");
    assert!(
        baseline.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{baseline}"
    );
}

#[test]
fn moves_filters_and_shards_raise_no_alarm() {
    let sandbox = suite_with_baseline();
    sandbox.write("t/sub/bad.s", format!("// A new comment.\n\n{}", test(7, 1, 2)));
    sandbox.write("t/new/good.test", "# RUN: true\n");
    fs::rename(sandbox.path("t"), sandbox.path("elsewhere")).unwrap();
    sandbox.write("b", format!("\u{feff}{}", sandbox.read("b").trim_end().replace('\n', "\r\n")));
    for selection in [
        "elsewhere",
        "./elsewhere/sub/",
        "elsewhere/sub/good.s",
        "elsewhere/sub/bad.s elsewhere/good.s",
        "elsewhere/new",
        ".",
        "elsewhere --filter good",
        "elsewhere --gpu gfx1010",
        "elsewhere --num-shards 2 --run-shard 1",
    ] {
        let args = format!("{selection} --baseline b");
        assert_run(&sandbox, &args, 0, "0 regressions");
        assert_run(&sandbox, &args, 0, " 0 fixed");
    }
}

#[test]
fn each_kind_of_regression_fails() {
    for (path, text, words) in [
        ("t/good.s", Some(test(1, 7, 2)), "t/good.s:5: new failure (FAIL, was PASS)"),
        ("t/new.s", Some(test(1, 7, 2)), "new failure (FAIL, not in the baseline)"),
        ("t/sub/bad.s", Some(test(7, 7, 2)), "t/sub/bad.s:5: new mismatch: gfx1010 text"),
        ("t/sub/bad.s", Some(test(1, 1, 7)), "t/sub/bad.s:7: new mismatch: gfx900 text"),
        ("t/sub/bad.s", Some(test(7, 1, 2) + "s_nop 1\n// GFX9: s_nop 7\n"), "new mismatch"),
        ("t/good.s", Some(test(1, 1, 2) + "// UNSUPPORTED: true\n"), "became unsupported"),
        ("t/sub/good.s", None, "sub/good.s: vanished (was PASS)"),
    ] {
        let sandbox = suite_with_baseline();
        match text {
            Some(text) => sandbox.write(path, text),
            None => fs::remove_file(sandbox.path(path)).unwrap(),
        }
        assert_run(&sandbox, "t --baseline b -o r", 1, words);
        assert_run(&sandbox, "report r --baseline b", 1, words);
    }
}

#[test]
fn a_fix_is_listed() {
    let sandbox = suite_with_baseline();
    sandbox.write("t/sub/bad.s", test(1, 1, 2));
    assert_run(&sandbox, "t --baseline b", 0, "t/sub/bad.s: passes now");
}

#[test]
fn writing_from_part_of_a_suite_keeps_the_rest() {
    let sandbox = suite_with_baseline();
    let whole = sandbox.read("b");
    for selection in ["t/sub", "t/good.s", "t --filter good", "t --gpu gfx1010"] {
        assert_run(&sandbox, &format!("{selection} --write-baseline b"), 0, "Gate passed");
        assert_eq!(sandbox.read("b"), whole, "{selection}");
    }
    assert_run(&sandbox, "t/sub --write-baseline narrow", 0, "Gate passed");
    assert_run(&sandbox, "t --write-baseline narrow", 0, "Gate passed");
    assert_eq!(sandbox.read("narrow"), whole);
}

#[test]
fn a_missing_or_damaged_baseline_is_a_wrong_call() {
    let sandbox = suite_with_baseline();
    assert_run(&sandbox, "t --baseline none", 2, "cannot read none");
    sandbox.write("b", sandbox.read("b").replace("end\n", ""));
    assert_run(&sandbox, "t --baseline b", 2, "b:13: the baseline is cut short");
    sandbox.write("b", b"\xff\xfea\0m\0");
    assert_run(&sandbox, "t --baseline b", 2, "UTF-16");
}

#[test]
fn writing_a_baseline_destroys_nothing_that_it_cannot_read() {
    let sandbox = suite_with_baseline();
    let whole = sandbox.read("b");
    for old in [
        whole.replace("PASS", "<<<<<<< HEAD\nPASS"),
        whole.replace("baseline 2", "baseline 3"),
        test(1, 1, 1),
    ] {
        sandbox.write("b", &old);
        assert_run(&sandbox, "t/sub --write-baseline b", 2, "mend or delete it");
        assert_eq!(sandbox.read("b"), old);
    }
    sandbox.write("b", "");
    assert_run(&sandbox, "t --write-baseline b", 0, "accepts 1 known failure\nGate passed");
    assert_eq!(sandbox.read("b"), whole);
    assert_run(&sandbox, "t --write-baseline /dev/stdout", 0, &whole);
}
