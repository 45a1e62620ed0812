//! No output costs the user a file.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use serde_json::Value;

use crate::support::{BINARY, Run, Sandbox, assert_contains, assert_run};

const TEST: &str = "\
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 -show-encoding %s | FileCheck %s
s_nop 1
// CHECK: s_nop 1 ; encoding: [0x02,0x00,0x80,0xbf]
";

const WRITERS: [&str; 7] = [
    "--html",
    "-o",
    "--markdown",
    "--xunit-xml-output",
    "export -o",
    "triage -o",
    "coverage --html",
];

#[test]
fn a_test_baseline_or_configuration_is_never_replaced() {
    let files = [
        ("a.s", TEST, "a test"),
        ("a.txt", TEST, "a test"),
        ("included.s", "s_nop 0\n", "a test"),
        ("known", "# Ours.\namdlit baseline 1\nend\n", "a baseline"),
        ("other/amdlit.toml", "version = 1\n", "a configuration"),
        ("other/lit.cfg.py", "import lit\n", "a configuration"),
        ("my-mc", "#!/bin/sh\n", "a program"),
        ("flags", "t\n--max-fail=1\n", "a file of arguments"),
        ("a.check", "CHECK: s_nop\n", "not a report"),
    ];
    let sandbox = Sandbox::with(&[("t/b.s", "// RUN: echo > %S/ran\n// XFAIL: *\n")]);
    for (path, text, what) in files {
        sandbox.write(path, text);
        for writer in WRITERS {
            let words = format!("refusing to replace {path}, which is {what}");
            assert_run(&sandbox, &format!("{writer} {path} t"), 2, &words);
            assert_eq!(sandbox.read(path), text);
        }
    }
    symlink("a.s", sandbox.path("link")).unwrap();
    assert_run(&sandbox, "--html link t", 2, "which is a test");
    assert!(!sandbox.path("t/ran").exists());
}

#[test]
fn the_results_of_a_dry_run_pass_no_later_gate() {
    let sandbox = Sandbox::with(&[("a.s", TEST)]);
    assert_run(&sandbox, "a.s --no-execute -o r.json", 0, "Passed");
    assert_run(&sandbox, "report r.json --min-pass 1", 2, "r.json is from a run with --no-execute");
}

#[test]
fn a_report_replaces_an_earlier_one() {
    let sandbox = Sandbox::with(&[("t/a.s", &format!("{TEST}// XFAIL: *\n")), ("t/b.s", TEST)]);
    for writer in WRITERS.into_iter().chain(["-o"]) {
        let run = assert_run_ends(&sandbox, &format!("{writer} out.txt t"));
        assert_eq!(run.stderr, "");
    }
}

#[track_caller]
fn assert_run_ends(sandbox: &Sandbox, args: &str) -> Run {
    let run = sandbox.run(&args.split(' ').collect::<Vec<_>>());
    assert!(run.code < 2, "{run:#?}");
    run
}

#[test]
fn two_outputs_of_one_call_never_share_a_file() {
    let sandbox = Sandbox::with(&[("t/a.s", TEST)]);
    for flags in ["-o x --html ./x", "--write-baseline x --markdown t/../x"] {
        assert_run(&sandbox, &format!("t {flags}"), 2, "another output of this call");
    }
    assert!(!sandbox.path("x").exists());
    assert_run(&sandbox, "t -o /dev/null --html /dev/null --write-baseline b", 0, "Gate passed");
    assert_run(&sandbox, "t --baseline b -o b", 2, "which is a baseline");

    assert_run(&sandbox, "t --baseline b -o 1.json", 0, "Gate passed");
    fs::copy(sandbox.path("1.json"), sandbox.path("2.json")).unwrap();
    for args in ["--html 1.json 2.json", "1.json 2.json -o 2.json"] {
        assert_run(&sandbox, &format!("report {args}"), 2, "which is a result file");
    }
}

#[test]
fn a_file_on_standard_output_has_it_to_itself() {
    let sandbox = Sandbox::with(&[("a.s", &format!("{TEST}// XFAIL: *\n"))]);
    for args in [&["-o", "/dev/stdout"][..], &["-o", "f"], &["triage", "-o", "/dev/fd/1"]] {
        let file = File::create(sandbox.path("f")).unwrap();
        let run = Run::of(sandbox.command(args).arg("a.s").stdout(file));
        serde_json::from_str::<Value>(&sandbox.read("f")).unwrap();
        assert!(run.code == 0 && !run.stderr.is_empty(), "{run:#?}");
    }
    serde_json::from_str::<Value>(&sandbox.run(&["a.s", "-o", "/dev/stdout"]).stdout).unwrap();
}

#[test]
fn a_rewrite_refuses_a_read_only_file_and_keeps_the_owner() {
    for (args, file) in [("update a.s", "a.s"), ("a.s --write-baseline b", "b"), ("a.s -o r", "r")]
    {
        let sandbox = Sandbox::with(&[("a.s", TEST), ("b", ""), ("r", "old")]);
        let (path, old) = (sandbox.path(file), sandbox.read(file));
        let args: Vec<_> = args.split(' ').collect();
        fs::set_permissions(&path, Permissions::from_mode(0o444)).unwrap();
        let run = sandbox.run(&args);
        assert_contains(&(run.stdout + &run.stderr), "it is read-only");
        assert!(run.code > 0 && sandbox.read(file) == old);

        fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
        // Only root can have a file of another owner to rewrite.
        if geteuid().is_root() {
            chown(&path, Some(12), Some(34)).unwrap();
        }
        let owner = || path.metadata().map(|file| (file.uid(), file.gid())).unwrap();
        let before = owner();
        sandbox.run(&args);
        assert!(sandbox.read(file) != old && owner() == before);
    }
}

/// Starts a test that waits for a line on `fifo`, with `setup` as the disposition of signals.
fn start_waiting(sandbox: &Sandbox, setup: &str) -> Child {
    sandbox.write("a.s", "RUN: sh -c 'echo > %S/fifo; read line < %S/fifo'");
    sandbox.write("tmp/.keep", "");
    let script = format!("ulimit -c 0; exec env {setup} \"$0\" a.s");
    let mut command = Command::new("sh");
    command.args(["-c", &script, BINARY]).current_dir(sandbox.path("")).stdout(Stdio::null());
    let child = command.env("TMPDIR", sandbox.path("tmp")).spawn().unwrap();
    File::open(sandbox.path("fifo")).unwrap().read_to_end(&mut Vec::new()).unwrap();
    child
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_or_quit_cleans_up_unless_under_nohup() {
    for signal in [Signal::HUP, Signal::QUIT] {
        let sandbox = Sandbox::new().with_fifo();
        let mut amdlit = start_waiting(&sandbox, "--default-signal");
        kill_process(Pid::from_child(&amdlit), signal).unwrap();
        assert_eq!(amdlit.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(sandbox.path("tmp").read_dir().unwrap().count(), 1);
    }
    let sandbox = Sandbox::new().with_fifo();
    let mut amdlit = start_waiting(&sandbox, "--ignore-signal=HUP");
    kill_process(Pid::from_child(&amdlit), Signal::HUP).unwrap();
    sandbox.write("fifo", "\n");
    assert_eq!(amdlit.wait().unwrap().code(), Some(0));
}

#[test]
fn a_packed_result_file_is_read_like_a_plain_one() {
    let sandbox = Sandbox::with(&[("a.s", TEST)]);
    let whole = sandbox.run(&["a.s", "-q", "-o", "r.json.gz"]);
    assert_eq!(sandbox.run(&["report", "r.json.gz", "-q"]).stdout, whole.stdout);
    let plain = Run::of(Command::new("gzip").arg("-dc").arg(sandbox.path("r.json.gz"))).stdout;
    assert_eq!(plain.lines().count(), 1);
    assert_eq!(serde_json::from_str::<Value>(&plain).unwrap()["tests"][0]["code"], "FAIL");

    let packed = fs::read(sandbox.path("r.json.gz")).unwrap();
    sandbox.write("r.json.gz", &packed[..packed.len() - 4]);
    assert_run(&sandbox, "report r.json.gz", 2, "cannot read r.json.gz");
}

#[test]
fn lits_flags_for_report_files_are_taken() {
    let sandbox =
        Sandbox::with(&[("t/a.s", TEST), ("t/b.s", "// RUN: true"), ("out/r.xml", "old")]);
    let flags = "--use-unique-output-file-name --report-failures-only";
    assert_run(&sandbox, &format!("t {flags} --xunit-xml-output out/r.xml -o out/r.json"), 1, "");
    assert_eq!(sandbox.read("out/r.xml"), "old");
    let names = sandbox.path("out").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<_> =
        names.map(|name| name.into_string().unwrap()).filter(|name| name != "r.xml").collect();
    assert_eq!(names.len(), 2);
    for name in names {
        let text = sandbox.read(&format!("out/{name}"));
        assert!(
            name.starts_with("r.") && text.contains("a.s") && !text.contains("b.s"),
            "{name}: {text}"
        );
    }
}
