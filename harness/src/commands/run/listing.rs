//! `--show-tests`, `--show-suites` and `--show-used-features`.

use std::collections::{BTreeMap, BTreeSet};

use amdlit_lit::Test;
use amdlit_lit::script::condition;
use amdlit_lit::script::directives::{self, Keyword};
use amdlit_reports::text::printable;

use super::RunArgs;

/// The listing that `args` ask for in place of a run.
pub fn listing(args: &RunArgs, tests: &[Test]) -> Option<String> {
    let mut lines = Vec::new();
    if args.show_suites {
        lines.push("-- Test Suites --".to_owned());
        lines.extend(suites(tests));
    }
    if args.show_tests {
        lines.push("-- Available Tests --".to_owned());
        lines.extend(tests.iter().map(|test| format!("  {}", test.name)));
    }
    if args.show_used_features {
        let features: BTreeSet<_> = tests.iter().flat_map(used_features).collect();
        lines.push(Vec::from_iter(features).join(" "));
    }
    (!lines.is_empty()).then(|| printable(&lines.join("\n")).into_owned() + "\n")
}

fn suites(tests: &[Test]) -> Vec<String> {
    let mut suites: BTreeMap<&str, Vec<&Test>> = BTreeMap::new();
    for test in tests {
        suites.entry(test.name.split(" :: ").next().unwrap_or_default()).or_default().push(test);
    }
    let describe = |(name, tests): (&str, Vec<&Test>)| {
        let configs = || tests.iter().map(|test| &test.config);
        let features = configs().flat_map(|config| &config.features).map(String::as_str);
        let patterns = configs().flat_map(|config| &config.substitutions).map(|it| it.pattern());
        let list = |items: BTreeSet<&str>| Vec::from_iter(items).join(" ");
        [
            format!("  {name} - {} tests", tests.len()),
            format!("    Available Features: {}", list(features.collect())),
            format!("    Available Substitutions: {}", list(patterns.collect())),
        ]
    };
    suites.into_iter().flat_map(describe).collect()
}

/// A test that cannot be read uses none. Running it says why.
fn used_features(test: &Test) -> Vec<String> {
    let source = test.problem.is_none().then(|| test.read().ok()).flatten();
    let all = source.and_then(|source| directives::scan(source.bytes()).ok()).unwrap_or_default();
    all.iter()
        .filter(|it| {
            matches!(it.keyword, Keyword::Requires | Keyword::Unsupported | Keyword::Xfail)
        })
        .flat_map(|directive| condition::terms(&directive.text))
        .map(str::to_owned)
        .collect()
}
