//! The built-in `llvm-mc`.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::{fs, io};

use amdlit_assembler::mc::{self, Host, Options, Transcript};
use amdlit_assembler::target::Gpu;
use amdlit_lit::builtins::{Call, Output, option_value};
use amdlit_reports::write_atomically;
use anyhow::Result;

use super::assemblies::Request;
use super::contents;
use super::large_file::LargeFile;

pub fn run(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let host = Files::new(call);
    let code = if let Some(mut assembly) = shared_assembly(&host) {
        output.stdout = if assembly.printed.is_empty() {
            assembly.output
        } else {
            [assembly.printed, assembly.output].concat()
        };
        // The shell would put the messages first, but `.print` does not wait.
        if call.merges_output() && !output.stdout.is_empty() {
            output.stdout.append(&mut assembly.messages);
        }
        output.stderr = assembly.messages;
        assembly.failed.into()
    } else if call.merges_output() {
        mc::run_merged(call.args, &host, &mut output.stdout)
    } else {
        mc::run(call.args, &host, &mut output.stdout, &mut output.stderr)
    };
    output.stdout.append(&mut host.stdout.into_inner());
    host.write_error.into_inner().map_or(Ok(code), Err)
}

/// The result of a call whose input is the test itself, which other RUN lines may share.
fn shared_assembly(host: &Files<'_>) -> Option<Transcript> {
    let (call, test) = (host.call, host.call.test.as_ref()?);
    let (source, request) = (test.source?, Request::new(call.args)?);
    let reads_source = match &request.options.input {
        Some(path) => call.source(path).is_some(),
        None => std::ptr::eq(test.stdin, source.bytes()),
    };
    // Only the assembler knows where its messages fall within a listing.
    if !reads_source || request.wants_listing() && call.merges_output() {
        return None;
    }
    let assemblies = contents::assemblies(source);
    assemblies.take(&request).or_else(|| {
        let assembly = mc::run_apart(&request.options, host);
        // An included file may be another by the next line.
        if host.reads.get() == 1 && !call.is_cancelled() {
            assemblies.offer(&request, &assembly);
        }
        Some(assembly)
    })
}

/// The GPU that these arguments choose, by its `gfx` name, and their `-mattr`.
pub fn target(args: &[&str]) -> (Option<String>, String) {
    let value = |name| option_value(args, name).map(str::to_owned);
    let (gpu, mode) = match Options::parse(args) {
        Ok(options) => (options.gpu_name(), options.attributes),
        // An outside assembler may have options of its own.
        Err(_) => (value("mcpu"), value("mattr").unwrap_or_default()),
    };
    (gpu.map(|name| Gpu::named(&name).map_or(name, |gpu| gpu.name.to_owned())), mode)
}

/// Why the built-in cannot stand in for llvm-mc with these arguments.
pub fn obstacle(args: &[&str]) -> Option<String> {
    // Other architectures have options that we do not know, so their name alone decides.
    let named = || {
        Options::parse(&["-arch", option_value(args, "arch").or(option_value(args, "triple"))?])
            .ok()
    };
    let options = Options::parse(args).ok().or_else(named)?;
    // A test without a triple is about the machine that runs it.
    let is_for_host = !options.names_architecture() && !options.asks_about_tool();
    let host = is_for_host.then(|| "the host's architecture (no -triple is given)".into());
    let missing = options.unsupported().or(host)?;
    Some(format!("the built-in llvm-mc does not support {missing}"))
}

struct Files<'a> {
    call: &'a Call<'a>,
    /// What was written to `/dev/stdout`, which in a test is not the process's.
    stdout: RefCell<Vec<u8>>,
    write_error: OnceCell<anyhow::Error>,
    /// How many files were asked for, standard input among them.
    reads: Cell<usize>,
    large_input: OnceCell<LargeFile>,
}

impl<'a> Files<'a> {
    fn new(call: &'a Call<'a>) -> Self {
        Self {
            call,
            stdout: RefCell::default(),
            write_error: OnceCell::new(),
            reads: Cell::new(0),
            large_input: OnceCell::new(),
        }
    }
}

impl Host for Files<'_> {
    fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        self.reads.update(|count| count + 1);
        let is_standalone_input = self.call.test.is_none() && self.reads.get() == 1;
        if is_standalone_input && let Some(file) = LargeFile::read(path) {
            return Ok(self.large_input.get_or_init(|| file).bytes().into());
        }
        self.call.read(path)
    }

    fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
        self.reads.update(|count| count + 1);
        self.call.stdin()
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        if path == "/dev/stdout" {
            self.stdout.borrow_mut().extend_from_slice(bytes);
            return Ok(());
        }
        write_atomically(&self.call.path(path), |file| file.write_all(bytes))
    }

    fn remove(&self, path: &str) {
        let path = self.call.path(path);
        if path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
            // The run has failed already, and says why.
            let _ = fs::remove_file(path);
        }
    }

    /// In a test, standard output is a buffer anyway.
    fn take_text(&self, text: &[u8]) -> bool {
        let is_standalone = self.call.test.is_none();
        if is_standalone && let Err(error) = crate::print(text) {
            self.write_error.get_or_init(|| error);
        }
        is_standalone
    }

    fn is_cancelled(&self) -> bool {
        self.call.is_cancelled()
    }
}
