//! An encoding, taken apart.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::EncodedInstruction;
use crate::instruction::Instruction;
use crate::isa::{Bits, Kind, Mnemonic, Piece, Slot};
use crate::model::{Modifiers, Operand};
use crate::operand::Printer;
use crate::operand::constant::Encoded;
use crate::syntax::Symbols;

/// A named part of an encoding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Such as `op`, `soffset`, `src0.neg` or `literal`.
    pub name: &'static str,
    /// Where it lies, counted from the lowest bit of the first byte. A split field has several
    /// ranges, with that of the value's lowest bits first.
    pub bits: Vec<RangeInclusive<u32>>,
    pub value: u64,
    /// What the value means, such as `s101`, or else the number.
    pub text: String,
    /// Whether it is a source operand's field that this instruction does not read.
    pub is_unread: bool,
}

impl Field {
    fn new(name: &'static str, bits: Vec<RangeInclusive<u32>>, value: u64) -> Self {
        let text = match bits.iter().cloned().flatten().count() {
            ..4 => value.to_string(),
            _ => format!("{value:#x}"),
        };
        Self { name, bits, value, text, is_unread: false }
    }
}

/// A field of the layout as one instruction has it, or what other fields have left of it.
struct Part {
    name: &'static str,
    pieces: Cow<'static, [Piece]>,
    claim: Claim,
    /// The index of the operand that it holds or qualifies.
    holder: Option<usize>,
}

fn positions(pieces: &[Piece]) -> impl Iterator<Item = u8> {
    pieces.iter().flat_map(|piece| piece.at..piece.at + piece.width)
}

/// The pieces of a field that has these bits, from its lowest up.
fn pieces_at(positions: &[u8]) -> Vec<Piece> {
    let mut next_shift = 0;
    let piece = |run: &[u8]| {
        let (width, shift) = (run.len() as u8, next_shift);
        next_shift += width;
        Piece { at: run[0], width, shift }
    };
    positions.chunk_by(|a, b| a + 1 == *b && b % 64 != 0).map(piece).collect()
}

/// Who has the better right to bits that several of a layout's fields share. Among equals, it is
/// the field that the layout declares first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Operand,
    Opcode,
    Unused,
}

impl EncodedInstruction<'_> {
    /// The encoding's fields, from bit 0 up. No two overlap, and a bit in none has no meaning.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let target = Target::named("gfx900", "")?;
    /// let fields = target.assemble("s_add_u32 s0, s101, 1000")?.fields();
    /// let texts: Vec<_> = fields.iter().map(|f| format!("{}={}", f.name, f.text)).collect();
    /// assert_eq!(
    ///     texts.join(" "),
    ///     "src0=s101 src1=literal sdst=s0 op=s_add_u32 encoding=2 literal=0x3e8"
    /// );
    /// assert_eq!((fields[1].bits[0].clone(), fields[1].value), (8..=15, 0xff));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn fields(&self) -> Vec<Field> {
        let (instruction, bits) = (&self.instruction, Bits::from_bytes(&self.bytes));
        let parts = instruction.parts();
        let mut fields: Vec<_> = parts.iter().map(|it| instruction.describe(it, &bits)).collect();
        if let Some(literal) = self.literal(&bits) {
            let (start, end) = (u32::from(instruction.shape.size), self.bytes.len() as u32);
            fields.push(Field::new("literal", vec![start * 8..=end * 8 - 1], literal));
        }
        fields.sort_by_key(|field| field.bits.iter().map(|range| *range.start()).min());
        fields
    }

    /// Only the name and value of each of [`fields`](Self::fields), in any order. It is much
    /// quicker.
    pub fn field_values(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let bits = Bits::from_bytes(&self.bytes);
        let value = move |part: Part| (part.name, bits.read(&part.pieces).into());
        let literal = self.literal(&bits).map(|literal| ("literal", literal));
        self.instruction.parts().into_iter().map(value).chain(literal)
    }

    fn literal(&self, bits: &Bits) -> Option<u64> {
        let start = usize::from(self.instruction.shape.size);
        (start < self.bytes.len()).then(|| bits.word(start))
    }
}

impl Instruction<'_> {
    /// The layout's fields, each with the bits that none has a better right to.
    fn parts(&self) -> Vec<Part> {
        let fields = self.shape.layout().fields();
        let mut parts: Vec<_> = fields.map(|(name, pieces)| self.part(name, pieces)).collect();
        parts.sort_by_key(|part| part.claim);
        let mut is_taken = [false; 1 << u8::BITS];
        parts.retain_mut(|part| {
            let is_free = |at: &u8| !is_taken[usize::from(*at)];
            if !positions(&part.pieces).all(|at| is_free(&at)) {
                let free = || positions(&part.pieces).filter(is_free);
                // The rest of a field that only other instructions have is no field of this one,
                // unless the form sets its bits.
                let is_set = |at: u8| self.form.bits.unbounded_shr(at.into()) & 1 == 1;
                if !free().any(|at| part.claim != Claim::Unused || is_set(at)) {
                    return false;
                }
                part.pieces = pieces_at(&Vec::from_iter(free())).into();
            }
            positions(&part.pieces).for_each(|at| is_taken[usize::from(at)] = true);
            true
        });
        parts
    }

    fn part(&self, name: &'static str, pieces: &'static [Piece]) -> Part {
        // A field such as `src0.neg` qualifies the operand in `src0`.
        let base = &name[..name.bytes().position(|byte| byte == b'.').unwrap_or(name.len())];
        let holder = self.slots().position(|(slot, _)| {
            let holds = |piece: &Piece| slot.pieces().iter().any(|own| own.at == piece.at);
            pieces.iter().all(holds) && slot.field.is_some_and(|field| field.name() == base)
        });
        let claim = match (holder, name) {
            (Some(_), _) => Claim::Operand,
            (None, "op" | "opx" | "opy" | "encoding") => Claim::Opcode,
            (None, _) => Claim::Unused,
        };
        Part { name, pieces: pieces.into(), claim, holder }
    }

    fn describe(&self, &Part { name, ref pieces, claim, holder }: &Part, bits: &Bits) -> Field {
        let range = |piece: &Piece| u32::from(piece.at)..=u32::from(piece.at + piece.width - 1);
        let mut field =
            Field::new(name, pieces.iter().map(range).collect(), bits.read(pieces).into());
        // The rest of a field means nothing by itself.
        if matches!(pieces, Cow::Owned(_)) {
            return field;
        }
        let meaning = match (holder.and_then(|index| self.slots().nth(index)), name) {
            (Some((slot, operand)), _) if !name.contains('.') => self.meaning(name, slot, *operand),
            (None, "op" | "opx") => self.mnemonic().into(),
            (None, "opy") => Mnemonic::at(self.form.partner).name().into(),
            _ => String::new(),
        };
        field.is_unread = claim == Claim::Unused && matches!(name, "src0" | "src1" | "src2");
        if !meaning.is_empty() {
            field.text = meaning;
        }
        field
    }

    /// The operand's text, less what other fields say and the field's own name.
    fn meaning(&self, name: &str, slot: &Slot, mut operand: Operand) -> String {
        if let Kind::Class(class) = slot.kind {
            let mut literal: Option<Encoded> = None;
            class.encode(&operand, self.takes_literal64(), &mut literal, self.target);
            if literal.is_some() {
                return "literal".into();
            }
        }
        operand.modifiers.set(Modifiers::INPUT, false);
        let mut text = Vec::new();
        Printer::new(self, &Symbols::default(), &mut text).operand(slot, &operand);
        let text = String::from_utf8_lossy(text.trim_ascii());
        match text.strip_prefix(name) {
            Some("") => String::new(),
            Some(rest) if rest.starts_with(':') => rest[1..].into(),
            _ => text.into(),
        }
    }
}
