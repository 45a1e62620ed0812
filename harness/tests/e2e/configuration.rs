//! `amdlit.toml`, and the choice between it, a lit configuration and the defaults.

use crate::support::{Run, Sandbox, assert_contains};

const ROOT: &str = r#"
version = 1
name = "mine"
suffixes = [".asm"]
excludes = ["old"]
features = ["fast"]
[substitutions]
"%say" = "speak %word"
"%word" = "root"
"%words" = "%{here}/amdlit.toml"
[environment]
GREETING = "hello"
[tools]
speak = "bin/speak"
"#;

const SUBFOLDER: &str = r#"
features = ["deep"]
substitutions."%word" = "sub"
environment.GREETING = "%{inherited} again"
"#;

#[test]
fn a_subfolder_refines_its_parent() {
    let test = |header, text| {
        format!("{header}\nRUN: cat %words\nRUN: %say | FileCheck %s\nCHECK: {text}")
    };
    let sandbox = Sandbox::with(&[
        ("my suite/amdlit.toml", ROOT),
        ("my suite/a.asm", &test("UNSUPPORTED: deep", "hello root")),
        ("my suite/ignored.s", ""),
        ("my suite/lit.cfg.py", "raise Exception"),
        ("my suite/old/ignored.asm", ""),
        ("my suite/sub/amdlit.toml", SUBFOLDER),
        ("my suite/sub/b.asm", &test("REQUIRES: fast, deep", "hello again sub")),
        ("my suite/z/c.asm", &test("UNSUPPORTED: deep", "hello root")),
    ]);
    sandbox.write_program("my suite/bin/speak", "echo $GREETING $1");
    assert_eq!(sandbox.verdicts(&["my suite"]), "PASS PASS PASS");
    assert_eq!(sandbox.verdicts(&["."]), "PASS PASS PASS");
    assert_eq!(sandbox.verdicts(&["my suite", "--tool=speak=echo"]), "FAIL FAIL FAIL");

    let alone = &sandbox.results(&["my suite/sub/b.asm"])["my suite/sub/b.asm"];
    assert_eq!([&alone["name"], &alone["code"]], ["mine :: sub/b.asm", "PASS"]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (contents, message) in [
        (&b"\nsufixes = []"[..], "unknown field `sufixes`"),
        (b"features = 'a'", "line 1"),
        (b"version = 2", "reads version 1, not 2"),
        (b"tools.llvm-mc = 'build/mc'", "cannot find 'build/mc'"),
        (b"substitutions = { '%a' = 'x%b', '%b' = 'x%a' }", "never stops expanding"),
        (b"\xff\xfea\0=\x001\0", "UTF-16"),
        ("name\u{a0}= 'a'".as_bytes(), "no-break space"),
    ] {
        let sandbox = Sandbox::with(&[("a.s", "RUN: true")]);
        sandbox.write("amdlit.toml", contents);
        let run = sandbox.run(&["a.s"]);
        assert_eq!(run.code, 2);
        assert_contains(&run.stderr, "amdlit.toml: ");
        assert_contains(&run.stderr, message);
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let sandbox = Sandbox::with(&[("a.s", "REQUIRES: a\nRUN: true")]);
    sandbox.write("amdlit.toml", b"\xef\xbb\xbf# caf\xe9\r\nfeatures = ['a'] \t");
    assert_eq!(sandbox.verdicts(&["a.s"]), "PASS");
}

#[test]
fn tests_see_path_and_few_other_variables() {
    let sandbox = Sandbox::with(&[("a.s", "RUN: mine")]);
    sandbox.write_program("bin/mine", r#"test -z "$OTHER""#);
    assert_eq!(sandbox.verdicts(&["a.s"]), "FAIL");
    let mut command = sandbox.command(&["a.s", "--path=bin"]);
    assert_eq!(sandbox.verdicts_of(command.env("OTHER", "1")), "PASS");
}

#[test]
fn a_lit_configuration_that_cannot_be_loaded_names_the_way_out() {
    let sandbox = Sandbox::with(&[("suite/lit.cfg.py", ""), ("suite/sub/a.s", "RUN: true")]);
    for path in [".", "suite/sub"] {
        let run = Run::of(sandbox.command(&[path]).env("PATH", ""));
        assert_eq!(run.code, 2);
        assert_contains(&run.stderr, "--no-lit-config");
        assert_contains(&run.stderr, "cannot run python3");
        assert_eq!(sandbox.verdicts(&[path, "--no-lit-config"]), "PASS");
    }
}

#[test]
fn a_source_tree_without_a_build_runs_on_the_defaults() {
    let sandbox = Sandbox::with(&[
        ("test/lit.cfg.py", "config.name = \"LLVM\"\nraise Exception"),
        ("test/lit.site.cfg.py.in", ""),
        ("test/MC/lit.local.cfg", "raise Exception"),
        ("test/MC/a.s", "RUN: true"),
    ]);
    let test = &sandbox.results_of(sandbox.command(&["test/MC"]).env("PATH", ""))["test/MC/a.s"];
    assert_eq!([&test["name"], &test["code"]], ["LLVM :: MC/a.s", "PASS"]);
}
