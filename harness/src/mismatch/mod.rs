//! Explains a failed RUN line.

use amdlit_reports::Mismatch;

use crate::script::{RunLine, Script};
use crate::shell::Execution;

pub(crate) fn explain(_: &Script, _: &RunLine, _: &Execution) -> Vec<Mismatch> {
    Vec::new()
}
