//! Directives that FileCheck or lit passes over because of how they are written.

use amdlit_filecheck::Kind;
use amdlit_reports::lint::{Fault, Rule};
use bstr::ByteSlice;
use rapidfuzz::distance::{osa, prefix};

use crate::analysis::dead_checks::Enabled;
use crate::analysis::dead_checks::prose::{comment, is_pattern, split_suffix};

/// The nearest of `names`, if it is near enough to be what was meant.
pub fn nearest<'a>(
    written: &str,
    names: impl Iterator<Item = &'a str>,
    most_edits: usize,
) -> Option<&'a str> {
    let distances = names.map(|name| (osa::distance(written.bytes(), name.bytes()), name));
    distances
        .filter(|&(edits, _)| edits <= most_edits)
        .min_by_key(|&(edits, name)| (edits, prefix::distance(written.bytes(), name.bytes())))
        .map(|(_, name)| name)
}

/// Says why a dead check's `word` is dead.
pub fn explain_dead(word: &str, enabled: &Enabled) -> Fault {
    let prefixes = || enabled.prefixes().iter().map(String::as_str);
    let (prefix, suffix) = split_suffix(word);
    // GFX11 is no slip of the finger for GFX12.
    let digits = |name: &str| name.replace(|c: char| !c.is_ascii_digit(), "");
    let alike = prefixes().chain(["RUN"]).filter(|name| digits(name) == digits(prefix));
    let meant = match nearest(prefix, alike, usize::from(prefix.len() > 2)) {
        Some(name) if name.len() > 4 || name == "RUN" => Some(format!("{name}{suffix}")),
        _ => prefixes()
            .find_map(|name| Some(format!("{name}{}", meant_suffix(word.strip_prefix(name)?)?))),
    };
    if let Some(meant) = meant {
        return Fault::new(
            Rule::Misspelled,
            format!("'{word}:' is not a directive"),
            format!("write '{meant}:'"),
        );
    }
    let remedy = format!("add {prefix} to a RUN line's --check-prefixes, or delete the checks");
    let fix = match nearest(prefix, prefixes(), 2) {
        Some(name) => format!("rename it to {name}, {remedy}"),
        None => remedy,
    };
    Fault::new(Rule::DeadPrefix, format!("no RUN line enables the prefix {prefix}"), fix)
}

fn meant_suffix(written: &str) -> Option<String> {
    let count = written.trim_start_matches(|c: char| !c.is_ascii_digit());
    if !count.is_empty() {
        let stem = written.strip_suffix(count)?;
        return nearest(stem, ["-COUNT-"].into_iter(), 2).map(|suffix| format!("{suffix}{count}"));
    }
    let most_edits = if written.len() > 5 { 2 } else { 1 };
    nearest(written, Kind::WORDS.iter().map(|kind| kind.suffix()), most_edits).map(String::from)
}

/// Looks at a line that starts like an enabled directive for what keeps it from being one.
pub fn check_line(line: &[u8], enabled: &Enabled) -> Option<Fault> {
    let text = comment(line);
    let is_word_byte = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let (word, rest) = text.split_at(text.iter().take_while(is_word_byte).count());
    let word = word.to_str().ok()?;
    let names = enabled.prefixes().iter().map(String::as_str).chain(["RUN"]);
    let starts_word =
        |name: &&str| word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    let proper = names.filter(starts_word).filter_map(|name| {
        let suffix = word[name.len()..].to_ascii_uppercase();
        split_suffix(&suffix).0.is_empty().then(|| format!("{name}{suffix}"))
    });
    let proper = proper.min_by_key(|proper| proper != word)?;

    let has_colon = rest.starts_with(b":") || rest.starts_with(b"{LITERAL}:");
    let is_meant = || {
        is_pattern(rest.strip_prefix(b":").unwrap_or(rest)) || !split_suffix(&proper).1.is_empty()
    };
    if has_colon && proper == word {
        let cause = "a no-break space (U+00A0) looks like a space, but does not match one";
        rest.contains_str("\u{a0}")
            .then(|| Fault::new(Rule::NoBreakSpace, cause, "replace it with a space"))
    } else if has_colon {
        let cause = format!("'{word}:' is in the wrong letter case, so it does nothing");
        is_meant().then(|| Fault::new(Rule::WrongCase, cause, format!("write '{proper}:'")))
    } else {
        let is_near_colon = rest.trim_start_with(|c| " \t\u{a0}".contains(c)).starts_with(b":")
            || rest.starts_with(b";");
        let is_apart = rest.first().is_none_or(u8::is_ascii_whitespace);
        let cause = format!("'{word}' has no colon right after it, so the line does nothing");
        (proper == word && (is_near_colon || is_apart && is_meant()))
            .then(|| Fault::new(Rule::MissingColon, cause, format!("write '{word}:'")))
    }
}
