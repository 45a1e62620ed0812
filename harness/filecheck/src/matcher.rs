//! Matches one check at a time: fills in its variables, searches, and takes new values.

use std::borrow::Cow;
use std::ops::Range;

use crate::checks::Checks;
use crate::directive::{Check, Kind};
use crate::error::Diagnostic;
use crate::number_format;
use crate::pattern::{Definition, Piece};
use crate::regex::{
    Capture, Fragment, Haystack, OPEN_GROUP, Program, Repeat, Searcher, Step, TooCostly, Unit,
    Unroller,
};
use crate::simd::find;
use crate::variables::{Value, Values};
use crate::whitespace::{canonicalize, original_offset};

/// The most that a pattern's variables may fill in.
const MAX_SUBSTITUTED: usize = 16 << 20;
const TOO_WIDE: &str = "with its variables filled in, the pattern is over the limit of 16 MiB";

/// Matches single checks, and remembers the variables that they define.
pub struct Matcher<'a> {
    checks: &'a Checks<'a>,
    pub(crate) values: Values,
    program: Program<'a>,
    /// Adjacent literals are merged into one step, but never into a step before this one. That
    /// keeps the start and end of every group on a boundary between steps.
    fence: usize,
    /// Where each group matched, or `None` if that is not known.
    groups: Vec<Option<Capture>>,
    /// The last pattern's definitions, with their steps.
    definitions: Vec<(Definition<'a>, Range<usize>)>,
    searcher: Searcher,
}

/// Where a pattern matched, or why it could not be used.
pub(crate) type Found<'a> = Result<Option<Range<usize>>, Vec<Diagnostic<'a>>>;

impl Checks<'_> {
    pub fn matcher(&self) -> Matcher<'_> {
        Matcher {
            checks: self,
            values: self.initial_values.clone(),
            program: Program::default(),
            fence: 0,
            groups: Vec::new(),
            definitions: Vec::new(),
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
        let strict = self.checks.options.strict_whitespace;
        let canonical = canonicalize(text, strict);
        let haystack = Haystack { text: &canonical, folded: &self.checks.fold(&canonical) };
        let found = self.search(&self.checks.as_slice()[check], haystack).ok()??;
        let dropped = text.len() - canonical.len();
        let original = |offset| {
            if dropped == 0 { offset } else { original_offset(text, strict, offset) }
        };
        Some(original(found.start)..original(found.end))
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
        (self.definitions.iter()).map(|(definition, steps)| {
            (*definition, boundaries[steps.start]..boundaries[steps.end])
        })
    }

    #[inline]
    pub(crate) fn search(&mut self, check: &Check<'a>, haystack: Haystack<'_>) -> Found<'a> {
        self.definitions.clear();
        if !check.pieces.is_empty() {
            return self.search_pieces(check, haystack);
        }
        let start = find(haystack.folded, &self.checks.fold(check.pattern));
        Ok(start.map(|start| start..start + check.pattern.len()))
    }

    fn search_pieces(&mut self, check: &Check<'a>, haystack: Haystack<'_>) -> Found<'a> {
        self.build_program(check, false)?;
        // LLVM takes a pattern of nothing but empty variables for an invalid regex.
        let is_substitution = |piece: &Piece<'_>| matches!(piece, Piece::Substitution(_));
        if self.program.steps.is_empty()
            && self.checks.patterns.pieces(check).iter().all(is_substitution)
        {
            return Ok(None);
        }
        let found = self.searcher.find(&self.program, haystack).map_err(|TooCostly| {
            vec![Diagnostic::new(check.pattern, "pattern backtracks too much on this input")]
        })?;
        let Some(found) = found else {
            return Ok(None);
        };
        let boundaries = &self.searcher.boundaries;
        for (Definition { variable, format }, steps) in &self.definitions {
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

    /// Turns the pattern into steps. If a backreference turns out to need its regex unrolled, this
    /// starts again with `unrolls` set.
    fn build_program(
        &mut self,
        check: &Check<'a>,
        unrolls: bool,
    ) -> Result<(), Vec<Diagnostic<'a>>> {
        let patterns = &self.checks.patterns;
        self.program.registers = 0;
        self.program.steps.clear();
        self.program.literals.clear();
        self.groups.clear();
        self.definitions.clear();
        self.fence = 0;
        let mut errors = Vec::new();
        let mut open_group = (0, 0);
        for piece in patterns.pieces(check) {
            let (next_step, next_literal) = (self.program.steps.len(), self.program.literals.len());
            let mut needs_unrolling = false;
            match piece {
                Piece::Text(text) => self.program.literals.extend_from_slice(text),
                Piece::Substitution(substitution) => {
                    substitution.write(&self.values, &mut self.program.literals, &mut errors);
                    if self.program.literals.len() > check.pattern.len() + MAX_SUBSTITUTED {
                        return Err(vec![Diagnostic::new(check.pattern, TOO_WIDE)]);
                    }
                }
                Piece::Regex(index) if unrolls => {
                    let fragment = patterns.fragments.get(*index);
                    let mut unroller =
                        Unroller { program: &mut self.program, groups: &mut self.groups };
                    let unrolled = unroller.fragment(&fragment.branches, fragment.groups.len());
                    errors.extend(unrolled.err().map(|why| Diagnostic::new(check.pattern, why)));
                    self.fence = self.program.steps.len();
                }
                Piece::Regex(index) => {
                    needs_unrolling = !self.add_fragment(patterns.fragments.get(*index))
                }
                Piece::Backreference(group) => match self.add_backreference(*group, Repeat::ONCE) {
                    false if unrolls => errors.push(Diagnostic::new(check.pattern, OPEN_GROUP)),
                    is_added => needs_unrolling = !is_added,
                },
                Piece::Open => {
                    open_group = (self.groups.len(), next_step);
                    self.groups.push(None);
                    self.fence = next_step;
                }
                Piece::Close(definition) => {
                    let (number, first_step) = open_group;
                    self.groups[number] = Some(Capture::Steps(first_step, next_step));
                    self.definitions
                        .extend(definition.map(|definition| (definition, first_step..next_step)));
                    self.fence = next_step;
                }
            }
            self.add_literal(next_literal..self.program.literals.len());
            if needs_unrolling {
                return self.build_program(check, true);
            }
        }
        if self.checks.options.ignore_case {
            self.program.literals.make_ascii_lowercase();
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn add_literal(&mut self, literal: Range<usize>) {
        match self.program.steps[self.fence..].last_mut() {
            _ if literal.is_empty() => {}
            Some(Step::Literal(last)) => last.end = literal.end,
            _ => self.program.steps.push(Step::Literal(literal)),
        }
    }

    /// Returns false if a backreference needs the fragment unrolled.
    fn add_fragment(&mut self, fragment: &'a Fragment) -> bool {
        let Some(units) = &fragment.units else {
            return false;
        };
        let first = self.program.steps.len();
        let shifted = |units: &Option<Range<usize>>| {
            units.as_ref().map(|units| Capture::Steps(first + units.start, first + units.end))
        };
        self.groups.extend(fragment.groups.iter().map(shifted));
        for unit in units {
            let step = match unit {
                Unit::Run(set, repeat) => Step::Run(set, *repeat),
                Unit::Choice(words) => Step::Choice(words),
                Unit::Anchor(look) => Step::Anchor(*look),
                Unit::Automaton(automaton, number) => Step::Automaton(automaton, *number),
                Unit::Backreference(group, repeat) if self.add_backreference(*group, *repeat) => {
                    continue;
                }
                Unit::Backreference(..) => return false,
            };
            self.program.steps.push(step);
        }
        self.fence = self.program.steps.len();
        true
    }

    /// Returns false if no earlier steps say where the group starts and ends.
    fn add_backreference(&mut self, group: usize, repeat: Repeat) -> bool {
        let here = self.program.steps.len();
        let is_open = |capture: &Capture| matches!(*capture, Capture::Steps(_, end) if end > here);
        let capture = self.groups[group].filter(|capture| !is_open(capture));
        self.program.steps.extend(capture.map(|capture| Step::Backreference(capture, repeat)));
        capture.is_some()
    }
}
