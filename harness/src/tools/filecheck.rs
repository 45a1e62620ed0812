//! The built-in `FileCheck`.

use std::borrow::Cow;
use std::io::{self, IsTerminal};

use amdlit_filecheck::{CheckFile, Host};
use anyhow::Result;

use super::{Call, Output};
use crate::script::Source;

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let options = call.variable("FILECHECK_OPTS");
    let Output { stdout, stderr } = output;
    Ok(amdlit_filecheck::run(call.args, options.as_deref(), call, stdout, stderr))
}

impl Host for Call<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        Call::read(self, path)
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        Call::stdin(self)
    }

    fn check_file(&self, path: &str) -> Option<&CheckFile<'_>> {
        self.source(path).map(Source::check_file)
    }

    fn shows_color(&self) -> bool {
        self.test.is_none() && io::stderr().is_terminal()
    }

    fn is_cancelled(&self) -> bool {
        Call::is_cancelled(self)
    }
}
