use crate::support::{BINARY, Run, Sandbox, assert_contains};

/// A sandbox whose `./mc` runs `script`, in which `mc` is the built-in llvm-mc.
fn with_tool(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let prelude = format!("mc() {{ '{BINARY}' mc --llvm=23 \"$@\"; }}");
    sandbox.write_program("mc", &format!("{prelude}\n{script}"));
    sandbox
}

fn conform(sandbox: &Sandbox, options: &[&str]) -> Run {
    sandbox.run(&[&["conform", "--gpu=gfx900", "--tool=llvm-mc=./mc"], options].concat())
}

/// Runs a tool that answers each request, `$line`, as `script` does.
fn json_lines(script: &str, options: &[&str]) -> Run {
    let script = format!("while read -r line; do {script}; done");
    let start = ["conform", "--gpu=gfx900", "--direction=disassemble"];
    Sandbox::new().run(&[&start, options, &["--", "sh", "-c", &script]].concat())
}

#[track_caller]
fn assert_passes(run: &Run) {
    assert_eq!(run.code, 0, "{run:#?}");
    assert_contains(&run.stdout, " right, 0 wrong");
}

#[test]
fn the_built_in_assembler_agrees_with_itself_in_every_letter() {
    let sandbox = with_tool("mc \"$@\"");
    assert_passes(&conform(&sandbox, &["--exact", "--fuzz=0.2"]));
    let run = conform(&sandbox, &["--gpu=gfx700", "--family=sopk"]);
    assert_passes(&run);
    assert_contains(&run.stdout, " unsupported");
}

#[test]
fn text_wording_and_recovery_from_errors_are_the_tools_own_business() {
    for script in [
        "mc \"$@\" | sed 's/.*; encoding/encoding/'",
        "mc \"$@\" | sed 's/_e32 / /; s/_e64 / /'",
        "mc \"$@\" 2>/dev/null || { echo 'cannot do that' >&2; exit 3; }",
        "mc \"$@\" >$$.out 2>$$.err && cat $$.out || { head -n 1 $$.err >&2; exit 1; }",
    ] {
        let sandbox = with_tool(script);
        assert_passes(&conform(&sandbox, &["--family=vop2,vop3", "--match=^v_(add|mul)_f"]));
    }
    let sandbox = with_tool("mc \"$@\" | sed 's/_e32 / /'");
    let run = conform(&sandbox, &["--match=^v_add_f32_e32$", "--exact"]);
    assert_contains(&run.stdout, "VOP2: lists other text than LLVM");
}

#[test]
fn an_unread_source_may_be_zero_or_0x80() {
    let sandbox = Sandbox::new();
    sandbox.write_program("mc", &format!("exec '{BINARY}' mc --llvm=22 \"$@\""));
    let options = ["--gpu=gfx1030", "--match=^v_mov_b32_e64$"];
    assert_passes(&conform(&sandbox, &options));
    assert_eq!(conform(&sandbox, &[&options[..], &["--exact"]].concat()).code, 1);
}

/// Clears the top bit of `s_add_u32`'s first source, where that is a small integer.
const WRONG_SOURCE: &str = "mc \"$@\" | sed '/s_add_u32/s/encoding: .0x[89ab]/encoding: [0x0/'";

#[test]
fn a_cause_names_its_field_and_is_saved_as_a_test() {
    let sandbox = with_tool(WRONG_SOURCE);
    let run = conform(&sandbox, &["--family=sop2", "--save=found"]);
    assert_eq!(run.code, 1, "{run:#?}");
    assert_contains(&run.stdout, "1. SOP2: encodes the wrong src0\n");
    assert_contains(&run.stdout, "on gfx900: s_add_u32\n");
    assert_contains(&run.stdout, ", s2 ; encoding");
    assert_eq!(sandbox.verdicts(&["found"]), "PASS");
    assert_eq!(sandbox.verdicts(&["found", "--tool=llvm-mc=./mc"]), "FAIL");
}

#[test]
fn a_number_of_random_cases_gives_rates_and_the_same_list_each_time() {
    let sandbox = with_tool(WRONG_SOURCE);
    let list = |name: &str| {
        let options = ["--family=sop2,sopp", "--exact", "--fuzz-cases=3000", "--list", name];
        (conform(&sandbox, &options), sandbox.read(name))
    };
    let (run, lines) = list("first");
    assert_eq!(lines, list("second").1);
    assert_contains(&lines, "wrong\tgfx900\t\tassemble\ts_add_u32 ");
    let met = lines.lines().filter(|line| line.starts_with("value-loses-bits\t")).count();
    assert!(met > 0, "{lines}");
    assert_contains(&run.stdout, "  value-loses-bits: ");
    let row = |label| run.stdout.lines().find(|line| line.starts_with(label)).unwrap();
    assert_contains(row("Statements it refuses"), " 0  100.0000%");
    assert_contains(row("Statements it accepts"), "   99.");
    assert_contains(row("Flipped bits"), "%");
}

#[test]
fn a_baseline_accepts_known_findings_and_no_others() {
    let sandbox = with_tool(WRONG_SOURCE);
    let run = |flag| conform(&sandbox, &["--family=sop2,sopk", flag]).code;
    assert_eq!(["--write-baseline=known", "--baseline=known"].map(run), [0, 0]);
    assert_eq!(
        conform(&sandbox, &["--family=sop2", "--direction=assemble", "--baseline=known"]).code,
        0
    );
    let worse = with_tool(&WRONG_SOURCE.replace("s_add_u32", "s_add_"));
    worse.write("known", sandbox.read("known"));
    assert_eq!(conform(&worse, &["--family=sop2,sopk", "--baseline=known"]).code, 1);
}

#[test]
fn a_crash_in_a_batch_is_traced_to_its_case() {
    let script =
        "cat >$$.in; if grep -q '^s_sub_u32.*, 0x' $$.in; then echo oops >&2; kill -SEGV $$; fi
mc \"$@\" <$$.in";
    let run = conform(&with_tool(script), &["--family=sop2"]);
    assert_contains(
        &run.stdout,
        "1. SOP2: the assembler was killed by signal 11 with `literal` in",
    );
    assert_contains(&run.stdout, "| oops");
    assert_contains(&run.stdout, "SOP2          52       1            0");
}

#[test]
fn a_decoder_that_loses_its_place_is_blamed_for_one_form() {
    let script = "sed -E 's/^(0x..,0x..,0x..,0x80)$/\\1,0x00,0x00,0x80,0xbf/; s/^0x..(,0x[0-7].,0x[0-7].,0x80,0x00,0x00,0x80,0xbf)$/0xff\\1/' | mc \"$@\"";
    let run = conform(&with_tool(script), &["--family=sop2,sop1", "--direction=disassemble"]);
    assert_eq!(run.code, 1, "{run:#?}");
    assert_contains(&run.stdout, "SOP1          54       0            0");
    assert_contains(&run.stdout, "SOP2          52       1            0");
}

#[test]
fn a_decoder_may_give_a_mnemonic_or_fields() {
    let only_nop = ["--match=^s_nop$"];
    assert_passes(&json_lines(r#"echo '{"size":4,"mnemonic":"S_NOP"}'"#, &only_nop));
    assert_passes(&json_lines(r#"echo '{"size":4,"fields":{"op":0}}'"#, &only_nop));
    for (answer, title) in [
        (r#"{"size":4,"mnemonic":"s_endpgm"}"#, "decodes the wrong op"),
        (r#"{"size":4,"fields":{"simm16":0}}"#, "decodes the wrong simm16"),
        (r#"{"size":8,"mnemonic":"s_nop"}"#, "wrong length, decodes 8 bytes in place of 4"),
        (r#"{"size":4,"text":"nothing"}"#, "gives an answer that amdlit cannot read"),
        (r#"{"error":"no"}"#, "refuses valid bytes"),
        ("hello", "the decoder gave a malformed answer"),
    ] {
        let run = json_lines(&format!("echo '{answer}'"), &only_nop);
        assert_eq!(run.code, 1, "{run:#?}");
        assert_contains(&run.stdout, &format!("1. SOPP: {title}"));
    }
}

#[test]
fn a_mnemonic_may_be_the_general_name_of_a_special_case() {
    let is_blamed = |mnemonic: &str| {
        let script =
            format!(r#"while read -r _; do echo '{{"size":8,"mnemonic":"{mnemonic}"}}'; done"#);
        let options = ["conform", "--gpu=gfx1100", "--mattr=", "--direction=disassemble"];
        let only = ["--family=vop3p", "--match=^v_dot4_i32_i8$", "--", "sh", "-c", &script];
        Sandbox::new().run(&[&options[..], &only].concat()).stdout.contains("decodes the wrong op")
    };
    assert_eq!(
        ["v_dot4_i32_i8", "v_dot4_i32_iu8", "v_dot4_u32_u8"].map(is_blamed),
        [false, false, true]
    );
}

#[test]
fn the_run_goes_on_after_a_crash_or_a_hang() {
    for (failure, how) in [("exit 7", "exited with status 7"), ("sleep 60", "gave no answer")] {
        let script = format!(
            r#"case $line in *138,191]*) echo oops >&2; {failure};; esac; echo '{{"size":4}}'"#
        );
        let run = json_lines(&script, &["--family=sopp", "--timeout=2"]);
        assert_contains(&run.stdout, &format!("1. SOPP: the decoder {how}"));
        assert_contains(&run.stdout, "1 case on gfx900: s_barrier\n");
        assert_contains(&run.stdout, "| oops");
    }
}

#[test]
fn a_run_that_judged_nothing_fails() {
    let run = json_lines(r#"echo '{"unsupported":true}'"#, &["--family=sopk"]);
    assert_eq!(run.code, 1, "{run:#?}");
    assert_eq!(json_lines("true", &["--match=^nothing$"]).code, 2);
    assert_eq!(json_lines("true", &["--gpu=gfx9000"]).code, 2);
}

#[test]
fn paths_give_the_cases() {
    let sandbox = with_tool(WRONG_SOURCE);
    let test =
        "// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx900 %s\ns_add_u32 s7, 1+1, s9\ns_nop v0\n";
    sandbox.write("a.s", test);
    let run = conform(&sandbox, &["a.s"]);
    assert_contains(&run.stdout, "1. SOP2: encodes the wrong src0\n");
    assert_contains(&run.stdout, "Cases: 2 right, 2 wrong");
}

#[test]
fn generated_tests_pass_under_their_own_release() {
    let sandbox = Sandbox::with(&[("mine/llvm-23/amdlit.toml", "llvm = 22\n")]);
    let generate = |options: &[&str]| {
        sandbox.run(&[&["generate", "--gpu=gfx700,gfx1030", "--family=vop3"], options].concat())
    };
    assert_eq!(generate(&["-o", "tests"]).code, 0);
    assert_eq!(sandbox.verdicts(&["tests"]), ["PASS"; 8].join(" "));
    let errors = || sandbox.read("tests/llvm-23/gfx700/vop3-errors.s");
    assert!(!errors().contains("error: invalid operand"));
    assert_eq!(generate(&["-o", "tests", "--exact"]).code, 0);
    assert_contains(&errors(), "error: invalid operand");
    assert_eq!(sandbox.verdicts(&["tests"]), ["PASS"; 8].join(" "));
    assert_contains(&generate(&["-o", "mine"]).stderr, "will not replace");

    assert_eq!(generate(&["-o", "vectors", "--vectors"]).code, 0);
    let vectors = sandbox.read("vectors/gfx700.jsonl");
    for part in [r#""disassemble""#, r#""diagnostic""#, r#""family":"vop3","mnemonic":"v_fma_f32""#]
    {
        assert!(vectors.contains(part), "{part}");
    }
}
