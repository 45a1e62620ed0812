use crate::{accepts, refuses};

#[test]
fn a_layout_has_generations_a_family_and_a_size() {
    refuses("layout a gfx3 family=f", "1: `gfx3` is no range of generations");
    refuses("layout a gfx2..gfx1", "1: `gfx2..gfx1` is no range of generations");
    refuses("layout a gfx1 size=4", "1: a layout needs `family=NAME`");
    for size in ["", "size=6", "size=28", "size=0xffffffff op=1"] {
        refuses(
            &format!("layout a gfx1 family=f {size}"),
            "1: a layout needs `size=BYTES`: 1 to 6 dwords",
        );
    }
}

#[test]
fn a_layout_is_defined_once_for_a_generation() {
    refuses("layout word gfx2 like=word", "1: this layout is defined twice for a generation");
    refuses("layout a gfx1 like=b", "1: this generation has no layout `b`");
}

#[test]
fn fields_lie_inside_their_layout() {
    let layout = |field| format!("layout a gfx1 family=f size=8 {field}");
    refuses(&layout("x"), "1: expected `FIELD=BITS`, found `x`");
    refuses(&layout("x=64"), "1: bits `64` do not fit this layout");
    refuses(&layout("x=0:7"), "1: bits `0:7` do not fit this layout");
    refuses(&layout("x=31:0,32"), "1: bits `32` do not fit this layout");
}

#[test]
fn values_fit_their_fields() {
    accepts("neg unary(b32) ff ff");
    refuses("neg unary(b32) 100 -", "1: 0x100 is too wide for the field `op`");
    refuses("neg unary(b32) ff - op+1", "1: 0x100 is too wide for the field `op`");
    refuses("neg unary(b32) 02 - encoding=4", "1: 0x4 is too wide for the field `encoding`");
    refuses("neg unary(b32) 02 - flag=1", "1: layout `word` has no field `flag`");
}

#[test]
fn no_gpu_has_two_instructions_with_one_encoding() {
    refuses(
        "neg unary(b32) - 01 needs=extra",
        "1: on third, `neg` has the encoding of `copy` (base.isa:15)",
    );
    accepts("neg unary(b32) - 02 needs=extra\nabs unary(b32) - 02 needs=!extra");
    accepts("neg unary(b32) - 02 needs=wave32\nabs unary(b32) - 02 needs=wave64");
    accepts("trait spelling  # Never decoded.\nmove unary(b32) 01 01 +spelling");
}
