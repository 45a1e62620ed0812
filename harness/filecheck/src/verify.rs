//! The rules on where each kind of check must match.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::HashMap;

use crate::checks::Checks;
use crate::directive::{Check, Kind};
use crate::event::{Event, Failure, Outcome};
use crate::literals;
use crate::matcher::Matcher;
use crate::message::Source;
use crate::regex::Haystack;
use crate::simd::find;
use crate::tails::Tails;
use crate::whitespace::{canonicalize, line_ends};

/// How many repeats of an empty match are made, and reported if asked, before the rest are skipped.
const MAX_EMPTY_REPEATS: u32 = 1000;

/// The memory limit for events. Past it, only failures are recorded, without their variables.
const MAX_RECORDED: usize = 64 << 20;

/// The implicit and the written `-NOT` checks that apply to the text between two matches.
type Nots<'a> = [&'a [Check<'a>]; 2];

/// How many search steps may pass before the host is asked again whether the run is cancelled.
const POLL_INTERVAL: usize = 1 << 20;
/// The steps that every search is charged, on top of those that its regexes take.
const SEARCH_WORK: usize = 1 << 12;

impl Checks<'_> {
    /// FileCheck's verdict on `input`: it passes if there is no failure.
    pub fn verify(&self, input: &[u8]) -> Vec<Failure> {
        let input = canonicalize(input, self.options.strict_whitespace);
        let source = Source::new("", &*input);
        let failure = |event: &Event<'_>| {
            Some(Failure {
                kind: event.failure()?,
                check: self.as_slice().element_offset(event.check?),
                input_line: source.line_index(event.range.start) + 1,
            })
        };
        self.events(&input, &|| false).iter().flatten().filter_map(failure).collect()
    }

    /// Matches the checks against canonical input. Returns `None` if that was cancelled.
    pub(crate) fn events(
        &self,
        input: &[u8],
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Vec<Event<'_>>> {
        let mut verifier = Verifier {
            checks: self,
            input: Haystack { text: input, folded: &self.fold(input) },
            matcher: self.matcher(),
            events: Vec::new(),
            recorded: 0,
            is_cancelled,
            work_until_poll: Some(POLL_INTERVAL),
        };
        verifier.blocks();
        verifier.work_until_poll.map(|_| verifier.events)
    }
}

/// Walks the checks in order. A method returns `None` once it has recorded a failure.
struct Verifier<'a, 't> {
    checks: &'a Checks<'a>,
    input: Haystack<'t>,
    matcher: Matcher<'a>,
    events: Vec<Event<'a>>,
    recorded: usize,
    is_cancelled: &'t dyn Fn() -> bool,
    /// `None` once the run is cancelled.
    work_until_poll: Option<usize>,
}

impl<'a> Verifier<'a, '_> {
    /// Labels cut the input into blocks, and a failure in one does not stop the next.
    fn blocks(&mut self) -> Option<()> {
        let (checks, options) = (self.checks.as_slice(), self.checks.options);
        let end = self.input.text.len();
        let mut start = 0;
        let is_label = |check: &Check<'_>| check.kind == Kind::Label;
        for block in checks.split_inclusive(is_label) {
            let label = block.last().filter(|check| is_label(check));
            let block_end = match label {
                Some(label) => self.expect(label, start..end, 1)?.end,
                None => end,
            };
            self.block(block, start..block_end, label.is_none());
            start = block_end;
            if options.enable_var_scope {
                self.matcher.values.forget_locals();
            }
        }
        if checks.last().is_none_or(is_label) {
            self.block(&[], start..end, true);
        }
        Some(())
    }

    fn block(
        &mut self,
        checks: &'a [Check<'a>],
        mut range: Range<usize>,
        is_last: bool,
    ) -> Option<()> {
        let mut first_unordered = 0;
        for (index, check) in checks.iter().enumerate() {
            if !matches!(check.kind, Kind::Not | Kind::Dag) {
                range.start =
                    self.ordered(&checks[first_unordered..index], check, range.clone())?;
                first_unordered = index + 1;
            }
        }
        let trailing = &checks[first_unordered..];
        if is_last && !(trailing.is_empty() && self.checks.implicit_nots.is_empty()) {
            let (start, nots) = self.unordered(trailing, range.clone())?;
            if self.checks.options.verbosity > 1 {
                self.events.push(Event::new(
                    None,
                    Outcome::Found,
                    range.end..range.end,
                    start..range.end,
                ));
            }
            self.exclude(nots, start..range.end)?;
        }
        Some(())
    }

    /// Matches a check and the `-DAG` and `-NOT` checks before it, and returns where it ends.
    #[inline(always)]
    fn ordered(
        &mut self,
        before: &'a [Check<'a>],
        check: &'a Check<'a>,
        range: Range<usize>,
    ) -> Option<usize> {
        let (previous, nots) = match before {
            [] => (range.start, [&self.checks.implicit_nots[..], &[]]),
            _ => self.unordered(before, range.clone())?,
        };
        let mut found = self.expect(check, previous..range.end, 1)?;
        if let Kind::Count(count) = check.kind {
            for repetition in 2..=count {
                let next = self.expect(check, found.end..range.end, repetition)?;
                // Once a match stands still, all the later ones are the same.
                if std::mem::replace(&mut found.end, next.end) == next.end
                    && repetition > MAX_EMPTY_REPEATS
                {
                    break;
                }
            }
        }
        if let Some(expected) = check.kind.line_distance() {
            let distance = line_ends(&self.input.text[previous..found.start]).take(2).count();
            if distance != expected {
                self.events.push(Event::new(
                    Some(check),
                    Outcome::WrongLine { previous, distance },
                    found,
                    previous..range.end,
                ));
                return None;
            }
        }
        self.exclude(nots, previous..found.start)?;
        Some(found.end)
    }

    /// Matches each group of `-DAG` checks, with the `-NOT` checks before it. Returns where the
    /// last group ends, and the `-NOT` checks that are left for the next match to bound.
    fn unordered(
        &mut self,
        checks: &'a [Check<'a>],
        mut range: Range<usize>,
    ) -> Option<(usize, Nots<'a>)> {
        let mut nots: Nots<'a> = [&self.checks.implicit_nots, &[]];
        for group in checks.chunk_by(|one, other| one.kind == other.kind) {
            if group[0].kind == Kind::Not {
                nots[1] = group;
            } else {
                let span = self.dag_group(group, range.clone())?;
                self.exclude(std::mem::take(&mut nots), range.start..span.start)?;
                range.start = span.end;
            }
        }
        Some((range.start, nots))
    }

    /// Returns the range from the group's first match to its last.
    fn dag_group(&mut self, group: &'a [Check<'a>], range: Range<usize>) -> Option<Range<usize>> {
        let options = self.checks.options;
        // The matches so far, as (end, start), so that they can be looked up by their ends.
        let mut taken = BTreeSet::new();
        let mut span = range.end..range.start;
        // Where the last search for each plain pattern began. A repeat of the pattern can resume
        // there, because all of its earlier occurrences overlap a match.
        let mut last_starts = HashMap::default();
        // A verbose run reports where each search starts, so it takes no shortcut.
        let tails = if options.verbosity == 0 && !options.ignore_case {
            Tails::find(group, &self.input.text[range.clone()])
        } else {
            Tails::default()
        };
        for check in group {
            let can_resume = check.pieces.is_empty() && options.verbosity < 2;
            let last_start =
                can_resume.then(|| last_starts.entry(check.pattern).or_insert(range.start));
            let mut from = last_start.as_deref().copied().unwrap_or(range.start);
            let earliest = range.start + tails.earliest_start(check);
            let found = loop {
                let found = match self.find_early(check, from, earliest..range.end) {
                    Some(found) => found,
                    None => {
                        self.attempt(check, from..range.end, 1, options.verbosity > 1).ok()??
                    }
                };
                let next_taken = taken.range((found.start + 1, 0)..).next();
                let Some(&(end, start)) = next_taken.filter(|(_, start)| *start < found.end) else {
                    break found;
                };
                if options.verbosity > 1 {
                    self.events.push(Event::new(
                        Some(check),
                        Outcome::Discarded,
                        start..end,
                        from..range.end,
                    ));
                }
                from = end;
            };
            if let Some(last_start) = last_start {
                *last_start = from;
            }
            if options.verbosity == 1 {
                self.record(check, Outcome::Found, found.clone(), 1, from..range.end);
            }
            if !options.allow_deprecated_dag_overlap {
                taken.insert((found.end, found.start));
            }
            span = span.start.min(found.start)..span.end.max(found.end);
        }
        Some(span)
    }

    /// A plain pattern's match in `range`, if that starts later than `from`. A failure is left to
    /// the full search, which records it.
    fn find_early(
        &self,
        check: &Check<'_>,
        from: usize,
        range: Range<usize>,
    ) -> Option<Range<usize>> {
        let text = self.input.text.get(range.clone()).filter(|_| range.start > from)?;
        let start = range.start + find(text, check.pattern)?;
        Some(start..start + check.pattern.len())
    }

    #[inline(always)]
    fn exclude(&mut self, nots: Nots<'a>, range: Range<usize>) -> Option<()> {
        let mut are_absent = true;
        for group in nots {
            // A very verbose run reports where each search starts, so it takes no shortcut.
            if literals::is_worth_it(group, range.len()) && self.checks.options.verbosity < 2 {
                are_absent &= self.exclude_many(group, range.clone());
                continue;
            }
            for check in group {
                are_absent &= self.attempt(check, range.clone(), 1, true) == Ok(None);
            }
        }
        are_absent.then_some(())
    }

    /// Returns whether all are absent.
    fn exclude_many(&mut self, checks: &'a [Check<'a>], range: Range<usize>) -> bool {
        let starts = self.checks.earliest_starts(checks, &self.input.text[range.clone()]);
        let (first_event, mut are_absent) = (self.events.len(), true);
        for (check, start) in checks.iter().zip(starts) {
            are_absent &= self.attempt(check, range.start + start..range.end, 1, true) == Ok(None);
        }
        for event in &mut self.events[first_event..] {
            event.searched = range.clone();
            if !event.has_match() {
                event.range = range.clone();
            }
        }
        are_absent
    }

    #[inline(always)]
    fn expect(
        &mut self,
        check: &'a Check<'a>,
        range: Range<usize>,
        repetition: u32,
    ) -> Option<Range<usize>> {
        self.attempt(check, range, repetition, self.checks.options.verbosity > 0).ok()?
    }

    /// Searches `range` and records what is worth recording. Fails if the pattern is invalid.
    #[inline(always)]
    fn attempt(
        &mut self,
        check: &'a Check<'a>,
        range: Range<usize>,
        repetition: u32,
        records_match: bool,
    ) -> Result<Option<Range<usize>>, ()> {
        self.poll()?;
        let base = range.start;
        match self.matcher.search(check, self.input.slice(range.clone())) {
            Ok(Some(found)) => {
                let found = base + found.start..base + found.end;
                if records_match {
                    self.record(check, Outcome::Found, found.clone(), repetition, range);
                }
                Ok(Some(found))
            }
            Ok(None) => {
                if check.kind != Kind::Not || self.checks.options.verbosity > 1 {
                    self.record(check, Outcome::NotFound, range.clone(), repetition, range);
                }
                Ok(None)
            }
            Err(errors) => {
                self.record(check, Outcome::Invalid(errors), range.clone(), repetition, range);
                Err(())
            }
        }
    }

    /// Fails if the run is cancelled. Asking takes longer than most searches, so it is rare.
    #[inline]
    fn poll(&mut self) -> Result<(), ()> {
        let left =
            self.work_until_poll.ok_or(())?.checked_sub(SEARCH_WORK + self.matcher.take_work());
        self.work_until_poll = left.or_else(|| (!(self.is_cancelled)()).then_some(POLL_INTERVAL));
        Ok(())
    }

    /// Records the outcome of the last search.
    #[cold]
    fn record(
        &mut self,
        check: &'a Check<'a>,
        outcome: Outcome<'a>,
        range: Range<usize>,
        repetition: u32,
        searched: Range<usize>,
    ) {
        let base = searched.start;
        let mut event = Event { repetition, ..Event::new(Some(check), outcome, range, searched) };
        if self.recorded > MAX_RECORDED {
            return self.events.extend(event.failure().map(|_| event));
        }
        if matches!(event.outcome, Outcome::Found) {
            for (definition, range) in self.matcher.captures() {
                let name = definition.variable.name;
                event.captures.retain(|(earlier, _)| *earlier != name);
                event.captures.push((name, base + range.start..base + range.end));
            }
        }
        event.substitutions = self.matcher.substitutions(check).collect();
        let values: usize = event.substitutions.iter().map(|(_, value)| value.len()).sum();
        self.recorded += size_of_val(&event) + values;
        self.events.push(event);
    }
}
