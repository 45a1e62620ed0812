//! The end of an instruction's line: its address and encoding. This is the hot path of `-d`.

/// The column of the comment, counting the tab that starts the line as one.
const COMMENT_COLUMN: usize = 60;

/// Pads the line that began at `line_start`, and appends `// ADDRESS: DWORD DWORD`.
#[inline]
pub(super) fn append_encoding(line_start: usize, address: u64, bytes: &[u8], text: &mut Vec<u8>) {
    let end = text.len().max(line_start + COMMENT_COLUMN);
    // Copying a fixed length and cutting it back is faster than filling a variable one.
    text.extend_from_slice(&[b' '; COMMENT_COLUMN]);
    text.truncate(end);

    if address >> 48 == 0 {
        let mut comment = *b"// 000000000000:";
        comment[3..7].copy_from_slice(&hex_digits((address >> 32) as u32)[4..]);
        comment[7..15].copy_from_slice(&hex_digits(address as u32));
        text.extend_from_slice(&comment);
    } else {
        text.extend(format!("// {address:X}:").bytes());
    }

    let (dwords, rest) = bytes.as_chunks();
    for &dword in dwords {
        let mut word = [b' '; 9];
        word[1..].copy_from_slice(&hex_digits(u32::from_le_bytes(dword)));
        text.extend_from_slice(&word);
    }
    for &byte in rest {
        text.push(b' ');
        text.extend_from_slice(&hex_digits(byte.into())[6..]);
    }
}

/// The eight hexadecimal digits of `value`, in upper case, all worked out at once.
#[inline]
fn hex_digits(value: u32) -> [u8; 8] {
    const ONES: u64 = u64::from_ne_bytes([1; 8]);
    // Spread the digits out to a byte each.
    let mut digits = u64::from(value);
    digits = (digits | digits << 16) & 0x0000_ffff_0000_ffff;
    digits = (digits | digits << 8) & 0x00ff_00ff_00ff_00ff;
    digits = (digits | digits << 4) & (ONES * 0xf);
    let is_letter = (digits + ONES * 6) >> 4 & ONES;
    (digits + ONES * u64::from(b'0') + is_letter * u64::from(b'A' - b'9' - 1)).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_comment_is_what_plain_formatting_gives(address: u64, shift in 0..64, dword: u32, byte: u8) {
            let (address, mut text) = (address >> shift, b"\ts_nop".to_vec());
            append_encoding(0, address, &[&dword.to_le_bytes()[..], &[byte]].concat(), &mut text);
            let expected = format!("{:60}// {address:012X}: {dword:08X} {byte:02X}", "\ts_nop");
            prop_assert_eq!(text, expected.into_bytes());
        }
    }
}
