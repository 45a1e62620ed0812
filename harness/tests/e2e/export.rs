use crate::support::Sandbox;

const ASSEMBLY: &str = "\
// RUN: not llvm-mc -triple=amdgcn -mcpu=tonga -show-encoding %s | FileCheck --check-prefix=ALL %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=tonga -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -show-encoding %s | FileCheck --check-prefixes=ALL,NEW %s
s_nop 0x1
// ALL: s_nop 1 ; encoding: [0x01,0x00,0x80,0xbf]
  s_code_end
// ERR: :[[@LINE-1]]:3: error: instruction not supported
// NEW: encoding: [0x00,0x00,0x9f,0xbf]
two = 2
s_nop two
// ALL: s_nop 2 ; encoding: [0x02,0x00,0x80,0xbf]
s_nop 3
// ALL: s_nop 3 ; encoding: [0x03,{{.*}}]
";

/// The vectors, without what the instruction set adds to them.
fn export(name: &str, test: &str, options: &[&str]) -> Vec<String> {
    let run = Sandbox::with(&[(name, test)]).run(&[&["export", name], options].concat());
    assert_eq!(run.code, 0, "{run:#?}");
    let cut = |line: &str| format!("{}}}", line.split(r#","llvm":"#).next().unwrap());
    run.stdout.lines().map(cut).collect()
}

#[test]
fn each_statement_that_stands_alone_gives_a_vector_for_each_gpu() {
    let old = r#"{"version":1,"gpu":"gfx802","features":[],"direction":"assemble""#;
    let new =
        r#"{"version":1,"gpu":"gfx1100","features":["+wavefrontsize64"],"direction":"assemble""#;
    let nop = r#""text":"s_nop 0x1","bytes":[1,0,128,191],"printed":"s_nop 1","location":"a.s:4"}"#;
    let error =
        r#""diagnostic":{"severity":"error","message":"instruction not supported","column":1}"#;
    let expected = [
        format!("{new},{nop}"),
        format!("{old},{nop}"),
        format!(r#"{new},"text":"s_code_end","bytes":[0,0,159,191],"location":"a.s:6"}}"#),
        format!(r#"{old},"text":"s_code_end",{error},"location":"a.s:6"}}"#),
    ];
    assert_eq!(export("a.s", ASSEMBLY, &[]), expected);
    for gpu in ["gfx8*", "tonga"] {
        assert_eq!(export("a.s", ASSEMBLY, &["--gpu", gpu]), [&*expected[1], &expected[3]]);
    }
}

#[test]
fn values_come_from_the_checks_even_if_the_assembler_disagrees() {
    let test = "\
# RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -disassemble -show-encoding %s | FileCheck %s
# CHECK: s_future 7 ; encoding: [0x01,0x00,0x80,0xbf]
0x01 0x00 0x80 0xbf
";
    let expected = r#"{"version":1,"gpu":"gfx900","features":[],"direction":"disassemble","text":"s_future 7","bytes":[1,0,128,191],"location":"a.txt:3"}"#;
    assert_eq!(export("a.txt", test, &[]), [expected]);
}

#[test]
fn a_round_trip_also_gives_a_disassembly_and_each_vector_has_its_fields() {
    let mc = "llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding";
    let test = format!(
        "// RUN: {mc} %s | FileCheck %s
// RUN: {mc} %s | %extract-encodings | {mc} -disassemble | FileCheck %s
s_nop 0x1
// CHECK: s_nop 1 ; encoding: [0x01,0x00,0x80,0xbf]
"
    );
    let run = Sandbox::with(&[("a.s", &test)]).run(&["export", "a.s"]);
    let expected = r#"{"version":1,"gpu":"gfx900","features":[],"direction":"disassemble","text":"s_nop 1","bytes":[1,0,128,191],"location":"a.s:3","llvm":22,"family":"sopp","mnemonic":"s_nop","fields":{"encoding":383,"op":0,"simm16":1}}"#;
    assert_eq!(run.stdout.lines().skip(1).collect::<Vec<_>>(), [expected], "{run:#?}");
}

#[test]
fn an_export_that_finds_nothing_is_an_error_and_keeps_the_old_file() {
    let sandbox = Sandbox::with(&[("a.s", ASSEMBLY), ("v.jsonl", "{}\n")]);
    let run = sandbox.run(&["export", "a.s", "--gpu", "gfx90a", "-o", "v.jsonl"]);
    assert_eq!((run.code, &*sandbox.read("v.jsonl")), (2, "{}\n"), "{run:#?}");
    assert!(run.stderr.contains("no vector on gfx90a"), "{run:#?}");
}
