use crate::run;

#[test]
fn a_missing_line_is_explained_and_dumped() {
    let input = "one\n\ttwo 2\nthree\n";
    let expected = r#"checks:2:8: error: CHECK: expected string not found in input
CHECK: tvo [[@LINE]]
       ^
<stdin>:1:4: note: scanning from here
one
   ^
<stdin>:1:4: note: with "@LINE" equal to "2"
one
   ^
<stdin>:2:2: note: possible intended match here
 two 2
 ^

Input file: <stdin>
Check file: checks

-dump-input=help explains the following input dump.

Input was:
<<<<<<
           1: one 
check:2'0        X error: no match found
check:2'1          with "@LINE" equal to "2"
           2:  two 2 
check:2'0     ~~~~~~~
check:2'2      ?      possible intended match
           3: three 
check:2'0     ~~~~~~
>>>>>>
"#;
    assert_eq!(run("CHECK: one\nCHECK: tvo [[@LINE]]\n", input, ""), (1, expected.into()));
}

#[test]
fn the_dump_elides_what_is_far_from_an_error() {
    let input = "a\n".repeat(9) + "x\n" + &"a\n".repeat(9);
    let (_, messages) = run("CHECK-NOT: x\n", input, "--dump-input-context=0");
    let ellipsis = "       .\n".repeat(3);
    let lines = "      10: x \nnot:1     !  error: no match expected\n";
    assert!(
        messages.ends_with(&format!("<<<<<<\n{ellipsis}{lines}{ellipsis}>>>>>>\n")),
        "{messages}"
    );
}

#[test]
fn bad_check_files_and_calls_are_refused() {
    for (checks, options, code, first_line) in [
        ("CHECK:\n", "", 2, "checks:1:7: error: found empty check string with prefix 'CHECK:'"),
        (
            "CHECK-NEXT: a\n",
            "",
            2,
            "checks:1:1: error: found 'CHECK-NEXT' without previous 'CHECK: line",
        ),
        ("CHECK_NOT: a\n", "", 2, "checks:1:1: error: misspelled directive 'CHECK_NOT:'"),
        (
            "CHECK-DAG-NOT: a\n",
            "",
            2,
            "checks:1:7: error: unsupported -NOT combo on prefix 'CHECK'",
        ),
        (
            "CHECK-COUNT-0: a\n",
            "",
            2,
            "checks:1:14: error: invalid count in -COUNT specification on prefix 'CHECK'",
        ),
        (
            "CHECK-LABEL: [[X]]\n",
            "",
            2,
            "checks:1:1: error: found 'CHECK-LABEL:' with variable definition or use",
        ),
        ("CHECK: {{a||b}}\n", "", 2, "checks:1:10: error: invalid regex: empty (sub)expression"),
        ("CHECK: [[#2*3]]\n", "", 2, "checks:1:12: error: unsupported operation '*'"),
        ("CHECK: [[X]a]]\n", "", 1, "checks:1:11: error: missing closing \"]\" for regex variable"),
        ("CHECK: [[X]]\n", "", 1, "checks:1:10: error: undefined variable: X"),
        (
            "A: a\n",
            "--check-prefixes=A,C,B",
            2,
            "error: no check strings found with prefixes 'B:', 'C:'",
        ),
        (
            "RUN: a\n",
            "--check-prefix=RUN",
            2,
            "error: supplied check prefix must be unique among check and comment prefixes: 'RUN'",
        ),
        ("CHECK: a\n", "-D1=2", 2, "Global defines:1:19: error: invalid variable name"),
        (
            "CHECK: a\n",
            "--input-file=absent",
            2,
            "Could not open input file 'absent': No such file",
        ),
        (
            "CHECK: a\n",
            "--dump-input=x",
            1,
            "FileCheck: for the --dump-input option: Cannot find option named 'x'!",
        ),
        (
            "CHECK: a\n",
            "--strict",
            1,
            "FileCheck: Unknown command line argument '--strict'.  Try: 'FileCheck --help'",
        ),
    ] {
        let (actual, messages) = run(checks, "a", options);
        assert_eq!((actual, messages.lines().next()), (code, Some(first_line)));
    }
}

/// LLVM prints the same error, then passes the input without the check.
#[test]
fn a_malformed_implicit_check_is_fatal() {
    let (code, messages) = run("CHECK: a\n", "a", "--implicit-check-not={{");
    assert_eq!(code, 2);
    assert!(messages.starts_with("command line:1:22: error: found start of regex"), "{messages}");
}

/// LLVM has no such notes.
#[test]
fn invisible_causes_are_named() {
    let utf16: Vec<u8> = "\u{feff}CHECK: a\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(run(utf16, "a", "").1.contains("is UTF-16"));
    assert!(run(b"\x7fELF\0\0", "a", "").1.contains("binary"));
    assert!(
        run("CHECK: a\u{a0}b\n", "a b", "")
            .1
            .contains("checks:1:9: note: the pattern has a no-break space")
    );
}
