//! Turns a pattern into the steps of a search, with its variables filled in.

use std::ops::Range;

use crate::directive::Check;
use crate::error::Diagnostic;
use crate::pattern::{Definition, Patterns, Piece};
use crate::regex::{Capture, Compiled, OPEN_GROUP, Program, Repeat, Step, Unit, Unroller};
use crate::variables::Values;

/// The most that a pattern's variables may fill in.
pub(crate) const MAX_SUBSTITUTED: usize = 16 << 20;
const TOO_WIDE: &str = "with its variables filled in, the pattern is over the limit of 16 MiB";

/// A pattern of the check file `'a`, filled in with regexes that live for `'p`.
#[derive(Default)]
pub(crate) struct FilledPattern<'a, 'p> {
    pub program: Program<'p>,
    /// The variables that it defines, with their steps.
    pub definitions: Vec<(Definition<'a>, Range<usize>)>,
    /// Adjacent literals are merged into one step, but never into a step before this one. That
    /// keeps the start and end of every group on a boundary between steps.
    fence: usize,
    /// Where each group matched, or `None` if that is not known.
    groups: Vec<Option<Capture>>,
}

/// What a pattern is filled in from.
pub(crate) struct Filling<'a, 'p, 'v> {
    pub patterns: &'p Patterns<'a>,
    pub values: &'v Values,
    /// The pattern's regexes that are not kept compiled, in their order.
    pub recompiled: &'p [Compiled],
}

impl<'a, 'p> FilledPattern<'a, 'p> {
    pub fn fill(
        &mut self,
        check: &Check<'a>,
        filling: &Filling<'a, 'p, '_>,
    ) -> Result<(), Vec<Diagnostic<'a>>> {
        self.fill_steps(check, filling, false)
    }

    /// If a backreference turns out to need its regex unrolled, this
    /// starts again with `unrolls` set.
    fn fill_steps(
        &mut self,
        check: &Check<'a>,
        filling: &Filling<'a, 'p, '_>,
        unrolls: bool,
    ) -> Result<(), Vec<Diagnostic<'a>>> {
        let Filling { patterns, values, recompiled } = *filling;
        let mut recompiled = recompiled.iter();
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
                    substitution.write(values, &mut self.program.literals, &mut errors);
                    if self.program.literals.len() > check.pattern.len() + MAX_SUBSTITUTED {
                        return Err(vec![Diagnostic::new(check.pattern, TOO_WIDE)]);
                    }
                }
                Piece::Regex(index) => {
                    let fragment = patterns.fragments.get(*index);
                    let compiled = fragment.kept.as_deref().or_else(|| recompiled.next());
                    let compiled = compiled.expect("the caller compiles what is not kept");
                    if unrolls {
                        let branches = compiled.branches(fragment, patterns.fragments.dialect);
                        let mut unroller =
                            Unroller { program: &mut self.program, groups: &mut self.groups };
                        let unrolled = unroller.fragment(branches, fragment.group_count);
                        errors
                            .extend(unrolled.err().map(|why| Diagnostic::new(check.pattern, why)));
                        self.fence = self.program.steps.len();
                    } else {
                        needs_unrolling = !self.add_fragment(compiled);
                    }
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
            if matches!(piece, Piece::Text(_) | Piece::Substitution(_)) {
                self.add_literal(next_literal..self.program.literals.len());
            }
            if needs_unrolling {
                return self.fill_steps(check, filling, true);
            }
        }
        if patterns.fragments.dialect.ignore_case {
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
    fn add_fragment(&mut self, fragment: &'p Compiled) -> bool {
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
                Unit::Literal(bytes) => {
                    let start = self.program.literals.len();
                    self.program.literals.extend_from_slice(bytes);
                    Step::Literal(start..start + bytes.len())
                }
                Unit::Run(set, repeat) => Step::Run(set, *repeat),
                Unit::Positions(automaton) => Step::Positions(automaton),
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
