//! Finds few instructions of one form that between them show all that its operands can do.

use fastrand::Rng;

use super::round_trip::{Operands, Rejection, Template};
use super::{Error, Example, codes};
use crate::isa::{Bits, Kind};

/// How often a bit that has shown only one value is forced to the other. The bits of a register
/// are mostly independent, while those of a named operand may need others to change with them.
const ATTEMPTS_FOR_REGISTER_BIT: usize = 4;
const ATTEMPTS_FOR_NAMED_BIT: usize = 40;

pub struct Found {
    /// The first are the plainest.
    pub operands: Vec<Operands>,
    /// One for each of `operands`.
    pub examples: Vec<Example>,
    pub refused: Vec<(String, Error)>,
}

pub struct Search<'a> {
    template: &'a Template<'a>,
    rng: &'a mut Rng,
    found: Found,
    /// For each slot, the bits that some example has clear, and those that some has set.
    seen: Vec<[u32; 2]>,
}

impl<'a> Search<'a> {
    /// Gives `None` if the encoding has no valid instruction.
    pub fn run(template: &'a Template<'a>, rng: &'a mut Rng) -> Option<Found> {
        let (plain, example) = template.plain()?;
        let found = Found { operands: Vec::new(), examples: Vec::new(), refused: Vec::new() };
        let mut search = Self { template, rng, found, seen: vec![[0; 2]; plain.codes.len()] };
        search.keep(plain.clone(), example);
        search.show_each_kind(&plain);
        search.show_missing_bits();
        search.show_literals();
        Some(search.found)
    }

    fn attempt(&mut self, operands: &Operands) -> Option<Example> {
        match self.template.fill(operands) {
            Ok(example) => return Some(example),
            Err(Rejection::Refused(text, error)) => self.found.refused.push((text, error)),
            Err(Rejection::Unsound) => {}
        }
        None
    }

    fn keep(&mut self, operands: Operands, example: Example) {
        if self.found.examples.iter().any(|other| other.bytes == example.bytes) {
            return;
        }
        let bits = Bits::from_bytes(&example.bytes);
        for (slot, [clear, set]) in self.template.slots().zip(&mut self.seen) {
            let code = slot.read(&bits);
            (*clear, *set) = (*clear | !code, *set | code);
        }
        self.found.operands.push(operands);
        self.found.examples.push(example);
    }

    /// Gives every slot each kind of operand, as many slots at once as the rules allow.
    fn show_each_kind(&mut self, plain: &Operands) {
        let slots = self.template.slots().zip(&plain.codes);
        let mut wanted: Vec<_> =
            slots.map(|(slot, &code)| codes::each_kind(slot, code, self.rng)).collect();
        wanted.iter_mut().for_each(|codes| self.rng.shuffle(codes));
        while wanted.iter().any(|codes| !codes.is_empty()) {
            let mut all = plain.clone();
            for (code, codes) in all.codes.iter_mut().zip(&wanted) {
                *code = *codes.last().unwrap_or(code);
            }
            if let Some(example) = self.attempt(&all) {
                self.keep(all, example);
                wanted.iter_mut().for_each(|codes| _ = codes.pop());
            } else {
                self.add_one_by_one(plain, &mut wanted);
            }
        }
    }

    /// Makes one example from the next wanted code of each slot. A code that only clashes with
    /// the others stays wanted, and one that is illegal by itself is dropped.
    fn add_one_by_one(&mut self, plain: &Operands, wanted: &mut [Vec<u32>]) {
        let mut best: Option<(Operands, Example)> = None;
        for (slot, codes) in wanted.iter_mut().enumerate() {
            let Some(code) = codes.pop() else { continue };
            let candidate = best.as_ref().map_or(plain, |(operands, _)| operands).with(slot, code);
            if let Some(example) = self.attempt(&candidate) {
                best = Some((candidate, example));
            } else if best.is_some() && self.attempt(&plain.with(slot, code)).is_some() {
                codes.insert(0, code);
            }
        }
        if let Some((operands, example)) = best {
            self.keep(operands, example);
        }
    }

    fn show_missing_bits(&mut self) {
        for (index, slot) in self.template.slots().enumerate() {
            let attempts = match slot.kind {
                Kind::Class(_) => ATTEMPTS_FOR_REGISTER_BIT,
                Kind::Named(_) => ATTEMPTS_FOR_NAMED_BIT,
            };
            for bit in codes::bits_of(slot.stored) {
                let Some(value) = self.seen[index].iter().position(|seen| seen & bit == 0) else {
                    continue;
                };
                let forced = if value == 1 { bit } else { 0 };
                for attempt in 0..attempts {
                    let mut operands = self.vary(index, attempt);
                    operands.codes[index] = operands.codes[index] & !bit | forced;
                    let shows_it = |example: &Example| {
                        slot.read(&Bits::from_bytes(&example.bytes)) & bit == forced
                    };
                    if let Some(example) = self.attempt(&operands).filter(shows_it) {
                        self.keep(operands, example);
                        break;
                    }
                }
            }
        }
    }

    /// Operands near those of some example. Later attempts stray further.
    fn vary(&mut self, index: usize, attempt: usize) -> Operands {
        let known = &self.found.operands;
        let mut operands =
            known[if attempt == 0 { 0 } else { self.rng.usize(..known.len()) }].clone();
        for (other, slot) in self.template.slots().enumerate() {
            let is_varied = if other == index {
                attempt >= ATTEMPTS_FOR_REGISTER_BIT && self.rng.u8(..4) > 0
            } else {
                attempt >= ATTEMPTS_FOR_NAMED_BIT / 2 && self.rng.u8(..4) == 0
            };
            if is_varied && slot.class().is_none() {
                operands.codes[other] = codes::any(slot, self.rng);
            }
        }
        operands
    }

    /// Gives the literal a pattern and its complement, as wide as each example takes them.
    fn show_literals(&mut self) {
        let (mut pattern, size) = (self.rng.u64(..), self.template.size());
        let mut lengths = Vec::new();
        for index in 1.min(self.found.examples.len() - 1)..self.found.examples.len() {
            if let Some((operands, example)) = self.with_literal(index, pattern) {
                // A literal's high half may make the encoding longer.
                if example.bytes.len() > size && !lengths.contains(&example.bytes.len()) {
                    lengths.push(example.bytes.len());
                    if let Some((operands, example)) = self.with_literal(index, !pattern) {
                        self.keep(operands, example);
                    }
                }
                if index == 0 {
                    self.keep(operands, example);
                } else {
                    (self.found.operands[index], self.found.examples[index]) = (operands, example);
                }
                pattern = self.rng.u64(..);
            }
        }
    }

    /// The example at `index` with as many bits of `pattern` in its literal as fit, if it has one.
    fn with_literal(&mut self, index: usize, pattern: u64) -> Option<(Operands, Example)> {
        let codes = &self.found.operands[index].codes;
        let has_literal = self.found.examples[index].bytes.len() > self.template.size();
        let masks =
            [u64::MAX, u32::MAX.into(), u16::MAX.into()].into_iter().filter(|_| has_literal);
        masks.into_iter().find_map(|mask| {
            let operands = Operands { codes: codes.clone(), literal: pattern & mask };
            let example = self.template.fill(&operands).ok()?;
            Some((operands, example))
        })
    }
}
