//! Matches one check at a time: fills in its variables, searches, and takes new values.

use std::borrow::Cow;
use std::ops::Range;

use crate::checks::Checks;
use crate::directive::{Check, Kind};
use crate::error::Diagnostic;
use crate::fill::{FilledPattern, Filling, MAX_SUBSTITUTED};
use crate::input::Input;
use crate::number_format;
use crate::pattern::{Definition, Piece};
use crate::regex::{Haystack, Program, Searcher, TooCostly};
use crate::simd::find;
use crate::variables::{Value, Values};

/// Matches single checks, and remembers the variables that they define.
pub struct Matcher<'a> {
    checks: &'a Checks<'a>,
    pub(crate) values: Values,
    /// The last pattern, whose buffers the next one reuses.
    pattern: FilledPattern<'a, 'a>,
    searcher: Searcher,
}

/// Where a pattern matched, or why it could not be used.
pub(crate) type Found<'a> = Result<Option<Range<usize>>, Vec<Diagnostic<'a>>>;

impl Checks<'_> {
    pub fn matcher(&self) -> Matcher<'_> {
        Matcher {
            checks: self,
            values: self.initial_values.clone(),
            pattern: FilledPattern::default(),
            searcher: Searcher::default(),
        }
    }

    /// Returns `text` in lower case under `--ignore-case`, and unchanged otherwise.
    pub(crate) fn fold<'t>(&self, text: &'t [u8]) -> Cow<'t, [u8]> {
        if self.options.ignore_case { text.to_ascii_lowercase().into() } else { text.into() }
    }
}

impl<'a> Matcher<'a> {
    /// Where the check's pattern first matches in `text`, which is raw output.
    pub fn find(&mut self, check: usize, text: &[u8]) -> Option<Range<usize>> {
        self.find_in(check, &self.prepare(text), 0..text.len())
    }

    /// Makes raw output ready for any number of searches.
    pub fn prepare<'t>(&self, text: &'t [u8]) -> Input<'t> {
        Input::new(text, self.checks.options)
    }

    /// As [`Self::find`], within `range`. It costs only the distance to the match.
    pub fn find_in(
        &mut self,
        check: usize,
        input: &Input<'_>,
        range: Range<usize>,
    ) -> Option<Range<usize>> {
        let found = self.search(&self.checks.as_slice()[check], input.haystack(&range)).ok()??;
        Some(input.locate(found, &range))
    }

    /// As [`Self::find_in`] for each of `checks`. Thousands of them share one pass.
    pub fn find_each(
        &mut self,
        checks: Range<usize>,
        input: &Input<'_>,
        range: Range<usize>,
    ) -> impl Iterator<Item = Option<Range<usize>>> {
        let (checks, haystack) = (&self.checks.as_slice()[checks], input.haystack(&range));
        let starts = self.checks.earliest_starts(checks, haystack.text);
        checks.iter().zip(starts).map(move |(check, start)| {
            let found = self.search(check, haystack.slice(start..haystack.text.len())).ok()??;
            Some(input.locate(start + found.start..start + found.end, &range))
        })
    }

    /// The check's pattern with `[[@LINE-1]]` and defined variables filled in.
    pub fn expand(&self, check: usize) -> Vec<u8> {
        let check = &self.checks.as_slice()[check];
        let mut expanded = Vec::new();
        let mut copied = 0;
        for (block, value) in self.substitutions(check) {
            let start = crate::cursor::offset_in(check.pattern, block);
            let before = &check.pattern[copied..start];
            let before = before.strip_suffix(b"#").unwrap_or(before);
            expanded.extend_from_slice(&before[..before.len() - "[[".len()]);
            expanded.extend_from_slice(&value);
            copied = start + block.len() + "]]".len();
        }
        expanded.extend_from_slice(&check.pattern[copied..]);
        expanded
    }

    /// The text and value of each `[[block]]` that has a value, until the values pass the limit.
    pub(crate) fn substitutions(
        &self,
        check: &Check<'_>,
    ) -> impl Iterator<Item = (&'a [u8], Vec<u8>)> {
        let substitutions = self.checks.patterns.pieces(check).iter().filter_map(|piece| {
            let Piece::Substitution(substitution) = piece else {
                return None;
            };
            let (mut value, mut errors) = (Vec::new(), Vec::new());
            substitution.write(&self.values, &mut value, &mut errors);
            errors.is_empty().then_some((substitution.text(), value))
        });
        let mut length = 0;
        substitutions.take_while(move |(_, value)| {
            length += value.len();
            length <= MAX_SUBSTITUTED
        })
    }

    /// The steps that regex searches took since the last call.
    pub(crate) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.searcher.work)
    }

    /// What the last search, which succeeded, captured and where.
    pub(crate) fn captures(&self) -> impl Iterator<Item = (Definition<'a>, Range<usize>)> {
        let boundaries = &self.searcher.boundaries;
        (self.pattern.definitions.iter()).map(|(definition, steps)| {
            (*definition, boundaries[steps.start]..boundaries[steps.end])
        })
    }

    #[inline(always)]
    pub(crate) fn search(&mut self, check: &Check<'a>, haystack: Haystack<'_>) -> Found<'a> {
        self.pattern.definitions.clear();
        if !check.pieces.is_empty() {
            return self.search_pieces(check, haystack);
        }
        let start = if self.checks.options.ignore_case {
            find(haystack.folded, &check.pattern.to_ascii_lowercase())
        } else {
            find(haystack.text, check.pattern)
        };
        Ok(start.map(|start| start..start + check.pattern.len()))
    }

    fn search_pieces(&mut self, check: &Check<'a>, haystack: Haystack<'_>) -> Found<'a> {
        let patterns = &self.checks.patterns;
        let recompiled = patterns.recompile(check);
        let found = if recompiled.is_empty() {
            self.pattern
                .fill(check, &Filling { patterns, values: &self.values, recompiled: &[] })?;
            run(&mut self.searcher, &self.pattern.program, patterns.pieces(check), haystack)
        } else {
            let mut pattern = FilledPattern::default();
            pattern.fill(
                check,
                &Filling { patterns, values: &self.values, recompiled: &recompiled },
            )?;
            self.pattern.definitions = pattern.definitions;
            run(&mut self.searcher, &pattern.program, patterns.pieces(check), haystack)
        };
        let found = found.map_err(|TooCostly| {
            vec![Diagnostic::new(check.pattern, "pattern backtracks too much on this input")]
        })?;
        let Some(found) = found else {
            return Ok(None);
        };
        let boundaries = &self.searcher.boundaries;
        for (Definition { variable, format }, steps) in &self.pattern.definitions {
            let text = &haystack.text[boundaries[steps.start]..boundaries[steps.end]];
            let value = match format {
                Some(format) => Value::Number(format.read(text).ok_or_else(|| {
                    vec![Diagnostic::new(variable.name, number_format::TOO_LONG)]
                })?),
                None => Value::String(text.to_vec()),
            };
            self.values.set(*variable, value);
        }
        // The line end before an empty line belongs to the line before.
        Ok(Some(found.start + usize::from(check.kind == Kind::Empty)..found.end))
    }
}

fn run(
    searcher: &mut Searcher,
    program: &Program<'_>,
    pieces: &[Piece<'_>],
    haystack: Haystack<'_>,
) -> Result<Option<Range<usize>>, TooCostly> {
    // LLVM takes a pattern of nothing but empty variables for an invalid regex.
    let is_substitution = |piece: &Piece<'_>| matches!(piece, Piece::Substitution(_));
    if program.steps.is_empty() && pieces.iter().all(is_substitution) {
        return Ok(None);
    }
    searcher.find(program, haystack)
}
