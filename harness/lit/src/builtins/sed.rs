//! The part of `sed` that assembler tests use: one `s/old/new/` or `/pattern/d`,
//! with a simple pattern. Anything more goes to the system's sed.

use anyhow::{Context, Result};
use regex::bytes::{NoExpand, Regex};

use super::{Call, Output};
use crate::input::{check_size, reason};

/// How many lines pass between two looks at the clock.
const LINES_BETWEEN_CHECKS: usize = 4096;

pub fn understands(args: &[&str]) -> bool {
    Program::parse(args).is_some()
}

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let program = Program::parse(call.args).context("the script is not a simple one")?;
    match call.read(program.file) {
        Ok(input) => program.edit(&input, call, &mut output.stdout).map(|()| 0),
        Err(error) => {
            output.fail(format!("sed: can't read {}: {}", program.file, reason(&error)));
            Ok(2)
        }
    }
}

struct Program<'a> {
    is_quiet: bool,
    /// In the syntax of the `regex` crate.
    pattern: String,
    action: Action<'a>,
    file: &'a str,
}

enum Action<'a> {
    Delete,
    Print,
    Replace { with: &'a str, flags: &'a str },
}

impl<'a> Program<'a> {
    fn parse(args: &[&'a str]) -> Option<Self> {
        let rest = args.strip_prefix(&["-n"]).unwrap_or(args);
        let (script, file) = match *rest.strip_prefix(&["-e"]).unwrap_or(rest) {
            [script] => (script, "-"),
            [script, file] if !file.starts_with('-') && !file.contains(['*', '?']) => {
                (script, file)
            }
            _ => return None,
        };
        if script.contains(['\\', '&', '\n']) || script.contains("%{") {
            return None;
        }
        let (pattern, action) = match script.split('/').collect::<Vec<_>>()[..] {
            ["", pattern, "d"] => (pattern, Action::Delete),
            ["", pattern, "p"] => (pattern, Action::Print),
            ["s", pattern, with, flags @ ("" | "g" | "p" | "gp" | "pg")] => {
                (pattern, Action::Replace { with, flags })
            }
            _ => return None,
        };
        Some(Self { is_quiet: rest.len() < args.len(), pattern: translate(pattern)?, action, file })
    }

    fn edit(&self, input: &[u8], call: &Call, output: &mut Vec<u8>) -> Result<()> {
        let regex = Regex::new(&self.pattern)?;
        // `^` must find the first line as it finds the others.
        let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
        for (index, line) in input.split_inclusive(|&byte| byte == b'\n').enumerate() {
            if index.is_multiple_of(LINES_BETWEEN_CHECKS) {
                call.go_on()?;
            }
            let mut text = line.strip_suffix(b"\n").unwrap_or(line);
            let replaced;
            let mut copies = usize::from(!self.is_quiet);
            match self.action {
                _ if !regex.is_match(text) => {}
                Action::Delete => copies = 0,
                Action::Print => copies += 1,
                Action::Replace { with, flags } => {
                    check_size(output.len() + text.len().saturating_mul(with.len()))?;
                    let limit = if flags.contains('g') { 0 } else { 1 };
                    replaced = regex.replacen(text, limit, NoExpand(with.as_bytes()));
                    text = &replaced;
                    copies += usize::from(flags.contains('p'));
                }
            }
            for remaining in (0..copies).rev() {
                output.extend_from_slice(text);
                output.extend((remaining > 0 || line.ends_with(b"\n")).then_some(b'\n'));
            }
        }
        Ok(())
    }
}

/// Translates a basic regular expression of literals, `.`, anchors and at most one `*`.
/// With so little, the greedy match is also the longest, which POSIX asks for.
fn translate(pattern: &str) -> Option<String> {
    let unanchored = pattern.strip_prefix('^').unwrap_or(pattern);
    let body = unanchored.strip_suffix('$').unwrap_or(unanchored);
    let is_simple = body.is_ascii() && !body.contains('[') && body.matches('*').count() <= 1;
    if !is_simple || pattern.is_empty() || body.starts_with('*') {
        return None;
    }
    let body = regex::escape(body).replace(r"\.", ".").replace(r"\*", "*");
    let start = if pattern.starts_with('^') { "^" } else { "" };
    let end = if unanchored.ends_with('$') { "$" } else { "" };
    Some(format!("(?-u){start}{body}{end}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sed(args: &[&str], input: &str) -> String {
        let mut output = Vec::new();
        let call = Call { args, test: None };
        Program::parse(args).unwrap().edit(input.as_bytes(), &call, &mut output).unwrap();
        String::from_utf8(output).unwrap()
    }

    #[test]
    fn simple_scripts_edit_as_gnu_sed_does() {
        let listing = "a ; encoding: [1]\nb\né ; encoding: [2]";
        assert_eq!(sed(&["-n", "s/.*encoding://p"], listing), " [1]\n [2]");
        assert_eq!(sed(&["s/COV/$4/g"], "COV COV\n"), "$4 $4\n");
        assert_eq!(sed(&["-e", "s/a+/b/"], "aa+a+\n"), "aba+\n");
        assert_eq!(sed(&["/^#/d"], "\u{feff}#a\nb#\n"), "b#\n");
        assert_eq!(sed(&["/b$/p"], "ba\nab"), "ba\nab\nab");
    }

    #[test]
    fn anything_more_is_left_to_the_system() {
        for script in [r"s/\(a\)/\1/", "s/a/&&/", "s/a*b*//", "s/[ab]//", "1d", "s/a/b/w", "s//a/"]
        {
            assert!(!understands(&[script]), "{script}");
        }
        assert!(!understands(&["-i", "s/a/b/", "file"]));
    }
}
