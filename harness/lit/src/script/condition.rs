//! The boolean expressions of `REQUIRES:`, `UNSUPPORTED:`, `XFAIL:` and `%if`.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

/// How deeply parentheses, `!` and `%if` may nest.
pub const MAX_DEPTH: usize = 100;

pub fn evaluate(expression: &str, features: &BTreeSet<String>) -> Result<bool> {
    let mut parser = Parser { rest: expression, features };
    let value = parser.any(0).and_then(|value| match parser.rest.trim() {
        "" => Ok(value),
        rest => bail!("expected '&&', '||' or the end before '{rest:.20}'"),
    });
    value.with_context(|| format!("in the expression '{:.200}'", expression.trim()))
}

/// The names and patterns that `expression` mentions.
pub fn terms(mut expression: &str) -> Vec<&str> {
    let mut terms = Vec::new();
    while let Some(first) = expression.chars().next() {
        let length = term_parts(expression).map(str::len).sum();
        terms.extend((length > 0).then(|| &expression[..length]));
        expression = &expression[length.max(first.len_utf8())..];
    }
    terms
}

/// The runs of name characters and the `{{regex}}` blocks at the start of `text`.
fn term_parts(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_name = |c: char| c.is_ascii_alphanumeric() || "-+=._".contains(c);
        let length = match text.strip_prefix("{{") {
            Some(regex) => regex.get(1..)?.find("}}")? + "{{.}}".len(),
            None => text.find(|c| !is_name(c)).unwrap_or(text.len()),
        };
        let part;
        (part, text) = text.split_at(length);
        (length > 0).then_some(part)
    })
}

struct Parser<'a> {
    rest: &'a str,
    features: &'a BTreeSet<String>,
}

impl Parser<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn any(&mut self, depth: usize) -> Result<bool> {
        let mut value = self.all(depth)?;
        while self.take("||") {
            value |= self.all(depth)?;
        }
        Ok(value)
    }

    fn all(&mut self, depth: usize) -> Result<bool> {
        let mut value = self.operand(depth)?;
        while self.take("&&") {
            value &= self.operand(depth)?;
        }
        Ok(value)
    }

    fn operand(&mut self, depth: usize) -> Result<bool> {
        ensure!(depth < MAX_DEPTH, "nested more than {MAX_DEPTH} deep");
        if self.take("!") {
            return Ok(!self.operand(depth + 1)?);
        }
        if self.take("(") {
            let value = self.any(depth + 1)?;
            ensure!(self.take(")"), "expected ')'");
            return Ok(value);
        }
        let term;
        (term, self.rest) = self.rest.split_at(term_parts(self.rest).map(str::len).sum());
        ensure!(!term.is_empty(), "expected a feature, '!' or '('");
        if !term.contains("{{") {
            return Ok(term == "true" || self.features.contains(term));
        }
        let translate = |part: &str| match part.strip_prefix("{{") {
            Some(regex) => format!("(?:{})", &regex[..regex.len() - 2]),
            None => regex::escape(part),
        };
        let pattern: String = term_parts(term).map(translate).collect();
        let regex = Regex::new(&format!("^{pattern}$"))?;
        Ok(regex.is_match("true") || self.features.iter().any(|name| regex.is_match(name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(expression: &str) -> Result<bool> {
        evaluate(expression, &["a".into(), "target=amdgcn-amd".into()].into())
    }

    #[test]
    fn and_binds_tighter_than_or() {
        assert!(value("b && b || a").unwrap());
        assert!(!value("b && (b || a)").unwrap());
        assert!(value(" !b&&!!true ").unwrap());
    }

    #[test]
    fn a_pattern_matches_a_whole_feature() {
        assert!(value("target={{r600|amdgcn}}-{{.*}}").unwrap());
        assert!(!value("target={{amd}}").unwrap());
    }

    #[test]
    fn malformed_expressions_are_errors() {
        for expression in ["", "a b", "(a", "a &&", "*", "{{}}", "a{{b", "{{(}}", &"!".repeat(9999)]
        {
            assert!(value(expression).is_err(), "{expression}");
        }
    }

    #[test]
    fn terms_leave_out_operators() {
        assert_eq!(terms("!(a || t={{x|y}}) && c"), ["a", "t={{x|y}}", "c"]);
    }
}
