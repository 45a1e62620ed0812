//! Joins the results of the jobs into which a run was split.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;

use crate::{Assembler, Code, Results, TestResult};

/// Joins the shards of one run. Of two results for one RUN line or test, the worse one counts.
pub fn merge(shards: impl IntoIterator<Item = Results>) -> Results {
    let mut merged = Results { is_merged: true, ..Results::default() };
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
        // A test keeps the path it first had, so other checkouts' folders are of no use.
        if tests.len() > known {
            merged.roots.extend(shard.roots);
        }
        if known == 0 {
            merged.directory = shard.directory;
        }
        if let Some(conformance) = shard.conformance {
            merged.conformance.get_or_insert_default().join(conformance);
        }
        merged.tools.extend(shard.tools);
        merged.shards.extend(shard.shards);
        merged.notes.extend(shard.notes);
        merged.requires_tests |= shard.requires_tests;
        merged.elapsed = merged.elapsed.max(shard.elapsed);
        merged.dead_checks += shard.dead_checks;
        merged.rerun_options = shard.rerun_options;
    }
    remove_repeats(&mut merged.roots);
    remove_repeats(&mut merged.tools);
    remove_repeats(&mut merged.shards);
    remove_repeats(&mut merged.notes);
    merged.tests = tests.into_values().collect();
    merged
}

fn merge_test(test: &mut TestResult, other: TestResult) {
    if other.code > test.code {
        (test.code, test.output) = (other.code, other.output);
        test.llvm = other.llvm.or(test.llvm);
    }
    test.elapsed = test.elapsed.max(other.elapsed);
    test.assembler = test.assembler.into_iter().chain(other.assembler).reduce(Assembler::with);
    test.statements = test.statements.or(other.statements);
    test.xfail |= other.xfail;
    if test.xfail_reason.is_empty() {
        test.xfail_reason = other.xfail_reason;
    }

    // The commands of a configuration's preamble all have one line number.
    let mut places: HashMap<usize, Vec<usize>> = HashMap::new();
    for (index, run) in test.runs.iter().enumerate().rev() {
        places.entry(run.line).or_default().push(index);
    }
    for run in other.runs {
        match places.get_mut(&run.line).and_then(Vec::pop) {
            Some(index) if run.code > test.runs[index].code => test.runs[index] = run,
            Some(_) => {}
            None => test.runs.push(run),
        }
    }
    // No job that saw only some GPUs could tell that a marker is stale.
    if test.xfail && test.code == Code::Pass && test.runs.iter().all(|run| run.code.is_pass()) {
        test.code = Code::XPass;
    }
}

fn remove_repeats<T: Clone + Eq + Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}
