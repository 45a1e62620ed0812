//! Finds few instructions of one form that between them show all that its operands can do.

use fastrand::Rng;

use super::experience::{Experience, Seen};
use super::round_trip::{Operands, Rejection, Template};
use super::{Error, Example, codes};
use crate::isa::{Bits, Slot};

/// How often a bit of a named operand that has shown only one value is forced to the other, with
/// other operands changed at random.
const ATTEMPTS_FOR_NAMED_BIT: usize = 40;
/// The same for a register's bit, once it has failed beside the operands of every example.
const ATTEMPTS_FOR_REGISTER_BIT: usize = 16;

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
    /// One for each slot.
    seen: Vec<Seen>,
    /// Examples on which the assembler departs from LLVM. They can fail no tool, so they must not
    /// be the only ones to show a bit. It is `None` if even the plainest departs.
    departing: Option<Vec<(Operands, Example)>>,
}

/// A bit of a slot's code, and the value that no example has given it yet.
#[derive(Clone, Copy)]
struct Forced {
    slot: usize,
    bit: u32,
    is_set: bool,
}

impl Forced {
    fn apply(self, operands: &Operands) -> Operands {
        let others = operands.codes[self.slot] & !self.bit;
        operands.with(self.slot, others | if self.is_set { self.bit } else { 0 })
    }
}

/// The code that an example has in a slot. A register that did not survive the round trip is not
/// part of the instruction, as with the last addresses of a small image.
fn shown(slot: &Slot, written: u32, bits: &Bits) -> Option<u32> {
    let code = slot.read(bits);
    (slot.class().is_none() || (code ^ written) & slot.stored & 0xff == 0).then_some(code)
}

impl<'a> Search<'a> {
    /// Gives `None` if the encoding has no valid instruction.
    pub fn run(
        template: &'a Template<'a>,
        experience: &mut Experience,
        rng: &'a mut Rng,
    ) -> Option<Found> {
        let (plain, example) = template.plain()?;
        let found = Found { operands: Vec::new(), examples: Vec::new(), refused: Vec::new() };
        let departing = (!example.departs).then(Vec::new);
        let seen = vec![[0; 2]; plain.codes.len()];
        let mut search = Self { template, rng, found, seen, departing };
        search.keep(plain.clone(), example);
        search.show_each_kind(&plain);
        search.show_missing_bits(experience);
        search.show_literals();
        search.show_departing_bits();
        for ((slot, code), seen) in template.slots().zip(plain.codes).zip(search.seen) {
            experience.of(slot, code).add_search(seen);
        }
        Some(search.found)
    }

    fn attempt(&mut self, operands: &Operands) -> Option<Example> {
        match self.template.fill(operands) {
            Ok(example) => match &mut self.departing {
                Some(all) if example.departs => all.push((operands.clone(), example)),
                _ => return Some(example),
            },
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
        let slots = self.template.slots().zip(&operands.codes);
        for ((slot, &written), [clear, set]) in slots.zip(&mut self.seen) {
            if let Some(code) = shown(slot, written, &bits) {
                (*clear, *set) = (*clear | !code, *set | code);
            }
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

    fn show_missing_bits(&mut self, experience: &mut Experience) {
        for (index, slot) in self.template.slots().enumerate() {
            let record = *experience.of(slot, self.found.operands[0].codes[index]);
            for bit in codes::bits_of(slot.stored) {
                let Some(value) = self.seen[index].iter().position(|seen| seen & bit == 0) else {
                    continue;
                };
                let forced = Forced { slot: index, bit, is_set: value == 1 };
                let attempts = |most| record.attempts(bit, forced.is_set, most);
                if slot.class().is_none() {
                    self.show_named_bit(forced, attempts(ATTEMPTS_FOR_NAMED_BIT));
                } else if !self.show_in_examples(forced, attempts(self.found.operands.len())) {
                    self.show_among_other_registers(forced, attempts(ATTEMPTS_FOR_REGISTER_BIT));
                }
            }
        }
    }

    /// Tries a register's bit beside the operands of each example in turn.
    fn show_in_examples(&mut self, forced: Forced, attempts: usize) -> bool {
        let mut refused = Vec::new();
        for index in 0..attempts.min(self.found.operands.len()) {
            let operands = forced.apply(&self.found.operands[index]);
            // A refusal depends on little but the kind of operand that has the bit.
            let (kind, refusals) =
                (codes::kind(operands.codes[forced.slot]), self.found.refused.len());
            if !refused.contains(&kind) && self.shows(forced, operands) {
                return true;
            }
            refused.extend((self.found.refused.len() > refusals).then_some(kind));
        }
        false
    }

    /// Registers may have to agree, as accumulators do, or to differ, as banks do.
    fn show_among_other_registers(&mut self, forced: Forced, attempts: usize) {
        for attempt in 0..attempts {
            let mut operands = self.found.operands[attempt / 4 % self.found.operands.len()].clone();
            for (slot, code) in self.template.slots().zip(&mut operands.codes) {
                if slot.class().is_some() && (attempt == 0 || self.rng.bool()) {
                    *code ^=
                        slot.stored & if attempt % 2 == 0 { forced.bit } else { self.rng.u32(..4) };
                }
            }
            if self.shows(forced, forced.apply(&operands)) {
                return;
            }
        }
    }

    /// Tries the operands of each example in turn. Later attempts stray from them.
    fn show_named_bit(&mut self, forced: Forced, attempts: usize) {
        for attempt in 0..attempts {
            let mut operands = self.found.operands[attempt % self.found.operands.len()].clone();
            for (index, slot) in self.template.slots().enumerate() {
                let is_varied = if index == forced.slot {
                    attempt >= 4 && self.rng.u8(..4) > 0
                } else {
                    attempt >= ATTEMPTS_FOR_NAMED_BIT / 2 && self.rng.u8(..4) == 0
                };
                if is_varied && slot.class().is_none() {
                    operands.codes[index] = codes::any(slot, self.rng);
                }
            }
            if self.shows(forced, forced.apply(&operands)) {
                return;
            }
        }
    }

    /// Keeps the operands if they give an example that has the forced bit.
    fn shows(&mut self, forced: Forced, operands: Operands) -> bool {
        let slot = self.template.slots().nth(forced.slot);
        let has_it = |example: &Example| {
            let bits = Bits::from_bytes(&example.bytes);
            let code = slot.and_then(|slot| shown(slot, operands.codes[forced.slot], &bits));
            code.is_some_and(|code| (code & forced.bit != 0) == forced.is_set)
        };
        let example = self.attempt(&operands).filter(has_it);
        example.map(|example| self.keep(operands, example)).is_some()
    }

    fn show_departing_bits(&mut self) {
        for (operands, example) in self.departing.take().unwrap_or_default() {
            let bits = Bits::from_bytes(&example.bytes);
            let shows_more = self.template.slots().zip(&self.seen).any(|(slot, [clear, set])| {
                let code = slot.read(&bits);
                (code & !set | !code & !clear) & slot.stored != 0
            });
            if shows_more {
                self.keep(operands, example);
            }
        }
    }

    /// Gives each kind of literal a pattern and its complement, as wide as it can be.
    fn show_literals(&mut self) {
        let size = self.template.size();
        let mut shown = Vec::new();
        for index in 0..self.found.examples.len() {
            let (pattern, length) = (self.rng.u64(..), self.found.examples[index].bytes.len());
            let Some((operands, example)) = self.with_literal(index, pattern) else { continue };
            let kind = (length, example.bytes.len(), example.bytes[size + 2..] == [0, 0]);
            if !shown.contains(&kind) {
                shown.push(kind);
                if let Some((operands, example)) = self.with_literal(index, !pattern) {
                    self.keep(operands, example);
                }
            }
            if index == 0 {
                self.keep(operands, example);
            } else {
                (self.found.operands[index], self.found.examples[index]) = (operands, example);
            }
        }
    }

    /// The example at `index` with as many bits of `pattern` as its literal holds, if it has one.
    fn with_literal(&self, index: usize, pattern: u64) -> Option<(Operands, Example)> {
        let size = self.template.size();
        if self.found.examples[index].bytes.len() <= size {
            return None;
        }
        [u64::MAX, 0xffff_ffff, 0xffff, 0x7fff].into_iter().find_map(|mask| {
            let operands =
                Operands { literal: pattern & mask, ..self.found.operands[index].clone() };
            let example = self.template.fill(&operands).ok()?;
            let literal = example.bytes.get(size..).filter(|literal| !literal.is_empty())?;
            operands.literal.to_le_bytes().starts_with(literal).then_some((operands, example))
        })
    }
}
