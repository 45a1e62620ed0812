//! `amdlit triage`.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains};

const RUN_LINES: &str = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 %s | FileCheck %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 %s | FileCheck %s
";

fn marked(body: &str) -> String {
    format!("{RUN_LINES}// Not there yet.\n// XFAIL: *\n{body}")
}

fn suite() -> Sandbox {
    Sandbox::with(&[
        ("t/a-stale.s", &marked("s_nop 1\n// CHECK: s_nop 1\n")),
        ("t/b-partial.s", &marked("s_clause 1\n// CHECK: s_clause\n")),
        ("t/c-failing.s", &marked("s_nop 1\n// CHECK: s_nop 2\n")),
        ("t/d-no-checks.s", &marked("s_nop 1\n")),
        ("t/e-no-program.s", "// RUN: llvm-mcc %s\n// XFAIL: *\n"),
        ("t/f-other-host.s", "// RUN: true\n// XFAIL: system-plan9\n"),
        ("t/g-unmarked.s", "// RUN: false\n"),
    ])
}

#[test]
fn each_marker_gets_its_class() {
    let run = suite().run(&["triage", "t", "--json"]);
    assert_eq!(run.code, 0, "{run:#?}");
    let found: Value = serde_json::from_str(&run.stdout).unwrap();
    let brief = |test: &Value| json!([test["class"], test["passing_gpus"], test["failing_gpus"]]);
    assert_eq!(
        found["tests"].as_array().unwrap().iter().map(brief).collect::<Vec<_>>(),
        [
            json!(["stale", ["gfx900", "gfx1010"], []]),
            json!(["partial", ["gfx1010"], ["gfx900"]]),
            json!(["failing", [], ["gfx900", "gfx1010"]]),
            json!(["broken", [], ["gfx900", "gfx1010"]]),
            json!(["broken", [], []]),
        ]
    );
}

#[test]
fn the_text_says_where_and_why() {
    let text = suite().run(&["triage", "t"]).stdout;
    assert_contains(
        &text,
        "t/b-partial.s:4: partial\n  comment Not there yet.\n  passes  gfx1010\n  fails   gfx900\n  \
         why     t/b-partial.s:6: refuses `s_clause`",
    );
    assert_contains(&text, "5 XFAIL tests: 1 stale, 1 partial, 2 broken, 1 failing\n");
}

#[test]
fn only_stale_markers_are_removed() {
    let sandbox = suite();
    let files =
        || ["t/a-stale.s", "t/b-partial.s", "t/f-other-host.s"].map(|path| sandbox.read(path));
    let mut expected = files();
    sandbox.run(&["triage", "t"]);
    assert_eq!(files(), expected);
    assert_contains(&sandbox.run(&["triage", "t", "--remove-stale"]).stdout, "stale, removed");
    expected[0] = expected[0].replace("// XFAIL: *\n", "");
    assert_eq!(files(), expected);
    assert_eq!(sandbox.verdicts(&["t/a-stale.s"]), "PASS");
}

fn classes(sandbox: &Sandbox, args: &[&str]) -> Value {
    let found: Value =
        serde_json::from_str(&sandbox.run(&[&["triage", "--json"], args].concat()).stdout).unwrap();
    let brief =
        |test: &Value| json!([test["class"], test["passing_targets"], test["failing_targets"]]);
    found["tests"].as_array().unwrap().iter().map(brief).collect()
}

#[test]
fn each_cause_shows_what_was_expected_and_what_came() {
    let text = suite().run(&["triage", "t/c-failing.s"]).stdout;
    assert_contains(&text, "          - s_nop 2\n          + s_nop 1\n");
}

#[test]
fn modes_of_one_gpu_and_lines_of_llc_can_be_partial() {
    let run = "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010";
    let modes = format!(
        "{run} %s\n{run} -mattr=+wavefrontsize64 %s\n// XFAIL: *\nv_cmp_eq_u32 vcc_lo, v0, v1\n"
    );
    let llc = "// RUN: llc -mtriple=amdgcn -mcpu=gfx900 %s\n// RUN: llc -mtriple=amdgcn -mcpu=gfx1100 %s\n// XFAIL: *\n";
    let sandbox = Sandbox::with(&[("t/a.s", &modes), ("t/b.s", llc)]);
    sandbox.write_program("llc", "[ $2 = -mcpu=gfx900 ]");
    assert_eq!(
        classes(&sandbox, &["t", "--tool=llc=./llc"]),
        json!([
            ["partial", ["gfx1010"], ["gfx1010 +wavefrontsize64"]],
            ["partial", ["gfx900"], ["gfx1100"]]
        ])
    );
}

#[test]
fn a_tool_that_aborts_is_crashing() {
    let sandbox = suite();
    sandbox.write_program("mine", "kill -ABRT $$");
    assert_eq!(classes(&sandbox, &["t/a-stale.s", "--tool=llvm-mc=./mine"])[0][0], "crashing");
}

#[test]
fn a_test_that_another_release_passes_says_so() {
    let test = "// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 %s 2>&1 | FileCheck %s\n// XFAIL: *\n\
                s_clause 1\n// CHECK: on this GPU (gfx900): s_clause\n";
    let text = Sandbox::with(&[("a.s", test)]).run(&["triage", "a.s"]).stdout;
    assert_contains(&text, "release it would pass with --llvm 23 or --llvm 24\n");
}

#[test]
fn a_shallow_clone_does_not_know_the_age() {
    let sandbox = suite();
    let script = "git init -q t && cd t && git add . && commit='git -c user.name=a -c user.email=a@b commit -q'
        $commit -m one && $commit --allow-empty -m two && git clone -q --depth 1 \"file://$PWD\" ../shallow";
    let mut shell = std::process::Command::new("sh");
    // Without git there is no age either, which is all that is left to check.
    let has_git =
        shell.args(["-c", script]).current_dir(sandbox.path("")).status().unwrap().success();
    let has_age = |path| sandbox.run(&["triage", path]).stdout.contains("marked 0 days ago");
    assert_eq!([has_age("t/a-stale.s"), has_age("shallow/a-stale.s")], [has_git, false]);
}
