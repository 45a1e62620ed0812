//! Refuses a `--tool` or `[tools]` name that nothing calls. It is a slip of the pen, after which
//! the tests would pass on the built-in and say nothing about the user's program.

use std::collections::{BTreeSet, HashSet};
use std::env;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use amdlit_lit::Test;
use amdlit_lit::script::directives::{self, Keyword};
use amdlit_lit::suite::{Found, Search, looks_like_test};
use amdlit_lit::syntax::{rough_words, tool_name, unshield};
use anyhow::{Result, bail};
use rapidfuzz::distance::osa;

use crate::tools::{LINK_NAMES, is_llvm_tool};

pub fn check(found: &Found, search: &Search) -> Result<()> {
    let names = found.tests.iter().flat_map(|test| test.config.tools.keys());
    let is_known = |name: &str| is_llvm_tool(name) || LINK_NAMES.contains(&name);
    let mut uncalled: BTreeSet<_> = names.filter(|name| !is_known(name)).cloned().collect();
    let mut words = BTreeSet::new();
    strike_called(&mut uncalled, &found.tests, &mut words);
    if uncalled.is_empty() {
        return Ok(());
    }
    // The caller may be in a part of the suite that this run leaves out.
    let whole = Search { paths: found.tops.clone(), ..search.clone() }.find()?;
    strike_called(&mut uncalled, &whole.tests, &mut words);
    if whole.tests.iter().any(|test| test.config.files.is_empty() && test.directory.is_none()) {
        let paths = search.paths.iter().filter_map(|path| likely_top(path)).collect();
        // These folders are a guess, so none of their Python runs, and their faults are no error.
        let around = Search { paths, uses_lit_config: false, ..search.clone() }.find();
        strike_called(&mut uncalled, &around.unwrap_or_default().tests, &mut words);
    }
    let Some(name) = uncalled.first() else {
        return Ok(());
    };
    let named =
        words.iter().map(String::as_str).filter(|word| word.starts_with(char::is_alphabetic));
    let distance = |other: &&str| {
        osa::distance(tool_name(name).to_lowercase().chars(), other.to_lowercase().chars())
    };
    let nearest = LINK_NAMES.into_iter().chain(named).min_by_key(distance).unwrap_or_default();
    bail!(
        "no test calls the tool '{name}', so its program would never run; did you mean '{nearest}'?"
    )
}

/// Where a suite with no configuration may begin: at the first folder on the way from the working
/// directory to `path`, or further up as long as the folders hold tests.
fn likely_top(path: &Path) -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    let start = match path.strip_prefix(&here).unwrap_or(path).components().next() {
        Some(first @ (Component::Normal(_) | Component::CurDir)) => Path::new(first.as_os_str()),
        _ => path,
    };
    let start = start.canonicalize().ok()?;
    let holds_test = |folder: &&Path| {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| looks_like_test(&entry.path()))
    };
    Some(start.ancestors().skip(1).take_while(holds_test).last().unwrap_or(&start).to_owned())
}

/// Takes the names that `tests` call out of `uncalled`, and adds the `words` of their commands.
fn strike_called(uncalled: &mut BTreeSet<String>, tests: &[Test], words: &mut BTreeSet<String>) {
    let mut configs = HashSet::new();
    for test in tests {
        if uncalled.is_empty() {
            return;
        }
        let mut texts = commands(test);
        if configs.insert(Arc::as_ptr(&test.config)) {
            texts.extend(test.config.substitutions.iter().map(|it| it.replacement().to_owned()));
            texts.extend(test.config.lit.preamble.iter().cloned());
        }
        words.extend(texts.iter().flat_map(|text| rough_words(text)).map(unshield));
        uncalled.retain(|name| !words.contains(name));
    }
}

/// The text of the commands, with every branch of a `%if`. A test that cannot be read has none.
fn commands(test: &Test) -> Vec<String> {
    let source = test.problem.is_none().then(|| test.read().ok()).flatten();
    let all = source.and_then(|source| directives::scan(source.bytes()).ok()).unwrap_or_default();
    let steps = all
        .into_iter()
        .filter(|it| matches!(it.keyword, Keyword::Run | Keyword::Define | Keyword::Redefine));
    steps.map(|directive| directive.text).collect()
}
