//! What must hold of generated programs.

use std::path::PathBuf;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::support::{Memory, calls, cases};

const EXTREMES: [&str; 8] =
    ["0", "-1", "65", "0x100000000000", "0x7fffffffffffffff", "(1<<63)", "unknown", "."];

/// The cases that are assembly, and whose calls are sound.
static PROGRAMS: LazyLock<Vec<(PathBuf, String)>> = LazyLock::new(|| {
    let mut cases = cases();
    cases.retain(|(path, _)| {
        path.extension().is_some_and(|it| it == "s") && !path.ends_with("options.s")
    });
    cases
});

/// Expressions in the symbols `a` and `b`, which never divide.
fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        select(&["a", "b"][..]).prop_map(str::to_owned),
        (0..300u32).prop_map(|it| it.to_string())
    ];
    leaf.prop_recursive(5, 24, 2, |inner| {
        let binary =
            select(&["+", "-", "*", "&", "|", "^", "<<", ">>", "==", "<=", "&&", "||", " ! "][..]);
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
    fn a_damaged_program_fails_exactly_when_it_has_an_error(
        case: Index,
        numbers in vec((any::<Index>(), select(&EXTREMES[..])), 0..4),
        bytes in vec(any::<(Index, Index)>(), 0..3),
    ) {
        let (_, source) = case.get(&PROGRAMS);
        let mut damaged = source.clone().into_bytes();
        for (place, number) in numbers {
            let digits: Vec<_> = (1..damaged.len()).filter(|&it| damaged[it - 1] == b' ' && damaged[it].is_ascii_digit()).collect();
            if !digits.is_empty() {
                let start = *place.get(&digits);
                let length = damaged[start..].iter().take_while(|it| it.is_ascii_alphanumeric()).count();
                damaged.splice(start..start + length, number.bytes());
            }
        }
        for (to, from) in bytes {
            let index = to.index(damaged.len());
            damaged[index] = *from.get(&damaged);
        }
        for call in calls(source) {
            let outcome = Memory::new(damaged.clone()).run(call);
            prop_assert_eq!(outcome.code == 1, outcome.messages.contains("error: "), "{}", outcome.messages);
        }
    }
}
