//! Finds the names that an operand can take, such as `vcc`, `row_mirror` or `HW_REG_MODE`.

use std::collections::HashSet;

use fastrand::Rng;

use super::round_trip::{Operands, Template};
use super::{Example, codes};
use crate::isa::Kind;

/// A slot of up to this many bits is swept whole. Of a wider one, the lowest and highest are.
const SWEPT_BITS: u32 = 9;

/// The slots that have been swept. A name needs one example in a family, not one in each form.
#[derive(Default)]
pub struct Sweeps {
    /// The name of a slot's field, and that of its kind.
    done: HashSet<(&'static str, &'static str, u8)>,
}

impl Sweeps {
    /// An example for each new name that the form's slots can show.
    pub fn run(&mut self, template: &Template, plain: &Operands, rng: &mut Rng) -> Vec<Example> {
        let mut examples = Vec::new();
        for (index, slot) in template.slots().enumerate() {
            let field = slot.field.map_or("", |field| field.name());
            let (key, swept) = match slot.kind {
                Kind::Named(named) => ((field, named.name(), 0), slot.stored),
                // Scalar registers and constants have the codes below those of vector registers.
                Kind::Class(class) if codes::takes_scalars(class) => {
                    ((field, "", class.dwords()), slot.stored & 0xff)
                }
                Kind::Class(_) => continue,
            };
            if swept.count_ones() <= 3 || !self.done.insert(key) {
                continue;
            }
            let mut known = HashSet::new();
            known.extend(names(&template.text(plain).unwrap_or_default()));
            let may_have_name = |code: &u32| slot.class().is_none() || !codes::is_numbered(*code);
            for code in sweep(swept, rng).into_iter().filter(may_have_name) {
                let operands = plain.with(index, code);
                let is_new = |text: String| names(&text).any(|name| !known.contains(&name));
                if template.text(&operands).is_some_and(is_new)
                    && let Ok(example) = template.fill(&operands)
                {
                    known.extend(names(&example.text));
                    examples.push(example);
                }
            }
        }
        examples
    }
}

fn sweep(mask: u32, rng: &mut Rng) -> Vec<u32> {
    let (width, count) = (mask.count_ones(), 1 << mask.count_ones().min(SWEPT_BITS));
    let mut values: Vec<u32> = (0..count).collect();
    if width > SWEPT_BITS {
        values
            .extend((0..count).step_by(4).map(|high| high << (width - SWEPT_BITS) | rng.u32(..4)));
    }
    values.into_iter().map(|value| codes::spread(value, mask)).collect()
}

/// A hash of each name and real in the operands. `s1` and `s2` have the same name.
fn names(text: &str) -> impl Iterator<Item = u64> {
    let words =
        text.as_bytes().split(|&byte| !byte.is_ascii_alphanumeric() && !b"_.".contains(&byte));
    let names = words.skip(1).filter_map(|word| match word.first()? {
        b'0'..=b'9' => word.contains(&b'.').then_some(word),
        b'a'..=b'z' => word.split(u8::is_ascii_digit).next(),
        _ => Some(word),
    });
    names.map(|name| {
        name.iter().fold(0, |hash: u64, &byte| hash.wrapping_mul(131) ^ u64::from(byte))
    })
}
