//! The built-in `FileCheck`.

use std::borrow::Cow;
use std::io::{self, IsTerminal};

use amdlit_filecheck::{CheckFile, Host};
use amdlit_lit::builtins::{Call, Output};
use amdlit_lit::input::read_in_pieces;
use anyhow::Result;

use super::contents::check_file;

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let options = call.variable("FILECHECK_OPTS");
    let Output { stdout, stderr } = output;
    Ok(amdlit_filecheck::run(call.args, options.as_deref(), &Files(call), stdout, stderr))
}

struct Files<'a>(&'a Call<'a>);

impl Host for Files<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        self.0.read(path)
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        self.0.stdin()
    }

    fn read_in_pieces(&self, path: &str, take: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        if self.0.test.is_some() {
            return self.0.read(path).map(|bytes| take(&bytes));
        }
        read_in_pieces((!matches!(path, "-" | "/dev/stdin")).then(|| path.as_ref()), take)
    }

    fn check_file(&self, path: &str) -> Option<&CheckFile<'_>> {
        self.0.source(path).map(check_file)
    }

    fn shows_color(&self) -> bool {
        self.0.test.is_none() && io::stderr().is_terminal()
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}
