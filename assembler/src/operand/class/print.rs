//! The text of a register or constant, with its modifiers.

use crate::isa::{Class, Member, Type};
use crate::model::{Modifiers, Operand, Register, Value};
use crate::operand::{Printer, constant};
use crate::target::Target;

impl Class {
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
                && (!operand.written || printer.instruction().shape.size == 4) =>
            {
                self.fixed_register(printer.target).print(printer.out)
            }
            Value::Register(register)
                if self.has(Member::Index) && register.is_resource_index() =>
            {
                register.print(printer.text("rsrcidx(").out);
                printer.text(")");
            }
            // LLVM does not mark a register that can hold no index.
            Value::Register(register) if self.takes_indices(printer.target) => {
                register.print(printer.out)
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

    /// LLVM's name for the class, which its comments on invalid operands give.
    #[cold]
    fn llvm_name(self, register: Register, target: &Target) -> String {
        let dwords = if self.has_width(register.dwords) && !self.has(Member::LaneMask) {
            register.dwords
        } else {
            self.size_on(target)
        };
        let bits = if self.has(Member::Half) { 16 } else { 32 * u32::from(dwords) };
        let stem = match (self.has(Member::Vgpr), self.takes_agprs(target), self.has(Member::Sgpr))
        {
            (true, _, true) => "VS",
            (true, true, _) => "AV",
            (true, ..) if self.has(Member::LdsDirect) => "VRegOrLds",
            (true, ..) if dwords == 1 => "VGPR",
            (true, ..) => "VReg",
            (_, true, _) if dwords == 1 => "AGPR",
            (_, true, _) => "AReg",
            _ if self.has(Member::LdsDirect) => "SRegOrLds",
            _ => "SReg",
        };
        let is_scalar = stem == "SReg";
        let suffixes = [
            ("_XM0", is_scalar && dwords == 1 && !self.has(Member::M0)),
            ("_XEXEC", is_scalar && dwords <= 2 && !self.has(Member::ExecHi)),
            ("_HI", is_scalar && self.has(Member::ExecLo) && !self.has(Member::ExecHi)),
            ("_XNULL", is_scalar && !self.has(Member::Null)),
            ("_Lo128", self.has(Member::Low128)),
            ("_Lo256", self.has(Member::Low256)),
            ("_Align2", !is_scalar && dwords > 1 && self.must_align(target)),
        ];
        let suffixes: String =
            suffixes.iter().filter(|(_, holds)| *holds).map(|(suffix, _)| *suffix).collect();
        format!("{stem}_{bits}{suffixes}")
    }
}
