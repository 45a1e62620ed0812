use crate::{accepts, forms, outcome_of, refuses};

/// A row with `words`, on line 1, whose one form has a source only if `condition` holds, on line 3.
fn row(words: &str, condition: &str) -> String {
    format!("neg own(f32) 02 02 {words}\nsignature own(t)\n    form word {condition}?src:s.$t\n")
}

const SIGNED: &str = "tag signed  # It has a sign.\n";

#[test]
fn a_tag_is_declared() {
    accepts(&(row("+signed", "signed") + SIGNED));
    refuses(&(row("+singed", "signed") + SIGNED), "1: no tag is named `singed`");
    refuses(&(row("+signed -singed", "signed") + SIGNED), "1: no tag is named `singed`");
}

#[test]
fn a_tag_is_both_set_and_tested() {
    refuses(&(row("", "signed") + SIGNED), "4: nothing sets the tag `signed`");
    refuses(&(row("-signed", "signed") + SIGNED), "4: nothing sets the tag `signed`");
    refuses(&(row("+signed", "gfx1") + SIGNED), "4: nothing tests the tag `signed`");
    refuses("trait atomic  # It is.", "1: nothing sets the tag `atomic`");
}

#[test]
fn a_misspelled_condition_is_refused_even_where_no_row_reaches_it() {
    for (condition, error) in [
        ("singed", "no tag or predicate is named `singed`"),
        ("gfx1|!singed", "no tag or predicate is named `singed`"),
        ("!!gfx1", "no tag or predicate is named `!gfx1`"),
        ("gfx3..", "`gfx3..` is no range of generations"),
        ("$u", "no parameter is named `u`"),
        ("$t:flaot", "no kind of type is named `flaot`"),
        ("$t=f23", "no argument is ever `f23`"),
    ] {
        refuses(&row("", &format!("!$t?{condition}")), &format!("3: {error}"));
    }
    refuses("class c\n    sgpr\n    wide?vgpr", "3: no tag or predicate is named `wide`");
    refuses("layout a gfx1 big?size=8", "1: no tag or predicate is named `big`");
}

#[test]
fn a_declaration_has_one_name_and_a_sentence() {
    refuses("tag signed", "1: `signed` needs a comment that explains it");
    refuses("# Far away.\n\npredicate p gfx1", "3: `p` needs a comment that explains it");
    refuses("tag a b  # Two.", "1: each tag needs a statement of its own");
    accepts(&(row("+signed", "signed") + "# It has a sign.\ntag signed"));
}

#[test]
fn a_name_means_one_thing() {
    let error = "2: `signed` is already declared at test.isa:1";
    refuses(&format!("{SIGNED}trait signed  # Again."), error);
    refuses(&format!("{SIGNED}predicate signed gfx1  # Again."), error);
}

#[test]
fn a_file_sees_the_tags_of_the_files_that_it_imports() {
    let error = |imports: &str, other: &str| {
        let user = row("+signed", "signed") + imports;
        outcome_of(&[("isa/signs.isa", SIGNED), ("other.isa", other), ("user.isa", &user)]).err()
    };
    let hidden =
        "user.isa:1: `signed` belongs to isa/signs.isa:1, and this file has no `import signs`";
    assert_eq!(error("import signs", ""), None);
    assert_eq!(error("", "").unwrap(), hidden);
    assert_eq!(error("import other", "import signs").unwrap(), hidden);
    let idle = "user.isa:4: no tag or predicate of `other` is used here";
    assert_eq!(error("import signs other", "").unwrap(), idle);
}

#[test]
fn and_binds_tighter_than_or() {
    let generations_with_source = |body: &str| {
        let listing = forms(&format!("{}predicate p(x) {body}  # Holds.", row("", "p($t)")));
        let form = listing.lines().find(|form| form.starts_with("neg") && form.contains("src:"));
        form.map(|form| form.split('\t').nth(3).unwrap().to_string()).unwrap_or_default()
    };
    assert_eq!(generations_with_source("$x:float"), "gfx1,gfx2");
    assert_eq!(generations_with_source("$x:float and !gfx1"), "gfx2");
    assert_eq!(generations_with_source("gfx1 or gfx2 and $x:wide"), "gfx1");
    assert_eq!(generations_with_source("gfx1|gfx2 and $x:wide"), "");
}

#[test]
fn a_predicate_is_well_formed_and_used() {
    let with = |predicate: &str| format!("{}predicate {predicate}  # Holds.", row("", "p"));
    for malformed in ["p", "p gfx1 gfx2", "p gfx1 and"] {
        refuses(&with(malformed), "4: expected conditions joined by `and` and `or`");
    }
    refuses(&with("p gfx1 or q"), "4: no tag or predicate is named `q`");
    refuses(&with("p(x) $x"), "3: `p` takes 1 arguments");
    refuses(&with("p p"), "4: `p` uses itself");
    refuses("predicate p gfx1  # Holds.", "1: predicate `p` is never used");
}

#[test]
fn a_long_chain_of_conditions_needs_a_name() {
    accepts(&row("", "gfx1?$t|$t:wide"));
    let error = "3: `src:s.$t` follows 4 tests: give them a name with `predicate`";
    refuses(&row("", "gfx1?$t|$t:wide?!gfx2"), error);
}

#[test]
fn a_quirk_is_explained() {
    refuses("quirk class c sgpr", "1: `c` needs a comment that explains it");
    let kinds = "tag, trait, predicate, class, list, signature, property";
    refuses("quirk neg unary(b32) 02 02  # Odd.", &format!("1: a quirk is one of: {kinds}"));
}
