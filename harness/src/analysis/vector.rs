//! Test vectors: one line of JSON for each statement or encoding, as `export` and `generate` write.

use std::collections::BTreeMap;
use std::io::{self, Write};

use amdlit_assembler::Target;
use amdlit_reports::conform::Direction;
use serde::Serialize;

#[derive(Serialize)]
pub struct Vector<'a> {
    pub gpu: &'a str,
    pub features: &'a [String],
    pub direction: Direction,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<&'a [u8]>,
    /// What an assembler lists for `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printed: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnostic: Option<Diagnostic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub severity: &'static str,
    /// As much of its start as is known.
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
}

/// A vector, with what the instruction set says about it.
#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    vector: &'a Vector<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    llvm: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    family: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mnemonic: Option<&'static str>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    fields: BTreeMap<&'static str, u64>,
}

impl Vector<'_> {
    /// `target` is `None` if the built-in assembler does not know the GPU.
    pub fn write(&self, target: Option<&Target>, out: &mut dyn Write) -> io::Result<()> {
        let llvm = target.map(|target| target.release().number());
        let mut line = Line {
            version: 1,
            vector: self,
            llvm,
            family: None,
            mnemonic: None,
            fields: BTreeMap::new(),
        };
        let decoded = target.zip(self.bytes).and_then(|(target, bytes)| {
            target.decode(bytes).filter(|found| found.bytes().len() == bytes.len())
        });
        if let Some(decoded) = decoded {
            let (family, mnemonic) = decoded.family_and_mnemonic();
            (line.family, line.mnemonic) = (Some(family.name()), Some(mnemonic));
            line.fields = decoded.field_values().collect();
        } else if let Some((target, written)) =
            target.zip(self.text.and_then(|it| it.split_whitespace().next()))
        {
            line.family = target.family_of(written).map(|family| family.name());
            line.mnemonic = target.mnemonic(written);
        }
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    }
}
