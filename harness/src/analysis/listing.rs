//! Reads an instruction as llvm-mc lists it: `s_nop 0 ; encoding: [0x00,0x00,0x80,0xbf]`.

use amdlit_reports::{Listing, Spans};

pub fn parse(line: &str) -> Listing<'_> {
    Listing::cut(line, Some(&spans(line)))
}

pub fn spans(line: &str) -> Spans {
    let line = line.trim_end();
    let start = line.len() - line.trim_start().len();
    // An operand such as `[0x1,0x2]` has a colon before it, and an encoding has a blank.
    let bare = || line.rfind(" [0x").or(line[start..].starts_with("[0x").then_some(start));
    // This runs for every check, and a search for one byte is much quicker than one for a word.
    let mut colons = memchr::memchr_iter(b':', line.as_bytes());
    let labelled = colons.find_map(|colon| line[..colon].strip_suffix("encoding"));
    let Some(comment) = labelled.map(str::len).or_else(bare) else {
        return Spans { text: start as u32..line.len() as u32, encoding: None };
    };
    let text_end = line[..comment].trim_end_matches([' ', '\t', ';']).len().max(start);
    let encoding = line[comment..].find('[').map(|bracket| {
        let first = comment + bracket + 1;
        first as u32..line[first..].find(']').map_or(line.len(), |length| first + length) as u32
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
