use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::run;

fn junk() -> impl Strategy<Value = String> {
    const TOKENS: &str = "CHECK: CHECK-NOT: CHECK-DAG: CHECK-NEXT: CHECK-EMPTY: CHECK-COUNT-2: \
        CHECK-LABEL: {{ }} [[ ]] [[# [[X: [[X]] @LINE %x, ( ) [ ] { } | * + ? ^ $ \\ \\1 : , - 1 a é \t \r \n";
    let tokens: Vec<_> = TOKENS.split(' ').chain([" "]).collect();
    prop::collection::vec(prop::sample::select(tokens), 0..14).prop_map(|tokens| tokens.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_failure_has_a_message_and_verbosity_changes_no_verdict(checks in junk(), input in junk()) {
        let checks = format!("CHECK: {checks}");
        let (code, messages) = run(&checks, &input, "");
        prop_assert_eq!(code == 0, messages.is_empty());
        prop_assert_eq!(run(&checks, &input, "-vv --dump-input=always --color").0, code);
    }

    #[test]
    fn lines_match_themselves_with_any_blanks_and_line_ends(
        lines in prop::collection::vec("[a-c]{1,70}( [a-c.*]{1,3}){0,9}", 1..9),
        blank in "[ \t]{1,70}",
        end in "\r?\n",
    ) {
        let checks = format!("CHECK: {}", lines.join("\nCHECK-NEXT: "));
        let input = lines.join(&end).replace(' ', &blank);
        prop_assert_eq!(run(&checks, &input, "--match-full-lines").0, 0);
        prop_assert_eq!(run(checks.replace('\n', &end).replace(' ', &blank), &input, "").0, 0);
        prop_assert_eq!(run(checks + "!", &input, "").0, 1);
    }
}
