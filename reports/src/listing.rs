//! The parts of a line that lists an instruction. Whoever makes a mismatch finds them.

use std::ops::Range;

/// A listed instruction, or as much of one as a check spells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing<'a> {
    pub text: &'a str,
    /// The bytes as they are written, with commas between them.
    pub encoding: Option<&'a str>,
}

/// Where the parts of a [`Listing`] lie in their line, in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spans {
    pub text: Range<u32>,
    pub encoding: Option<Range<u32>>,
}

impl<'a> Listing<'a> {
    pub fn cut(line: &'a str, spans: Option<&Spans>) -> Self {
        let part = |span: &Range<u32>| line.get(span.start as usize..span.end as usize);
        Self {
            text: spans.and_then(|spans| part(&spans.text)).unwrap_or(line),
            encoding: spans.and_then(|spans| part(spans.encoding.as_ref()?)),
        }
    }

    /// The encoding, unless a fixup or a pattern stands for some of it.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        let encoding = self.encoding?.as_bytes();
        let mut bytes = Vec::with_capacity(encoding.len().div_ceil("0x00,".len()));
        for text in encoding.split(|&byte| byte == b',') {
            let digits = text.trim_ascii().strip_prefix(b"0x").filter(|it| !it.is_empty())?;
            bytes.push(digits.iter().try_fold(0u8, |value, &digit| {
                Some(value.checked_mul(16)? + char::from(digit).to_digit(16)? as u8)
            })?);
        }
        Some(bytes)
    }
}
