//! The symbols that cut a disassembly into parts and name the targets of its branches.

use std::borrow::Cow;

use amdlit_assembler::Target;
use amdlit_assembler::code_object::MachineInstruction;
use object::elf::{self, SymbolType};

use crate::elf::{Elf, Section, Symbol};

/// Labels sort by address and then by name, which decides among those of one address.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label<'a> {
    pub address: u64,
    pub name: Cow<'a, str>,
    pub kind: SymbolType,
}

impl<'a> Label<'a> {
    fn of(symbol: &'a Symbol) -> Self {
        Self { address: symbol.address, name: Cow::Borrowed(&symbol.name), kind: symbol.kind }
    }

    pub fn is_data(&self) -> bool {
        matches!(self.kind, elf::STT_OBJECT | elf::STT_COMMON)
    }
}

pub(super) struct Labels<'a> {
    /// The sorted labels of each section.
    by_section: Vec<Vec<Label<'a>>>,
    /// The sorted symbols that are absolute or undefined.
    sectionless: Vec<Label<'a>>,
    /// The address, size and index of each section, sorted. Empty if the file is relocatable.
    layout: Vec<(u64, u64, usize)>,
}

impl<'a> Labels<'a> {
    pub fn new(elf: &'a Elf) -> Self {
        let mut by_section: Vec<Vec<_>> = elf.sections.iter().map(|_| Vec::new()).collect();
        for symbol in elf.defined_symbols() {
            by_section[symbol.section.unwrap_or(0)].push(Label::of(symbol));
        }
        by_section.iter_mut().for_each(|labels| labels.sort());
        let is_sectionless = |symbol: &&Symbol| symbol.section.is_none() && symbol.is_label();
        let mut sectionless: Vec<_> =
            elf.symbols.iter().filter(is_sectionless).map(Label::of).collect();
        sectionless.sort();
        let linked = elf.sections.iter().filter(|_| !elf.is_relocatable());
        let mut layout: Vec<_> = linked.map(|it| (it.address, it.size, it.index)).collect();
        layout.sort();
        Self { by_section, sectionless, layout }
    }

    pub fn of(&self, section: &Section) -> &[Label<'a>] {
        &self.by_section[section.index]
    }

    /// Gives the section's start a label with the section's name, if it has none.
    pub fn label_start(&mut self, section: &'a Section) {
        let labels = &mut self.by_section[section.index];
        let first = labels.partition_point(|label| label.address < section.address);
        if labels.get(first).is_none_or(|label| label.address != section.address) {
            let kind =
                if section.has(elf::SHF_EXECINSTR) { elf::STT_FUNC } else { elf::STT_OBJECT };
            labels.insert(
                first,
                Label { address: section.address, name: Cow::Borrowed(&section.name), kind },
            );
        }
    }

    /// Adds `L0`, `L1` and so on for the section's branch targets that have no plain label.
    pub fn label_branch_targets(&mut self, section: &Section, target: &Target) {
        let mut addresses = Vec::new();
        let mut offset = 0;
        while offset < section.data.len() {
            let instruction = MachineInstruction::decode(target, &section.data[offset..]);
            let address = section.address.wrapping_add(offset as u64);
            offset += instruction.as_ref().map_or(4, MachineInstruction::size);
            addresses.extend(instruction.and_then(|it| it.branch_target(address)));
        }
        addresses.sort_unstable();
        addresses.dedup();
        addresses.retain(|&address| self.operand(section, address).is_none());
        let labels = &mut self.by_section[section.index];
        labels.extend(addresses.into_iter().enumerate().map(|(number, address)| Label {
            address,
            name: format!("L{number}").into(),
            kind: elf::STT_NOTYPE,
        }));
        labels.sort();
    }

    /// The name that a branch to `address` has as its operand. Only a label without a type will do.
    pub fn operand(&self, section: &Section, address: u64) -> Option<&str> {
        let labels = self.of(section);
        let here = labels[labels.partition_point(|label| label.address < address)..].iter();
        let mut here = here.take_while(|label| label.address == address);
        here.find(|label| label.kind == elf::STT_NOTYPE).map(|label| &*label.name)
    }

    /// The last label at or before `address`, for a branch in `section`.
    pub fn nearest(&self, section: &Section, address: u64) -> Option<&Label<'a>> {
        // In a linked file, a branch can lead into another section.
        let earlier = &self.layout[..self.layout.partition_point(|&(start, ..)| start <= address)];
        let last_start = earlier.last().map(|&(start, ..)| start);
        let linked = earlier.iter().rev().take_while(|&&(start, ..)| Some(start) == last_start);
        let own = self.layout.is_empty().then_some(section.index);
        let sections = linked.map(|&(.., index)| index).chain(own);
        let mut tables = sections.map(|index| &self.by_section[index]).chain([&self.sectionless]);
        tables
            .find_map(|labels| labels[..labels.partition_point(|it| it.address <= address)].last())
    }
}
