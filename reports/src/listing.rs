//! Reads an instruction as llvm-mc lists it: `s_nop 0 ; encoding: [0x00,0x00,0x80,0xbf]`.

/// A listed instruction, or as much of one as a check spells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing<'a> {
    pub text: &'a str,
    /// What stands between the brackets.
    pub encoding: Option<&'a str>,
}

impl<'a> Listing<'a> {
    pub fn parse(line: &'a str) -> Self {
        let line = line.trim();
        // An operand such as `[0x1,0x2]` has a colon before it, and an encoding a blank.
        let bare = || line.rfind(" [0x").or(line.starts_with("[0x").then_some(0));
        let Some(start) = line.find("encoding:").or_else(bare) else {
            return Self { text: line, encoding: None };
        };
        let (text, rest) = line.split_at(start);
        let bytes = rest.split_once('[').map(|(_, bytes)| bytes);
        Self {
            text: text.trim_end_matches([' ', '\t', ';']),
            encoding: bytes.and_then(|bytes| bytes.split(']').next()),
        }
    }

    /// The encoding, unless a fixup or a pattern stands for some of it.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        let byte = |text: &str| u8::from_str_radix(text.trim().strip_prefix("0x")?, 16).ok();
        self.encoding?.split(',').map(byte).collect()
    }

    pub fn mnemonic(&self) -> &'a str {
        self.text.split_whitespace().next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_each_way_of_writing_a_check() {
        for (line, text, bytes) in [
            ("\ts_nop 0   ; encoding: [0x00,0xbf]", "s_nop 0", Some(vec![0, 0xbf])),
            ("encoding: [0x01]", "", Some(vec![1])),
            ("[0x01,0x02]", "", Some(vec![1, 2])),
            ("s_nop 0 ; [0x01]", "s_nop 0", Some(vec![1])),
            ("s_branch a ; encoding: [A,A,0x82,0xbf]", "s_branch a", None),
            ("v_nop dpp8:[0x1,0x2]", "v_nop dpp8:[0x1,0x2]", None),
        ] {
            let listing = Listing::parse(line);
            assert_eq!((listing.text, listing.bytes()), (text, bytes), "{line}");
        }
    }
}
