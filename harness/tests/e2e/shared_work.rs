//! RUN lines that share a run of the assembler must print what each would print alone.

use crate::support::Sandbox;

const MC: &str = "llvm-mc -triple=amdgcn -mcpu=gfx900";

#[test]
fn a_call_prints_the_same_after_any_other() {
    let flags = ["", "-show-encoding", "-filetype=null", "-filetype=null -no-warn"];
    let calls = flags.iter().flat_map(|flags| {
        ["%s", "< %s"].into_iter().flat_map(move |input| {
            ["2> %t.err", "2>&1"].map(|errors| format!("{flags} {input} > %t.out {errors}"))
        })
    });
    let calls: Vec<_> = calls.collect();
    let body = "s_nop 1\n.print \"printed\"\n.warning \"warned\"\ns_mov_b32 s0, v1\n";
    let sandbox = Sandbox::new();
    for (number, first) in calls.iter().enumerate() {
        let mut test = format!("{body}// RUN: not {MC} {first}\n");
        for second in &calls {
            // No other call has this `-I`, so this one runs by itself.
            let alone = format!("-I{} {}", test.len(), second.replace("%t", "%t.alone"));
            test += &format!(
                "// RUN: true > %t.err 2> %t.alone.err && not {MC} {second} && not {MC} {alone}\n\
                 // RUN: diff %t.out %t.alone.out && diff %t.err %t.alone.err\n"
            );
        }
        sandbox.write(format!("t/{number}.s"), test);
    }
    let run = sandbox.run(&["t", "-v"]);
    assert_eq!(run.code, 0, "{}", run.stdout);
}

#[test]
fn an_included_file_is_read_again() {
    let test = format!(
        "// RUN: echo s_nop 1 > part && {MC} %s\n\
         // RUN: echo s_foo > part && not {MC} %s -filetype=null\n.include \"part\"\n"
    );
    assert_eq!(Sandbox::with(&[("a.s", &test)]).verdicts(&["a.s"]), "PASS");
}
