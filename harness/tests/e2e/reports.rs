//! What a failed run says, in each format.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, assert_contains};

/// Two GPUs, a wrong byte for each, and a statement that only one of them refuses.
const WRONG: &str = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck --check-prefix=GFX9 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX10 %s

s_mov_b32 s1, s2
// GFX9: s_mov_b32 s1, s2 ; encoding: [0x03,0x00,0x81,0xbe]
// GFX10: s_mov_b32 s1, s2 ; encoding: [0x02,0x03,0x81,0xbe]

s_mov_b32 s1, s3
// GFX9: s_mov_b32 s1, s3 ; encoding: [0x03,0x00,0x81,0xbe]
// GFX10: s_mov_b32 s1, s3 ; encoding: [0x04,0x03,0x81,0xbe]

s_clause 1
// GFX10: s_clause 0x2
";

const MARKUP: &str = "</script><b>]]> ``` \x1b[2J & @all";

fn mismatches(test: &Value) -> Vec<Value> {
    let runs = test["runs"].as_array().unwrap().iter();
    let brief =
        |run: &Value, m: &Value| json!([run["gpu"], m["kind"], m["source_line"], m["check_line"]]);
    runs.flat_map(|run| run["mismatches"].as_array().unwrap().iter().map(move |m| brief(run, m)))
        .collect()
}

#[test]
fn every_gpu_has_all_its_mismatches() {
    let results = Sandbox::with(&[("t.s", WRONG)]).results(&["t.s"]);
    assert_eq!(
        mismatches(&results["t.s"]),
        [
            json!(["gfx900", "encoding", 4, 5]),
            json!(["gfx900", "unexpected-error", 12, null]),
            json!(["gfx1010", "encoding", 8, 10]),
            json!(["gfx1010", "text", 12, 13]),
        ]
    );
}

#[test]
fn a_file_saved_on_windows_has_the_same_mismatches() {
    let saved = format!("\u{feff}{}", WRONG.trim_end().replace('\n', " \r\n"));
    let results = Sandbox::with(&[("a.s", WRONG), ("b.s", &saved)]).results(&["a.s", "b.s"]);
    assert_eq!(results["a.s"]["runs"], results["b.s"]["runs"]);
}

#[test]
fn the_terminal_names_fields_and_a_command_that_reruns() {
    let sandbox = Sandbox::with(&[("my tests/t.s", WRONG)]);
    let run = sandbox.run(&["my tests"]);
    assert_eq!(run.code, 1);
    for part in [
        "1. SOP1: wrong src0\n   1 test, 2 mismatches on gfx900, gfx1010\n",
        "my tests/t.s:5: encoding on gfx900\n",
        "src0: expected s3, got s2 (bits 7:0)\n",
        "rerun: amdlit --gpu gfx900 'my tests/t.s'\n",
        "gfx1010       0       1      0           2\n",
        "  Failed: 1 (100.00%)\n",
    ] {
        assert_contains(&run.stdout, part);
    }
    assert!(!run.stdout.contains('\x1b'));
    assert_contains(&sandbox.run(&["my tests", "--color", "always"]).stdout, "\x1b[");
}

#[test]
fn the_default_report_is_bounded_and_the_same_for_any_workers() {
    let sandbox = Sandbox::new();
    for index in 0..200 {
        let test = format!("// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 %s\nunheard_{index}\n");
        sandbox.write(format!("t/{index}.s"), test);
    }
    let report = |args| sandbox.run(args).stdout;
    let short = report(&["t", "-q", "-j1"]);
    assert!(short.lines().count() < 200, "{short}");
    assert_contains(&short, "of 200 mismatches. For all of them, add -v");
    assert_eq!(short, report(&["t", "-q", "-j4"]));
    assert_eq!(report(&["t", "-v"]).matches(": unexpected-error on gfx900").count(), 200);
}

#[test]
fn a_crash_or_an_unknown_gpu_is_one_mismatch() {
    let sandbox = Sandbox::with(&[("t.s", WRONG)]);
    sandbox.write_program("crash", "echo 'out of registers' >&2; kill -ABRT $$");
    sandbox.write_program("old", "echo \"'gfx900' is not a recognized processor\" >&2");
    for (tool, kind, words) in [
        ("llvm-mc=./crash", "crash", "signal 6: out of registers"),
        ("llvm-mc=./old", "other", "does not know the processor gfx900"),
    ] {
        let args = ["t.s", "--gpu", "gfx900", "--tool", tool];
        assert_eq!(
            mismatches(&sandbox.results(&args)["t.s"]),
            [json!(["gfx900", kind, null, null])]
        );
        assert_contains(&sandbox.run(&args).stdout, words);
    }
}

#[test]
fn a_check_without_a_statement_gets_filechecks_words() {
    let test = "# RUN: echo hello | FileCheck %s\n# CHECK: goodbye\n";
    let run = Sandbox::with(&[("t.test", test)]).run(&["t.test"]);
    assert_contains(&run.stdout, "t.test:2: other\n");
    assert_contains(&run.stdout, "error: CHECK: expected string not found in input");
}

#[test]
fn a_tests_text_stays_text() {
    let test = format!("# RUN: echo hello | FileCheck %s\n# CHECK: {MARKUP}\n");
    let sandbox = Sandbox::with(&[("<i>&.test", &test)]);
    let run = sandbox.run(&[".", "--html", "h", "--xunit-xml-output", "x", "--markdown", "m"]);
    let [html, xml, markdown] = ["h", "x", "m"].map(|file| sandbox.read(file));
    for text in [&run.stdout, &html, &xml, &markdown] {
        assert!(!text.contains('\x1b'), "{text}");
    }
    for text in [&html, &xml] {
        assert!(!text.contains("<b>") && !text.contains("<i>"), "{text}");
    }
    assert_contains(&xml, r#"name="&lt;i&gt;&amp;.test""#);
    assert_contains(&xml, r#"tests="1" failures="1" skipped="0""#);
    assert_contains(&markdown, "````diff\n");
}

#[test]
fn merged_shards_report_as_one_run_does() {
    let pass = "# RUN: true\n";
    let sandbox = Sandbox::with(&[("t/a.s", WRONG), ("t/b.test", pass), ("t/c.s", WRONG)]);
    for shard in ["1", "2"] {
        sandbox.run(&["t", "--num-shards", "2", "--run-shard", shard, "-o", shard]);
    }
    for gpu in ["gfx900", "gfx1010"] {
        sandbox.run(&["t", "--gpu", gpu, "-o", gpu]);
    }
    let whole = sandbox.run(&["t", "-q"]);
    let merged = sandbox.run(&["report", "1", "2", "2", "-q"]);
    assert_eq!((merged.code, &merged.stdout), (1, &whole.stdout));
    let by_gpu = sandbox.run(&["report", "gfx900", "gfx1010", "-q"]);
    assert_contains(&by_gpu.stdout, "2 tests, 4 mismatches on gfx900, gfx1010");
    assert_eq!(sandbox.run(&["report", "1", "2", "--max-fail", "2"]).code, 0);
}

#[test]
fn merging_keeps_tests_that_share_a_name() {
    let sandbox = Sandbox::with(&[("a/t/x.test", "# RUN: true"), ("b/t/x.test", "# RUN: false")]);
    let whole = sandbox.run(&["a/t", "b/t", "-q", "-o", "r"]);
    assert_eq!(sandbox.run(&["report", "r", "r", "-q"]).stdout, whole.stdout);
}

#[test]
fn a_bad_result_file_is_refused() {
    for (text, words) in [
        ("{\"tests\": [", "r.json:1: not a result file"),
        ("{\"format_version\": 2}", "needs a newer amdlit"),
        ("{\"format_version\": 1}", "holds no tests"),
    ] {
        let run = Sandbox::with(&[("r.json", text)]).run(&["report", "r.json"]);
        assert_eq!(run.code, 2);
        assert_contains(&run.stderr, words);
    }
}

/// Every later release must read this.
#[test]
fn format_1_opens() {
    let stored = r#"{"format_version": 1, "elapsed": 1.0, "tests": [{"name": "s :: t.s", "path": "t.s",
        "code": "FAIL", "output": "", "elapsed": 1.0, "runs": [{"line": 1, "gpu": "gfx900", "code": "FAIL",
        "mismatches": [{"kind": "missing-error", "check_line": 3, "source_line": 2, "statement": "s_nop 0",
        "expected": "error: no", "actual": ""}]}]}]}"#;
    let run = Sandbox::with(&[("r.json", stored)]).run(&["report", "r.json"]);
    assert_contains(&run.stdout, "t.s:3: missing-error on gfx900");
}

#[test]
fn a_file_that_cannot_be_written_loses_no_other() {
    let sandbox = Sandbox::with(&[("t.s", WRONG)]);
    let Run { code, stdout, stderr } = sandbox.run(&["t.s", "-o", "no/such", "--markdown", "m"]);
    assert_eq!(code, 2);
    assert_contains(&stderr, "cannot write no/such");
    assert_contains(&stdout, "Failed: 1");
    assert_contains(&sandbox.read("m"), "1 failed");
}

#[test]
fn explain_takes_text_bytes_or_words() {
    let explain = |input| Sandbox::new().run(&["explain", "--gpu", "gfx900", input]);
    let table = explain("s_mov_b32 s1, s101").stdout;
    assert_contains(&table, "SOP1, 4 bytes: [0x65,0x00,0x81,0xbe]");
    assert_contains(&table, "01100101  s101\n");
    for input in [
        "0x65,0x00,0x81,0xbe",
        "[0x65 0x00 0x81 0xbe]",
        "65 00 81 be",
        "BE810065",
        "encoding: [0x65,0x00,0x81,0xbe]",
    ] {
        assert_eq!(explain(input).stdout, table, "{input}");
    }
    for (input, words) in [
        ("s_mov_b32 s1, v1", "column 15: invalid operand"),
        ("0xff,0x00,0x81,0xbe", "invalid instruction encoding"),
        ("", "no instruction"),
    ] {
        let run = explain(input);
        assert_eq!(run.code, 2);
        assert_contains(&run.stderr, words);
    }
}
