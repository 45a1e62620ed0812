//! SDWA's selections of a byte or word.

use super::simple::Choice;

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
