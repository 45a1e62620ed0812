//! Checks of a disassembler, which are paired with its output by the bytes that it consumed.

use std::sync::Arc;

use amdlit_reports::{Diagnosis, Kind, Mismatch};

use super::{Explainer, Failure};
use crate::analysis::mismatch::excerpt;
use crate::analysis::pairing::Decoded;

/// How far past the last match the bytes of a check are looked for.
const LOOKAHEAD: usize = 1024;

impl Explainer<'_> {
    /// Where in the disassembler's input the instruction starts that a check is about.
    pub(super) fn bytes_meant(&mut self, failure: &Failure) -> Option<usize> {
        let decoding = self.pairing.decoding.as_ref()?;
        let listing = failure.expectations[0].listing()?;
        if let Some(owner) = failure.owner.filter(|_| failure.is_alone) {
            return decoding.start_of(owner);
        }
        let lines = &self.pairing.output.instructions;
        let matched = lines.partition_point(|line| line.start < failure.gap.start);
        let start = decoding.consumed_by(matched).max(self.bytes_reported);
        let bytes = listing.bytes()?;
        let offset = decoding.find(&bytes, start..start + LOOKAHEAD)?;
        self.bytes_reported = offset + bytes.len();
        Some(offset)
    }

    /// The mismatch for a check of the bytes at `offset`, unless it follows from an earlier one.
    pub(super) fn wrong_decoding(&mut self, failure: &Failure, offset: usize) -> Option<Mismatch> {
        let (pairing, decoding) = (self.pairing, self.pairing.decoding.as_ref()?);
        let statement = decoding.statement_at(offset);
        let (kind, cause) = match decoding.at(offset) {
            Decoded::Instruction(index) => {
                return Some(self.other_line(failure, pairing.output.instructions[index].clone()));
            }
            Decoded::Swallowed if !self.mismatches.is_empty() => return None,
            Decoded::Swallowed => (Kind::Other, Some(Diagnosis::OutOfStep)),
            Decoded::Skipped => {
                if let Some(refused) = self.refusal(failure, statement) {
                    return Some(refused);
                } else if Some(statement) > self.last_with_output {
                    (Kind::Other, Some(Diagnosis::NoOutput))
                } else {
                    (Kind::UnexpectedError, None)
                }
            }
        };
        Some(Mismatch {
            kind,
            expected: excerpt::line(&failure.pattern),
            cause: cause.map(Arc::new),
            ..excerpt::about(pairing, Some(statement))
        })
    }
}
