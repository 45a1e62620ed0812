//! Operand codes that are worth trying in a slot. None of them need be legal there.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::isa::{Class, Kind, Member, Slot};
use crate::model::{Modifiers, Register};
use crate::operand::constant::{LITERAL, LITERAL64};

/// It fits every type, and is no inline constant of any.
pub const PLAIN_LITERAL: u64 = 0x100;

const INLINE_INTEGERS: RangeInclusive<u32> = 128..=208;
const INLINE_FLOATS: RangeInclusive<u32> = 240..=248;
/// `vcc`, the trap registers, `m0`, `null` and `exec`.
const SPECIAL_REGISTERS: RangeInclusive<u32> = 106..=127;

/// A code for each kind of scalar operand.
pub const SCALAR_KINDS: [(Member, u32); 3] =
    [(Member::Sgpr, 0), (Member::Inline, *INLINE_INTEGERS.start()), (Member::Literal, LITERAL)];
/// The apertures and `scc`, whose codes lie among those of constants.
const READ_ONLY_REGISTERS: [u32; 5] = [235, 236, 237, 238, 253];
/// In a field that holds `vcc` as 0, the bit that every other register has.
const NOT_VCC: u32 = 0x80;

/// The same for all vector registers, all scalar registers, all inline integers and so on.
pub fn kind(code: u32) -> u32 {
    match code & 0x1ff {
        Register::VECTOR.. => code & Register::ACCUMULATOR,
        code if code < *SPECIAL_REGISTERS.start() => 1,
        code if SPECIAL_REGISTERS.contains(&code) => 2,
        code if INLINE_INTEGERS.contains(&code) => 3,
        _ => 4,
    }
}

/// Whether the code is an SGPR or an inline integer on every GPU, and not the first of those.
pub fn is_numbered(code: u32) -> bool {
    (1..96).contains(&code) || INLINE_INTEGERS.contains(&code) && code > *INLINE_INTEGERS.start()
}

fn is_vector(class: Class) -> bool {
    class.has(Member::Vgpr) || class.has(Member::Agpr)
}

/// The code of the class's first vector register.
pub fn first_vector(class: Class) -> u32 {
    let takes_only_accumulators = class.has(Member::Agpr) && !class.has(Member::Vgpr);
    Register::VECTOR | if takes_only_accumulators { Register::ACCUMULATOR } else { 0 }
}

pub fn takes_scalars(class: Class) -> bool {
    class.has(Member::Sgpr) || class.has(Member::Inline)
}

/// The lowest registers that do not overlap, and the default of every named operand.
pub fn lowest(slots: impl Iterator<Item = &'static Slot>) -> Vec<u32> {
    let (mut next_vector, mut next_scalar) = (0, 0);
    let take = |next: &mut u32, size: u32, alignment: u32| {
        let first = next.next_multiple_of(alignment);
        *next = first + size;
        first
    };
    let code = |slot: &Slot| match slot.kind {
        Kind::Named(named) => named.default_code(),
        Kind::Class(_) if slot.stored == 0 => 0,
        Kind::Class(class) if is_vector(class) => {
            let size = class.dwords().into();
            first_vector(class) + take(&mut next_vector, size, size.min(2))
        }
        Kind::Class(class) if class.has(Member::Sgpr) => {
            let size = if class.has(Member::LaneMask) { 2 } else { class.dwords().into() };
            take(&mut next_scalar, size, scalar_alignment(size))
        }
        Kind::Class(_) => *INLINE_INTEGERS.start(),
    };
    slots.map(code).collect()
}

fn scalar_alignment(dwords: u32) -> u32 {
    dwords.next_power_of_two().min(4)
}

/// A register that is aligned for any use.
pub fn register(class: Class, rng: &mut Rng) -> u32 {
    if is_vector(class) {
        let step = if class.dwords() == 1 { 1 } else { 2 };
        first_vector(class) + rng.u32(..96 / step) * step
    } else if class.has(Member::Sgpr) {
        rng.u32(..20) * 4
    } else {
        inline(rng)
    }
}

fn inline(rng: &mut Rng) -> u32 {
    let kind = if rng.bool() { INLINE_INTEGERS } else { INLINE_FLOATS };
    rng.u32(kind)
}

pub fn any(slot: &Slot, rng: &mut Rng) -> u32 {
    let Kind::Class(class) = slot.kind else {
        // Values with few bits set are the likeliest to have a name.
        let bits = rng.u32(..) & slot.stored;
        return if rng.bool() { bits } else { bits & rng.u32(..) };
    };
    let code = match rng.u8(..8) {
        0 => rng.u32(..100),
        1 => rng.u32(102..128),
        2 => inline(rng),
        3 => LITERAL,
        4 | 5 => Register::VECTOR | rng.u32(..256) | rng.u32(..) & Register::ACCUMULATOR,
        _ => register(class, rng),
    };
    code | Modifiers::from_code(rng.u32(..) & rng.u32(..)).code()
}

/// A code of each kind that the slot may take. Pairs of them complement each other, so that few
/// instructions show every bit both ways. `plain` is a code that is known to be valid.
pub fn each_kind(slot: &Slot, plain: u32, rng: &mut Rng) -> Vec<u32> {
    match slot.kind {
        _ if slot.stored == 0 => Vec::new(),
        Kind::Class(class) => each_kind_in_class(class, slot.stored, plain, rng),
        Kind::Named(_) if slot.stored.count_ones() <= 3 => {
            let all = 0..1 << slot.stored.count_ones();
            all.map(|value| spread(value, slot.stored)).filter(|&code| code != plain).collect()
        }
        Kind::Named(_) => {
            let pattern = rng.u32(..);
            vec![pattern & slot.stored, !pattern & slot.stored]
        }
    }
}

fn each_kind_in_class(class: Class, stored: u32, plain: u32, rng: &mut Rng) -> Vec<u32> {
    let dwords = u32::from(class.dwords());
    let mut codes = Vec::new();
    if is_vector(class) {
        // It and its complement both leave room for the widest tuple.
        let pattern = rng.u32(0x40..0x80);
        let aligned = if dwords > 1 { !1 } else { !0 };
        let indices = [pattern & aligned, !pattern & 0xff & aligned, (256 - dwords) & aligned];
        codes.extend(indices.map(|index| first_vector(class) | index));
    }
    if class.has(Member::Sgpr) {
        // It and its complement both lie below the 102 SGPRs that every GPU has.
        let (pattern, aligned) = (rng.u32(0x20..0x40), !(scalar_alignment(dwords) - 1));
        codes.extend([pattern, !pattern & 0x7f, rng.u32(SPECIAL_REGISTERS)].map(|it| it & aligned));
    }
    if class.has(Member::OrVcc) {
        codes.iter_mut().for_each(|code| *code |= NOT_VCC);
    } else if takes_scalars(class) && stored & 0x80 != 0 {
        codes.extend(rng.choice(READ_ONLY_REGISTERS));
    }
    if class.has(Member::Inline) {
        codes.extend([rng.u32(INLINE_INTEGERS), rng.u32(INLINE_FLOATS)]);
    }
    if class.has(Member::Literal) {
        codes.push(LITERAL);
        codes.extend(class.constant.is_64_bit().then_some(LITERAL64));
    }
    // The bits above a register's code choose accumulators, a half, or an input modifier.
    codes.extend(bits_of(stored).filter(|&bit| bit > Register::VECTOR).map(|bit| plain | bit));
    codes
}

/// Each bit of `mask` alone, from the lowest up.
pub fn bits_of(mask: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).map(|at| 1 << at).filter(move |bit| mask & bit != 0)
}

/// The low bits of `value`, moved to the places that `mask` has set.
pub fn spread(value: u32, mask: u32) -> u32 {
    let chosen = bits_of(mask).enumerate().filter(|(index, _)| value >> index & 1 == 1);
    chosen.map(|(_, bit)| bit).sum()
}
