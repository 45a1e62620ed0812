//! What did not run did not pass. These conditions are part of every gate.

use std::collections::{BTreeMap, BTreeSet};

use super::{Condition, GateArgs};
use crate::baseline::Comparison;
use crate::text::{counted, some_of};
use crate::{Code, Results, Shard};

/// How many missing shards a message names.
const MAX_NAMED: usize = 8;

/// A broken condition for each way in which `results` are less than a whole run.
pub fn gaps(args: &GateArgs, results: &Results, comparison: Option<&Comparison>) -> Vec<Condition> {
    let mut gaps = Vec::new();
    let skipped = results.with_code(Code::Skipped).count();
    // One shard may well hold no test that can run here.
    let is_one_shard = !results.shards.is_empty() && (!results.is_merged || args.allow_partial);
    let has_run = results.tests.iter().any(|test| test.code.has_run());
    if skipped > 0 {
        gaps.push(format!("the run must finish: {} skipped", counted(skipped, "test")));
    } else if results.requires_tests && !has_run && !is_one_shard {
        gaps.push("no test ran (--allow-empty-runs accepts that)".into());
    }
    if results.is_merged && !args.allow_partial {
        let missing = comparison.map(Comparison::missing).unwrap_or_default();
        let missing = missing.iter().map(|list| format!("lack {list}, which the baseline has"));
        let flaws: Vec<_> = shard_flaws(&results.shards).into_iter().chain(missing).collect();
        if !flaws.is_empty() {
            let flaws = flaws.join(", and ");
            gaps.push(format!("the results {flaws} (--allow-partial accepts that)"));
        }
    }
    gaps.into_iter().map(Condition::broken).collect()
}

/// How `shards` fall short of whole sets, each as the predicate of a sentence.
fn shard_flaws(shards: &[Shard]) -> Vec<String> {
    let counts: BTreeSet<_> = shards.iter().map(|shard| shard.count).collect();
    if counts.len() > 1 {
        let counts: Vec<_> = counts.iter().map(usize::to_string).collect();
        return vec![format!("mix the shard counts {}", counts.join(" and "))];
    }
    let mut sets: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
    for Shard { number, count, selection } in shards {
        sets.entry((selection, *count)).or_default().insert(*number);
    }
    let flaw = |((selection, count), present): ((_, usize), BTreeSet<_>)| {
        let missing = (1..=count).filter(|number| !present.contains(number));
        let mut missing: Vec<_> = missing.take(MAX_NAMED + 1).map(|it| it.to_string()).collect();
        if let Some(last) = missing.get_mut(MAX_NAMED) {
            *last = "…".into();
        }
        let list = some_of(&missing, MAX_NAMED);
        (!missing.is_empty()).then(|| format!("lack shard {list} of {count} ({selection})"))
    };
    sets.into_iter().filter_map(flaw).collect()
}
