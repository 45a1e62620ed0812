//! The part of `sed` that assembler tests use: one `s/old/new/` or `/pattern/d`,
//! with a simple pattern. Anything more goes to the system's sed.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::bytes::Regex;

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
    regex: Regex,
    action: Action<'a>,
    file: &'a str,
}

enum Action<'a> {
    Delete,
    Print,
    /// `with` is in the syntax of the `regex` crate.
    Replace {
        with: String,
        flags: &'a str,
    },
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
        if script.contains(['&', '\n']) || script.contains("%{") {
            return None;
        }
        let other_delimiter = script.strip_prefix('s').and_then(|rest| rest.chars().next());
        let delimiter = other_delimiter.filter(|&it| "#|,@!".contains(it)).unwrap_or('/');
        let (pattern, action) = match script.split(delimiter).collect::<Vec<_>>()[..] {
            ["", pattern, "d"] => (pattern, Action::Delete),
            ["", pattern, "p"] => (pattern, Action::Print),
            ["s", pattern, with, flags @ ("" | "g" | "p" | "gp" | "pg")] => {
                let with = replacement(with, pattern.matches(r"\(").count())?;
                (pattern, Action::Replace { with, flags })
            }
            _ => return None,
        };
        Some(Self { is_quiet: rest.len() < args.len(), regex: translate(pattern)?, action, file })
    }

    fn edit(&self, input: &[u8], call: &Call, output: &mut Vec<u8>) -> Result<()> {
        // `^` must find the first line as it finds the others.
        let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
        for (index, line) in input.split_inclusive(|&byte| byte == b'\n').enumerate() {
            if index.is_multiple_of(LINES_BETWEEN_CHECKS) {
                call.go_on()?;
            }
            let mut text = line.strip_suffix(b"\n").unwrap_or(line);
            let replaced;
            let mut copies = usize::from(!self.is_quiet);
            match &self.action {
                _ if !self.regex.is_match(text) => {}
                Action::Delete => copies = 0,
                Action::Print => copies += 1,
                Action::Replace { with, flags } => {
                    check_size(output.len() + text.len().saturating_mul(with.len()))?;
                    let limit = if flags.contains('g') { 0 } else { 1 };
                    replaced = self.regex.replacen(text, limit, with.as_bytes());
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

/// Translates a replacement of text and of references to the pattern's `groups`.
fn replacement(with: &str, groups: usize) -> Option<String> {
    let escaped = with.replace('$', "$$");
    let mut parts = escaped.split('\\');
    let first = parts.next()?.to_owned();
    parts.try_fold(first, |done, part| {
        let (digit, rest) = part.split_at_checked(1)?;
        let group = digit.parse::<usize>().ok().filter(|group| (1..=groups).contains(group))?;
        Some(format!("{done}${{{group}}}{rest}"))
    })
}

/// Translates a basic regular expression whose greedy match is also the longest, as POSIX asks.
fn translate(pattern: &str) -> Option<Regex> {
    static ATOM: LazyLock<Regex> = LazyLock::new(|| {
        let atom =
            r"\\[\[\].*^$]|\[\^?(?:[a-z]-[a-z]|[0-9]-[0-9]|[0-9A-Za-z,_ ])+\]|[ -~&&[^\\\[*]]";
        Regex::new(&format!(r"^(?:\\([()])|({atom})(\*|\\\{{1,\\\}})?)")).expect("it is valid")
    });
    let unanchored = pattern.strip_prefix('^').unwrap_or(pattern);
    let body = unanchored.strip_suffix('$').unwrap_or(unanchored);
    let mut regex = String::from(if pattern.starts_with('^') { "(?-u)^" } else { "(?-u)" });
    let (mut rest, mut atoms) = (body.as_bytes(), Vec::new());
    while !rest.is_empty() {
        let found = ATOM.captures(rest)?;
        rest = &rest[found[0].len()..];
        let part = |group| found.get(group).and_then(|it| str::from_utf8(it.as_bytes()).ok());
        let Some(written) = part(2) else {
            regex += part(1)?;
            continue;
        };
        let atom = match written {
            // Next to a group's bracket, these would be anchors.
            "^" | "$" if body.contains(r"\(") => return None,
            _ if written == "." || written.len() > 1 => written.to_owned(),
            _ => regex::escape(written),
        };
        let repetition = part(3).map_or("", |it| if it == "*" { "*" } else { "+" });
        regex.extend([&atom, repetition]);
        atoms.push((atom, !repetition.is_empty()));
    }
    regex += if unanchored.ends_with('$') { "$" } else { "" };
    (!pattern.is_empty() && is_greedy_longest(&atoms)).then(|| Regex::new(&regex).ok())?
}

/// The greedy match is the longest if each repetition after the first ends at a character that it
/// cannot take, as in `.*<[0-9]*>`: the further the first one goes, the further the match does.
///
/// `atoms` are regexes of one character, each with whether it repeats.
fn is_greedy_longest(atoms: &[(String, bool)]) -> bool {
    let ends_at = |repeated: &str, (next, repeats): &(String, bool)| {
        let is_literal = !repeats && next != "." && !next.starts_with('[');
        let character = &next.as_bytes()[next.len() - 1..];
        is_literal
            && Regex::new(&format!("(?-u){repeated}")).is_ok_and(|it| !it.is_match(character))
    };
    let mut repetitions = atoms.iter().enumerate().filter(|(_, (_, repeats))| *repeats).skip(1);
    repetitions.all(|(at, (atom, _))| atoms.get(at + 1).is_some_and(|next| ends_at(atom, next)))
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
        let bytes = r"s#.*\(\[0x[0-9a-fx,]\{1,\}\]\)#\1#p";
        assert_eq!(sed(&["-n", bytes], "a v[0:1] ; [0x01,0xf0] b\n[0x,A]\n"), "[0x01,0xf0] b\n");
        assert_eq!(sed(&[r"s|\(a\)\([^c]*\)|\2$\1|"], "xabbc\n"), "xbb$ac\n");
        assert_eq!(sed(&["/b$/p"], "ba\nab"), "ba\nab\nab");
    }

    #[test]
    fn anything_more_is_left_to_the_system() {
        let groups = [r"s/\(a\)*/b/", r"s/\(a/b/", r"s/a/\1/", r"s/a\|b//", r"s/a/\n/"];
        let others = ["s/a/&&/", "s/a*b*//", "s/[[:alpha:]]//", "1d", "s/a/b/w", "s//a/", "s/*//"];
        for script in groups.into_iter().chain(others) {
            assert!(!understands(&[script]), "{script}");
        }
        assert!(!understands(&["-i", "s/a/b/", "file"]));
    }
}
