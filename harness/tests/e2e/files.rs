//! Files as people really save them, and files that cannot be read.

use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use crate::support::{Run, Sandbox, assert_contains};

const CLEAN: &str = "\
// RUN: echo one \\
// RUN:   two | FileCheck %s
// REQUIRES: true
// A comment.
// CHECK: one two
";

fn variants(clean: &str) -> Vec<Vec<u8>> {
    let latin1 = clean.replace("comment", "caf\u{e9}").chars().map(|c| c as u8).collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.trim_end().to_owned(),
        clean.replace(' ', "\t"),
        clean.replace('\n', " \t\n"),
        clean.replace("comment", "caf\u{e9}"),
        clean.replace("echo ", "echo\u{a0}"),
    ];
    texts.into_iter().map(String::into_bytes).chain([latin1]).collect()
}

#[test]
fn ordinary_variants_give_the_clean_verdict() {
    for (test, verdict) in
        [(CLEAN.to_owned(), "PASS"), (CLEAN.replace("one two", "one too"), "FAIL")]
    {
        let sandbox = Sandbox::new();
        let variants = variants(&test);
        for (index, bytes) in variants.iter().enumerate() {
            sandbox.write(format!("dossier été/{index} é.s"), bytes);
        }
        assert_eq!(sandbox.verdicts(&["dossier été"]), vec![verdict; variants.len()].join(" "));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf8() {
    let sandbox = Sandbox::new();
    sandbox.write(OsStr::from_bytes(b"caf\xe9.s"), CLEAN);
    assert_eq!(sandbox.verdicts(&["."]), "PASS");
}

#[test]
fn a_file_that_cannot_work_gets_its_cause() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (bytes, cause) in [
        (utf16(&format!("\u{feff}{CLEAN}")), "UTF-16"),
        (utf16(CLEAN), "UTF-16"),
        (b"\x7fELF\x02\x01\0\0".to_vec(), "binary"),
        (CLEAN.replace('\n', "\r").into(), "carriage return"),
        (CLEAN.replace("one two", "one\u{a0}two").into(), "line 5 has a no-break space"),
        (b"RUN: echo caf\xe9".to_vec(), "line 1: the line is not UTF-8"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.s", bytes);
        let run = sandbox.run(&["a.s"]);
        assert_eq!(run.code, 1);
        assert_contains(&run.stdout, cause);
    }
}

#[test]
fn bad_links_are_reported_and_the_other_tests_run() {
    let sandbox = Sandbox::with(&[("suite/a.s", CLEAN), ("elsewhere/b.s", CLEAN)]);
    for (link, target) in [
        ("broken.s", "none"),
        ("broken-folder", "none"),
        ("circle.s", "circle.s"),
        ("device.s", "/dev/zero"),
        ("ignored.md", "none"),
        ("linked", "../elsewhere"),
        ("loop", "."),
    ] {
        symlink(target, sandbox.path("suite").join(link)).unwrap();
    }
    let results = sandbox.results(&["suite"]);
    for (path, code, reason) in [
        ("suite/a.s", "PASS", ""),
        ("suite/broken-folder", "UNRESOLVED", "broken link"),
        ("suite/broken.s", "UNRESOLVED", "broken link"),
        ("suite/circle.s", "UNRESOLVED", "symbolic links"),
        ("suite/device.s", "UNRESOLVED", "not a regular file"),
        ("suite/linked/b.s", "PASS", ""),
        ("suite/loop", "UNRESOLVED", "a folder that contains it"),
    ] {
        assert_eq!(results[path]["code"], code, "{path}");
        assert_contains(results[path]["output"].as_str().unwrap(), reason);
    }
    assert_eq!(results.len(), 7);
}

/// Permissions would not stop root, but nobody can read the start of a process's memory.
#[test]
#[cfg(target_os = "linux")]
fn an_unreadable_file_is_reported_by_name() {
    let sandbox = Sandbox::with(&[("b.s", CLEAN)]);
    symlink("/proc/self/mem", sandbox.path("a.s")).unwrap();
    assert_eq!(sandbox.verdicts(&["."]), "UNRESOLVED PASS");
    for command in
        [&["."][..], &["lint", "."], &["triage", "."], &["update", "."], &["export", "."]]
    {
        let run = sandbox.run(command);
        assert_eq!(run.code, 1, "{run:#?}");
        assert_contains(&(run.stdout + &run.stderr), "a.s: Input/output error");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_by_name() {
    let sandbox = Sandbox::with(&[("a.s", "RUN: not echo x > /dev/full"), ("b.s", CLEAN)]);
    assert_eq!(sandbox.verdicts(&["."]), "FAIL PASS");
    assert_contains(&sandbox.run(&["a.s"]).stdout, "cannot write /dev/full: No space left");

    let run = Run::of(sandbox.command(&["b.s"]).stdout(File::create("/dev/full").unwrap()));
    assert_eq!(run.code, 2);
    assert_contains(&run.stderr, "No space left");
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_verdict() {
    let sandbox = Sandbox::with(&[("good.s", CLEAN), ("bad.s", "RUN: false")]);
    for (args, code) in
        [(&["good.s"][..], 0), (&["bad.s"], 1), (&["man"], 0), (&[".", "--show-tests"], 0)]
    {
        let (_, writer) = std::io::pipe().unwrap();
        let run = Run::of(sandbox.command(args).stdout(writer));
        assert_eq!((run.code, run.stderr.as_str()), (code, ""));
    }
}

#[test]
fn temporary_files_are_apart_and_go_away() {
    let test = "RUN: not cat %t && echo > %t && echo > here\nRUN: echo %t >> %S/../log";
    let sandbox = Sandbox::with(&[("a/t.s", test), ("b/t.s", test), ("tmp/.keep", "")]);
    let run = || Run::of(sandbox.command(&["a", "b"]).env("TMPDIR", sandbox.path("tmp"))).code;
    assert_eq!([run(), run()], [0, 0]);
    let log = sandbox.read("log");
    assert_eq!(log.lines().collect::<std::collections::HashSet<_>>().len(), 4);
    for folder in ["a", "b", "tmp"] {
        assert_eq!(sandbox.path(folder).read_dir().unwrap().count(), 1);
    }
}

#[test]
fn two_runs_at_once_do_not_share_a_temporary_file() {
    // Each run writes its file, and reads it back only once the other has written too.
    let test = "RUN: sh -c 'echo $HOME > %t; if [ $HOME = first ]; then cat %S/fifo; else : > %S/fifo; fi; grep -x $HOME %t'";
    let sandbox = Sandbox::with(&[("a.s", test)]).with_fifo();
    let start =
        |home| sandbox.command(&["a.s"]).env("HOME", home).stdout(Stdio::null()).spawn().unwrap();
    assert_eq!(
        ["first", "second"].map(start).map(|mut run| run.wait().unwrap().code()),
        [Some(0); 2]
    );
}
