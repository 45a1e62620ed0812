//! Operands that are a register or a constant, as a [`Class`] allows.

use super::constant::{self, Encoded, LITERAL, LITERAL64};
use super::{File, Half, Modifiers, Operand, Printer, Register, Special, Value};
use crate::isa::{Class, Field, Member, Slot, Type};
use crate::syntax::Loc;
use crate::target::{Feature, Generation, Target};

/// In a form that reaches only 128 VGPRs, the top bit of the index picks the high half.
const HIGH_HALF: u32 = 0x80;

/// The bit that says that an `or-vcc` field holds a register's code.
const NOT_VCC: u32 = 0x80;

impl Class {
    /// Whether the operand, as written, fits.
    #[inline]
    pub fn accepts(self, operand: &Operand, target: &Target) -> bool {
        let takes_modifiers = self.has(Member::Neg) || self.has(Member::Sext);
        let modifiers_fit = takes_modifiers || !operand.modifiers.has(Modifiers::INPUT);
        let takes_literal = self.has(Member::Literal);
        match operand.value {
            value if self.has(Member::SdwaSource) && !target.since(Generation::Gfx9) => {
                matches!(value, Value::Register(register) if register.is_vector() && self.holds(register, target))
            }
            Value::Register(register) => modifiers_fit && self.accepts_register(register, target),
            // Where a form has no bits for them, `neg` and `abs` are applied to the literal.
            Value::Integer(_) | Value::Float(_) => {
                modifiers_fit
                    && self.has(Member::Inline)
                    && constant::is_inline(operand, self.constant, target)
                    || takes_literal && constant::is_literal(operand, self, target)
            }
            Value::Symbolic(_) => {
                let fits = match self.constant {
                    Type::B32 | Type::F32 => true,
                    Type::B64 => target.has(Feature::Has64BitLiterals) && !self.has(Member::Vgpr),
                    _ => false,
                };
                fits && self.has(Member::Symbol) && !takes_modifiers
            }
            Value::Off => self.has(Member::Off),
            Value::Named(..) => false,
        }
    }

    /// A source may be a misaligned tuple here, so that a rule can refuse it with a better message.
    #[inline]
    fn accepts_register(self, register: Register, target: &Target) -> bool {
        if self.has(Member::AnySize) {
            let fits =
                register.dwords == 1 || register.dwords == 2 && target.has(Feature::Dpp64bit);
            return register.file == File::Vgpr && register.half.is_none() && fits;
        }
        if !self.has(Member::Inline) && !self.has(Member::LaneMask) {
            return self.holds(register, target);
        }
        let index = if register.is_vector() && !self.has(Member::Low256) {
            register.index & !1
        } else {
            register.index
        };
        self.holds(Register { index, ..register }, target) || register.is_inline_value()
    }

    #[inline]
    pub fn holds(self, register: Register, target: &Target) -> bool {
        let fits = match self.has(Member::LaneMask) {
            true => {
                target.has(if register.dwords == 1 {
                    Feature::Wave32
                } else {
                    Feature::Wave64
                }) && register.dwords <= 2
            }
            false => self.has_width(register.dwords),
        };
        match register.file {
            File::Vgpr => self.has(Member::Vgpr) && fits && self.holds_vector(register, target),
            File::Agpr => {
                let allowed = self.has(Member::Agpr)
                    || self.has(Member::Acc) && target.has(Feature::Gfx90aInsts);
                allowed && fits && self.holds_vector(register, target)
            }
            File::Sgpr | File::Ttmp => self.has(Member::Sgpr) && fits && register.half.is_none(),
            File::Special(special) => match special {
                Special::Null => self.has(Member::Null),
                Special::M0 => self.has(Member::M0) && fits,
                Special::LdsDirect => self.has(Member::LdsDirect) && fits,
                Special::Exec => {
                    self.has(if register.end() == 1 {
                        Member::ExecLo
                    } else {
                        Member::ExecHi
                    }) && fits
                }
                Special::Vcc if self.has(Member::Vcc) => {
                    register.index == 0 && fits && !self.has(Member::Unwritten)
                }
                Special::Pc => false,
                _ => self.has(Member::Sgpr) && fits && !special.is_aperture(),
            },
        }
    }

    #[inline]
    fn holds_vector(self, register: Register, target: &Target) -> bool {
        let must_align = self.has(Member::Aligned)
            || !self.has(Member::Unaligned) && target.has(Feature::VgprAlign2);
        register.half.is_some() == self.has(Member::Half)
            && !(self.has(Member::Low128) && register.index >= 128)
            && !(self.has(Member::Low256) && register.end() > 256)
            && !(must_align && register.dwords > 1 && register.index % 2 == 1)
    }

    /// The operand's code. A constant that needs a literal is also left in `literal`.
    #[inline]
    pub fn encode(
        self,
        operand: &Operand,
        wide: bool,
        literal: &mut Option<Encoded>,
        target: &Target,
    ) -> u32 {
        let encoded = match operand.value {
            Value::Register(register) if self.has(Member::OrVcc) => {
                let is_vcc = register.is(Special::Vcc) && register.index == 0;
                return if is_vcc {
                    0
                } else {
                    register.code(target) | NOT_VCC
                };
            }
            Value::Register(register) => {
                let in_index = register.half == Some(Half::High) && self.has(Member::Low128);
                return register.code(target)
                    | if in_index { HIGH_HALF } else { 0 }
                    | operand.modifiers.code();
            }
            // Decoded where only a register belongs. LLVM writes back the value, not its code.
            Value::Integer(bits) if !self.takes_constants() => Encoded::Inline(bits as u32 & 0x1ff),
            Value::Integer(bits) => constant::encode(bits, operand.modifiers, self, wide, target),
            Value::Symbolic(_) if wide && self.constant.is_64_bit() => Encoded::Literal64(0),
            Value::Symbolic(_) => Encoded::Literal(0),
            _ => Encoded::Inline(0),
        };
        let code = match encoded {
            Encoded::Inline(code) => return code | operand.modifiers.code(),
            Encoded::Literal(_) => LITERAL,
            Encoded::Literal64(_) => LITERAL64,
        };
        if literal.is_none() || self.has(Member::Mandatory) {
            *literal = Some(encoded);
        }
        code | operand.modifiers.code()
    }

    /// The operand with this code. `literal` reads the literal, of 64 bits if asked to.
    #[inline]
    pub fn decode(
        self,
        slot: &Slot,
        mut code: u32,
        literal: impl FnOnce(bool) -> Option<Encoded>,
        target: &Target,
    ) -> Option<Operand> {
        let mut operand = Operand::implied(Value::Off, Loc::UNKNOWN);
        operand.modifiers = Modifiers::from_code(code);
        if slot.stored == 0 && !self.has(Member::Mandatory) {
            if !self.has(Member::Off) {
                operand.value = Value::Register(self.fixed_register(target));
            }
            return Some(operand);
        }
        if self.has(Member::OrVcc) {
            code = if code & NOT_VCC == 0 {
                Special::Vcc.code(target)
            } else {
                code & !NOT_VCC
            };
        }
        if slot.stored & Register::VECTOR == 0 && (self.has(Member::Vgpr) || self.has(Member::Agpr))
        {
            code |= Register::VECTOR;
        }
        if self.has(Member::Agpr) && !self.has(Member::Vgpr) {
            code |= Register::ACCUMULATOR;
        }
        let encoded = match code & 0x1ff {
            _ if self.has(Member::Mandatory) => literal(self.constant.is_64_bit())?,
            LITERAL if self.has(Member::SdwaSource) => return None,
            LITERAL => literal(false)?,
            LITERAL64 if target.has(Feature::Has64BitLiterals) => literal(true)?,
            code @ (128..=208 | 240..=248) => Encoded::Inline(code),
            _ => {
                let register = self.decode_register(code, target)?;

                if slot.field == Some(Field::Vdst)
                    && self.has(Member::Low128)
                    && register.index >= 128
                {
                    return None;
                }
                operand.value = Value::Register(register);
                return Some(operand);
            }
        };
        let class = if self.takes_constants() {
            self
        } else {
            self.with_type(Type::B32)
        };
        let (bits, forced) = constant::decode(encoded, class, target)?;
        operand.value = Value::Integer(bits);
        operand.modifiers.set(forced, self.takes_constants());
        Some(operand)
    }

    #[inline]
    fn decode_register(self, code: u32, target: &Target) -> Option<Register> {
        let is_vector = code & Register::VECTOR != 0;
        let mut register = Register::from_code(
            code & if is_vector { 0x3ff } else { 0xff },
            // No scalar run is longer than this.
            self.size_on(target)
                .min(if is_vector { u8::MAX } else { 16 }),
            target,
        )?;
        if is_vector && self.has(Member::Half) {
            let mut is_high = Modifiers::from_code(code).has(Modifiers::HIGH);
            if self.has(Member::Low128) {
                is_high = code & HIGH_HALF != 0;
                register.index &= !(HIGH_HALF as u16);
            }
            register.half = Some(if is_high { Half::High } else { Half::Low });
        }
        Some(register)
    }

    #[inline]
    fn size_on(self, target: &Target) -> u8 {
        match self.has(Member::LaneMask) || self.has(Member::Vcc) {
            true => 1 + u8::from(target.has(Feature::Wavefrontsize64)),
            false => self.dwords(),
        }
    }

    /// The one register of an operand that has no bits.
    pub fn fixed_register(self, target: &Target) -> Register {
        let special = if self.has(Member::Vcc) {
            Special::Vcc
        } else {
            Special::M0
        };
        Register::new(File::Special(special), 0, self.size_on(target))
    }

    #[inline]
    pub fn print(self, operand: &Operand, printer: &mut Printer) {
        let modifiers = operand.modifiers;
        if !modifiers.has(Modifiers::INPUT) {
            return self.print_value(operand, printer);
        }
        let neg = self.has(Member::Neg) && modifiers.has(Modifiers::NEG);
        let abs = self.has(Member::Neg) && modifiers.has(Modifiers::ABS);
        let is_number = operand.number().is_some() && !modifiers.has(Modifiers::FORCED_LITERAL);
        let (before, after) = match (neg, abs) {
            _ if self.has(Member::Sext) && modifiers.has(Modifiers::SEXT) => ("sext(", ")"),
            // `-1` is another constant than `neg(1)`.
            (true, false) if is_number => ("neg(", ")"),
            (true, false) => ("-", ""),
            (true, true) => ("-|", "|"),
            (false, true) => ("|", "|"),
            (false, false) => ("", ""),
        };
        printer.text(before);
        self.print_value(operand, printer);
        printer.text(after);
    }

    /// A decoded operand that the assembler would refuse is followed by a comment.
    #[inline]
    fn print_value(self, operand: &Operand, printer: &mut Printer) {
        match operand.value {
            _ if self.has(Member::Vcc)
                && (!operand.written || printer.instruction.shape.size == 4) =>
            {
                self.fixed_register(printer.target).print(printer.out)
            }
            Value::Register(register) => {
                register.print(printer.out);
                if (!operand.written || self.has(Member::AnySize))
                    && !self.has(Member::LaneMask)
                    && !register.is_inline_value()
                    && !self.holds(register, printer.target)
                {
                    let name = self.llvm_name(register, printer.target);
                    printer
                        .text("/*Invalid register, operand has '")
                        .text(&name)
                        .text("' register class*/");
                }
            }
            Value::Integer(bits) if self.takes_constants() => {
                constant::print(bits, operand.modifiers, self, printer);
            }
            Value::Integer(bits) => {
                constant::print(bits, operand.modifiers, self.with_type(Type::B32), printer);
                printer.text("/*Invalid immediate*/");
            }
            Value::Symbolic(expression) => printer.symbols.print(expression, printer.out),
            _ => _ = printer.text("off"),
        }
    }

    #[inline]
    fn takes_constants(self) -> bool {
        self.has(Member::Inline) || self.has(Member::Literal)
    }

    fn with_type(mut self, constant: Type) -> Self {
        self.constant = constant;
        self
    }

    /// LLVM's name for the class, which its comments on invalid operands give.
    #[cold]
    fn llvm_name(self, register: Register, target: &Target) -> String {
        let dwords = if self.has_width(register.dwords) && !self.has(Member::LaneMask) {
            register.dwords
        } else {
            self.size_on(target)
        };
        let bits = if self.has(Member::Half) {
            16
        } else {
            32 * u32::from(dwords)
        };
        let agpr =
            self.has(Member::Agpr) || self.has(Member::Acc) && target.has(Feature::Gfx90aInsts);
        let stem = match (self.has(Member::Vgpr), agpr, self.has(Member::Sgpr)) {
            (true, _, true) => "VS",
            (true, true, _) => "AV",
            (true, ..) if self.has(Member::LdsDirect) => "VRegOrLds",
            (true, ..) => {
                if dwords == 1 {
                    "VGPR"
                } else {
                    "VReg"
                }
            }
            (_, true, _) => {
                if dwords == 1 {
                    "AGPR"
                } else {
                    "AReg"
                }
            }
            _ if self.has(Member::LdsDirect) => "SRegOrLds",
            _ => "SReg",
        };
        let must_align = self.has(Member::Aligned)
            || !self.has(Member::Unaligned) && target.has(Feature::VgprAlign2);
        let is_scalar = stem == "SReg";
        let suffixes = [
            ("_XM0", is_scalar && dwords == 1 && !self.has(Member::M0)),
            (
                "_XEXEC",
                is_scalar && dwords <= 2 && !self.has(Member::ExecHi),
            ),
            (
                "_HI",
                is_scalar && self.has(Member::ExecLo) && !self.has(Member::ExecHi),
            ),
            ("_XNULL", is_scalar && !self.has(Member::Null)),
            ("_Lo128", self.has(Member::Low128)),
            ("_Lo256", self.has(Member::Low256)),
            ("_Align2", !is_scalar && dwords > 1 && must_align),
        ];
        let suffixes: String = suffixes
            .iter()
            .filter(|(_, holds)| *holds)
            .map(|(suffix, _)| *suffix)
            .collect();
        format!("{stem}_{bits}{suffixes}")
    }
}
