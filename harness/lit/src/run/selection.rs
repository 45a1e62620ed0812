//! Finds the RUN lines that must run for the sake of those that were asked for.

use std::collections::BTreeSet;

use crate::script::{RunLine, overlaps};

/// For each line, whether it is asked for, or prepares something for a later line that runs.
pub fn needed_lines(lines: &[RunLine], selects: impl Fn(&RunLine) -> bool) -> Vec<bool> {
    let mut needed: Vec<_> = lines.iter().map(selects).collect();
    if !needed.contains(&false) {
        return needed;
    }
    // What the later lines read and none of them writes first.
    let mut inputs = BTreeSet::new();
    let mut has_glob = false;
    let mut reads_anything = false;
    for (line, is_needed) in lines.iter().zip(&mut needed).rev() {
        let effects = &line.effects;
        let is_read = |file: &String| reads_anything || has_glob || overlaps(&inputs, file);
        *is_needed |= effects.changes_shell() || effects.possible_writes().any(is_read);
        if *is_needed {
            // A failure may keep a pipeline after `&&` or `||` from writing.
            if line.commands.0.len() == 1 {
                effects.writes().for_each(|file| _ = inputs.remove(file));
            }
            inputs.extend(effects.reads().cloned());
            has_glob |=
                line.commands.commands().flat_map(|it| &it.words).any(|it| it.glob.is_some());
            // An unknown program that belongs to no target may check what all of them wrote.
            reads_anything |= effects.runs_unknown() && line.target.is_none();
        }
    }
    needed
}
