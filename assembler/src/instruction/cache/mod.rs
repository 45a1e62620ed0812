//! Operands repeat far more than instructions do: a few hundred registers and modifiers make up
//! any program. A run therefore decodes, prints and encodes each only once for a slot.
//!
//! The caches only remember what the general code gave. Each serves one target.

mod decoder;
mod listed;
mod lister;
mod openings;
mod table;

pub use decoder::Decoder;
pub use lister::Lister;
pub use openings::Openings;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instruction::decode;
    use crate::syntax::Symbols;
    use crate::target::{Release, Target};

    /// Samples of all forms, each with some bits flipped, pass through one pair of caches.
    #[test]
    fn the_caches_change_no_result() {
        let (mut random, symbols) = (fastrand::Rng::with_seed(1), Symbols::default());
        for gpu in ["gfx803", "gfx90a", "gfx1030", "gfx1100", "gfx1250"] {
            let target = Target::for_release(Release::Llvm23, gpu, "").unwrap();
            let (mut decoder, mut lister) = (Decoder::new(&target), Lister::default());
            let samples = target.forms().into_iter().filter_map(|form| target.sample(&form, 1));
            let mut compared = 0;
            for sample in samples.map(|text| target.assemble(&text).unwrap()) {
                let mut bytes = [sample.bytes(), &random.u64(..).to_le_bytes()].concat();
                for _ in 0..8 {
                    let (verdict, plain) = (decoder.decode(&bytes), decode(&target, &bytes));
                    assert_eq!(verdict, plain.as_ref().map(|it| it.verdict));
                    if let Some(plain) = plain.map(|it| it.instruction) {
                        let mut texts = [const { Vec::new() }; 3];
                        plain.print(&symbols, &mut texts[0]);
                        let by_bits = decoder.list(&mut texts[1]);
                        let by_values = lister.list(&plain, &symbols, &mut texts[2]);
                        assert_eq!([&texts[1], &texts[2]], [&texts[0]; 2], "{gpu}: {bytes:x?}");
                        assert_eq!(
                            [by_bits.bytes(), by_values.bytes()],
                            [plain.encode().bytes(); 2]
                        );
                        compared += 1;
                    }
                    bytes[random.usize(..sample.bytes().len())] ^= 1 << random.u8(..8);
                }
            }
            assert!(compared > 2000, "{gpu}");
        }
    }
}
