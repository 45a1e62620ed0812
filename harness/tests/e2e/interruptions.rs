//! A file that is being rewritten stays whole, whatever ends the run.

use std::fs::File;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{BINARY, Run, Sandbox, assert_contains};

/// Each call, and the file that it rewrites to more than a block.
const REWRITES: [(&str, &str); 3] = [
    ("update t/new.s", "t/new.s"),
    ("triage t/stale.s --remove-stale", "t/stale.s"),
    ("t/wrong.s --write-baseline t/baseline", "t/baseline"),
];

fn suite() -> Sandbox {
    let run = "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck %s\n";
    let test = |body: &str| run.to_owned() + &body.repeat(200);
    Sandbox::with(&[
        ("t/new.s", &test("s_nop 0\n")),
        ("t/stale.s", &(test("s_nop 0\n// CHECK: s_nop 0\n") + "// XFAIL: *\n")),
        ("t/wrong.s", &test("s_nop 0\n// CHECK: s_nop 1\n")),
        ("t/baseline", "amdlit baseline 1\nPASS wrong.s\nend\n"),
    ])
}

/// Past one block of any file, the kernel kills the process, or fails the write if that signal
/// is ignored. Either falls in the midst of a write, with no race.
fn with_one_block(sandbox: &Sandbox, setup: &str, args: &str) -> Command {
    let script = format!("ulimit -c 0; ulimit -f 1; {setup} exec \"$0\" {args}");
    let mut command = Command::new("sh");
    command
        .args(["-c", &script, BINARY])
        .current_dir(sandbox.path(""))
        .env("TMPDIR", sandbox.path(""));
    command
}

#[test]
fn a_kill_in_the_midst_of_a_write_leaves_the_old_file() {
    let sandbox = suite();
    for (args, file) in REWRITES {
        let old = sandbox.read(file);
        let status = with_one_block(&sandbox, "", args).output().unwrap().status;
        assert_eq!(status.signal(), Some(Signal::XFSZ.as_raw()), "{args}");
        assert_eq!(sandbox.read(file), old);

        assert_eq!(sandbox.run(&args.split(' ').collect::<Vec<_>>()).code, 0);
        assert_ne!(sandbox.read(file), old);
    }
}

#[test]
fn a_write_without_room_names_its_file_and_leaves_nothing_behind() {
    let sandbox = suite();
    for (args, file) in REWRITES {
        let old = sandbox.read(file);
        let run = Run::of(&mut with_one_block(&sandbox, "trap '' XFSZ;", args));
        assert!(run.code > 0, "{run:#?}");
        let said = run.stdout + &run.stderr;
        assert_contains(said.lines().find(|line| line.contains("File too large")).unwrap(), file);
        assert_eq!(sandbox.read(file), old);
        assert_eq!(sandbox.path("t").read_dir().unwrap().count(), 4);
    }
}

#[test]
fn an_interrupt_removes_what_is_half_written() {
    let hangs = "RUN: sh -c 'exec > %S/../fifo; echo; sleep 600'";
    let sandbox = Sandbox::with(&[("t/last.s", hangs), ("out/vectors", "old")]).with_fifo();
    // The file is begun once the first batch of tests has given a vector.
    let gives_vector =
        "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck %s
        s_nop 0\n// CHECK: encoding: [0x00,0x00,0x80,0xbf]\n";
    for index in 0..100 {
        std::fs::write(sandbox.path(format!("t/{index}.s")), gives_vector).unwrap();
    }
    let mut amdlit = sandbox.command(&["export", "t", "-o", "out/vectors"]).spawn().unwrap();
    File::open(sandbox.path("fifo")).unwrap().read_exact(&mut [0]).unwrap();
    let files = || sandbox.path("out").read_dir().unwrap().count();
    assert_eq!(files(), 2);

    kill_process(Pid::from_child(&amdlit), Signal::INT).unwrap();
    assert_eq!(amdlit.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!((files(), sandbox.read("out/vectors")), (1, "old".into()));
}
