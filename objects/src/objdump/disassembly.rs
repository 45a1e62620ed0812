//! `llvm-objdump -d`: walks each section from label to label.

use std::collections::BTreeSet;
use std::ops::Range;

use amdlit_assembler::Target;
use amdlit_assembler::code_object::{
    DESCRIPTOR_SIZE, DESCRIPTOR_SUFFIX, MachineInstruction, VgprBanks, descriptor_text,
};
use amdlit_assembler::target::{Feature, Gpu, Objection};
use object::elf;

use super::labels::{Label, Labels};
use super::{Options, line, tables};
use crate::code_object::data_directive;
use crate::elf::{Elf, Relocation, STT_AMDGPU_HSA_KERNEL, Section, names};
use crate::error::{Error, Result};
use crate::output::{Hex, Output, printable};

/// The size of the `amd_kernel_code_t` that starts a kernel in code object version 2.
const KERNEL_CODE_SIZE: usize = 256;
/// A shorter run of zeros is shown as instructions.
const LEAST_SKIPPED_ZEROS: usize = 8;

pub(super) fn disassemble(elf: &Elf, options: &Options, out: &mut Output) -> Result {
    let target = target(elf, options, out)?;
    if elf.release.has(Feature::ObjdumpPrintsTargetId) {
        let triple = options.triple.as_deref().map_or_else(|| elf.triple(), normal_triple);
        let gpu = elf.gpu().unwrap_or(target.gpu());
        writeln!(out, "\t.amdgcn_target \"{triple}-{}{}\"", gpu.name, elf.target_id_modes());
    }
    let mut labels = Labels::new(elf);
    let mut missing: BTreeSet<_> = options.disassemble_symbols.iter().map(String::as_str).collect();
    for section in &elf.sections {
        let is_code = section.has(elf::SHF_EXECINSTR) && section.kind != elf::SHT_NOBITS;
        let is_wanted = is_code || options.disassemble_all || !options.sections.is_empty();
        if !is_wanted || !options.selects(section) || section.size == 0 {
            continue;
        }
        out.consult_host()?;
        if options.symbolize_operands {
            labels.label_branch_targets(section, &target);
        }
        labels.label_start(section);
        let relocations = relocations(elf, section, options);
        let mut walk = Walk {
            elf,
            options,
            target: &target,
            section,
            labels: &labels,
            relocations: &relocations,
            out,
        };
        walk.section(&mut missing)?;
    }
    for name in missing {
        out.warn(format_args!("failed to disassemble missing symbol {name}"));
    }
    Ok(())
}

fn target(elf: &Elf, options: &Options, out: &mut Output) -> Result<Target> {
    let gpu = match &options.gpu {
        Some(name) => (Gpu::named(name).filter(|gpu| elf.release.knows(gpu))).ok_or_else(|| {
            Error::Unsupported(format!("in LLVM {}, the processor '{name}'", elf.release))
        })?,
        None => elf.gpu()?,
    };
    let attributes = options.attributes.iter().flat_map(|list| list.split(','));
    let mut objections = Vec::new();
    let target = Target::configure(elf.release, gpu, attributes, |it| objections.push(it));
    for objection in objections {
        match objection {
            Objection::Refused(switch) => {
                return Err(Error::Unsupported(format!("--mattr={switch} on {}", gpu.name)));
            }
            Objection::Unknown(name) => {
                let sign = if name.starts_with(['+', '-']) { "" } else { "+" };
                out.message(format_args!(
                    "'{sign}{name}' is not a recognized feature for this target (ignoring feature)"
                ));
            }
        }
    }
    Ok(target)
}

/// The triple with all four of its parts.
fn normal_triple(triple: &str) -> String {
    let mut parts = triple.split('-');
    [(); 4].map(|()| parts.next().filter(|part| !part.is_empty()).unwrap_or("unknown")).join("-")
}

/// A relocation, the offset in the section that it applies to, and the section that lists it.
type Placed<'a> = (u64, &'a Relocation, &'a Section<'a>);

/// The relocations to show among the section's instructions, in order.
fn relocations<'a>(elf: &'a Elf, section: &Section, options: &Options) -> Vec<Placed<'a>> {
    let base = if elf.is_relocatable() { 0 } else { section.address };
    let tables = section
        .relocated_by
        .iter()
        .filter(|_| options.relocations)
        .map(|&index| &elf.sections[index]);
    let mut placed: Vec<_> = tables
        .flat_map(|table| {
            table.relocations.iter().map(move |it| (it.offset.wrapping_sub(base), it, table))
        })
        .collect();
    placed.sort_by_key(|&(offset, ..)| offset);
    placed
}

/// The disassembly of one section. Ranges and offsets count from the section's start.
struct Walk<'a, 'o> {
    elf: &'a Elf<'a>,
    options: &'a Options,
    target: &'a Target,
    section: &'a Section<'a>,
    labels: &'a Labels<'a>,
    /// Those that have not been shown or passed yet.
    relocations: &'a [Placed<'a>],
    out: &'a mut Output<'o>,
}

impl Walk<'_, '_> {
    fn section(&mut self, missing: &mut BTreeSet<&str>) -> Result {
        let (section, options) = (self.section, self.options);
        let offset_of =
            |address: u64| address.saturating_sub(section.address).min(section.size) as usize;
        let first = offset_of(options.start_address);
        let last = offset_of(options.stop_address.unwrap_or(u64::MAX));
        let mut has_title = false;
        let mut groups =
            self.labels.of(section).chunk_by(|one, other| one.address == other.address).peekable();
        while let Some(here) = groups.next() {
            let (shown, is_data) = self.choose_labels(here);
            let start = offset_of(here[0].address);
            let end = groups.peek().map_or(last, |next| offset_of(next[0].address).min(last));
            if shown.is_empty() || here[0].address < section.address || start >= end || end <= first
            {
                continue;
            }
            if !std::mem::replace(&mut has_title, true) {
                writeln!(self.out, "\nDisassembly of section {}:", section.name);
            }
            writeln!(self.out);
            for label in shown {
                missing.remove(&*label.name);
                if !options.no_leading_address {
                    write!(self.out, "{:016x} ", label.address);
                }
                writeln!(self.out, "<{}>:", label.name);
            }
            self.out.checkpoint()?;
            if section.data.is_empty() {
                writeln!(self.out, "...");
                continue;
            }
            let start = (start + self.kernel_header(here, start..end)).max(first);
            if is_data { self.data(start..end)? } else { self.code(start..end)? }
        }
        Ok(())
    }

    /// Returns which labels of one address are shown, and whether data follows them.
    fn choose_labels<'l>(&self, here: &'l [Label<'l>]) -> (Vec<&'l Label<'l>>, bool) {
        let options = self.options;
        let may_be_data = self.section.has(elf::SHF_EXECINSTR) && !options.disassemble_all;
        let last_of_code = here.iter().rfind(|label| !label.is_data()).filter(|_| may_be_data);
        let mut shown = Vec::from_iter(last_of_code.or(here.last()));
        let is_data = may_be_data && last_of_code.is_none();
        if !options.disassemble_symbols.is_empty() {
            shown = here
                .iter()
                .filter(|label| options.disassemble_symbols.contains(&*label.name))
                .collect();
        }
        if options.show_all_symbols && !shown.is_empty() {
            shown = here.iter().collect();
        }
        (shown, is_data)
    }

    /// Shows the kernel descriptor that the labels announce, if any, and returns its size.
    fn kernel_header(&mut self, here: &[Label], range: Range<usize>) -> usize {
        for label in here {
            let kernel = label
                .name
                .strip_suffix(DESCRIPTOR_SUFFIX)
                .filter(|_| label.kind == elf::STT_OBJECT);
            let (size, text) = match kernel {
                Some(kernel) => {
                    (DESCRIPTOR_SIZE, self.descriptor(kernel, label.address, range.clone()))
                }
                None if label.kind == STT_AMDGPU_HSA_KERNEL => {
                    (KERNEL_CODE_SIZE, Err("code object v2 is not supported".into()))
                }
                None => continue,
            };
            match text {
                Ok(text) => write!(self.out, "{text}"),
                Err(cause) => {
                    writeln!(self.out, "; error decoding {}: {cause}", label.name);
                    writeln!(self.out, "; decoding failed region as bytes");
                    // LLVM prints the first bytes of the section here, whichever symbol failed.
                    for byte in self.section.data[range.start..].iter().take(size) {
                        writeln!(self.out, "\t.byte\t {byte:#X}");
                    }
                }
            }
            return size;
        }
        0
    }

    fn descriptor(
        &self,
        kernel: &str,
        address: u64,
        range: Range<usize>,
    ) -> std::result::Result<String, String> {
        let bytes = self.section.data[range]
            .try_into()
            .ok()
            .filter(|_| address.is_multiple_of(DESCRIPTOR_SIZE as u64));
        let bytes = bytes.ok_or("kernel descriptor must be 64-byte aligned")?;
        descriptor_text(self.target, kernel, bytes, self.elf.object_settings())
            .map_err(|error| error.to_string())
    }

    fn data(&mut self, range: Range<usize>) -> Result {
        let rows = self.section.data.get(range.clone()).unwrap_or_default().chunks(8);
        for (offset, bytes) in range.step_by(8).zip(rows) {
            let address = self.section.address.wrapping_add(offset as u64);
            writeln!(self.out, "{address:8x}: {:32x}{}", Hex { bytes, group: 1 }, printable(bytes));
            self.out.checkpoint()?;
        }
        Ok(())
    }

    fn code(&mut self, Range { start: mut offset, end }: Range<usize>) -> Result {
        let passed = self.relocations.partition_point(|&(at, ..)| at < offset as u64);
        self.relocations = &self.relocations[passed..];
        let mut banks = VgprBanks::default();
        while offset < end {
            let zeros = self.skippable_zeros(offset..end);
            if zeros > 0 {
                writeln!(self.out, "\t\t...");
                offset += zeros;
                continue;
            }
            offset += self.instruction(offset, &mut banks);
            while let [(at, relocation, table), rest @ ..] = self.relocations
                && *at < offset as u64
            {
                self.relocations = rest;
                self.relocation(*at, relocation, table)?;
            }
            self.out.checkpoint()?;
        }
        Ok(())
    }

    #[inline]
    fn skippable_zeros(&self, range: Range<usize>) -> usize {
        let bytes = &self.section.data[range.clone()];
        if bytes.first_chunk() != Some(&[0; LEAST_SKIPPED_ZEROS]) || self.options.disassemble_zeroes
        {
            return 0;
        }
        // Zeros that a relocation will fill in are shown.
        let room =
            self.relocations.first().map_or(usize::MAX, |&(at, ..)| at as usize - range.start);
        let zeros = bytes.iter().take(room).take_while(|&&byte| byte == 0).count();
        if zeros < LEAST_SKIPPED_ZEROS { 0 } else { zeros & !3 }
    }

    /// Shows the instruction at `offset`, which may reach past the next label. Returns its size.
    #[inline]
    fn instruction(&mut self, offset: usize, banks: &mut VgprBanks) -> usize {
        let address = self.section.address.wrapping_add(offset as u64);
        let (bytes, text) = (&self.section.data[offset..], &mut *self.out.text);
        let line_start = text.len();
        text.push(b'\t');
        let Some(instruction) = &MachineInstruction::decode(self.target, bytes) else {
            let bytes = &bytes[..bytes.len().min(4)];
            text.extend(data_directive(bytes).bytes());
            line::append_encoding(line_start, address, bytes, text);
            text.push(b'\n');
            *banks = VgprBanks::default();
            return bytes.len();
        };
        let bytes = &bytes[..instruction.size()];
        let branch_target = instruction.branch_target(address);
        let operand = branch_target.and_then(|target| self.labels.operand(self.section, target));
        instruction.print(operand, banks, text);
        line::append_encoding(line_start, address, bytes, text);
        // LLVM names the target of a plain branch, but not that of a call or a loop.
        if let Some(target) =
            branch_target.filter(|_| operand.is_none() && instruction.is_plain_branch())
            && let Some(label) = self.labels.nearest(self.section, target)
        {
            match target - label.address {
                0 => write!(self.out, " <{}>", label.name),
                distance => write!(self.out, " <{}+{distance:#x}>", label.name),
            }
        }
        instruction.print_warnings(bytes, self.out.text);
        self.out.text.push(b'\n');
        bytes.len()
    }

    fn relocation(&mut self, offset: u64, relocation: &Relocation, table: &Section) -> Result {
        write!(self.out, "\t\t");
        if !self.options.no_leading_address {
            write!(self.out, "{:016x}:  ", self.section.address.wrapping_add(offset));
        }
        let value = tables::relocation_value(self.elf, table, relocation);
        writeln!(self.out, "{}\t{value}", names::relocation_type(relocation.kind));
        self.out.checkpoint()
    }
}
