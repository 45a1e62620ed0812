//! What a test's checks say about one statement on one GPU.

use std::io::Write;

use amdlit_filecheck::Kind;
use amdlit_reports::Listing;
use amdlit_reports::text::squeezed;
use anyhow::Result;
use bstr::ByteSlice;
use serde::Serialize;

use crate::analysis::pairing::{Direction, Role, Statement, byte_values};
use crate::analysis::trial::Reading;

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

/// Adds what the reading's checks say to `vectors`, which has an entry for each statement.
pub fn collect(reading: &Reading, vectors: &mut [Vector]) {
    let (pairing, matcher) = (&reading.pairing, reading.checks.matcher());
    for (index, check) in reading.checks.as_slice().iter().enumerate() {
        if !matches!(check.kind, Kind::Plain | Kind::Next | Kind::Same | Kind::Dag) {
            continue;
        }
        let pattern = matcher.expand(index);
        let pattern = pattern.to_str_lossy();
        let pattern = pattern.trim_start_matches("{{^}}").trim_end_matches("{{$}}");
        let found = reading.matches[index].as_ref().map(|found| found.start);
        let owner = |at: &dyn Fn(usize) -> Option<usize>| found.map_or(reading.owners[index], at);

        if let Some(diagnostic) = Diagnostic::parse(pattern) {
            if let Some(owner) = owner(&|at| pairing.subject(pairing.output.diagnostic_at(at)?)) {
                vectors[owner].diagnostic.get_or_insert(diagnostic);
            }
        } else if let Some(owner) = owner(&|at| pairing.origin(at)) {
            let line =
                found.map(|at| pairing.output.text[pairing.output.line_at(at)].to_str_lossy());
            let vector = &mut vectors[owner];
            vector.add_listing(Listing::parse(pattern), line.as_deref().map(Listing::parse));
            vector.is_unclear |= pairing.printed(owner).len() > 1;
        }
    }
    for (index, vector) in vectors.iter_mut().enumerate() {
        vector.is_unclear |= pairing.was_swallowed(index) || pairing.was_swallowed(index + 1);
        // What follows a word that cannot be decoded is not what the line's bytes mean.
        let mut diagnostics = pairing.diagnostics(index);
        if diagnostics.any(|(_, found)| found.text.ends_with(b"invalid instruction encoding")) {
            vector.printed = None;
        }
    }
}

impl Diagnostic {
    fn parse(pattern: &str) -> Option<Self> {
        let (severity, (place, message)) = ["error", "warning"]
            .into_iter()
            .find_map(|name| Some((name, pattern.split_once(name)?)))?;
        let message = message.strip_prefix(':')?;
        let literal_end = ["{{", "[["].iter().filter_map(|opener| message.find(opener)).min();
        let column = place.trim_end().strip_suffix(':').and_then(|place| place.rsplit_once(':'));
        Some(Self {
            severity,
            message: message[..literal_end.unwrap_or(message.len())].trim().into(),
            column: column
                .filter(|(line, _)| !line.is_empty())
                .and_then(|(_, column)| column.parse().ok()),
        })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnostic_has_only_what_its_check_pins() {
        for (pattern, message, column) in [
            (":12:5: error: invalid operand", "invalid operand", Some(5)),
            ("12:{{[0-9]+}}: error: bad {{.*}} here", "bad", None),
            (":12: error:", "", None),
        ] {
            let expected = Diagnostic { severity: "error", message: message.into(), column };
            assert_eq!(Diagnostic::parse(pattern), Some(expected));
        }
        assert_eq!(Diagnostic::parse("s_branch error_handler"), None);
    }
}
