//! Which registers and constants fit a class.

use crate::isa::{Class, Member, Special, Type};
use crate::model::{File, Modifiers, Operand, Register, Value};
use crate::operand::constant;
use crate::target::{Feature, Target};

impl Class {
    /// Whether the operand, as written, fits.
    #[inline(always)]
    pub fn accepts(self, operand: &Operand, target: &Target) -> bool {
        match operand.value {
            Value::Register(register) if self.plainly_accepts(register) => {
                self.takes_modifiers_of(operand)
            }
            Value::Register(register) => self.accepts_any_register(register, operand, target),
            _ => self.accepts_non_register(operand, target),
        }
    }

    #[inline(always)]
    fn takes_modifiers_of(self, operand: &Operand) -> bool {
        self.has_any([Member::Neg, Member::Sext]) || !operand.modifiers.has(Modifiers::INPUT)
    }

    /// Settles the usual case: one VGPR or SGPR, in a class that has no conditions for it.
    #[inline(always)]
    fn plainly_accepts(self, register: Register) -> bool {
        let file = match (register.file, register.half) {
            (File::Vgpr, _) => Member::Vgpr,
            (File::Sgpr, None) => Member::Sgpr,
            _ => return false,
        };
        register.dwords == 1
            && self.has(file)
            && self.has_width(1)
            && self.has(Member::Half) == register.half.is_some()
            && !self.has_any([Member::AnySize, Member::LaneMask, Member::SdwaSource])
            && !(self.has(Member::Low128) && register.index >= 128)
    }

    #[inline(never)]
    fn accepts_any_register(self, register: Register, operand: &Operand, target: &Target) -> bool {
        if self.is_vector_only_sdwa_source(target) {
            return register.is_vector() && self.holds(register, target);
        }
        self.takes_modifiers_of(operand) && self.accepts_register(register, target)
    }

    #[inline(always)]
    fn is_vector_only_sdwa_source(self, target: &Target) -> bool {
        self.has(Member::SdwaSource) && !target.has(Feature::SdwaScalarSources)
    }

    #[inline(never)]
    fn accepts_non_register(self, operand: &Operand, target: &Target) -> bool {
        match operand.value {
            _ if self.is_vector_only_sdwa_source(target) => false,
            // Where SDWA has a 16-bit exponent, LLVM reads only a register in `sext()`.
            Value::Integer(_) | Value::Float(_)
                if operand.modifiers.has(Modifiers::SEXT)
                    && self.constant == Type::F16
                    && target.has(Feature::Sdwa) =>
            {
                false
            }
            // Where a form has no bits for them, `neg` and `abs` are applied to the literal.
            Value::Integer(_) | Value::Float(_) => {
                self.takes_modifiers_of(operand)
                    && self.has(Member::Inline)
                    && constant::is_inline(operand, self, target)
                    || self.has(Member::Literal) && constant::is_literal(operand, self, target)
            }
            Value::Symbolic(_) => {
                let fits = match self.constant {
                    Type::B32 | Type::F32 => true,
                    Type::B64 => target.has(Feature::WideSymbols) && !self.has(Member::Vgpr),
                    _ => false,
                };
                fits && self.has(Member::Symbol) && !self.has_any([Member::Neg, Member::Sext])
            }
            Value::Off => self.has(Member::Off),
            Value::Named(_) | Value::Register(_) => false,
        }
    }

    /// A source may be a misaligned tuple here, so that a rule can refuse it with a better message.
    #[inline]
    fn accepts_register(self, register: Register, target: &Target) -> bool {
        if self.has(Member::AnySize) {
            let fits =
                register.dwords == 1 || register.dwords == 2 && target.has(Feature::Dpp64bit);
            let is_misaligned = register.dwords == 2
                && register.index % 2 == 1
                && target.has(Feature::SourcesAreAlignedByClass);
            return register.file == File::Vgpr
                && register.half.is_none()
                && fits
                && !is_misaligned;
        }
        if !self.has(Member::Inline) && !self.has(Member::LaneMask) {
            return self.holds(register, target);
        }
        // LLVM checks only the size of a source that takes modifiers. A departure refuses the rest.
        if self.has(Member::Neg) && !self.has(Member::Vgpr) && register.file == File::Vgpr {
            return register.dwords == 1 && register.half.is_none();
        }
        let is_checked_here =
            self.has(Member::Low256) || target.has(Feature::SourcesAreAlignedByClass);
        let index = if register.is_vector() && !is_checked_here {
            register.index & !1
        } else {
            register.index
        };
        self.holds(Register { index, ..register }, target) || register.is_inline_value()
    }

    #[inline(always)]
    pub fn holds(self, register: Register, target: &Target) -> bool {
        if self.takes_indices(target) && register.is_resource_index() {
            return true;
        }
        let fits = if self.has(Member::LaneMask) {
            target.has(if register.dwords == 1 { Feature::Wave32 } else { Feature::Wave64 })
                && register.dwords <= 2
        } else {
            self.has_width(register.dwords)
        };
        match register.file {
            File::Vgpr => self.has(Member::Vgpr) && fits && self.holds_vector(register, target),
            File::Agpr => self.takes_agprs(target) && fits && self.holds_vector(register, target),
            File::Sgpr | File::Ttmp => self.has(Member::Sgpr) && fits && register.half.is_none(),
            File::Special(_) if register.half.is_some() => false,
            File::Special(special) => match special {
                Special::Null => self.has(Member::Null),
                Special::M0 => self.has(Member::M0) && fits,
                Special::SrcLdsDirect => self.has(Member::LdsDirect) && fits,
                Special::Exec => {
                    self.has(if register.end() == 1 { Member::ExecLo } else { Member::ExecHi })
                        && fits
                }
                Special::Vcc if self.has(Member::Vcc) => {
                    register.index == 0 && fits && !self.has(Member::Unwritten)
                }
                Special::Pc => false,
                _ => self.has(Member::Sgpr) && fits && !special.is_aperture(),
            },
        }
    }

    /// Whether a decoded operand is one that no instruction could be written with here. That a
    /// register is too high, misaligned, left out of the class or missing on the GPU does not count.
    #[inline]
    pub fn is_foreign(self, operand: &Operand, target: &Target) -> bool {
        match operand.value {
            Value::Register(register) if register.is_vector() => {
                !self.has(Member::Vgpr) && !self.has(Member::Agpr) && !self.takes_indices(target)
            }
            Value::Register(register) => {
                let is_vector_only =
                    !self.has(Member::Sgpr) && (self.has(Member::Vgpr) || self.has(Member::Agpr));
                is_vector_only
                    && !self.holds(register, target)
                    && !(self.takes_constants() && register.is_inline_value())
            }
            Value::Integer(_) => !self.takes_constants(),
            _ => false,
        }
    }

    /// Whether the disassembler of a release that checks operands refuses this one. It checks
    /// accumulators, most scalar classes, and some special registers. It marks the rest with a comment.
    #[inline]
    pub fn is_undecodable(self, operand: &Operand, target: &Target) -> bool {
        const SCALAR_CODES: u32 = 0x80;
        let register = operand.register();
        if let Some(Register { file: File::Special(special), .. }) = register
            && matches!(
                special,
                Special::SrcPrivateBase
                    | Special::SrcPrivateLimit
                    | Special::SrcPopsExitingWaveId
                    | Special::SrcVccz
                    | Special::SrcExecz
            )
            && !special.exists_on(target)
        {
            return true;
        }
        if self.takes_constants() || self.takes_indices(target) || operand.value == Value::Off {
            return false;
        }
        if self.has(Member::Agpr) {
            return !register.is_some_and(Register::is_vector);
        }
        let is_unchecked = match self.dwords() {
            _ if self.has(Member::LaneMask) => true,
            2 => self.has(Member::ExecHi),
            4 => !self.has(Member::Null),
            _ => false,
        };
        self.has(Member::Sgpr)
            && !is_unchecked
            && register.is_none_or(|register| register.code(target) >= SCALAR_CODES)
    }

    #[inline]
    pub(super) fn takes_indices(self, target: &Target) -> bool {
        self.has(Member::Index) && target.has(Feature::DescriptorIndices)
    }

    #[inline]
    fn holds_vector(self, register: Register, target: &Target) -> bool {
        register.half.is_some() == self.has(Member::Half)
            && !(self.has(Member::Low128) && register.index >= 128)
            && !(self.has(Member::Low256) && register.end() > 256)
            && !(self.must_align(target) && register.dwords > 1 && register.index % 2 == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::{SLOTS, Slot};
    use crate::model::Half;
    use crate::target::Release;

    #[test]
    fn the_usual_case_is_one_of_the_general() {
        let mut registers = Vec::new();
        for file in [File::Vgpr, File::Sgpr] {
            for index in [0, 1, 101, 127, 128, 255] {
                for half in [None, Some(Half::Low), Some(Half::High)] {
                    registers.push(Register { file, index, dwords: 1, half });
                }
            }
        }
        for gpu in ["gfx600", "gfx803", "gfx90a", "gfx1100", "gfx1250", "gfx1310"] {
            let target = Target::for_release(Release::Llvm24, gpu, "").unwrap();
            let mut usual = 0;
            for class in SLOTS.iter().filter_map(Slot::class) {
                for &register in registers.iter().filter(|&&it| class.plainly_accepts(it)) {
                    assert!(class.accepts_register(register, &target), "{class:?} {register:?}");
                    usual += 1;
                }
            }
            assert!(usual > 1000);
        }
    }
}
