//! lit's flags and variables that choose tests, and the exit status.

use crate::support::{Run, Sandbox, assert_contains};

fn suite() -> Sandbox {
    Sandbox::with(&[
        ("suite/a.s", "RUN: true"),
        ("suite/b.txt", "RUN: false"),
        ("suite/sub/c.test", "XFAIL: *\nRUN: false"),
        ("suite/sub/d.s", "REQUIRES: x-{{.*}} || y\nRUN: true"),
        ("suite/Inputs/data.txt", ""),
        ("suite/.hidden.s", ""),
        ("suite/notes.md", ""),
        ("suite/README.txt", ""),
        ("docs/notes.md", ""),
    ])
}

#[test]
fn the_exit_status_tells_success_failure_and_a_wrong_call() {
    let suite = suite();
    assert_eq!(suite.run(&["suite/a.s", "suite/sub"]).code, 0);
    assert_eq!(suite.run(&["suite"]).code, 1);
    assert_contains(&suite.run(&["suite/a.s", "docs"]).stderr, "docs' holds no test");
    assert_eq!(suite.run(&["suite", "--ignore-fail"]).code, 0);
    for (args, message) in [
        (&["suite", "nowhere"][..], "cannot read 'nowhere': No such file"),
        (&["docs"], "found no tests"),
        (&["suite", "--filter=zzz"], "--allow-empty-runs"),
        (&["suite", "--gpu=gfx900"], "--gpu leaves no RUN line"),
        (&["suite", "--num-shards=2", "--run-shard=3"], "between 1 and"),
        (&["suite", "--tool=llvm-mc=./none"], "cannot find './none'"),
        (&["suite", "--no-such-flag"], "--no-such-flag"),
        (&["suite", "-j0"], "invalid value"),
        (&[], "Usage"),
    ] {
        let run = suite.run(args);
        assert_eq!(run.code, 2, "{run:?}");
        assert_contains(&run.stderr, message);
    }
    assert_eq!(suite.run(&["suite", "--filter=zzz", "--allow-empty-runs"]).code, 0);
}

#[test]
fn flags_choose_tests() {
    let suite = suite();
    for (flags, verdicts) in [
        ("-j1", "PASS FAIL XFAIL UNSUPPORTED"),
        ("--order=random suite/a.s", "PASS FAIL XFAIL UNSUPPORTED"),
        ("--filter=SUB/ --filter-out=d.s$", "EXCLUDED EXCLUDED XFAIL EXCLUDED"),
        ("--xfail=b.txt;suite/a.s --xfail-not=sub/c.test", "XPASS XFAIL FAIL UNSUPPORTED"),
        ("--exclude-xfail --xfail=a.s", "EXCLUDED FAIL EXCLUDED UNSUPPORTED"),
        ("--num-shards=3 --run-shard=1", "PASS EXCLUDED EXCLUDED UNSUPPORTED"),
        ("--max-tests=2", "PASS FAIL EXCLUDED EXCLUDED"),
        ("--max-failures=1 --order=lexical -j1", "PASS FAIL SKIPPED SKIPPED"),
    ] {
        let args: Vec<_> = ["suite"].into_iter().chain(flags.split(' ')).collect();
        assert_eq!(suite.verdicts(&args), verdicts, "{flags}");
    }
}

#[test]
fn variables_do_what_flags_do() {
    let suite = suite();
    let verdicts = |flags: &[&str], variables: &[(&str, &str)]| {
        suite.verdicts_of(suite.command(flags).arg("suite").envs(variables.iter().copied()))
    };
    let xfail = [("LIT_XFAIL", "suite :: b.txt"), ("LIT_FILTER_OUT", "sub")];
    assert_eq!(verdicts(&[], &xfail), "PASS XFAIL EXCLUDED EXCLUDED");
    let shard = [("LIT_NUM_SHARDS", "2"), ("LIT_RUN_SHARD", "2")];
    assert_eq!(verdicts(&[], &shard), "EXCLUDED FAIL EXCLUDED UNSUPPORTED");
    let options = [("LIT_OPTS", "-sv --filter 'a.s|b.txt'")];
    assert_eq!(verdicts(&["--filter=sub"], &options), "PASS FAIL EXCLUDED EXCLUDED");
}

#[test]
fn listings_run_nothing() {
    let list = |flag| {
        let Run { code, stdout, .. } = suite().run(&["suite", flag]);
        assert_eq!(code, 0);
        stdout
    };
    let names =
        ["a.s", "b.txt", "sub/c.test", "sub/d.s"].map(|path| format!("  suite :: {path}\n"));
    assert_eq!(list("--show-tests"), format!("-- Available Tests --\n{}", names.concat()));
    assert_contains(&list("--show-suites"), "suite - 4 tests");
    assert_eq!(list("--show-used-features"), "x-{{.*}} y\n");
}
