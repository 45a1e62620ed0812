//! Files so large that FileCheck takes other paths through them, to the same verdicts.

use crate::run;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn the_last_of_thousands_of_regexes_match_and_capture_like_the_first() {
    let checks = lines(1500, |n| format!("CHECK: [[R:(v{n}|s[0-9]+)(x|y)*]] [[R]] end"));
    let input =
        |last| lines(1500, |n| format!("v{n}xy v{}xy end", if n < 1499 { n } else { last }));
    assert_eq!(run(&checks, input(1499), ""), (0, String::new()));
    let (code, messages) = run(&checks, input(7), "");
    assert!(code == 1 && messages.starts_with("checks:1500:8: error:"), "{messages}");
}

#[test]
fn a_large_group_of_dag_checks_gets_the_verdict_of_a_verbose_run() {
    // Patterns repeat, share their last bytes, and are contained in one another.
    let pattern = |n: usize| format!("{} ends with the same text {}", n % 40, n % 3);
    let checks = lines(130, |n| format!("CHECK-DAG: {}", pattern(n)));
    let mut verdicts = Vec::new();
    for step in [1, 3, 7, 10, 13, 129] {
        let input = lines(130, |n| format!("<{}>", pattern(n * step % 130)));
        let (code, messages) = run(&checks, &input, "--dump-input=never");
        let (verbose_code, verbose) = run(&checks, &input, "--dump-input=never -v");
        assert!(code == verbose_code && verbose.ends_with(&messages), "{step}: {messages}");
        verdicts.push(code);
    }
    assert!(verdicts.contains(&0) && verdicts.contains(&1));
}

#[test]
fn a_directive_belongs_to_the_longest_of_many_prefixes() {
    let options = lines(2000, |n| format!("--check-prefix=P{n}"));
    let checks = lines(2000, |n| format!("P{n}: <{n}>"));
    assert_eq!(run(&checks, lines(2000, |n| format!("<{n}>")), &options), (0, String::new()));
    let (code, messages) = run(&checks, lines(1999, |n| format!("<{n}>")), &options);
    assert!(code == 1 && messages.contains("error: P1999: expected"), "{messages}");
}
