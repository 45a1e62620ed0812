//! Files that amdlit 0.1.0 wrote or read, which every later release must open whole.
//!
//! `tests/formats/` holds a suite with an `amdlit.toml`, and what that release made of it.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Sandbox, assert_contains, assert_run};

fn fixtures() -> Sandbox {
    let sandbox = Sandbox::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/.");
    assert!(
        Command::new("cp").arg("-R").args([folder, sandbox.path("")]).status().unwrap().success()
    );
    sandbox
}

/// Whether `new` has all that `old` has.
fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| includes(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        (Value::Number(new), Value::Number(old)) => {
            (new.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-9
        }
        _ => new == old,
    }
}

#[test]
fn configuration_1_gives_the_verdicts_that_it_gave() {
    let sandbox = fixtures();
    let then: Value = serde_json::from_str(&sandbox.read("results-1.json")).unwrap();
    let (then, now) = (then["tests"].as_array().unwrap(), sandbox.results(&["suite"]));
    assert_eq!(now.len(), then.len());
    for then in then {
        let now = &now[then["path"].as_str().unwrap()];
        assert_eq!([&now["name"], &now["code"]], [&then["name"], &then["code"]]);
    }
}

#[test]
fn result_file_1_loses_nothing() {
    let sandbox = fixtures();
    assert_run(
        &sandbox,
        "report results-1.json -o copy.json --html page",
        1,
        "Assembler: built-in",
    );
    let [old, new] = ["results-1.json", "copy.json"]
        .map(|file| serde_json::from_str::<Value>(&sandbox.read(file)).unwrap());
    assert!(includes(&new, &old), "{new:#}");
}

#[test]
fn baseline_1_gates_as_it_did() {
    let sandbox = fixtures();
    let unchanged = "0 regressions, 5 known failures, 0 fixed";
    assert_run(&sandbox, "suite --baseline baseline-1.txt", 0, unchanged);
    assert_run(&sandbox, "report results-1.json --baseline baseline-1.txt", 0, unchanged);
    assert_run(&sandbox, "report shard-1.json --baseline baseline-1.txt", 0, "0 regressions");

    let listing = sandbox.read("suite/sub/listing.s");
    sandbox.write("suite/sub/listing.s", listing.replace("s_nop s1", "s_nop s2"));
    assert_run(&sandbox, "suite --baseline baseline-1.txt", 1, "new mismatch: gfx900");
}

#[test]
fn rewriting_part_of_baseline_1_keeps_the_rest_in_force() {
    for part in ["suite/passes.s", "suite --gpu gfx1010", "suite"] {
        let sandbox = fixtures();
        assert_run(&sandbox, &format!("{part} --write-baseline baseline-1.txt"), 0, "Gate passed");
        assert_contains(&sandbox.read("baseline-1.txt"), "amdlit baseline 2\n");
        assert_run(
            &sandbox,
            "suite --baseline baseline-1.txt --baseline-exact",
            0,
            "0 regressions",
        );
    }
}

#[test]
fn result_file_1_makes_a_baseline_that_accepts_it() {
    let sandbox = fixtures();
    assert_run(&sandbox, "report results-1.json --write-baseline b", 0, "Gate passed");
    assert_run(&sandbox, "report results-1.json --baseline b", 0, "0 regressions");
    assert_run(&sandbox, "suite --baseline b", 0, "0 regressions");
}
