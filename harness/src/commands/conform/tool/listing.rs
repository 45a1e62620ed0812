//! Reads what a tool like llvm-mc prints, asking as little of it as possible.

use std::sync::LazyLock;

use bstr::ByteSlice;
use memchr::memmem::Finder;
use regex::bytes::Regex;

use super::{Message, Output};
use crate::analysis::cases::Direction;

static ENCODING: LazyLock<Finder> = LazyLock::new(|| Finder::new("encoding:"));

/// `FILE:LINE:COLUMN: SEVERITY: TEXT`, of which only the line is needed.
static MESSAGE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i-u)^[^:\s]*:(\d+):(?:(\d+):)? *(?:(error|warning|note): *)?";
    Regex::new(pattern).expect("the pattern is valid")
});

/// The lines that stand for an instruction. A disassembler need not list an encoding.
pub fn instruction_lines(stdout: &[u8], direction: Direction) -> impl Iterator<Item = &[u8]> {
    stdout.lines().map(<[u8]>::trim_ascii).filter(move |line| match direction {
        Direction::Assemble => ENCODING.find(line).is_some(),
        Direction::Disassemble => {
            line.first().is_some_and(u8::is_ascii_alphabetic) || ENCODING.find(line).is_some()
        }
    })
}

/// `s_nop 0 ; encoding: [0x00,0x00,0x80,0xbf]`, of which either half may be missing.
pub fn instruction(line: &[u8]) -> Output {
    let (text, encoding) = line.split_at(ENCODING.find(line).unwrap_or(line.len()));
    let text = text.trim_ascii_end().trim_end_with(|c| matches!(c, ';' | '#'));
    let text = text.strip_suffix(b"//").unwrap_or(text).trim_ascii_end();
    Output {
        is_listed: true,
        bytes: bytes(encoding),
        text: (!text.is_empty()).then(|| String::from_utf8_lossy(text).into_owned()),
        ..Output::default()
    }
}

fn bytes(encoding: &[u8]) -> Option<Vec<u8>> {
    let list = &encoding[encoding.find_byte(b'[')? + 1..];
    let list = &list[..list.find_byte(b']')?];
    let mut bytes = Vec::with_capacity(list.len() / 5 + 1);
    let digit = |byte: u8| char::from(byte).to_digit(16);
    for word in list.split(|&byte| byte == b',') {
        bytes.push(match *word.trim_ascii() {
            [b'0', b'x' | b'X', high, low] => digit(high)? << 4 | digit(low)?,
            [b'0', b'x' | b'X', low] => digit(low)?,
            _ => return None,
        } as u8);
    }
    Some(bytes)
}

/// The errors and warnings that name a line, each after that line's number.
pub fn messages(stderr: &[u8]) -> impl Iterator<Item = (usize, Message)> {
    stderr.lines().filter_map(|line| {
        let found = MESSAGE.captures(line)?;
        let number = |group| found.get(group)?.as_bytes().to_str().ok()?.parse().ok();
        let is = |severity: &[u8]| {
            found.get(3).is_some_and(|it| it.as_bytes().eq_ignore_ascii_case(severity))
        };
        let text = line[found.get_match().end()..].to_str_lossy().into_owned();
        let message = Message { column: number(2), is_error: !is(b"warning"), text };
        Some((number(1)?, message)).filter(|_| !is(b"note"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_may_lack_its_text_or_its_bytes() {
        for (line, text, bytes) in [
            ("s_nop 0  ; encoding: [0x00,0xBF]", Some("s_nop 0"), Some(vec![0, 0xbf])),
            ("// encoding: [0x1, 0x02]", None, Some(vec![1, 2])),
            ("s_branch a ; encoding: [A,A]", Some("s_branch a"), None),
            ("s_nop 0", Some("s_nop 0"), None),
        ] {
            let output = instruction(line.as_bytes());
            assert_eq!((output.text.as_deref(), output.bytes), (text, bytes), "{line}");
        }
    }

    #[test]
    fn a_message_needs_only_a_line() {
        let stderr =
            b"<stdin>:3:7: warning: odd\nv_x v[1:2:3]\n-:5: no such thing\na:6:1: note: here";
        let found: Vec<_> =
            messages(stderr).map(|(line, it)| (line, it.is_error, it.text)).collect();
        assert_eq!(found, [(3, false, "odd".into()), (5, true, "no such thing".into())]);
    }
}
