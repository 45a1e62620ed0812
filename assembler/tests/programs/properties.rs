//! What must hold of generated programs.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::support::{Memory, calls, cases};

/// Expressions in the symbols `a` and `b`, which never divide.
fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        select(&["a", "b"][..]).prop_map(str::to_owned),
        (0..300u32).prop_map(|it| it.to_string())
    ];
    leaf.prop_recursive(5, 24, 2, |inner| {
        let binary = select(
            &[
                "+", "-", "*", "&", "|", "^", "<<", ">>", "==", "<=", "&&", "||", " ! ",
            ][..],
        );
        prop_oneof![
            (inner.clone(), binary, inner.clone())
                .prop_map(|(left, op, right)| format!("{left}{op}{right}")),
            (select(&["", "-", "~", "!"][..]), inner.clone())
                .prop_map(|(op, it)| format!("{op}({it})")),
            (inner.clone(), inner).prop_map(|(left, right)| format!("max({left}, {right})")),
        ]
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_printed_expression_keeps_its_value(text in expression(), a: i16, b: i16) {
        let run = |source: String| Memory::new(source).run("-triple=amdgcn");
        let definitions = format!("a = {a}\nb = {b}\n");
        let printed = run(format!(".quad ({text})\n"));
        let direct = run(format!("{definitions}.quad {text}\n"));
        prop_assert_eq!(direct.code, 0);
        // A function's name is only known at the start of an operand, so `-max(..)` cannot be read back.
        prop_assume!(!["-max", "~max", "!max"].iter().any(|it| printed.text().contains(it)));
        prop_assert_eq!(run(format!("{definitions}{}", printed.text())), direct);
    }

    #[test]
    fn a_damaged_program_fails_exactly_when_it_has_an_error(case: Index, edits: Vec<(Index, Index)>) {
        let cases = cases();
        let (path, source) = case.get(&cases);
        let mut bytes = source.clone().into_bytes();
        for (to, from) in edits.iter().take(6) {
            bytes[to.index(source.len())] = *from.get(source.as_bytes());
        }
        for call in calls(source).filter(|_| path.extension().is_some_and(|it| it == "s") && !path.ends_with("options.s")) {
            let outcome = Memory::new(bytes.clone()).run(call);
            prop_assert_eq!(outcome.code == 1, outcome.messages.contains("error: "), "{}", outcome.messages);
        }
    }
}
