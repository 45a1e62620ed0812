//! From bytes to an instruction.

use crate::diagnostic::Departure;
use crate::isa::{self, Bits, Form, Kind, Trait};
use crate::model::Instruction;
use crate::operand::constant::Encoded;
use crate::syntax::Loc;
use crate::target::{Feature, Target};

#[derive(Clone, Debug)]
pub struct Decoded<'t> {
    pub instruction: Instruction<'t>,
    /// How many bytes it took.
    pub size: usize,
    /// A field that the form does not use has a value that the hardware may act on.
    pub is_suspect: bool,
    /// Why LLVM gives other text or bytes for it, if it does.
    pub departure: Option<Departure>,
}

/// Decodes the instruction that `bytes` start with.
#[inline]
pub fn decode<'t>(target: &'t Target, bytes: &[u8]) -> Option<Decoded<'t>> {
    let bits = Bits::from_bytes(bytes);
    let head = bits.head();
    isa::candidates(target.generation(), &bits)
        .filter(|form| {
            target.meets(form.requirement) && (head ^ form.bits) & form.shape().mask == 0
        })
        .find_map(|form| decode_as(form, &bits, bytes.len(), target))
}

/// The fault that LLVM has with the instruction that `bytes` start with, valid or not.
#[cold]
pub fn departure_in(target: &Target, bytes: &[u8]) -> Option<Departure> {
    if let Some(decoded) = decode(target, bytes) {
        return decoded.departure;
    }
    let padded = Bits::from_bytes(bytes);
    let whole = decode(target, padded.bytes())?;
    let is_cut_off = bytes.len() >= usize::from(whole.instruction.shape.size);
    is_cut_off.then_some(Departure(Feature::CutOffLiteralCrashes))
}

#[inline]
fn decode_as<'t>(
    form: &'static Form,
    bits: &Bits,
    available: usize,
    target: &'t Target,
) -> Option<Decoded<'t>> {
    let mut instruction = Instruction::new(target, form, Loc::UNKNOWN);
    let shape = instruction.shape;
    let start = usize::from(shape.size);
    let mut size = start;
    for slot in shape.slots() {
        let code = slot.read(bits);
        // Every operand that asks for a literal gets the same one.
        let literal = |wide: bool| {
            size = size.max(start + if wide { 8 } else { 4 });
            let word = bits.word(start);
            Some(if wide { Encoded::Literal64(word) } else { Encoded::Literal(word as u32) })
        };
        instruction.operands.push(match slot.kind {
            Kind::Class(class) => class.decode(slot, code, literal, target)?,
            Kind::Named(named) => named.decode(code, slot, target)?,
        });
    }
    let is_valid = shape.slots().all(|slot| match slot.kind {
        Kind::Named(named) => named.after_decode(&mut instruction),
        Kind::Class(_) => true,
    });
    let is_suspect = shape.is(Trait::WritesExec) && bits.head() as u8 != form.bits as u8;
    (is_valid && size <= available).then_some(Decoded {
        instruction,
        size,
        is_suspect,
        departure: None,
    })
}
