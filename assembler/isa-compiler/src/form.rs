//! Lays a draft out: which bits hold its operands, and which are fixed.

use crate::description::{Description, PAIRING_TAGS};
use crate::expand::Draft;
use crate::layout::{Filler, Layout, Piece, spread};
use crate::operand::{Class, Kind};
use crate::source::Result;

/// A bit for each position in the operand list.
pub type Positions = u32;

/// The one-bit fields `FIELD.PART` that qualify an operand: each with its bit in the operand's
/// code, and the class members that bring it in.
const PARTS: [(&str, u32, &[&str]); 6] = [
    ("scalar", 8, &["sgpr"]),
    ("acc", 9, &["agpr", "acc"]),
    ("high", 10, &["half"]),
    ("neg", 11, &["neg", "abs"]),
    ("abs", 12, &["abs"]),
    ("sext", 13, &["sext"]),
];

/// An operand's kind and bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    /// The field, or for an operand without bits its kind's name, if any.
    pub name: Option<String>,
    pub kind: Kind,
    pub pieces: Vec<Piece>,
    /// Bits of the operand's code that are stored inverted.
    pub inverted: u32,
}

impl Slot {
    pub fn is_optional(&self, description: &Description) -> bool {
        match &self.kind {
            Kind::Named(index) => description.named[*index].optional,
            Kind::Class(class) => class.has("unwritten"),
        }
    }
}

/// All of a form but its names, its fixed bits and the GPUs that have it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub layout: usize,
    pub variant: usize,
    pub suffix: String,
    pub traits: u128,
    pub slots: Vec<Slot>,
    /// The bits that the decoder compares.
    pub mask: u128,
}

/// Replaces the halves of dual-issue instructions with all their pairs.
pub fn pair_up<'a>(drafts: Vec<Draft<'a>>, description: &Description) -> Result<Vec<Draft<'a>>> {
    let (firsts, rest): (Vec<_>, Vec<_>) =
        drafts.into_iter().partition(|d| d.tags.contains(PAIRING_TAGS[0]));
    let (seconds, mut whole): (Vec<_>, Vec<_>) =
        rest.into_iter().partition(|d| d.tags.contains(PAIRING_TAGS[1]));
    for first in &firsts {
        let Some(partner) = description.named.get_index_of("partner") else {
            return Err(first.place.error("pairs need an operand named `partner`"));
        };
        for second in seconds
            .iter()
            .filter(|s| (s.generation, &s.layout) == (first.generation, &first.layout))
        {
            let mut pair = first.clone();
            pair.partner = Some(second.mnemonic.clone());
            pair.tags.extend(second.tags.iter().cloned());
            pair.needs.all.extend(&second.needs.all);
            pair.needs.none.extend(&second.needs.none);
            pair.operands.push((None, Kind::Named(partner)));
            pair.operands.extend(second.operands.iter().cloned());
            pair.fillers.extend(second.fillers.iter().cloned());
            let opcode = Filler { value: second.opcode, loose: false };
            pair.fillers.push((second.opcode_field.clone(), opcode));
            whole.push(pair);
        }
    }
    Ok(whole)
}

/// Gives the draft's shape and its fixed bits.
pub fn lay_out(
    draft: &Draft,
    layout: &Layout,
    index: usize,
    description: &Description,
) -> Result<(Shape, u128)> {
    let field = |name: &str| {
        let missing =
            || draft.place.error(format!("layout `{}` has no field `{name}`", layout.name));
        layout.fields.get(name).ok_or_else(missing)
    };
    if draft.operands.len() > Positions::BITS as usize {
        return Err(draft.place.error("a form can have only 32 operands"));
    }
    let mut slots = Vec::new();
    let mut taken = 0;
    for (name, kind) in &draft.operands {
        let mut slot =
            Slot { name: name.clone(), kind: kind.clone(), pieces: Vec::new(), inverted: 0 };
        if let Some(name) = name {
            slot.pieces.clone_from(&field(name)?.pieces);
        }
        match kind {
            Kind::Class(class) => add_parts(&mut slot, class, draft, layout),
            Kind::Named(named) if name.is_none() => {
                let name = description.named.keys()[*named];
                slot.name = Some(name.into());
                if !description.named[*named].keyword {
                    slot.pieces.clone_from(&field(name)?.pieces);
                }
            }
            Kind::Named(_) => {}
        }
        taken |= spread(&slot.pieces, u32::MAX);
        slots.push(slot);
    }

    // Later fillers win: the layout's, then the form's, then the opcode.
    let (mut bits, mut mask) = (0, u128::MAX >> 128u32.saturating_sub(layout.size * 8));
    let defaults = layout.fields.iter().map(|(name, field)| (name, field.filler));
    let defaults = defaults.filter(|(_, filler)| *filler != Filler::default());
    let chosen = draft.fillers.iter().map(|(name, filler)| (name, *filler));
    let opcode = (&draft.opcode_field, Filler { value: draft.opcode, loose: false });
    let has_opcode = draft.opcode != 0 || layout.fields.contains_key(&draft.opcode_field);
    for (name, filler) in defaults.chain(chosen).chain(has_opcode.then_some(opcode)) {
        let field = field(name)?;
        if !field.fits(filler.value) {
            return Err(draft
                .place
                .error(format!("{:#x} is too wide for the field `{name}`", filler.value)));
        }
        bits = bits & !field.mask() | spread(&field.pieces, filler.value);
        mask = if filler.loose { mask & !field.mask() } else { mask | field.mask() };
    }

    let traits =
        description.traits.iter().enumerate().filter(|(_, name)| draft.tags.contains(**name));
    let shape = Shape {
        layout: index,
        variant: draft.variant,
        suffix: draft.suffix.clone(),
        traits: traits.map(|(bit, _)| 1 << bit).sum(),
        slots,
        mask: mask & !taken,
    };
    Ok((shape, bits & !taken))
}

fn add_parts(slot: &mut Slot, class: &Class, draft: &Draft, layout: &Layout) {
    let Some(name) = &slot.name else { return };
    for (part, shift, members) in PARTS {
        let part_name = format!("{name}.{part}");
        let is_filled = draft.fillers.iter().any(|(filled, _)| *filled == part_name);
        if let Some(field) = layout.fields.get(&part_name)
            && !is_filled
            && members.iter().any(|member| class.has(member))
        {
            slot.pieces.extend(field.pieces.iter().map(|piece| Piece { shift, ..*piece }));
            slot.inverted |= u32::from(part == "scalar") << shift;
        }
    }
}
