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
