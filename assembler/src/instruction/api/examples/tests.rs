use super::*;

fn targets() -> impl Iterator<Item = Target> {
    let gpus = "gfx700 gfx803 gfx950 gfx1030 gfx1100 gfx1201 gfx1251".split(' ');
    gpus.map(|gpu| Target::named(gpu, "").unwrap())
}

/// For each size of encoding, the bits that some of them have clear and those that some have set.
fn seen_bits<'a>(all: impl Iterator<Item = &'a [u8]>) -> BTreeMap<(usize, u8), [bool; 2]> {
    let mut seen: BTreeMap<_, [bool; 2]> = BTreeMap::new();
    for bytes in all {
        for (at, bit) in (0..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
            seen.entry((at, bit)).or_default()[usize::from(bytes[at] >> bit & 1)] = true;
        }
    }
    seen
}

#[test]
fn examples_cover_every_form_and_each_bit_that_random_instructions_show() {
    let (mut missed, mut shown) = (Vec::new(), 0);
    for target in targets() {
        let all: Vec<_> = Family::ALL.iter().flat_map(|&it| target.examples(it, 1)).collect();
        assert!(all.iter().map(|found| &found.form).eq(&target.forms()));
        assert!(all.iter().all(|found| !found.valid.is_empty()));
        for FormExamples { form, valid, .. } in all.iter().step_by(7) {
            for Example { text, bytes, .. } in valid {
                let assembled = target.assemble(text).unwrap();
                assert_eq!((assembled.bytes(), &assembled.form()), (&bytes[..], form));
            }
            let samples = (0..20).map(|seed| target.sample(form, seed).unwrap());
            let samples: Vec<_> = samples.map(|text| target.assemble(&text).unwrap()).collect();
            let ours = seen_bits(valid.iter().map(|example| &example.bytes[..]));
            for (place, values) in seen_bits(samples.iter().map(|sample| sample.bytes())) {
                shown += 1;
                let own = ours.get(&place).copied().unwrap_or_default();
                if values[0] && !own[0] || values[1] && !own[1] {
                    missed.push(format!("{} {form}: {place:?} {values:?}", target.gpu().name));
                }
            }
        }
    }
    assert!(missed.is_empty(), "{} of {shown}: {missed:#?}", missed.len());
}

#[test]
fn a_family_shows_each_name_of_an_operand() {
    let target = Target::named("gfx1030", "").unwrap();
    for (family, names) in [
        (Family::Dpp16, ["row_mirror", "row_half_mirror", "row_xmask", "quad_perm"]),
        (Family::Sopk, ["HW_REG_MODE", "HW_REG_FLAT_SCR_HI", "exec_hi", "ttmp"]),
        (Family::Vop1, ["0.15915494", "src_scc", "null", "m0"]),
    ] {
        let all = target.examples(family, 0);
        let texts: Vec<_> = all.iter().flat_map(|found| &found.valid).map(|it| &it.text).collect();
        for name in names {
            assert!(texts.iter().any(|text| text.contains(name)), "{name}");
        }
    }
}

#[test]
fn an_atomic_returns_to_accumulators_too() {
    let all = Target::named("gfx90a", "").unwrap().examples(Family::Flat, 0);
    let mut texts = all.iter().flat_map(|found| &found.valid).map(|it| &it.text);
    assert!(texts.any(|text| text.starts_with("global_atomic_add a")));
}

#[test]
fn the_seed_decides_all_but_the_plain_example() {
    let target = Target::named("gfx900", "").unwrap();
    let [a, b, c] = [1, 1, 2].map(|seed| target.examples(Family::Vop2, seed).remove(0));
    assert_eq!(a.valid, b.valid);
    assert_ne!(a.valid, c.valid);
    assert_eq!(target.plain_examples(&c.form), a.valid[..1]);
}
