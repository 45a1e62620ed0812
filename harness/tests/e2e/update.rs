//! Expected bytes and messages are those of llvm-mc 22.

use crate::support::{BINARY, Sandbox, assert_contains};

const RUNS: &str = "\
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX8 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | FileCheck --check-prefixes=ALL,GFX11 %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx803 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR --implicit-check-not=error: %s
";

const BODY: &str = "
// A comment, kept as it is.
s_nop 0
// ALL: s_nop 0                                 ; encoding: [0x00,0x00,0x80,0xbf]

s_endpgm
// GFX8: s_endpgm                                ; encoding: [0x00,0x00,0x81,0xbf]
// GFX11: s_endpgm                                ; encoding: [0x00,0x00,0xb0,0xbf]

s_code_end
// GFX11: s_code_end                              ; encoding: [0x00,0x00,0x9f,0xbf]
// ERR: :[[@LINE-2]]:1: error: instruction not supported on this GPU
";

pub fn without(text: &str, unwanted: &[&str]) -> String {
    let lines = text.split_inclusive('\n');
    lines.filter(|line| !unwanted.iter().any(|part| line.contains(part))).collect()
}

fn stripped() -> String {
    RUNS.to_owned() + &without(BODY, &["encoding", "error"])
}

/// Updates a test, which must then pass and be up to date.
#[track_caller]
fn updated(test: &str) -> String {
    updated_as("a.s", test)
}

#[track_caller]
pub fn updated_as(name: &str, test: &str) -> String {
    let sandbox = Sandbox::with(&[(name, test)]);
    let run = sandbox.run(&["update", name]);
    assert_eq!(run.code, 0, "{run:#?}");
    assert_eq!(sandbox.verdicts(&[name]), "PASS");
    assert_eq!(sandbox.run(&["update", "--check", name]).code, 0);
    sandbox.read(name)
}

#[test]
fn checks_are_written_under_the_fewest_prefixes() {
    assert_eq!(updated(&stripped()), RUNS.to_owned() + BODY);
}

#[test]
fn a_file_stays_as_it_was_saved() {
    let save = |text: &str| {
        format!("\u{feff}{}", text.trim_end().replace("kept", "képt\t").replace('\n', "\r\n"))
    };
    assert_eq!(updated(&save(&stripped())), save(&(RUNS.to_owned() + BODY)));
}

#[test]
fn only_what_is_wrong_or_missing_changes() {
    let good = RUNS.to_owned()
        + &BODY
            .replace("s_nop 0                                 ; encoding: [0x00,", "{{s_nop.*}}");
    for bad in [
        good.replace("0xb0", "0xb1"),
        good.replace("not supported", "unknown"),
        good.replace("@LINE-2", "@LINE-7"),
        without(&good, &["GFX8: s_endpgm"]).replace("GFX11: s_endpgm", "ALL: s_endpgm"),
        without(&good, &[": s_endpgm"]),
        good.replace("\ns_endpgm", "// ALL: s_gone ; encoding: [0x00]\n\ns_endpgm"),
    ] {
        assert_eq!(updated(&bad), good);
    }
}

#[test]
fn line_offsets_follow_their_statements() {
    let test = RUNS.to_owned()
        + &BODY.replace("// ERR: :[[@LINE-2]]", "// GFX11: s_gone\n// ERR: :[[@LINE-3]]");
    assert_eq!(updated(&test), RUNS.to_owned() + BODY);
}

#[test]
fn disassembly_gets_listings_and_warnings() {
    let test = "\
# RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -disassemble %s | FileCheck %s
# RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -disassemble -filetype=null < %s 2>&1 | FileCheck --check-prefixes=BAD,SPARE %s
0xff,0xff,0xff,0xff
# BAD: :[[@LINE-1]]:1: warning: invalid instruction encoding
0x01,0x00,0x80,0xbf
# CHECK: s_nop 1

# No statement needs these prefixes, but FileCheck demands a check for each.
# SPARE: {{.*}}
";
    let bare = without(test, &["BAD:", "CHECK:", "SPARE:", "No statement"]).replace("\n\n", "\n");
    assert_eq!(updated(&bare), test);
}

#[test]
fn dry_runs_and_drift_checks_write_nothing() {
    let test = RUNS.to_owned() + &BODY.replace("0xb0", "0xb1");
    let sandbox = Sandbox::with(&[("a.s", &test)]);
    let dry = sandbox.run(&["update", "--dry-run", "a.s"]);
    assert_eq!(dry.code, 0);
    assert_contains(&dry.stdout, "0xb1,0xbf]\n+// GFX11: s_endpgm");
    assert_eq!(sandbox.run(&["update", "--check", "a.s"]).code, 1);
    assert_eq!(sandbox.read("a.s"), test);
}

#[test]
fn what_cannot_be_made_to_pass_is_left_untouched() {
    let run = |gpu| {
        format!("// RUN: llvm-mc -triple=amdgcn -mcpu={gpu} -show-encoding %s | FileCheck %s\n")
    };
    for (test, reason) in [
        (run("gfx9999") + "s_nop 0\n// CHECK: s_gone\n", "does not know the GPU of RUN line 1"),
        (run("gfx803") + "s_code_end\n", "RUN line 1: llvm-mc exited with status 1"),
        (
            run("gfx803") + &run("gfx1100") + "s_endpgm\n// CHECK: s_gone\n",
            "needs a prefix of its own",
        ),
        (run("gfx803") + ".byte 1\n// CHECK: .byte 2\n", "the check at line 3 does not hold"),
        (
            run("gfx803")
                + "s_nop 0\n// CHECK: s_gone\ns_nop 1\n// CHECK-NOT: s_nop 2\n.byte 1\n// CHECK-NOT: .byte\n",
            "would still fail",
        ),
        (run("gfx803") + ".byte 1\n", "gives no instruction or diagnostic"),
    ] {
        let sandbox = Sandbox::with(&[("a.s", &test)]);
        let run = sandbox.run(&["update", "a.s"]);
        assert_contains(&run.stdout, reason);
        assert_eq!((run.code, sandbox.read("a.s")), (1, test));
    }
}

#[test]
fn an_outside_assembler_starts_once_for_each_run_line() {
    let sandbox = Sandbox::with(&[("a.s", &stripped())]);
    let log = sandbox.path("log");
    sandbox.write_program("mc", &format!("echo >> '{}'\nexec '{BINARY}' mc \"$@\"", log.display()));
    assert_eq!(sandbox.run(&["update", "--tool", "llvm-mc=./mc", "a.s"]).code, 0);
    assert_eq!(sandbox.read("a.s"), RUNS.to_owned() + BODY);
    assert_eq!(sandbox.read("log").len(), 3);
}

const GFX900: &str = "llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s";
const NOP: &str = "s_nop 1                                 ; encoding: [0x01,0x00,0x80,0xbf]";

#[test]
fn a_passing_test_keeps_its_authors_choice_of_checks() {
    let whole = RUNS.to_owned() + BODY;
    for partial in [
        without(&whole, &["GFX11: s_endpgm"]),
        whole.replace("\ns_endpgm\n", "\ns_nop 5\n// FIXME: wrong bytes\n\ns_endpgm\n"),
        whole.replace("\ns_endpgm\n", "\ns_branch end\ns_nop 5\nend:\n\ns_endpgm\n"),
    ] {
        assert_eq!(updated(&partial), partial);
    }
    let sandbox = Sandbox::with(&[("a.s", &without(&whole, &["GFX11: s_endpgm"]))]);
    assert_eq!(sandbox.run(&["update", "--all", "a.s"]).code, 0);
    assert_eq!(sandbox.read("a.s"), whole);
}

#[test]
fn errors_and_a_listing_in_one_stream_are_both_checked() {
    let run = format!("// RUN: not {GFX900} 2>&1 | FileCheck %s\n\n");
    let error = "// CHECK: :[[@LINE+3]]:15: error: invalid operand for instruction\n";
    let test = format!("{run}{error}s_nop 1\n// CHECK: {NOP}\ns_mov_b32 s0, v1\n");
    let in_the_order_of_the_test =
        without(&test, &["error"]) + &error.replace("@LINE+3", "@LINE-1");
    for start in [without(&test, &["CHECK:"]), without(&test, &["error"]), in_the_order_of_the_test]
    {
        assert_eq!(updated(&start), test);
    }
}

#[test]
fn a_line_with_an_accent_has_no_caret_and_is_no_instruction() {
    let run = format!("// RUN: not {GFX900} 2>&1 | FileCheck %s\n");
    let error = "// CHECK: :[[@LINE-1]]:1: error: invalid instruction\n";
    let test = format!("{run}s_foo // café\n{error}s_nop 1\n// CHECK: {NOP}\n");
    assert_eq!(updated(&without(&test, &["CHECK:"])), test);
}

#[test]
fn run_lines_that_share_all_their_prefixes_are_named() {
    let run = format!("// RUN: {GFX900} | FileCheck %s\n");
    let test = run.clone() + &run.replace("900", "1100") + "s_endpgm\n";
    let run = Sandbox::with(&[("a.s", &test)]).run(&["update", "a.s"]);
    assert_contains(&run.stdout, "RUN line 1 shares all its prefixes with RUN line 2");
}

#[test]
fn no_check_is_written_that_llvm_would_fail() {
    for run in [format!("not {GFX900} 2>&1"), GFX900.into()] {
        for note in
            ["", "// NOTE: Assertions have been autogenerated by update_mc_test_checks.py\n"]
        {
            let test = format!("{note}// RUN: {run} | FileCheck %s\ns_nop 0x12345\n");
            let sandbox = Sandbox::with(&[("a.s", &test)]);
            let run = sandbox.run(&["update", "a.s"]);
            assert_contains(&run.stdout, "left untouched: amdlit departs from LLVM at line");
            assert_contains(&run.stdout, "value-loses-bits");
            assert_eq!((run.code, sandbox.read("a.s")), (1, test));
        }
    }
}

#[test]
fn an_offset_that_llvm_cuts_short_is_left_to_llvm() {
    let test = format!(
        "// RUN: not {GFX900} 2>&1 | FileCheck %s\nbuffer_load_dword v1, off, s[4:7], s1 offset:4096\ns_foo\n"
    );
    let sandbox = Sandbox::with(&[("a.s", &test)]);
    let run = sandbox.run(&["update", "a.s"]);
    assert_contains(&run.stdout, "left untouched: amdlit departs from LLVM at line 2");
    assert_eq!((run.code, sandbox.read("a.s")), (1, test));
}

#[test]
fn the_report_names_the_assembler() {
    let sandbox = Sandbox::with(&[("a.s", &stripped())]);
    sandbox.write_program("my-mc", &format!("exec '{BINARY}' mc \"$@\""));
    let report = |option| sandbox.run(&["update", "--dry-run", option, "a.s"]).stdout;
    assert_contains(&report("--llvm=23"), "Assembler: built-in, as LLVM 23\n");
    assert_contains(report("--tool=llvm-mc=./my-mc").lines().next().unwrap(), "/my-mc");
}
