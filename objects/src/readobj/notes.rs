//! Finds a file's notes, and decodes those that AMDGPU toolchains write.

use amdlit_assembler::code_object::metadata_text;
use object::elf;

use crate::elf::{Elf, Note};
use crate::output::Hex;

/// A section of notes, or in a file without sections, a segment.
pub(super) struct Area<'a> {
    pub name: Option<&'a str>,
    pub offset: u64,
    pub data: &'a [u8],
    pub alignment: u64,
}

pub(super) fn areas<'a>(elf: &'a Elf) -> Vec<Area<'a>> {
    if elf.sections.is_empty() {
        let segments = elf.segments.iter().filter(|segment| segment.kind == elf::PT_NOTE);
        return segments
            .map(|it| Area {
                name: None,
                offset: it.offset,
                data: it.data,
                alignment: it.alignment,
            })
            .collect();
    }
    let sections = elf.sections_of(elf::SHT_NOTE);
    sections
        .map(|it| Area {
            name: Some(&it.name),
            offset: it.offset,
            data: it.data,
            alignment: it.alignment,
        })
        .collect()
}

/// The name of the note's type, which depends on its owner.
pub(super) fn type_name(note: &Note) -> Option<&'static str> {
    Some(match (&*note.owner, note.kind) {
        ("AMDGPU", 32) => "NT_AMDGPU_METADATA (AMDGPU Metadata)",
        ("AMD", 1) => "NT_AMD_HSA_CODE_OBJECT_VERSION (AMD HSA Code Object Version)",
        ("AMD", 2) => "NT_AMD_HSA_HSAIL (AMD HSA HSAIL Properties)",
        ("AMD", 3) => "NT_AMD_HSA_ISA_VERSION (AMD HSA ISA Version)",
        ("AMD", 10) => "NT_AMD_HSA_METADATA (AMD HSA Metadata)",
        ("AMD", 11) => "NT_AMD_HSA_ISA_NAME (AMD HSA ISA Name)",
        ("AMD", 12) => "NT_AMD_PAL_METADATA (AMD PAL Metadata)",
        ("GNU", 3) => "NT_GNU_BUILD_ID (unique build ID bitstring)",
        ("AMDGPU" | "AMD" | "GNU", _) => return None,
        (_, 1) => "NT_VERSION (version)",
        (_, 2) => "NT_ARCH (architecture)",
        _ => return None,
    })
}

/// A note's data as text.
pub(super) struct Description {
    pub title: &'static str,
    pub text: String,
    /// Whether llvm-readelf puts the text on the title's line.
    pub is_inline: bool,
}

/// Returns `None` for data that is to be shown as bytes.
pub(super) fn describe(note: &Note) -> Option<Description> {
    let data = note.data;
    let words: Vec<_> = data.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let string = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let (title, text) = match (&*note.owner, note.kind) {
        ("AMDGPU", 32) => ("AMDGPU Metadata", Some(metadata_text(data)?)),
        ("AMD", 1) => (
            "AMD HSA Code Object Version",
            match words[..] {
                [major, minor] if data.len() == 8 => {
                    Some(format!("[Major: {major}, Minor: {minor}]"))
                }
                _ => None,
            },
        ),
        ("AMD", 2) => (
            "AMD HSA HSAIL Properties",
            match (&words[..], data) {
                ([major, minor, _], [.., profile, model, rounding, _]) if data.len() == 12 => {
                    Some(format!(
                        "[HSAIL Major: {major}, HSAIL Minor: {minor}, Profile: {profile}, \
                 Machine Model: {model}, Default Float Round: {rounding}]"
                    ))
                }
                _ => None,
            },
        ),
        ("AMD", 3) => ("AMD HSA ISA Version", isa_version(data, &words)),
        ("AMD", 10) => ("AMD HSA Metadata", Some(string(&data[..data.len().saturating_sub(1)]))),
        ("AMD", 11) => ("AMD HSA ISA Name", Some(string(data))),
        ("AMD", 12) => (
            "AMD PAL Metadata",
            data.len().is_multiple_of(8).then(|| {
                words.chunks(2).map(|pair| format!("[{}: {}]", pair[0], pair[1])).collect()
            }),
        ),
        ("GNU", 3) => {
            let text = format!("{:x}", Hex { bytes: data, group: usize::MAX });
            return Some(Description { title: "Build ID", text, is_inline: true });
        }
        _ => return None,
    };
    Some(Description {
        title,
        text: text.unwrap_or_else(|| format!("Invalid {title}")),
        is_inline: false,
    })
}

/// The note holds the sizes of two names, three version numbers, and then the names.
fn isa_version(data: &[u8], words: &[u32]) -> Option<String> {
    let &[sizes, major, minor, stepping] = words.first_chunk()?;
    let mut names = &data[16..];
    let [vendor, architecture] = [sizes & 0xffff, sizes >> 16].map(|size| {
        let (_terminator, name) = names.split_off(..size as usize)?.split_last()?;
        Some(String::from_utf8_lossy(name))
    });
    Some(format!(
        "[Vendor: {}, Architecture: {}, Major: {major}, Minor: {minor}, Stepping: {stepping}]",
        vendor?, architecture?
    ))
}
