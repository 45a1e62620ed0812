//! FileCheck as a program of its own: the least that a host of the library has to do.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::{env, fs};

struct Process;

impl amdlit_filecheck::Host for Process {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        fs::read(path).map(Cow::Owned)
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes)?;
        Ok(Cow::Owned(bytes))
    }
}

fn main() -> io::Result<ExitCode> {
    let args: Vec<String> = env::args().skip(1).collect();
    let opts = env::var("FILECHECK_OPTS").ok();
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let code = amdlit_filecheck::run(&args, opts.as_deref(), &Process, &mut stdout, &mut stderr);
    io::stdout().write_all(&stdout)?;
    io::stderr().write_all(&stderr)?;
    Ok(code.into())
}
