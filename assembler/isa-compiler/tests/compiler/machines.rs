use crate::{accepts, outcome, refuses};

#[test]
fn features_are_declared_once_and_before_use() {
    refuses("features extra", "1: feature `extra` is defined twice");
    refuses("feature big small", "1: no feature is named `small`");
    refuses("gpu g version=1.0.0 -nwe", "1: no feature is named `nwe`");
}

#[test]
fn a_gpu_has_a_version_and_a_name_of_its_own() {
    refuses("gpu g version=1.0", "1: a GPU needs `version=MAJOR.MINOR.STEPPING`");
    refuses("gpu g version=1.x.0", "1: `x` is not a number");
    refuses("gpu first version=1.0.0", "1: GPU `first` is defined twice");
    refuses("gpu g like=fourth", "1: no GPU above is named `fourth`");
}

#[test]
fn generations_are_distinct_and_few() {
    refuses("generation gfx2 extra", "1: generation `gfx2` is defined twice");
    let many: Vec<_> = (3..=17).map(|n| format!("generation gfx{n} extra")).collect();
    refuses(&many.join("\n"), "15: there can be only 16 generations");
}

#[test]
fn a_difference_names_its_releases() {
    refuses("change wider llvm3..", "1: `llvm3..` is no change or range of releases");
    refuses("change wider llvm2..\ngpu g version=1.0.0 wider", "2: `wider` is no name of `-mattr`");
}

#[test]
fn rows_of_different_releases_may_share_an_opcode() {
    let rows = "change moved llvm2..\na unary(b32) 02 02 needs=moved\nb unary(b32) 02 02";
    accepts(&format!("{rows} needs=!moved"));
    assert!(outcome(rows).is_err());
}

#[test]
fn a_property_follows_from_generations_and_features() {
    let rows = "property roomy gfx1 gfx2,extra\na unary(b32) 02 02 needs=roomy\nb unary(b32) - 02";
    accepts(&format!("{rows} needs=!extra"));
    assert!(outcome(&format!("{rows} needs=extra")).is_err());
    refuses("property roomy gfx3", "1: no feature is named `gfx3`");
}
