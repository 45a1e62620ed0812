//! `split-file`: writes each part that follows a `//--- name` line to its own file.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use amdlit_lit::builtins::{Call, Output};
use amdlit_lit::input::{check_size, reason};
use anyhow::Result;

struct Part<'a> {
    /// That of the separator.
    line: usize,
    text: &'a [u8],
}

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let mut keeps_line_numbers = false;
    let mut paths = Vec::new();
    for &arg in call.args {
        match arg.strip_prefix("--").or(arg.strip_prefix('-')) {
            None | Some("") => paths.push(arg),
            Some("leading-lines") => keeps_line_numbers = true,
            Some("no-leading-lines") => keeps_line_numbers = false,
            Some(_) => {
                return Ok(output.fail(format!(
                    "split-file: Unknown command line argument '{arg}'.  Try: 'split-file --help'"
                )));
            }
        }
    }
    let mut fail = |message: &str| Ok(output.fail(format!("split-file: error: {message}")));
    let (input, directory) = match paths[..] {
        [] => return fail("input filename is not specified"),
        [_] | [_, ""] => return fail("output directory is not specified"),
        [input, directory] => (input, directory),
        _ => return fail("too many positional arguments"),
    };
    let bytes = match call.read(input) {
        Ok(bytes) => bytes,
        Err(error) => return fail(&format!("{input}: {}", reason(&error))),
    };
    let (parts, errors) = split(&bytes);
    if parts.is_empty() && errors.is_empty() {
        return fail(&format!("{input}: no part separator was found"));
    } else if !errors.is_empty() {
        let errors = errors.iter().map(|(line, error)| format!("{input}:{line}: error: {error}"));
        return Ok(output.fail(errors.collect::<Vec<_>>().join("\n")));
    }
    let newline: &[u8] =
        if memchr::memmem::find(&bytes, b"\r\n").is_some() { b"\r\n" } else { b"\n" };
    let padding = if keeps_line_numbers { newline } else { b"" };
    check_size(parts.values().map(|part| padding.len() * part.line + part.text.len()).sum())?;
    match write(&parts, &call.path(directory), padding, call) {
        Ok(()) => Ok(0),
        Err(error) => fail(&format!("{directory}: {}", reason(&error))),
    }
}

/// Where in `bytes` the text of the part called `name` is.
pub fn part_range(bytes: &[u8], name: &str) -> Option<Range<usize>> {
    let text = split(bytes).0.get(name)?.text;
    let start = text.as_ptr().addr() - bytes.as_ptr().addr();
    Some(start..start + text.len())
}

/// The parts by name, and the errors with their lines.
fn split(bytes: &[u8]) -> (BTreeMap<String, Part<'_>>, Vec<(usize, String)>) {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (mut parts, mut errors) = (BTreeMap::<String, Part<'_>>::new(), Vec::new());
    let mut open: Option<String> = None;
    let mut rest = bytes;
    for (line, text) in (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
        let from_here = rest;
        rest = &rest[text.len()..];
        let marker = if text.starts_with(b"//") { 2 } else { 1 };
        let Some(name) = text[marker..].strip_prefix(b"--- ") else {
            continue;
        };
        let name = String::from_utf8_lossy(name).trim_end_matches(['\r', '\n']).to_owned();
        if name.is_empty() {
            errors.push((line, "empty part name".to_owned()));
        } else if name.trim() != name {
            errors.push((line, "part name cannot have leading or trailing space".to_owned()));
        } else if parts.contains_key(&name) {
            let separator = String::from_utf8_lossy(text.trim_ascii_end());
            errors.push((line, format!("'{separator}' occurs more than once")));
        } else {
            if let Some(part) = open.replace(name.clone()).and_then(|name| parts.get_mut(&name)) {
                part.text = &part.text[..part.text.len() - from_here.len()];
            }
            parts.insert(name, Part { line, text: rest });
        }
    }
    (parts, errors)
}

fn write(
    parts: &BTreeMap<String, Part<'_>>,
    directory: &Path,
    padding: &[u8],
    call: &Call,
) -> io::Result<()> {
    if directory.is_file() {
        fs::remove_file(directory)?;
    }
    for (name, part) in parts {
        call.go_on()?;
        let path = directory.join(name.trim_start_matches('/'));
        fs::create_dir_all(path.parent().unwrap_or(directory))?;
        fs::write(path, [&padding.repeat(part.line), part.text].concat())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_runs_to_the_next_separator() {
        let (parts, errors) = split(b"top\n//--- a\nx\n\n##--- no\n;--- b/c\r\ny");
        assert!(errors.is_empty());
        assert_eq!((parts["a"].line, parts["a"].text), (2, &b"x\n\n##--- no\n"[..]));
        assert_eq!((parts["b/c"].line, parts["b/c"].text), (6, &b"y"[..]));
    }

    #[test]
    fn bad_names_are_reported_with_their_lines() {
        let (_, errors) = split(b"#--- a\n#--- \n#--- b \n#--- a\n");
        assert_eq!(errors.iter().map(|error| error.0).collect::<Vec<_>>(), [2, 3, 4]);
        assert_eq!(errors[2].1, "'#--- a' occurs more than once");
    }
}
