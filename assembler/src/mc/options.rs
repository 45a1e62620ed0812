//! llvm-mc's command line.

use std::fmt::Write;

use rapidfuzz::distance::levenshtein;

use crate::program::{FileType, Triple};
use crate::target::{Gpu, Release};

/// What one call of llvm-mc asks for.
#[derive(Clone, Debug, Default)]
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
    unsupported_option: Option<String>,
}

/// How an option changes [`Options`]. A valued one may refuse its value, with the reason.
enum Effect {
    Switch(fn(&mut Options, bool)),
    Valued(fn(&mut Options, &str) -> Result<(), String>),
}
use Effect::{Switch, Valued};

#[rustfmt::skip]
const OPTIONS: &[(&str, Effect)] = &[
    ("triple", Valued(|o, v| set(&mut o.triple, v))),
    ("mcpu", Valued(|o, v| set(&mut o.cpu, v))),
    ("show-encoding", Switch(|o, on| o.show_encoding = on)),
    ("mattr", Valued(Options::add_attributes)),
    ("filetype", Valued(Options::set_file_type)),
    ("disassemble", Switch(|o, on| o.disassemble = on)),
    ("assemble", Switch(|o, on| o.disassemble = !on)),
    ("arch", Valued(|o, v| set(&mut o.architecture, v))),
    ("o", Valued(|o, v| set(&mut o.output, v))),
    ("I", Valued(|o, v| add(&mut o.include_directories, v))),
    ("defsym", Valued(|o, v| add(&mut o.definitions, v))),
    ("comment-column", Valued(|o, v| set_number(&mut o.comment_column, v))),
    ("amdhsa-code-object-version", Valued(|o, v| set_number(&mut o.code_object_version, v))),
    ("preserve-comments", Switch(|o, on| o.preserve_comments = on)),
    ("no-warn", Switch(|o, on| o.no_warnings = on)),
    ("W", Switch(|o, on| o.no_warnings = on)),
    ("fatal-warnings", Switch(|o, on| o.fatal_warnings = on)),
    ("show-departures", Switch(|o, on| o.show_departures = on)),
    ("asm-macro-max-nesting-depth", Valued(|o, v| set_number(&mut o.macro_depth, v))),
    ("no-exec-stack", Switch(|o, on| o.no_executable_stack = on)),
    ("hex", Switch(|o, on| o.raw_hex = on)),
    ("llvm", Valued(Options::set_release)),
    // These change nothing for this target.
    ("position-independent", Switch(|_, _| ())),
    ("no-deprecated-warn", Switch(|_, _| ())),
    ("no-type-check", Switch(|_, _| ())),
];

/// Options of llvm-mc that are not built in. A name that ends in `-` stands for all that begin so.
const UNSUPPORTED: &str = "M as-lex asm-show-inst amdgpu- cdis color \
    compress-debug-sections crel debug debug-only dwarf- dwarf64 fdebug- g help help- \
    large-code-model main-file-name masm- mc- mdis motorola-integers n output-asm-variant \
    print-imm-hex runs save-temp-labels show-inst show-inst-operands split-dwarf-file stats \
    time-trace validate-cfi version";

/// How the names of LLVM's other architectures begin.
const OTHER_ARCHITECTURES: &str = "aarch64 amd64 arc arm avr bpf csky dxil hexagon i386 i486 i586 \
    i686 lanai loongarch m68k mips msp430 nvptx powerpc ppc riscv s390 sparc spir systemz thumb ve \
    wasm x86 xcore xtensa";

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

    /// The triple, if it is one of AMD's.
    pub fn triple(&self) -> Option<Triple> {
        match (&self.architecture, self.triple.as_deref()) {
            (None, triple) => Triple::parse(triple?),
            (Some(architecture), triple) => {
                // `-arch` alone keeps the rest of the host's triple.
                let triple = triple.unwrap_or("-pc-linux-gnu");
                let rest = triple.find('-').map_or("", |dash| &triple[dash..]);
                Triple::parse(&format!("{architecture}{rest}"))
            }
        }
    }

    /// The GPU's name as `-mcpu` or the triple gives it.
    pub fn gpu_name(&self) -> Option<String> {
        let named = self.cpu.clone().filter(|name| !name.is_empty());
        named.or_else(|| self.triple()?.gpu)
    }

    /// The release that `--llvm` asks for, or else the oldest that knows the GPU.
    pub fn release(&self) -> Release {
        let gpu = || Gpu::named(&self.gpu_name()?);
        self.llvm.or_else(|| gpu().map(Gpu::first_release)).unwrap_or(Release::ALL[0])
    }

    /// What this call needs that llvm-mc has and this crate has not.
    pub fn unsupported(&self) -> Option<String> {
        if let Some(option) = &self.unsupported_option {
            return Some(format!("the option -{option}"));
        }
        if self.disassemble && self.file_type == FileType::Object {
            return Some("disassembly into an object file".into());
        }
        if self.cpu.as_deref() == Some("help") || self.attributes.split(',').any(|it| it == "help")
        {
            return Some("the list of processors and features".into());
        }
        let Some(name) = self.architecture.as_ref().or(self.triple.as_ref()) else {
            return Some("the host's architecture (no -triple is given)".into());
        };
        let mut others = OTHER_ARCHITECTURES.split_whitespace();
        let is_other = others.any(|prefix| name.starts_with(prefix));
        is_other.then(|| format!("the architecture of {name}"))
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
        let outcome = match OPTIONS.iter().find(|(known, _)| *known == name) {
            Some((_, Switch(apply))) => boolean(value).map(|on| apply(self, on)),
            Some((_, Valued(apply))) => match value.or_else(|| rest.next()) {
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

fn is_unsupported(name: &str) -> bool {
    let mut known = UNSUPPORTED.split_whitespace();
    known.any(|known| name == known || (known.ends_with('-') && name.starts_with(known)))
}

fn dashed(name: &str) -> String {
    let dashes = if name.len() == 1 { "-" } else { "--" };
    format!("{dashes}{name}")
}

fn unknown(arg: &str, name: &str, value: Option<&str>) -> String {
    let names = OPTIONS.iter().map(|&(name, _)| name).filter(|&name| name != "llvm");
    let nearest = names.min_by_key(|known| levenshtein::distance(known.bytes(), name.bytes()));
    let nearest = dashed(nearest.unwrap_or_default());
    let value = value.map(|value| format!("={value}")).unwrap_or_default();
    format!(
        "Unknown command line argument '{arg}'.  Try: 'llvm-mc --help'\n\
         llvm-mc: Did you mean '{nearest}{value}'?"
    )
}
