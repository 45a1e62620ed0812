//! The built-in `llvm-objdump`, `llvm-readelf` and `llvm-readobj`.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use amdlit_assembler::target::Gpu;
use amdlit_lit::builtins::{Call, Output, option_value};
use amdlit_lit::syntax::{Command, List};
use amdlit_objects::{Error, Host, Reader};
use anyhow::{Result, anyhow};
use memchr::memmem;

use super::ASSEMBLER;

pub fn run(reader: Reader, call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let host = Files { call, error: OnceCell::new() };
    let code = reader.run(call.args, &host, &mut output.stdout, &mut output.stderr);
    host.error.into_inner().map_or(Ok(code), Err)
}

/// Marks the calls of readers that only LLVM's own programs can serve. `source` is the test's text.
pub fn mark_unsupported(script: &mut [List], source: &[u8]) {
    let commands = || script.iter().flat_map(List::commands);
    if commands().all(|command| Reader::named(command.tool()).is_none()) {
        return;
    }
    let maker = commands().find(|command| makes_foreign_files(command, source));
    let maker =
        maker.map(|command| format!("the files that this test makes with {}", command.tool()));
    for command in script.iter_mut().flat_map(List::commands_mut) {
        let Some(reader) = Reader::named(command.tool()) else { continue };
        let args = command.args();
        let foreign_file = || args.iter().find(|arg| is_foreign_file(Path::new(arg)));
        command.beyond_builtin = (reader.unsupported(&args))
            .or_else(|| maker.clone())
            .or_else(|| foreign_file().map(|path| format!("the format of {path}")));
    }
}

/// Whether `command` makes object files that are not 64-bit AMDGPU ELF files.
fn makes_foreign_files(command: &Command, source: &[u8]) -> bool {
    let args = command.args();
    let first = |names: &[&str]| names.iter().find_map(|name| option_value(&args, name));
    let says = |text: &str| memmem::find(source, text.as_bytes()).is_some();
    let is_amds = |name: &str| {
        ["amdgcn", "amdgpu", "gfx"].iter().any(|start| name.starts_with(start))
            || Gpu::named(name).is_some()
    };
    let triple = first(&["triple", "mtriple", "target", "arch", "march"]);
    match command.tool() {
        ASSEMBLER => triple.is_some_and(|triple| !is_amds(triple)),
        "llc" => triple.map_or(!says("triple = \"amdg"), |triple| !is_amds(triple)),
        "clang" | "clang++" | "cc" | "gcc" => !triple.is_some_and(is_amds),
        "yaml2obj" => !says("EM_AMDGPU") || says("ELFCLASS32"),
        "llvm-ar" | "ar" | "clang-offload-bundler" | "llvm-offload-binary" => true,
        _ => false,
    }
}

/// Whether `path` is a file that came with the test, and holds something that we cannot read.
fn is_foreign_file(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = |file: File| file.take(64).read_to_end(&mut start);
    path.is_absolute()
        && path.is_file()
        && File::open(path).and_then(read).is_ok()
        && !Reader::takes(&start)
}

struct Files<'a> {
    call: &'a Call<'a>,
    error: OnceCell<anyhow::Error>,
}

impl Host for Files<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        self.call.read(path)
    }

    /// In a test, standard output is a buffer anyway.
    fn take_text(&self, text: &[u8]) -> bool {
        let is_standalone = self.call.test.is_none();
        if is_standalone && let Err(error) = crate::print(text) {
            self.error.get_or_init(|| error);
        }
        is_standalone
    }

    /// LLVM's reader might have succeeded, so `not` must not take this for the expected failure.
    fn gave_up(&self, error: &Error) {
        if self.call.test.is_some() {
            self.error.get_or_init(|| anyhow!("{error}"));
        }
    }

    fn is_cancelled(&self) -> bool {
        self.call.is_cancelled() || self.error.get().is_some()
    }
}
