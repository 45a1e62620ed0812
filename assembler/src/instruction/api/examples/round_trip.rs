//! From operand codes to an instruction that converts in both directions.

use fastrand::Rng;

use super::{Error, Example, Form, codes};
use crate::instruction::Instruction;
use crate::instruction::decode::{Decoded, decode};
use crate::isa::{self, Bits, Kind, Slot};
use crate::syntax::{Loc, Symbols};
use crate::target::Target;

/// Enough for the tightest forms: an image address whose size fits one `dim`, with `a16`.
const PLAIN_ATTEMPTS: usize = 2000;

/// A code for each slot of a form, and the literal for those that ask for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operands {
    pub codes: Vec<u32>,
    pub literal: u64,
}

/// Why bytes are no example.
pub enum Rejection {
    /// They decode to this statement, which the assembler refuses.
    Refused(String, Error),
    /// They decode to nothing, to another form, or to text that means something else.
    Unsound,
}

/// One encoding of a form, waiting for its operands.
pub struct Template<'a> {
    target: &'a Target,
    form: &'a Form,
    encoding: &'static isa::Form,
    /// What the encoding holds before any operand is written.
    blank: Bits,
}

impl<'a> Template<'a> {
    pub fn new(target: &'a Target, form: &'a Form, encoding: &'static isa::Form) -> Self {
        let mut blank = Bits::from_fixed(encoding.bits);
        blank.merge_word(
            4,
            Instruction::new(target, encoding, Loc::UNKNOWN).unused_sources().into(),
        );
        Self { target, form, encoding, blank }
    }

    pub fn slots(&self) -> impl ExactSizeIterator<Item = &'static Slot> + Clone + use<> {
        self.encoding.shape().slots()
    }

    /// In bytes, without a literal.
    pub fn size(&self) -> usize {
        self.encoding.shape().size.into()
    }

    pub fn bits(&self, operands: &Operands) -> Bits {
        let mut bits = self.blank;
        for (slot, &code) in self.slots().zip(&operands.codes) {
            slot.write(&mut bits, code);
        }
        bits.merge_word(self.size(), operands.literal);
        bits
    }

    /// The text that the operands decode to, whether or not it is valid.
    pub fn text(&self, operands: &Operands) -> Option<String> {
        Some(text_of(&decode(self.target, self.bits(operands).bytes())?.instruction))
    }

    pub fn fill(&self, operands: &Operands) -> Result<Example, Rejection> {
        let is_own =
            |other: &isa::Form| std::ptr::eq(other, self.encoding) || Form::of(other) == *self.form;
        round_trip(self.target, self.bits(operands).bytes(), is_own)
    }

    /// An example for each of `all`, unless one of them gives none.
    pub fn fill_all(&self, all: &[Operands]) -> Option<Vec<Example>> {
        all.iter().map(|operands| self.fill(operands).ok()).collect()
    }

    /// The lowest registers that are valid, with as few other operands as possible.
    pub fn plain(&self) -> Option<(Operands, Example)> {
        let mut rng = Rng::with_seed(0);
        let lowest = codes::lowest(self.slots());
        let (mut operands, mut example) = (0..PLAIN_ATTEMPTS).find_map(|attempt| {
            let code = |(slot, &lowest): (&Slot, &u32)| match slot.kind {
                _ if attempt == 0 || rng.bool() => lowest,
                Kind::Class(class) if rng.u8(..4) > 0 => codes::register(class, &mut rng),
                _ => codes::any(slot, &mut rng),
            };
            let codes = self.slots().zip(&lowest).map(code).collect();
            let operands = Operands { codes, literal: codes::PLAIN_LITERAL };
            let example = self.fill(&operands).ok().filter(|it| it.bytes.len() >= self.size())?;
            Some((operands, example))
        })?;
        // The search changed more than it had to.
        for (index, &code) in lowest.iter().enumerate() {
            if operands.codes[index] != code {
                let plainer = operands.with(index, code);
                if let Ok(found) = self.fill(&plainer)
                    && found.bytes.len() >= self.size()
                {
                    (operands, example) = (plainer, found);
                }
            }
        }
        Some((operands, example))
    }
}

impl Operands {
    pub fn with(&self, slot: usize, code: u32) -> Self {
        let mut changed = self.clone();
        changed.codes[slot] = code;
        changed
    }
}

impl Target {
    /// The instruction that `bytes` start with, if its text is valid and means the same. The
    /// example has the assembler's own bytes, in which what has no meaning is cleared.
    pub fn example_of(&self, bytes: &[u8]) -> Option<Example> {
        round_trip(self, bytes, |_| true).ok()
    }
}

fn round_trip(
    target: &Target,
    bytes: &[u8],
    is_wanted: impl Fn(&'static isa::Form) -> bool,
) -> Result<Example, Rejection> {
    let decode = |bytes: &[u8]| {
        decode(target, bytes)
            .filter(|found| !found.verdict.is_suspect && is_wanted(found.instruction.form))
    };
    let decoded = decode(bytes).ok_or(Rejection::Unsound)?;
    let mut text = text_of(&decoded.instruction);
    let length = text.len();
    // Without operands, only a suffix that is not printed picks the form.
    if !text.contains(' ') {
        let syntax = Form::of(decoded.instruction.form).syntax;
        text = syntax.split(' ').next().unwrap_or_default().into();
    }
    // The printer marks an operand of the wrong class with a comment.
    if text.contains('*') {
        return Err(Rejection::Unsound);
    }
    let assembled = match target.assemble(&text) {
        Ok(assembled) => assembled,
        Err(error) => return Err(Rejection::Refused(text, error)),
    };
    let decoder_departs = if assembled.bytes == bytes[..decoded.verdict.size] {
        Some(decoded.verdict.departure.is_some())
    } else {
        let is_alike = |again: &Decoded| {
            again.verdict.size == assembled.bytes.len()
                && text_of(&again.instruction) == text[..length]
        };
        decode(&assembled.bytes).filter(is_alike).map(|again| again.verdict.departure.is_some())
    };
    let decoder_departs = decoder_departs.filter(|_| assembled.warnings().is_empty());
    let departs =
        decoder_departs.ok_or(Rejection::Unsound)? || assembled.remarks.departure.is_some();
    Ok(Example { text, bytes: assembled.bytes, departs })
}

fn text_of(instruction: &Instruction) -> String {
    let mut text = Vec::with_capacity(128);
    instruction.print(&Symbols::default(), &mut text);
    text.truncate(text.trim_ascii_end().len());
    String::from_utf8(text).unwrap_or_default()
}
