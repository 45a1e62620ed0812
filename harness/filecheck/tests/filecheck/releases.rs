//! What `--llvm` changes. Expected output is that of FileCheck 22.1.8, 23.1.4 and 24.

use amdlit_filecheck::{Options, Release};

use crate::run;

/// The exit codes under LLVM 22, 23 and 24.
fn codes(checks: &str, input: &str, options: &str) -> [u8; 3] {
    Release::ALL.map(|release| run(checks, input, &format!("{options} --llvm {release}")).0)
}

fn dump(checks: &str, input: &str, options: &str) -> String {
    let (_, messages) = run(checks, input, &format!("--llvm=23 {options}"));
    messages.split_once("<<<<<<\n").unwrap().1.into()
}

#[test]
fn check_prefix_takes_a_list_from_23() {
    assert_eq!(codes("A: a\nB: b\n", "a b", "--check-prefix=A,B"), [2, 0, 0]);
}

#[test]
fn twenty_groups_can_be_referred_to_from_23() {
    let after = |groups| format!("CHECK: {{{{{}}}}}[[X:.]][[X]]", "()".repeat(groups));
    assert_eq!(codes(&after(8), "abb", ""), [0, 0, 0]);
    assert_eq!(codes(&after(19), "abb", ""), [2, 0, 0]);
    assert_eq!(codes(&after(19), "abc", ""), [2, 1, 1]);
    assert_eq!(codes(&after(20), "abb", ""), [2, 2, 2]);
    assert_eq!(codes(r"CHECK: {{(a)\g{1}b}}", "aab", ""), [1, 0, 0]);
}

#[test]
fn short_options_share_a_dash_until_23() {
    assert_eq!(codes("CHECK: a", "a", "-vvv"), [0, 0, 1]);
}

#[test]
fn a_search_range_is_enclosed_in_braces() {
    let expected = "          1: foo bar \n\
        next:2'0       {       search range start (exclusive)\n          \
        2: x \n          \
        3: end \n\
        next:2'1     !~~   error: match on wrong line\n\
        next:2'2         } search range end (exclusive)\n>>>>>>\n";
    assert_eq!(dump("CHECK: foo\nCHECK-NEXT: end\n", "foo bar\nx\nend\n", ""), expected);
}

#[test]
fn a_failed_pattern_names_what_it_would_have_captured() {
    let expected = "             1: a \n\
        check:1'0      {  } search range (exclusive bounds)\n\
        check:1'1           error: no match found in search range\n\
        check:1'2           pattern attempts to capture variables: \"X\", \"N\"\n>>>>>>\n";
    assert_eq!(dump("CHECK: [[#N:]][[X:b]]", "a\n", "--dump-input-label-width=14"), expected);
    assert_eq!(codes("CHECK: a", "a", "--dump-input-label-width=14"), [1, 0, 0]);
}

#[test]
fn the_last_llvm_flag_names_the_release() {
    let release = |args: &[&str]| Options::parse(args, None).map(|it| it.llvm);
    assert_eq!(release(&[]), Ok(Release::Llvm22));
    assert_eq!(release(&["--llvm=23", "-llvm", "24"]), Ok(Release::Llvm24));
    let error = release(&["--llvm=19"]).unwrap_err().to_string();
    assert!(error.ends_with("'19' is not one of the LLVM releases 22, 23, 24"), "{error}");
}
