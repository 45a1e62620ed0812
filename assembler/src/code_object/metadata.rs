//! From the MessagePack in a note back to the YAML that the assembler takes.

use memchr::memmem;

use crate::metadata::{Document, Radix, verify_hsa};

/// Returns the YAML for the data of an `NT_AMDGPU_METADATA` note, or `None` if that is not a
/// map or an array in MessagePack.
///
/// As in LLVM, a line before the YAML says so if HSA metadata breaks its schema.
pub fn metadata_text(data: &[u8]) -> Option<String> {
    let document =
        Document::from_message_pack(data).filter(|it| !matches!(it, Document::Scalar(_)))?;
    // The assembler turns text into the numbers that the schema wants. A note must hold numbers.
    let mut converted = document.clone();
    let is_hsa = memmem::find(data, b"amdhsa.").is_some();
    let is_valid = !is_hsa || verify_hsa(&mut converted) && converted == document;
    let complaint = if is_valid { "" } else { "Invalid AMDGPU Metadata\n" };
    Some(complaint.to_owned() + &document.to_yaml(Radix::Decimal))
}
