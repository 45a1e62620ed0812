//! What a test's checks say about one statement on one GPU.

use amdlit_assembler::{Release, Target, mc};
use amdlit_filecheck::Kind;
use amdlit_reports::Listing;
use amdlit_reports::conform::Direction;
use amdlit_reports::text::squeezed;
use anyhow::Result;
use bstr::ByteSlice;

use crate::analysis::message::{Severity, Topic};
use crate::analysis::recording::AlignedCall;
use crate::analysis::statements::{Role, Statement, byte_values};
use crate::analysis::vector::{Diagnostic, Vector};
use crate::analysis::{expectation, listing};
use crate::tools;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Setting {
    pub gpu: String,
    pub features: Vec<String>,
    pub direction: Direction,
    pub release: Release,
}

impl Setting {
    /// That of a call of llvm-mc, unless its options are wrong.
    pub fn of(args: &[&str]) -> Option<Self> {
        let (options, (gpu, attributes)) =
            (mc::Options::parse(args).ok()?, tools::mc::target(args));
        Some(Self {
            gpu: gpu.unwrap_or_else(|| "generic".into()),
            features: attributes.split_terminator(',').map(String::from).collect(),
            direction: if options.disassemble {
                Direction::Disassemble
            } else {
                Direction::Assemble
            },
            release: options.release(),
        })
    }

    pub fn target(&self) -> Option<Target> {
        Target::for_release(self.release, &self.gpu, &self.features.join(",")).ok()
    }
}

#[derive(Clone, Default)]
pub struct Expected {
    printed: Option<String>,
    encoding: Option<Vec<u8>>,
    diagnostic: Option<Diagnostic>,
    /// Its checks contradict each other, or it is not exactly one instruction.
    is_unclear: bool,
}

/// Adds what the call's checks say to `vectors`, which has an entry for each statement.
pub fn collect(aligned: &AlignedCall, vectors: &mut [Expected]) {
    let pairing = &aligned.pairing;
    for (index, (check, expectation)) in aligned.expectations().enumerate() {
        if !matches!(check.kind, Kind::Plain | Kind::Next | Kind::Same | Kind::Dag) {
            continue;
        }
        let found = aligned.alignment.matches[index].as_ref().map(|found| found.start);
        let owner =
            |at: &dyn Fn(usize) -> Option<usize>| found.map_or(aligned.alignment.owners[index], at);

        if let Some(diagnostic) = expectation.diagnostic().and_then(diagnostic) {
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

fn diagnostic(expected: &expectation::Diagnostic) -> Option<Diagnostic> {
    let severity = expected.severity.filter(|&severity| severity != Severity::Note)?.name();
    Some(Diagnostic {
        severity,
        message: expected.literal_message().into(),
        column: expected.column,
    })
}

impl Expected {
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

    /// Makes a round trip's vector one about its disassembler, which read what was `assembled`.
    pub fn end_round_trip(&mut self, assembled: Option<&Self>) {
        let input = assembled.filter(|it| !it.is_unclear).and_then(|it| it.encoding.clone());
        (self.encoding, self.diagnostic) = (input.or(self.encoding.take()), None);
    }

    /// Writes one line of JSON, if the checks say enough for one.
    pub fn write(
        &self,
        out: &mut Vec<u8>,
        (setting, target): (&Setting, Option<&Target>),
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
            _ if setting.direction == Direction::Disassemble => {
                (printed, self.encoding.as_ref(), None)
            }
            _ => (Some(&*written), self.encoding.as_ref(), printed),
        };
        if diagnostic.is_some() || text.is_some() && bytes.is_some() {
            let location = format!("{file}:{}", statement.line);
            let Setting { gpu, features, direction, .. } = setting;
            let (bytes, location, direction) =
                (bytes.map(Vec::as_slice), Some(&*location), *direction);
            Vector { gpu, features, direction, text, bytes, printed, diagnostic, location }
                .write(target, out)?;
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
