//! The sizes of an image instruction's data and address, in dwords. No field holds them: they follow
//! from its modifiers.

use std::ops::Range;

use crate::isa::{Field, Form, Named, Shape, Trait};
use crate::model::{Dimension, Instruction, Operand, Register, Value};
use crate::target::Feature;

pub(crate) struct ImageKind {
    pub name: &'static str,
    coordinates: u8,
    /// Along each of the screen's two axes.
    gradients: u8,
    pub is_msaa: bool,
}

#[rustfmt::skip]
pub(crate) const DIMENSIONS: [ImageKind; 8] = [
    ImageKind { name: "1D",            coordinates: 1, gradients: 1, is_msaa: false },
    ImageKind { name: "2D",            coordinates: 2, gradients: 2, is_msaa: false },
    ImageKind { name: "3D",            coordinates: 3, gradients: 3, is_msaa: false },
    ImageKind { name: "CUBE",          coordinates: 3, gradients: 2, is_msaa: false },
    ImageKind { name: "1D_ARRAY",      coordinates: 2, gradients: 1, is_msaa: false },
    ImageKind { name: "2D_ARRAY",      coordinates: 3, gradients: 2, is_msaa: false },
    ImageKind { name: "2D_MSAA",       coordinates: 3, gradients: 2, is_msaa: true },
    ImageKind { name: "2D_MSAA_ARRAY", coordinates: 4, gradients: 2, is_msaa: true },
];

/// `None` on GPUs where only the descriptor knows it.
pub(crate) fn dimension(instruction: &Instruction) -> Option<&'static ImageKind> {
    DIMENSIONS.get(usize::from(instruction.value::<Dimension>(Field::Dim).0?))
}

/// Whether `d16` would put two components in a dword.
pub(crate) fn can_pack_data(instruction: &Instruction) -> bool {
    let target = instruction.target;
    instruction.operand(Field::D16).is_some()
        && target.has(Feature::ImageD16)
        && !target.has(Feature::UnpackedD16Vmem)
}

pub(crate) fn data(instruction: &Instruction) -> u8 {
    let components = if instruction.is(Trait::Gather) {
        4
    } else {
        (instruction.number(Field::Dmask) & 0xf).count_ones().max(1) as u8
    };
    let is_packed = instruction.flag(Field::D16) && can_pack_data(instruction);
    dwords(components, is_packed) + u8::from(instruction.flag(Field::Tfe))
}

pub(crate) fn address(instruction: &Instruction) -> Option<u8> {
    let dimension = dimension(instruction)?;
    let count = |wanted: Trait| u8::from(instruction.is(wanted));
    let a16 = instruction.flag(Field::A16);
    let g16 = instruction.is(Trait::G16) || a16 && !instruction.target.has(Feature::G16);
    let coordinates = dimension.coordinates * (1 - count(Trait::NoCoordinates)) + count(Trait::Lod);
    let gradients = 2 * dwords(dimension.gradients, g16) * count(Trait::Gradients);
    let others = count(Trait::TexelOffset) + count(Trait::Bias) + count(Trait::DepthCompare);
    Some(others + gradients + dwords(coordinates, a16))
}

fn dwords(values: u8, is_packed: bool) -> u8 {
    if is_packed { values.div_ceil(2) } else { values }
}

/// The slots of the address registers, without the brackets of a list.
pub(crate) fn address_slots(shape: &Shape) -> Range<usize> {
    let first = shape.position(Field::Vaddr).unwrap_or(0);
    first..shape.position(Field::ListEnd).unwrap_or(first + 1)
}

/// Gives a decoded instruction's registers the sizes that its modifiers ask for. Where no form has
/// such sizes, they stay the smallest, or four dwords for a gather of samples.
pub(crate) fn resize(instruction: &mut Instruction) -> Option<()> {
    if instruction.is(Trait::Msaa) && instruction.is(Trait::Gather) {
        let first = instruction.operands[0].register()?;
        instruction.operands[0].value = Value::Register(Register { dwords: 4, ..first });
    }
    let old = address_slots(instruction.shape);
    let dwords = data(instruction);
    let data = grown(instruction, 0, dwords).filter(|_| has_width(instruction.shape, 0, dwords))?;
    if let Some(size) = address(instruction) {
        let form = form_with_address(instruction, size)?;
        let new = address_slots(form.shape());
        let last = grown(instruction, old.start + new.len() - 1, size + 1 - new.len() as u8)?;
        instruction.operands[old.start + new.len() - 1].value = Value::Register(last);
        instruction.operands.drain(old.start + new.len()..old.end);
        if new.len() == 1 {
            let is_bracket =
                |operand: &mut Operand| operand.is(Named::ListStart) || operand.is(Named::ListEnd);
            instruction.operands.retain(|operand| !is_bracket(operand));
        }
        (instruction.form, instruction.shape) = (form, form.shape());
    }
    instruction.operands[0].value = Value::Register(data);
    Some(())
}

/// The form of the same encoding whose address registers, no more than were decoded, have this size.
fn form_with_address(instruction: &Instruction, size: u8) -> Option<&'static Form> {
    let (own, decoded) = (instruction.shape, address_slots(instruction.shape).len());
    instruction.form.mnemonic().forms_on(instruction.target).find(|form| {
        let (shape, slots) = (form.shape(), address_slots(form.shape()));
        (shape.size > 8) == (own.size > 8)
            && slots.len() <= decoded
            && has_width(shape, slots.end - 1, (size + 1).saturating_sub(slots.len() as u8))
    })
}

fn has_width(shape: &Shape, slot: usize, dwords: u8) -> bool {
    shape.slot(slot).class().is_some_and(|class| class.has_width(dwords))
}

/// The run of this size that starts at an operand's register, if the GPU can name it.
fn grown(instruction: &Instruction, slot: usize, dwords: u8) -> Option<Register> {
    let target = instruction.target;
    let decoded = instruction.operands[slot].register()?;
    let register = Register { dwords, ..decoded };
    let is_aligned = register.index.is_multiple_of(2) || !target.has(Feature::VgprAlign2);
    // Even where a written tuple may run past `v255`, LLVM's decoder grows none so far.
    (register == decoded || register.end() <= 256 && is_aligned).then_some(register)
}

#[cfg(test)]
mod tests {
    use crate::Target;

    fn decode(gpu: &str, dwords: &[u32]) -> String {
        let bytes: Vec<_> = dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect();
        Target::named(gpu, "").unwrap().decode(&bytes).unwrap().to_string()
    }

    #[test]
    fn a_list_is_cut_to_the_addresses_in_use() {
        let text = decode("gfx1010", &[0xf088_070c, 0x0040_0004, 0x0507_0209, 0x0000_0008]);
        assert!(text.contains("v[0:2], [v4, v9, v2, v7, v5, v8], s[0:7]"), "{text}");
        let text = decode("gfx1200", &[0xd040_0041, 0x0080_0000, 0x0000_0004]);
        assert!(text.contains("v[0:1], v4, s[0:7]"), "{text}");
    }

    #[test]
    fn the_end_of_a_full_list_holds_the_rest() {
        let text = decode("gfx1100", &[0xf072_0709, 0x0800_0004, 0x0a07_0209]);
        assert!(text.contains("v[0:1], [v4, v9, v2, v7, v[10:14]], s[0:7]"), "{text}");
    }
}
