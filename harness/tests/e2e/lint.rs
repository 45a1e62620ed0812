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
        ("// GFX8: s_nop 0", "dead-prefix add GFX8 to"),
        ("// GFX9-SDAG: s_nop 0", "dead-prefix add GFX9-SDAG to"),
        ("// GFX9-NOOPT: s_nop 0", "dead-prefix add GFX9-NOOPT to"),
        ("// GFX9-TEXT: s_nop 0", "dead-prefix add GFX9-TEXT to"),
        ("// GFX9-NO: s_nop 0", "dead-prefix give the checks another prefix"),
        ("// CHECK-NEXT-COUNT-3: s_nop 0", "misspelled write a check with one suffix"),
        ("// XFAIL *", "missing-colon write 'XFAIL:'"),
        ("// xfail: *", "wrong-case write 'XFAIL:'"),
        ("// REQUIRE: asserts", "misspelled write 'REQUIRES:'"),
        ("// UNSUPORTED: big-endian, !x", "misspelled write 'UNSUPPORTED:'"),
        ("// ALLOW-RETRIES: 2", "misspelled write 'ALLOW_RETRIES:'"),
        ("// DEFINE %{gpu} = gfx900", "missing-colon write 'DEFINE:'"),
        ("s_mov_b32 s0, v1 // CHECK: error: anything", "self-match"),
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
// Unsupported: operands
// REQUIRES a newer GPU
s_nop 1 // CHECK: :[[@LINE]]:1: error: not its own text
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

#[test]
fn bytes_that_decode_to_nothing_are_found_unless_the_warning_is_read() {
    let run = "# RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -disassemble";
    let test = format!(
        "{run} < %s | FileCheck %s\n0x00,0x00,0x80,0xbf\n# CHECK: s_nop\n0xff,0xff,0xff,0xff\n"
    );
    assert_contains(&findings(&test)[0], "[4] unchecked-warnings");
    let clause = format!(
        "{run} < %s | FileCheck %s\n{} < %s | FileCheck %s\n0x00,0x00,0x80,0xbf\n# CHECK: s_nop\n\
         0x00,0x00,0xa1,0xbf\n",
        run.replace("gfx900", "gfx1010")
    );
    assert_contains(&findings(&clause)[0], "[1] unchecked-warnings");
    let reader =
        format!("{run} %s 2>&1 | FileCheck --check-prefix=W %s\n# W: :4:1: warning: invalid\n");
    assert_eq!(findings(&(test + &reader)), [""; 0]);
}

#[test]
fn fix_applies_only_what_is_certain_and_keeps_the_test_passing() {
    let body = |[first, second]: [&str; 2]| {
        format!(
            "{RUN}s_nop 0 ; CHEKC is not meant\r\n// {first} s_nop 0\r\n// GFX9-NXET: s_nop 7\n\
             s_nop 1\n// {second} s_nop 1\n// XFAIL *\n// RNU: touch %S/ran\n// CHECK-SDAG: s_nop 1\n\
             .include \"more.inc\"\n// GFX9: s_endpgm\ns_nop 2\n// CHECK: s_nop 2"
        )
        .replace(" %s |", " -I %S %s |")
    };
    let failing = format!("{RUN}s_nop 0\n// GFX9: s_nop 0\n// CHECK:\u{a0}{{{{.*}}}}\n");
    let sandbox = Sandbox::with(&[
        ("t/a.s", &body(["CHEKC:", "gfx9:"])),
        ("t/more.inc", "s_endpgm\n"),
        ("t/failing.s", &failing),
    ]);
    let run = sandbox.run(&["lint", "--fix", "t"]);
    assert_eq!(sandbox.read("t/a.s"), body(["CHECK:", "GFX9:"]));
    assert_eq!(sandbox.read("t/failing.s"), failing);
    assert!(run.code == 1 && !sandbox.path("t/ran").exists());
    assert_contains(&run.stdout, "t/a.s:3: fixed: 'CHEKC:' is not a directive");
    assert_contains(&run.stdout, "t/a.s:4: 'GFX9-NXET:' is not a directive");
}
