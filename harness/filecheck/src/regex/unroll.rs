//! Spells a regex out as branches and loops of steps.
//!
//! An automaton cannot say where its groups matched, nor compare text with one. So a pattern whose
//! backreference is within, or names, an alternation or repeated group is searched this slower way.

use super::program::{Capture, Program, Step};
use super::{Atom, Branch, Repeat};

const MAX_STEPS: usize = 100_000;
const TOO_LONG: &str = "with its backreferences, the regex is over the limit of 100,000 steps";

pub(crate) const OPEN_GROUP: &str = "a backreference names the group that it is in";

type Unrolled = Result<(), &'static str>;

pub(crate) struct Unroller<'u, 'p> {
    pub program: &'u mut Program<'p>,
    /// The groups of the pattern so far, or `None` for one that is still open.
    pub groups: &'u mut Vec<Option<Capture>>,
}

impl<'p> Unroller<'_, 'p> {
    pub fn fragment(&mut self, branches: &'p [Branch], group_count: usize) -> Unrolled {
        let first_group = self.groups.len();
        self.groups.resize(first_group + group_count, None);
        // A loop must not come back to the step that says where a variable starts.
        let entry = self.register();
        self.push(Step::Mark(entry));
        self.alternatives(branches, first_group)
    }

    fn alternatives(&mut self, branches: &'p [Branch], first_group: usize) -> Unrolled {
        let mut exits = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            let fork = (index + 1 < branches.len()).then(|| self.push(Step::Fork(0)));
            for (atom, repeat) in branch {
                self.term(atom, *repeat, first_group)?;
            }
            if let Some(fork) = fork {
                exits.push(self.push(Step::Jump(0)));
                self.lead_here(fork);
            }
        }
        exits.into_iter().for_each(|exit| self.lead_here(exit));
        Ok(())
    }

    fn term(&mut self, atom: &'p Atom, repeat: Repeat, first_group: usize) -> Unrolled {
        let step = match atom {
            Atom::Byte(set) => Step::Run(set, repeat),
            Atom::Anchor(_) if repeat.min == 0 => return Ok(()),
            Atom::Anchor(look) => Step::Anchor(*look),
            Atom::Backreference(group) => {
                Step::Backreference(self.groups[*group].ok_or(OPEN_GROUP)?, repeat)
            }
            Atom::Group(number, branches) => {
                return self.repeated(repeat, |this| this.group(*number, branches, first_group));
            }
        };
        self.push(step);
        Ok(())
    }

    fn group(&mut self, number: usize, branches: &'p [Branch], first_group: usize) -> Unrolled {
        if self.program.steps.len() > MAX_STEPS {
            return Err(TOO_LONG);
        }
        // Every copy of a repeated group marks the same registers.
        let (start, end) = match self.groups[first_group + number].take() {
            Some(Capture::Registers(start, end)) => (start, end),
            _ => (self.register(), self.register()),
        };
        self.push(Step::Mark(start));
        self.alternatives(branches, first_group)?;
        self.push(Step::Mark(end));
        self.groups[first_group + number] = Some(Capture::Registers(start, end));
        Ok(())
    }

    fn repeated(&mut self, repeat: Repeat, body: impl Fn(&mut Self) -> Unrolled) -> Unrolled {
        (0..repeat.min).try_for_each(|_| body(self))?;
        let mut exits = Vec::new();
        if repeat.max == Repeat::UNBOUNDED {
            let (head, since) = (self.push(Step::Fork(0)), self.register());
            self.push(Step::Mark(since));
            body(self)?;
            self.push(Step::Loop { head, since });
            exits.push(head);
        } else {
            for _ in repeat.min..repeat.max {
                exits.push(self.push(Step::Fork(0)));
                body(self)?;
            }
        }
        exits.into_iter().for_each(|exit| self.lead_here(exit));
        Ok(())
    }

    fn register(&mut self) -> usize {
        self.program.registers += 1;
        self.program.registers - 1
    }

    fn push(&mut self, step: Step<'p>) -> usize {
        self.program.steps.push(step);
        self.program.steps.len() - 1
    }

    /// Makes a fork or a jump lead to the step that is added next.
    fn lead_here(&mut self, step: usize) {
        let here = self.program.steps.len();
        if let Step::Fork(target) | Step::Jump(target) = &mut self.program.steps[step] {
            *target = here;
        }
    }
}
