//! Numeric literals.

use super::TokenKind;
use super::scan::{Lexeme, Malformed, skip_while};

/// Scans the literal that starts with the digit at `start`.
#[inline]
pub(super) fn scan(text: &[u8], start: usize) -> Lexeme {
    let at = |index: usize| text.get(index).copied().unwrap_or(0);
    if text[start] != b'0' || at(start + 1) == b'.' {
        let end = skip_while(text, start, |byte| byte.is_ascii_digit());
        return match at(end) {
            b'.' => scan_fraction(text, end + 1),
            b'e' | b'E' => scan_fraction(text, end),
            _ => integer(text, start, end, 10),
        };
    }
    let digits = start + 2;
    match at(start + 1) {
        b'x' | b'X' => {
            let end = skip_while(text, digits, |byte| byte.is_ascii_hexdigit());
            match at(end) {
                b'.' | b'p' | b'P' => scan_hex_real(text, digits, end),
                _ if end == digits => Malformed::Hexadecimal.until(end),
                _ => integer(text, digits, end, 16),
            }
        }
        // Without a digit after it, `0b` refers back to the label `0`.
        b'b' | b'B' if at(digits).is_ascii_digit() => {
            match skip_while(text, digits, |byte| matches!(byte, b'0' | b'1')) {
                end if end == digits => Malformed::Binary.until(end),
                end => integer(text, digits, end, 2),
            }
        }
        _ => {
            let end = skip_while(text, start, |byte| byte.is_ascii_digit());
            if text[start..end].iter().any(|&digit| digit > b'7') {
                return Malformed::Octal.until(end);
            }
            integer(text, start, end, 8)
        }
    }
}

#[inline]
fn integer(text: &[u8], digits: usize, end: usize, radix: u64) -> Lexeme {
    let value = text[digits..end].iter().try_fold(0u64, |value, &digit| {
        let digit = (digit & 0xf) + 9 * (digit >> 6);
        value.checked_mul(radix)?.checked_add(digit.into())
    });
    // C's type suffixes are accepted and mean nothing.
    let end = b"ull".iter().fold(end, |end, &suffix| {
        end + usize::from(text.get(end).is_some_and(|byte| byte | 0x20 == suffix))
    });
    match value {
        Some(value) => Lexeme::integer(value as i64, end),
        None => Lexeme::new(TokenKind::BigNum, end),
    }
}

/// Scans what follows the decimal point of a real literal.
pub(super) fn scan_fraction(text: &[u8], start: usize) -> Lexeme {
    let end = skip_while(text, start, |byte| byte.is_ascii_digit());
    match text.get(end) {
        Some(b'+' | b'-') => Malformed::RealSign.until(end),
        Some(b'e' | b'E') => Lexeme::new(TokenKind::Real, exponent_digits(text, end).end),
        _ => Lexeme::new(TokenKind::Real, end),
    }
}

fn scan_hex_real(text: &[u8], digits: usize, point: usize) -> Lexeme {
    let has_point = text[point] == b'.';
    let fraction = point + usize::from(has_point);
    let end = skip_while(text, fraction, |byte| byte.is_ascii_hexdigit());
    if point == digits && end == fraction {
        return Malformed::HexSignificand.until(end);
    }
    if !matches!(text.get(end), Some(b'p' | b'P')) {
        return Malformed::HexExponent.until(end);
    }
    match exponent_digits(text, end) {
        digits if digits.is_empty() => Malformed::HexExponentDigit.until(digits.end),
        digits => Lexeme::new(TokenKind::Real, digits.end),
    }
}

fn exponent_digits(text: &[u8], letter: usize) -> std::ops::Range<usize> {
    let start = letter + 1 + usize::from(matches!(text.get(letter + 1), Some(b'+' | b'-')));
    start..skip_while(text, start, |byte| byte.is_ascii_digit())
}

/// The value of a real literal's text.
pub(super) fn real(text: &[u8]) -> Option<f64> {
    use rustc_apfloat::Float;
    use rustc_apfloat::ieee::Double;
    let text = str::from_utf8(text).ok()?;
    // The standard parser is the faster one, but knows no hexadecimal and no empty exponent.
    text.parse().ok().or_else(|| {
        let value: Double = text.parse().ok()?;
        Some(f64::from_bits(value.to_bits() as u64))
    })
}

/// Reads an integer whose prefix gives its radix: `0x`, `0b`, `0o` or `0`.
pub fn parse_unsigned(text: &[u8]) -> Option<u128> {
    let (digits, radix) = match text {
        [b'0', b'x' | b'X', digits @ ..] => (digits, 16),
        [b'0', b'b' | b'B', digits @ ..] => (digits, 2),
        [b'0', b'o', digits @ ..] => (digits, 8),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    let digits = str::from_utf8(digits).ok().filter(|it| !it.starts_with('+'))?;
    u128::from_str_radix(digits, radix).ok()
}

/// As [`parse_unsigned`], after an optional minus sign.
pub fn parse_signed(text: &[u8]) -> Option<i64> {
    let (magnitude, sign) = text.strip_prefix(b"-").map_or((text, 1), |rest| (rest, -1));
    let magnitude = i128::try_from(parse_unsigned(magnitude)?).ok()?;
    i64::try_from(sign * magnitude).ok()
}

/// Whether the number fits this many bits, signed or unsigned.
#[inline]
pub fn fits(number: i64, bits: u32) -> bool {
    bits >= 64 || (-(1 << (bits - 1))..1 << bits).contains(&number)
}
