//! String literals.

use super::scan::skip_while;
use super::{Cursor, Result, TokenKind};

impl Cursor<'_> {
    /// Takes a string and gives its bytes, with escapes replaced.
    pub fn parse_string(&mut self) -> Result<Vec<u8>> {
        if !self.at(TokenKind::String) {
            return Err(self.error("expected string"));
        }
        let (text, start) = (self.token().unquoted(), self.loc().after(1));
        let mut bytes = Vec::with_capacity(text.len());
        let mut index = 0;
        while let Some(&byte) = text.get(index) {
            if byte == b'\\' {
                let (byte, end) = escape(text, index + 1).map_err(|why| self.error(why))?;
                bytes.push(byte);
                index = end;
                continue;
            }
            if byte == b'\r' || (byte == b'\n' && !text[..index].ends_with(b"\r")) {
                self.warn(start.after(index), "unterminated string; newline inserted");
            }
            bytes.push(byte);
            index += 1;
        }
        self.bump();
        Ok(bytes)
    }
}

/// The byte that the escape after a backslash stands for, and where the escape ends.
fn escape(text: &[u8], start: usize) -> Result<(u8, usize), &'static str> {
    let number = |digits: &[u8], radix| {
        let digits = digits.iter().filter_map(|&digit| char::from(digit).to_digit(radix));
        digits.fold(0u32, |value, digit| value.wrapping_mul(radix) | digit)
    };
    let byte = match text[start] {
        b'x' | b'X' => {
            return match skip_while(text, start + 1, |byte| byte.is_ascii_hexdigit()) {
                end if end == start + 1 => Err("invalid hexadecimal escape sequence"),
                end => Ok((number(&text[start + 1..end], 16) as u8, end)),
            };
        }
        b'0'..=b'7' => {
            let longest = &text[..text.len().min(start + 3)];
            let end = skip_while(longest, start, |byte| matches!(byte, b'0'..=b'7'));
            return match u8::try_from(number(&text[start..end], 8)) {
                Ok(byte) => Ok((byte, end)),
                Err(_) => Err("invalid octal escape sequence (out of range)"),
            };
        }
        b'b' => 8,
        b'f' => 12,
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        byte @ (b'"' | b'\\') => byte,
        _ => return Err("invalid escape sequence (unrecognized character)"),
    };
    Ok((byte, start + 1))
}
