//! Expands `%s`, `%{name}` and the rest in a RUN line.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::branches;
use crate::config::{Config, MAX_LINE_LENGTH, Substitution};
use crate::syntax::shield;

/// Every RUN line is searched for every definition.
const MAX_DEFINITIONS: usize = 1000;

/// The substitutions in force at one point of a script.
pub struct Substitutions<'a> {
    config: &'a Config,
    /// Applied in order, before the standard ones.
    named: VecDeque<Cow<'a, Substitution>>,
    source: &'a Path,
    temporary: PathBuf,
}

impl<'a> Substitutions<'a> {
    pub fn new(config: &'a Config, source: &'a Path, temporary: PathBuf) -> Self {
        let named = config.substitutions.iter().map(Cow::Borrowed).collect();
        Self { config, named, source, temporary }
    }

    /// A later definition expands first, so that it can use earlier ones.
    pub fn define(&mut self, definition: &str) -> Result<()> {
        let (name, new) = parse_definition(definition)?;
        ensure!(
            self.named.len() < self.config.substitutions.len() + MAX_DEFINITIONS,
            "a test may define at most {MAX_DEFINITIONS} substitutions"
        );
        let is_taken = self.named.iter().any(|old| old.holds(name));
        ensure!(!is_taken && self.standard(&name[1..]).is_none(), "{name} is already defined");
        self.named.push_front(Cow::Owned(new));
        Ok(())
    }

    pub fn redefine(&mut self, definition: &str) -> Result<()> {
        let (name, new) = parse_definition(definition)?;
        let mut holders = self.named.iter_mut().filter(|old| old.holds(name));
        let old = holders.next().with_context(|| format!("{name} is not defined"))?;
        ensure!(
            old.pattern() == name && holders.next().is_none(),
            "{name} is a part of another substitution's pattern"
        );
        *old = Cow::Owned(new);
        Ok(())
    }

    /// The result is shielded where it must stay one word: see [`shield`].
    pub fn expand(&self, line: &str) -> Result<String> {
        ensure!(line.len() <= MAX_LINE_LENGTH, "the line is longer than {MAX_LINE_LENGTH} bytes");
        let mut line = self.expand_once(line)?;
        let Some(limit) = self.config.lit.recursion_limit else {
            return Ok(line);
        };
        for _ in 0..limit.max(1) {
            let again = self.expand_once(&line)?;
            if again == line {
                return Ok(line);
            }
            line = again;
        }
        bail!("substitutions still change the line after {limit} rounds")
    }

    fn expand_once(&self, line: &str) -> Result<String> {
        let hide_percents = |text: String| match text.contains("%%") {
            true => text.replace("%%", &shield("%")),
            false => text,
        };
        let mut line = branches::choose(&hide_percents(line.to_owned()), &self.config.features)?;
        for substitution in &self.named {
            if let Some(changed) = substitution.apply(&line, MAX_LINE_LENGTH)? {
                line = hide_percents(changed);
            }
        }
        let mut expanded = String::with_capacity(line.len() * 2);
        let mut rest = line.as_str();
        while let Some((before, after)) = rest.split_once('%') {
            ensure!(!after.starts_with('T'), "%T is no longer supported; make a folder from %t");
            ensure!(
                expanded.len() <= MAX_LINE_LENGTH,
                "the line is longer than {MAX_LINE_LENGTH} bytes"
            );
            expanded += before;
            rest = after;
            match self.standard(after) {
                Some((length, value)) => {
                    expanded += &shield(&value);
                    rest = &after[length..];
                }
                None => expanded.push('%'),
            }
        }
        Ok(expanded + rest)
    }

    /// The length and value of the standard substitution whose name, less its `%`, begins `text`.
    fn standard(&self, text: &str) -> Option<(usize, String)> {
        let path = |letter: &str| match letter {
            "s" => Some(self.source),
            "S" | "p" => self.source.parent(),
            "t" => Some(self.temporary.as_path()),
            _ => None,
        };
        let spell = |path: &Path| path.to_string_lossy().into_owned();
        let file_name = || self.source.file_name().map(|name| spell(name.as_ref()));

        if let Some(braced) = text.strip_prefix('{') {
            let name = &braced[..braced.bytes().take(32).position(|byte| byte == b'}')?];
            let value = match (name, name.split_once(':')) {
                ("pathsep", _) => ":".to_owned(),
                ("fs-src-root" | "fs-tmp-root" | "fs-sep", _) => "/".to_owned(),
                ("s:basename" | "t:stem", _) => file_name()?,
                ("s:stem", _) => spell(self.source.file_stem()?.as_ref()),
                (_, Some((letter, "real"))) => {
                    let path = path(letter.strip_prefix('/').unwrap_or(letter))?;
                    spell(&path.canonicalize().unwrap_or_else(|_| path.to_owned()))
                }
                (_, Some((letter, "regex_replacement"))) => {
                    let path = spell(path(letter.strip_prefix('/')?)?);
                    path.replace('@', r"\@").replace('&', r"\&")
                }
                _ => return None,
            };
            Some((name.len() + 2, value))
        } else if text.starts_with("basename_t") {
            Some(("basename_t".len(), file_name()?))
        } else if text.starts_with("/et") {
            Some((3, spell(&self.temporary)))
        } else {
            match text.get(..1)? {
                "/" => Some((2, spell(path(text.get(1..2)?)?))),
                ":" => Some((2, spell(path(text.get(1..2)?)?.strip_prefix("/").ok()?))),
                letter => Some((1, spell(path(letter)?))),
            }
        }
    }
}

fn parse_definition(definition: &str) -> Result<(&str, Substitution)> {
    let (name, value) = definition.split_once('=').context("expected '%{name} = value'")?;
    let name = name.trim();
    let inner = name.strip_prefix("%{").and_then(|name| name.strip_suffix('}'));
    let is_valid = inner.is_some_and(|inner| {
        inner.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && inner.chars().all(|c| c.is_ascii_alphanumeric() || "-_:".contains(c))
    });
    ensure!(is_valid, "'{name}' is not a name like %{{my-name}}");
    Ok((name, Substitution::literal(name, value.trim())))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::builtins::NoTools;
    use crate::syntax::unshield;

    fn with_substitutions(check: impl FnOnce(Substitutions<'_>)) {
        let config = Config::new(Arc::new(NoTools));
        check(Substitutions::new(&config, Path::new("/a&b/%t.s"), "/tmp/x.tmp".into()));
    }

    #[test]
    fn paths_are_not_expanded_again() {
        with_substitutions(|all| {
            let line =
                all.expand("%s %S %:t %%s %{/S:regex_replacement} %{s:basename} %{s:stem} %x %");
            let expected = r"/a&b/%t.s /a&b tmp/x.tmp %s /a\&b %t.s %t %x %";
            assert_eq!(unshield(&line.unwrap()), expected);
        });
    }

    #[test]
    fn a_redefinition_reaches_earlier_uses() {
        with_substitutions(|mut all| {
            all.define("%{gpu} = none").unwrap();
            all.define("%{mc} = mc %{gpu} %t").unwrap();
            all.redefine("%{gpu} = gfx900").unwrap();
            assert_eq!(all.expand("%{mc}").unwrap(), "mc gfx900 /tmp/x.tmp");
            assert!(all.define("%{gpu} = again").is_err());
            assert!(all.define("%{pathsep} = ;").is_err());
            assert!(all.redefine("%{other} = new").is_err());
        });
    }

    #[test]
    fn runaway_expansion_is_refused() {
        with_substitutions(|mut all| {
            for level in 1..64 {
                let below = format!("%{{a{}}}", level - 1);
                all.define(&format!("%{{a{level}}} = {below}{below}")).unwrap();
            }
            assert!(all.expand("%{a63}").unwrap_err().to_string().contains("longer than"));
        });
    }
}
