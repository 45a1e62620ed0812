//! What the fuzz targets share.

use std::borrow::Cow;
use std::io;

use amdlit_assembler::{mc, target::Gpu};

/// Standard input and one file, `file`. The tools can reach nothing else.
#[derive(Default)]
pub struct Memory<'a> {
    pub stdin: &'a [u8],
    pub file: &'a [u8],
}

impl amdlit_filecheck::Host for Memory<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        match path {
            "file" => Ok(self.file.into()),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.stdin.into())
    }
}

impl amdlit_objects::Host for Memory<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        amdlit_filecheck::Host::read(self, path)
    }
}

impl mc::Host for Memory<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        amdlit_filecheck::Host::read(self, path)
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.stdin.into())
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, _: &str) {}
}

/// The `options` whose bits are set in `choice`.
pub fn chosen(choice: u8, options: &[&'static str]) -> impl Iterator<Item = &'static str> {
    let is_set = move |(bit, _): &(usize, _)| choice >> bit & 1 == 1;
    options.iter().copied().enumerate().filter(is_set).map(|(_, option)| option)
}

/// Runs llvm-mc on `text`, for the GPU and with the options that two bytes choose.
pub fn run_mc([gpu, choice]: [u8; 2], more: &[&str], text: &[u8]) {
    const OPTIONS: [&str; 6] = [
        "-show-encoding",
        "-mattr=+wavefrontsize64",
        "-mattr=+real-true16",
        "-triple=amdgcn-amd-amdhsa",
        "-triple=amdgcn-amd-amdpal",
        "-filetype=obj",
    ];
    let gpu = format!("-mcpu={}", Gpu::all()[usize::from(gpu) % Gpu::all().len()].name);
    let mut args = vec!["-triple=amdgcn", &gpu];
    for option in chosen(choice, &OPTIONS) {
        args.push(option);
    }
    args.extend(more);
    let host = Memory { stdin: text, file: text };
    mc::run(&args, &host, &mut Vec::new(), &mut Vec::new());
}
