//! A report names the true cause. Expected bytes and messages are those of llvm-mc 22.

use serde_json::Value;

use crate::support::{BINARY, Run, Sandbox, assert_contains};

pub const LISTING: &str = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck %s
s_nop 1
// CHECK: s_nop 1 ; encoding: [0x01,0x00,0x80,0xbf]
s_nop 2
// CHECK: encoding: [0x02,0x00,0x80,0xbf]
s_nop 3
// CHECK: s_nop 3 ; encoding: [0x03,0x00,0x80,0xbf]
";

pub const ERRORS: &str = "\
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 %s 2>&1 | FileCheck %s
s_mov_b32 s0, v1
// CHECK: :[[@LINE-1]]:15: error: invalid operand for instruction
s_mov_b32 s0, v2
// CHECK: :[[@LINE-1]]:15: error: invalid operand for instruction
s_mov_b32 s0, v3
// CHECK: :[[@LINE-1]]:15: error: invalid operand for instruction
";

const TRACEBACK: &str = r#"printf 'Traceback (most recent call last):\n  File "mc.py", line 3\n    f()\nKeyError: 7\n' >&2; exit 1"#;

/// Runs one test, with a shell script in place of llvm-mc if there is one.
pub fn report(test: &str, tool: Option<&str>) -> String {
    let sandbox = Sandbox::with(&[("t.s", test)]);
    let mut args = vec!["t.s"];
    if let Some(script) = tool {
        sandbox.write_program("mc", script);
        args.push("--tool=llvm-mc=./mc");
    }
    let run = sandbox.run(&args);
    assert_eq!(run.code, 1, "{run:#?}");
    run.stdout
}

/// The titles of the causes that a report has examples of.
pub fn titles(report: &str) -> Vec<&str> {
    let numbered = report.lines().filter_map(|line| line.split_once(". "));
    numbered.filter(|(number, _)| number.parse::<u32>().is_ok()).map(|(_, title)| title).collect()
}

#[test]
fn a_slip_in_the_run_line_is_the_one_cause() {
    for (test, title) in [
        (LISTING.replace("gfx900", "gfx9000") + "v_add_f32 v1, v2, v3\n// CHECK: [0x02,0x07,0x02,0x02]\n", "unknown GPU: there is no processor called gfx9000"),
        (
            LISTING.replace(" -show-encoding", ""),
            "prints no encoding: the RUN line lacks -show-encoding",
        ),
        (
            LISTING.replace("-show-encoding", "-filetype=obj"),
            "llvm-mc gives FileCheck an object file, not text",
        ),
        (
            ERRORS.replace(" 2>&1", "").replace("| FileCheck", "| FileCheck --allow-empty"),
            "FileCheck does not get the diagnostics: the RUN line lacks 2>&1",
        ),
        (
            "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -mattr=+wavefrontsize46 %s\nv_cmp_eq_u32 vcc, v0, v1\n".into(),
            "llvm-mc ignores the unknown feature +wavefrontsize46",
        ),
    ] {
        assert_eq!(titles(&report(&test, None)), [title]);
    }
}

#[test]
fn an_unknown_gpu_is_only_a_remark_in_a_test_without_instructions() {
    let test = "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx800 %s | FileCheck %s\n\
                .byte 1\n// CHECK: .byte 2\n";
    let report = report(test, None);
    assert_eq!(titles(&report), [".byte: prints another value for `N`"]);
    assert_contains(&report, "note: llvm-mc does not know the processor gfx800");
}

#[test]
fn a_tool_that_gives_up_is_quoted() {
    let first_error = format!("'{BINARY}' mc \"$@\" 2>&1 | grep -m1 error: >&2; exit 1");
    for (tool, title, quote) in [
        (TRACEBACK, "llvm-mc exited with status 1: KeyError: 7", "|   File \"mc.py\", line 3"),
        (&first_error, "llvm-mc stops at its first error", "t.s:2:15: error: invalid operand"),
        (
            "echo 'line 2: bad operand' >&2; exit 3",
            "llvm-mc exited with status 3: line 2: bad operand",
            "| line 2: bad operand",
        ),
    ] {
        let report = report(ERRORS, Some(tool));
        assert_eq!(titles(&report), [title]);
        assert_contains(&report, quote);
    }
}

#[test]
fn a_statement_that_is_accepted_among_errors_is_still_called_so() {
    let report = report(&ERRORS.replace("v2", "s2").replace("v3", "s3"), None);
    let title = "accepts what should fail with \"invalid operand for instruction\"";
    assert_eq!(titles(&report), [title]);
}

#[test]
fn wrong_bytes_before_a_crash_are_reported_too() {
    let tool = format!("echo '  s_nop 1 ; encoding: [0x09,0x00,0x80,0xbf]'; {TRACEBACK}");
    assert_eq!(
        titles(&report(LISTING, Some(&tool))),
        ["llvm-mc exited with status 1: KeyError: 7", "SOPP: wrong simm16"]
    );
}

#[test]
fn a_disassembler_that_skips_a_word_is_followed_by_its_bytes() {
    const RUN: &str =
        "# RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -disassemble -show-encoding %s | FileCheck %s";
    const LINES: [(&str, &str); 4] = [
        ("s_nop 1", "0x01,0x00,0x80,0xbf"),
        ("v_fma_f32 v5, v1, v2, v3", "0x05,0x00,0xcb,0xd1,0x01,0x05,0x0e,0x04"),
        ("s_nop 2", "0x02,0x00,0x80,0xbf"),
        ("s_nop 3", "0x03,0x00,0x80,0xbf"),
    ];
    let listing = |(text, bytes): (&str, &str)| format!("{text} ; encoding: [{bytes}]");
    let beside = LINES.map(|line| format!("{}\n# CHECK: {}\n", line.1, listing(line))).concat();
    let apart = LINES.map(|line| format!("{}\n\n", line.1)).concat()
        + &LINES.map(|line| format!("# CHECK: {}\n", listing(line))).concat();
    let rest = ("v_sub_f32_e32 v7, v1, v2", "0x01,0x05,0x0e,0x04");
    let printed = [LINES[0], rest, LINES[2], LINES[3]].map(listing).join("\n");
    for test in [beside, apart] {
        for warning in ["", "warning: cannot decode"] {
            let tool = format!("echo '{printed}'; echo '{warning}' >&2");
            let report = report(&format!("{RUN}\n{test}"), Some(&tool));
            assert_eq!(titles(&report), ["cannot decode VOP3, and skips it"]);
            assert_contains(&report, "1 test, 1 mismatch");
        }
    }
}

#[test]
fn a_diagnostic_is_wrong_in_the_part_that_differs() {
    let run = ERRORS.lines().next().unwrap();
    for (statement, check, title) in [
        (
            "s_mov_b32 s0, v1",
            "1: error: invalid operand",
            "\"invalid operand for instruction\" points at another column",
        ),
        (
            "s_mov_b32 s0, s102",
            "15: error: s103 register not available on this GPU",
            "says \"register not available on this GPU\" with other names or suggestions",
        ),
        ("s_nop 0", "1: warning: too slow", "omits the warning \"too slow\""),
    ] {
        let test = format!("{run}\n{statement}\n// CHECK: :[[@LINE-1]]:{check}\ns_foo\n");
        assert_eq!(titles(&report(&test, None)), [title]);
    }
}

#[test]
fn one_fault_among_directives_makes_one_mismatch() {
    let kernel = |field: &str| {
        format!(
            "// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 %s | FileCheck %s\n\
             .amdhsa_kernel k\n{field}.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n\
             .end_amdhsa_kernel\n\n\
             // CHECK: .amdhsa_next_free_vgpr 1\n// CHECK-NEXT: .amdhsa_novel 1\n\
             // CHECK-NEXT: .amdhsa_next_free_sgpr 1\n"
        )
    };
    for (field, title) in [
        ("", "a CHECK-NEXT does not match the output of llvm-mc"),
        (".amdhsa_novel 1\n", "refuses .amdhsa_novel: \"unknown .amdhsa_kernel directive\""),
    ] {
        let report = report(&kernel(field), None);
        assert_eq!(titles(&report), [title]);
        assert_contains(&report, "1 test, 1 mismatch");
    }
}

#[test]
fn a_check_without_a_statement_names_its_kind_its_tool_and_the_nearest_line() {
    const PRINT: &str = r"printf 'first\nSection size 12\nlast\n'";
    for (run, checks, title) in [
        (
            format!("{PRINT} | sed s/a/a/ | FileCheck %s"),
            "CHECK: Sectoin sise 16",
            "a CHECK does not match the output of printf",
        ),
        (
            format!("{PRINT} > %t && FileCheck --input-file=%t %s"),
            "CHECK: first\n# CHECK-NEXT: Section size 16",
            "a CHECK-NEXT does not match the output of printf",
        ),
        (
            format!("{PRINT} | FileCheck %s"),
            "CHECK-NOT: size",
            "a CHECK-NOT matches the output of printf",
        ),
    ] {
        let report = report(&format!("# RUN: {run}\n# {checks}\n"), None);
        assert_eq!(titles(&report), [title]);
        assert_contains(&report, "+ Section size 12\n");
    }
}

#[test]
fn fields_have_the_names_that_the_instruction_gives_them() {
    for (statement, bytes, field) in [
        (
            "v_fma_f32 v5, v1, v2, v3",
            "0x05,0x08,0xcb,0xd1,0x01,0x05,0x0e,0x04",
            "op_sel: expected 0x1, got 0x0 (bits 14:11)",
        ),
        (
            "v_mad_u32_u24 v5, v1, v2, v3",
            "0x05,0x08,0xc3,0xd1,0x01,0x05,0x0e,0x04",
            "op_sel: expected 0x1, got 0x0 (bits 14:11)",
        ),
        (
            "v_add_f32_e64 v5, v1, v2",
            "0x05,0x00,0x01,0xd1,0x01,0x05,0x02,0x02",
            "unread src2: expected 0x80, got 0x0 (bits 58:50)",
        ),
        (
            "ds_read_b32 v5, v1",
            "0x10,0x00,0x6c,0xd8,0x01,0x00,0x00,0x05",
            "offset: expected 0x10, got 0x0 (bits 15:0)",
        ),
    ] {
        let run = LISTING.lines().next().unwrap();
        let test = format!("{run}\n{statement}\n// CHECK: encoding: [{bytes}]\n");
        assert_contains(&report(&test, None), field);
    }
}

#[test]
fn a_mismatch_that_comes_from_a_departure_says_so() {
    let test = LISTING.replace("s_nop 3\n", "s_nop 0x10003\n");
    let report = report(&test, None);
    assert_contains(titles(&report)[0], "departs from LLVM on purpose (value-loses-bits)");
}

/// Forty causes of spelling that each fail two tests, one wrong byte and one crash.
fn crowded() -> Sandbox {
    let sandbox = Sandbox::new();
    let run = LISTING.lines().next().unwrap();
    for index in 0..80 {
        let test = format!("{run}\ns_nop 1\n// CHECK: s_nop 1 word{}\n", index / 2);
        sandbox.write(format!("t/{index}.s"), test);
    }
    sandbox.write("t/bytes.s", LISTING.replace("0x03", "0x04"));
    sandbox.write("t/crash.s", "// RUN: sh -c 'kill -ABRT $$'\n");
    sandbox
}

#[test]
fn crashes_and_wrong_bytes_come_before_spelling() {
    let report = crowded().run(&["t"]).stdout;
    assert_eq!(titles(&report)[..2], ["sh was killed by signal 6", "SOPP: wrong simm16"]);
    assert_contains(&report, "--kind: encoding (1), text (80), crash (1).");
}

#[test]
fn kind_narrows_every_report_but_no_verdict() {
    let sandbox = crowded();
    let files = ["--html=h", "--markdown=m", "--xunit-xml-output=x", "-o=r.json"];
    let run = sandbox.run(&[&["t", "--kind=encoding,crash"], &files[..]].concat());
    assert_eq!(titles(&run.stdout).len(), 2);
    assert_contains(&run.stdout, "Failed: 82");
    for report in [run.stdout, sandbox.read("m"), sandbox.read("x")] {
        assert_contains(&report, "simm16");
        assert!(!report.contains("- s_nop 1 word"), "{report}");
    }
    let stored = sandbox.run(&["report", "r.json", "--kind=text", "-v"]);
    assert_eq!(stored.stdout.matches(": text on gfx900").count(), 80);
    assert!(!stored.stdout.contains("simm16"));
    let none = sandbox.run(&["report", "r.json", "--kind=diagnostic"]);
    assert_eq!(none.code, 1);
    assert_contains(&none.stdout, "No mismatch of kind diagnostic.");
}

#[test]
fn a_result_file_without_causes_gets_them_when_it_is_read() {
    let sandbox = Sandbox::with(&[("t.s", &LISTING.replace("0x03", "0x04"))]);
    let run = sandbox.run(&["t.s", "-q", "-o", "r.json"]);
    let mut stored: Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    let mismatch = stored["tests"][0]["runs"][0]["mismatches"][0].as_object_mut().unwrap();
    assert_eq!(mismatch.remove("cause").unwrap()["type"], "wrong-bytes");
    sandbox.write("r.json", stored.to_string());
    assert_eq!(sandbox.run(&["report", "r.json", "-q"]).stdout, run.stdout);
}

#[test]
fn a_green_run_has_one_line_for_its_gpus() {
    let sandbox = Sandbox::with(&[("a.s", LISTING), ("b.s", &LISTING.replace("900", "90a"))]);
    let report = sandbox.run(&["."]).stdout;
    assert_contains(&report, "No failure on 2 GPUs: gfx900, gfx90a\n");
    assert!(!report.contains("Mismatches"), "{report}");
    assert_contains(&sandbox.run(&[".", "-v"]).stdout, "Mismatches");
}

#[test]
fn control_characters_in_names_are_spelled_out() {
    let sandbox = Sandbox::with(&[("t/a\x1b[2J.s", LISTING)]);
    for args in [&["t", "--show-tests"][..], &["no\x1b[2J.s"], &["t", "--gpu", "\x1b[2J"]] {
        let Run { stdout, stderr, .. } = sandbox.run(args);
        assert!(!(stdout + &stderr).contains('\x1b'), "{args:?}");
    }
    assert_contains(&sandbox.run(&["t", "--show-tests"]).stdout, r"a\u{1b}[2J.s");
}

#[test]
fn colour_can_be_forced_from_the_environment() {
    let sandbox = Sandbox::with(&[("t.s", LISTING)]);
    let is_coloured = |variables: &[(&str, &str)]| {
        Run::of(sandbox.command(&["t.s"]).envs(variables.iter().copied())).stdout.contains('\x1b')
    };
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "0")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
