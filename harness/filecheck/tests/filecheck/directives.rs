use crate::{assert_verdicts, run};

#[test]
fn each_kind_of_check_constrains_its_place() {
    assert_verdicts(&[
        ("CHECK: a\nCHECK: b\n", "", "a\n\nb", "b\na"),
        ("CHECK: a\nCHECK-NEXT: b\n", "", "a\nb", "a\n\nb"),
        ("CHECK: a\nCHECK-NEXT: b\n", "", "a\rb", "a b"),
        ("CHECK: a\nCHECK-SAME: b\n", "", "a b", "a\nb"),
        ("CHECK: a\nCHECK-EMPTY:\n", "", "a\n\nb", "a\n \nb"),
        ("CHECK: a\nCHECK-NOT: x\nCHECK: b\n", "", "x a b x", "a x b"),
        ("CHECK: a\nCHECK-NOT: x\n", "", "x a", "a x"),
        ("CHECK-COUNT-3: a\n", "", "a a\na", "a a"),
        ("CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c\n", "", "b a c", "b c a"),
        ("CHECK-DAG: aa\nCHECK-DAG: aa\n", "", "aaaa", "aaa"),
        ("CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b\n", "", "a b x", "b a"),
        ("CHECK-LABEL: f:\nCHECK: a\nCHECK-LABEL: g:\n", "", "f: a g:", "f: g: a"),
        ("CHECK{LITERAL}: [[a]] {{.}}\n", "", "[[a]] {{.}}", "[[a]] x"),
    ]);
}

#[test]
fn only_whole_words_outside_comments_are_directives() {
    assert_verdicts(&[
        ("COM: CHECK: x\nRUN: CHECK: x\nXCHECK: x\nCHECK-X: x\nCHECK: a\n", "", "a", "x"),
        ("OTHER: text CHECK: a CHECK: b\n", "", "a CHECK: b", "a b"),
        ("A: a\nA-B: b\nB: c\n", "--check-prefixes=A,A-B", "a b", "a c"),
        ("low: a\nCHECK: x\n", "-check-prefix low", "a", "x"),
        ("NO: CHECK: x\nCOM: CHECK: a\n", "--comment-prefixes=NO", "a", "x"),
    ]);
}

#[test]
fn options_change_what_matches() {
    assert_verdicts(&[
        ("CHECK: a \t b\n", "", "a\tb", "ab"),
        ("CHECK: a  b\n", "--strict-whitespace", "a  b", "a b"),
        ("CHECK: a\n", "--match-full-lines", " a \n", "ab"),
        ("CHECK: a\n", "--match-full-lines --strict-whitespace", " a\n", "a\n"),
        ("CHECK: Ab{{[^c]}}\n", "--ignore-case", "aBd", "abC"),
        ("CHECK: e: 1\n", "--implicit-check-not=e:", "e: 1", "e: 1\ne: 2"),
        ("no checks\n", "--implicit-check-not=x", "a", "x"),
        ("CHECK-DAG: ab\nCHECK-DAG: bc\n", "--allow-deprecated-dag-overlap", "abc", "ab"),
        ("CHECK-NOT: a\n", "--allow-empty", "", "a"),
        ("CHECK: [[S]] [[#N+1]]\n", "-DS=a.b -D#%x,N=9", "a.b a", "a-b a"),
    ]);
}

#[test]
fn labels_end_the_scope_of_local_variables_on_request() {
    let checks = |name| format!("CHECK: [[{name}:.]]\nCHECK-LABEL: f\nCHECK: [[{name}]]\n");
    assert_eq!(run(checks("X"), "a f a", "").0, 0);
    assert_eq!(run(checks("X"), "a f a", "--enable-var-scope").0, 1);
    assert_eq!(run(checks("$X"), "a f a", "--enable-var-scope").0, 0);
}

#[test]
fn files_work_however_they_were_saved() {
    assert_verdicts(&[
        (
            "CHECK: a\r\nCHECK-NEXT: b{{$}}\r\nCHECK-EMPTY:\r\n",
            "",
            "a\r\nb\r\n\r\n",
            "a\r\nbb c\r\n\r\n",
        ),
        ("\u{feff}CHECK: a\n", "", "a", "b"),
        ("é CHECK:\té \t", "", "é", "e"),
        // LLVM refuses this one.
        ("CHECK: a\nCHECK-EMPTY:", "", "a\n\n", "a\nb"),
    ]);
    assert_eq!(run(b"\xe9 CHECK: \xe9{{.}}\0\n", b"\xe9\xff\0", "").0, 0);
}
