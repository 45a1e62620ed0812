//! A replacement that a configuration or a `DEFINE:` makes in RUN lines.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use anyhow::{Result, anyhow, ensure};
use fancy_regex::Regex;
use serde::Deserialize;

use crate::syntax::tool_name;

/// The longest that a RUN line may grow.
pub const MAX_LINE_LENGTH: usize = 1 << 20;

#[derive(Clone, Debug, Deserialize)]
pub struct Substitution {
    pattern: String,
    /// Text that every match contains. If it is the whole pattern, no regex is needed.
    literal: String,
    is_regex: bool,
    replacement: String,
    /// LLVM's configuration has hundreds of patterns, and a test uses few.
    #[serde(skip)]
    regex: OnceLock<Result<Regex, String>>,
}

impl Substitution {
    pub fn literal(name: &str, value: &str) -> Self {
        Self {
            pattern: name.to_owned(),
            literal: name.to_owned(),
            is_regex: false,
            replacement: value.to_owned(),
            regex: OnceLock::new(),
        }
    }

    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    /// Whether the pattern has `name` in it, however its braces are escaped.
    pub fn holds(&self, name: &str) -> bool {
        self.literal.contains(name) || self.pattern.contains(name)
    }

    pub fn replacement(&self) -> &str {
        &self.replacement
    }

    /// The program that this runs, if it is the substitution for the tool `name`, as `name`,
    /// `%name` and `%{name}` are.
    pub(super) fn program_for(&self, name: &str) -> Option<&str> {
        Some(self.replacement[self.program_span(name)?].trim_matches(['"', '\'']))
    }

    /// Puts the bare `name` in the place of [`Self::program_for`] it.
    pub(super) fn call_by_name(&mut self, name: &str) {
        if let Some(span) = self.program_span(name) {
            self.replacement.replace_range(span, name);
        }
    }

    fn program_span(&self, name: &str) -> Option<Range<usize>> {
        static WORD: LazyLock<regex::Regex> =
            LazyLock::new(|| regex::Regex::new(r#""[^"]*"|'[^']*'|[^\s|]+"#).expect("it is valid"));

        let key = self.literal.trim_matches(|c: char| !c.is_alphanumeric());
        if !key.replace('_', "-").eq_ignore_ascii_case(name) {
            return None;
        }
        // A launcher, such as `env` or an emulator, may come before the tool.
        let mut words = WORD.find_iter(&self.replacement);
        let named = words.find(|word| tool_name(word.as_str().trim_matches(['"', '\''])) == name);
        let first = || WORD.find(&self.replacement).filter(|word| !word.as_str().starts_with('%'));
        named.or_else(first).map(|word| word.range())
    }

    /// The changed line, if it might differ. It is an error for it to outgrow `limit` bytes.
    pub fn apply(&self, line: &str, limit: usize) -> Result<Option<String>> {
        if !line.contains(&self.literal) {
            return Ok(None);
        }
        if !self.is_regex {
            let growth = line.matches(&self.literal).count() * self.replacement.len();
            ensure!(line.len() + growth <= limit, "the line grows longer than {limit} bytes");
            return Ok(Some(line.replace(&self.literal, &self.replacement)));
        }
        let compile = || Regex::new(&self.pattern).map_err(|error| error.to_string());
        let regex = self.regex.get_or_init(compile).as_ref();
        let regex = regex
            .map_err(|error| anyhow!("cannot use the substitution '{}': {error}", self.pattern))?;
        let changed = regex.try_replacen(line, 0, self.replacement.as_str())?;
        ensure!(changed.len() <= limit, "the line grows longer than {limit} bytes");
        Ok(Some(changed.into_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_tools_own_substitution_is_redirected() {
        for (pattern, replacement, expected) in [
            ("llvm-mc", "/build/llvm-mc -g", "llvm-mc -g"),
            ("%llvm_mc", "qemu '/a b/llvm-mc-22' -g", "qemu llvm-mc -g"),
            ("%{llvm-mc}", "/opt/assembler -g", "llvm-mc -g"),
            ("%reference-llvm-mc", "/usr/bin/llvm-mc", "/usr/bin/llvm-mc"),
        ] {
            let mut substitution = Substitution::literal(pattern, replacement);
            substitution.call_by_name("llvm-mc");
            assert_eq!(substitution.replacement, expected);
        }
    }
}
