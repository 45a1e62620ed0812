use crate::{forms, outcome, refuses};

/// A row that uses a signature whose one line is `line`. That is line 3.
fn with_line(line: &str) -> String {
    format!("neg own 02 02\nsignature own\n    {line}")
}

#[test]
fn a_row_has_an_opcode_for_each_generation() {
    refuses("neg unary(b32) 02", "1: a row needs a mnemonic, a signature and 2 opcodes");
    refuses("neg unary(b32) 02 needs=extra", "1: `0xneeds=extra` is not a number");
    refuses(&with_line("gfx1?form word"), "1: the signature has no form on gfx2");
}

#[test]
fn a_row_can_keep_its_spellings_where_it_has_no_opcode() {
    let row = |cell: &str| format!("neg unary(b32) 02 {cell} gfx2?alias=change_sign");
    assert_eq!(forms(&row("(-)")), forms(&row("-")));
    assert!(outcome(&row("(-)")).unwrap().contains("change_sign"));
    assert!(!outcome(&row("-")).unwrap().contains("change_sign"));
}

#[test]
fn templates_are_defined_once() {
    refuses("signature unary", "1: signature `unary` is defined twice");
    refuses("class s vgpr", "1: class `s` is defined twice");
    refuses("operand a\nmodifier a", "2: `a` is defined twice");
    refuses("neg binary 02 02", "1: no signature is named `binary`");
    refuses("neg unary(b32) 02 02 @flags", "1: no list is named `flags`");
    refuses(&with_line("form word src:v.b32"), "3: no class is named `v`");
}

#[test]
fn templates_are_used() {
    refuses("signature idle", "1: signature `idle` is never used");
    refuses("list idle", "1: list `idle` is never used");
    refuses("class idle vgpr", "1: class `idle` is never used");
}

#[test]
fn calls_fit_their_templates() {
    refuses("neg unary(b32,b32) 02 02", "1: too many arguments for `unary(type)`");
    refuses(&with_line("form word src:s.$type"), "3: no parameter is named `type`");
    refuses(&with_line("use own"), "3: `own` uses itself");
    refuses("class c c\nneg unary(b32.c) 02 02", "1: `c` uses itself");
}

#[test]
fn a_signature_lists_forms() {
    refuses(&with_line("from word"), "3: a signature's lines start with `form` or `use`");
    refuses(&with_line("form long"), "1: this generation has no layout `long`");
    refuses(&with_line("form word variant=vop4"), "3: no variant is named `vop4`");
    refuses(&with_line("form word src:s"), "3: `s` is no named operand, and has no type");
    refuses(&with_line("gfx7..?form word"), "3: `gfx7..` is no range of generations");
}

#[test]
fn pairs_need_a_place_for_the_second_mnemonic() {
    refuses(
        "neg unary(b32) 02 02 +first-of-pair\ntag first-of-pair  # X.",
        "1: pairs need an operand named `partner`",
    );
}

#[test]
fn bit_sets_hold_all_traits_and_operands() {
    let traits: String = (0..129).map(|n| format!("trait t{n}  # One of many.\n")).collect();
    refuses(&traits, "129: there can be only 128 traits");
    let line = format!("form word{}", " s.b32".repeat(33));
    refuses(&with_line(&line), "1: a form can have only 32 operands");
}
