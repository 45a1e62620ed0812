//! The syntax that the readers' command lines share: `-abc`, `-j NAME`, `--name=VALUE`.

use std::fmt::Write;

use amdlit_assembler::Release;

/// One option of a reader whose options are a `T`.
pub(crate) struct Flag<T> {
    /// Its spellings, with their dashes, separated by spaces.
    pub names: &'static str,
    pub help: &'static str,
    pub action: Action<T>,
}

pub(crate) enum Action<T> {
    Switch(fn(&mut T)),
    /// Takes a value, which has this name in the help. Returns `None` if the value is invalid.
    Value(&'static str, fn(&mut T, &str) -> Option<()>),
}

impl<T> Flag<T> {
    pub const fn switch(names: &'static str, help: &'static str, set: fn(&mut T)) -> Self {
        Self { names, help, action: Action::Switch(set) }
    }

    pub const fn value(
        names: &'static str,
        value: &'static str,
        help: &'static str,
        set: fn(&mut T, &str) -> Option<()>,
    ) -> Self {
        Self { names, help, action: Action::Value(value, set) }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ArgumentError {
    /// LLVM's reader may well know it.
    #[error("the option '{0}' is not supported")]
    Unknown(String),
    #[error("'{1}' is not a supported value for {0}")]
    Invalid(String, String),
    #[error("{0} needs a value")]
    Missing(String),
}

/// What every reader can be asked.
#[derive(Default)]
pub(crate) struct Request {
    pub files: Vec<String>,
    pub release: Option<Release>,
    pub wants_help: bool,
    pub wants_version: bool,
}

const COMMON_FLAGS: [Flag<Request>; 3] = [
    Flag::value(
        "--llvm",
        "22|23|24",
        "Behave as this release of LLVM (default: 23)",
        |it, value| value.parse().ok().map(|release| it.release = Some(release)),
    ),
    Flag::switch("--help", "Print this help", |it| it.wants_help = true),
    Flag::switch("--version", "Print the version", |it| it.wants_version = true),
];

/// Applies the arguments that are among `flags` to `options`, and returns the others.
pub(crate) fn parse<T>(
    args: &[impl AsRef<str>],
    flags: &[Flag<T>],
    options: &mut T,
) -> Result<Request, ArgumentError> {
    let mut request = Request::default();
    let mut args = args.iter().map(AsRef::as_ref);
    while let Some(arg) = args.next() {
        if arg == "--" {
            request.files.extend(args.by_ref().map(String::from));
        } else if arg.starts_with("--") {
            let (name, value) =
                arg.split_once('=').map_or((arg, None), |(name, value)| (name, Some(value)));
            match (find(flags, name), find(&COMMON_FLAGS, name)) {
                (Some(flag), _) => apply(flag, name, value, &mut args, options)?,
                (_, Some(flag)) => apply(flag, name, value, &mut args, &mut request)?,
                _ => return Err(ArgumentError::Unknown(name.into())),
            }
        } else if arg.starts_with('-') && arg != "-" {
            for (at, letter) in arg.char_indices().skip(1) {
                let name = format!("-{letter}");
                let flag = find(flags, &name).ok_or_else(|| ArgumentError::Unknown(arg.into()))?;
                let takes_value = matches!(flag.action, Action::Value(..));
                let value = Some(&arg[at + 1..]).filter(|rest| takes_value && !rest.is_empty());
                apply(flag, &name, value, &mut args, options)?;
                if takes_value {
                    break;
                }
            }
        } else {
            request.files.push(arg.into());
        }
    }
    Ok(request)
}

fn find<'f, T>(flags: &'f [Flag<T>], name: &str) -> Option<&'f Flag<T>> {
    flags.iter().find(|flag| flag.names.split(' ').any(|known| known == name))
}

fn apply<'a, T>(
    flag: &Flag<T>,
    name: &str,
    value: Option<&'a str>,
    later: &mut impl Iterator<Item = &'a str>,
    options: &mut T,
) -> Result<(), ArgumentError> {
    let invalid = |value: &str| ArgumentError::Invalid(name.into(), value.into());
    match (&flag.action, value) {
        (Action::Switch(_), Some(value)) => return Err(invalid(value)),
        (Action::Switch(set), None) => set(options),
        (Action::Value(_, set), _) => {
            let value = value
                .or_else(|| later.next())
                .ok_or_else(|| ArgumentError::Missing(name.into()))?;
            set(options, value).ok_or_else(|| invalid(value))?;
        }
    }
    Ok(())
}

pub(crate) fn help<T>(program: &str, flags: &[Flag<T>]) -> String {
    fn describe<T>(flags: &[Flag<T>], help: &mut String) {
        for flag in flags {
            let mut usage = flag.names.replace(' ', ", ");
            if let Action::Value(value, _) = flag.action {
                usage += &format!("=<{value}>");
            }
            _ = writeln!(help, "  {usage}\n        {}", flag.help);
        }
    }
    let mut help = format!("USAGE: {program} [options] <AMDGPU ELF files>\n\nOPTIONS:\n");
    describe(flags, &mut help);
    describe(&COMMON_FLAGS, &mut help);
    help
}

/// Reads a number in decimal, or in hexadecimal after `0x`.
pub(crate) fn number(text: &str) -> Option<u64> {
    match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    }
}
