//! An encoding, taken apart.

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

    fn positions(&self) -> impl Iterator<Item = u32> {
        self.bits.iter().cloned().flatten()
    }

    /// What is left of the field, if anything, once `others` have their bits.
    fn without(self, others: &[Self], encoding: &Bits) -> Option<Self> {
        let is_free = |bit: &u32| !others.iter().flat_map(Self::positions).any(|own| own == *bit);
        let free: Vec<_> = self.positions().filter(is_free).collect();
        if free.len() == self.positions().count() {
            return Some(self);
        }
        let runs = free.chunk_by(|a, b| a + 1 == *b);
        let bits = free.iter().rev().map(|&at| u64::from(encoding.get(at as u8, 1)));
        Some(Self::new(
            self.name,
            runs.map(|run| run[0]..=run[run.len() - 1]).collect(),
            bits.reduce(|value, bit| value << 1 | bit)?,
        ))
    }
}

/// Who has the better right to bits that several of a layout's fields share. Among equals, it is
/// the field that the layout declares first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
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
        let mut claims: Vec<_> = (instruction.shape.layout().fields())
            .map(|(name, pieces)| instruction.describe(name, pieces, &bits))
            .collect();
        claims.sort_by(|(a, _), (b, _)| a.cmp(b));
        let mut fields: Vec<Field> = Vec::new();
        for (claim, field) in claims {
            // The rest of a field that only other instructions have is no field of this one,
            // unless the form sets its bits.
            let width = field.positions().count();
            let is_set = |bit| instruction.form.bits.checked_shr(bit).is_some_and(|it| it & 1 == 1);
            let is_own = |rest: &Field| {
                claim != Claim::Unused
                    || rest.positions().count() == width
                    || rest.positions().any(is_set)
            };
            fields.extend(field.without(&fields, &bits).filter(is_own));
        }
        let (start, end) = (u32::from(instruction.shape.size), self.bytes.len() as u32);
        if start < end {
            let literal = bits.word(start as usize);
            fields.push(Field::new("literal", vec![start * 8..=end * 8 - 1], literal));
        }
        fields.sort_by_key(|field| field.positions().min());
        fields
    }
}

impl Instruction<'_> {
    fn describe(&self, name: &'static str, pieces: &[Piece], bits: &Bits) -> (Claim, Field) {
        let range = |piece: &Piece| u32::from(piece.at)..=u32::from(piece.at + piece.width - 1);
        let ranges = pieces.iter().map(range).collect();
        let mut field = Field::new(name, ranges, bits.read(pieces).into());

        // A field such as `src0.neg` qualifies the operand in `src0`.
        let (base, _) = name.split_once('.').unwrap_or((name, ""));
        let holder = self.slots().find(|(slot, _)| {
            let holds = |piece: &Piece| slot.pieces().iter().any(|own| own.at == piece.at);
            slot.field.is_some_and(|field| field.name() == base) && pieces.iter().all(holds)
        });
        let (claim, meaning) = match (holder, name) {
            (Some((slot, operand)), _) if base == name => {
                (Claim::Operand, self.meaning(name, slot, *operand))
            }
            (Some(_), _) => (Claim::Operand, String::new()),
            (None, "op" | "opx") => (Claim::Opcode, self.mnemonic().into()),
            (None, "opy") => (Claim::Opcode, Mnemonic::at(self.form.partner).name().into()),
            (None, "encoding") => (Claim::Opcode, String::new()),
            (None, _) => (Claim::Unused, String::new()),
        };
        field.is_unread = claim == Claim::Unused && matches!(name, "src0" | "src1" | "src2");
        if !meaning.is_empty() {
            field.text = meaning;
        }
        (claim, field)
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
        let mut printer = Printer {
            out: &mut text,
            instruction: self,
            target: self.target,
            symbols: &Symbols::default(),
        };
        printer.operand(slot, &operand);
        let text = String::from_utf8_lossy(text.trim_ascii());
        match text.strip_prefix(name) {
            Some("") => String::new(),
            Some(rest) if rest.starts_with(':') => rest[1..].into(),
            _ => text.into(),
        }
    }
}
