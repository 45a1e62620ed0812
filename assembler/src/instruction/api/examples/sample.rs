//! One valid instruction of a form, with random operands.

use fastrand::Rng;

use super::round_trip::Template;
use super::{Form, codes};
use crate::isa::{Kind, Slot};
use crate::target::Target;

impl Target {
    /// The text of a valid instruction of the form, with operands that the seed picks. Its bytes
    /// decode to the same instruction. `None` if the target lacks the form.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let target = Target::named("gfx1200", "")?;
    /// for form in target.forms().iter().take(10) {
    ///     let text = target.sample(form, 7).unwrap();
    ///     assert_eq!(target.assemble(&text)?.form(), *form);
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub fn sample(&self, form: &Form, seed: u64) -> Option<String> {
        let mut rng = Rng::with_seed(seed);
        let mut encodings = self.encodings_of(form);
        rng.shuffle(&mut encodings);
        let mut templates = encodings.into_iter().map(|it| Template::new(self, form, it));
        let ((mut operands, mut best), template) =
            templates.find_map(|template| Some((template.plain()?, template)))?;
        operands.literal = rng.u64(0x100..0x7000);
        for (index, slot) in template.slots().enumerate() {
            let register = slot.class().map(|class| codes::register(class, &mut rng));
            let varied = (rng.u8(..4) < odds_of_varying(slot)).then(|| codes::any(slot, &mut rng));
            for code in register.into_iter().chain(varied) {
                let changed = operands.with(index, code);
                if let Ok(example) = template.fill(&changed) {
                    (operands, best) = (changed, example);
                }
            }
        }
        Some(best.text)
    }
}

/// Out of four.
fn odds_of_varying(slot: &Slot) -> u8 {
    match slot.kind {
        _ if slot.optional => 1,
        Kind::Class(_) => 2,
        Kind::Named(_) => 4,
    }
}
