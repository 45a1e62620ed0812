//! `echo`, `cat`, and `env` without a command.

use std::io::ErrorKind;

use anyhow::Result;
use getopts::Options;

use super::{Call, Output};
use crate::input::{check_size, reason};

/// Alone this is lit's `echo`. In a pipeline lit runs the system's, which also
/// takes `-E` and joined flags, and whose escapes stand for bytes.
pub fn echo(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let is_system = call.test.as_ref().is_some_and(|test| test.is_in_pipeline);
    let is_flag = |arg: &str| match arg.strip_prefix('-') {
        Some("e" | "n") => true,
        Some(flags) => is_system && !flags.is_empty() && flags.chars().all(|c| "neE".contains(c)),
        None => false,
    };
    let (flags, words) =
        call.args.split_at(call.args.iter().take_while(|arg| is_flag(arg)).count());
    let flags = flags.concat();
    let text = words.join(" ");
    if flags.rfind('e') > flags.rfind('E') {
        unescape(&text, is_system, &mut output.stdout);
    } else {
        output.stdout.extend(text.bytes());
    }
    output.stdout.extend((!flags.contains('n')).then_some(b'\n'));
    Ok(0)
}

fn unescape(mut text: &str, is_system: bool, output: &mut Vec<u8>) {
    while let Some((before, after)) = text.split_once('\\') {
        output.extend(before.bytes());
        let (length, value) = escape(after, is_system).unwrap_or((0, b'\\'));
        if is_system {
            output.push(value);
        } else {
            output.extend(char::from(value).to_string().bytes());
        }
        text = &after[length..];
    }
    output.extend(text.bytes());
}

/// The length and value of the escape that begins `text`, after its backslash.
fn escape(text: &str, is_system: bool) -> Option<(usize, u8)> {
    let number = |start: usize, radix: u32, most: usize| {
        let length = text[start..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
        let value = u32::from_str_radix(&text[start..start + length], radix).ok()?;
        Some((start + length, value as u8))
    };
    let value = match *text.as_bytes().first()? {
        b'x' => return number(1, 16, 2),
        b'0' if is_system => return number(0, 8, 4),
        b'0'..=b'7' => return number(0, 8, 3),
        b'a' => 0x07,
        b'b' => 0x08,
        b'e' if is_system => 0x1b,
        b'f' => 0x0c,
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        b'v' => 0x0b,
        b'\\' => b'\\',
        quote @ (b'\'' | b'"') if !is_system => quote,
        _ => return None,
    };
    Some((1, value))
}

pub fn cat(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let mut args = match Options::new().optflagmulti("v", "show-nonprinting", "").parse(call.args) {
        Ok(args) => args,
        Err(error) => return Ok(output.fail(format!("cat: {error}"))),
    };
    if args.free.is_empty() {
        args.free.push("-".to_owned());
    }
    for file in &args.free {
        match call.read(file) {
            Ok(bytes) if args.opt_present("v") => {
                for chunk in bytes.chunks(1 << 20) {
                    chunk.iter().for_each(|&byte| push_visible(byte, &mut output.stdout));
                    check_size(output.stdout.len())?;
                }
            }
            Ok(bytes) => output.stdout.extend_from_slice(&bytes),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => return Err(error.into()),
            Err(error) => return Ok(output.fail(format!("cat: {file}: {}", reason(&error)))),
        }
        check_size(output.stdout.len())?;
    }
    Ok(0)
}

fn push_visible(byte: u8, output: &mut Vec<u8>) {
    if byte >= 0x80 {
        output.extend(b"M-");
    }
    match byte & 0x7f {
        low if low.is_ascii_control() && !matches!(byte, b'\t' | b'\n') => {
            output.extend([b'^', low ^ 0x40])
        }
        low => output.push(low),
    }
}

pub fn env(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    for (name, value) in call.test.iter().flat_map(|test| test.environment) {
        output.stdout.extend(format!("{name}={value}\n").bytes());
    }
    Ok(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_characters_for_lit_and_bytes_for_the_system() {
        let unescaped = |is_system| {
            let mut output = Vec::new();
            unescape(r"a\tb\xe9\0101\q\\", is_system, &mut output);
            output
        };
        assert_eq!(unescaped(false), "a\tbé\x081\\q\\".as_bytes());
        assert_eq!(unescaped(true), b"a\tb\xe9A\\q\\");
    }

    #[test]
    fn cat_shows_control_and_high_bytes() {
        let mut output = Vec::new();
        b"a\t\n\0\x7f\x8a\xe9".iter().for_each(|&byte| push_visible(byte, &mut output));
        assert_eq!(output, b"a\t\n^@^?M-^JM-i");
    }
}
