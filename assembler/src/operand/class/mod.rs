//! Operands that are a register or a constant, as a [`Class`] allows.

mod accept;
mod code;
mod print;

use crate::isa::{Class, Member, Special, Type};
use crate::model::{File, Register};
use crate::target::{Feature, Target};

impl Class {
    #[inline]
    fn size_on(self, target: &Target) -> u8 {
        if self.has(Member::LaneMask) || self.has(Member::Vcc) {
            1 + u8::from(target.has(Feature::Wavefrontsize64))
        } else {
            self.dwords()
        }
    }

    /// The one register of an operand that has no bits.
    pub fn fixed_register(self, target: &Target) -> Register {
        let special = if self.has(Member::Vcc) { Special::Vcc } else { Special::M0 };
        Register::new(File::Special(special), 0, self.size_on(target))
    }

    #[inline]
    fn takes_constants(self) -> bool {
        self.has(Member::Inline) || self.has(Member::Literal)
    }

    fn with_type(mut self, constant: Type) -> Self {
        self.constant = constant;
        self
    }

    #[inline]
    fn must_align(self, target: &Target) -> bool {
        self.has(Member::Aligned) || !self.has(Member::Unaligned) && target.has(Feature::VgprAlign2)
    }

    #[inline]
    fn takes_agprs(self, target: &Target) -> bool {
        self.has(Member::Agpr)
            || self.has(Member::Acc) && target.has(Feature::UnifiedVectorRegisters)
    }
}
