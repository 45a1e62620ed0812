use crate::support::{Sandbox, assert_contains};

const RUN: &str =
    "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 %s | FileCheck --check-prefixes=CHECK,GFX9 %s\n";

/// Each finding as `lines rule fix`.
fn findings(test: &str) -> Vec<String> {
    let run = Sandbox::with(&[("a.s", test)]).run(&["lint", "--json", "a.s"]);
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let findings = json["findings"].as_array().unwrap();
    assert_eq!(run.code, i32::from(!findings.is_empty()));
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let describe = |found: &serde_json::Value| {
        format!("{} {} {}", found["lines"], text(&found["rule"]), text(&found["fix"]))
    };
    findings.iter().map(describe).collect()
}

#[test]
fn each_way_of_doing_nothing_is_found() {
    for (line, expected) in [
        ("// GFX8: s_nop 0", "dead-prefix rename it to GFX9"),
        ("s_nop 1 ; VI-NEXT: text", "dead-prefix add VI to"),
        ("// GFX9 s_nop 0", "missing-colon write 'GFX9:'"),
        ("// CHECK-NEXT text", "missing-colon write 'CHECK-NEXT:'"),
        ("// CHECK : text", "missing-colon write 'CHECK:'"),
        ("// RUN llvm-mc %s", "missing-colon write 'RUN:'"),
        ("// RNU: llvm-mc %s", "misspelled write 'RUN:'"),
        ("// CHEKC-NOT: text", "misspelled write 'CHECK-NOT:'"),
        ("// GFX9-NXET: s_nop 0", "misspelled write 'GFX9-NEXT:'"),
        ("// GFX9-COUNT3: s_nop 0", "misspelled write 'GFX9-COUNT-3:'"),
        ("// gfx9: s_nop 0", "wrong-case write 'GFX9:'"),
        ("// CHECK-next: text", "wrong-case write 'CHECK-NEXT:'"),
        ("// Run: llvm-mc %s", "wrong-case write 'RUN:'"),
        ("// CHECK-NOT:\u{a0}error", "no-break-space"),
        ("// CHECK: :[[@LINE-2]]:1: error: text", "stray-line"),
        ("// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1l00 %s", "unknown-gpu write -mcpu=gfx1100"),
        ("// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 %s", "unchecked-errors"),
    ] {
        for line_end in ["\n", "\r\n"] {
            let found = findings(&format!("{RUN}s_nop 0\n{line}\n").replace('\n', line_end));
            assert!(
                matches!(&found[..], [one] if one.starts_with(&format!("[3] {expected}"))),
                "{line}: {found:?}"
            );
        }
    }
}

#[test]
fn prose_and_parked_checks_are_not_findings() {
    let quiet = "\
// REQUIRES: some-other-machine
// RUN: %if absent %{ FileCheck --check-prefix=BRANCH %s %}
// RUN: not llvm-mc -triple=amdgcn -mcpu=tahiti %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx600 %s 2>&1 | FileCheck %s
LABEL_1: s_nop 0
// CHECK: :[[@LINE-1]]:1: error: VI: s_nop 0
// BRANCH: s_nop 0
// Check that s_nop works. GFX8: s_nop 0
// GFX9 has no s_nop_b32
// GFX10: no longer supported.
// FIXME-GFX9: s_nop 0
// GFX9-TODO: s_nop 0
// COM: GFX8: s_nop 0
// VI: s_nop 0 NOLINT
// NOLINTNEXTLINE
// gfx9: s_nop 0
";
    assert_eq!(findings(&format!("{RUN}{quiet}")), [""; 0]);
}

#[test]
fn a_test_without_a_run_line_is_a_finding() {
    assert_eq!(findings("// RUN true %s\n"), ["[1] missing-colon write 'RUN:'"]);
    assert_contains(&findings("s_nop 0\n")[0], "unreadable");
}

#[test]
fn dead_lines_are_grouped_by_lint_and_counted_by_a_run() {
    let test =
        format!("{RUN}s_nop 0\n// CHECK: s_nop\n// GFX9-SAME: 0\n// OLD: s_nop 0\n// OLD: 1\n");
    let sandbox = Sandbox::with(&[("a.s", &test)]);
    let expected = "\
a.s:5: no RUN line enables the prefix OLD [dead-prefix]
  lines: 5, 6
  fix: add OLD to a RUN line's --check-prefixes, or delete the checks

1 finding on 2 lines of 1 test
";
    assert_eq!(sandbox.run(&["lint", "a.s"]).stdout, expected);
    let run = sandbox.run(&["a.s"]);
    assert_eq!(run.code, 0);
    assert_contains(&run.stdout, "2 check lines that no RUN line enables");
}
