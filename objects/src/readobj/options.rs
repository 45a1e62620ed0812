//! The command line of `llvm-readelf` and `llvm-readobj`.

use crate::arguments::Flag;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Style {
    /// Tables, as GNU readelf prints them.
    #[default]
    Gnu,
    /// Nested blocks of `Name: value` lines.
    Llvm,
}

#[derive(Default)]
pub(crate) struct Options {
    pub style: Style,
    /// Whether there are several files, so that even the GNU style names each.
    pub names_files: bool,
    pub all: bool,
    pub file_header: bool,
    pub sections: bool,
    pub section_data: bool,
    pub section_relocations: bool,
    pub section_symbols: bool,
    pub segments: bool,
    pub section_mapping: bool,
    pub dynamic_table: bool,
    pub relocations: bool,
    pub dynamic_relocations: bool,
    pub expand_relocations: bool,
    pub symbols: bool,
    pub dynamic_symbols: bool,
    pub string_dumps: Vec<String>,
    pub hex_dumps: Vec<String>,
    pub groups: bool,
    pub histograms: bool,
    pub address_significance: bool,
    pub notes: bool,
}

#[rustfmt::skip]
pub(crate) const FLAGS: &[Flag<Options>] = &[
    Flag::switch("-a --all", "The same as -e -d -r -s -g -I -n", |it| {
        it.show_headers();
        (it.all, it.dynamic_table, it.relocations, it.symbols) = (true, true, true, true);
        (it.groups, it.histograms, it.notes) = (true, true, true);
    }),
    Flag::switch("-e --headers", "The same as -h -S -l", Options::show_headers),
    Flag::switch("-h --file-header --file-headers", "Show the ELF header",
        |it| it.file_header = true),
    Flag::switch("-S --sections --section-headers", "Show the section headers",
        |it| it.sections = true),
    Flag::switch("--sd --section-data", "With -S in LLVM's style, show each section's bytes",
        |it| it.section_data = true),
    Flag::switch("--sr --section-relocations", "With -S in LLVM's style, show its relocations",
        |it| it.section_relocations = true),
    Flag::switch("--st --section-symbols", "With -S in LLVM's style, show its symbols",
        |it| it.section_symbols = true),
    Flag::switch("-l --segments --program-headers", "Show the program headers",
        |it| it.segments = true),
    Flag::switch("--section-mapping", "In GNU's style, show the sections of each segment",
        |it| it.section_mapping = true),
    Flag::switch("-d --dynamic --dynamic-table", "Show the dynamic table",
        |it| it.dynamic_table = true),
    Flag::switch("-r --relocs --relocations", "Show the relocations",
        |it| it.relocations = true),
    Flag::switch("--dyn-relocations", "Show the dynamic relocations",
        |it| it.dynamic_relocations = true),
    Flag::switch("--expand-relocs", "In LLVM's style, give each relocation several lines",
        |it| it.expand_relocations = true),
    Flag::switch("-s --syms --symbols", "Show the symbols",
        |it| it.symbols = true),
    Flag::switch("--dt --dyn-syms --dyn-symbols", "Show the dynamic symbols",
        |it| it.dynamic_symbols = true),
    Flag::value("-p --string-dump", "section", "Show the strings of a section, by name or index",
        |it, section| add(&mut it.string_dumps, section)),
    Flag::value("-x --hex-dump", "section", "Show the bytes of a section, by name or index",
        |it, section| add(&mut it.hex_dumps, section)),
    Flag::switch("-g --section-groups", "Show the section groups",
        |it| it.groups = true),
    Flag::switch("-I --histogram --elf-hash-histogram", "Show the lengths of the hash chains",
        |it| it.histograms = true),
    Flag::switch("--addrsig", "Show the symbols whose addresses are significant",
        |it| it.address_significance = true),
    Flag::switch("-n --notes", "Show the notes, with their metadata as YAML",
        |it| it.notes = true),
    Flag::value("--elf-output-style", "GNU|LLVM", "Print as llvm-readelf or as llvm-readobj",
        Options::set_style),
    Flag::switch("-W --wide", "No effect, as in LLVM", |_| {}),
];

impl Options {
    fn show_headers(&mut self) {
        (self.file_header, self.sections, self.segments) = (true, true, true);
    }

    fn set_style(&mut self, name: &str) -> Option<()> {
        self.style = match name {
            "GNU" => Style::Gnu,
            "LLVM" => Style::Llvm,
            _ => return None,
        };
        Some(())
    }
}

fn add(sections: &mut Vec<String>, section: &str) -> Option<()> {
    sections.push(section.into());
    Some(())
}
