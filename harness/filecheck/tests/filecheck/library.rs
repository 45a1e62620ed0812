use amdlit_filecheck::{CheckFile, Checks, Failure, FailureKind, Kind, Options, PossibleDirective};

const FILE: &[u8] = b"// A: one  1\n// B-NEXT: :[[@LINE-1]]:{{.}} [[#X]]\n// A-NOT: two\n";

fn options(args: &str) -> Options {
    Options::parse(&[] as &[&str], Some(args)).unwrap()
}

#[test]
fn one_file_serves_many_sets_of_options() {
    let file = CheckFile::new(FILE);
    let list = |args| {
        let options = options(args);
        let checks = Checks::parse(&file, &options).unwrap();
        let checks = checks.as_slice().iter();
        checks.map(|check| (check.line, check.kind, check.pattern.to_vec())).collect::<Vec<_>>()
    };
    assert_eq!(
        list("-check-prefix=A"),
        [(1, Kind::Plain, "one 1".into()), (3, Kind::Not, "two".into())]
    );
    assert_eq!(list("-check-prefix=A -strict-whitespace")[0].2, b"one  1");
    assert_eq!(list("-check-prefixes=A,B")[1].1, Kind::Next);
}

#[test]
fn single_checks_are_matched_and_expanded() {
    let (file, options) = (CheckFile::new(FILE), options("-check-prefixes=A,B -D#X=7"));
    let checks = Checks::parse(&file, &options).unwrap();
    let mut matcher = checks.matcher();
    assert_eq!(matcher.find(0, b"\t\tone \t 1;"), Some(2..9));
    assert_eq!(matcher.find(0, b"one 2"), None);
    assert_eq!(matcher.expand(1), b":1:{{.}} 7");
}

#[test]
fn failures_name_their_checks_and_lines() {
    let (file, options) = (CheckFile::new(FILE), options("-check-prefix=A -implicit-check-not=x"));
    let failure = |check, input_line| Failure { check, kind: FailureKind::Excluded, input_line };
    let failures = Checks::parse(&file, &options).unwrap().verify(b"one 1\ntwo\nx");
    assert_eq!(failures, [failure(None, 3), failure(Some(1), 2)]);
}

#[test]
fn mentions_show_what_no_prefix_enables() {
    let (file, options) = (CheckFile::new(FILE), options("-check-prefix=B"));
    let mentions =
        file.mentions(&options, |head| !amdlit_filecheck::Prefixes::new(&options).recognize(head));
    let directive = |line, head, after| PossibleDirective { line, before: b"// ", head, after };
    assert_eq!(mentions, [directive(1, "A:", b" one 1"), directive(3, "A-NOT:", b" two")]);
}
