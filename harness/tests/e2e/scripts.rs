//! Runs the cases in `tests/scripts`. Each file holds many tests in split-file's format,
//! and a test's folder names its verdict. `scripts/compare_lit.py` holds the real lit to
//! the same verdicts.

use std::os::unix::process::CommandExt;
use std::path::Path;

use crate::support::{Run, Sandbox};

fn check(cases: &str) {
    let sandbox = Sandbox::new();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripts").join(cases);
    let split = Run::of(sandbox.command(&[]).arg0("split-file").arg(file).arg("cases"));
    assert_eq!(split.code, 0, "{split:?}");
    for (path, test) in sandbox.results(&["cases"]) {
        let expected = path.split('/').nth(1).unwrap();
        assert_eq!(test["code"], expected, "{path}\n{}", test["output"].as_str().unwrap());
    }
}

#[test]
fn directives() {
    check("directives.cases");
}

#[test]
fn substitutions() {
    check("substitutions.cases");
}

#[test]
fn shell() {
    check("shell.cases");
}

#[test]
fn builtins() {
    check("builtins.cases");
}

#[test]
fn differences_from_lit() {
    check("differences.cases");
}
