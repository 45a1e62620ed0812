//! Directives that FileCheck or lit passes over because of how they are written.

use amdlit_filecheck::Kind;
use amdlit_reports::lint::{Fault, Rule};
use bstr::ByteSlice;
use rapidfuzz::distance::{osa, prefix};

use crate::analysis::dead_checks::Enabled;
use crate::analysis::dead_checks::prose::{is_pattern, split_suffix};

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
///
/// Most dead prefixes are retired ones, and many are one letter from a directive: `GFX11-SDAG`,
/// `X-NOOPT`. Renaming those would change what a test checks, so only a plain slip is corrected.
pub fn explain_dead(word: &str, enabled: &Enabled) -> Fault {
    let prefixes = || enabled.prefixes().iter().map(String::as_str);
    let (prefix, suffix) = split_suffix(word);
    // GFX1101 is no slip of the finger for GFX1110, nor GFX90 for GFX90A.
    let is_slip_for = |name: &&str| {
        let is_general = ["CHECK", "RUN"].contains(name);
        is_general && is_slip(prefix, name)
            || is_swap(prefix, name) && digits(prefix).eq(digits(name))
    };
    let meant = match prefixes().chain(["RUN"]).find(is_slip_for) {
        Some(name) => Some(format!("{name}{suffix}")),
        None => prefixes()
            .find_map(|name| Some(format!("{name}{}", meant_suffix(word.strip_prefix(name)?)?))),
    };
    if let Some(meant) = meant {
        let fault = Fault::new(
            Rule::Misspelled,
            format!("'{word}:' is not a directive"),
            format!("write '{meant}:'"),
        );
        return fault.with_edit(word, meant);
    }
    let (inner, first_suffix) = split_suffix(prefix);
    if !first_suffix.is_empty() && prefixes().any(|name| name == inner) {
        let cause = format!("'{word}:' is not a directive, since FileCheck takes only one suffix");
        return Fault::new(
            Rule::Misspelled,
            cause,
            "write a check with one suffix for each line that it is to match",
        );
    }
    // FileCheck reads a directive by the longest prefix that fits, so `A-NE` would disarm `A-NEXT`.
    let would_disarm = |name: &str| {
        let rest = prefix.strip_prefix(name);
        rest.is_some_and(|rest| KINDS.iter().any(|kind| kind.suffix().starts_with(rest)))
    };
    let fix = if prefixes().any(would_disarm) {
        "give the checks another prefix and enable that, or delete them".into()
    } else {
        format!("add {prefix} to a RUN line's --check-prefixes, or delete the checks")
    };
    Fault::new(Rule::DeadPrefix, format!("no RUN line enables the prefix {prefix}"), fix)
}

const KINDS: [Kind; 7] =
    [Kind::Next, Kind::Same, Kind::Not, Kind::Dag, Kind::Label, Kind::Empty, Kind::Count(2)];

fn digits(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(u8::is_ascii_digit)
}

/// Whether two neighbouring letters have changed places.
fn is_swap(written: &str, meant: &str) -> bool {
    let differences = written.bytes().zip(meant.bytes()).filter(|(a, b)| a != b).count();
    written.len() == meant.len()
        && differences == 2
        && osa::distance(written.bytes(), meant.bytes()) == 1
}

/// Whether letters are swapped, or one is left out of or doubled in a word of four or more.
/// Any other edit too easily makes another word: `-TEXT`, `-NAME`, `-NO`.
pub fn is_slip(written: &str, meant: &str) -> bool {
    let without =
        |word: &str, at: usize| [&word.as_bytes()[..at], &word.as_bytes()[at + 1..]].concat();
    let is_omission = || (0..meant.len()).any(|at| without(meant, at) == written.as_bytes());
    let is_doubled = |at: usize| written.as_bytes()[at - 1] == written.as_bytes()[at];
    let is_doubling =
        || (1..written.len()).any(|at| is_doubled(at) && without(written, at) == meant.as_bytes());
    let is_long = meant.trim_matches('-').len() > 3;
    written.len().abs_diff(meant.len()) <= 1
        && (is_swap(written, meant) || is_long && (is_omission() || is_doubling()))
}

fn meant_suffix(written: &str) -> Option<String> {
    let stem = written.trim_end_matches(|c: char| c.is_ascii_digit());
    if stem.len() < written.len() {
        return is_slip(stem, "-COUNT-").then(|| format!("-COUNT-{}", &written[stem.len()..]));
    }
    let mut suffixes = Kind::WORDS.iter().map(|kind| kind.suffix());
    suffixes.find(|suffix| is_slip(written, suffix)).map(String::from)
}

/// Looks at a comment that starts like an enabled directive for what keeps it from being one.
pub fn check_comment(text: &[u8], enabled: &Enabled) -> Option<Fault> {
    // Nearly every line is a plain check, or no directive at all.
    let names = enabled.prefixes().iter().map(String::as_str).chain(["RUN"]);
    let first = text.get(..1)?;
    names
        .clone()
        .find(|name| name.as_bytes().get(..1).is_some_and(|it| it.eq_ignore_ascii_case(first)))?;
    let is_word_byte = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let (word, rest) = text.split_at(text.iter().take_while(is_word_byte).count());
    let is_plain_check =
        rest.starts_with(b":") && enabled.prefixes().iter().any(|it| it.as_bytes() == word);
    if word.is_empty() || is_plain_check && rest.is_ascii() {
        return None;
    }
    let word = word.to_str().ok()?;
    let starts_word =
        |name: &&str| word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    let proper = names.filter(starts_word).filter_map(|name| {
        let suffix = word[name.len()..].to_ascii_uppercase();
        let count = suffix.strip_prefix("-COUNT-");
        let is_suffix = split_suffix(&suffix).0.is_empty()
            && count.is_none_or(|count| count.parse::<u32>().is_ok());
        is_suffix.then(|| format!("{name}{suffix}"))
    });
    let proper = proper.min_by_key(|proper| proper != word)?;

    let has_colon = rest.starts_with(b":") || rest.starts_with(b"{LITERAL}:");
    let is_meant = || {
        is_pattern(rest.strip_prefix(b":").unwrap_or(rest)) || !split_suffix(&proper).1.is_empty()
    };
    if has_colon && proper == word {
        let cause = "a no-break space (U+00A0) looks like a space, but does not match one";
        rest.contains_str("\u{a0}").then(|| {
            Fault::new(Rule::NoBreakSpace, cause, "replace it with a space")
                .with_edit("\u{a0}", " ")
        })
    } else if has_colon {
        let cause = format!("'{word}:' is in the wrong letter case, so it does nothing");
        is_meant().then(|| {
            Fault::new(Rule::WrongCase, cause, format!("write '{proper}:'"))
                .with_edit(word, &proper)
        })
    } else {
        let gap = rest.len() - rest.trim_start_with(|c| " \t\u{a0}".contains(c)).len();
        let is_near_colon = rest[gap..].starts_with(b":") || rest.starts_with(b";");
        let is_apart = rest.first().is_none_or(u8::is_ascii_whitespace);
        let cause = format!("'{word}' has no colon right after it, so the line does nothing");
        let fault = Fault::new(Rule::MissingColon, cause, format!("write '{word}:'"));
        // `CHECK :[[@LINE-1]]:1: error` has lost its colon, and has not misplaced it.
        let is_misplaced = is_near_colon && rest.get(gap + 1).is_none_or(u8::is_ascii_whitespace);
        let written = &text[..word.len() + if is_misplaced { gap + 1 } else { 0 }];
        (proper == word && (is_near_colon || is_apart && is_meant()))
            .then(|| fault.with_edit(written.to_str_lossy(), format!("{word}:")))
    }
}
