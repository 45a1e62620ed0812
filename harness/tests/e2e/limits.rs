//! Tests that never end, or never stop writing.

use std::fs::File;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Sandbox, assert_contains};

/// Leaves a grandchild behind in one line and hangs in the next. Both hold `fifo` open,
/// so its reader sees the end only when both are dead.
const HANGS: &str = "
    RUN: sh -c 'sleep 600 > %S/fifo 2>&1 &' > /dev/null 2>&1
    RUN: sh -c 'exec > %S/fifo; echo; sleep 600; true'";

fn with_fifo(test: &str) -> Sandbox {
    Sandbox::with(&[("a.s", test), ("b.s", "RUN: true"), ("tmp/.keep", "")]).with_fifo()
}

#[test]
fn a_timeout_ends_every_process_of_the_test() {
    let sandbox = with_fifo(HANGS);
    let fifo = sandbox.path("fifo");
    let reader = std::thread::spawn(|| std::fs::read(fifo));
    assert_eq!(sandbox.verdicts(&["a.s", "--timeout=2"]), "TIMEOUT");
    assert_eq!(reader.join().unwrap().unwrap(), b"\n");
}

#[test]
fn an_interrupt_ends_every_process_and_writes_no_result() {
    let sandbox = with_fifo(HANGS);
    let mut command = sandbox.command(&["a.s", "-o", "results.json"]);
    let mut amdlit =
        command.env("TMPDIR", sandbox.path("tmp")).stdout(Stdio::null()).spawn().unwrap();
    let mut fifo = File::open(sandbox.path("fifo")).unwrap();
    fifo.read_exact(&mut [0]).unwrap();
    kill_process(Pid::from_child(&amdlit), Signal::INT).unwrap();

    assert_eq!(amdlit.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!(fifo.read_to_end(&mut Vec::new()).unwrap(), 0);
    assert!(!sandbox.path("results.json").exists());
    assert_eq!(sandbox.path("tmp").read_dir().unwrap().count(), 1);
}

#[test]
fn a_timeout_ends_a_builtin_even_under_not_and_xfail() {
    let sandbox = with_fifo("XFAIL: *\nRUN: not FileCheck %S/fifo");
    assert_eq!(sandbox.verdicts(&["a.s", "b.s", "-j1", "--timeout=2"]), "TIMEOUT PASS");
}

#[test]
fn endless_output_fails_its_test_even_under_not() {
    for line in ["not yes", "not cat /dev/zero", "not FileCheck %s < /dev/zero"] {
        let sandbox = Sandbox::with(&[("a.s", &format!("RUN: {line}"))]);
        let test = &sandbox.results(&["a.s"])["a.s"];
        assert_eq!(test["code"], "FAIL");
        assert_contains(test["output"].as_str().unwrap(), "limit of 256 MiB");
    }
}

#[test]
fn a_small_test_cannot_read_or_write_without_bound() {
    let parts: String = (0..20_000).map(|part| format!("#--- {part}\n\n\n")).collect();
    for test in [
        format!("RUN: split-file --leading-lines %s %t\n{parts}"),
        "// RUN: llvm-mc -triple=amdgcn %s\n.rept 1000\n.incbin \"/dev/zero\"\n.endr\n".into(),
    ] {
        let test = &Sandbox::with(&[("a.s", &test)]).results(&["a.s"])["a.s"];
        assert_eq!(test["code"], "FAIL");
        assert_contains(test["output"].as_str().unwrap(), "limit of 256 MiB");
    }
}

#[test]
fn a_script_past_a_limit_is_refused_with_the_limit() {
    let definitions: String = (0..1001).map(|index| format!("DEFINE: %{{a{index}}} =\n")).collect();
    for (script, limit) in [
        ("RUN:\n".repeat(100_001), "more than 100000 directives"),
        (format!("RUN: : {}\n", "a".repeat(1000)).repeat(3000), "longer than 2097152 bytes"),
        (format!("RUN: : {}", "a".repeat(1 << 20)), "longer than 1048576 bytes"),
        (definitions + "RUN: true", "at most 1000"),
        (format!("RUN: true\nREQUIRES: {}", "(".repeat(200_000)), "more than 100 deep"),
    ] {
        let test = &Sandbox::with(&[("a.s", &script)]).results(&["a.s"])["a.s"];
        assert_eq!(test["code"], "UNRESOLVED");
        assert_contains(test["output"].as_str().unwrap(), limit);
    }
}
