//! What a test's checks say about one statement on one GPU.

use std::io::Write;

use amdlit_filecheck::Kind;
use amdlit_reports::Listing;
use amdlit_reports::text::squeezed;
use anyhow::Result;
use bstr::ByteSlice;
use serde::Serialize;

use crate::analysis::message::{Severity, Topic};
use crate::analysis::pairing::Direction;
use crate::analysis::recording::AlignedCall;
use crate::analysis::statements::{Role, Statement, byte_values};
use crate::analysis::{expectation, listing};

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Setting {
    pub gpu: String,
    features: Vec<String>,
    direction: &'static str,
}

impl Setting {
    pub fn new(gpu: Option<String>, attributes: &str, direction: Direction) -> Self {
        Self {
            gpu: gpu.unwrap_or_else(|| "generic".into()),
            features: attributes.split_terminator(',').map(String::from).collect(),
            direction: match direction {
                Direction::Assemble => "assemble",
                Direction::Disassemble => "disassemble",
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Diagnostic {
    severity: &'static str,
    /// As much of its start as the check spells out.
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Vector {
    printed: Option<String>,
    encoding: Option<Vec<u8>>,
    diagnostic: Option<Diagnostic>,
    /// Its checks contradict each other, or it is not exactly one instruction.
    is_unclear: bool,
}

/// Adds what the call's checks say to `vectors`, which has an entry for each statement.
pub fn collect(aligned: &AlignedCall, vectors: &mut [Vector]) {
    let pairing = &aligned.pairing;
    for (index, (check, expectation)) in aligned.expectations().enumerate() {
        if !matches!(check.kind, Kind::Plain | Kind::Next | Kind::Same | Kind::Dag) {
            continue;
        }
        let found = aligned.alignment.matches[index].as_ref().map(|found| found.start);
        let owner =
            |at: &dyn Fn(usize) -> Option<usize>| found.map_or(aligned.alignment.owners[index], at);

        if let Some(diagnostic) = expectation.diagnostic().and_then(Diagnostic::new) {
            if let Some(owner) = owner(&|at| pairing.subject(pairing.output.diagnostic_at(at)?)) {
                vectors[owner].diagnostic.get_or_insert(diagnostic);
            }
        } else if let Some(expected) = expectation.listing()
            && let Some(owner) = owner(&|at| pairing.origin(at))
        {
            let line =
                found.map(|at| pairing.output.text[pairing.output.line_at(at)].to_str_lossy());
            let vector = &mut vectors[owner];
            vector.add_listing(expected, line.as_deref().map(listing::parse));
            vector.is_unclear |= pairing.printed(owner).len() > 1;
        }
    }
    for (index, vector) in vectors.iter_mut().enumerate() {
        vector.is_unclear |= pairing.was_swallowed(index) || pairing.was_swallowed(index + 1);
        // What follows a word that cannot be decoded is not what the line's bytes mean.
        let mut diagnostics = pairing.diagnostics(index);
        if diagnostics.any(|(_, found)| found.topic == Topic::InvalidEncoding) {
            vector.printed = None;
        }
    }
}

impl Diagnostic {
    fn new(expected: &expectation::Diagnostic) -> Option<Self> {
        let severity = expected.severity.filter(|&severity| severity != Severity::Note)?.name();
        Some(Self { severity, message: expected.literal_message().into(), column: expected.column })
    }
}

impl Vector {
    /// Takes from a check only what it spells out whole. `matched` is the line where it holds.
    fn add_listing(&mut self, check: Listing, matched: Option<Listing>) {
        let (text, encoding) = (squeezed(check.text), check.bytes());
        let (is_whole_text, is_whole_encoding) = match matched {
            Some(line) => (text == squeezed(line.text), check.encoding == line.encoding),
            None => (
                encoding.is_some()
                    && Role::of(text.as_bytes()) == Role::Instruction
                    && !text.contains("{{"),
                true,
            ),
        };
        self.is_unclear |= is_whole_text && !settle(&mut self.printed, text);
        if let Some(encoding) = encoding.filter(|_| is_whole_encoding) {
            self.is_unclear |= !settle(&mut self.encoding, encoding);
        }
    }

    /// Writes one line of JSON, if the checks say enough for one.
    pub fn write(
        &self,
        out: &mut Vec<u8>,
        setting: &Setting,
        statement: &Statement,
        file: &str,
    ) -> Result<()> {
        if self.is_unclear
            || self.printed.is_none() && self.encoding.is_none() && self.diagnostic.is_none()
        {
            return Ok(());
        }
        let written = statement.text.trim_ascii_start();
        let indentation = statement.text.len() - written.len();
        let mut diagnostic = self.diagnostic.clone();
        if let Some(diagnostic) = &mut diagnostic {
            let column = diagnostic.column.filter(|_| statement.role != Role::Bytes);
            diagnostic.column = column.and_then(|column| column.checked_sub(indentation));
        }
        let written = written.to_str_lossy();
        let (input, printed): (Vec<_>, _) =
            (byte_values(written.as_bytes()).collect(), self.printed.as_deref());
        let (text, bytes, printed) = match statement.role {
            Role::Bytes => (printed, Some(&input), None),
            _ => (Some(&*written), self.encoding.as_ref(), printed),
        };
        if diagnostic.is_some() || text.is_some() && bytes.is_some() {
            let location = format!("{file}:{}", statement.line);
            serde_json::to_writer(
                &mut *out,
                &Line { version: 1, setting, text, bytes, printed, diagnostic, location },
            )?;
            writeln!(out)?;
        }
        Ok(())
    }
}

/// Fills `slot`, and returns whether it agrees with `value`.
fn settle<T: PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    let agrees = slot.as_ref().is_none_or(|earlier| *earlier == value);
    *slot = Some(value);
    agrees
}

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    setting: &'a Setting,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<&'a Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnostic: Option<Diagnostic>,
    location: String,
}
