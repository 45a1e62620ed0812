//! Limits on the two halves of a dual-issue instruction, which share the register file's ports.

use super::{Rule, sources};
use crate::diagnostic::RuleError;
use crate::isa::{Class, Family, Field, Member, Special, Trait, Type};
use crate::model::{File, Instruction, Modifiers, Operand, Register};
use crate::syntax::{Cursor, Error, Result};
use crate::target::{Feature, Target};

pub(super) const VOPD: &[Rule] = &[sources::one_literal, sources::constant_bus, separate_banks];
pub(super) const VOPD3: &[Rule] = &[sources::constant_bus, separate_banks, sources::aligned_tuples];

/// Where one half keeps its operands.
struct Side {
    result: Field,
    sources: [Field; 3],
    accumulates: Trait,
    scales: Trait,
}

const X: Side = Side {
    result: Field::Vdstx,
    sources: [Field::Src0x, Field::Src1x, Field::Src2x],
    accumulates: Trait::XAccumulates,
    scales: Trait::XScales,
};

const Y: Side = Side {
    result: Field::Vdsty,
    sources: [Field::Src0y, Field::Src1y, Field::Src2y],
    accumulates: Trait::YAccumulates,
    scales: Trait::YScales,
};

/// A half's way to the register file. X and Y conflict only on the same one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Port {
    Result,
    Source(usize),
}

impl Side {
    /// The operand that is written for a port.
    #[inline(always)]
    fn operand<'i>(&self, port: Port, instruction: &'i Instruction) -> Option<&'i Operand> {
        instruction.operand(match (port, instruction.is(self.scales)) {
            (Port::Result, _) => self.result,
            (Port::Source(1), true) => return None,
            (Port::Source(2), true) => self.sources[1],
            (Port::Source(index), _) => *self.sources.get(index)?,
        })
    }

    #[inline(always)]
    fn vgpr(&self, port: Port, instruction: &Instruction) -> Option<Register> {
        let is_result = port == Port::Source(2) && instruction.is(self.accumulates);
        let operand = self.operand(if is_result { Port::Result } else { port }, instruction)?;
        operand.register().filter(|it| it.file == File::Vgpr || it.is(Special::SrcLdsDirect))
    }

    fn has_type(&self, constant: Type, instruction: &Instruction) -> bool {
        instruction.class(self.sources[1]).is_some_and(|class| class.constant == constant)
    }

    /// Whether a dot product's first source is a real, which LLVM takes for a literal in VOPD3.
    fn has_narrow_real(&self, instruction: &Instruction) -> bool {
        let is_real = |operand: &Operand| {
            operand.number().is_some_and(|it| !(-16..=64).contains(&(it as i32)))
        };
        (self.has_type(Type::V2f16, instruction) || self.has_type(Type::V2bf16, instruction))
            && instruction.operand(self.sources[0]).is_some_and(is_real)
    }

    /// How many operands LLVM counts in the half, apart from its result.
    fn llvm_operands(&self, instruction: &Instruction) -> usize {
        let classes = self.sources.iter().filter_map(|&field| instruction.class(field));
        let sources: usize = classes.map(|class| 1 + usize::from(class.has(Member::Neg))).sum();
        sources + usize::from(instruction.is(self.accumulates))
    }
}

/// The two registers whose banks LLVM compares for a source's port in a VOPD3 with a bfloat16 dot
/// product. By a quirk, it miscounts the operands, and compares one pair only: the wrong one.
#[cold]
fn miscounted_pair(port: Port, instruction: &Instruction) -> Option<(Register, Register)> {
    let [x, y] = [X, Y].map(|side| move |port| side.vgpr(port, instruction));
    let [x_is_off, y_is_off] = [X, Y].map(|side| side.has_type(Type::V2bf16, instruction));
    let second_of_y = instruction.class(Field::Src1y).filter(|_| port == Port::Source(1))?;
    if !x_is_off {
        x(port).zip(y(Port::Source(0)))
    } else if second_of_y.has(Member::Neg) && !y_is_off {
        x(Port::Source(0)).zip(y(Port::Source(0)))
    } else {
        x(Port::Source(0)).zip(x(Port::Result))
    }
}

/// The first port on which the halves collide, were they encoded in this family.
fn conflict(instruction: &Instruction, family: Family) -> Option<Port> {
    let target = instruction.target;
    // For what it takes to be a literal, LLVM reports the operand's position as a port.
    if family == Family::Vopd3 && X.has_narrow_real(instruction) {
        return Some(Port::Source(2));
    } else if family == Family::Vopd3 && Y.has_narrow_real(instruction) {
        return Some(Port::Source(2 + X.llvm_operands(instruction)));
    }
    let only_moves = || [X, Y].iter().all(|side| instruction.operand(side.sources[1]).is_none());
    let is_miscounted = instruction.family() == Family::Vopd3
        && (X.has_type(Type::V2bf16, instruction) || Y.has_type(Type::V2bf16, instruction));
    let ports = [Port::Result, Port::Source(0), Port::Source(1), Port::Source(2)];
    ports.into_iter().find(|&port| {
        let pair = if is_miscounted && port != Port::Result {
            miscounted_pair(port, instruction)
        } else {
            X.vgpr(port, instruction).zip(Y.vgpr(port, instruction))
        };
        let Some((x, y)) = pair else {
            return false;
        };
        match (port, family) {
            (Port::Result, Family::Vopd3) => x.overlaps(y),
            (Port::Result, _) => share_bank(x, y, 2, target),
            _ if x == y && target.has(Feature::VopdSharesASource) => false,
            (Port::Source(2), Family::Vopd) => share_bank(x, y, 2, target),
            _ => {
                share_bank(x, y, 4, target)
                    && !(target.has(Feature::VopdMovesUseTwoPorts) && only_moves())
            }
        }
    })
}

/// VGPRs are dealt to the banks in turn. By a quirk, LLVM puts `src_lds_direct` in one too.
#[inline(always)]
fn share_bank(x: Register, y: Register, banks: u32, target: &Target) -> bool {
    let used = |register: Register| {
        if register.file != File::Vgpr {
            return 1 << if target.has(Feature::LdsDirectIsInLastBank) { banks - 1 } else { 1 };
        }
        let (first, last) = (u32::from(register.index), register.end() - 1);
        1u8 << (first % banks) | 1 << (last % banks)
    };
    used(x) & used(y) != 0
}

/// Each bank serves one half on each port.
fn separate_banks(instruction: &Instruction) -> Result {
    let Some(port) = conflict(instruction, instruction.family()) else {
        return Ok(());
    };
    let operand = Y.operand(port, instruction).or(X.operand(port, instruction));
    let loc = operand.map_or(instruction.loc, |operand| operand.loc);
    Err(match (port, instruction.family()) {
        (Port::Result, Family::Vopd3) => Error::new(loc, RuleError::SameResult),
        (Port::Result, _) => Error::new(loc, RuleError::ResultParity),
        (Port::Source(index), _) => Error::new(loc, RuleError::SharedBank(index)),
    })
}

/// Whether a GPU with both encodings has a better one for a pair. It takes VOPD where it can.
#[inline]
pub(super) fn prefers_other_encoding(instruction: &Instruction) -> bool {
    if instruction.family() == Family::Vopd {
        return instruction.is(Trait::MayGrow) && needs_vopd3(instruction);
    }
    let has_modifier = |operand: &Operand| operand.modifiers.has(Modifiers::INPUT);
    let stays = instruction.is(Trait::StaysVopd3)
        || instruction.is(Trait::MayStayVopd3)
            && instruction.target.has(Feature::DualDotPrefersVopd3);
    !stays && !instruction.operands.iter().any(has_modifier) && !needs_vopd3(instruction)
}

/// VOPD3 has fewer conflicts, but no literal. If the results are one register, that is the fault
/// to report, and so it counts as VOPD3 too.
fn needs_vopd3(instruction: &Instruction) -> bool {
    conflict(instruction, Family::Vopd).is_some()
        && matches!(conflict(instruction, Family::Vopd3), None | Some(Port::Result))
        && !instruction
            .sources()
            .any(|(class, operand)| is_plain_literal(class, operand, instruction))
}

fn is_plain_literal(class: Class, operand: &Operand, instruction: &Instruction) -> bool {
    let is_plain = operand.number().is_some() && !operand.modifiers.has(Modifiers::FORCED_LITERAL);
    class.has(Member::Mandatory) || is_plain && instruction.literal_of(class, operand).is_some()
}

/// VOPD3 has bits for `neg` alone.
///
/// These errors do not end the statement: LLVM gives each, and still lists the pair.
pub(super) fn report_absolute_values(instruction: &Instruction, cursor: &mut Cursor) {
    for operand in
        instruction.operands.iter().filter(|operand| operand.modifiers.has(Modifiers::ABS))
    {
        if sources::constant_bus(instruction).is_ok() {
            cursor.report(Error::new(operand.loc, RuleError::AbsNotAllowed("VOPD3")));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Target;

    fn refusal(source: &str) -> Option<String> {
        let target = Target::named("gfx1250", "").unwrap();
        target.assemble(source).err().map(|error| error.to_string())
    }

    #[test]
    fn a_dot_product_has_its_banks_checked_as_llvm_does() {
        let (f16, bf16) = ("v_dual_dot2acc_f32_f16 ", "v_dual_dot2acc_f32_bf16");
        let fma = "v_dual_fma_f32 v3, v4, v5, v6";
        for (x, y, port) in [
            (format!("{f16} v0, v1, v9"), fma.into(), Some("src1")),
            (format!("{bf16} v0, v1, v9"), fma.into(), None),
            (format!("{bf16} v0, v8, v2"), fma.into(), Some("src1")),
            (format!("{bf16} v0, 1.0, v2"), fma.into(), Some("src2")),
            (fma.into(), format!("{f16} v0, 1.0, v2"), Some("src8")),
            (fma.into(), format!("{f16} v0, -1, v2"), None),
        ] {
            let refusal = refusal(&format!("{x} :: {y}"));
            assert_eq!(refusal.as_ref().and_then(|it| it.split(' ').nth(2)), port, "{x} :: {y}");
        }
    }

    #[test]
    fn a_pair_that_would_lose_abs_is_refused() {
        assert_eq!(
            refusal("v_dual_add_f32 v0, |v1|, v2 :: v_dual_mov_b32 v3, s0").as_deref(),
            Some("column 21: ABS not allowed in VOPD3 instructions")
        );
    }
}
