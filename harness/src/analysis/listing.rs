//! Reads an instruction as llvm-mc lists it: `s_nop 0 ; encoding: [0x00,0x00,0x80,0xbf]`.

use amdlit_reports::{Listing, Spans};
use memchr::{memchr, memchr_iter};

pub fn parse(line: &str) -> Listing<'_> {
    Listing::cut(line, Some(&spans(line)))
}

pub fn spans(line: &str) -> Spans {
    let line = line.trim_end();
    let start = line.len() - line.trim_start().len();
    // An operand such as `[0x1,0x2]` has a colon before it, and an encoding has a blank.
    let brackets = || memchr_iter(b'[', line.as_bytes()).rev().filter_map(|at| at.checked_sub(1));
    let bare = || {
        brackets()
            .find(|&at| line.as_bytes()[at..].starts_with(b" [0x"))
            .or(line[start..].starts_with("[0x").then_some(start))
    };
    // This runs for every check, and a search for one byte is much quicker than one for a word.
    let mut colons = memchr_iter(b':', line.as_bytes());
    let labelled = colons.find_map(|colon| line[..colon].strip_suffix("encoding"));
    let Some(comment) = labelled.map(str::len).or_else(bare) else {
        return Spans { text: start as u32..line.len() as u32, encoding: None };
    };
    let bytes = line.as_bytes();
    let last = bytes[..comment].iter().rposition(|byte| !matches!(byte, b' ' | b'\t' | b';'));
    let text_end = last.map_or(0, |last| last + 1).max(start);
    let encoding = bytes[comment..].iter().position(|&byte| byte == b'[').map(|bracket| {
        let first = comment + bracket + 1;
        first as u32
            ..memchr(b']', &bytes[first..]).map_or(line.len(), |length| first + length) as u32
    });
    Spans { text: start as u32..text_end as u32, encoding }
}

pub fn mnemonic(line: &str) -> &str {
    parse(line).text.split_whitespace().next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_each_way_of_writing_a_check() {
        for (line, text, bytes) in [
            ("\ts_nop 0   ; encoding: [0x00,0xbf]", "s_nop 0", Some(vec![0, 0xbf])),
            ("encoding: [0x01]", "", Some(vec![1])),
            (" [0x01,0x02]", "", Some(vec![1, 2])),
            ("s_nop 0 ; [0x01]", "s_nop 0", Some(vec![1])),
            ("s_branch a ; encoding: [A,A,0x82,0xbf]", "s_branch a", None),
            ("v_nop dpp8:[0x1,0x2]", "v_nop dpp8:[0x1,0x2]", None),
        ] {
            let listing = parse(line);
            assert_eq!((listing.text, listing.bytes()), (text, bytes), "{line}");
        }
    }
}
