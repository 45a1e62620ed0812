//! The output style of `llvm-readelf`.

mod headers;

use object::elf;

use super::notes::{self, Description};
use super::tables::{self, Group, Histogram};
use super::{Options, Printer, contents};
use crate::elf::{Elf, Section, Symbol, names};
use crate::error::Result;
use crate::output::{Hex, Output};

pub(super) struct Gnu<'a, 'o> {
    pub elf: &'a Elf<'a>,
    pub options: &'a Options,
    pub out: &'a mut Output<'o>,
}

impl Printer for Gnu<'_, '_> {
    fn file_summary(&mut self) {
        if self.options.names_files {
            let file = self.out.file.clone();
            writeln!(self.out, "\nFile: {file}");
        }
    }

    fn file_header(&mut self) {
        headers::file_header(self.elf, self.out);
    }

    fn sections(&mut self) -> Result {
        headers::sections(self.elf, self.out)
    }

    fn segments(&mut self) -> Result {
        headers::segments(self.elf, self.out)
    }

    fn section_mapping(&mut self) -> Result {
        headers::section_mapping(self.elf, self.out)
    }

    fn dynamic_table(&mut self) -> Result {
        let Self { elf, out, .. } = self;
        let tags: Vec<_> = elf
            .dynamic
            .iter()
            .map(|entry| format!("({})", names::dynamic_tag(entry.tag)))
            .collect();
        let Some(width) = tags.iter().map(String::len).max() else {
            return Ok(());
        };
        writeln!(
            out,
            "Dynamic section at offset {:#x} contains {} entries:",
            elf.dynamic_offset,
            tags.len()
        );
        writeln!(out, "  Tag                {:width$} Name/Value", "Type");
        for (entry, tag) in elf.dynamic.iter().zip(tags) {
            let value = tables::dynamic_value(entry, |value| format!("{value:#x}"));
            writeln!(out, "  {:#018x} {tag:width$} {value}", entry.tag.0);
            out.checkpoint()?;
        }
        Ok(())
    }

    fn relocations(&mut self) -> Result {
        let mut sections =
            self.elf.sections.iter().filter(|section| section.has_relocations()).peekable();
        if sections.peek().is_none() {
            writeln!(self.out, "\nThere are no relocations in this file.");
        }
        sections.try_for_each(|section| {
            let (name, offset, count) = (&section.name, section.offset, section.relocations.len());
            writeln!(
                self.out,
                "\nRelocation section '{name}' at offset {offset:#x} contains {count} entries:"
            );
            self.relocation_table(section)
        })
    }

    fn dynamic_relocations(&mut self) -> Result {
        self.elf.dynamic_relocations().try_for_each(|(tag, section)| {
            let name = if tag == elf::DT_JMPREL { "PLT".into() } else { names::dynamic_tag(tag) };
            let (offset, size) = (section.offset, section.size);
            writeln!(
                self.out,
                "\n'{name}' relocation section at offset {offset:#x} contains {size} bytes:"
            );
            self.relocation_table(section)
        })
    }

    fn symbols(&mut self) -> Result {
        if self.options.symbols || self.options.dynamic_symbols {
            self.symbol_table(elf::SHT_DYNSYM, &self.elf.dynamic_symbols)?;
        }
        if self.options.symbols {
            self.symbol_table(elf::SHT_SYMTAB, &self.elf.symbols)?;
        }
        Ok(())
    }

    fn contents(&mut self) -> Result {
        contents::dump(self.elf, self.options, self.out)
    }

    fn versions(&mut self) {}

    fn groups(&mut self) -> Result {
        let Self { elf, out, .. } = self;
        if elf.sections_of(elf::SHT_GROUP).next().is_none() {
            writeln!(out, "There are no section groups in this file.");
        }
        for section in elf.sections_of(elf::SHT_GROUP) {
            let group = Group::read(elf, section)?;
            writeln!(
                out,
                "\n{} group section [{:5}] `{}' [{}] contains {} sections:\n   [Index]    Name",
                group.kind(),
                section.index,
                section.name,
                group.signature,
                group.members.len()
            );
            for member in group.members {
                writeln!(out, "   [{:5}]   {}", member.index, member.name);
                out.checkpoint()?;
            }
        }
        Ok(())
    }

    fn histograms(&mut self) -> Result {
        for histogram in Histogram::all(self.elf)? {
            let table = if histogram.is_gnu { " `.gnu.hash'" } else { "" };
            writeln!(
                self.out,
                "Histogram for{table} bucket list length (total of {} buckets)",
                histogram.buckets
            );
            writeln!(self.out, " Length  Number     % of total  Coverage");
            for (length, count, share, coverage) in histogram.rows() {
                writeln!(self.out, "{length:7}  {count:<10} ({share:5.1}%)     {coverage:5.1}%");
                self.out.checkpoint()?;
            }
        }
        Ok(())
    }

    fn address_significance(&mut self) -> Result {
        let Some((section, symbols)) = tables::significant_symbols(self.elf)? else {
            return Ok(());
        };
        let (name, count) = (&section.name, symbols.len());
        writeln!(
            self.out,
            "\nAddress-significant symbols section '{name}' contains {count} entries:\n   Num: Name"
        );
        for (number, (_, symbol)) in (1..).zip(symbols) {
            writeln!(self.out, "{number:6}: {}", symbol.name);
            self.out.checkpoint()?;
        }
        Ok(())
    }

    fn notes(&mut self) -> Result {
        let out = &mut *self.out;
        for (index, area) in notes::areas(self.elf).into_iter().enumerate() {
            write!(out, "{}Displaying notes found ", if index > 0 { "\n" } else { "" });
            match area.name {
                Some(name) => writeln!(out, "in: {name}"),
                None => writeln!(
                    out,
                    "at file offset {:#010x} with length {:#010x}:",
                    area.offset,
                    area.data.len()
                ),
            }
            writeln!(out, "  Owner                Data size \tDescription");
            for note in crate::elf::notes(area.data, area.alignment)? {
                write!(out, "  {:20} {:#010x}\t", note.owner, note.data.len());
                match notes::type_name(&note) {
                    Some(name) => writeln!(out, "{name}"),
                    None => writeln!(out, "Unknown note type: ({:#010x})", note.kind),
                }
                match notes::describe(&note) {
                    Some(Description { title, text, is_inline: true }) => {
                        writeln!(out, "    {title}: {text}")
                    }
                    Some(Description { title, text, .. }) => {
                        writeln!(out, "    {title}:\n        {text}")
                    }
                    None if note.data.is_empty() => {}
                    None => writeln!(
                        out,
                        "   description data: {:x}",
                        Hex { bytes: note.data, group: 1 }
                    ),
                }
                out.checkpoint()?;
            }
        }
        Ok(())
    }

    fn stack_sizes(&mut self) {}
}

impl Gnu<'_, '_> {
    fn relocation_table(&mut self, section: &Section) -> Result {
        let addend_title = if section.kind == elf::SHT_RELA { " + Addend" } else { "" };
        writeln!(
            self.out,
            "    Offset             Info             Type               Symbol's Value  Symbol's Name{addend_title}"
        );
        for relocation in &section.relocations {
            let symbol = self.elf.symbol_of(section, relocation);
            let value = symbol.map(|symbol| format!("{:016x}", symbol.value)).unwrap_or_default();
            let name = symbol
                .map_or("", |symbol| if symbol.name.is_empty() { "<null>" } else { &symbol.name });
            let addend = match relocation.addend {
                None => String::new(),
                Some(addend) if name.is_empty() => format!("{addend:x}"),
                Some(addend @ ..0) => format!(" - {:x}", addend.unsigned_abs()),
                Some(addend) => format!(" + {addend:x}"),
            };
            let (offset, info, kind) =
                (relocation.offset, relocation.info(), names::relocation_type(relocation.kind));
            writeln!(self.out, "{offset:016x}  {info:016x} {kind:22} {value:15} {name}{addend}");
            self.out.checkpoint()?;
        }
        Ok(())
    }

    fn symbol_table(&mut self, kind: elf::SectionType, symbols: &[Symbol]) -> Result {
        let Some(section) = self.elf.sections_of(kind).next().filter(|_| !symbols.is_empty())
        else {
            return Ok(());
        };
        // Bits beside the visibility are shown after it, which moves the later columns.
        let extra = if symbols.iter().any(|symbol| symbol.other > 3) { 13 } else { 0 };
        writeln!(self.out, "\nSymbol table '{}' contains {} entries:", section.name, symbols.len());
        writeln!(
            self.out,
            "   Num:    Value          Size Type    Bind   Vis{:extra$}       Ndx Name",
            ""
        );
        for (index, symbol) in symbols.iter().enumerate() {
            let mut visibility = names::VISIBILITIES[usize::from(symbol.other & 3)].to_owned();
            if symbol.other > 3 {
                visibility += &format!(" [<other: {:#x}>]", symbol.other);
            }
            self.out.columns(&[
                (0, &format_args!("{index:6}: {:016x} {:5}", symbol.value, symbol.size)),
                (31, &headers::name_or_number(names::SYMBOL_TYPES, symbol.kind.0.into())),
                (39, &headers::name_or_number(names::BINDINGS, symbol.binding.0.into())),
                (46, &visibility),
                (56 + extra, &section_index(symbol)),
                (60 + extra, &symbol.name),
            ]);
            self.out.checkpoint()?;
        }
        Ok(())
    }
}

fn section_index(symbol: &Symbol) -> String {
    match (symbol.section, symbol.place) {
        (Some(index), _) => format!("{index:3}"),
        (_, elf::SHN_UNDEF) => "UND".into(),
        (_, elf::SHN_ABS) => "ABS".into(),
        (_, elf::SHN_COMMON) => "COM".into(),
        (_, elf::SymbolSection(number @ 0xff00..=0xff1f)) => format!("PRC[{number:#06x}]"),
        (_, elf::SymbolSection(number @ 0xff20..=0xff3f)) => format!("OS[{number:#06x}]"),
        (_, elf::SymbolSection(number)) => format!("RSV[{number:#06x}]"),
    }
}
