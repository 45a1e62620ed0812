//! The expansions that wait until a command runs: `%{readfile:...}` and globs.

use std::path::Path;

use anyhow::{Context, Result, bail};
use glob::{MatchOptions, Pattern};

use crate::input::{check_size, read_file};
use crate::syntax::{Command, EnvChange, Word};

pub fn expand(command: &Command, directory: &Path) -> Result<Command> {
    let mut expanded = command.clone();
    for change in expanded.environment.iter_mut().flatten() {
        if let EnvChange::Set(_, value) = change {
            insert_files(value, directory)?;
        }
    }
    for mut word in std::mem::take(&mut expanded.words) {
        insert_files(&mut word.text, directory)?;
        match matches(&word, directory) {
            Some(paths) => expanded.words.extend(paths),
            None => expanded.words.push(word),
        }
    }
    for redirect in &mut expanded.redirects {
        match matches(&redirect.target, directory).as_deref() {
            Some([path]) => redirect.target = path.clone(),
            Some(_) => bail!("'{}' matches more than one file", redirect.target),
            None => {}
        }
    }
    Ok(expanded)
}

fn insert_files(text: &mut String, directory: &Path) -> Result<()> {
    const OPENING: &str = "%{readfile:";
    let mut done = 0;
    while let Some(start) = text[done..].find(OPENING).map(|at| done + at)
        && let Some(end) = text[start..].find('}').map(|at| start + at)
    {
        let path = directory.join(&text[start + OPENING.len()..end]);
        let bytes = read_file(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let contents = String::from_utf8_lossy(&bytes);
        check_size(text.len() + contents.len())?;
        text.replace_range(start..=end, &contents);
        done = start + contents.len();
    }
    Ok(())
}

/// The sorted paths that a glob matches. Any other word, and a glob without a match, stays.
fn matches(word: &Word, directory: &Path) -> Option<Vec<Word>> {
    let pattern = word.glob.as_ref()?;
    let pattern = Path::new(&Pattern::escape(directory.to_str()?)).join(pattern);
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let paths = glob::glob_with(pattern.to_str()?, options).ok()?.flatten();
    let words: Vec<_> = paths.map(|path| Word::plain(path.to_string_lossy())).collect();
    (!words.is_empty()).then_some(words)
}
