use std::borrow::Cow;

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

#[test]
fn thousands_of_forbidden_patterns_are_each_found_where_one_alone_is() {
    let lines = (0..10_000).map(|index| format!("\tMov  r{index};\n"));
    let text = lines.collect::<String>().into_bytes();
    let forms = |n| [format!("Mov r{n};"), format!("{{{{M.*}}}} r{n};"), format!("mov r{n}")];
    let checks =
        (0..300).flat_map(|index| forms(50 * index)).map(|it| format!("CHECK-NOT: {it}\n"));
    let file = CheckFile::new(checks.collect::<String>().into_bytes());
    for (args, present) in [("", 400), ("-ignore-case", 600)] {
        let options = options(args);
        let checks = Checks::parse(&file, &options).unwrap();
        let mut matcher = checks.matcher();
        let (input, all) = (matcher.prepare(&text), 0..text.len());
        let alone: Vec<_> = (0..900).map(|it| matcher.find_in(it, &input, all.clone())).collect();
        assert_eq!(alone.iter().flatten().count(), present);
        assert_eq!(matcher.find_each(0..900, &input, all).collect::<Vec<_>>(), alone);
        let failed = checks.verify(&text).into_iter().filter_map(|failure| failure.check);
        assert!(failed.eq((0..900).filter(|&check| alone[check].is_some())));
    }
}

#[test]
fn a_large_file_gives_the_same_message_whether_or_not_it_is_shared() {
    struct Files(CheckFile<'static>, bool);
    impl amdlit_filecheck::Host for Files {
        fn read(&self, _: &str) -> std::io::Result<Cow<'_, [u8]>> {
            Ok(self.0.bytes().into())
        }
        fn stdin(&self) -> std::io::Result<Cow<'_, [u8]>> {
            Ok("a\n".repeat(20_000).into_bytes().into())
        }
        fn check_file(&self, _: &str) -> Option<&CheckFile<'_>> {
            self.1.then_some(&self.0)
        }
    }
    for (last, place) in [("CHECK: b", "t:40001:8: "), ("CHECK-COUNT-x: b", "t:40001:13: ")] {
        for is_shared in [false, true] {
            let text = "CHECK:  a\r\n\n".repeat(20_000) + last;
            let (host, mut stderr) =
                (Files(CheckFile::new(text.into_bytes()), is_shared), Vec::new());
            amdlit_filecheck::run(&["t"], None, &host, &mut Vec::new(), &mut stderr);
            assert!(stderr.starts_with(place.as_bytes()), "{last}");
        }
    }
}
