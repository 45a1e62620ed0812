//! The three readers as programs.

use amdlit_assembler::Release;
use amdlit_assembler::mc::gpus_and_features;

use crate::arguments::{self, ArgumentError, Flag, Request};
use crate::elf::{Elf, parse_header};
use crate::error::Result;
use crate::output::{Host, Output};
use crate::readobj::Style;
use crate::{objdump, readobj};

/// One of LLVM's programs that read object files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Objdump,
    Readelf,
    Readobj,
}

impl Reader {
    /// The release that a reader follows unless `--llvm` names another.
    pub const DEFAULT_RELEASE: Release = Release::Llvm23;

    pub const ALL: [Self; 3] = [Self::Objdump, Self::Readelf, Self::Readobj];

    /// The name of LLVM's program, such as `llvm-objdump`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Objdump => "llvm-objdump",
            Self::Readelf => "llvm-readelf",
            Self::Readobj => "llvm-readobj",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reader| reader.name() == name)
    }

    /// Whether the readers take a file that begins with these 64 bytes.
    pub fn takes(start: &[u8]) -> bool {
        parse_header(start).is_ok()
    }

    /// The first of `args` that this reader cannot honour, though LLVM's might.
    pub fn unsupported(self, args: &[impl AsRef<str>]) -> Option<String> {
        let mut options = objdump::Options::default();
        let parsed = match self {
            Self::Objdump => arguments::parse(args, objdump::FLAGS, &mut options),
            _ => arguments::parse(args, readobj::FLAGS, &mut Default::default()),
        };
        match parsed {
            Ok(request) => {
                let switch =
                    options.refused_switch(request.release.unwrap_or(Self::DEFAULT_RELEASE))?;
                Some(format!("--mattr={switch}"))
            }
            Err(ArgumentError::Unknown(name)) => Some(name),
            Err(ArgumentError::Invalid(name, value)) => Some(format!("{name}={value}")),
            Err(ArgumentError::Missing(_)) => None,
        }
    }

    /// Runs the program with `args` (without its name), and returns its exit code.
    pub fn run(
        self,
        args: &[impl AsRef<str>],
        host: &dyn Host,
        stdout: &mut Vec<u8>,
        stderr: &mut Vec<u8>,
    ) -> u8 {
        let out = &mut Output::new(self.name(), host, stdout, stderr);
        let result = match self {
            Self::Objdump => self.objdump(args, host, out),
            Self::Readelf => self.readobj(Style::Gnu, args, host, out),
            Self::Readobj => self.readobj(Style::Llvm, args, host, out),
        };
        result.err().unwrap_or(0)
    }

    fn objdump(self, args: &[impl AsRef<str>], host: &dyn Host, out: &mut Output) -> Exit {
        let mut options = objdump::Options::default();
        let mut request = self.parse(args, objdump::FLAGS, &mut options, out)?;
        if options.asks_for_gpus() {
            let list = gpus_and_features(request.release.unwrap_or(Self::DEFAULT_RELEASE));
            out.message(format_args!("{}", list.trim_end()));
            return Ok(());
        }
        if !options.asks_for_something() {
            out.report("error", "nothing to show: try -d to disassemble, or --help");
            return Err(2);
        }
        if request.files.is_empty() {
            request.files.push("a.out".into());
        }
        let mut missing_sections = options.sections.clone();
        for_each_file(&request, host, out, |elf, out| {
            missing_sections
                .retain(|name| elf.sections.iter().all(|section| section.name != *name));
            objdump::dump(elf, &options, out)
        })?;
        // One section that exists is enough to silence the warnings.
        if missing_sections == options.sections {
            for name in missing_sections {
                out.report("warning", format!("section '{name}' mentioned in a -j/--section option, but not found in any input file"));
            }
        }
        Ok(())
    }

    fn readobj(
        self,
        style: Style,
        args: &[impl AsRef<str>],
        host: &dyn Host,
        out: &mut Output,
    ) -> Exit {
        let mut options = readobj::Options { style, ..Default::default() };
        let request = self.parse(args, readobj::FLAGS, &mut options, out)?;
        if request.files.is_empty() {
            out.report("error", "no input files specified");
            return Err(1);
        }
        options.names_files = request.files.len() > 1;
        for_each_file(&request, host, out, |elf, out| readobj::dump(elf, &options, out))
    }

    /// Reads the command line, and ends the program if that is all that there is to do.
    fn parse<T>(
        self,
        args: &[impl AsRef<str>],
        flags: &[Flag<T>],
        options: &mut T,
        out: &mut Output,
    ) -> Exit<Request> {
        let request = arguments::parse(args, flags, options).map_err(|error| {
            out.report("error", format_args!("{error}; see --help"));
            1
        })?;
        if request.wants_help {
            write!(out, "{}", arguments::help(self.name(), flags));
        } else if request.wants_version {
            let (version, llvm) =
                (env!("CARGO_PKG_VERSION"), request.release.unwrap_or(Reader::DEFAULT_RELEASE));
            writeln!(
                out,
                "amdlit {} {version}, compatible with LLVM version {}",
                self.name(),
                llvm.version()
            );
        } else {
            return Ok(request);
        }
        Err(0)
    }
}

/// An `Err` ends the program with that exit code.
type Exit<T = ()> = std::result::Result<T, u8>;

/// Stops at the first file that cannot be read, as LLVM does.
fn for_each_file(
    request: &Request,
    host: &dyn Host,
    out: &mut Output,
    mut dump: impl FnMut(&Elf, &mut Output) -> Result,
) -> Exit {
    let release = request.release.unwrap_or(Reader::DEFAULT_RELEASE);
    for path in &request.files {
        out.file = if path == "-" { "<stdin>" } else { path }.into();
        let result = match host.read(path) {
            Ok(bytes) => {
                (Elf::parse(&bytes, release).and_then(|elf| dump(&elf, out))).map_err(|error| {
                    if !error.stops_llvm() {
                        host.gave_up(&error);
                    }
                    error.to_string()
                })
            }
            Err(error) => Err(error.to_string().split(" (os error").take(1).collect()),
        };
        if let Err(cause) = result {
            out.report("error", format!("'{}': {cause}", out.file));
            return Err(1);
        }
    }
    Ok(())
}
