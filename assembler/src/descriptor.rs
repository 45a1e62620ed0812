//! The layout of a kernel descriptor on one target, for those who write one and those who read it.

pub(crate) use crate::isa::descriptor::{BitField, Field, Row, Step, ValueKind, Word};
use crate::isa::descriptor::{Condition, DefaultValue, LISTING, ROWS};
use crate::target::{Feature, Target};

/// The size of a kernel descriptor in bytes.
pub(crate) const SIZE: usize = 64;

/// The distance from the descriptor to the kernel's first instruction.
pub(crate) const ENTRY_OFFSET: Word = Word::at(16, 8);

/// SGPRs are allocated in blocks of this many.
pub(crate) const SGPR_GRANULE: i64 = 8;

/// VGPRs are allocated in blocks of this many.
pub(crate) fn vgpr_granule(target: &Target, is_wave32: bool) -> i64 {
    if target.has(Feature::Gfx90aInsts) {
        return 8;
    }
    4 << u8::from(is_wave32) << u8::from(target.has(Feature::Has1024AddressableVgprs))
}

pub(crate) fn max_user_sgprs(target: &Target) -> i64 {
    if target.has(Feature::ManyUserSgprs) { 32 } else { 16 }
}

/// The row of each field that the target has, in the order of a listing.
pub(crate) fn rows(target: &Target) -> impl Iterator<Item = &'static Row> {
    let rows = Field::ALL.into_iter().map(|field| field.row(target));
    rows.filter(|row| row.is_supported(target))
}

/// The steps of disassembling one of the target's descriptors.
pub(crate) fn listing(target: &Target) -> impl Iterator<Item = &'static Step> {
    let steps =
        LISTING.iter().filter(|(conditions, _)| conditions.iter().all(|it| it.holds(target)));
    steps.map(|(_, step)| step)
}

impl Field {
    /// Finds a field by its directive's name, without `.amdhsa_`.
    pub(crate) fn named(name: &[u8]) -> Option<Self> {
        Self::ALL.into_iter().find(|field| field.name().as_bytes() == name)
    }

    /// The row that applies to the target, whether or not the target has the field.
    pub(crate) fn row(self, target: &Target) -> &'static Row {
        let applies = |row: &&Row| row.field == self && row.on.is_none_or(|on| on.holds(target));
        let row = ROWS[self as usize..].iter().find(applies);
        row.expect("the compiler gives every field a row without a condition")
    }
}

impl Row {
    pub(crate) fn is_supported(&self, target: &Target) -> bool {
        self.failed_guard(target).is_none()
    }

    /// Why the target does not have this field, or `None` if it does.
    pub(crate) fn unsupported(&self, target: &Target) -> Option<String> {
        let why = self.failed_guard(target)?.replace("{gpu}", target.gpu_name());
        Some(format!("directive {why}"))
    }

    pub(crate) fn default(&self, target: &Target) -> i64 {
        match self.default {
            DefaultValue::Number(number) => number,
            DefaultValue::Whether(condition) => condition.holds(target).into(),
        }
    }

    fn failed_guard(&self, target: &Target) -> Option<&'static str> {
        self.guards.iter().find(|(condition, _)| !condition.holds(target)).map(|&(_, why)| why)
    }
}

impl Condition {
    fn holds(self, target: &Target) -> bool {
        target.has(self.0) == self.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::target::Release;

    #[test]
    fn no_two_fields_of_a_target_share_a_bit() {
        for release in Release::ALL {
            for gpu in release.gpus() {
                let target = Target::configure(release, gpu, [], |_| {});
                let mut used = [0; SIZE];
                for (field, bits) in rows(&target).filter_map(|row| Some((row.field, row.bits?))) {
                    let word = &mut used[usize::from(bits.word.offset)];
                    assert_eq!(*word & bits.mask(), 0, "{field:?} on {}", gpu.name);
                    *word |= bits.mask();
                }
            }
        }
    }
}
