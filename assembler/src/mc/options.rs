//! llvm-mc's command line.

use std::fmt::Write;

use rapidfuzz::distance::levenshtein;

use super::unsupported::{is_other_architecture, is_unsupported};
use crate::program::{FileType, Triple};
use crate::target::{Feature, Gpu, Release, Target};

const NEWEST: Release = Release::ALL[Release::ALL.len() - 1];

/// What one call of llvm-mc asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// The input file, or `None` for standard input.
    pub input: Option<String>,
    /// The output file, or `None` for standard output.
    pub output: Option<String>,
    pub disassemble: bool,
    pub file_type: FileType,
    pub show_encoding: bool,
    /// The `-mattr` lists, joined by commas.
    pub attributes: String,
    /// The release that `--llvm` asks for.
    pub llvm: Option<Release>,
    pub(super) cpu: Option<String>,
    pub(super) triple: Option<String>,
    pub(super) architecture: Option<String>,
    pub(super) include_directories: Vec<String>,
    pub(super) definitions: Vec<String>,
    pub(super) comment_column: Option<u32>,
    pub(super) code_object_version: Option<u32>,
    pub(super) preserve_comments: bool,
    pub(super) no_warnings: bool,
    pub(super) fatal_warnings: bool,
    pub(super) show_departures: bool,
    pub(super) macro_depth: Option<u32>,
    pub(super) no_executable_stack: bool,
    pub(super) raw_hex: bool,
    pub(super) wants_help: bool,
    pub(super) wants_version: bool,
    unsupported_option: Option<String>,
}

/// How an option changes [`Options`]. A valued one may refuse its value, with the reason.
pub(super) enum Effect {
    Switch(fn(&mut Options, bool)),
    Valued(fn(&mut Options, &str) -> Result<(), String>),
}
use Effect::{Switch, Valued};

/// Each option's name, what `--help` shows after the name and says of it, and its effect.
#[rustfmt::skip]
pub(super) const OPTIONS: &[(&str, &str, &str, Effect)] = &[
    ("triple", "=TRIPLE", "amdgcn (the default), or one with an OS, such as amdgcn-amd-amdhsa",
        Valued(|o, v| set(&mut o.triple, v))),
    ("mcpu", "=GPU", "The GPU; -mcpu=help lists them",
        Valued(|o, v| set(&mut o.cpu, v))),
    ("show-encoding", "", "Print each instruction's bytes",
        Switch(|o, on| o.show_encoding = on)),
    ("mattr", "=+a,-b", "Turn features on or off; -mattr=help lists them",
        Valued(Options::add_attributes)),
    ("filetype", "=TYPE", "asm (the default), obj or null",
        Valued(Options::set_file_type)),
    ("disassemble", "", "Read bytes such as 0x00,0x00,0x80,0xbf, and print instructions",
        Switch(|o, on| o.disassemble = on)),
    ("assemble", "", "Read assembly (the default)",
        Switch(|o, on| o.disassemble = !on)),
    ("arch", "=NAME", "Replace the triple's architecture",
        Valued(|o, v| set(&mut o.architecture, v))),
    ("o", " FILE", "Write the output there",
        Valued(|o, v| set(&mut o.output, v))),
    ("I", " FOLDER", "Look for included files there too",
        Valued(|o, v| add(&mut o.include_directories, v))),
    ("defsym", " NAME=N", "Define a symbol",
        Valued(|o, v| add(&mut o.definitions, v))),
    ("comment-column", "=N", "Where the listing's comments start",
        Valued(|o, v| set_number(&mut o.comment_column, v))),
    ("amdhsa-code-object-version", "=N", "4, 5 or 6 (the default)",
        Valued(|o, v| set_number(&mut o.code_object_version, v))),
    ("preserve-comments", "", "Keep the source's comments in the listing",
        Switch(|o, on| o.preserve_comments = on)),
    ("no-warn", "", "Print no warnings",
        Switch(|o, on| o.no_warnings = on)),
    ("W", "", "The same as --no-warn",
        Switch(|o, on| o.no_warnings = on)),
    ("fatal-warnings", "", "Make errors of warnings",
        Switch(|o, on| o.fatal_warnings = on)),
    ("show-departures", "", "Add a note wherever a fault of LLVM's is not copied",
        Switch(|o, on| o.show_departures = on)),
    ("asm-macro-max-nesting-depth", "=N", "How deep macros may call macros",
        Valued(|o, v| set_number(&mut o.macro_depth, v))),
    ("no-exec-stack", "", "Add .note.GNU-stack to an object",
        Switch(|o, on| o.no_executable_stack = on)),
    ("hex", "", "With --disassemble, read bytes written as 000080bf",
        Switch(|o, on| o.raw_hex = on)),
    ("llvm", "=RELEASE", "The LLVM to follow (default: the oldest that knows the GPU and triple)",
        Valued(Options::set_release)),
    ("help", "", "Print this help",
        Switch(|o, on| o.wants_help = on)),
    ("h", "", "The same as --help",
        Switch(|o, on| o.wants_help = on)),
    ("version", "", "Print the version",
        Switch(|o, on| o.wants_version = on)),
    ("position-independent", "", NO_EFFECT, Switch(|_, _| ())),
    ("no-deprecated-warn", "", NO_EFFECT, Switch(|_, _| ())),
    ("no-type-check", "", NO_EFFECT, Switch(|_, _| ())),
];

const NO_EFFECT: &str = "Changes nothing for this target";

impl Options {
    /// Reads the arguments that follow the program's name. An error is llvm-mc's text for it.
    pub fn parse(args: &[impl AsRef<str>]) -> Result<Self, String> {
        let mut options = Self::default();
        let mut complaints = String::new();
        let mut inputs = Vec::new();
        let mut args = args.iter().map(AsRef::as_ref);
        while let Some(arg) = args.next() {
            if arg == "--" {
                inputs.extend(&mut args);
            } else if arg == "-" || !arg.starts_with('-') {
                inputs.push(arg);
            } else if let Err(complaint) = options.apply(arg, &mut args) {
                _ = writeln!(complaints, "llvm-mc: {complaint}");
            }
        }
        if inputs.len() > 1 && options.unsupported_option.is_none() {
            complaints += "llvm-mc: Too many positional arguments specified!\n\
                Can specify at most 1 positional arguments: See: llvm-mc --help\n";
        }
        options.input = inputs.pop().filter(|&name| name != "-").map(str::to_owned);
        options.output.take_if(|name| name == "-");
        if complaints.is_empty() { Ok(options) } else { Err(complaints) }
    }

    /// Whether the call names an architecture. Without one, llvm-mc takes the host's, and this
    /// crate takes `amdgcn`.
    pub fn names_architecture(&self) -> bool {
        self.triple.is_some() || self.architecture.is_some()
    }

    /// Whether the call asks for the help or the version, and for nothing else to be done.
    pub fn asks_about_tool(&self) -> bool {
        self.wants_help || self.wants_version
    }

    /// Whether the call asks for the list of GPUs and features.
    pub(super) fn asks_for_list(&self) -> bool {
        self.cpu.as_deref() == Some("help")
            || self.attributes.split(',').any(|it| matches!(it, "help" | "+help"))
    }

    /// The triple, if it is one of AMD's that the release knows.
    pub fn triple(&self) -> Option<Triple> {
        let release = self.release();
        let mut triple = self.written_triple().filter(|triple| triple.is_known_to(release))?;
        if self.architecture.as_deref() == Some("amdgcn") && release.has(Feature::AmdgpuTriples) {
            triple.name = "amdgpu".into();
        }
        Some(triple)
    }

    fn written_triple(&self) -> Option<Triple> {
        match (self.architecture.as_deref(), self.triple.as_deref()) {
            (None, None) => Some(Triple::default()),
            (None, Some(triple)) => Triple::parse(triple),
            (Some(architecture @ ("amdgcn" | "amdgpu" | "r600")), triple) => {
                // `-arch` alone keeps the rest of the host's triple.
                let triple = triple.unwrap_or("-pc-linux-gnu");
                let rest = triple.find('-').map_or("", |dash| &triple[dash..]);
                Triple::parse(&format!("{architecture}{rest}"))
            }
            _ => None,
        }
    }

    /// The GPU's name as `-mcpu` or the triple gives it.
    pub fn gpu_name(&self) -> Option<String> {
        let named = self.cpu.clone().filter(|name| !name.is_empty() && name != "help");
        let release = self.llvm.unwrap_or(NEWEST);
        named.or_else(|| Some(self.written_triple()?.gpu(release)?.name.into()))
    }

    /// The release that `--llvm` asks for, or else the oldest that knows the GPU and the triple.
    /// The list of GPUs is that of the newest.
    pub fn release(&self) -> Release {
        self.llvm.or(self.asks_for_list().then_some(NEWEST)).unwrap_or_else(|| {
            let (gpu, triple) =
                (self.gpu_name().and_then(|it| Gpu::named(&it)), self.written_triple());
            let knows = |release: &Release| {
                gpu.is_none_or(|gpu| release.knows(gpu))
                    && triple.as_ref().is_none_or(|triple| triple.is_known_to(*release))
            };
            Release::ALL.into_iter().find(knows).unwrap_or(NEWEST)
        })
    }

    /// The release, and the GPU that it makes of `-mcpu`.
    pub(super) fn release_and_gpu(&self) -> (Release, &'static Gpu) {
        let (release, named) = (self.release(), self.gpu_name().and_then(|it| Gpu::named(&it)));
        (release, named.filter(|gpu| release.knows(gpu)).unwrap_or(&Gpu::all()[0]))
    }

    /// What this call needs that llvm-mc has and this crate has not.
    pub fn unsupported(&self) -> Option<String> {
        if let Some(option) = &self.unsupported_option {
            return Some(format!("the option -{option}"));
        }
        if self.disassemble && self.file_type == FileType::Object {
            return Some("disassembly into an object file".into());
        }
        let (release, gpu) = self.release_and_gpu();
        if let Some(switch) = Target::refused_switch(release, gpu, self.attributes.split(',')) {
            return Some(format!("-mattr={switch} on {}", gpu.name));
        }
        let name = self.architecture.as_ref().or(self.triple.as_ref())?;
        is_other_architecture(name).then(|| format!("the architecture of {name}"))
    }

    fn apply<'a>(
        &mut self,
        arg: &'a str,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let bare = arg.strip_prefix("--").unwrap_or(&arg[1..]);
        let (name, value) = match bare.split_once('=') {
            _ if bare.len() > 1 && bare.starts_with('I') => {
                ("I", Some(bare[1..].trim_start_matches('=')))
            }
            Some((name, value)) => (name, Some(value)),
            None => (bare, None),
        };
        let outcome = match OPTIONS.iter().find(|(known, ..)| *known == name) {
            Some((.., Switch(apply))) => boolean(value).map(|on| apply(self, on)),
            Some((.., Valued(apply))) => match value.or_else(|| rest.next()) {
                Some(value) => apply(self, value),
                None => Err("requires a value!".into()),
            },
            None if is_unsupported(name) => set(&mut self.unsupported_option, name),
            None => return Err(unknown(arg, name, value)),
        };
        outcome.map_err(|why| format!("for the {} option: {why}", dashed(name)))
    }

    fn add_attributes(&mut self, list: &str) -> Result<(), String> {
        if !self.attributes.is_empty() {
            self.attributes.push(',');
        }
        self.attributes.push_str(list);
        Ok(())
    }

    fn set_release(&mut self, number: &str) -> Result<(), String> {
        self.llvm = Some(number.parse::<Release>().map_err(|error| error.to_string())?);
        Ok(())
    }

    fn set_file_type(&mut self, name: &str) -> Result<(), String> {
        self.file_type = match name {
            "asm" => FileType::Text,
            "obj" => FileType::Object,
            "null" => FileType::Null,
            _ => return Err(format!("Cannot find option named '{name}'!")),
        };
        Ok(())
    }
}

fn set(option: &mut Option<String>, value: &str) -> Result<(), String> {
    *option = Some(value.to_owned());
    Ok(())
}

fn add(list: &mut Vec<String>, value: &str) -> Result<(), String> {
    list.push(value.to_owned());
    Ok(())
}

fn set_number(option: &mut Option<u32>, value: &str) -> Result<(), String> {
    let invalid = |_| format!("'{value}' value invalid for uint argument!");
    *option = Some(value.parse().map_err(invalid)?);
    Ok(())
}

fn boolean(value: Option<&str>) -> Result<bool, String> {
    match value {
        None | Some("" | "1" | "true" | "True" | "TRUE") => Ok(true),
        Some("0" | "false" | "False" | "FALSE") => Ok(false),
        Some(value) => Err(format!("'{value}' is invalid value for boolean argument! Try 0 or 1")),
    }
}

fn dashed(name: &str) -> String {
    let dashes = if name.len() == 1 { "-" } else { "--" };
    format!("{dashes}{name}")
}

fn unknown(arg: &str, name: &str, value: Option<&str>) -> String {
    let names = OPTIONS.iter().map(|&(name, ..)| name).filter(|&name| name != "llvm");
    let nearest = names.min_by_key(|known| levenshtein::distance(known.bytes(), name.bytes()));
    let nearest = dashed(nearest.unwrap_or_default());
    let value = value.map(|value| format!("={value}")).unwrap_or_default();
    format!(
        "Unknown command line argument '{arg}'.  Try: 'llvm-mc --help'\n\
         llvm-mc: Did you mean '{nearest}{value}'?"
    )
}
