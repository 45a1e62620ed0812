//! Valid instructions with varied operands, found by trial.

use fastrand::Rng;

use super::Form;
use crate::isa::{self, Bits, Class, Kind, Member, Mnemonic, Slot};
use crate::model::{Modifiers, Register};
use crate::operand::constant::LITERAL;
use crate::target::Target;

/// Enough for the tightest forms: an image address whose size fits one `dim`, with `a16`.
const ATTEMPTS: usize = 2000;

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
        let mnemonic = Mnemonic::at(Mnemonic::index_of(form.mnemonic.as_bytes())?);
        let candidates: Vec<_> = (self.encoded_forms(mnemonic))
            .filter(|candidate| Form::of(candidate) == *form)
            .collect();
        let mut rng = Rng::with_seed(seed);
        let literal = rng.u32(0x100..0x7000);

        // Plain operands first, since most rules hold for them.
        let (chosen, mut codes, mut best) = (0..ATTEMPTS).find_map(|attempt| {
            let chosen = *rng.choice(&candidates)?;
            let code = |slot: &Slot| match slot.kind {
                Kind::Class(class) if attempt < 8 || rng.u8(..4) > 0 => plain_code(class, &mut rng),
                Kind::Named(named) if attempt == 0 || rng.bool() => named.default_code(),
                _ => any_code(slot, &mut rng),
            };
            let codes: Vec<_> = chosen.shape().slots().map(code).collect();
            let found = self.round_trip(form, chosen, &codes, literal)?;
            Some((chosen, codes, found))
        })?;

        for (index, slot) in chosen.shape().slots().enumerate() {
            if rng.u8(..4) < odds_of_varying(slot) {
                let plain = std::mem::replace(&mut codes[index], any_code(slot, &mut rng));
                match self.round_trip(form, chosen, &codes, literal) {
                    Some(varied) => best = varied,
                    None => codes[index] = plain,
                }
            }
        }
        Some(best)
    }

    /// The instruction with these operand codes, if its text is valid and means the same.
    fn round_trip(
        &self,
        form: &Form,
        chosen: &isa::Form,
        codes: &[u32],
        literal: u32,
    ) -> Option<String> {
        let mut bits = Bits::from_fixed(chosen.bits);
        for (slot, &code) in chosen.shape().slots().zip(codes) {
            slot.write(&mut bits, code);
        }
        bits.merge_word(chosen.shape().size.into(), literal.into());
        let text = self.decode(bits.bytes())?.to_string();
        // Without operands, only the suffix picks the form.
        let written = if text.contains(' ') { &text } else { &form.syntax };
        let assembled = self.assemble(written).ok()?;
        let decoded = self.decode(assembled.bytes())?;
        let is_stable = decoded.to_string() == text && assembled.to_string() == text;
        let is_clean = assembled.warnings.is_empty() && decoded.warnings.is_empty();
        let is_whole = decoded.bytes == assembled.bytes && !text.contains("/*");
        (is_stable && is_clean && is_whole && decoded.form() == *form).then(|| written.clone())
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

/// A register that is aligned for any use.
fn plain_code(class: Class, rng: &mut Rng) -> u32 {
    if class.has(Member::Vgpr) || class.has(Member::Agpr) {
        let step = if class.dwords() == 1 { 1 } else { 2 };
        Register::VECTOR + rng.u32(..96 / step) * step
    } else if class.has(Member::Sgpr) {
        rng.u32(..20) * 4
    } else {
        inline_code(rng)
    }
}

fn inline_code(rng: &mut Rng) -> u32 {
    match rng.bool() {
        true => rng.u32(128..=208),
        false => rng.u32(240..=248),
    }
}

fn any_code(slot: &Slot, rng: &mut Rng) -> u32 {
    let Kind::Class(class) = slot.kind else {
        // Values with few bits set are the likeliest to have a name.
        let bits = rng.u32(..) & slot.stored;
        return if rng.bool() { bits } else { bits & rng.u32(..) };
    };
    let code = match rng.u8(..8) {
        0 => rng.u32(..100),
        1 => rng.u32(102..128),
        2 => inline_code(rng),
        3 => LITERAL,
        4 | 5 => Register::VECTOR | rng.u32(..256) | rng.u32(..) & Register::ACCUMULATOR,
        _ => plain_code(class, rng),
    };
    code | Modifiers::from_code(rng.u32(..) & rng.u32(..)).code()
}
