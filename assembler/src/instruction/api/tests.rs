use fastrand::Rng;

use super::*;

/// A GPU for each distinct set of encodings, and each mode.
fn targets() -> impl Iterator<Item = Target> {
    let plain = "gfx600 gfx700 gfx803 gfx810 gfx900 gfx908 gfx90a gfx950 gfx1013 gfx1150 gfx1200";
    let moded = [
        ("gfx1030", "+wavefrontsize64"),
        ("gfx1100", "-real-true16,+wavefrontsize64"),
        ("gfx1170", ""),
        ("gfx1251", "+real-true16"),
        ("gfx1310", ""),
    ];
    let all = plain.split(' ').map(|gpu| (gpu, "")).chain(moded);
    all.map(|(gpu, attributes)| Target::named(gpu, attributes).unwrap())
}

/// Samples of about one form in `one_in`.
fn samples<'t>(target: &'t Target, one_in: u8, rng: &mut Rng) -> Vec<EncodedInstruction<'t>> {
    let forms = target.forms().into_iter();
    let sample = |form| (rng.u8(..one_in) == 0).then(|| target.sample(&form, rng.u64(..)))?;
    let texts = forms.filter_map(sample);
    texts.map(|text| target.assemble(&text).unwrap()).collect()
}

fn refusal(text: &str) -> String {
    let target = Target::named("gfx900", "").unwrap();
    target.assemble(text).unwrap_err().to_string()
}

#[test]
fn every_form_has_an_instruction_that_converts_both_ways() {
    let mut dead = Vec::new();
    for target in targets() {
        let forms = target.forms().into_iter();
        let unsampled = forms.filter(|form| target.sample(form, 1).is_none());
        dead.extend(unsampled.map(|form| format!("{}: {form}", target.gpu().name)));
    }
    assert!(dead.is_empty(), "{} forms: {dead:#?}", dead.len());
}

#[test]
fn whatever_converts_both_ways_has_a_listed_form() {
    let mut rng = Rng::with_seed(2);
    for target in targets() {
        let forms = target.forms();
        for sample in samples(&target, 4, &mut rng) {
            for bit in 0..32 {
                let mut bytes = [sample.bytes(), &[0; 8]].concat();
                bytes[bit / 8] ^= 1 << (bit % 8);
                if let Some(example) = target.example_of(&bytes) {
                    let form = target.decode(&example.bytes).unwrap().form();
                    assert!(forms.contains(&form), "{}: {form}", target.gpu().name);
                }
            }
        }
    }
}

#[test]
fn any_bytes_decode_to_disjoint_fields_or_to_nothing() {
    let mut rng = Rng::with_seed(1);
    for target in targets() {
        for sample in samples(&target, 4, &mut rng) {
            let mut bytes = sample.bytes().to_vec();
            bytes.resize_with(rng.usize(..32), || rng.u8(..));
            for _ in 0..rng.usize(..=bytes.len()) {
                let bit = rng.usize(..bytes.len() * 8);
                bytes[bit / 8] ^= 1 << (bit % 8);
            }
            for decoded in target.disassemble(&bytes).flatten() {
                assert!(decoded.to_string().starts_with(decoded.form().mnemonic));
                let mut unclaimed = vec![true; decoded.bytes().len() * 8];
                let fields = decoded.fields().into_iter();
                for bit in fields.flat_map(|field| field.bits).flatten() {
                    assert!(std::mem::take(&mut unclaimed[bit as usize]), "{decoded:?}");
                }
            }
        }
    }
}

#[test]
fn every_set_bit_of_an_instruction_lies_in_a_field() {
    let mut rng = Rng::with_seed(2);
    for target in targets() {
        for sample in samples(&target, 4, &mut rng) {
            let in_fields: u32 = sample.fields().iter().map(|f| f.value.count_ones()).sum();
            let in_bytes: u32 = sample.bytes().iter().map(|byte| byte.count_ones()).sum();
            assert_eq!(in_fields, in_bytes, "{sample:?}");
        }
    }
}

#[test]
fn damaged_text_is_refused_at_a_column_inside_it_or_decodes_again() {
    let mut rng = Rng::with_seed(3);
    for target in targets() {
        for sample in samples(&target, 4, &mut rng) {
            let mut text = sample.to_string();
            let at = rng.usize(sample.form().mnemonic.len()..=text.len());
            let end = rng.usize(at..=text.len().min(at + 2));
            let noise = rng.choice(["", "-", "|", "9", "(", "]", ":", ",", "\"", "é"]);
            text.replace_range(at..end, noise.unwrap());
            match target.assemble(&text) {
                Ok(assembled) => _ = target.decode(assembled.bytes()).map(|back| back.to_string()),
                Err(Error::InvalidText { column, .. }) => {
                    assert!(column <= text.len() + 1, "{text}")
                }
                Err(error) => assert_eq!(error, Error::UndefinedSymbol),
            }
        }
    }
}

#[test]
fn only_one_whole_instruction_assembles() {
    assert_eq!(refusal(""), "column 1: expected an instruction");
    assert_eq!(refusal("s_nop 0\ns_nop 1"), "column 9: expected only one instruction");
    assert_eq!(refusal("s_mov_b32 s0, base"), "an operand names a symbol that has no value");
    let target = Target::named("gfx900", "").unwrap();
    assert!(target.assemble("  S_NOP 0 // rest\r\n\n").is_ok());
}

#[test]
fn text_with_symbols_has_a_form() {
    let target = Target::named("gfx900", "").unwrap();
    let form = target.form_of("s_mov_b32 s0, base").unwrap();
    assert_eq!(form.syntax, "s_mov_b32 sdst, src0");
    assert!(target.forms().contains(&form));
}

#[test]
fn a_misspelled_feature_is_an_error() {
    let error = Target::named("gfx900", "+xnack,+xnak").unwrap_err();
    assert_eq!(error, Error::UnknownFeature("+xnak".into()));
}
