//! `llvm-objdump`'s command line.

use std::collections::BTreeSet;

use amdlit_assembler::target::{Gpu, Release, Target};

use crate::arguments::{Flag, number};
use crate::elf::Section;

#[derive(Default)]
pub(crate) struct Options {
    pub file_header: bool,
    pub private_headers: bool,
    pub section_headers: bool,
    pub symbols: bool,
    pub dynamic_symbols: bool,
    pub relocations: bool,
    pub dynamic_relocations: bool,
    pub contents: bool,
    pub disassemble: bool,
    pub disassemble_all: bool,
    pub disassemble_zeroes: bool,
    pub disassemble_symbols: BTreeSet<String>,
    pub symbolize_operands: bool,
    pub show_all_symbols: bool,
    pub no_leading_address: bool,
    pub sections: BTreeSet<String>,
    pub start_address: u64,
    pub stop_address: Option<u64>,
    pub triple: Option<String>,
    pub gpu: Option<String>,
    pub attributes: Vec<String>,
}

#[rustfmt::skip]
pub(crate) const FLAGS: &[Flag<Options>] = &[
    Flag::switch("-d --disassemble", "Disassemble the sections that hold code",
        |it| it.disassemble = true),
    Flag::switch("-D --disassemble-all", "Disassemble every section, kernel descriptors included",
        |it| (it.disassemble, it.disassemble_all) = (true, true)),
    Flag::value("--disassemble-symbols", "a,b", "Disassemble only these symbols", |it, names| {
        it.disassemble = true;
        it.disassemble_symbols.extend(names.split(',').map(String::from));
        Some(())
    }),
    Flag::switch("-z --disassemble-zeroes", "Do not skip runs of zeros",
        |it| it.disassemble_zeroes = true),
    Flag::switch("--symbolize-operands", "Make up a label for each branch target",
        |it| it.symbolize_operands = true),
    Flag::switch("--show-all-symbols", "Show every symbol at an address, not just one",
        |it| it.show_all_symbols = true),
    Flag::switch("--no-leading-addr --no-addresses", "Show no address before a label or relocation",
        |it| it.no_leading_address = true),
    Flag::value("--start-address", "address", "Show nothing below this address",
        |it, value| number(value).map(|address| it.start_address = address)),
    Flag::value("--stop-address", "address", "Show nothing from this address on",
        |it, value| number(value).map(|address| it.stop_address = Some(address))),
    Flag::value("--mcpu", "gpu", "Decode for this GPU instead of the one in the ELF header",
        |it, name| Some(name.into()).map(|name| it.gpu = Some(name))),
    Flag::value("--mattr", "+a,-b", "Turn features on or off",
        |it, list| Some(list.into()).map(|list| it.attributes.push(list))),
    Flag::value("--triple", "triple", "An amdgcn triple",
        |it, triple| is_amdgcn(triple).then(|| it.triple = Some(triple.into()))),
    Flag::value("--arch-name", "amdgcn", "The architecture",
        |_, name| is_amdgcn(name).then_some(())),
    Flag::value("-j --section", "name", "Show only this section; may be repeated", |it, name| {
        it.sections.insert(name.into());
        Some(())
    }),
    Flag::switch("-f --file-headers", "Show the architecture and the entry point",
        |it| it.file_header = true),
    Flag::switch("-p --private-headers", "Show the program headers and the dynamic table",
        |it| it.private_headers = true),
    Flag::switch("-h --section-headers --headers", "Show the section headers",
        |it| it.section_headers = true),
    Flag::switch("-t --syms", "Show the symbols",
        |it| it.symbols = true),
    Flag::switch("-T --dynamic-syms", "Show the dynamic symbols",
        |it| it.dynamic_symbols = true),
    Flag::switch("-r --reloc", "Show the relocations; with -d, beside the instructions",
        |it| it.relocations = true),
    Flag::switch("-R --dynamic-reloc", "Show the dynamic relocations",
        |it| it.dynamic_relocations = true),
    Flag::switch("-s --full-contents", "Show the bytes of the sections",
        |it| it.contents = true),
    Flag::switch("-x --all-headers", "The same as -f -p -h -t -r", |it| {
        (it.file_header, it.private_headers, it.section_headers) = (true, true, true);
        (it.symbols, it.relocations) = (true, true);
    }),
    Flag::switch("--no-show-raw-insn --print-imm-hex --no-print-imm-hex -w --wide",
        "No effect on AMDGPU code, as in LLVM", |_| {}),
];

fn is_amdgcn(triple: &str) -> bool {
    matches!(triple.split('-').next(), Some("amdgcn" | "amdgpu"))
}

impl Options {
    /// A switch of `--mattr` that is refused on the GPU or, if only the file will name that, on any.
    pub fn refused_switch(&self, release: Release) -> Option<String> {
        let named = self.gpu.as_deref().and_then(Gpu::named);
        let attributes = self.attributes.iter().flat_map(|list| list.split(','));
        let mut gpus = release.gpus().filter(|&gpu| named.is_none_or(|named| named == gpu));
        gpus.find_map(|gpu| Target::refused_switch(release, gpu, attributes.clone()))
    }

    pub fn asks_for_gpus(&self) -> bool {
        self.gpu.iter().chain(&self.attributes).any(|value| value == "help")
    }

    pub fn asks_for_something(&self) -> bool {
        self.file_header
            || self.private_headers
            || self.section_headers
            || self.symbols
            || self.dynamic_symbols
            || self.relocations
            || self.dynamic_relocations
            || self.contents
            || self.disassemble
    }

    pub fn selects(&self, section: &Section) -> bool {
        self.sections.is_empty() || self.sections.contains(&*section.name)
    }

    /// Whether a table shows an entry at `address`. Unlike code, it may be at the stop address.
    pub fn lists(&self, address: u64) -> bool {
        (self.start_address..=self.stop_address.unwrap_or(u64::MAX)).contains(&address)
    }
}
