//! Test cases that come from the instruction set, for `conform` and `generate`.

mod fuzz;
mod illegal;
mod mode;
mod mutate;
mod statement;
pub mod test_file;
mod vocabulary;

use std::sync::Arc;

use amdlit_assembler::{Departure, Error, Example, Family, Form, Target};
pub use amdlit_reports::conform::Direction;
pub use fuzz::fuzz;
pub use illegal::rule;
pub use mode::Mode;
use rayon::prelude::*;
pub use statement::Statement;

/// A statement, an encoding or both, with what the built-in assembler makes of it.
#[derive(Clone, Debug)]
pub struct Case {
    /// Of an invalid case, the form that it was made from.
    pub form: Arc<Form>,
    /// Empty if only bytes are given, and they are no instruction.
    pub text: String,
    /// Empty if only text is given, and it is refused.
    pub bytes: Vec<u8>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// An [`Example`](Self::Example) with its form's plainest operands.
    Plain,
    /// The text and the bytes convert to each other.
    Example,
    /// The text assembles to the bytes, but need not be spelled as llvm-mc prints it.
    LegalText,
    IllegalText,
    /// The bytes decode to the text, but no statement assembles to them: they break a rule, or set
    /// a bit that has no meaning. A decoder may take or refuse them.
    IrregularBytes,
    InvalidBytes,
}

impl Case {
    pub fn of_example(form: &Arc<Form>, Example { text, bytes, .. }: Example, kind: Kind) -> Self {
        Self { form: Arc::clone(form), text, bytes, kind }
    }

    /// `None` if the statement names a symbol, whose value only a whole program could give.
    pub fn of_text(target: &Target, origin: &Arc<Form>, text: String) -> Option<Self> {
        let (form, bytes, kind) = match target.assemble(&text) {
            Ok(found) => (Arc::new(found.form()), found.bytes().to_vec(), Kind::LegalText),
            Err(Error::InvalidText { .. }) => (Arc::clone(origin), Vec::new(), Kind::IllegalText),
            Err(_) => return None,
        };
        Some(Self { form, text, bytes, kind })
    }

    /// The case for the instruction that `bytes` start with, or for all of them if there is none.
    pub fn of_bytes(target: &Target, origin: &Arc<Form>, bytes: &[u8]) -> Self {
        // The printer marks an operand of the wrong class with a comment.
        let decoded = target.decode(bytes).filter(|found| !found.to_string().contains("/*"));
        let Some(decoded) = decoded else {
            let (form, bytes) = (Arc::clone(origin), bytes.to_vec());
            return Self { form, text: String::new(), bytes, kind: Kind::InvalidBytes };
        };
        let (form, bytes) = (Arc::new(decoded.form()), decoded.bytes().to_vec());
        match target.example_of(&bytes).filter(|example| example.bytes == bytes) {
            Some(example) => Self::of_example(&form, example, Kind::Example),
            None => Self { form, text: decoded.to_string(), bytes, kind: Kind::IrregularBytes },
        }
    }

    pub fn runs_in(&self, direction: Direction) -> bool {
        match self.kind {
            Kind::Plain | Kind::Example => true,
            Kind::LegalText | Kind::IllegalText => direction == Direction::Assemble,
            Kind::IrregularBytes | Kind::InvalidBytes => direction == Direction::Disassemble,
        }
    }

    /// What a tool is given, as llvm-mc reads it.
    pub fn input(&self, direction: Direction) -> String {
        if direction == Direction::Assemble { self.text.clone() } else { listed(&self.bytes) }
    }

    pub fn is_legal(&self) -> bool {
        self.kind <= Kind::LegalText
    }

    /// Why the built-in assembler does not treat the case as LLVM does, if so.
    pub fn departure(&self, target: &Target, direction: Direction) -> Option<Departure> {
        match direction {
            Direction::Assemble => target.departure_in_text(&self.text),
            Direction::Disassemble => target.departure_in_bytes(&self.bytes),
        }
    }
}

/// Which cases are wanted.
pub struct Selection<'a> {
    pub families: Vec<Family>,
    /// It is searched for in the mnemonic, with the suffix of its form.
    pub mnemonics: Option<&'a regex::Regex>,
}

impl Selection<'_> {
    pub fn takes(&self, form: &Form) -> bool {
        let spelled = form.syntax.split(' ').next().unwrap_or_default();
        let is_match =
            |pattern: &regex::Regex| pattern.is_match(form.mnemonic) || pattern.is_match(spelled);
        self.families.contains(&form.family) && self.mnemonics.is_none_or(is_match)
    }
}

/// The examples of each selected form, and statements that break each rule, family by family.
///
/// A narrower selection gives some of the same cases, so that a finding can be run again alone.
pub fn generate(target: &Target, selection: &Selection, seed: u64) -> Vec<Case> {
    let of_family = |&family: &Family| {
        let forms = target.examples(family, seed);
        let illegal = illegal::statements(target, family, &forms, seed);
        let mut cases = Vec::new();
        for found in forms.into_iter().filter(|found| selection.takes(&found.form)) {
            let form = Arc::new(found.form);
            let kinds = std::iter::once(Kind::Plain).chain(std::iter::repeat(Kind::Example));
            let examples = found.valid.into_iter().zip(kinds);
            cases.extend(examples.map(|(example, kind)| Case::of_example(&form, example, kind)));
        }
        cases.extend(illegal.into_iter().filter(|case| selection.takes(&case.form)));
        cases
    };
    selection.families.par_iter().with_max_len(1).flat_map_iter(of_family).collect()
}

/// Bytes as llvm-mc reads and lists them: `0x01,0x00,0x80,0xbf`.
pub fn listed(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    append_listed(bytes, &mut text);
    String::from_utf8(text).unwrap_or_default()
}

pub fn append_listed(bytes: &[u8], out: &mut Vec<u8>) {
    let digit = |nibble: u8| b"0123456789abcdef"[usize::from(nibble)];
    for byte in bytes {
        out.extend_from_slice(&[b'0', b'x', digit(byte >> 4), digit(byte & 0xf), b',']);
    }
    out.truncate(out.len() - usize::from(!bytes.is_empty()));
}
