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
pub fn self_matches(script: &Script, lines: &[&[u8]], enabled: &Enabled) -> Vec<(usize, Fault)> {
    if script.lines.iter().all(|line| tools::assemblers(line).next().is_none()) {
        return Vec::new();
    }
    let may_have_statement_and_check = |line: &&[u8]| {
        let code = line.trim_ascii_start();
        !matches!(code, [b';' | b'#', ..] | [b'/', b'/', ..])
            && memchr::memchr3(b'/', b'#', b';', code).is_some_and(|start| {
                enabled.prefixes().iter().any(|it| code[start..].contains_str(it))
            })
    };
    let all = enabled.calls.last().filter(|_| lines.iter().any(may_have_statement_and_check));
    let Some(Ok(checks)) =
        all.map(|all| Checks::parse_draft(tools::check_file(&script.source), all))
    else {
        return Vec::new();
    };
    let (statements, mut matcher) = (Statements::parse(script.source.bytes()), checks.matcher());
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
