//! SDWA's selections of a byte or word.

use super::simple::Choice;
use crate::isa::Field;
use crate::model::Instruction;

pub(crate) const DWORD: i64 = 6;

const fn selection(name: &'static str) -> Choice {
    let names = &["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];
    Choice { name, names, default: DWORD, always: true }
}

pub(crate) static DST_SEL: Choice = selection("dst_sel");
pub(crate) static SRC0_SEL: Choice = selection("src0_sel");
pub(crate) static SRC1_SEL: Choice = selection("src1_sel");
pub(crate) static DST_UNUSED: Choice = Choice {
    name: "dst_unused",
    names: &["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"],
    default: 2,
    always: true,
};

/// Whether a decoded SDWA instruction has a selection with no meaning.
pub(crate) fn has_reserved_selection(instruction: &Instruction) -> bool {
    let choices = [
        (Field::DstSel, &DST_SEL),
        (Field::DstUnused, &DST_UNUSED),
        (Field::Src0Sel, &SRC0_SEL),
        (Field::Src1Sel, &SRC1_SEL),
    ];
    choices.iter().any(|(field, choice)| instruction.number(*field) as usize >= choice.names.len())
}
