//! `%if CONDITION %{ ... %} %else %{ ... %}`.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use super::condition::{MAX_DEPTH, evaluate};

/// `line` with each `%if` replaced by the branch that `features` choose.
pub fn choose(mut line: &str, features: &BTreeSet<String>) -> Result<String> {
    text(&mut line, features, 0)
}

/// Reads to the end of the line or, inside a branch, past its `%}`.
fn text(rest: &mut &str, features: &BTreeSet<String>, depth: usize) -> Result<String> {
    ensure!(depth < MAX_DEPTH, "%if is nested more than {MAX_DEPTH} deep");
    let mut chosen = String::new();
    while let Some((before, after)) = rest.split_once('%') {
        chosen += before;
        *rest = after;
        if let Some(after) = after.strip_prefix("if ") {
            *rest = after;
            chosen += &conditional(rest, features, depth + 1)?;
        } else if let Some(after) = after.strip_prefix('}').filter(|_| depth > 0) {
            *rest = after;
            return Ok(chosen);
        } else {
            chosen.push('%');
        }
    }
    ensure!(depth == 0, "a branch of %if has no '%}}'");
    Ok(chosen + rest)
}

fn conditional(rest: &mut &str, features: &BTreeSet<String>, depth: usize) -> Result<String> {
    let condition;
    (condition, *rest) = rest.split_once("%{").context("%if has no '%{'")?;
    let then = text(rest, features, depth)?;
    let mut otherwise = String::new();
    if let Some(after) = rest.trim_start().strip_prefix("%else") {
        *rest = after.trim_start().strip_prefix("%{").context("%else has no '%{'")?;
        otherwise = text(rest, features, depth)?;
    }
    Ok(if evaluate(condition, features)? { then } else { otherwise })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(line: &str) -> Result<String> {
        choose(line, &["a".into()].into())
    }

    #[test]
    fn branches_nest() {
        let line = "x %if a %{1%if b %{2%} %else %{%{3}%}%} %else %{4%} %if b %{5%}%s";
        assert_eq!(chosen(line).unwrap(), "x 1%{3} %s");
    }

    #[test]
    fn unclosed_branches_are_errors() {
        for line in ["%if a", "%if a %{ b", "%if a %{%} %else b", &"%if a %{".repeat(9999)] {
            assert!(chosen(line).is_err(), "{line}");
        }
    }
}
