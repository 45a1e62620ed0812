//! Adds what the instruction set knows to a mismatch: its family, and the fields that differ.

use amdlit_assembler::Target;
use amdlit_reports::{Anatomy, FieldPair, Kind, Mismatch};

use crate::analysis::anatomy::anatomy;
use crate::analysis::listing::{self, mnemonic};

pub fn annotate(mismatch: &mut Mismatch, target: &Target) {
    let listed = |line| listing::parse(line).bytes();
    let (expected, actual) = (listed(&mismatch.expected), listed(&mismatch.actual));
    if let (Kind::Encoding, Some(expected), Some(actual)) = (mismatch.kind, &expected, &actual)
        && let Some((anatomy, fields)) = compare(mismatch, target, expected, actual)
    {
        mismatch.family = Some(anatomy.family);
        mismatch.fields = fields.into_iter().map(Into::into).collect();
        return;
    }
    let decoded =
        || [&expected, &actual].into_iter().flatten().find_map(|bytes| target.decode(bytes));
    let named = || {
        let texts = [&mismatch.statement, &mismatch.expected, &mismatch.actual];
        texts.into_iter().find_map(|text| target.family_of(mnemonic(text)))
    };
    let family = decoded().map(|found| found.form().family).or_else(named);
    mismatch.family = family.map(|family| family.name().to_uppercase());
}

/// Both encodings' fields, in the layout of the one that is the instruction in question.
fn compare(
    mismatch: &Mismatch,
    target: &Target,
    expected: &[u8],
    actual: &[u8],
) -> Option<(Anatomy, Vec<FieldPair>)> {
    let take_apart = |bytes: &[u8]| {
        let whole = target.decode(bytes).filter(|found| found.bytes().len() == bytes.len());
        whole.map(|found| anatomy(&found))
    };
    let (wanted, found) = (take_apart(expected), take_apart(actual));
    // Either side may be the wrong one: the assembler's bytes, or a mistyped check's.
    let printed = mnemonic(&mismatch.actual);
    let is_meant =
        |side: &Option<Anatomy>| side.as_ref().is_some_and(|side| mnemonic(&side.text) == printed);
    let is_swapped = wanted.is_none() || !is_meant(&wanted) && is_meant(&found);
    let (layout, other, other_bytes) =
        if is_swapped { (found?, wanted, expected) } else { (wanted?, found, actual) };
    let other_fields = other.map(|other| other.fields).unwrap_or_default();
    let mut fields = layout.compare(other_bytes, &other_fields);
    if is_swapped {
        fields.iter_mut().for_each(|field| std::mem::swap(&mut field.expected, &mut field.actual));
    }
    Some((layout, fields))
}
