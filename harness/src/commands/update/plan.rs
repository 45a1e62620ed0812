//! Decides which checks go, and which come under what prefix and where.

use std::collections::{BTreeSet, HashMap};

use amdlit_filecheck::Options;
use anyhow::{Result, bail, ensure};

use super::new_statements;
use super::pattern::Pattern;
use super::prefixes::{CallSet, Prefix, Prefixes, Unchecked, members};
use super::unmatched::{self, Missing, Unmatched};
use crate::analysis::recording::AlignedCall;
use crate::analysis::statements::Statements;

pub struct Insertion<'a> {
    /// A line of the old text, or any greater number for its end.
    pub after: usize,
    pub prefix: &'a str,
    pub pattern: Pattern<'a>,
    /// Those of a call that enables the prefix.
    pub options: &'a Options,
}

#[derive(Default)]
pub struct Plan<'a> {
    pub stale_lines: BTreeSet<usize>,
    /// In the order in which they will stand.
    pub insertions: Vec<Insertion<'a>>,
    /// The lines of the statements whose checks change.
    pub statement_lines: BTreeSet<usize>,
    pub unchecked: Vec<Unchecked>,
}

impl<'a> Plan<'a> {
    /// Unless it `adds_all`, a call that passes gets checks only for statements that are new.
    pub fn new(
        aligned_calls: &'a [AlignedCall<'a>],
        statements: &'a Statements<'a>,
        text: &[u8],
        adds_all: bool,
    ) -> Result<Self> {
        let mut plan = Self::default();
        for aligned in aligned_calls {
            plan.stale_lines.extend(unmatched::stale_lines(aligned)?);
        }
        let all_unmatched =
            aligned_calls.iter().map(|aligned| Unmatched::new(aligned, &plan.stale_lines));
        let all_unmatched = all_unmatched.collect::<Result<Vec<_>>>()?;
        let is_new = new_statements::find(aligned_calls, statements, text);
        let missing = |unmatched: &Unmatched<'a>, statement: usize, is_out_of_order: bool| {
            let mut missing = unmatched.missing(statement, adds_all || is_new[statement]);
            missing.retain(|line| line.is_out_of_order == is_out_of_order);
            missing
        };

        let mut planner = Planner::new(plan, aligned_calls, statements);
        for statement in 0..statements.len() {
            let above = all_unmatched.iter().map(|unmatched| {
                let early = unmatched.diagnosed_before(statement);
                early.flat_map(|later| missing(unmatched, later, true)).collect()
            });
            planner.add_checks(statement, above.collect())?;
            let below = all_unmatched.iter().map(|unmatched| missing(unmatched, statement, false));
            planner.add_checks(statement, below.collect())?;
        }
        planner.finish()
    }

    pub fn is_empty(&self) -> bool {
        self.stale_lines.is_empty() && self.insertions.is_empty()
    }
}

struct Planner<'a> {
    plan: Plan<'a>,
    aligned_calls: &'a [AlignedCall<'a>],
    statements: &'a Statements<'a>,
    prefixes: Prefixes<'a>,
    /// How many checks each prefix has, not counting stale ones.
    uses: HashMap<&'a str, usize>,
    check_lines: BTreeSet<usize>,
    /// For each line, how many `[[@LINE]]` offsets would change if a line came after it.
    line_references: Vec<isize>,
    /// The first stale line of each call and statement.
    first_stale_lines: HashMap<(usize, usize), usize>,
    /// For each call, where its last new check matches and where that stands.
    progress: Vec<(usize, usize)>,
}

impl<'a> Planner<'a> {
    fn new(
        mut plan: Plan<'a>,
        aligned_calls: &'a [AlignedCall<'a>],
        statements: &'a Statements<'a>,
    ) -> Self {
        let (mut uses, mut first_stale_lines) = (HashMap::new(), HashMap::new());
        let mut check_lines = Vec::new();
        for (call, aligned) in aligned_calls.iter().enumerate() {
            for (check, owner) in aligned.checks.as_slice().iter().zip(&aligned.alignment.owners) {
                check_lines.push(check.line);
                if !plan.stale_lines.contains(&check.line) {
                    *uses.entry(check.prefix).or_default() += 1;
                } else if let Some(owner) = *owner {
                    first_stale_lines.entry((call, owner)).or_insert(check.line);
                    plan.statement_lines.insert(statements[owner].line);
                }
            }
        }
        let names =
            aligned_calls.iter().map(|aligned| aligned.call.options.check_prefixes.as_slice());
        let prefixes = Prefixes::new(names, |name| uses.get(name).copied().unwrap_or(0));
        let (check_lines, progress) =
            (check_lines.into_iter().collect(), vec![(0, 0); aligned_calls.len()]);
        Self {
            plan,
            aligned_calls,
            statements,
            prefixes,
            uses,
            check_lines,
            line_references: line_references(aligned_calls),
            first_stale_lines,
            progress,
        }
    }

    /// Plans checks by `statement` for the lines of output that each call misses.
    fn add_checks(&mut self, statement: usize, missing: Vec<Vec<Missing<'a>>>) -> Result<()> {
        for round in 0..missing.iter().map(Vec::len).max().unwrap_or(0) {
            let needs: Vec<_> = missing.iter().map(|lines| lines.get(round)).collect();
            self.add_one_each(statement, &needs)?;
        }
        Ok(())
    }

    /// Plans checks for at most one line of each call, sharing a prefix where the lines are equal.
    fn add_one_each(&mut self, statement: usize, needs: &[Option<&Missing<'a>>]) -> Result<()> {
        let mut open = call_set(needs, |_| true);
        for generalize in [std::convert::identity, Pattern::in_any_column] {
            let mut untried = open;
            while let Some(Some(first)) = members(untried).next().map(|call| needs[call]) {
                let pattern = generalize(first.pattern);
                let agreeing =
                    untried & call_set(needs, |need| generalize(need.pattern) == pattern);
                untried &= !agreeing;
                for prefix in self.prefixes.cover(agreeing).prefixes.clone() {
                    open &= !prefix.calls;
                    self.insert(statement, prefix, pattern, needs)?;
                }
            }
        }
        for (call, need) in members(open).filter_map(|call| Some((call, needs[call]?))) {
            let unchecked = Unchecked { line: self.statements[need.statement].line, call };
            let had_checks =
                need.gap.had_checks && self.first_stale_lines.contains_key(&(call, need.statement));
            ensure!(!had_checks, unchecked.reason(self.aligned_calls.iter().map(|it| it.call)));
            self.plan.unchecked.push(unchecked);
        }
        Ok(())
    }

    /// Adds a check, unless the order of the existing ones leaves no place for it by its statement.
    fn insert(
        &mut self,
        statement: usize,
        prefix: Prefix<'a>,
        pattern: Pattern<'a>,
        needs: &[Option<&Missing<'a>>],
    ) -> Result<()> {
        let served = || members(prefix.calls).filter_map(|call| Some((call, needs[call]?)));
        let (mut first, mut last, mut is_in_order) = (0, usize::MAX, true);
        for (call, need) in served() {
            let (offset, slot) = self.progress[call];
            first = first.max(slot).max(*need.gap.slots.start());
            last = last.min(*need.gap.slots.end());
            is_in_order &= offset <= need.offset;
        }
        let line = self.statements[statement].line;
        let stale_line =
            served().filter_map(|(call, _)| self.first_stale_lines.get(&(call, statement))).min();
        let under_checks = || (line..).find(|line| !self.check_lines.contains(&(line + 1)));
        let above = served().any(|(_, need)| need.is_out_of_order).then_some(line - 1);
        let preferred = above.or(stale_line.copied()).or_else(under_checks);
        let after = preferred.unwrap_or(line).min(last).max(first);

        let line_of = |index: usize| self.statements.get(index).map(|statement| statement.line);
        let neighbourhood = line_of(statement.wrapping_sub(1)).unwrap_or(1)
            ..line_of(statement + 1).unwrap_or(usize::MAX);
        let replaces = served().any(|(_, need)| need.gap.had_checks);
        if !is_in_order || first > last || !replaces && !neighbourhood.contains(&after) {
            ensure!(!replaces, "the checks near line {line} are not in the order of the output");
            return Ok(());
        }
        let is_optional =
            !replaces && served().all(|(call, _)| self.aligned_calls[call].call.passed);
        if is_optional && self.line_references.get(after).is_some_and(|&spans| spans > 0) {
            return Ok(());
        }
        for (call, need) in served() {
            self.progress[call] = (need.offset, after);
            self.plan.statement_lines.insert(self.statements[need.statement].line);
        }
        self.push(after, prefix, pattern);
        Ok(())
    }

    fn push(&mut self, after: usize, prefix: Prefix<'a>, pattern: Pattern<'a>) {
        let options = &self.aligned_calls[prefix.calls.trailing_zeros() as usize].call.options;
        *self.uses.entry(prefix.name).or_default() += 1;
        self.plan.insertions.push(Insertion { after, prefix: prefix.name, pattern, options });
    }

    /// FileCheck refuses a prefix without a check. Where a call checks something, the prefixes
    /// that it has no need of get a placeholder.
    fn finish(mut self) -> Result<Plan<'a>> {
        let (used, unused): (Vec<Prefix>, Vec<_>) =
            self.prefixes.all().iter().partition(|prefix| self.uses.contains_key(prefix.name));
        let checking = used.iter().fold(0, |calls, prefix| calls | prefix.calls);
        for prefix in unused {
            let call = |index: usize| self.aligned_calls[index].call;
            let is_demanded =
                |&index: &usize| !call(index).passed && !call(index).options.allow_unused_prefixes;
            if let Some(idle) = members(prefix.calls & !checking).find(is_demanded) {
                if let Some(unchecked) = self.plan.unchecked.iter().find(|it| it.call == idle) {
                    bail!(unchecked.reason(self.aligned_calls.iter().map(|it| it.call)));
                }
                bail!(
                    "RUN line {} gives no instruction or diagnostic that its prefixes could check",
                    call(idle).line
                );
            }
            if members(prefix.calls).any(|index| is_demanded(&index)) {
                self.push(usize::MAX, prefix, Pattern::Placeholder);
            }
        }
        self.plan.insertions.sort_by_key(|insertion| insertion.after);
        Ok(self.plan)
    }
}

/// For each line, how many `[[@LINE-n]]` references span the gap after it.
fn line_references(aligned_calls: &[AlignedCall]) -> Vec<isize> {
    let checks = || aligned_calls.iter().flat_map(AlignedCall::expectations);
    let end = checks().map(|(check, _)| check.line).max().unwrap_or(0);
    let mut changes = vec![0; end + 2];
    for (line, target) in
        checks().filter_map(|(check, expected)| Some((check.line, expected.line()?)))
    {
        changes[line.min(target)] += 1;
        changes[line.max(target).min(end + 1)] -= 1;
    }
    let add = |sum: &mut isize, change| {
        *sum += change;
        Some(*sum)
    };
    changes.into_iter().scan(0, add).collect()
}

/// The calls that have a need that passes `test`.
fn call_set<'a>(needs: &[Option<&Missing<'a>>], test: impl Fn(&Missing<'a>) -> bool) -> CallSet {
    needs.iter().rev().fold(0, |set, need| set << 1 | CallSet::from(need.is_some_and(&test)))
}
