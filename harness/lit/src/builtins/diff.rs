//! lit's `diff`.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Result, bail};
use getopts::Options;
use regex::Regex;
use similar::TextDiff;

use super::{Call, Output};
use crate::input::reason;

struct Diff {
    ignores_spaces: bool,
    ignores_amount_of_space: bool,
    context: usize,
    ignored_lines: Option<Regex>,
    recursive: bool,
    strip_trailing_cr: bool,
    old: String,
    new: String,
}

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let diff = Diff::parse(call.args).map_err(|error| error.to_string());
    Ok(match diff.and_then(|diff| diff.paths(call, &diff.old, &diff.new)) {
        Ok(differences) => {
            output.stdout.extend(differences.bytes());
            u8::from(!differences.is_empty())
        }
        Err(message) => output.fail(format!("diff: {message}")),
    })
}

impl Diff {
    fn parse(args: &[&str]) -> Result<Self> {
        let mut options = Options::new();
        // The output is unified with or without `-u`.
        for flag in ["w", "b", "u", "r"] {
            options.optflagmulti(flag, "", "");
        }
        options.optmulti("U", "", "", "").optmulti("I", "", "", "");
        let args = options.optflagmulti("", "strip-trailing-cr", "").parse(args)?;
        let [old, new] = &args.free[..] else {
            bail!("expected two files");
        };
        let last = |name| args.opt_strs(name).pop();
        Ok(Self {
            ignores_spaces: args.opt_present("w"),
            ignores_amount_of_space: args.opt_present("b"),
            context: last("U").map_or(Ok(3), |lines| lines.parse())?,
            ignored_lines: last("I").as_deref().map(Regex::new).transpose()?,
            recursive: args.opt_present("r"),
            strip_trailing_cr: args.opt_present("strip-trailing-cr"),
            old: old.clone(),
            new: new.clone(),
        })
    }

    /// The differences between two files or folders.
    fn paths(&self, call: &Call<'_>, old: &str, new: &str) -> Result<String, String> {
        let explain = |path: &str, error: io::Error| format!("{path}: {}", reason(&error));
        if !(self.recursive && call.path(old).is_dir() && call.path(new).is_dir()) {
            let read = |path| call.read(path).map_err(|error| explain(path, error));
            return Ok(self.contents([old, new], &read(old)?, &read(new)?));
        }
        let list = |path| names_in(&call.path(path)).map_err(|error| explain(path, error));
        let (old_names, new_names) = (list(old)?, list(new)?);
        let mut differences = String::new();
        for name in old_names.union(&new_names) {
            differences += &match (old_names.contains(name), new_names.contains(name)) {
                (true, true) => {
                    self.paths(call, &format!("{old}/{name}"), &format!("{new}/{name}"))?
                }
                (true, false) => format!("Only in {old}: {name}\n"),
                (false, _) => format!("Only in {new}: {name}\n"),
            };
        }
        Ok(differences)
    }

    fn contents(&self, names: [&str; 2], old: &[u8], new: &[u8]) -> String {
        if old == new {
            return String::new();
        }
        let (Ok(old), Ok(new)) = (str::from_utf8(old), str::from_utf8(new)) else {
            return format!("Binary files {} and {} differ\n", names[0], names[1]);
        };
        let (old, new) = (self.normalize(old), self.normalize(new));
        // Past the timeout the diff is still right, only longer than it need be.
        let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old, &new);
        diff.unified_diff().context_radius(self.context).header(names[0], names[1]).to_string()
    }

    /// `text` without what the flags say to ignore.
    fn normalize(&self, text: &str) -> String {
        let is_ignored = |line: &str| {
            let found = self.ignored_lines.as_ref().and_then(|regex| regex.find(line));
            found.is_some_and(|found| found.start() == 0)
        };
        let lines = text.split_inclusive('\n').filter(|line| !is_ignored(line));
        lines.map(|line| self.normalize_line(line)).collect()
    }

    fn normalize_line<'a>(&self, line: &'a str) -> Cow<'a, str> {
        if self.ignores_spaces || self.ignores_amount_of_space {
            let gap = if self.ignores_spaces { "" } else { " " };
            (line.split_whitespace().collect::<Vec<_>>().join(gap) + "\n").into()
        } else if self.strip_trailing_cr {
            line.replace("\r\n", "\n").into()
        } else {
            line.into()
        }
    }
}

fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    fs::read_dir(folder)?.map(|entry| entry.map(name)).collect()
}
