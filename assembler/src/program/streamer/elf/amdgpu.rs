//! What AMDGPU adds to an ELF file: kernel descriptors, notes, and flags in the header.

use indexmap::IndexMap;
use object::elf::{self, SymbolType};

use super::ElfStreamer;
use super::symbols::describe;
use crate::descriptor;
use crate::metadata::{Document, NT_AMD_HSA_ISA_NAME, NT_AMD_PAL_METADATA, NT_AMDGPU_METADATA};
use crate::program::amdgpu::{InfoEntry, InfoKind, InfoValue, KernelCode, Mode, Record};
use crate::program::object::{Attribute, Header};
use crate::program::section::Section;
use crate::program::streamer::{
    AmdgpuDirective, Context, Data, Note, Streamer, define_label, emit_in_section, emit_note,
};
use crate::program::{Architecture, Os};
use crate::syntax::{BinaryOp, Loc, Specifier, SymbolId, Value};
use crate::target::Feature;

const STT_AMDGPU_HSA_KERNEL: SymbolType = SymbolType(10);

pub(super) fn emit(streamer: &mut ElfStreamer, directive: AmdgpuDirective, cx: &mut Context) {
    match directive {
        // The header holds it.
        AmdgpuDirective::TargetId => {}
        AmdgpuDirective::IsaName => {
            let id = cx.target_id.to_string();
            note(
                streamer,
                Note { name: b"AMD", kind: NT_AMD_HSA_ISA_NAME, body: id.as_bytes() },
                cx,
            );
        }
        AmdgpuDirective::CodeObjectVersion(version) => streamer.code_object_version = version,
        AmdgpuDirective::KernelSymbol(id) => {
            describe(streamer, id, Attribute::TargetType(STT_AMDGPU_HSA_KERNEL), cx);
        }
        AmdgpuDirective::KernelDescriptor { name, descriptor, loc } => {
            kernel_descriptor(streamer, name, descriptor.record.clone(), loc, cx);
        }
        AmdgpuDirective::KernelCode(code, loc) => {
            record(streamer, &code.record, KernelCode::SIZE, loc, cx);
        }
        AmdgpuDirective::FunctionInfo(functions) => function_info(streamer, functions, cx),
        AmdgpuDirective::HsaMetadata(document) => metadata_note(streamer, document, cx),
        AmdgpuDirective::PalMetadata(metadata) => {
            if let Some(list) = metadata.legacy_list() {
                let body: Vec<_> = list.into_iter().flat_map(u32::to_le_bytes).collect();
                note(streamer, Note { name: b"AMD", kind: NT_AMD_PAL_METADATA, body: &body }, cx);
            } else if let Some(document) = metadata.document() {
                metadata_note(streamer, document, cx);
            }
        }
    }
}

/// Emits the descriptor under the kernel's name with `.kd` after it.
fn kernel_descriptor(
    streamer: &mut ElfStreamer,
    name: &[u8],
    mut words: Record,
    loc: Loc,
    cx: &mut Context,
) {
    let symbols = &mut *cx.symbols;
    let (kernel, label) = (symbols.intern(name), symbols.intern(&[name, b".kd"].concat()));
    let entry = symbols.specified(kernel, Some(Specifier::Rel64));
    let here = symbols.reference(label);
    words.set(descriptor::ENTRY_OFFSET, symbols.binary(entry, BinaryOp::Subtract, here));
    streamer.object.symbols.link_descriptor(label, kernel, symbols[kernel].is_defined());
    describe(streamer, label, Attribute::Size(Value::Constant(descriptor::SIZE as i64)), cx);
    define_label(streamer, label, loc, cx);
    record(streamer, &words, descriptor::SIZE, loc, cx);
}

fn record(streamer: &mut ElfStreamer, record: &Record, size: usize, loc: Loc, cx: &mut Context) {
    let zeros = vec![0; size];
    let mut end = 0;
    for (word, value) in record.words() {
        streamer.data(Data::Bytes(&zeros[end..word.offset.into()]), cx);
        streamer.data(Data::Integer { value, size: word.size, loc }, cx);
        end = usize::from(word.offset + word.size);
    }
    streamer.data(Data::Bytes(&zeros[end..]), cx);
}

/// Emits each entry as its kind, its length and its value. Strings go into a table of their own.
fn function_info(
    streamer: &mut ElfStreamer,
    functions: &[(SymbolId, Vec<InfoEntry>)],
    cx: &mut Context,
) {
    let (mut data, mut strings, mut offsets) = (Vec::new(), vec![0], IndexMap::new());
    let mut add = |kind: u8, value, size: u8| {
        let value = Data::Integer { value, size, loc: Loc::UNKNOWN };
        data.extend([Data::constant(kind.into(), 1), Data::constant(size.into(), 1), value]);
    };
    for (function, entries) in functions {
        add(InfoKind::FUNCTION, cx.symbols.reference(*function), 8);
        for (kind, value) in entries {
            let (value, size) = match value {
                InfoValue::Number(number) => (Value::Constant((*number).into()), 4),
                InfoValue::Symbol(id) => (cx.symbols.reference(*id), 8),
                InfoValue::Text(text) if text.is_empty() => (Value::Constant(-1), 4),
                InfoValue::Text(text) => {
                    let offset = offsets.entry(text).or_insert_with(|| {
                        let offset = strings.len() as i64;
                        strings.extend(text.iter().chain(&[0]));
                        offset
                    });
                    (Value::Constant(*offset), 4)
                }
            };
            add(*kind as u8, value, size);
        }
    }
    emit_in_section(streamer, Section::new(b".amdgpu.info", elf::SHT_PROGBITS, "e"), &data, cx);
    if !offsets.is_empty() {
        let section = Section::new(b".amdgpu.strtab", elf::SHT_STRTAB, "e");
        emit_in_section(streamer, section, &[Data::Bytes(&strings)], cx);
    }
}

fn metadata_note(streamer: &mut ElfStreamer, document: &Document, cx: &mut Context) {
    let body = &document.to_message_pack();
    note(streamer, Note { name: b"AMDGPU", kind: NT_AMDGPU_METADATA, body }, cx);
}

fn note(streamer: &mut ElfStreamer, note: Note, cx: &mut Context) {
    // HSA's loader reads notes from memory, so their section must be allocated.
    let flags = if cx.settings.triple.os() == Os::Hsa { "a" } else { "" };
    emit_note(streamer, Section::new(b".note", elf::SHT_NOTE, flags), note, cx);
}

/// What the ELF header says of the target, for a code object of this version.
pub(super) fn header(version: u32, cx: &Context) -> Result<Header, String> {
    let (target, triple) = (&cx.settings.target, &cx.settings.triple);
    let (xnack, sramecc) = (cx.target_id.setting(Mode::Xnack), cx.target_id.setting(Mode::Sramecc));
    let (abi_version, modes) = match (triple.os(), version) {
        (Os::Hsa, 4..=6) => {
            let generic_version = u32::from(version == 6 && target.has(Feature::RequiresCov6));
            let modes = (xnack as u32) << 8 | (sramecc as u32) << 10 | generic_version << 24;
            (version as u8 - 2, modes)
        }
        (Os::Hsa, _) => return Err(format!("Unsupported AMDHSA Code Object Version {version}")),
        _ => (0, u32::from(xnack.may_be_on()) << 8 | u32::from(sramecc.may_be_on()) << 9),
    };
    Ok(Header {
        release: target.release(),
        is_64_bit: triple.architecture == Architecture::Amdgcn,
        has_addends: triple.os() == Os::Hsa,
        os_abi: match triple.os() {
            Os::Other => 0,
            Os::Hsa => 64,
            Os::Pal => 65,
            Os::Mesa3d => 66,
        },
        abi_version,
        flags: cx.target_id.gpu.map_or(0, |gpu| gpu.elf_machine) | modes,
    })
}
