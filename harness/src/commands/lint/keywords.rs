//! lit's keywords other than `RUN:`, written so that lit passes over them.

use std::sync::LazyLock;

use amdlit_lit::script::directives::Keyword;
use amdlit_reports::lint::{Fault, Rule};
use bstr::ByteSlice;
use rapidfuzz::distance::osa;
use regex::Regex;

/// None of these faults has an edit: the repaired line could keep a test from running or failing.
pub fn check_comment(text: &[u8]) -> Option<Fault> {
    use Keyword::{AllowRetries, Define, Redefine, Requires, Unsupported, Xfail};
    let length = text
        .iter()
        .take_while(|&&byte| byte.is_ascii_alphabetic() || matches!(byte, b'_' | b'-'))
        .count();
    if !(4..=14).contains(&length) {
        return None;
    }
    let (word, rest) = text.split_at(length);
    let name = |keyword: Keyword| keyword.spelling().trim_end_matches(':');
    // `FAIL:` is more likely a check prefix than a slip for `XFAIL:`.
    let is_near =
        |&keyword: &Keyword| is_near(word, name(keyword)) && !word.eq_ignore_ascii_case(b"FAIL");
    let keyword =
        [Xfail, Requires, Unsupported, AllowRetries, Define, Redefine].into_iter().find(is_near)?;
    let (word, rest) = (word.to_str().ok()?, rest.to_str().ok()?);
    let (name, capitals) = (name(keyword), word.to_ascii_uppercase());

    let has_colon = rest.starts_with(':');
    let value = rest.trim_start().trim_start_matches([':', ';']).trim();
    let is_meant = match keyword {
        AllowRetries => value.parse::<u32>().is_ok(),
        Define | Redefine => value.starts_with("%{"),
        _ => is_condition(value) && (has_colon && word == capitals || names_feature(value)),
    };
    let (rule, cause) = if !is_meant || has_colon && word == name {
        return None;
    } else if capitals != name {
        (Rule::Misspelled, format!("'{word}' is not a keyword of lit"))
    } else if word != name {
        (Rule::WrongCase, format!("'{word}' is in the wrong letter case, so it does nothing"))
    } else {
        (
            Rule::MissingColon,
            format!("'{word}' has no colon right after it, so the line does nothing"),
        )
    };
    Some(Fault::new(rule, cause, format!("write '{name}:'")))
}

/// Whether one edit at most makes the word a keyword's name, in any letter case.
fn is_near(word: &[u8], name: &str) -> bool {
    let capitals = || word.iter().map(u8::to_ascii_uppercase);
    // This runs for every check, and an edit cannot change both ends.
    word.len().abs_diff(name.len()) <= 1
        && (capitals().next() == name.bytes().next()
            || capitals().next_back() == name.bytes().next_back())
        && osa::distance(capitals(), name.bytes()) <= 1
}

/// Whether `text` is a list of boolean expressions, in which no two words stand side by side.
fn is_condition(text: &str) -> bool {
    static CONDITION: LazyLock<Regex> = LazyLock::new(|| {
        let term = r"[!( ]*(\*|([-+=.\w]|\{\{.*?\}\})+)[) ]*";
        Regex::new(&format!(r"^{term}((,|&&|\|\|){term})*$")).expect("it is valid")
    });
    CONDITION.is_match(text)
}

/// Tells `Requires: system-linux` from the heading `Unsupported: operands`.
fn names_feature(condition: &str) -> bool {
    const MARKS: [&str; 7] =
        ["*", "-registered-target", "system-", "target=", "asserts", "&&", "||"];
    MARKS.iter().any(|mark| condition.contains(mark))
}
