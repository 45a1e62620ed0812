//! The result file: lit's JSON, with each RUN line's mismatches added.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{Damage, Error, Results, TestResult, file};

/// Goes up when a field changes its meaning. A new field does not change it.
const FORMAT_VERSION: u32 = 1;
/// The lit whose fields these are.
const LIT_VERSION: [u32; 3] = [22, 1, 0];

#[derive(Serialize)]
struct Written<'a> {
    __version__: [u32; 3],
    format_version: u32,
    #[serde(flatten)]
    run: &'a Results,
    tests: Vec<&'a TestResult>,
    /// lit leaves excluded and skipped tests out of `tests`.
    not_run: Vec<&'a TestResult>,
}

/// What a file holds beside [`Results`].
#[derive(Deserialize)]
struct Envelope {
    format_version: Option<u32>,
    #[serde(default)]
    not_run: Vec<TestResult>,
}

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let (tests, not_run) = results.tests.iter().partition(|test| test.code.was_selected());
    let written = Written {
        __version__: LIT_VERSION,
        format_version: FORMAT_VERSION,
        run: results,
        tests,
        not_run,
    };
    serde_json::to_writer_pretty(&mut *out, &written)?;
    writeln!(out)
}

pub fn read(path: &Path) -> Result<Results, Error> {
    file::read(path, parse)
}

fn parse(text: &str) -> Result<Results, Damage> {
    let damaged = |error: serde_json::Error| Damage {
        line: error.line(),
        problem: format!("not a result file: {error}"),
    };
    let envelope: Envelope = serde_json::from_str(text).map_err(damaged)?;
    let problem = match envelope.format_version {
        Some(FORMAT_VERSION) => {
            let mut results: Results = serde_json::from_str(text).map_err(damaged)?;
            results.tests.extend(envelope.not_run);
            if !results.tests.is_empty() {
                return Ok(results);
            }
            "the result file holds no tests".into()
        }
        Some(version) => format!("result format {version} needs a newer amdlit"),
        None => "not a result file of `amdlit -o`: it has no format_version".into(),
    };
    Err(Damage { line: 1, problem })
}

/// Joins the shards of one run. Of two results for one RUN line or test, the worse one counts.
pub fn merge(shards: impl IntoIterator<Item = Results>) -> Results {
    let mut merged = Results::default();
    let mut tests = BTreeMap::new();
    for mut shard in shards {
        let known = tests.len();
        // Suites in different folders may have one name, and so may their tests.
        shard.tests.sort_by(|a, b| a.path.cmp(&b.path));
        let mut namesakes: BTreeMap<String, usize> = BTreeMap::new();
        for test in shard.tests {
            let namesake = namesakes.entry(test.name.clone()).or_default();
            *namesake += 1;
            match tests.entry((test.name.clone(), *namesake)) {
                Entry::Vacant(entry) => drop(entry.insert(test)),
                Entry::Occupied(entry) => merge_test(entry.into_mut(), test),
            }
        }
        // A test keeps the path it first had, so other checkouts' roots are of no use.
        if tests.len() > known {
            extend_distinct(&mut merged.roots, shard.roots);
        }
        extend_distinct(&mut merged.tools, shard.tools);
        merged.elapsed = merged.elapsed.max(shard.elapsed);
        merged.dead_checks += shard.dead_checks;
        merged.rerun_options = shard.rerun_options;
    }
    merged.tests = tests.into_values().collect();
    merged
}

fn merge_test(test: &mut TestResult, other: TestResult) {
    if other.code > test.code {
        (test.code, test.output) = (other.code, other.output);
    }
    test.elapsed = test.elapsed.max(other.elapsed);
    for run in other.runs {
        match test.runs.iter_mut().find(|known| known.line == run.line) {
            Some(known) if run.code > known.code => *known = run,
            Some(_) => {}
            None => test.runs.push(run),
        }
    }
}

fn extend_distinct<T: PartialEq>(items: &mut Vec<T>, more: Vec<T>) {
    for item in more {
        if !items.contains(&item) {
            items.push(item);
        }
    }
}
