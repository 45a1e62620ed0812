//! One fault in one form, and how to draw one that matters.

use amdlit_assembler::{Form, Target};
use amdlit_reports::conform::Direction;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// Valid encodings of a form are found by so many random walks, of so many steps each.
const WALKS: usize = 6;
const STEPS: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    /// The form's syntax.
    pub form: String,
    pub mnemonic: String,
    pub direction: Direction,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Flaw {
    /// A bit of an operand is written or read as `value`.
    StuckBit { bit: usize, value: bool },
    /// A bit of the opcode is inverted.
    Opcode { bit: usize },
    /// Encodings of the size `right` get the size `wrong`.
    Length { right: usize, wrong: usize },
}

impl Flaw {
    pub const KINDS: [&str; 3] = ["stuck bit", "wrong opcode", "wrong length"];

    /// An index into [`KINDS`](Self::KINDS).
    pub fn kind(self) -> usize {
        match self {
            Self::StuckBit { .. } => 0,
            Self::Opcode { .. } => 1,
            Self::Length { .. } => 2,
        }
    }

    pub fn apply(self, bytes: &[u8]) -> Vec<u8> {
        let mut changed = bytes.to_vec();
        match self {
            Self::StuckBit { bit, value } if get(bytes, bit) == Some(!value) => {
                flip(&mut changed, bit)
            }
            Self::Opcode { bit } => flip(&mut changed, bit),
            Self::Length { right, wrong } if bytes.len() == right => changed.resize(wrong, 0),
            _ => {}
        }
        changed
    }

    /// Whether the flaw makes something else of an instruction.
    fn spoils(self, target: &Target, bytes: &[u8]) -> bool {
        let changed = self.apply(bytes);
        let both = target.decode(bytes).zip(target.decode(&changed));
        changed.len() != bytes.len() || both.is_none_or(|(a, b)| !a.is_same_instruction(&b))
    }
}

impl Fault {
    /// A fault that spoils some valid instruction of the form. Most are stuck bits, which are the
    /// hardest to find.
    pub fn draw(target: &Target, form: &Form, rng: &mut Rng) -> Option<Self> {
        let valid = valid_encodings(target, form, rng);
        let some = rng.choice(&valid)?;
        let mut flaws: Vec<_> = match rng.u8(..10) {
            0 => {
                let fields = target.decode(some)?.fields().into_iter();
                let opcodes = fields.filter(|field| matches!(field.name, "op" | "opx" | "opy"));
                let bits = opcodes.flat_map(|field| field.bits).flatten();
                bits.map(|bit| Flaw::Opcode { bit: bit as usize }).collect()
            }
            1 => {
                let right = some.len();
                let sizes = [right - 4, right + 4].into_iter().filter(|&size| size > 0);
                sizes.map(|wrong| Flaw::Length { right, wrong }).collect()
            }
            _ => {
                let shows = |bit, value| valid.iter().any(|bytes| get(bytes, bit) == Some(value));
                let bits = 0..8 * valid.iter().map(Vec::len).max()?;
                let varying = bits.filter(|&bit| shows(bit, false) && shows(bit, true));
                varying.map(|bit| Flaw::StuckBit { bit, value: rng.bool() }).collect()
            }
        };
        rng.shuffle(&mut flaws);
        let flaw = flaws.into_iter().find(|it| valid.iter().any(|own| it.spoils(target, own)))?;
        let (direction, mnemonic) = (rng.choice(Direction::ALL)?, form.mnemonic.into());
        Some(Self { form: form.syntax.clone(), mnemonic, direction, flaw })
    }
}

/// These come from flipping bits, and not from the search that gives `conform` its cases. Those
/// that meet a departure from LLVM are left out, since no answer to them is a finding.
fn valid_encodings(target: &Target, form: &Form, rng: &mut Rng) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    for _ in 0..WALKS {
        let start = target.sample(form, rng.u64(..));
        let Some(start) = start.and_then(|text| target.assemble(&text).ok()) else { continue };
        let mut bytes = start.bytes().to_vec();
        for _ in 0..STEPS {
            // A flipped bit may ask for a literal.
            let mut next = [&bytes[..], &rng.u64(..).to_le_bytes()].concat();
            flip(&mut next, rng.usize(..8 * bytes.len()));
            let Some(example) = target.example_of(&next) else { continue };
            if target.decode(&example.bytes).is_some_and(|found| found.form() == *form)
                && target.departure_in_text(&example.text).is_none()
                && target.departure_in_bytes(&example.bytes).is_none()
            {
                bytes = example.bytes;
                all.push(bytes.clone());
            }
        }
    }
    all
}

fn get(bytes: &[u8], bit: usize) -> Option<bool> {
    bytes.get(bit / 8).map(|byte| byte >> (bit % 8) & 1 == 1)
}

fn flip(bytes: &mut [u8], bit: usize) {
    bytes[bit / 8] ^= 1 << (bit % 8);
}
