//! Tests of the tool and the library. Expected verdicts and messages are FileCheck 22's, except in
//! `limits` and where a test says otherwise.

mod directives;
mod large_files;
mod library;
mod limits;
mod messages;
mod patterns;
mod properties;
mod releases;

use std::borrow::Cow;
use std::io;

use amdlit_filecheck::Host;

/// Serves a check file named `checks`, and standard input.
#[derive(Default)]
struct Files<'a> {
    checks: &'a [u8],
    input: &'a [u8],
    is_cancelled: bool,
}

impl Host for Files<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        (path == "checks")
            .then(|| self.checks.into())
            .ok_or_else(|| io::Error::other("No such file"))
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.input.into())
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }
}

impl Files<'_> {
    fn run(&self, options: &str) -> (u8, String) {
        let args: Vec<_> = ["checks"].into_iter().chain(options.split_whitespace()).collect();
        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        let code = amdlit_filecheck::run(&args, None, self, &mut stdout, &mut stderr);
        (code, String::from_utf8_lossy(&stderr).into())
    }
}

/// Returns the exit code and the messages.
fn run(checks: impl AsRef<[u8]>, input: impl AsRef<[u8]>, options: &str) -> (u8, String) {
    Files { checks: checks.as_ref(), input: input.as_ref(), is_cancelled: false }.run(options)
}

/// Each row is a check file, options, an input that passes and one that fails.
#[track_caller]
fn assert_verdicts(rows: &[(&str, &str, &str, &str)]) {
    for (checks, options, good, bad) in rows {
        assert_eq!(run(checks, good, options), (0, String::new()), "{checks:?} on {good:?}");
        assert_eq!(run(checks, bad, options).0, 1, "{checks:?} on {bad:?}");
    }
}
