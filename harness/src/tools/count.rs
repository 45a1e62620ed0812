//! `count`: checks how many lines its input has.

use amdlit_lit::builtins::{Call, Output};
use anyhow::Result;

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let expected = match call.args {
        [number] => number.parse::<usize>().ok(),
        _ => None,
    };
    let Some(expected) = expected else {
        output.fail("usage: count <expected line count>");
        return Ok(2);
    };
    match memchr::memchr_iter(b'\n', &call.stdin()?).count() {
        lines if lines == expected => Ok(0),
        lines => Ok(output.fail(format!("Expected {expected} lines, got {lines}."))),
    }
}
