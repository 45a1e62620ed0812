use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains};

const ASSEMBLY: &str = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck %s
s_nop 0
// CHECK: encoding: [0x00,0x00,0x80,0xbf]
s_endpgm
// CHECK: s_endpgm
s_barrier
s_wakeup
// CHECK: s_wakeup ; encoding: [0x12,0x34,0x56,0x78]
";
const DISASSEMBLY: &str = "\
# RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 -disassemble %s | FileCheck %s
0x00,0x00,0x8a,0xbf
# CHECK: s_barrier
0x00,0x00,0x80,0xbf
# CHECK: s_nop
";

fn sandbox() -> Sandbox {
    Sandbox::with(&[("a.s", ASSEMBLY), ("b.txt", DISASSEMBLY)])
}

fn census(options: &[&str]) -> Value {
    let run = sandbox()
        .run(&[&["coverage", "--json", "--gpu=gfx700,gfx900,gfx906", "."], options].concat());
    assert_eq!(run.code, 0, "{run:#?}");
    serde_json::from_str(&run.stdout).unwrap()
}

fn lacks(census: &Value, mnemonic: &str) -> Value {
    let mut forms = census["forms"].as_array().unwrap().iter();
    let form = forms.find(|form| form["mnemonic"] == mnemonic).unwrap();
    json!([form["never_assembled"], form["never_disassembled"]])
}

#[test]
fn only_checks_that_hold_and_spell_out_the_result_count() {
    let census = census(&[]);
    let gfx900 = &census["gpus"][1]["families"]["sopp"];
    let checked =
        ["instructions", "assembled", "disassembled"].map(|part| &gfx900[part]["checked"]);
    assert_eq!(checked, [1, 1, 0]);
    assert_eq!(lacks(&census, "s_nop"), json!([["gfx700", "gfx906"], ["gfx900", "gfx906"]]));
    assert_eq!(lacks(&census, "s_barrier"), json!([["gfx700", "gfx900", "gfx906"], ["gfx900"]]));
}

#[test]
fn the_exact_flag_changes_nothing() {
    assert_eq!(census(&["--exact"]), census(&[]));
}

#[test]
fn text_and_page_name_what_is_missing() {
    let sandbox = sandbox();
    let run = sandbox.run(&[
        "coverage",
        "-v",
        "--gpu=gfx900",
        "--html=page.html",
        "--fail-under=50",
        ".",
    ]);
    assert_eq!(run.code, 1);
    assert_contains(&run.stdout, "  s_barrier: not checked on any GPU\n");
    assert_contains(&sandbox.read("page.html"), r#""form":"s_wakeup""#);
}
