//! The metadata that a code object holds for its runtime: YAML in assembly, MessagePack in a note.

mod document;
mod message_pack_reader;
mod pal;
mod schema;
mod yaml_reader;
mod yaml_repair;
mod yaml_writer;

pub(crate) use document::Document;
pub(crate) use pal::PalMetadata;
pub(crate) use schema::verify_hsa;
pub(crate) use yaml_writer::Radix;

/// The type of the note named `AMD` that holds the target ID.
pub(crate) const NT_AMD_HSA_ISA_NAME: u32 = 11;
/// The type of the note named `AMD` that holds PAL's registers in the legacy form.
pub(crate) const NT_AMD_PAL_METADATA: u32 = 12;
/// The type of the note named `AMDGPU` that holds a [`Document`].
pub(crate) const NT_AMDGPU_METADATA: u32 = 32;
