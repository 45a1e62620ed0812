//! Instructions that exercise every form, to test another assembler or decoder with.
//!
//! Nothing here knows what is legal. Operand codes are written into an encoding, and the result
//! is kept if the assembler converts it in both directions.

mod codes;
mod experience;
mod round_trip;
mod sample;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;

use super::{Error, Form};
use crate::isa::{self, Family, MNEMONICS, Member, Mnemonic, Shape};
use crate::target::Target;
use experience::Experience;
use round_trip::{Operands, Template};
use search::Search;
use sweep::Sweeps;

/// A valid instruction. The text assembles to the bytes, and the bytes decode to the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub text: String,
    pub bytes: Vec<u8>,
    /// Whether LLVM gets it wrong in either direction.
    departs: bool,
}

/// The examples of one form.
#[derive(Clone, Debug)]
pub struct FormExamples {
    pub form: Form,
    /// The first has the plainest operands.
    pub valid: Vec<Example>,
    /// Statements of the form that break a rule, each with the assembler's error.
    pub refused: Vec<(String, Error)>,
}

impl Target {
    /// Examples of every form of a family, the same for the same seed.
    ///
    /// Between them, a form's examples have each bit of each operand both clear and set wherever
    /// that is legal, and each kind of register and constant in each place. A family's examples
    /// also have each name that an operand can take.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Family, Target};
    /// let target = Target::named("gfx900", "")?;
    /// let all = target.examples(Family::Sop2, 0);
    /// let add = all.iter().find(|found| found.form.mnemonic == "s_add_u32").unwrap();
    /// assert_eq!(add.valid[0].text, "s_add_u32 s0, s1, s2");
    /// assert!(add.valid.iter().any(|example| example.bytes.len() == 8));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn examples(&self, family: Family, seed: u64) -> Vec<FormExamples> {
        let mut forms: BTreeMap<Form, Vec<&'static isa::Form>> = BTreeMap::new();
        let all = MNEMONICS.iter().flat_map(|mnemonic| self.encoded_forms(mnemonic));
        for encoding in all.filter(|encoding| encoding.shape().family == family) {
            forms.entry(Form::of(encoding)).or_default().push(encoding);
        }
        let mut generator = Generator { seed, ..Generator::default() };
        forms.into_iter().map(|(form, encodings)| generator.run(self, form, encodings)).collect()
    }

    /// An example of the form with the lowest registers and no modifier that can be left out. A
    /// form that has encodings of several sizes gives one for each.
    pub fn plain_examples(&self, form: &Form) -> Vec<Example> {
        let plain = |encoding| Template::new(self, form, encoding).plain();
        let encodings = distinct(self.encodings_of(form));
        encodings.into_iter().filter_map(plain).map(|(_, example)| example).collect()
    }

    /// For each slot, the kinds of scalar that a rule forbids even beside plain operands.
    pub(super) fn refused_scalars(
        &self,
        form: &Form,
        encoding: &'static isa::Form,
    ) -> Vec<Vec<Member>> {
        let template = Template::new(self, form, encoding);
        let plain = template.plain().map(|(operands, _)| operands);
        let refused = |index| {
            let is_refused = |code| {
                plain.as_ref().is_some_and(|it| template.fill(&it.with(index, code)).is_err())
            };
            let kinds = codes::SCALAR_KINDS.into_iter();
            kinds.filter(|&(_, code)| is_refused(code)).map(|(member, _)| member).collect()
        };
        (0..template.slots().len()).map(refused).collect()
    }

    /// The table's entries for a form, which differ in register widths or address lists.
    pub(super) fn encodings_of(&self, form: &Form) -> Vec<&'static isa::Form> {
        let mnemonic = Mnemonic::index_of(form.mnemonic.as_bytes()).map(Mnemonic::at);
        let all = mnemonic.into_iter().flat_map(|mnemonic| self.encoded_forms(mnemonic));
        all.filter(|encoding| Form::of(encoding) == *form).collect()
    }
}

/// One entry for each set of fixed bits and of operands, shortest first. Among those that differ
/// only in widths, the decoder chooses.
fn distinct(mut encodings: Vec<&'static isa::Form>) -> Vec<&'static isa::Form> {
    let key = |encoding: &isa::Form| {
        let stored = encoding.shape().slots().fold(0, |all, slot| all | slot.stored);
        let classes = encoding.shape().slots().filter_map(isa::Slot::class);
        (encoding.shape().size, encoding.bits, stored, classes.map(codes::first_vector).max())
    };
    encodings.sort_by_key(|encoding| (key(encoding), usize::MAX - encoding.shape().slots().len()));
    encodings.dedup_by_key(|encoding| key(encoding));
    encodings
}

#[derive(Default)]
struct Generator {
    seed: u64,
    /// Forms with one shape obey the same rules, so one search serves them all.
    operands_by_shape: HashMap<*const Shape, Vec<Operands>>,
    experience: Experience,
    sweeps: Sweeps,
}

impl Generator {
    fn run(
        &mut self,
        target: &Target,
        form: Form,
        encodings: Vec<&'static isa::Form>,
    ) -> FormExamples {
        let (mut valid, mut refused) = (Vec::new(), Vec::new());
        for encoding in distinct(encodings) {
            let template = Template::new(target, &form, encoding);
            let known = self.operands_by_shape.get(&std::ptr::from_ref(encoding.shape()));
            if let Some(examples) = known.and_then(|known| template.fill_all(known)) {
                valid.extend(examples);
                continue;
            }
            // With one seed for all, forms that are alike would all get the same operands.
            let mix = |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(u64::from(byte));
            let mut rng = Rng::with_seed(form.syntax.bytes().fold(self.seed, mix));
            let Some(found) = Search::run(&template, &mut self.experience, &mut rng) else {
                continue;
            };
            valid.extend(found.examples);
            valid.extend(self.sweeps.run(&template, &found.operands[0], &mut rng));
            refused.extend(found.refused);
            self.operands_by_shape.insert(encoding.shape(), found.operands);
        }
        FormExamples { form, valid, refused }
    }
}
