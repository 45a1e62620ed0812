//! The causes for an assembler that is at fault as a whole. Each is a script around the built-in.

use crate::causes::{ERRORS, LISTING, report, titles};
use crate::support::{BINARY, Sandbox, assert_contains};

/// The causes for a shell script in which `mc` runs the built-in.
#[track_caller]
fn assert_causes(test: &str, script: &str, expected: &[&str]) {
    let script = format!("ARGS=\"$*\"; mc() {{ '{BINARY}' mc $ARGS; }}; {script}");
    let report = report(test, Some(&script));
    assert_eq!(titles(&report), expected, "{report}");
}

#[test]
fn a_fault_in_every_listed_line_is_one_cause() {
    for (script, title) in [
        ("mc | sed s/0xbf/0xBF/", "lists the right bytes in another notation"),
        ("mc | sed 's/,0x/, 0x/g'", "lists the right bytes in another notation"),
        ("mc | sed s/s_nop/S_NOP/", "prints letters in the other case"),
        (
            r"mc | sed -E 's/(0x..),(0x..),(0x..),(0x..)/\4,\3,\2,\1/'",
            "lists the bytes in the wrong order",
        ),
        ("mc >&2", "llvm-mc prints its listing on standard error"),
        ("mc; exit 1", "llvm-mc exited with status 1"),
        (
            "echo 'no option -x' >&2; echo 'Did you mean -y?' >&2; exit 1",
            "llvm-mc exited with status 1: no option -x",
        ),
    ] {
        assert_causes(LISTING, script, &[title]);
    }
}

#[test]
fn a_fault_in_every_diagnostic_is_one_cause() {
    const MESSAGE: &str = "invalid operand for instruction";
    for (filter, title) in [
        ("sed s/error:/Error:/", "prints letters in the other case"),
        ("sed s/:15:/:/", "gives a diagnostic no column"),
        ("sed s/:15:/:1:/", &format!("\"{MESSAGE}\" points at another column")),
        (
            "awk -F: -v OFS=: '/error/ { $2-- } 1'",
            "gives the right diagnostic for another line or file",
        ),
        (
            "sed s/error:/warning:/",
            &format!("says \"warning: {MESSAGE}\" in place of \"error: {MESSAGE}\""),
        ),
        (
            r"sed 's/error:/\x1b[31m&\x1b[0m/'",
            "llvm-mc prints colour codes, which FileCheck reads as text",
        ),
    ] {
        assert_causes(ERRORS, &format!("mc 2>&1 | {filter} >&2; exit 1"), &[title]);
    }
    assert_causes(
        &ERRORS.replace(":15:", ":{{[0-9]+}}:"),
        "mc 2>&1 | sed s/:15:/:/; exit 1",
        &["gives a diagnostic no column"],
    );
    assert_causes(ERRORS, "mc; exit 0", &["llvm-mc prints errors, but exits with status 0"]);
    assert_causes(
        &ERRORS.replace("FileCheck", "FileCheck --implicit-check-not=error:"),
        "echo 'usage: mc file' >&2; echo 'mc: error: no such option' >&2; exit 2",
        &["llvm-mc exited with status 2: no such option"],
    );
}

#[test]
fn a_diagnostic_in_the_middle_of_a_listed_line_invents_no_wrong_bytes() {
    assert_causes(
        LISTING,
        r"mc | sed 's/^\ts_nop 1 /\ts_no<stdin>:9:1: warning: late\np 1/'",
        &["a diagnostic cuts a line of the listing in two: check the two streams apart"],
    );
}

#[test]
fn a_listing_that_ends_before_the_only_error_did_not_stop_there() {
    let test = LISTING.replace("RUN: ", "RUN: not ").replace("s_nop 3\n", "s_foo\ns_nop 3\n");
    assert_causes(&test, "mc | sed '/s_nop [23]/d'; exit 1", &["prints nothing for the statement"]);
}

#[test]
fn crashes_that_differ_only_in_numbers_and_paths_are_one_cause() {
    let test = "// RUN: not llvm-mc %s 2>&1 | FileCheck %s\n// CHECK: LLVM ERROR: expected\n";
    for (script, title) in [
        (
            "echo \"process 10$$ died in $1\" >&2; exit 139",
            "llvm-mc exited with status 139: process N died in %s",
        ),
        (
            r"printf 'LLVM ERROR: other\nStack dump:\n#0 0x%s\n' $$ >&2; kill -ABRT $$",
            "llvm-mc was killed by signal 6: LLVM ERROR: other",
        ),
    ] {
        let sandbox = Sandbox::with(&[("t/a.s", test), ("t/b.s", test)]);
        sandbox.write_program("mc", script);
        let run = sandbox.run(&["t", "--tool=llvm-mc=./mc", "--kind=crash"]);
        assert_eq!(titles(&run.stdout), [title]);
    }
}

#[test]
fn a_tool_that_cannot_start_is_one_cause() {
    let report = report(LISTING, Some("exec no-such-assembler"));
    assert_eq!(titles(&report).len(), 1, "{report}");
    assert_contains(titles(&report)[0], "cannot start");
}
