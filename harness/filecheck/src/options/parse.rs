//! The command line, in LLVM's syntax: one or two dashes, and `=` or a space before a value.

use rapidfuzz::distance::levenshtein;

use super::{DumpFilter, DumpInput, Options};
use crate::error::Error;
use crate::release::{Change, Release};

enum Action {
    Switch(fn(&mut Parser, bool)),
    /// With the value's name in the help. An error says what is wrong with the value.
    Value(&'static str, fn(&mut Parser, &str) -> Result<(), String>),
}

use Action::{Switch, Value};

/// An option's name, its meaning for the help, and what it does.
type Flag = (&'static str, &'static str, Action);

const LABEL_WIDTH: &str = "dump-input-label-width";
/// Every row of the dump is padded to the label width.
const MAX_LABEL_WIDTH: usize = 10_000;

#[rustfmt::skip]
static FLAGS: [Flag; 24] = [
    ("D", "Define a string variable, or with a leading '#' a numeric one",
        Value("VAR=VALUE", |p, value| extend(&mut p.options.defines, [value]))),
    ("allow-deprecated-dag-overlap", "Let the matches of a CHECK-DAG group overlap",
        Switch(|p, on| p.options.allow_deprecated_dag_overlap = on)),
    ("allow-empty", "Accept an empty input",
        Switch(|p, on| p.options.allow_empty = on)),
    ("allow-unused-prefixes", "Accept a prefix that no directive uses",
        Switch(|p, on| p.options.allow_unused_prefixes = on)),
    ("check-prefix", "Use this prefix instead of CHECK; may be repeated",
        Value("prefix", Parser::check_prefix)),
    ("check-prefixes", "Use these prefixes instead of CHECK",
        Value("a,b", |p, value| extend(&mut p.check_prefixes, value.split(',')))),
    ("color", "Color the messages (default: on a terminal)",
        Switch(|p, on| p.options.color = Some(on))),
    ("comment-prefixes", "Use these comment prefixes instead of COM and RUN",
        Value("a,b", |p, value| extend(&mut p.comment_prefixes, value.split(',')))),
    ("dump-input", "Print the annotated input: always, fail (default), never or help",
        Value("when", Parser::dump_input)),
    ("dump-input-context", "Lines of context in the dump (default: 5)",
        Value("N", Parser::dump_context)),
    ("dump-input-filter", "Lines in the dump: all, annotation-full, annotation or error",
        Value("kind", Parser::dump_filter)),
    (LABEL_WIDTH, "The least width of the dump's first column",
        Value("N", Parser::dump_label_width)),
    ("enable-var-scope", "Forget variables without '$' at each CHECK-LABEL",
        Switch(|p, on| p.options.enable_var_scope = on)),
    ("h", "Print this help",
        Switch(|p, on| p.options.help = on)),
    ("help", "Print this help",
        Switch(|p, on| p.options.help = on)),
    ("ignore-case", "Match letters in either case",
        Switch(|p, on| p.options.ignore_case = on)),
    ("implicit-check-not", "Forbid this pattern between all matches; may be repeated",
        Value("pattern", |p, value| extend(&mut p.options.implicit_check_not, [value]))),
    ("input-file", "Check this file instead of standard input",
        Value("file", Parser::input_file)),
    ("llvm", "Behave as the FileCheck of LLVM 22 (default), 23 or 24",
        Value("release", |p, value| value.parse().map(|llvm| p.requested_release = Some(llvm)))),
    ("match-full-lines", "Make each positive check cover a whole line",
        Switch(|p, on| p.options.match_full_lines = on)),
    ("strict-whitespace", "Tell spaces, tabs and runs of them apart",
        Switch(|p, on| p.options.strict_whitespace = on)),
    ("v", "Report the checks that matched",
        Switch(|p, on| p.is_verbose = on)),
    ("version", "Print the version",
        Switch(|p, on| p.options.version = on)),
    ("vv", "Also report absent CHECK-NOTs and discarded CHECK-DAG matches",
        Switch(|p, on| p.is_very_verbose = on)),
];

fn flags(release: Release) -> impl Iterator<Item = &'static Flag> {
    FLAGS
        .iter()
        .filter(move |(name, ..)| *name != LABEL_WIDTH || release.has(Change::LabelWidthOption))
}

pub(crate) fn help(release: Release) -> String {
    let mut help = String::from("USAGE: FileCheck [options] <check-file>\n\nOPTIONS:\n");
    for (name, meaning, action) in flags(release) {
        let usage = match action {
            Switch(_) => dashed(name),
            Value(value, _) if *name == "D" => format!("-D<{value}>"),
            Value(value, _) => format!("--{name}=<{value}>"),
        };
        help += &format!("  {usage:31} {meaning}\n");
    }
    help + "\nOptions are read from the environment variable FILECHECK_OPTS first.\n"
}

fn dashed(name: &str) -> String {
    format!("{}{name}", if name.len() == 1 { "-" } else { "--" })
}

impl Options {
    /// Parses the value of `FILECHECK_OPTS`, then `args`, which lack the program's name.
    pub fn parse(args: &[impl AsRef<str>], filecheck_opts: Option<&str>) -> Result<Self, Error> {
        let from_environment = shlex::split(filecheck_opts.unwrap_or_default())
            .ok_or_else(|| Error::new("FileCheck: FILECHECK_OPTS has an unclosed quote"))?;
        let args =
            (from_environment.iter().map(String::as_str)).chain(args.iter().map(AsRef::as_ref));
        let (mut parser, mut errors) = Parser::read(args.clone(), Release::default());
        // The release decides what other arguments mean, even those that come before `--llvm`.
        if let Some(release) =
            parser.requested_release.filter(|&release| release != parser.options.llvm)
        {
            (parser, errors) = Parser::read(args, release);
        }
        errors.dedup();
        Error::any_of(errors.iter().map(|error| Error::new(format!("FileCheck: {error}"))))?;
        Ok(parser.finish())
    }
}

/// The options so far, and the requests that replace a default only once all are known.
#[derive(Default)]
struct Parser {
    options: Options,
    requested_release: Option<Release>,
    check_prefixes: Vec<String>,
    comment_prefixes: Vec<String>,
    dump_input: Option<DumpInput>,
    is_verbose: bool,
    is_very_verbose: bool,
}

impl Parser {
    /// Applies each argument as `release` does, and collects the errors.
    fn read<'a>(mut args: impl Iterator<Item = &'a str>, release: Release) -> (Self, Vec<String>) {
        let (mut parser, mut errors) = (Self::default(), Vec::new());
        parser.options.llvm = release;
        while let Some(arg) = args.next() {
            if arg == "--" {
                errors.extend(args.by_ref().filter_map(|path| parser.check_file(path).err()));
            } else if arg.starts_with('-') && arg != "-" {
                errors.extend(parser.flag(arg, &mut args).err());
            } else {
                errors.extend(parser.check_file(arg).err());
            }
        }
        (parser, errors)
    }

    fn finish(self) -> Options {
        let mut options = self.options;
        if !self.check_prefixes.is_empty() {
            options.check_prefixes = self.check_prefixes;
            options.has_default_prefix = false;
        }
        if !self.comment_prefixes.is_empty() {
            options.comment_prefixes = self.comment_prefixes;
        }
        options.dump_input = self.dump_input.unwrap_or(options.dump_input);
        options.verbosity = if self.is_very_verbose { 2 } else { self.is_verbose.into() };
        options
    }

    fn check_file(&mut self, path: &str) -> Result<(), String> {
        match self.options.check_file.replace(path.into()) {
            None => Ok(()),
            Some(_) => Err("Too many positional arguments specified!\n\
                            Can specify at most 1 positional arguments: See: FileCheck --help"
                .into()),
        }
    }

    fn flag<'a>(
        &mut self,
        arg: &'a str,
        later: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let text = arg.strip_prefix("--").unwrap_or(&arg[1..]);
        let (name, value) = match text.split_once('=') {
            _ if text.starts_with('D') => ("D", Some(&text[1..]).filter(|value| !value.is_empty())),
            Some((name, value)) => (name, Some(value)),
            None => (text, None),
        };
        let release = self.options.llvm;
        let Some((_, _, action)) = flags(release).find(|(known, ..)| *known == name) else {
            let letters = &arg[1..];
            if release.has(Change::GroupedShortOptions)
                && letters.bytes().all(|letter| b"hv".contains(&letter))
            {
                self.options.help |= letters.contains('h');
                self.is_verbose |= letters.contains('v');
                return Ok(());
            }
            return Err(unknown_flag(release, arg, name, value));
        };
        let applied = match action {
            Switch(set) => parse_switch(value.unwrap_or_default()).map(|on| set(self, on)),
            Value(_, set) => match value.or_else(|| (name != "D").then(|| later.next())?) {
                Some(value) => set(self, value),
                None => Err("requires a value!".into()),
            },
        };
        applied.map_err(|why| format!("for the {} option: {why}", dashed(name)))
    }

    fn check_prefix(&mut self, value: &str) -> Result<(), String> {
        let is_list = self.options.llvm.has(Change::PrefixLists);
        extend(&mut self.check_prefixes, value.split(|character| is_list && character == ','))
    }

    fn input_file(&mut self, path: &str) -> Result<(), String> {
        self.options.input_file = Some(path.into());
        Ok(())
    }

    fn dump_input(&mut self, value: &str) -> Result<(), String> {
        use DumpInput::*;
        let choices = [("never", Never), ("fail", Fail), ("always", Always), ("help", Help)];
        raise(&mut self.dump_input, choices, value)
    }

    fn dump_filter(&mut self, value: &str) -> Result<(), String> {
        use DumpFilter::*;
        let choices = [
            ("error", Error),
            ("annotation", Annotation),
            ("annotation-full", AnnotationFull),
            ("all", All),
        ];
        raise(&mut self.options.dump_filter, choices, value)
    }

    fn dump_context(&mut self, value: &str) -> Result<(), String> {
        self.options.dump_context = self.options.dump_context.max(Some(parse_count(value)?));
        Ok(())
    }

    fn dump_label_width(&mut self, value: &str) -> Result<(), String> {
        self.options.dump_label_width = parse_count(value)?;
        if self.options.dump_label_width > MAX_LABEL_WIDTH {
            return Err(format!("'{value}' is over the limit of {MAX_LABEL_WIDTH}"));
        }
        Ok(())
    }
}

fn extend<'a>(
    list: &mut Vec<String>,
    values: impl IntoIterator<Item = &'a str>,
) -> Result<(), String> {
    list.extend(values.into_iter().map(String::from));
    Ok(())
}

fn parse_count(value: &str) -> Result<usize, String> {
    let count = value.parse::<u32>().map(|count| count as usize);
    count.map_err(|_| format!("'{value}' value invalid for uint argument!"))
}

fn parse_switch(value: &str) -> Result<bool, String> {
    match value {
        "" | "1" | "true" | "True" | "TRUE" => Ok(true),
        "0" | "false" | "False" | "FALSE" => Ok(false),
        _ => Err(format!("'{value}' is invalid value for boolean argument! Try 0 or 1")),
    }
}

/// Makes the choice that `value` names, unless a greater one has been made.
fn raise<T: Copy + Ord>(
    chosen: &mut Option<T>,
    choices: [(&str, T); 4],
    value: &str,
) -> Result<(), String> {
    let named = choices.into_iter().find(|&(name, _)| name == value);
    let (_, choice) = named.ok_or_else(|| format!("Cannot find option named '{value}'!"))?;
    *chosen = Some(choice).max(*chosen);
    Ok(())
}

fn unknown_flag(release: Release, arg: &str, name: &str, value: Option<&str>) -> String {
    let known = flags(release).map(|(known, ..)| *known);
    let nearest = known.min_by_key(|known| levenshtein::distance(known.bytes(), name.bytes()));
    format!(
        "Unknown command line argument '{arg}'.  Try: 'FileCheck --help'\n\
         FileCheck: Did you mean '{}{}'?",
        dashed(nearest.unwrap_or_default()),
        value.map(|value| format!("={value}")).unwrap_or_default()
    )
}
