//! Tells a check from prose, which may look much like one: `// GFX10: has no such register`.

use amdlit_filecheck::Kind;
use bstr::ByteSlice;

/// Words that mark a note, or a check parked on purpose, when they are part of a prefix.
const PARKING_WORDS: [&str; 12] = [
    "COM", "DISABLED", "FIXME", "IGNORE", "NOTE", "SKIP", "TBD", "TODO", "XFAIL", "XUN", "XXX",
    "BUG",
];
const COMMON_WORDS: [&str; 16] = [
    "a", "and", "are", "be", "can", "does", "for", "has", "in", "is", "not", "of", "only", "the",
    "to", "with",
];

pub fn is_parked(prefix: &str) -> bool {
    prefix
        .split(['-', '_'])
        .any(|part| PARKING_WORDS.iter().any(|word| word.eq_ignore_ascii_case(part)))
}

/// Splits `GFX9-NEXT` into `GFX9` and `-NEXT`. The suffix may be empty.
pub fn split_suffix(word: &str) -> (&str, &str) {
    let suffix = Kind::WORDS.iter().find_map(|kind| word.strip_suffix(kind.suffix()));
    let prefix = suffix.or_else(|| word.split_once("-COUNT-").map(|(prefix, _)| prefix));
    word.split_at(prefix.unwrap_or(word).len())
}

/// Whether `text` is more likely a pattern than a sentence.
pub fn is_pattern(text: &[u8]) -> bool {
    const SURE_MARKS: [&str; 7] = ["encoding: [", "error: ", "warning: ", "[[", "{{", "[0x", "%s"];
    let mut words = text.fields_with(|c| c == ' ' || c == '\t');
    let starts_as_statement = words.next().is_some_and(|first| {
        let is_name =
            first.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'.'));
        is_name && (first.contains(&b'_') || matches!(first, [b'.', b'a'..=b'z', ..]))
    });
    SURE_MARKS.iter().any(|mark| text.contains_str(mark))
        || starts_as_statement
            && !words.any(|word| COMMON_WORDS.iter().any(|common| common.as_bytes() == word))
}

/// The text of the comment on `line`, without what opens it. A line that no assembler reads
/// needs no comment marks, so one without any is taken whole.
pub fn comment(line: &[u8]) -> &[u8] {
    let start = memchr::memchr3(b'/', b'#', b';', line).unwrap_or(0);
    line[start..].trim_start_with(|c| "/#;* \t\u{a0}\u{feff}".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_told_from_sentences() {
        for pattern in [
            "v_nop",
            " s_mov_b32 s0, 1",
            ".byte 0",
            ":[[@LINE-1]]:1: x",
            "error: not a valid operand",
        ] {
            assert!(is_pattern(pattern.as_bytes()), "{pattern}");
        }
        for sentence in
            ["", "dlc support for atomics.", "v_mac_f32 is gone", "...", "VOP2_e64 forms"]
        {
            assert!(!is_pattern(sentence.as_bytes()), "{sentence}");
        }
    }
}
