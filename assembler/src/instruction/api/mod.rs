//! The library's front door: single instructions, with no program around them.

mod catalogue;
mod departure;
mod error;
mod examples;
mod fields;
mod meaning;
mod operands;
#[cfg(test)]
mod tests;

use std::fmt;

pub use catalogue::Form;
pub use error::Error;
pub use examples::{Example, FormExamples};
pub use fields::Field;
pub use operands::OperandSyntax;

use super::{Instruction, Opening, decode};
use crate::diagnostic::Departure;
use crate::isa::Class;
use crate::syntax::{self, Cursor, Severity, Symbols, TokenKind};
use crate::target::{Gpu, Objection, Release, Target};

/// An instruction with its bytes. `Display` gives its text, as llvm-mc prints it.
#[derive(Clone)]
pub struct EncodedInstruction<'t> {
    instruction: Instruction<'t>,
    bytes: Vec<u8>,
    remarks: Remarks,
}

/// What the parser or the decoder says about an instruction that it accepts.
#[derive(Clone, Default)]
struct Remarks {
    warnings: Vec<String>,
    departure: Option<Departure>,
}

impl EncodedInstruction<'_> {
    /// The encoding in the order of memory, with its literal.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What llvm-mc warns of, such as a constant that loses bits.
    pub fn warnings(&self) -> &[String] {
        &self.remarks.warnings
    }
}

impl fmt::Display for EncodedInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.instruction.print(&Symbols::default(), &mut text);
        f.pad(String::from_utf8_lossy(&text).trim_end())
    }
}

impl fmt::Debug for EncodedInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} {:02x?}", self.bytes)
    }
}

impl Target {
    /// The GPU that `-mcpu` would name, with features switched as by `-mattr`, in the oldest
    /// LLVM release that knows it.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let wave64 = Target::named("gfx1100", "+wavefrontsize64,-real-true16")?;
    /// assert_eq!(wave64.gpu().version.major, 11);
    /// assert_eq!(Target::named("gfx1", "").unwrap_err(), Error::UnknownGpu("gfx1".into()));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn named(gpu: &str, attributes: &str) -> Result<Self, Error> {
        let release = Gpu::named(gpu).map_or(Release::ALL[0], Gpu::first_release);
        Self::for_release(release, gpu, attributes)
    }

    /// As [`Target::named`], with the behaviour of the given LLVM release.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Release, Target};
    /// let target = Target::for_release(Release::Llvm23, "gfx900", "")?;
    /// assert_eq!(target.release().number(), 23);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn for_release(release: Release, gpu: &str, attributes: &str) -> Result<Self, Error> {
        let found = Gpu::named(gpu).filter(|gpu| release.knows(gpu));
        let gpu = found.ok_or_else(|| Error::UnknownGpu(gpu.into()))?;
        let mut first = None;
        let target = Self::configure(release, gpu, attributes.split(','), |objection| {
            first.get_or_insert(objection);
        });
        match first {
            None => Ok(target),
            Some(Objection::Unknown(name)) => Err(Error::UnknownFeature(name.into())),
            Some(Objection::Refused(switch)) => Err(Error::UnsupportedFeature(switch)),
        }
    }

    /// Assembles one instruction. Labels, directives and macros need [`crate::mc`].
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let target = Target::named("gfx900", "")?;
    /// let instruction = target.assemble("s_add_u32 s0, s1, 4 * 64")?;
    /// assert_eq!(instruction.to_string(), "s_add_u32 s0, s1, 0x100");
    /// assert_eq!(instruction.bytes(), [0x01, 0xff, 0x00, 0x80, 0x00, 0x01, 0x00, 0x00]);
    ///
    /// let error = target.assemble("s_add_u32 s0, s1, v2").unwrap_err();
    /// assert_eq!(error.to_string(), "column 19: invalid operand for instruction");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn assemble(&self, text: &str) -> Result<EncodedInstruction<'_>, Error> {
        let (instruction, remarks) = self.parse(text)?;
        let encoding = instruction.encode();
        if encoding.fixup.is_some() {
            return Err(Error::UndefinedSymbol);
        }
        Ok(EncodedInstruction { instruction, bytes: encoding.bytes().to_vec(), remarks })
    }

    /// Decodes the instruction that `bytes` start with, if there is one. Unlike llvm-mc, this
    /// also works for gfx6 and gfx7, and bytes with an operand of the wrong class are no instruction.
    pub fn decode(&self, bytes: &[u8]) -> Option<EncodedInstruction<'_>> {
        let decoded = decode(self, bytes)?;
        if decoded.instruction.has_operand(Class::is_foreign) {
            return None;
        }
        let warning = "potentially undefined instruction encoding";
        let warnings = Vec::from_iter(decoded.verdict.is_suspect.then(|| warning.into()));
        Some(EncodedInstruction {
            instruction: decoded.instruction,
            bytes: bytes[..decoded.verdict.size].to_vec(),
            remarks: Remarks { warnings, departure: decoded.verdict.departure },
        })
    }

    /// Decodes a run of instructions. After an invalid one it goes on at the next dword.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let target = Target::named("tahiti", "")?;
    /// let mut code = target.disassemble(&[0xff, 0xff, 0xff, 0xff, 0x01, 0x02, 0x00, 0x80]);
    /// assert_eq!(code.next().unwrap().unwrap_err(), Error::InvalidEncoding { offset: 0 });
    /// assert_eq!(code.next().unwrap()?.to_string(), "s_add_u32 s0, s1, s2");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn disassemble(
        &self,
        bytes: &[u8],
    ) -> impl Iterator<Item = Result<EncodedInstruction<'_>, Error>> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let offset = next;
            let found = self.decode(bytes.get(offset..).filter(|rest| !rest.is_empty())?);
            next += found.as_ref().map_or(4, |found| found.bytes.len());
            Some(found.ok_or(Error::InvalidEncoding { offset }))
        })
    }

    /// The one instruction in `text`.
    fn parse(&self, text: &str) -> Result<(Instruction<'_>, Remarks), Error> {
        let mut cursor = Cursor::new(text.as_bytes());
        let parsed = self.parse_only_statement(&mut cursor);
        let mut remarks = Remarks { departure: departure::declared(&cursor), ..Remarks::default() };
        for (severity, diagnostic) in cursor.diagnostics {
            match severity {
                Severity::Error => return Err(diagnostic.into()),
                Severity::Warning => remarks.warnings.push(diagnostic.kind.to_string()),
                Severity::Note => {}
            }
        }
        Ok((parsed?, remarks))
    }

    fn parse_only_statement(&self, cursor: &mut Cursor) -> syntax::Result<Instruction<'_>> {
        let mnemonic = cursor.expect(TokenKind::Identifier, "expected an instruction")?;
        let mut instruction = Instruction::blank(self, mnemonic.loc);
        let opening = Opening::find(mnemonic.text, mnemonic.loc, self, cursor)?;
        instruction.parse(cursor, &opening)?;
        while cursor.at_end() && !cursor.is_exhausted() {
            cursor.next_statement();
        }
        if !cursor.at_end() {
            return Err(cursor.error("expected only one instruction"));
        }
        Ok(instruction)
    }
}
