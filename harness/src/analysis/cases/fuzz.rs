//! Random and malformed cases, made by changing valid ones.

use amdlit_assembler::Target;
use fastrand::Rng;

use super::mutate::{Mutation, Mutator};
use super::{Case, Statement};

/// A flipped bit may ask for a literal or a longer encoding. This is `s_nop 0` on every GPU.
const PADDING: [u8; 4] = [0x00, 0x00, 0x80, 0xbf];

/// About `count` cases: statements with up to three changes, and encodings with flipped bits.
pub fn fuzz(target: &Target, originals: &[Case], count: usize, rng: &mut Rng) -> Vec<Case> {
    let originals: Vec<_> = originals.iter().filter(|case| case.is_legal()).collect();
    let vary = |_| {
        let original = *rng.choice(&originals)?;
        if rng.u8(..3) == 0 {
            return Some(Case::of_bytes(target, &original.form, &flip(&original.bytes, rng)));
        }
        let mut statement = Statement::parse(&original.text);
        for _ in 0..rng.choice([1, 1, 1, 2, 2, 3])? {
            let is_of_syntax = rng.u8(..5) == 0;
            let all: &[_] = if is_of_syntax { &Mutation::OF_SYNTAX } else { &Mutation::OF_MEANING };
            let mutation = *rng.choice(all)?;
            Mutator { rng, family: original.form.family }.apply(mutation, &mut statement);
        }
        // A colon would make a label of the mnemonic.
        let is_label = statement.operands.first().is_some_and(|it| it.text.starts_with(':'));
        Case::of_text(target, &original.form, statement.to_string()).filter(|_| !is_label)
    };
    (0..count).filter_map(vary).collect()
}

fn flip(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = [original, &PADDING, &PADDING].concat();
    for _ in 0..rng.choice([1, 1, 1, 2, 2, 3, 5]).unwrap_or(1) {
        let bit = rng.usize(..original.len() * 8);
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
    bytes
}
