//! The output style of `llvm-readobj`.

mod entries;
mod writer;

use object::elf;
use writer::Writer;

use super::tables::{self, Group, Histogram};
use super::{Options, Printer, contents, notes};
use crate::elf::{Elf, Section, Symbol, names};
use crate::error::Result;
use crate::output::Output;

pub(super) struct Llvm<'a, 'o> {
    elf: &'a Elf<'a>,
    options: &'a Options,
    w: Writer<'a, 'o>,
}

impl<'a, 'o> Llvm<'a, 'o> {
    pub fn new(elf: &'a Elf, options: &'a Options, out: &'a mut Output<'o>) -> Self {
        Self { elf, options, w: Writer::new(out) }
    }

    fn relocation_entries(&mut self, section: &Section) -> Result {
        section.relocations.iter().try_for_each(|relocation| {
            let symbol = self.elf.symbol_of(section, relocation);
            entries::relocation(relocation, symbol, self.options.expand_relocations, &mut self.w)
        })
    }

    fn symbol_list<'s>(
        &mut self,
        title: &str,
        symbols: impl IntoIterator<Item = &'s Symbol<'s>>,
    ) -> Result {
        self.w.open_list(title);
        symbols
            .into_iter()
            .try_for_each(|symbol| entries::symbol(self.elf, symbol, &mut self.w))?;
        self.w.close_item()
    }

    fn empty_list(&mut self, title: &str) {
        self.w.open_list(title);
        self.w.close();
    }
}

impl Printer for Llvm<'_, '_> {
    fn file_summary(&mut self) {
        let Self { elf, w, .. } = self;
        let name = elf.dynamic.iter().find(|entry| entry.tag == elf::DT_SONAME);
        w.line("");
        w.field("File", w.out.file.clone());
        w.field("Format", "elf64-amdgpu");
        w.field("Arch", elf.architecture());
        w.field("AddressSize", "64bit");
        w.field("LoadName", name.and_then(|entry| entry.text.as_deref()).unwrap_or("<Not found>"));
    }

    fn file_header(&mut self) {
        entries::file_header(self.elf, &mut self.w);
    }

    fn sections(&mut self) -> Result {
        let (elf, options) = (self.elf, self.options);
        let mut symbols = vec![Vec::new(); elf.sections.len()];
        for symbol in elf.symbols.iter().filter(|_| options.section_symbols) {
            symbol.section.into_iter().for_each(|index| symbols[index].push(symbol));
        }
        self.w.open_list("Sections");
        for (section, symbols) in elf.sections.iter().zip(symbols) {
            self.w.open_record("Section");
            entries::section_fields(section, &mut self.w);
            if options.section_relocations {
                self.w.open_list("Relocations");
                self.relocation_entries(section)?;
                self.w.close();
            }
            if options.section_symbols {
                self.symbol_list("Symbols", symbols)?;
            }
            if options.section_data && section.kind != elf::SHT_NOBITS {
                self.w.bytes("SectionData", section.data)?;
            }
            self.w.close_item()?;
        }
        self.w.close_item()
    }

    fn segments(&mut self) -> Result {
        self.w.open_list("ProgramHeaders");
        self.elf.segments.iter().try_for_each(|segment| entries::segment(segment, &mut self.w))?;
        self.w.close_item()
    }

    fn section_mapping(&mut self) -> Result {
        Ok(())
    }

    fn dynamic_table(&mut self) -> Result {
        let Self { elf, w, .. } = self;
        let tags: Vec<_> = elf.dynamic.iter().map(|entry| names::dynamic_tag(entry.tag)).collect();
        let Some(width) = tags.iter().map(String::len).max() else {
            return Ok(());
        };
        w.open(format_args!("DynamicSection [ ({} entries)", tags.len()), ']');
        w.line(format_args!("Tag                {:width$} Name/Value", "Type"));
        for (entry, tag) in elf.dynamic.iter().zip(tags) {
            let value = tables::dynamic_value(entry, |value| format!("{value:#X}"));
            w.line(format_args!("{:#018X} {tag:width$} {value}", entry.tag.0));
            w.out.checkpoint()?;
        }
        w.close_item()
    }

    fn relocations(&mut self) -> Result {
        self.w.open_list("Relocations");
        for section in self.elf.sections.iter().filter(|section| section.has_relocations()) {
            self.w.open_record(&format!("Section ({}) {}", section.index, section.name));
            self.relocation_entries(section)?;
            self.w.close_item()?;
        }
        self.w.close_item()
    }

    fn dynamic_relocations(&mut self) -> Result {
        self.w.open_record("Dynamic Relocations");
        self.elf
            .dynamic_relocations()
            .try_for_each(|(_, section)| self.relocation_entries(section))?;
        self.w.close_item()
    }

    fn symbols(&mut self) -> Result {
        if self.options.symbols {
            self.symbol_list("Symbols", &self.elf.symbols)?;
        }
        if self.options.dynamic_symbols {
            self.symbol_list("DynamicSymbols", &self.elf.dynamic_symbols)?;
        }
        Ok(())
    }

    fn contents(&mut self) -> Result {
        contents::dump(self.elf, self.options, self.w.out)
    }

    /// A file that has symbol versions was refused before any output.
    fn versions(&mut self) {
        for title in ["VersionSymbols", "VersionDefinitions", "VersionRequirements"] {
            self.empty_list(title);
        }
    }

    fn groups(&mut self) -> Result {
        let Self { elf, w, .. } = self;
        w.open_record("Groups");
        if elf.sections_of(elf::SHT_GROUP).next().is_none() {
            w.line("There are no group sections in the file.");
        }
        for section in elf.sections_of(elf::SHT_GROUP) {
            let group = Group::read(elf, section)?;
            w.open_record("Group");
            w.indexed("Name", &section.name, section.name_offset);
            w.field("Index", section.index);
            w.field("Link", section.link);
            w.field("Info", section.info);
            w.named("Type", group.kind(), group.flags);
            w.field("Signature", group.signature);
            w.open_list("Section(s) in group");
            for member in group.members {
                w.line(format_args!("{} ({})", member.name, member.index));
                w.out.checkpoint()?;
            }
            w.close();
            w.close_item()?;
        }
        w.close_item()
    }

    fn histograms(&mut self) -> Result {
        let w = &mut self.w;
        for histogram in Histogram::all(self.elf)? {
            let (prefix, item) = if histogram.is_gnu { ("Gnu", "Bucket") } else { ("", "Chain") };
            w.open_record(&format!("{prefix}HashHistogram"));
            w.field("TotalBuckets", histogram.buckets);
            w.open_list(&format!("{item}s"));
            for (length, count, share, coverage) in histogram.rows() {
                w.open_record(item);
                w.field("Length", length);
                w.field("Count", count);
                w.field("Percentage", format_args!("{:5.1}", share as f32));
                w.field("Coverage", format_args!("{:5.1}", coverage as f32));
                w.close_item()?;
            }
            w.close();
            w.close();
        }
        Ok(())
    }

    fn address_significance(&mut self) -> Result {
        self.w.open_list("Addrsig");
        for (index, symbol) in
            tables::significant_symbols(self.elf)?.into_iter().flat_map(|(_, symbols)| symbols)
        {
            self.w.indexed("Sym", &symbol.name, index);
            self.w.out.checkpoint()?;
        }
        self.w.close_item()
    }

    fn notes(&mut self) -> Result {
        let w = &mut self.w;
        w.open_list("NoteSections");
        for area in notes::areas(self.elf) {
            w.open_record("NoteSection");
            w.field("Name", area.name.unwrap_or("<?>"));
            w.hex("Offset", area.offset);
            w.hex("Size", area.data.len() as u64);
            w.open_list("Notes");
            crate::elf::notes(area.data, area.alignment)?
                .iter()
                .try_for_each(|note| entries::note(note, w))?;
            w.close();
            w.close_item()?;
        }
        w.close_item()
    }

    /// A file that has stack sizes was refused before any output.
    fn stack_sizes(&mut self) {
        self.empty_list("StackSizes");
    }
}
