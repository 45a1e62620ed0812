//! The instruction set as static tables, compiled from `assembler/isa/`.

mod bits;
pub(crate) mod descriptor;
mod form;
mod machine;
mod mnemonic;
mod name;
mod tables;

pub(crate) use bits::{Bits, Piece};
pub(crate) use form::{Candidate, Class, Form, Kind, Layout, Shape, Slot, Type};
pub(crate) use machine::{Features, ReleaseTable, Requirement};
pub use machine::{Gpu, UnknownRelease, Version};
pub(crate) use mnemonic::{Grammar, Mnemonic, Positions, View};
pub(crate) use name::{Cell, Name};
pub(crate) use tables::*;
pub use tables::{Family, Feature, Generation, Release};

/// The start and length of a list in one of the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(crate) struct Span(u32, u16);

impl Span {
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.0 as usize..self.0 as usize + usize::from(self.1)
    }
}

/// A step of the decoder's decision tree: the first bit and the width of what it looks at, and its
/// children. A leaf has the width 0, and lists forms.
#[derive(Clone, Copy)]
pub(crate) struct Node(u8, u8, Span);

/// The forms of a generation that an encoding may be, likeliest first. A leaf names the shape too,
/// so that the processor can load both at once.
pub(crate) fn candidates(
    generation: Generation,
    bits: &Bits,
) -> impl Iterator<Item = (&'static Form, &'static Shape)> + use<> {
    let mut node = DECODE_TREE[generation as usize];
    while let Node(at, width @ 1.., children) = node {
        node = DECODE_TREE[children.0 as usize + bits.get(at, width) as usize];
    }
    DECODE_LEAVES[node.2.range()]
        .iter()
        .map(|&[form, shape]| (&FORMS[usize::from(form)], &SHAPES[usize::from(shape)]))
}
