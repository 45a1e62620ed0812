//! A replacement that a configuration or a `DEFINE:` makes in RUN lines.

use std::sync::OnceLock;

use anyhow::{Result, anyhow, ensure};
use fancy_regex::Regex;
use serde::Deserialize;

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
