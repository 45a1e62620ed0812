//! Checks that the assembler's own echo satisfies.

use amdlit_filecheck::{Checks, Kind};
use amdlit_lit::script::Script;
use amdlit_reports::lint::{Fault, Rule};
use bstr::ByteSlice;

use crate::analysis::dead_checks::Enabled;
use crate::analysis::expectation::Expectation;
use crate::analysis::statements::Statements;
use crate::tools;

/// A diagnostic quotes its statement's whole line, comment included. So a check on that line finds
/// its own text there, whatever the message is.
pub fn self_matches(script: &Script, enabled: &Enabled) -> Vec<(usize, Fault)> {
    let assembles = script.lines.iter().any(|line| tools::assemblers(line).next().is_some());
    let all = enabled.calls.last().filter(|_| assembles);
    let Some(Ok(checks)) =
        all.map(|all| Checks::parse_draft(tools::check_file(&script.source), all))
    else {
        return Vec::new();
    };
    let text = script.source.bytes();
    let (statements, lines) = (Statements::parse(text), Vec::from_iter(text.lines()));
    let mut matcher = checks.matcher();
    let fault = Fault::new(
        Rule::SelfMatch,
        "the check matches itself in the line that the diagnostic quotes, so any message passes",
        "move it to the next line, and start it with ':[[@LINE-1]]:'",
    );
    let expected = checks.as_slice().iter().zip(Expectation::of_all(&checks)).enumerate();
    let echoed = expected.filter(|(index, (check, expectation))| {
        expectation.diagnostic().is_some()
            && check.kind != Kind::Not
            && statements.at_line(check.line).is_some()
            && matcher.find(*index, lines[check.line - 1]).is_some()
    });
    echoed.map(|(_, (check, _))| (check.line, fault.clone())).collect()
}
